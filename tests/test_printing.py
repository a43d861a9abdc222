"""A tensor's repr is PyTorch's, character for character."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import pytest

import opsmith
from opsmith._printing import format_tensor

RNG = np.random.default_rng(0)
SHAPES = [(), (1,), (40,), (3, 19), (2, 3, 2, 2), (1001,), (2, 600), (600, 2), (7, 6, 30), (0,)]
SHAPES += [(2, 0, 3)]
DTYPES = ["float32", "float64", "float16", "int64", "int32", "uint8", "bool"]
VALUES = [
    [0.0, -0.0],
    [1.0, -20.0, 0.0],
    [1.0, 1000.0],
    [1.0, 1001.0],
    [1e8, 2e8],
    [1e-5, 0.0, 2e-5],
    [0.5, math.nan, -math.inf],
    [3.0, math.nan, math.inf],
    [math.nan] * 30,
    [1e-300, -1e300, math.inf],
]
OPTIONS: list[dict[str, Any]] = [
    {},
    {"precision": 0},
    {"precision": 8, "linewidth": 40},
    {"threshold": 5, "edgeitems": 1},
    {"threshold": 5, "edgeitems": 0},
    {"linewidth": 1},
    {"sci_mode": True},
    {"sci_mode": False},
    {"profile": "short"},
    {"profile": "full", "precision": 1},
]


@pytest.fixture(autouse=True)
def default_options() -> Iterator[None]:
    yield
    opsmith.set_printoptions(profile="default")


def shown(tensor: opsmith.Tensor) -> str:
    return format_tensor(tensor).replace("opsmith.", "torch.")


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_values_print_as_in_pytorch(torch: Any, options: dict[str, Any]) -> None:
    arrays = [np.array(values) for values in VALUES]
    arrays += [np.array(RNG.uniform(0, 200, s)).astype(d) for s in SHAPES for d in DTYPES]
    arrays += [np.array(RNG.normal(size=shape)) for shape in SHAPES]
    opsmith.set_printoptions(**options)
    torch.set_printoptions(**options)
    try:
        for array in arrays:
            assert shown(opsmith.from_numpy(array)) == repr(torch.from_numpy(array))
    finally:
        torch.set_printoptions(profile="default")


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_suffixes_wrap_as_in_pytorch(torch: Any, dtype: str) -> None:
    for size in range(40):
        ours = opsmith.ones(size, dtype=getattr(opsmith, dtype), requires_grad=True)
        theirs = torch.ones(size, dtype=getattr(torch, dtype), requires_grad=True)
        assert shown(ours) == repr(theirs)
        name = (ours * ours).grad_fn.name()  # type: ignore[union-attr]
        assert shown(ours * ours).endswith(f"grad_fn=<{name}>)")


@pytest.mark.parametrize("dtype", ["float32", "int64"])
@pytest.mark.parametrize("shape", [(), (0,), (3,), (2, 3)])
def test_meta_prints_as_in_pytorch(torch: Any, shape: tuple[int, ...], dtype: str) -> None:
    ours = opsmith.empty(shape, dtype=getattr(opsmith, dtype), device="meta")
    assert shown(ours) == repr(torch.empty(shape, dtype=getattr(torch, dtype), device="meta"))


def test_summary_reads_only_what_it_shows() -> None:
    row = "[1., 1., 1.,  ..., 1., 1., 1.]"
    rows = ",\n        ".join([row] * 3 + ["..."] + [row] * 3)
    assert shown(opsmith.ones(1).expand(10**8, 10**8)) == f"tensor([{rows}])"


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("profile", "long", ValueError),
        ("precision", -1, ValueError),
        ("edgeitems", 1.5, TypeError),
        ("threshold", "9", TypeError),
    ],
)
def test_bad_option_is_named(name: str, value: Any, error: type[Exception]) -> None:
    with pytest.raises(error, match=name):
        opsmith.set_printoptions(**{name: value})
