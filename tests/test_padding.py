"""Edges and errors of padding."""

import itertools

import numpy as np
import pytest

import opsmith
import opsmith.nn.functional as F


def padded_and_gradient(lib, pad, mode):
    x = lib.arange(6.0).reshape(2, 3).requires_grad_()
    y = lib.nn.functional.pad(x, pad, mode)
    (grad,) = lib.autograd.grad(y, x, lib.arange(float(y.numel())).reshape(y.shape))
    return y.tolist(), grad.tolist()


@pytest.mark.parametrize("mode", ["constant", "reflect", "replicate"])
def test_every_pair_of_widths(torch, mode):
    for pad in itertools.product(range(-5, 6), repeat=2):
        try:
            want = padded_and_gradient(torch, pad, mode)
        except RuntimeError:
            with pytest.raises(RuntimeError):
                padded_and_gradient(opsmith, pad, mode)
        else:
            assert padded_and_gradient(opsmith, pad, mode) == want, pad


@pytest.mark.parametrize(
    ("mode", "numpy_mode"), [("reflect", "reflect"), ("replicate", "edge"), ("circular", "wrap")]
)
def test_a_volume_large_enough_for_threads(mode, numpy_mode):
    array = np.arange(3 * 21 * 33 * 45, dtype=np.int32).reshape(3, 21, 33, 45)
    got = F.pad(opsmith.from_numpy(array), (1, 2, 3, 4, 5, 6), mode)
    want = np.pad(array, [(0, 0), (5, 6), (3, 4), (1, 2)], numpy_mode)
    np.testing.assert_array_equal(got.numpy(), want)


@pytest.mark.parametrize("mode", ["constant", "reflect", "replicate", "circular"])
@pytest.mark.parametrize("pad", [(2**63 - 1, 1), (-(2**63), 2**63 - 1), (1,), (1,) * 6, (-2, -2)])
def test_impossible_widths_are_refused(mode, pad):
    with pytest.raises(RuntimeError):
        F.pad(opsmith.ones(2, 3), pad, mode)


def test_only_constant_padding_takes_a_value():
    with pytest.raises(RuntimeError, match="takes no value"):
        F.pad(opsmith.ones(2, 3), (1, 1), "reflect", 1.0)
    with pytest.raises(NotImplementedError, match="got 'edge'"):
        F.pad(opsmith.ones(2, 3), (1, 1), "edge")
