"""The training loop that the reader and the parser share."""

import gc
import os
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor

from network.encoder import Encoder
from network.muon import Muon

BATCH_TOKENS = 640
WARM_UP = 100
CHECKPOINT_EVERY = 250
PIECE_RATE = 4


def batches(examples: list[dict], tokens: int, draw: random.Random) -> Iterator[list[dict]]:
    """Endless batches of one length each. An example appears `weight` times an epoch, on average."""
    waiting: dict[int, list[dict]] = defaultdict(list)
    while True:
        epoch = [example for example in examples for _ in range(int(example["weight"] + draw.random()))]
        draw.shuffle(epoch)
        for example in epoch:
            length = len(example["types"])
            waiting[length].append(example)
            if len(waiting[length]) * length >= tokens or len(waiting[length]) >= 0.15 * tokens:
                yield waiting.pop(length)


def dense_optimisers(encoder: Encoder, dense: list[Tensor], muon: bool) -> list[torch.optim.Optimizer]:
    """Muon needs little over half as many tokens as AdamW, but its steps only pay with batches of 1,500 or more."""
    if not muon:
        return [torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0.05, fused=True)]
    inner = {each for part in (encoder.projection, encoder.layers, encoder.hidden) for each in part.parameters()}
    matrices = {each for each in inner if each.dim() == 2}
    return [
        Muon([each for each in dense if each in matrices]),
        torch.optim.AdamW([each for each in dense if each not in matrices], weight_decay=0, fused=True),
    ]


def fit(
    encoder: Encoder,
    examples: list[dict],
    loss_of: Callable[[list[dict]], Tensor],
    steps: int,
    rate: float,
    checkpoint: Path,
    on_checkpoint: Callable[[], None],
    batch_tokens: int = BATCH_TOKENS,
    muon: bool = False,
    batches_per_step: int = 1,
) -> None:
    """Trains for `steps` steps, holding the learning rate and then lowering it to zero; resumes from `checkpoint`.

    A step's batches run side by side, which suits a small recurrent network better than PyTorch's own threads do.
    """
    dense = [weights for weights in encoder.parameters() if weights is not encoder.pieces.weight]
    optimisers = (*dense_optimisers(encoder, dense, muon), torch.optim.SparseAdam([encoder.pieces.weight]))
    parts, first = (encoder, *optimisers), 0
    if checkpoint.exists():
        first, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    torch.manual_seed(first)
    torch.set_flush_denormal(True)
    gc.freeze()  # The collector would otherwise walk every example, again and again.
    started, total = time.monotonic(), 0.0
    stream = batches(examples, batch_tokens, random.Random(first))
    pool = ThreadPoolExecutor(os.cpu_count(), initializer=torch.set_flush_denormal, initargs=(True,))

    def add_gradient(batch: list[dict]) -> float:
        loss = loss_of(batch) / batches_per_step
        loss.backward()
        return loss.item()

    for step in range(first + 1, steps + 1):
        total += sum(pool.map(add_gradient, islice(stream, batches_per_step)))
        torch.nn.utils.clip_grad_norm_(dense, 2.0, foreach=True)
        share = min(step / WARM_UP, 1, 2 * (1 - (step - 1) / steps))
        for optimiser in optimisers:
            factor = PIECE_RATE if optimiser is optimisers[-1] else 1
            optimiser.param_groups[0]["lr"] = rate * share * factor
            optimiser.step()
            optimiser.zero_grad()
        if step % CHECKPOINT_EVERY == 0 or step == steps:
            torch.save([step, *(part.state_dict() for part in parts)], checkpoint.with_suffix(".tmp"))
            checkpoint.with_suffix(".tmp").replace(checkpoint)
            on_checkpoint()
            print(f"step {step}: loss {total / CHECKPOINT_EVERY:.3f}, {time.monotonic() - started:.0f} s", flush=True)
            total = 0.0
