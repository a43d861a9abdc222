import importlib.util
import os
import sys
from pathlib import Path

import hypothesis
import pytest

import opsmith

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))  # For `codegen`, which the sample tests read the schema with.
HAS_TORCH = importlib.util.find_spec("torch") is not None
SANITIZER = os.environ.get("OPSMITH_SANITIZER")  # Set by scripts/sanitize.

if SANITIZER:
    # Child Pythons get the sanitizer's runtime from this launcher; compilers and tools go without.
    sys.executable = str(ROOT / "bin/python")
    os.environ.pop("LD_PRELOAD", None)
    # These spend their time in compilers and type checkers.
    collect_ignore = [f"test_{name}.py" for name in ("codegen", "emulator", "project", "stubs")]

hypothesis.settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def torch():
    """PyTorch, the oracle. A test that asks for it is skipped without it."""
    if not HAS_TORCH:
        pytest.skip("PyTorch is not installed")
    import torch

    torch.set_num_threads(1)
    return torch


@pytest.fixture
def four_threads():
    before = opsmith.get_num_threads()
    opsmith.set_num_threads(4)
    yield
    opsmith.set_num_threads(before)


@pytest.fixture(autouse=True)
def _seeded():
    opsmith.manual_seed(0)


def pytest_configure(config):
    for marker in (
        "threads: uses several threads, so scripts/sanitize runs it under ThreadSanitizer",
        "uninstrumented(reason): cannot run under a sanitizer",
    ):
        config.addinivalue_line("markers", marker)


@pytest.hookimpl(tryfirst=True)  # Before -m selects.
def pytest_collection_modifyitems(items):
    for item in items:
        if "four_threads" in getattr(item, "fixturenames", ()):
            item.add_marker("threads")
        if SANITIZER and (marker := item.get_closest_marker("uninstrumented")):
            item.add_marker(pytest.mark.skip(f"not under a sanitizer: it {marker.args[0]}"))


def pytest_terminal_summary(terminalreporter):
    if not HAS_TORCH:
        terminalreporter.write_line(
            "PyTorch is not installed, so the comparisons with it were skipped. "
            "To run them: .venv/bin/pip install torch==2.13.0"
        )
