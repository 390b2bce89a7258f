"""Times one batched forward pass of BERT-base, the least that a transformer-based reader must do."""

import json
import sys
import time

import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "google-bert/bert-base-uncased"
BATCH = 32

request = json.load(sys.stdin)
tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL).eval()
# Sorted and tokenised beforehand, so that the peer pays for neither padding nor text handling.
sentences = sorted(request["sentences"], key=lambda text: len(tokenizer.tokenize(text)))
batches = [
    tokenizer(sentences[first : first + BATCH], padding=True, return_tensors="pt")
    for first in range(0, len(sentences), BATCH)
]
rates = []
with torch.inference_mode():
    for threads in request["threads"]:
        torch.set_num_threads(threads)
        model(**batches[0])
        start = time.perf_counter()
        for batch in batches:
            model(**batch)
        rates.append(len(sentences) / (time.perf_counter() - start))
print(json.dumps(rates))
