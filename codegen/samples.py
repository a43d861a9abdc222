"""The language of `samples`: its names, and the check that a sample is a call of its op."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable

from .model import Signature
from .source import PYTHON_FAULTS, Value, unknown

# Each gives a tensor's values, from a NumPy generator.
MAKERS: dict[str, Callable[..., object]] = {
    "normal": lambda rng, shape: rng.standard_normal(shape),
    "uniform": lambda rng, shape, low, high: rng.uniform(low, high, shape),
    "positive": lambda rng, shape: rng.uniform(0.5, 3, shape),
    "unit": lambda rng, shape: rng.uniform(0.1, 0.9, shape),
    "ints": lambda rng, shape, low=-9, high=10: rng.integers(low, high, shape),
    "mask": lambda rng, shape: rng.random(shape) < 0.5,
    "values": lambda rng, data: data,
}
CONSTANTS = (
    "bool", "uint8", "int8", "int16", "int32", "int64", "float16", "bfloat16", "float32", "float64",
    "contiguous_format", "preserve_format", "channels_last", "channels_last_3d",
)  # fmt: skip


def _check_names(call: ast.Call, where: Value) -> None:
    names = [node for node in ast.walk(call) if isinstance(node, ast.Name) and node != call.func]
    valid = [*MAKERS, "fixed", *CONSTANTS, "inf", "nan"]
    valid += [name.id for name in names if isinstance(name.ctx, ast.Store)]
    for name in names:
        if name.id not in valid and not hasattr(builtins, name.id):
            raise where.error(unknown("name in sample", name.id, valid))


def read_sample(signature: Signature, where: Value) -> str:
    try:
        call = ast.parse(f"sample({where.code()})", mode="eval").body
    except PYTHON_FAULTS:
        call = None
    if not isinstance(call, ast.Call):
        raise where.error("a sample is the arguments of a Python call")
    names = [argument.name for argument in signature.arguments]
    given = names[: len(call.args)]
    if len(call.args) > len(names):
        raise where.error(f"the sample has {len(call.args)} arguments, and the op {len(names)}")
    for keyword in call.keywords:
        valid = [name for name in names if name not in given] + ["dtype"] * ("options" in names)
        if keyword.arg not in valid:
            raise where.error(unknown("argument", str(keyword.arg), valid))
        given.append(keyword.arg)
    if missing := [a.name for a in signature.arguments if not a.default and a.name not in given]:
        raise where.error(f"the sample lacks '{missing[0]}'")
    _check_names(call, where)
    return where.text()
