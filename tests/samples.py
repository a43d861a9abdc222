"""Turns the schema's `samples` into calls, in opsmith or in PyTorch.

A sample is the op's arguments in its own order. Where a tensor is expected, a list is the shape of
one drawn from a standard normal, and the functions in MAKERS draw others.
"""

import operator
from pathlib import Path

import numpy as np

from codegen.bindings import python_default
from codegen.sample_values import (
    Constant as Constant,
    Fixed as Fixed,
    evaluate as evaluate,
    materialize as materialize,
)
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
