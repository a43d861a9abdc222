import importlib.util
import sys
from pathlib import Path

import hypothesis
import pytest

import opsmith

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))  # For `codegen`, which the sample tests read the schema with.
HAS_TORCH = importlib.util.find_spec("torch") is not None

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


def pytest_terminal_summary(terminalreporter):
    if not HAS_TORCH:
        terminalreporter.write_line(
            "PyTorch is not installed, so the comparisons with it were skipped. "
            "To run them: .venv/bin/pip install torch==2.13.0"
        )
