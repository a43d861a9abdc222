"""Turns the schema's `samples` into calls, in opsmith or in PyTorch.

A sample is the op's arguments in its own order. Where a tensor is expected, a list is the shape of
one drawn from a standard normal, and the functions in MAKERS draw others.
"""

import math
import operator
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from codegen.bindings import python_default
from codegen.samples import CONSTANTS, MAKERS
from codegen.schema import read_schema

OPS = [op for family in read_schema(Path(__file__).parents[1] / "schema") for op in family.ops]
MODULES = {
    "functional": "nn.functional.",
    "linalg": "linalg.",
    "special": "special.",
    "function": "",
}
# PyTorch takes their tensors one by one, and not as a list.
SPREAD = ("block_diag", "broadcast_tensors", "cartesian_prod")


@dataclass(frozen=True)
class Constant:
    name: str


@dataclass(frozen=True)
class Fixed:
    """A tensor that gets no gradient, such as running statistics."""

    array: np.ndarray


def evaluate(op, sample):
    """The sample's arguments by name, with arrays for tensors."""
    rng = np.random.default_rng(zlib.crc32(sample.encode()))
    names = {name: Constant(name) for name in CONSTANTS} | {"inf": math.inf, "nan": math.nan}
    names |= {
        name: lambda *args, make=make: np.asarray(make(rng, *args)) for name, make in MAKERS.items()
    }
    names["fixed"] = Fixed
    args, kwargs = eval(f"(lambda *args, **kwargs: (args, kwargs))({sample})", names)
    given = dict(zip((argument.name for argument in op.arguments), args, strict=False)) | kwargs

    def drawn(value):
        return np.asarray(rng.standard_normal(value)) if isinstance(value, list) else value

    for argument in op.arguments:
        if argument.holds_tensors and argument.name in given:
            value = given[argument.name]
            given[argument.name] = (
                list(map(drawn, value)) if argument.type.endswith("[]") else drawn(value)
            )
    return given


def materialize(lib, given, dtype="float64", *, grad=False, strided=False, device="cpu"):
    """The arguments as objects of `lib`, and those of them that require grad."""
    leaves = []

    def convert(value, grad=grad):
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


def accepts(op, binding, given):
    """Whether this way of calling the op can express the sample."""
    offered = {p.argument.name if p.argument else p.name for p in binding.parameters}
    fixed = dict(binding.fixed)
    return all(
        name in offered or (name in fixed and fixed[name] == value) for name, value in given.items()
    )


def call(lib, op, binding, given, **extra):
    args, kwargs = [], {}
    positional = True
    for parameter in binding.parameters:
        argument = parameter.argument
        name = argument.name if argument else parameter.name
        if name in given:
            value = given[name]
        elif argument and argument.default and parameter.default != python_default(argument):
            value = python_default(argument).value  # The sample means the op's own default.
        else:
            positional = False
            continue
        if argument and argument.choices:
            value = {code: word for word, code in argument.choices}.get(value, value)
        if positional and not parameter.keyword_only:
            args.append(value)
        else:
            kwargs[parameter.name] = value
    if op.name in SPREAD:
        args = args[0]
    if binding.name == f"_{op.name}" and not hasattr(lib, binding.name):  # Python code wraps it.
        return getattr(lib.ops.aten, op.name)(*args, **kwargs)
    if binding.namespace == "method":
        return getattr(args[0], binding.name)(*args[1:], **kwargs, **extra)
    return operator.attrgetter(MODULES[binding.namespace] + binding.name)(lib)(
        *args, **kwargs, **extra
    )


def flatten(result):
    return list(result) if isinstance(result, (tuple, list)) else [result]


def describe(tensor):
    return tuple(tensor.shape), str(tensor.dtype).partition(".")[2]


def assert_same(got, want, tolerance, *, values=True):
    """Compares results, from either library: their count, shapes, dtypes and values."""
    for actual, expected in zip(flatten(got), flatten(want), strict=True):
        if not hasattr(expected, "dtype"):
            assert actual == expected
            continue
        assert describe(actual) == describe(expected)
        if values and expected.dtype.is_floating_point:
            actual, expected = actual.detach().double().numpy(), expected.detach().double().numpy()
            np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance)
        elif values:
            np.testing.assert_array_equal(actual.numpy(), expected.numpy())
