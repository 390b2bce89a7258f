"""Trains the reader on what prepare.ts wrote: `python -m reader.train FOLDER`. A stopped run resumes."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor, nn

from network.encoder import MODELS, Encoder, Vocabulary
from network.fitting import fit
from reader.losses import NEUTRAL, Outputs, multi_hot, total_loss

BATCH_TOKENS = 1536
PROBE_STEP = 7
STYLE_DROPOUT = 0.1
FINISHING_STEPS = 250
TEACHER_AT_FINISH = 0.25


@torch.no_grad()
def record_probes(encoder: Encoder, probes: list[dict], mixes: Tensor) -> None:
    encoder.eval()
    for probe in probes:
        outputs = encoder(torch.tensor([probe.pop("types")]), mixes[[probe.pop("condition")]]).flatten()
        probe |= {"step": PROBE_STEP, "outputs": [round(value, 2) for value in outputs[::PROBE_STEP].tolist()]}
    (MODELS.parent / "src/opinions/reader/testing/trainer-outputs.json").write_text(json.dumps(probes))


def for_finishing(example: dict, layout: dict) -> dict:
    """The teacher far outnumbers the corpora, and calls many a mention neutral that they leave out or judge."""
    if "style" not in example:
        return example | {"weight": example["weight"] * (2 if example.get("targets") == "all" else 1)}
    if layout["styles"][example["style"]] not in ("model", "written"):
        return example
    if layout["domainNames"][example["domain"]] == "restaurant":
        unsaid = {"aspects": [], "polarity": -1}
        labels = [label | unsaid if label["polarity"] == NEUTRAL else label for label in example["labels"]]
        example = example | {"labels": labels}
    return example | {"weight": example["weight"] * TEACHER_AT_FINISH}


def main(folder: Path, steps: int, out: Path) -> None:
    layout = json.loads((folder / "layout.json").read_text())
    examples = [json.loads(line) for line in (folder / "examples.jsonl").read_text().splitlines()]
    domains = multi_hot(layout["domains"], layout["topic"] - layout["aspects"])
    conditions = len(domains) + len(layout["styles"])
    torch.manual_seed(0)
    outputs = -(-layout["end"] // 8) * 8
    encoder = Encoder(Vocabulary(folder / "vocabulary.json"), 160, 2, 256, outputs, conditions, dropout=0.15)
    nn.init.constant_(encoder.output.bias[layout["barrier"] : layout["query"]], -1)
    nn.init.constant_(encoder.output.bias[layout["aspects"] : layout["topic"]], -2)

    def loss_of(batch: list[dict]) -> Tensor:
        active = [[each["domain"]] for each in batch]
        for listed, each in zip(active, batch, strict=True):
            # Left out at times, or a domain known from one style alone would come to depend on it.
            if "style" in each and torch.rand(()) > STYLE_DROPOUT:
                listed.append(len(domains) + each["style"])
        with torch.autocast("cpu", torch.bfloat16):
            values = encoder(torch.tensor([each["types"] for each in batch]), multi_hot(active, conditions).float())
        return (
            total_loss(Outputs(values.float(), layout), batch, domains, encoder.vocabulary.vectors) * 10 / BATCH_TOKENS
        )

    shipped = torch.eye(len(domains), conditions)

    def export() -> None:
        encoder.export(out, "reader", {}, shipped)

    fit(
        encoder,
        examples,
        loss_of,
        steps,
        3e-3,
        folder / "checkpoint.pt",
        export,
        BATCH_TOKENS,
        muon=True,
        batches_per_step=4,
    )
    finishing = [for_finishing(example, layout) for example in examples]
    checkpoint = folder / "finishing.pt"
    fit(
        encoder,
        finishing,
        loss_of,
        FINISHING_STEPS,
        1e-3,
        checkpoint,
        export,
        BATCH_TOKENS,
        muon=True,
        batches_per_step=2,
    )
    record_probes(encoder, json.loads((folder / "probes.json").read_text()), shipped)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=13000)
    parser.add_argument("--out", type=Path, default=MODELS / "reader.starsift")
    main(**vars(parser.parse_args()))
