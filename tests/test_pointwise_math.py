"""Edges and errors of the arithmetic, comparison, rounding, division and special functions."""

import math
import operator

import numpy as np
import pytest

import opsmith

INF, NAN = math.inf, math.nan
FLOATS = [0.0, -0.0, 1, -1, 0.5, -2.5, 3, 0.1, 0.999, 100.25, -7.3, 1e-9, 1e9, INF, -INF, NAN]
INTEGERS = [1, -1, 2, 7, -12, 31, 64, 127]
INTEGER_DTYPES = ["int8", "int16", "int32", "int64"]
UNARY = """abs acos acosh asin asinh atan atanh bitwise_not ceil cos cosh deg2rad digamma erf erfc
    erfinv exp exp2 expm1 floor frac isfinite isinf isnan isneginf isposinf lgamma log log10 log1p
    log2 logical_not logit nan_to_num neg rad2deg reciprocal round rsqrt sign signbit sin sinc sinh
    sqrt square tan trunc"""
BINARY = """atan2 bitwise_left_shift bitwise_right_shift clamp_max clamp_min copysign div
    float_power floor_divide fmax fmin fmod gcd heaviside hypot isclose lcm logaddexp logaddexp2
    logical_and logical_or logical_xor maximum minimum nextafter pow remainder rsub xlogy"""
TERNARY = "addcdiv addcmul clamp lerp"
OPERAND_COUNTS = {
    name: count for count, names in enumerate((UNARY, BINARY, TERNARY), 1) for name in names.split()
}


def grid(lib, name, values, dtype, **options):
    axes = np.meshgrid(*[np.array(values)] * OPERAND_COUNTS[name])
    with np.errstate(over="ignore"):
        return [lib.tensor(axis.ravel().astype(dtype), **options) for axis in axes]


def assert_close(got, want, tolerance):
    got, want = got.detach().numpy(), want.detach().numpy()
    assert got.dtype == want.dtype
    np.testing.assert_allclose(got, want, rtol=tolerance, atol=tolerance)


@pytest.mark.parametrize("name", OPERAND_COUNTS)
def test_special_values_match_pytorch(torch, name):
    tolerances = {"float64": 1e-9, "float32": 2e-5, "float16": 2e-3}
    for dtype in (*tolerances, "int64", "int8", "uint8"):
        values = FLOATS if dtype in tolerances else INTEGERS
        try:
            want = getattr(torch, name)(*grid(torch, name, values, dtype))
        except RuntimeError as error:
            with pytest.raises(type(error)):
                getattr(opsmith, name)(*grid(opsmith, name, values, dtype))
        else:
            got = getattr(opsmith, name)(*grid(opsmith, name, values, dtype))
            assert_close(got, want, tolerances.get(dtype, 2e-5))


@pytest.mark.parametrize(
    "name", ["abs", "atan2", "clamp", "fmax", "fmin", "logit", "nan_to_num", "pow", "sinc", "xlogy"]
)
def test_gradients_at_ties_and_poles_match_pytorch(torch, name):
    def gradients(lib):
        inputs = grid(lib, name, FLOATS, "float64", requires_grad=True)
        return lib.autograd.grad(getattr(lib, name)(*inputs).sum(), inputs)

    for got, want in zip(gradients(opsmith), gradients(torch), strict=True):
        assert_close(got, want, 1e-7)


DIVISIONS = [
    operator.floordiv,
    operator.mod,
    opsmith.fmod,
    lambda a, b: opsmith.div(a, b, rounding_mode="trunc"),
]


@pytest.mark.parametrize("divide", DIVISIONS)
def test_integer_division_by_zero_is_an_error(divide):
    x = opsmith.arange(1, 40)
    for divisor in (0, opsmith.tensor(0), x - 39, x > 1):
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            divide(x, divisor)
    assert divide(x[:0], 0).shape == (0,)
    assert divide(x.to("meta"), x.to("meta")).shape == (39,)
    assert not divide(x.float(), 0).isfinite().any()


@pytest.mark.parametrize("dtype", INTEGER_DTYPES)
def test_the_lowest_integer_does_not_trap(dtype):
    lowest = np.iinfo(dtype).min
    x = opsmith.tensor(np.array([lowest, 6], dtype))
    minus_one = opsmith.full_like(x, -1)
    results = [divide(x, minus_one).tolist() for divide in DIVISIONS]
    assert results == [[lowest, -6], [0, 0], [0, 0], [lowest, -6]]
    assert x.gcd(minus_one).tolist() == [1, 1]
    assert x.lcm(minus_one).tolist() == [lowest, 6]


def test_a_divisor_beyond_the_dtype_does_not_wrap_to_zero():
    assert (opsmith.tensor([200], dtype=opsmith.uint8) % 256).tolist() == [200]
    assert (opsmith.tensor([-5, 5], dtype=opsmith.int32) // 2**32).tolist() == [-1, 0]


def test_floor_division_of_floats_is_pythons():
    a, b = np.random.default_rng(0).integers(1, 99, (2, 999)) * [[-0.1], [0.01]]
    a[::2] *= -1
    x, y = opsmith.tensor(a), opsmith.tensor(b)
    expected = list(map(divmod, a.tolist(), b.tolist()))
    assert list(zip((x // y).tolist(), (x % y).tolist(), strict=True)) == expected


def test_operators_have_reflected_and_in_place_forms():
    x = opsmith.tensor([1, 2, 3])
    for name in ("floordiv", "mod", "lshift", "rshift", "pow", "and", "or", "xor"):
        plain, in_place = getattr(operator, f"__{name}__"), getattr(operator, f"__i{name}__")
        assert plain(7, x).tolist() == [plain(7, n) for n in (1, 2, 3)]
        target = x.clone()
        assert in_place(target, 2) is target
        assert target.tolist() == [plain(n, 2) for n in (1, 2, 3)]
    assert +x is x


def test_clamp_bounds_beyond_an_integer_dtype():
    pixels = opsmith.tensor([0, 255], dtype=opsmith.uint8)
    assert pixels.clamp(-1, 300).tolist() == [0, 255]
    for bounds in ({"min": 300}, {"max": -1}, {"min": 256, "max": 999}):
        with pytest.raises(RuntimeError, match="without overflow"):
            pixels.clamp(**bounds)


def test_lerp_reaches_both_ends_exactly():
    start, end = opsmith.tensor([1e8, 0.1]), opsmith.tensor([0.1, 1e8])
    assert start.lerp(end, 0).equal(start)
    assert start.lerp(end, 1).equal(end)


def test_rounding_to_extreme_decimals():
    x = opsmith.tensor([0.0, 1.25, -3e38])
    assert x.round(decimals=400).equal(x)
    assert x.round(decimals=-400).tolist() == [0, 0, 0]
    assert x.round(decimals=3).equal(x)


def test_equality_of_large_integers_and_nan():
    a, b = opsmith.tensor([2**62]), opsmith.tensor([2**62 + 1])
    assert not a.allclose(b, rtol=0, atol=0)
    assert a.equal(a)
    nan = opsmith.tensor([NAN])
    assert not nan.equal(nan)
    assert nan.allclose(nan, equal_nan=True)


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_the_whole_range_of_exponents_survives(dtype):
    info = np.finfo(dtype)
    values = np.array([info.smallest_subnormal, info.tiny, -0.7, 0, info.max], dtype)
    x = opsmith.tensor(values)
    assert opsmith.ldexp(*x.frexp()).equal(x)
    span = opsmith.tensor(info.maxexp - 1 - info.minexp + info.nmant)
    assert x[0].ldexp(span).item() == 2.0 ** (info.maxexp - 1)
    for scale in (float(info.smallest_subnormal), 2.0 ** (info.maxexp - 4)):
        a, b, c = opsmith.tensor(np.array([5 * scale, 12 * scale, 13 * scale], dtype))
        assert a.hypot(b).equal(c)


def test_nextafter_steps_in_bfloat16():
    x = opsmith.tensor([1.0, -1.0, 0.0], dtype=opsmith.bfloat16)
    assert x.nextafter(opsmith.tensor(2.0)).tolist() == [1 + 2**-7, -1 + 2**-8, 2**-133]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_erfinv_is_accurate_from_zero_to_the_last_float_below_one(torch, dtype):
    info = np.finfo(dtype)
    small = np.geomspace(info.epsneg, 1, 2000)
    values = np.concatenate([small, 1 - small, np.linspace(-1, 1, 2000), [1e-30]]).astype(dtype)
    want = torch.tensor(values).double().erfinv().numpy()
    np.testing.assert_allclose(opsmith.tensor(values).erfinv().numpy(), want, rtol=4 * info.eps)


def test_polygamma_is_quick_and_right_far_below_zero():
    x = opsmith.tensor([1.0, 0.5, -1e15 + 0.5, -3.0], dtype=opsmith.float64)
    expected = [math.pi**2 / 6, math.pi**2 / 2, math.pi**2, INF]
    assert opsmith.polygamma(1, x).tolist() == pytest.approx(expected, rel=1e-14)
    assert opsmith.polygamma(2**40 + 1, x[:2]).tolist() == [INF, INF]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: x.clamp(), "at least one of min and max"),
        (lambda x: x.div(2, rounding_mode="up"), "rounding_mode"),
        (lambda x: x.isclose(x, rtol=-1), "must not be negative"),
        (lambda x: x.isclose(x.double()), "float64"),
        (lambda x: x.lerp(x.double(), 0.5), "float64"),
        (lambda x: x.heaviside(x.long()), "int64"),
        (lambda x: x.addcdiv(x.long(), x.long()), "must be floating"),
        (lambda x: x.long().frexp(), "floating"),
        (lambda x: x.long().round(decimals=-1), "int64"),
        (lambda x: x.polygamma(-1), "must not be negative"),
        (lambda x: +x.bool(), "bools"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(RuntimeError, match=message):
        call(opsmith.ones(3))


@pytest.mark.parametrize("place", [0, 63, 64, 320, 4999])
def test_equal_finds_one_difference_wherever_it_is(place):
    x = opsmith.arange(5001.0)[1:]
    y = x.clone()
    assert opsmith.equal(x, y)
    y[place] = -1
    assert not opsmith.equal(x, y)
