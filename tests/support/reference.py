"""Outside test data, read in place from `TENBOU_REFERENCE` or a folder beside the checkout."""

import gzip
import json
import os
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FOLDER = Path(os.environ.get("TENBOU_REFERENCE", ROOT.parent / "shared" / "reference"))


@cache
def reference(name):
    """The cases of `hands`, `games` or `illegal`. Skips the test where they are absent."""
    path = FOLDER / f"{name}.jsonl.gz"
    if not path.exists():
        pytest.skip(f"the reference data is not part of the project, and {path} is absent")
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
