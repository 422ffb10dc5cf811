"""GNU Backgammon's answers, kept outside the project in the folder BARPOINT_REFERENCE names."""

import gzip
import json
import os
from pathlib import Path

import pytest


def reference() -> Path:
    """The folder. Skips the calling test when none is named, and fails it on a wrong name."""
    name = os.environ.get("BARPOINT_REFERENCE")
    if not name:
        pytest.skip("BARPOINT_REFERENCE does not name a folder of GNU Backgammon's answers")
    if not Path(name).is_dir():
        pytest.fail(f"BARPOINT_REFERENCE is {name}, which is not a folder")
    return Path(name)


def reference_records(name: str) -> list[dict]:
    """The objects in one of the folder's `.jsonl` or `.jsonl.gz` files."""
    data = (reference() / name).read_bytes()
    if name.endswith(".gz"):
        data = gzip.decompress(data)
    return [json.loads(line) for line in data.splitlines()]
