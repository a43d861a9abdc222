"""Threads of a C program, which no GIL keeps apart."""

from pathlib import Path

import pytest
from c_programs import OURS, build_c, run

pytestmark = pytest.mark.threads


def test_threads_share_views_hooks_and_storage(tmp_path):
    source = Path(__file__).parent / "c/threads.c"
    assert run(build_c(source, tmp_path, [*OURS, "-pthread"])) == ""
