"""Times UDPipe 1 from raw text to CoNLL-U. The model has the default size, and is trained for one pass and kept."""

import json
import sys
import time
from pathlib import Path

from ufal.udpipe import InputFormat, Model, Pipeline, ProcessingError, Sentence, Sentences, Trainer


def train(conllu: str) -> bytes:
    reader, sentences, sentence = InputFormat.newConlluInputFormat(), Sentences(), Sentence()
    reader.setText(conllu)
    while reader.nextSentence(sentence):
        sentences.append(sentence)
        sentence = Sentence()
    error = ProcessingError()
    model = Trainer.train(
        "morphodita_parsito", sentences, Sentences(), "epochs=1", "iterations=1", "iterations=1", error
    )
    if error.occurred():
        sys.exit(error.message)
    return model


request = json.load(sys.stdin)
path = Path(request["model"])
if not path.exists():
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(train(request["train"]))
model = Model.load(str(path))
pipeline = Pipeline(model, "tokenize", Pipeline.DEFAULT, Pipeline.DEFAULT, "conllu")
started = time.process_time()
pipeline.process(request["text"])
print(json.dumps({"seconds": time.process_time() - started}))
