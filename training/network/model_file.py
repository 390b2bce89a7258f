"""Reads and writes the format of src/models/model-file.ts."""

import json
import zlib
from pathlib import Path

import numpy as np
from safetensors import safe_open

DTYPES = {"float32": "F32", "uint32": "U32", "int8": "I8"}


def write_model(path: Path, kind: str, fields: dict, arrays: dict[str, np.ndarray]) -> None:
    entries, data = {}, bytearray()
    for name, array in sorted(arrays.items(), key=lambda item: -item[1].itemsize):
        offsets = [len(data), len(data) + array.nbytes]
        entries[name] = {"dtype": DTYPES[array.dtype.name], "shape": [array.size], "data_offsets": offsets}
        data += array.tobytes()
    text = json.dumps(fields, separators=(",", ":"))
    checksum = zlib.crc32(data, zlib.crc32((kind + text).encode()))
    metadata = {"format": "starsift", "version": "1", "kind": kind, "fields": text, "checksum": str(checksum)}
    header = json.dumps({"__metadata__": metadata, **entries}, separators=(",", ":")).encode()
    header += b" " * (-len(header) % 8)
    draft = path.with_suffix(".tmp")
    draft.write_bytes(len(header).to_bytes(8, "little") + header + data)
    draft.replace(path)


def read_model(path: Path) -> tuple[dict, dict[str, np.ndarray]]:
    with safe_open(path, "np") as file:
        return json.loads(file.metadata()["fields"]), {name: file.get_tensor(name) for name in file.keys()}
