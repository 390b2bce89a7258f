"""TRUE-REPUTATION (Oh et al. 2015) in NumPy. Reads {user, entity, rating} columns; answers with the seconds it took."""

import json
import sys
import time

import numpy as np


def sigmoid(value: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-value))


def consensus(user: np.ndarray, deviation: np.ndarray, counts: np.ndarray) -> np.ndarray:
    ordered = deviation[np.lexsort((deviation, user))]
    starts = np.cumsum(counts) - counts

    def quartile(share: float) -> np.ndarray:
        at = starts + (counts - 1) * share
        return ((ordered[np.floor(at).astype(int)] + ordered[np.ceil(at).astype(int)]) / 2)[user]

    first, third = quartile(0.25), quartile(0.75)
    outside = np.maximum(np.maximum(first - deviation, deviation - third), 0)
    return np.select([outside <= ranges * (third - first) for ranges in (0, 0.5, 1, 1.5)], [1, 0.9, 0.7, 0.5], 0)


def reputations(user: np.ndarray, entity: np.ndarray, rating: np.ndarray) -> np.ndarray:
    counts, sizes = np.bincount(user), np.bincount(entity)
    activity = sigmoid(0.02 * (counts - np.sort(counts)[: int(np.ceil(0.8 * len(counts)))].mean()))
    reputation = np.bincount(entity, rating) / sizes
    spread = np.sqrt(np.bincount(entity, (rating - reputation[entity]) ** 2) / np.maximum(1, sizes - 1))
    for _ in range(50):
        deviation = np.abs(rating - reputation[entity]) / np.where(spread > 0, spread, np.inf)[entity]
        record = np.bincount(user, deviation) / counts
        trust = (activity * sigmoid(-2.5 * (record - record.mean())))[user] * consensus(user, deviation, counts)
        weights = np.bincount(entity, trust)
        old = reputation
        reputation = np.where(weights > 0, np.bincount(entity, trust * rating) / np.maximum(weights, 1e-300), old)
        if 1 - old @ reputation / np.linalg.norm(old) / np.linalg.norm(reputation) < 1e-6:
            break
    return reputation


def main() -> None:
    columns = json.load(sys.stdin)
    start = time.perf_counter()
    user, entity = (np.unique(columns[name], return_inverse=True)[1] for name in ("user", "entity"))
    reputations(user, entity, np.array(columns["rating"], dtype=float))
    print(json.dumps({"seconds": time.perf_counter() - start}))


if __name__ == "__main__":
    main()
