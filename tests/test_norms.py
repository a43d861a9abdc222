import math

import numpy as np
import pytest
from samples import assert_same

import opsmith


@pytest.mark.parametrize("order", [0.5, 1, 2, 3, math.inf, -1])
def test_the_gradient_at_zero_is_zero(order):
    x = opsmith.zeros(3, requires_grad=True)
    x.norm(order).backward()
    assert x.grad.tolist() == [0, 0, 0]


def test_half_squares_do_not_overflow():
    assert opsmith.tensor([3000, 4000], dtype=opsmith.float16).norm().item() == 5000


def test_norms_without_a_value_are_errors():
    assert opsmith.ones(0).norm().item() == 0
    with pytest.raises(RuntimeError, match="empty"):
        opsmith.linalg.vector_norm(opsmith.ones(0), math.inf)
    with pytest.raises(RuntimeError, match="narrowing"):
        opsmith.linalg.vector_norm(opsmith.ones(2), dtype=opsmith.float16)
    with pytest.raises((RuntimeError, ValueError), match="nuc"):
        opsmith.ones(2, 2).norm("nuc")


@pytest.mark.parametrize("keepdim", [False, True])
@pytest.mark.parametrize(
    ("shape", "ord", "dim"),
    [
        ((2, 3, 4), None, None),
        ((2, 3, 4), None, (0, 2)),
        ((2, 3, 4), 3, -1),
        ((2, 3, 4), 1, (2, 0)),
        ((2, 3, 4), -float("inf"), (0, 1)),
        ((3, 4), "fro", None),
        ((3, 4), -1, None),
        ((3, 4), float("inf"), None),
        ((4,), 0.5, None),
    ],
)
def test_linalg_norm_picks_a_vector_or_a_matrix_norm(torch, shape, ord, dim, keepdim):
    x = opsmith.randn(shape)
    expected = torch.linalg.norm(torch.tensor(x.numpy()), ord, dim, keepdim)
    assert_same(opsmith.linalg.norm(x, ord, dim, keepdim), expected, 1e-5)


def test_linalg_norm_refuses_the_spectral_norm():
    with pytest.raises(NotImplementedError, match="singular values"):
        opsmith.linalg.norm(opsmith.eye(2), 2)


def test_linalg_norms_take_numpy_numbers_and_empty_matrices(torch):
    def run(lib):
        rows = lib.linalg.norm(lib.arange(6.0).view(2, 3), np.float32(1), np.int64(1))
        empty = [lib.zeros(3, 0), lib.zeros(2, 0, 3), lib.zeros(0, 2, 2)]
        norms = [lib.linalg.matrix_norm(x, order) for x in empty for order in (1, np.inf)]
        return [x.tolist() for x in (rows, *norms)]

    assert run(opsmith) == run(torch)
