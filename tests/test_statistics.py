import math

import numpy as np
import pytest

import opsmith


@pytest.mark.parametrize("dim", [None, 0, 1, 2, (0, 2), (1, 2)])
@pytest.mark.parametrize(("dtype", "centre"), [("float32", 1e5), ("float64", 1e9)])
def test_variance_far_from_zero(dim, dtype, centre):
    values = (np.random.default_rng(0).standard_normal((3, 150, 300)) + centre).astype(dtype)
    exact = values.astype(np.float64) - centre
    variance, mean = opsmith.var_mean(opsmith.from_numpy(values), dim)
    np.testing.assert_allclose(variance, exact.var(dim, ddof=1), rtol=1e-6, atol=1e-12)
    np.testing.assert_allclose(mean, exact.mean(dim) + centre, rtol=1e-7)


def test_equal_values_have_no_deviation_and_no_gradient():
    x = opsmith.full((5001,), 0.1, dtype=opsmith.float64, requires_grad=True)
    deviation = x.std()
    deviation.backward()
    assert deviation.item() == 0
    assert not x.grad.any()


def test_deviation_survives_a_variance_beyond_float32():
    assert opsmith.tensor([-1e30, 1e30]).std(correction=0).item() == pytest.approx(1e30)


def test_too_few_values_give_nan():
    assert math.isnan(opsmith.ones(1).var().item())
    assert opsmith.ones(0, 2).std(0).isnan().tolist() == [True, True]


@pytest.mark.parametrize("weights", [[1, -1, 1], [1, 1], [0, 0, 0], [1.0, 1.0, 1.0]])
def test_cov_refuses_bad_frequencies(weights):
    with pytest.raises(RuntimeError, match="weights"):
        opsmith.cov(opsmith.ones(2, 3), fweights=opsmith.tensor(weights))
