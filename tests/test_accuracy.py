"""Holds the vectorised functions to the table in docs/accuracy.md, against long double."""

import ctypes
import re
from pathlib import Path

import numpy as np
import pytest

import opsmith

TABLE = re.findall(
    r"^\| `?(\w+)`? \| ([\d.]+) \| ([\d.]+) \|$",
    (Path(__file__).parents[1] / "docs/accuracy.md").read_text(),
    re.MULTILINE,
)
COUNT = 2000
DTYPES = [np.float32, np.float64]

pytestmark = pytest.mark.skipif(
    np.finfo(np.longdouble).nmant <= 52, reason="long double is no wider than float64"
)


class LongDouble(ctypes.c_longdouble):
    """ctypes rounds a plain c_longdouble result to a Python float, but not a subclass."""


def from_libm(name):
    def reference(values):
        function = getattr(ctypes.CDLL("libm.so.6"), name)
        function.argtypes, function.restype = [ctypes.c_longdouble], LongDouble
        return np.frombuffer(b"".join(bytes(function(float(x))) for x in values), np.longdouble)

    return reference


REFERENCES = {
    "erf": from_libm("erfl"),
    "erfc": from_libm("erfcl"),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "pow": np.power,
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "tan2")},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sinh", "cosh", "tanh")},
}


@pytest.fixture(autouse=True)
def _quiet_numpy():
    with np.errstate(all="ignore"):
        yield


def specials(dtype):
    info = np.finfo(dtype)
    sizes = [0, info.smallest_subnormal, info.tiny, 0.5, 1, 2, 3, info.max, np.inf, np.nan]
    return np.array([sign * size for size in sizes for sign in (1, -1)], dtype)


def inputs(dtype, rng):
    """Every magnitude, and more densely where ranges are reduced or results over- or underflow."""
    info = np.finfo(dtype)
    sizes = [
        np.frombuffer(rng.bytes(COUNT * info.dtype.itemsize), dtype),
        *(rng.uniform(0, limit, COUNT) for limit in (1, 4, 30, 1.2 * info.maxexp)),
        np.exp(rng.uniform(-20, 20, COUNT)),
        1 + rng.uniform(-1, 1, COUNT) * info.eps ** rng.random(COUNT),
        np.log(info.max) + rng.uniform(-1, 1, COUNT),
        np.rint(np.exp(rng.uniform(0, 17, COUNT))) * (np.pi / 2),
    ]
    values = np.concatenate(sizes).astype(dtype)
    return values * rng.choice(np.array([-1, 1], dtype), values.size)


def operands(dtype, count):
    rng, edges = np.random.default_rng(0), specials(dtype)
    if count == 1:
        return [np.concatenate([inputs(dtype, rng), edges])]
    return [
        np.concatenate([rng.permutation(inputs(dtype, rng)), grid.ravel()])
        for grid in np.meshgrid(edges, edges)
    ]


def run(name, arguments):
    return getattr(opsmith, name)(*map(opsmith.from_numpy, arguments)).numpy()


def assert_identical(got, want):
    np.testing.assert_array_equal(got, want)
    np.testing.assert_array_equal(np.signbit(got[want == 0]), np.signbit(want[want == 0]))


def test_the_table_was_read():
    assert {"exp", "pow", "atanh"} <= {name for name, *_ in TABLE}


@pytest.mark.parametrize(
    ("name", "dtype", "bound"),
    [(name, *pair) for name, *bounds in TABLE for pair in zip(DTYPES, bounds, strict=True)],
)
def test_error_is_within_the_documented_bound(name, dtype, bound):
    arguments = operands(dtype, 2 if name in ("pow", "atan2", "hypot") else 1)
    reference = REFERENCES.get(name) or getattr(np, name)
    exact = reference(*(x.astype(np.longdouble) for x in arguments))
    got, rounded = run(name, arguments), exact.astype(dtype)

    special = ~np.isfinite(rounded) | (exact == 0)
    assert_identical(got[special], rounded[special])
    info = np.finfo(dtype)
    last_place = np.maximum(np.frexp(exact)[1] - 1, info.minexp) - info.nmant
    errors = np.where(special, 0, np.ldexp(np.abs(got - exact), -last_place))
    worst = errors.argmax()
    assert errors[worst] <= float(bound), f"at {[x[worst] for x in arguments]}"


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    "name", ["abs", "signbit", "floor", "ceil", "trunc", "round", "copysign", "fmod", "nextafter"]
)
def test_exact_functions_are_exact(name, dtype):
    arguments = operands(dtype, 2 if name in ("copysign", "fmod", "nextafter") else 1)
    assert_identical(run(name, arguments), getattr(np, name)(*arguments))


@pytest.mark.parametrize("dtype", DTYPES)
def test_powers_and_their_logarithms_are_exact(dtype):
    info = np.finfo(dtype)
    twos = np.arange(info.minexp - info.nmant, info.maxexp)
    powers = np.ldexp(dtype(1), twos)
    assert_identical(run("exp2", [twos.astype(dtype)]), powers)
    assert_identical(run("log2", [powers]), twos)
    assert_identical(run("log10", [(10 ** np.arange(11)).astype(dtype)]), np.arange(11))
    base, exponent = np.meshgrid(np.arange(-10, 11), np.arange(8))
    assert_identical(run("pow", [base.astype(dtype), exponent.astype(dtype)]), base**exponent)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("name", ["log", "log2", "log1p", "sin", "tan", "pow", "fmod"])
def test_a_result_does_not_depend_on_its_neighbours(name, dtype):
    """These take a slower path for a whole vector if one lane is unusual."""
    arguments = operands(dtype, 2 if name in ("pow", "fmod") else 1)
    order = np.argsort(arguments[0])
    assert_identical(run(name, [x[order] for x in arguments]), run(name, arguments)[order])
