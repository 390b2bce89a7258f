"""Builds models/words.starsift from what prepare.ts wrote: `python -m words.build FOLDER`."""

import json
import sys
from pathlib import Path

import numpy as np
from scipy.linalg import orthogonal_procrustes
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize

from network.encoder import MODELS
from network.model_file import write_model
from words import meanings, usage

MEANING_SIZE = 128
UNIT = 32
COMMON = 8000


def standardise(vectors: np.ndarray) -> np.ndarray:
    return normalize(vectors) * vectors.shape[1] ** 0.5


def usage_vectors(folder: Path, language: str, words: list[dict], meaning: np.ndarray) -> np.ndarray:
    """Words that reviews lack get the usage that their meaning predicts."""
    learned = usage.learn(folder, language)
    known = np.array([word["key"] in learned for word in words])
    found = normalize(np.stack([learned[word["key"]] for word in words if word["key"] in learned]))
    found -= found.mean(0)
    vectors = Ridge().fit(meaning[known], found).predict(meaning)
    vectors[known] = found
    return standardise(vectors)


def align(meaning: dict[str, np.ndarray], used: dict[str, np.ndarray]) -> np.ndarray:
    """Rotates Turkish usage onto English, by common words that are each other's nearest in meaning."""
    similarity = meaning["tr"][:COMMON] @ meaning["en"][:COMMON].T
    nearest = similarity.argmax(1)
    mutual = np.flatnonzero(similarity.argmax(0)[nearest] == np.arange(COMMON))
    return used["tr"] @ orthogonal_procrustes(used["tr"][mutual], used["en"][nearest[mutual]])[0]


def main(folder: Path) -> None:
    words = {language: json.loads((folder / f"{language}.json").read_text()) for language in ("en", "tr")}
    encoded = {
        language: normalize(meanings.encode([word["spelling"] for word in listed], folder / "meanings.pickle"))
        for language, listed in words.items()
    }
    reducer = PCA(MEANING_SIZE, random_state=0).fit(np.concatenate([rows[: 2 * COMMON] for rows in encoded.values()]))
    # Half-whitened: the strongest directions tell little more than how rare a word is.
    spread = reducer.explained_variance_**0.25
    meaning = {language: standardise(reducer.transform(rows) / spread) for language, rows in encoded.items()}
    used = {language: usage_vectors(folder, language, words[language], meaning[language]) for language in words}
    used["tr"] = align(meaning, used)

    vectors = np.concatenate([np.hstack([meaning[language], used[language]]) for language in words])
    hashes, rows = np.unique([word["hash"] for listed in words.values() for word in listed], return_index=True)
    stored = (vectors[rows] * UNIT).round().clip(-127, 127)
    arrays = {
        "hashes": np.pad(hashes, (1, 0)).astype(np.uint32),
        "vectors": np.pad(stored, ((1, 0), (0, 0))).astype(np.int8),
    }
    MODELS.mkdir(exist_ok=True)
    fields = {"width": vectors.shape[1], "meaningWidth": MEANING_SIZE, "unit": UNIT}
    write_model(MODELS / "words.starsift", "words", fields, arrays)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
