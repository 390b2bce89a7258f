"""Times pandas on the files that bench/input.ts wrote. It only loads them: it does not interpret a column."""

import json
import sys
import time

import pandas

READERS = {
    "csv": pandas.read_csv,
    "json": pandas.read_json,
    "jsonl": lambda path: pandas.read_json(path, lines=True),
    "xlsx": pandas.read_excel,
    "parquet": pandas.read_parquet,
}


def seconds_for(path: str, reader: str, **options: str) -> float | None:
    """None where pandas has no reader for the format, or its engine is not installed."""
    if reader not in READERS:
        return None
    start = time.perf_counter()
    try:
        READERS[reader](path, **options)
    except ImportError:
        return None
    return time.perf_counter() - start


print(json.dumps([seconds_for(file["path"], file["reader"], **file["options"]) for file in json.load(sys.stdin)]))
