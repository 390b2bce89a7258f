"""Muon (Jordan et al. 2024): momentum whose steps are orthogonalised."""

import torch
from torch import Tensor

MOMENTUM = 0.9
DECAY = 0.1


def orthogonalise(matrix: Tensor) -> Tensor:
    """Four Newton-Schulz steps, on the side that makes the products small."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    matrix = (matrix / (matrix.norm() + 1e-7)).bfloat16()
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        group = self.param_groups[0]
        for weights in group["params"]:
            velocity = self.state[weights].setdefault("velocity", torch.zeros_like(weights))
            velocity.lerp_(weights.grad, 1 - MOMENTUM)
            # Scaled to the size of an Adam step, so that one learning rate serves both.
            size = 0.25 * max(weights.shape) ** 0.5
            weights.mul_(1 - group["lr"] * DECAY)
            weights.add_(orthogonalise(weights.grad.lerp(velocity, MOMENTUM)), alpha=-group["lr"] * size)
