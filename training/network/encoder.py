"""The network that src/network/network.ts runs, in PyTorch, and its export."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from network.model_file import read_model, write_model

MODELS = Path(__file__).parents[2] / "models"
FEATURE_BUCKETS = 65_536
PIECE_WIDTH = 48


class Vocabulary:
    """The features of every token type in a prepared data set, as training/network/vocabulary.ts wrote them."""

    def __init__(self, path: Path) -> None:
        listed = json.loads(path.read_text())
        fields, arrays = read_model(MODELS / "words.starsift")
        table = torch.from_numpy(arrays["vectors"]).view(-1, fields["width"])
        self.cased: bool = listed["cased"]
        self.vectors = table[[word["row"] for word in listed["types"]]].float() / fields["unit"]
        self.pieces = nn.utils.rnn.pad_sequence(
            [torch.tensor(word["pieces"]) for word in listed["types"]], batch_first=True, padding_value=-1
        )


class Encoder(nn.Module):
    """Maps token types (batch, length) to outputs (batch, length, outputs). All sizes are multiples of 8.

    The sentences of a batch have one length, so that nothing is padded and PyTorch takes its fast path.
    """

    def __init__(
        self, vocabulary: Vocabulary, size: int, layers: int, hidden: int, outputs: int, conditions: int, dropout: float
    ) -> None:
        super().__init__()
        self.vocabulary, self.dropout, self.spelling_dropout = vocabulary, dropout, dropout
        self.pieces = nn.EmbeddingBag(FEATURE_BUCKETS, PIECE_WIDTH, mode="sum", sparse=True)
        self.projection = nn.Linear(vocabulary.vectors.shape[1] + PIECE_WIDTH, size)
        self.layers = nn.ModuleList(
            nn.LSTM(size if depth == 0 else 2 * size, size, batch_first=True, bidirectional=True)
            for depth in range(layers)
        )
        self.hidden = nn.Linear(size * (1 + 2 * layers), hidden, bias=False)
        self.conditions = nn.Parameter(torch.zeros(conditions, hidden))
        self.output = nn.Linear(hidden, outputs)
        nn.init.zeros_(self.pieces.weight)
        for layer in self.layers:
            for name, weights in layer.named_parameters():
                if name.startswith("bias_ih"):
                    nn.init.ones_(weights[size : 2 * size])
                elif name.startswith("weight_ih"):
                    nn.init.normal_(weights, std=weights.shape[1] ** -0.5)

    def drop(self, values: Tensor, shape: tuple[int, ...], rate: float) -> Tensor:
        return values * F.dropout(torch.ones(shape), rate) if self.training else values

    def drop_units(self, values: Tensor) -> Tensor:
        """One mask for a whole sentence, which suits recurrent layers and is cheap to draw."""
        return self.drop(values, (values.shape[0], 1, values.shape[2]), self.dropout)

    def pieces_of(self, types: Tensor) -> Tensor:
        return self.vocabulary.pieces[types.flatten()]

    def embed(self, types: Tensor) -> Tensor:
        pieces = self.pieces_of(types)
        present = pieces >= 0
        counts = present.sum(1)
        spelling = self.pieces(pieces[present], counts.cumsum(0) - counts) * counts[:, None] ** -0.5
        # Losing either view of a word now and then prepares the network for words that it has not met.
        whole = (*types.shape, 1)
        meaning = self.drop(self.vocabulary.vectors[types], whole, 0.05)
        return torch.cat([meaning, self.drop(spelling.view(*types.shape, -1), whole, self.spelling_dropout)], -1)

    def forward(self, types: Tensor, conditions: Tensor) -> Tensor:
        """`conditions` (batch, conditions) mixes the biases of the head: a domain, say, or a corpus's conventions."""
        inputs = self.embed(types)
        states = [F.relu6(self.projection(self.drop(inputs, inputs.shape, self.dropout / 2)))]
        for layer in self.layers:
            states.append(layer(self.drop_units(states[-1]))[0])
        hidden = self.hidden(self.drop_units(torch.cat(states, -1))) + (conditions @ self.conditions)[:, None]
        return self.output(F.relu6(hidden))

    @torch.no_grad()
    def export(self, path: Path, kind: str, fields: dict, conditions: Tensor) -> None:
        """Writes 8-bit weights. Each row of `conditions` becomes a condition that the runtime can pick."""
        piece_scale = self.pieces.weight.abs().max().item() / 127
        arrays = {"pieces": (self.pieces.weight / piece_scale).round().to(torch.int8).numpy()}
        arrays |= quantise("projection", self.projection.weight, self.projection.bias)
        arrays |= quantise("hidden", self.hidden.weight, conditions @ self.conditions)
        arrays |= quantise("output", self.output.weight, self.output.bias)
        for depth, layer in enumerate(self.layers):
            for way, (input_, state, *biases) in zip(("forward", "backward"), layer.all_weights, strict=True):
                arrays |= quantise(f"{depth}.{way}.input", input_, sum(biases))
                arrays |= quantise(f"{depth}.{way}.state", state)
        network = {"layers": len(self.layers), "cased": self.vocabulary.cased, "pieceScale": piece_scale}
        write_model(path, kind, network | fields, arrays)


def quantise(name: str, weights: Tensor, biases: Tensor | None = None) -> dict[str, np.ndarray]:
    scales = weights.abs().amax(1).clamp_min(1e-8) / 127
    arrays = {"weights": (weights / scales[:, None]).round().to(torch.int8), "scales": scales, "biases": biases}
    return {f"{name}.{part}": array.detach().numpy() for part, array in arrays.items() if array is not None}
