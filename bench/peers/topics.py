"""Runs tomotopy on numbered words, and gives its speed and the topic and window of each token."""

import json
import sys
import time

import tomotopy


def run(documents: list[list[list[int]]], settings: dict, warm_up: int, sweeps: int) -> dict:
    method, topics, global_topics = settings["method"], settings["topics"], settings["globalTopics"]
    if method == "mg-lda":
        model = tomotopy.MGLDAModel(k_g=global_topics, k_l=topics, t=3, eta_g=0.1, eta_l=0.1, seed=1)
    else:
        model = tomotopy.LDAModel(k=topics, alpha=0.1, eta=0.1, seed=1)
    model.optim_interval = 0
    stop = ["."] if method == "mg-lda" else []
    for document in [[s] for d in documents for s in d] if method == "local-lda" else documents:
        model.add_doc([word for sentence in document for word in [*map(str, sentence), *stop]])
    model.train(warm_up, workers=1)
    start = time.perf_counter()
    model.train(sweeps, workers=1)
    seconds = time.perf_counter() - start
    # tomotopy numbers its global topics first, and Starsift last.
    assigned = [(int(topic) - global_topics) % (topics + global_topics) for d in model.docs for topic in d.topics]
    windows = [int(window) for d in model.docs for window in d.windows] if method == "mg-lda" else []
    return {"seconds": seconds, "topics": assigned, "windows": windows}


request = json.load(sys.stdin)
print(json.dumps(run(request["documents"], request["settings"], request["warmUp"], request["sweeps"])))
