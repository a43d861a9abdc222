"""Edges and errors of the views, and of the reshaping ops that are spelled with them."""

import numpy as np
import pytest

import opsmith


@pytest.mark.parametrize("dtype", ["uint8", "int16", "int32", "float64"])
def test_view_as_another_dtype_shares_the_bytes(dtype):
    array = np.arange(24, dtype=np.float32).reshape(4, 6)
    viewed = opsmith.from_numpy(array)[1::2, 2:].view(getattr(opsmith, dtype))
    np.testing.assert_array_equal(viewed.numpy(), array[1::2, 2:].view(dtype))
    viewed.zero_()
    assert not array[1::2, 2:].any()
    assert array[:, 1].all()


def test_view_as_another_dtype_has_no_history():
    assert not opsmith.ones(2, requires_grad=True).view(opsmith.int32).requires_grad


@pytest.mark.parametrize(
    "make",
    [
        lambda: opsmith.ones(3),
        lambda: opsmith.ones(()),
        lambda: opsmith.ones(2, 2).t(),
        lambda: opsmith.ones(3)[1:],
        lambda: opsmith.ones(2, 3)[:, :2],
        lambda: opsmith.from_numpy(np.zeros(9, np.uint8)[1:]),
    ],
)
def test_view_as_a_wider_dtype_needs_whole_aligned_elements(make):
    with pytest.raises(RuntimeError, match=r"^view"):
        make().view(opsmith.float64)


@pytest.mark.parametrize("offset", [-(2**63), -3, 4, 2**63 - 1])
def test_a_diagonal_outside_the_matrix_is_empty(offset):
    assert opsmith.ones(3, 4).diagonal(offset).shape == (0,)


def test_unfold_takes_any_step_but_only_windows_that_fit():
    assert opsmith.arange(8)[::2].unfold(0, 2, 2**63 - 1).tolist() == [[0, 2]]
    for size, step in [(5, 1), (-1, 1), (2, 0)]:
        with pytest.raises(RuntimeError, match=r"^unfold"):
            opsmith.ones(4).unfold(0, size, step)


def test_movedim_refuses_a_repeated_dim():
    with pytest.raises(RuntimeError, match="more than once"):
        opsmith.ones(2, 3).movedim((0, 1), (1, -1))


def test_broadcast_shapes():
    assert opsmith.broadcast_shapes() == ()
    assert opsmith.broadcast_shapes(2, (0, 1), [3, 1, 1]) == (3, 0, 2)
    with pytest.raises(RuntimeError, match="do not broadcast"):
        opsmith.broadcast_shapes((2,), (3,))
