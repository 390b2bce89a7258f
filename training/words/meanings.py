"""Encodes each word alone with a multilingual sentence encoder, so that translations and synonyms lie close."""

import pickle
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BATCH = 256


def encode(spellings: list[str], checkpoint: Path) -> np.ndarray:
    """One row for each spelling. Finished words are kept in `checkpoint`, so a stopped run resumes."""
    done: dict[str, np.ndarray] = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else {}
    missing = sorted(set(spellings) - done.keys())
    if missing:
        tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER).eval()
        pieces = dict(zip(missing, tokenizer(missing)["input_ids"], strict=True))
        missing.sort(key=lambda word: len(pieces[word]))
        for first in range(0, len(missing), BATCH):
            words = missing[first : first + BATCH]
            batch = tokenizer(words, padding=True, return_tensors="pt")
            with torch.inference_mode():
                states, mask = model(**batch).last_hidden_state, batch["attention_mask"][..., None]
            done.update(zip(words, ((states * mask).sum(1) / mask.sum(1)).half().numpy(), strict=True))
            if first % (40 * BATCH) == 0 or first + BATCH >= len(missing):
                checkpoint.write_bytes(pickle.dumps(done))
                print(f"encoded {first + len(words)} of {len(missing)} words", flush=True)
    return np.stack([done[word] for word in spellings]).astype(np.float32)
