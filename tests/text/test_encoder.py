import subprocess
import sys

import pytest

from mishu.text.encoder import Encoder, EncoderUnavailable


def test_a_long_text_is_read_in_windows_that_leave_nothing_out(brain):
    text = "预算复核" * 900
    brain.encoder.embed([text])  # which sets the tokenizer to cut and pad
    windows = brain.encoder.subwords(text)
    assert max(len(ids) for _, ids in windows) <= 256
    assert max(end for places, _ in windows for _, end in places) == len(text)


def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(EncoderUnavailable, match=tmp_path.name):
        Encoder.load(str(tmp_path))


def test_the_runtime_s_usage_reports_are_off_before_it_can_be_imported():
    code = "import os, mishu.documents.ocr; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    done = subprocess.run([sys.executable, "-c", code], env={}, capture_output=True, text=True)
    assert done.stdout == "1\n"
