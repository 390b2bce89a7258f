"""Trains one language's parser on what prepare.ts wrote: `python -m syntax.train FOLDER LANGUAGE [STEPS]`."""

import json
import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from network.encoder import FEATURE_BUCKETS, MODELS, Encoder, Vocabulary
from network.fitting import BATCH_TOKENS, fit

SETTINGS = {
    "en": {"dropout": 0.12, "steps": 11_000},
    "tr": {"dropout": 0.2, "steps": 7_500},
}
SIZE = 96
LAYERS = 2
HIDDEN = 256
ARC_WIDTH = 64
RELATION_WIDTH = 56
RATE = 4e-3
SMOOTHING = 0.03
SPELLING_DROPOUT = 0.05
DISGUISED_SHARE = 0.5
RARE_PIECE_USES = 40
# The runtime's test compares one output in this many.
PROBE_STEP = 53
# An arc falls in the first class whose bound its length does not pass, or in one more; each way has its own classes.
LENGTH_BOUNDS = [1, 2, 3, 4, 6, 9, 14]
REACHES = 2 * (len(LENGTH_BOUNDS) + 1) + 1


def reaches(sentences: int, length: int) -> Tensor:
    """The class of each arc, by dependent and head. A root is its own head, in class 0."""
    offsets = torch.arange(length)[None] - torch.arange(length)[:, None]
    classes = 1 + 2 * torch.bucketize(offsets.abs(), torch.tensor(LENGTH_BOUNDS)) + (offsets > 0)
    return classes.fill_diagonal_(0).expand(sentences, -1, -1)


def listed(values: Tensor) -> list[float]:
    return [round(value, 3) for value in values.flatten().tolist()]


def summed_loss(scores: Tensor, truth: Tensor, smoothing: float = 0) -> Tensor:
    return F.cross_entropy(scores.flatten(0, -2), truth.flatten(), reduction="sum", label_smoothing=smoothing)


def count_pieces(vocabulary: Vocabulary, examples: list[dict]) -> Tensor:
    """How often each piece of spelling occurs in an epoch."""
    types = torch.tensor([number for example in examples for number in example["types"]])
    weights = torch.tensor([example["weight"] for example in examples for _ in example["types"]], dtype=torch.float)
    uses = torch.bincount(types, weights, len(vocabulary.pieces))[:, None].expand_as(vocabulary.pieces)
    present = vocabulary.pieces >= 0
    return torch.bincount(vocabulary.pieces[present], uses[present], FEATURE_BUCKETS)


class Parser(Encoder):
    """The twin of src/syntax/decoder.ts, which says what each part of a token's outputs is for."""

    def __init__(self, vocabulary: Vocabulary, labels: dict, examples: list[dict], dropout: float) -> None:
        parts = {"tags": len(labels["tags"]), "features": len(labels["features"]), "reaches": REACHES}
        parts |= {"query": ARC_WIDTH, "key": ARC_WIDTH, "dependent": RELATION_WIDTH, "head": RELATION_WIDTH}
        outputs = -(-sum(parts.values()) // 8) * 8
        conventions = 1 + max(example["convention"] for example in examples)
        super().__init__(vocabulary, SIZE, LAYERS, HIDDEN, outputs, conventions, dropout)
        self.parts, self.labels, self.spelling_dropout = parts, labels, SPELLING_DROPOUT
        self.piece_uses = count_pieces(vocabulary, examples)
        self.reach_vectors = nn.Parameter(torch.zeros(REACHES, RELATION_WIDTH))
        self.relation = nn.Linear(RELATION_WIDTH, len(labels["relations"]))
        # Every convention adds to the shipped one, so that what the treebanks agree on is learned once.
        self.mixes = 3 * torch.eye(conventions)
        self.mixes[:, 0] = 1
        names = [feature.split("=")[0] for feature in labels["features"]]
        self.feature_groups = torch.tensor([[float(name == group) for group in sorted(set(names))] for name in names])

    def pieces_of(self, types: Tensor) -> Tensor:
        """Disguises rare words as unseen ones, whose rare pieces hash to anything. Suffixes are what is left."""
        pieces = super().pieces_of(types)
        if not self.training:
            return pieces
        rarest_kept = RARE_PIECE_USES ** torch.rand(len(pieces), 1) * (torch.rand(len(pieces), 1) < DISGUISED_SHARE)
        lost = (pieces >= 0) & (self.piece_uses[pieces] < rarest_kept)
        return pieces.masked_scatter(lost, torch.randint(FEATURE_BUCKETS, (int(lost.sum()),)))

    def feature_loss(self, scores: Tensor, truth: Tensor) -> Tensor:
        """One softmax for each feature, in which having no value scores 0."""
        totals = torch.log1p(scores.clamp(max=40).exp() @ self.feature_groups)
        chosen = F.pad(scores.clamp(max=40), (0, 1)).gather(-1, truth.clamp(min=0))
        return ((totals - chosen) * (truth >= 0)).sum()

    def loss(self, batch: list[dict]) -> Tensor:
        types, tags, features, heads, relations = (
            torch.tensor([example[name] for example in batch])
            for name in ("types", "tags", "features", "heads", "relations")
        )
        parts = self.split(self(types, self.mixes[[example["convention"] for example in batch]]))
        return (
            1.5 * summed_loss(parts["tags"], tags, SMOOTHING)
            + 0.6 * self.feature_loss(parts["features"], features)
            + summed_loss(self.score_arcs(parts), heads)
            + summed_loss(self.score_relations(parts, heads.clamp(min=0)), relations, SMOOTHING)
        ) / BATCH_TOKENS

    def split(self, outputs: Tensor) -> dict[str, Tensor]:
        widths = list(self.parts.values())
        return dict(zip(self.parts, outputs.split([*widths, outputs.shape[-1] - sum(widths)], -1), strict=False))

    def score_arcs(self, parts: dict[str, Tensor]) -> Tensor:
        classes = reaches(*parts["key"].shape[:2])
        products = parts["query"] @ parts["key"].mT * ARC_WIDTH**-0.5
        return products * (classes > 0) + parts["reaches"].gather(-1, classes)

    def score_relations(self, parts: dict[str, Tensor], heads: Tensor) -> Tensor:
        classes = reaches(*heads.shape).gather(-1, heads[..., None])[..., 0]
        from_heads = parts["head"].gather(1, heads[..., None].expand_as(parts["head"]))
        return self.relation(F.relu(parts["dependent"] + from_heads + F.embedding(classes, self.reach_vectors)))

    @torch.no_grad()
    def answer(self, probe: dict) -> dict:
        """What the runtime's test expects for one sentence. A root is its own head, and its relation is arbitrary."""
        self.eval()
        outputs = self(torch.tensor([probe["types"]]), self.mixes[:1])
        parts = self.split(outputs)
        heads = self.score_arcs(parts).argmax(-1)
        return {
            "tokens": probe["tokens"],
            "tags": [self.labels["tags"][tag] for tag in parts["tags"][0].argmax(-1)],
            "heads": heads[0].tolist(),
            "relations": [self.labels["relations"][best] for best in self.score_relations(parts, heads)[0].argmax(-1)],
            "step": PROBE_STEP,
            "outputs": listed(outputs.flatten()[::PROBE_STEP]),
        }

    def save(self, path: Path) -> None:
        fields = self.labels | {
            "parts": self.parts,
            "lengthBounds": LENGTH_BOUNDS,
            "reachVectors": listed(self.reach_vectors),
            "relationWeights": listed(self.relation.weight),
            "relationBiases": listed(self.relation.bias),
        }
        self.export(path, "parser", fields, self.mixes[:1])


def main(folder: Path, language: str, steps: int) -> None:
    prepared, settings = json.loads((folder / f"{language}.json").read_text()), SETTINGS[language]
    torch.manual_seed(0)
    vocabulary, examples = Vocabulary(folder / f"{language}-vocabulary.json"), prepared["examples"]
    parser = Parser(vocabulary, prepared["labels"], examples, settings["dropout"])
    model = MODELS / f"parser-{language}.starsift"
    fit(parser, examples, parser.loss, steps, RATE, folder / f"{language}.pt", lambda: parser.save(model))
    answers = [parser.answer(probe) for probe in prepared["probes"]]
    (MODELS.parent / f"src/syntax/testing/trainer-answers-{language}.json").write_text(json.dumps(answers))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]) if len(sys.argv) > 3 else SETTINGS[sys.argv[2]]["steps"])
