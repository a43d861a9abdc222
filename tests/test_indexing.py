"""Masks, flat positions and repeats."""

import numpy as np
import pytest

import opsmith


@pytest.mark.parametrize(
    "shape", [(100001,), (7, 2047), (9, 2048), (3, 30001), (50000, 1, 2), (5, 7, 11, 13, 17)]
)
@pytest.mark.parametrize("density", [0, 0.001, 0.5, 1])
def test_masks_match_numpy_across_blocks_and_threads(four_threads, shape, density):
    rng = np.random.default_rng(0)
    mask, values = rng.random(shape) < density, rng.standard_normal(shape[::-1]).T
    flags, x = opsmith.from_numpy(mask), opsmith.from_numpy(values)
    np.testing.assert_array_equal(flags.nonzero().numpy(), np.argwhere(mask))
    np.testing.assert_array_equal(x.masked_select(flags).numpy(), values[mask])
    x.masked_scatter_(flags, opsmith.arange(mask.size, dtype=opsmith.float64))
    np.testing.assert_array_equal(values[mask], np.arange(mask.sum()))


def test_nonzero_as_tuple():
    x = opsmith.tensor([[0, float("nan")], [-0.0, 2]])
    assert [i.tolist() for i in x.nonzero(as_tuple=True)] == [[0, 1], [1, 1]]
    assert opsmith.nonzero(x, as_tuple=False).tolist() == [[0, 1], [1, 1]]
    assert [i.tolist() for i in opsmith.nonzero(opsmith.tensor(3), as_tuple=True)] == [[0]]


def test_masked_scatter_with_too_few_values_writes_nothing():
    x = opsmith.zeros(4)
    with pytest.raises(RuntimeError, match=r"4 places, .* only 3"):
        x.masked_scatter_(x == 0, opsmith.ones(3))
    assert not x.any()


def test_take_does_not_flatten_a_huge_expanded_tensor():
    x = opsmith.arange(3.0).expand(2**40, 3)
    assert x.take(opsmith.tensor([2**40, -1])).tolist() == [2**40 % 3, 2]


def test_unravel_index_refuses_a_position_outside_the_shape():
    with pytest.raises(IndexError, match=r"index 6 .* size 6"):
        opsmith.unravel_index(opsmith.tensor([6]), (2, 3))
    with pytest.raises(IndexError, match="size 0"):
        opsmith.unravel_index(opsmith.tensor([0]), (2, 0))


@pytest.mark.parametrize(
    ("repeats", "options", "message"),
    [
        ([1, -1, 0, 0], {}, "negative"),
        ([2**62] * 4, {}, "overflow"),
        ([1, 2], {}, "1 or 4 elements"),
        ([1, 2, 0, 0], {"output_size": 2}, "add up to 3"),
        (2**62, {}, "overflow"),
        (-1, {}, "negative"),
    ],
)
def test_bad_repeats(repeats, options, message):
    repeats = opsmith.tensor(repeats) if isinstance(repeats, list) else repeats
    with pytest.raises(RuntimeError, match=message):
        opsmith.ones(4).repeat_interleave(repeats, **options)


def test_repeats_of_mixed_lengths():
    repeats = np.random.default_rng(0).integers(0, 12, 100)
    result = opsmith.repeat_interleave(opsmith.from_numpy(repeats))
    assert result.tolist() == np.repeat(np.arange(100), repeats).tolist()
