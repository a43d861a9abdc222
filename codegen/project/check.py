"""Runs a built project's samples, and compares their gradients with finite differences."""

from __future__ import annotations

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from ..diff import differentiable, read_version
from ..model import Op
from ..sample_values import evaluate, materialize
from .settings import read_project


def _check(lib: ModuleType, op: Op, sample: str) -> None:
    promised, leaves = differentiable(op), []
    arguments: dict[str, object] = {}
    for name, value in evaluate(op, sample).items():
        made, own = materialize(lib, {name: value}, grad=promised is None or name in promised)
        arguments |= made
        leaves += own

    def call(*_: object) -> tuple[Any, ...]:  # gradcheck moves the leaves in place.
        result = lib.registry.invoke(op.full_name, **arguments)
        results = result if isinstance(result, tuple | list) else [result]
        return tuple(each for each in results if getattr(each, "requires_grad", False))

    if call():
        lib.autograd.gradcheck(call, leaves)


def check_project(root: Path, lib: ModuleType) -> tuple[int, list[str]]:
    """How many samples ran, and their faults. `lib` is opsmith, which is not imported here."""
    sys.path.insert(0, str(root.absolute()))
    import_module(read_project(root).package)
    samples = [(op, sample) for op in read_version(root) for sample in op.samples]
    faults = []
    for op, sample in samples:
        try:
            _check(lib, op, sample)
        except (RuntimeError, ValueError, TypeError, LookupError, ArithmeticError) as error:
            faults.append(f"{op.origin}: {op.name}({sample}): {error}")
    return len(samples), faults
