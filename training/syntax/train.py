"""Trains one language's parser on what prepare.ts wrote: `python -m syntax.train FOLDER LANGUAGE [STEPS]`."""

import json
import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from network.encoder import MODELS, Encoder, Vocabulary
from network.fitting import BATCH_TOKENS, fit

SETTINGS = {
    "en": {"size": 112, "dropout": 0.15, "steps": 10_000},
    "tr": {"size": 96, "dropout": 0.25, "steps": 6_000},
}
HIDDEN = 256
ARC_WIDTH = 64
RELATION_WIDTH = 56
RATE = 4e-3
SMOOTHING = 0.03
# An arc falls in the first class whose bound its length does not pass, or in one more; each way has its own classes.
LENGTH_BOUNDS = [1, 2, 3, 4, 6, 9, 14]
REACHES = 2 * (len(LENGTH_BOUNDS) + 1) + 1


def reaches(length: int) -> Tensor:
    """The class of each arc, by dependent and head. A root is its own head, in class 0."""
    offsets = torch.arange(length)[None] - torch.arange(length)[:, None]
    classes = 1 + 2 * torch.bucketize(offsets.abs(), torch.tensor(LENGTH_BOUNDS)) + (offsets > 0)
    return classes.fill_diagonal_(0)


def summed_loss(scores: Tensor, truth: Tensor, smoothing: float = 0) -> Tensor:
    return F.cross_entropy(scores.flatten(0, -2), truth.flatten(), reduction="sum", label_smoothing=smoothing)


class Parser(Encoder):
    """The twin of src/syntax/decoder.ts, which says what each part of a token's outputs is for."""

    def __init__(self, vocabulary: Vocabulary, labels: dict, conventions: int, size: int, dropout: float) -> None:
        parts = {"tags": len(labels["tags"]), "features": len(labels["features"]), "reaches": REACHES}
        parts |= {"query": ARC_WIDTH, "key": ARC_WIDTH, "dependent": RELATION_WIDTH, "head": RELATION_WIDTH}
        outputs = -(-sum(parts.values()) // 8) * 8
        super().__init__(vocabulary, size, 2, HIDDEN, outputs, conventions, dropout)
        self.parts, self.labels = parts, labels
        self.reach_vectors = nn.Parameter(torch.zeros(REACHES, RELATION_WIDTH))
        self.relation = nn.Linear(RELATION_WIDTH, len(labels["relations"]))
        # Every convention adds to the shipped one, so that what the treebanks agree on is learned once.
        self.mixes = 3 * torch.eye(conventions)
        self.mixes[:, 0] = 1
        names = [feature.split("=")[0] for feature in labels["features"]]
        self.feature_groups = torch.tensor([[float(name == group) for group in sorted(set(names))] for name in names])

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
        outputs = self(types, self.mixes[[example["convention"] for example in batch]])
        widths = list(self.parts.values())
        tag, feature, reach, query, key, dependent, head, _ = outputs.split([*widths, outputs.shape[-1] - sum(widths)], -1)
        classes = reaches(types.shape[1]).expand(len(batch), -1, -1)
        arcs = query @ key.mT * ARC_WIDTH**-0.5 * (classes > 0) + reach.gather(-1, classes)
        known = heads.clamp(min=0)[..., None]
        reach_vectors = F.embedding(classes.gather(-1, known)[..., 0], self.reach_vectors)
        pair = dependent + head.gather(1, known.expand_as(head)) + reach_vectors
        return (
            1.5 * summed_loss(tag, tags, SMOOTHING)
            + 0.4 * self.feature_loss(feature, features)
            + summed_loss(arcs, heads)
            + summed_loss(self.relation(F.relu(pair)), relations, SMOOTHING)
        ) / BATCH_TOKENS

    def save(self, path: Path) -> None:
        def listed(values: Tensor) -> list[float]:
            return [round(value, 4) for value in values.flatten().tolist()]

        fields = self.labels | {
            "parts": self.parts,
            "lengthBounds": LENGTH_BOUNDS,
            "reachVectors": listed(self.reach_vectors),
            "relationWeights": listed(self.relation.weight),
            "relationBiases": listed(self.relation.bias),
        }
        self.export(path, "parser", fields, self.mixes[:1])


def load(folder: Path, language: str) -> tuple[Parser, list[dict]]:
    prepared = json.loads((folder / f"{language}.json").read_text())
    examples = prepared["examples"]
    torch.manual_seed(0)
    vocabulary, settings = Vocabulary(folder / f"{language}-vocabulary.json"), SETTINGS[language]
    conventions = 1 + max(example["convention"] for example in examples)
    return Parser(vocabulary, prepared["labels"], conventions, settings["size"], settings["dropout"]), examples


def main(folder: Path, language: str, steps: int) -> None:
    parser, examples = load(folder, language)
    model = MODELS / f"parser-{language}.starsift"
    fit(parser, examples, parser.loss, steps, RATE, folder / f"{language}.pt", lambda: parser.save(model))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]) if len(sys.argv) > 3 else SETTINGS[sys.argv[2]]["steps"])
