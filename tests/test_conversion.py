"""Tensors from Python data, and from one dtype to another."""

from fractions import Fraction

import numpy as np
import pytest

import opsmith

EVERY_HALF = np.arange(2**16, dtype=np.uint16).view(np.float16)


def strided(array):
    """The same values with gaps, which take the plain loop."""
    return opsmith.from_numpy(np.repeat(array, 2))[::2]


@pytest.mark.parametrize("make", [opsmith.from_numpy, strided])
@pytest.mark.parametrize("count", [0, 7, 2**16 - 3, 2**16])
def test_every_half_widens_exactly(make, count):
    halves = EVERY_HALF[:count]
    np.testing.assert_array_equal(make(halves).float().numpy(), halves.astype(np.float32))


@pytest.mark.parametrize("make", [opsmith.from_numpy, strided])
def test_narrowing_rounds_to_nearest_even(make):
    # Bits that put a value at, just below and just above a tie, for both types.
    low_bits = np.array([0, 0xFFF, 0x1000, 0x1001, 0x3000, 0x7FFF, 0x8000, 0x8001], np.uint32)
    bits = (np.arange(2**16, dtype=np.uint32)[:, None] << 16 | low_bits).ravel()[3:]
    values = bits.view(np.float32)
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(make(values).half().numpy(), values.astype(np.float16))
    rounded = (np.rint(bits / 2**16).astype(np.uint32) << 16).view(np.float32)
    expected = np.where(np.isnan(values), values, rounded)
    np.testing.assert_array_equal(make(values).bfloat16().float().numpy(), expected)


def test_a_conversion_that_changes_nothing_is_the_tensor_itself():
    x = opsmith.ones(2)
    assert x.float() is x.cpu() is x.contiguous() is x


def test_data_decides_the_dtype():
    for data, name in [
        ([True], "bool"),
        ([True, 2], "int64"),
        ([1, 2.5], "float32"),
        ([[], []], "float32"),
        (range(2), "int64"),
        ([np.float64(1), 2], "float64"),
        ([opsmith.tensor(1, dtype=opsmith.int8)], "int8"),
    ]:
        assert opsmith.tensor(data).dtype == getattr(opsmith, name)
    assert opsmith.tensor([Fraction(1, 2)], dtype=opsmith.float32).tolist() == [0.5]


def test_bad_data_is_refused():
    endless = []
    endless.append(endless)
    for error, message, data, dtype in [
        (ValueError, "length 1 at dim 1, got 2", [[1], [1, 2]], None),
        (TypeError, "got a number", [[1], 1], None),
        (TypeError, "got a sequence", [1, [1]], None),
        (ValueError, "got str", ["1"], opsmith.float32),
        (ValueError, "nested more than", endless, None),
        (RuntimeError, "value 300", [300], opsmith.uint8),
        (RuntimeError, "value nan", [opsmith.nan], opsmith.int64),
    ]:
        with pytest.raises(error, match=message):
            opsmith.tensor(data, dtype=dtype)
