"""A training step of each of several models, for opsmith or PyTorch."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from itertools import cycle, pairwise
from typing import Any

import numpy as np

from .case import ROOT

VOCABULARY = 96


def _example_settings() -> dict[str, Any]:
    # Parsed, since importing the example would load opsmith into a peer's process.
    statements = ast.parse((ROOT / "examples" / "digits.py").read_text()).body
    return {
        ast.unparse(node.targets[0]): node.value.value
        for node in statements
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
    }


@dataclass(frozen=True, slots=True)
class Model:
    """A classifier of vectors or images, or with `VOCABULARY` classes, of each token of a text."""

    build: Callable[[Any], Any]  # Given the library's `nn`.
    batch_shape: tuple[int, ...]
    classes: int
    # Few would be memorised, and the vanishing gradients would then time denormal arithmetic.
    batches: int = 512
    learning_rate: float = 1e-3
    compared_steps: int = 10  # After which the libraries' losses must agree.


def _mlp(nn: Any, activation: str, *widths: int) -> Any:
    pairs = [(nn.Linear(*sizes), getattr(nn, activation)()) for sizes in pairwise(widths)]
    return nn.Sequential(*[layer for pair in pairs for layer in pair][:-1])


def _cnn(nn: Any, size: int, *channels: int) -> Any:
    layers = []
    for before, after in pairwise(channels):
        convolution = nn.Conv2d(before, after, 3, padding=1, bias=False)
        layers += [convolution, nn.BatchNorm2d(after), nn.ReLU(), nn.MaxPool2d(2)]
        size //= 2
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(channels[-1] * size * size, 10))


def _language_model(nn: Any, width: int, body: Any, run: Callable[[Any], Any]) -> Any:
    model = nn.ModuleList([nn.Embedding(VOCABULARY, width), body, nn.Linear(width, VOCABULARY)])
    embed, _, head = model
    model.forward = lambda tokens: head(run(embed(tokens))).flatten(0, 1)
    return model


def _transformer(nn: Any, width: int, length: int) -> Any:
    layer = nn.TransformerEncoderLayer(
        width, 4, 4 * width, 0.0, "gelu", batch_first=True, norm_first=True
    )
    body = nn.TransformerEncoder(layer, 2, nn.LayerNorm(width), enable_nested_tensor=False)
    mask = nn.Transformer.generate_square_subsequent_mask(length)
    return _language_model(nn, width, body, lambda x: body(x, mask, is_causal=True))


def _recurrent(nn: Any, kind: str, width: int, layers: int = 2) -> Any:
    body = getattr(nn, kind)(width, width, layers, batch_first=True)
    return _language_model(nn, width, body, lambda x: body(x)[0])


def _sequence_classifier(nn: Any, kind: str, inputs: int, width: int, classes: int) -> Any:
    body, head = getattr(nn, kind)(inputs, width, batch_first=True), nn.Linear(width, classes)
    model = nn.ModuleList([body, head])
    model.forward = lambda x: head(body(x)[0][:, -1])
    return model


_DIGITS = _example_settings()
MLP = "digits MLP {PIXELS}-{HIDDEN}-{CLASSES}, batch {BATCH_SIZE}, Adam".format_map(_DIGITS)
SMALL_MODELS = {
    MLP: Model(
        lambda nn: nn.Sequential(
            nn.Linear(_DIGITS["PIXELS"], _DIGITS["HIDDEN"]),
            nn.ReLU(),
            nn.Linear(_DIGITS["HIDDEN"], _DIGITS["CLASSES"]),
        ),
        (_DIGITS["BATCH_SIZE"], _DIGITS["PIXELS"]),
        _DIGITS["CLASSES"],
        learning_rate=_DIGITS["LEARNING_RATE"],
    ),
    "MLP 4-16-16-3 with tanh, batch 8": Model(lambda nn: _mlp(nn, "Tanh", 4, 16, 16, 3), (8, 4), 3),
    "MLP 30-50-50-50-7, batch 19": Model(
        lambda nn: _mlp(nn, "ReLU", 30, 50, 50, 50, 7), (19, 30), 7
    ),
    "RNN 5-24 on [8x12]": Model(
        lambda nn: _sequence_classifier(nn, "RNN", 5, 24, 4), (8, 12, 5), 4
    ),
    "LSTM 8-32 on [16x8]": Model(
        lambda nn: _sequence_classifier(nn, "LSTM", 8, 32, 10), (16, 8, 8), 10
    ),
    "GRU 1x20 on [4x15] tokens": Model(
        lambda nn: _recurrent(nn, "GRU", 20, 1), (4, 15), VOCABULARY
    ),
}
LARGE_MODELS = {
    "CNN 1-32-64 on [32x1x8x8]": Model(lambda nn: _cnn(nn, 8, 1, 32, 64), (32, 1, 8, 8), 10),
    # Its rounding errors grow so fast that after 10 steps PyTorch's own back ends differ by 0.007.
    "CNN 3-32-64-128 on [32x3x32x32]": Model(
        lambda nn: _cnn(nn, 32, 3, 32, 64, 128), (32, 3, 32, 32), 10, batches=32, compared_steps=2
    ),
    "transformer 2x128 on [16x64]": Model(
        lambda nn: _transformer(nn, 128, 64), (16, 64), VOCABULARY
    ),
    "LSTM 2x128 on [32x64]": Model(lambda nn: _recurrent(nn, "LSTM", 128), (32, 64), VOCABULARY),
    "GRU 2x128 on [32x64]": Model(lambda nn: _recurrent(nn, "GRU", 128), (32, 64), VOCABULARY),
}
MODELS = SMALL_MODELS | LARGE_MODELS


def make_step(lib: Any, name: str, scale: int = 1) -> Callable[[], Any]:
    """Every library gets the same weights and batches, so the returned losses are comparable."""
    spec, rng = MODELS[name], np.random.default_rng(0)
    nn = import_module(f"{lib.__name__}.nn")
    model, cross_entropy = spec.build(nn), nn.functional.cross_entropy
    with lib.no_grad():
        for path, parameter in model.named_parameters():
            if parameter.ndim > 1 or "bias" in path:  # The norms' weights stay at 1.
                parameter.copy_(lib.from_numpy(rng.uniform(-0.1, 0.1, tuple(parameter.shape))))
    fastest = {"fused": True} if lib.__name__ == "torch" else {}
    optimizer = lib.optim.Adam(model.parameters(), lr=spec.learning_rate, **fastest)

    def draw() -> tuple[Any, Any]:
        shape = (scale * spec.batch_shape[0], *spec.batch_shape[1:])
        if spec.classes == VOCABULARY:
            return rng.integers(VOCABULARY, size=shape), rng.integers(
                VOCABULARY, size=shape
            ).ravel()
        return rng.standard_normal(shape, np.float32), rng.integers(spec.classes, size=shape[0])

    batches = cycle(
        [[lib.from_numpy(x).clone() for x in draw()] for _ in range(spec.batches // scale)]
    )

    def step() -> Any:
        inputs, labels = next(batches)
        loss = cross_entropy(model(inputs), labels)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        return loss

    return step
