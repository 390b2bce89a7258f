"""The reader's losses. Each one is silent about whatever an example's corpus does not label."""

import torch
from torch import Tensor
from torch.nn import functional as F

FIRST, MIDDLE, LAST, ONLY = 1, 2, 3, 4
NEUTRAL = 2
SMOOTHING = 0.03
LINK_BIAS = 3


class Outputs:
    """The network's outputs for a batch, cut up as src/opinions/reader/layout.ts says."""

    def __init__(self, values: Tensor, layout: dict) -> None:
        starts = sorted((start, name) for name, start in layout.items() if isinstance(start, int))
        widths = [after - start for (start, _), (after, _) in zip(starts, starts[1:], strict=False)]
        parts = values[..., : layout["end"]].split(widths, -1)
        self.target, self.opinion, self.polarity, self.sentiment, self.barrier, self.query, self.key = parts[:-2]
        self.aspects, self.topic = parts[-2:]
        self.length = values.shape[1]


def multi_hot(rows: list[list[int]], width: int) -> Tensor:
    hot = torch.zeros(len(rows), width, dtype=torch.bool)
    hot[[i for i, row in enumerate(rows) for _ in row], [column for row in rows for column in row]] = True
    return hot


def sum_over(values: Tensor, rows: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
    sums = F.pad(values.cumsum(1), (0, 0, 1, 0))
    return sums[rows, ends] - sums[rows, starts]


def mean_over(values: Tensor, rows: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
    return sum_over(values, rows, starts, ends) / (ends - starts)[:, None]


def tags(batch: list[dict], field: str, length: int) -> Tensor:
    rows = [[0] * length for _ in batch]
    for row, example in zip(rows, batch, strict=True):
        for start, end in (label[field] for label in example["labels"] if field in label):
            row[start:end] = [ONLY] if end - start == 1 else [FIRST, *[MIDDLE] * (end - start - 2), LAST]
    return torch.tensor(rows)


def per_example(batch: list[dict], field: str, *values: object) -> Tensor:
    return torch.tensor([example.get(field) in values for example in batch])[:, None]


def target_loss(out: Outputs, batch: list[dict]) -> Tensor:
    gold, chances = tags(batch, "target", out.length), out.target.log_softmax(-1)
    exact = -chances.gather(-1, gold[..., None])[..., 0]
    # Where only judged targets are labelled, an unlabelled word may still be a plain mention.
    outside = chances[..., 0].exp()
    unjudged = -(outside + (1 - outside) * out.polarity.softmax(-1)[..., NEUTRAL] + 1e-6).log()
    lenient = per_example(batch, "targets", "judged") + 0.25 * per_example(batch, "targets", "some")
    outside_loss = exact * per_example(batch, "targets", "all") + lenient * (0.7 * unjudged + 0.3 * exact)
    return torch.where(gold > 0, exact, outside_loss).sum()


def opinion_loss(out: Outputs, batch: list[dict]) -> Tensor:
    losses = F.cross_entropy(out.opinion.transpose(1, 2), tags(batch, "opinion", out.length), reduction="none")
    return (losses * per_example(batch, "opinions", True)).sum()


def polarity_loss(logits: Tensor, polarities: list[int]) -> Tensor:
    return F.cross_entropy(
        logits, torch.tensor(polarities), ignore_index=-1, reduction="sum", label_smoothing=SMOOTHING
    )


def span_loss(out: Outputs, batch: list[dict], domains: Tensor) -> Tensor:
    """The polarity and the aspect of each target and each opinion."""
    spans = [
        (row, *label[field], label)
        for row, example in enumerate(batch)
        for label in example["labels"]
        for field in ("target", "opinion")
        if field in label
    ]
    if not spans:
        return torch.zeros(())
    rows, starts, ends = torch.tensor([span[:3] for span in spans]).T
    means = mean_over(torch.cat([out.polarity, out.aspects], -1), rows, starts, ends)
    allowed = domains[torch.tensor([example["domain"] for example in batch])[rows]]
    named = multi_hot([span[3]["aspects"] for span in spans], allowed.shape[1])
    chances = means[:, 3:].masked_fill(~allowed, -1e4).softmax(-1)
    aspect_loss = -((chances * named).sum(-1) + 1e-6).log() * named.any(-1)
    return polarity_loss(means[:, :3], [span[3]["polarity"] for span in spans]) + 0.5 * aspect_loss.sum()


def pair_loss(out: Outputs, batch: list[dict]) -> Tensor:
    """Whether an opinion is about a target, for every opinion and target of a sentence."""
    cells = []
    for row, example in enumerate(batch):
        labels = [(tuple(label.get("opinion", ())), tuple(label.get("target", ()))) for label in example["labels"]]
        for opinion in {opinion for opinion, _ in labels if opinion}:
            for target in {target for _, target in labels if target}:
                cells.append((row, *opinion, *target, (opinion, target) in labels))
    if not cells:
        return torch.zeros(())
    rows, opinion_starts, opinion_ends, target_starts, target_ends, linked = torch.tensor(cells).T

    query = mean_over(out.query, rows, opinion_starts, opinion_ends)
    key = mean_over(out.key, rows, target_starts, target_ends)
    starts = torch.minimum(opinion_ends, target_ends)
    ends = torch.maximum(opinion_starts, target_starts).maximum(starts)
    before, after = sum_over(F.softplus(out.barrier), rows, starts, ends).unbind(-1)
    logits = LINK_BIAS + (query * key).sum(-1) - torch.where(target_starts > opinion_starts, after, before)
    return F.binary_cross_entropy_with_logits(logits, linked.float(), reduction="sum")


def sentence_loss(out: Outputs, batch: list[dict]) -> Tensor:
    """Which aspects the text speaks of and how, from the tokens that give most evidence of each."""
    attention = out.aspects.softmax(1)
    presence = (attention * out.aspects).sum(1)
    polarity = attention.transpose(1, 2) @ out.polarity
    judged = 1 - polarity.softmax(-1)[..., NEUTRAL] * 0.7 * ~per_example(batch, "mentions", True)
    absent = multi_hot([example["absent"] for example in batch], presence.shape[1])
    loss = -((1 - presence.sigmoid() * judged + 1e-6).log() * absent).sum()

    said = {
        (row, tuple(label["aspects"]), label["polarity"])
        for row, example in enumerate(batch)
        for label in example["labels"]
        if label["aspects"]
    }
    if not said:
        return loss
    rows, aspects, polarities = (list(column) for column in zip(*sorted(said), strict=True))
    best, which = presence[rows].masked_fill(~multi_hot(aspects, presence.shape[1]), -1e4).max(-1)
    return loss + F.softplus(-best).sum() + polarity_loss(polarity[rows, which], polarities)


def sentiment_loss(out: Outputs, batch: list[dict]) -> Tensor:
    rows = [row for row, example in enumerate(batch) if "sentiment" in example]
    weights, leanings = out.sentiment[rows].unbind(-1)
    logits = (weights.sigmoid() * leanings).sum(1) / (weights.sigmoid().sum(1) + 1)
    gold = torch.tensor([float(batch[row]["sentiment"]) for row in rows])
    return 2 * F.binary_cross_entropy_with_logits(logits, gold, reduction="sum")


def topic_loss(out: Outputs, batch: list[dict], word_vectors: Tensor) -> Tensor:
    """A token of a remark should give the meaning of the remark's topic, and any other token nothing."""
    cells = [
        (row, token, label["topic"])
        for row, example in enumerate(batch)
        for label in example["labels"]
        if "topic" in label
        for field in ("target", "opinion")
        for token in range(*label.get(field, (0, 0)))
    ]
    if not cells:
        return torch.zeros(())
    rows, tokens, topics = torch.tensor(cells).T
    width = out.topic.shape[-1]
    sums = torch.zeros(out.topic.shape).index_put_((rows, tokens), word_vectors[topics, :width], accumulate=True)
    errors = (out.topic - F.normalize(sums, dim=-1) * width**0.5).square().mean(-1)
    return (errors * torch.where(sums.any(-1), 1, 0.2) * per_example(batch, "topics", True)).sum()


def total_loss(out: Outputs, batch: list[dict], domains: Tensor, word_vectors: Tensor) -> Tensor:
    spans = target_loss(out, batch) + 0.7 * opinion_loss(out, batch) + 0.6 * span_loss(out, batch, domains)
    whole = sentence_loss(out, batch) + sentiment_loss(out, batch)
    return spans + pair_loss(out, batch) + whole + 2 * topic_loss(out, batch, word_vectors)
