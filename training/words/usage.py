"""Skip-gram vectors of how words are used in reviews."""

from pathlib import Path

from gensim.models import FastText, KeyedVectors, Word2Vec

SIZE = 80


def learn(folder: Path, language: str) -> KeyedVectors:
    checkpoint = folder / f"{language}.usage"
    if not checkpoint.exists():
        settings = dict(
            corpus_file=str(folder / f"{language}.txt"), vector_size=SIZE, sg=1, window=3, min_count=2, workers=1
        )
        if language == "tr":
            # Most Turkish forms are rare, and learn from their letters what other forms of the stem have seen.
            model = FastText(**settings, epochs=8, sample=3e-4, min_n=4, max_n=6, bucket=200_000)
        else:
            model = Word2Vec(**settings, epochs=4, sample=3e-4)
        model.wv.save(str(checkpoint))
    return KeyedVectors.load(str(checkpoint))
