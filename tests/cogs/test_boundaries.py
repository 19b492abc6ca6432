"""What import-linter cannot see, because a cog could reach the database through a service."""

import re
from pathlib import Path

import cogs

ROOT = Path(cogs.__file__).parent


def test_no_cog_opens_a_transaction():
    opening = [
        path.relative_to(ROOT).as_posix()
        for path in ROOT.rglob("*.py")
        if re.search(r"\.(transaction|in_turns|reading)\(\)", path.read_text(encoding="utf-8"))
    ]
    assert opening == []
