"""Turns a sample into arguments, for opsmith or for a library with the same API."""

from __future__ import annotations

import math
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .model import Op
from .samples import CONSTANTS, MAKERS


@dataclass(frozen=True)
class Constant:
    name: str


@dataclass(frozen=True)
class Fixed:
    """A tensor that gets no gradient, such as running statistics."""

    array: NDArray[Any]


def evaluate(op: Op, sample: str) -> dict[str, Any]:
    """The sample's arguments by name, with arrays for tensors."""
    rng = np.random.default_rng(zlib.crc32(sample.encode()))
    names: dict[str, object] = {name: Constant(name) for name in CONSTANTS}
    names |= {
        name: lambda *args, make=make: np.asarray(make(rng, *args)) for name, make in MAKERS.items()
    }
    names |= {"fixed": Fixed, "inf": math.inf, "nan": math.nan}
    args, kwargs = eval(f"(lambda *args, **kwargs: (args, kwargs))({sample})", names)
    given: dict[str, Any] = (
        dict(zip((argument.name for argument in op.arguments), args, strict=False)) | kwargs
    )

    def drawn(value: object) -> object:
        return np.asarray(rng.standard_normal(value)) if isinstance(value, list) else value

    for argument in op.arguments:
        if argument.holds_tensors and argument.name in given:
            value = given[argument.name]
            given[argument.name] = (
                list(map(drawn, value)) if argument.type.endswith("[]") else drawn(value)
            )
    return given


def materialize(
    lib: ModuleType,
    given: Mapping[str, object],
    dtype: str = "float64",
    *,
    grad: bool = False,
    strided: bool = False,
    device: str = "cpu",
) -> tuple[dict[str, Any], list[Any]]:
    """The arguments as objects of `lib`, and those of them that require grad."""
    leaves: list[Any] = []

    def convert(value: object, grad: bool = grad) -> object:
        if isinstance(value, Constant):
            return getattr(lib, value.name)
        if isinstance(value, Fixed):
            return convert(value.array, grad=False)
        if isinstance(value, list):
            return [convert(item) for item in value]
        if not isinstance(value, np.ndarray):
            return value
        floating = value.dtype.kind == "f"
        stored = np.stack([value.T] * 2, -1).copy() if strided else value.copy()
        tensor = lib.from_numpy(stored).to(device, getattr(lib, dtype) if floating else None)
        if strided:  # The same values, with gaps and with the dims in reverse order in memory.
            tensor = tensor[..., 1].permute(tuple(reversed(range(value.ndim))))
        if floating and grad:
            leaves.append(tensor.requires_grad_())
        return tensor

    return {name: convert(value) for name, value in given.items()}, leaves
