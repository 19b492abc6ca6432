import os
import subprocess
import sys

import pytest

HAND = "234m567p2388s111z ron 4s 立直"


def run(encoding, *arguments):
    environment = {**os.environ, "PYTHONIOENCODING": encoding, "LC_ALL": "zh_CN.UTF-8"}
    command = [sys.executable, "-m", "bot.cli", *arguments]
    ran = subprocess.run(command, env=environment, input=HAND.encode(), capture_output=True)
    return ran.returncode, ran.stdout.decode(), ran.stderr.decode()


@pytest.mark.parametrize("arguments", [["score", "-"], ["score", "🀄"], ["--help"]])
def test_redirected_text_is_utf8_under_any_code_page(arguments):
    written = run("cp932", *arguments)
    assert not written[1].isascii() or not written[2].isascii()
    assert written == run("utf-8", *arguments)
