"""A quick floor under whole conversations: the shipped parser, a running server, real mail."""

import subprocess
import sys
from pathlib import Path


def test_precise_requests_are_done_and_impossible_ones_are_declined():
    floor = ["--min-pass", "0.9", "--max-misled", "2", "--max-wrong", "0"]
    command = [sys.executable, "-m", "evals", "secretary", "--only", "precise", "honest", *floor]
    run = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
