"""A training step of the model in `examples/digits.py`, for opsmith or PyTorch."""

import ast
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
# Few batches would be memorised, and the vanishing gradients would then time denormal arithmetic.
BATCHES = 512


def _example_settings() -> dict[str, Any]:
    # Parsed, since importing the example would load opsmith into a peer's process.
    statements = ast.parse((ROOT / "examples" / "digits.py").read_text()).body
    return {
        ast.unparse(node.targets[0]): node.value.value
        for node in statements
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
    }


def describe_model() -> str:
    return "digits MLP {PIXELS}-{HIDDEN}-{CLASSES}, batch {BATCH_SIZE}, Adam".format_map(
        _example_settings()
    )


def make_step(lib: Any) -> Callable[[], Any]:
    """Every library gets the same weights and batches, so the returned losses are comparable."""
    settings = _example_settings()
    pixels, hidden, classes = settings["PIXELS"], settings["HIDDEN"], settings["CLASSES"]
    size, rng = settings["BATCH_SIZE"], np.random.default_rng(0)
    nn = import_module(f"{lib.__name__}.nn")
    cross_entropy = nn.functional.cross_entropy

    model = nn.Sequential(nn.Linear(pixels, hidden), nn.ReLU(), nn.Linear(hidden, classes))
    with lib.no_grad():
        for parameter in model.parameters():
            parameter.copy_(lib.from_numpy(rng.uniform(-0.1, 0.1, tuple(parameter.shape))))
    fastest = {"fused": True} if lib.__name__ == "torch" else {}
    optimizer = lib.optim.Adam(model.parameters(), lr=settings["LEARNING_RATE"], **fastest)
    batches = [
        (
            lib.from_numpy(rng.standard_normal((size, pixels), np.float32)).clone(),
            lib.from_numpy(rng.integers(classes, size=size)).clone(),
        )
        for _ in range(BATCHES)
    ]
    count = 0

    def step() -> Any:
        nonlocal count
        count += 1
        images, labels = batches[count % BATCHES]
        loss = cross_entropy(model(images), labels)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        return loss

    return step
