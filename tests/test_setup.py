"""`scripts/setup`, among made-up interpreters that install nothing."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PYTHON = """#!/bin/sh
case "$*" in
*version_info*) {is_recent} ;;
"-m venv"*) {has_venv} && mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
*only-binary*) {has_wheel} ;;
*--editable*) echo {name} > chosen ;;
esac
"""
KINDS = {
    "old": {"is_recent": "false", "has_venv": "true", "has_wheel": "true"},
    "no venv": {"is_recent": "true", "has_venv": "false", "has_wheel": "true"},
    "no wheel": {"is_recent": "true", "has_venv": "true", "has_wheel": "false"},
    "good": {"is_recent": "true", "has_venv": "true", "has_wheel": "true"},
}

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows installs with pip")


def set_up(folder, programs):
    path = folder / "path"
    path.mkdir()
    for tool in ("cat", "cmp", "cp", "dirname", "grep", "mkdir"):
        (path / tool).symlink_to(shutil.which(tool))
    for name, kind in programs.items():
        (path / name).write_text(PYTHON.format(name=name, **KINDS[kind]))
        (path / name).chmod(0o755)
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    shutil.copy(ROOT / "pyproject.toml", folder)
    environment = {"PATH": str(path)}
    return subprocess.run(folder / "scripts/setup", env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("programs", "chosen"),
    [
        ({"python3": "good", "python3.12": "good"}, "python3"),
        ({"python3": "no wheel", "python3.13": "no venv", "python3.12": "good"}, "python3.12"),
        ({"python3": "old", "python": "good"}, "python"),
        ({"python3": "no wheel", "python3.12": "good", "cargo": "good"}, "python3.12"),
        ({"python3": "no wheel", "cargo": "good"}, "python3"),
    ],
)
def test_it_picks_a_python_that_works(tmp_path, programs, chosen):
    assert set_up(tmp_path, programs).returncode == 0
    assert (tmp_path / "chosen").read_text().strip() == chosen


@pytest.mark.parametrize("kind", ["old", "no venv", "no wheel"])
def test_with_none_it_says_what_to_install(tmp_path, kind):
    ran = set_up(tmp_path, {"python3": kind})
    assert ran.returncode == 1
    assert "Python 3.11 to 3.14" in ran.stderr
    assert "Rust" in ran.stderr
    assert not (tmp_path / "chosen").exists()
