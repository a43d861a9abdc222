import numpy as np
import pytest

import opsmith


@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "int64", "int8", "bool"])
@pytest.mark.parametrize("shape", [(1,), (9001,), (5, 67), (2100, 3), (3, 1100), (4, 9, 17)])
def test_the_first_extreme_is_found_along_any_dim(dtype, shape):
    rng = np.random.default_rng(0)
    values = rng.integers(-99, 100, shape).astype(dtype)
    if values.dtype.kind == "f":
        values.flat[rng.integers(0, values.size, 3)] = [np.inf, np.nan, np.nan]
    for array in (values, values.T):
        x = opsmith.from_numpy(array)
        for name in ("max", "min"):
            assert getattr(x, f"arg{name}")().item() == getattr(array, f"arg{name}")()
            for dim in range(array.ndim):
                found = getattr(x, name)(dim)
                np.testing.assert_array_equal(found.values, getattr(array, name)(dim))
                np.testing.assert_array_equal(found.indices, getattr(array, f"arg{name}")(dim))


def test_a_line_of_the_lowest_value_gives_its_first_index():
    x = opsmith.full((40, 40), -np.inf)
    assert x.argmax(0).tolist() == x.argmax(1).tolist() == [0] * 40


def test_a_tensor_after_the_input_is_an_operand_and_not_a_dim():
    assert opsmith.max(opsmith.tensor([1, 7]), opsmith.tensor(3)).tolist() == [3, 7]


def test_nothing_to_choose_from_is_an_error():
    x = opsmith.ones(0, 3)
    assert x.max(1).indices.shape == (0,)
    for call, error in [
        (x.argmax, IndexError),
        (lambda: x.min(0), IndexError),
        (x.max, RuntimeError),
    ]:
        with pytest.raises(error, match=r"\[0, 3\]"):
            call()
