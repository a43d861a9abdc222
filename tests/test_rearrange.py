"""Edges and errors of the ops that copy elements into another order."""

import numpy as np
import pytest

import opsmith
import opsmith.nn.functional as F


@pytest.mark.parametrize("width", [1, 3, 5])
def test_long_tensors_with_short_rows(width):
    array = np.arange(300 * 200 * width).reshape(300, 200, width)
    x = opsmith.from_numpy(array)
    for got, want in [
        (x.flip(2), array[..., ::-1]),
        (x.flip(0, 1, 2), array[::-1, ::-1, ::-1]),
        (x.roll((7, -1), (0, 2)), np.roll(array, (7, -1), (0, 2))),
        (x.repeat(2, 1, 3), np.tile(array, (2, 1, 3))),
        (x.rot90(), np.rot90(array)),
    ]:
        np.testing.assert_array_equal(got.numpy(), want)


@pytest.mark.parametrize("factor", [2, 5])
def test_pixel_shuffle_of_a_large_image(torch, factor):
    theirs = torch.randn(2, 100, 20, 30).transpose(2, 3)
    ours = opsmith.from_numpy(theirs.numpy())
    shuffled = F.pixel_shuffle(ours, factor)
    np.testing.assert_array_equal(shuffled.numpy(), torch.pixel_shuffle(theirs, factor).numpy())
    np.testing.assert_array_equal(F.pixel_unshuffle(shuffled, factor).numpy(), theirs.numpy())


def test_results_are_copies_even_when_nothing_moves():
    x = opsmith.ones(1, 2, 2)
    for result in (x.flip(0), x.roll(0), x.tile(()), x.rot90(0), F.channel_shuffle(x, 1)):
        result.zero_()
    assert x.sum().item() == 4


def test_roll_takes_any_shift():
    assert opsmith.arange(3).roll(2**63 - 1).tolist() == [2, 0, 1]
    assert opsmith.arange(3).roll(-(2**63)).tolist() == [2, 0, 1]


@pytest.mark.parametrize(
    "call",
    [
        lambda x: x.repeat(1, 1, 2**62 + 1),
        lambda x: x.repeat(1, 1, -1),
        lambda x: x.repeat(2),
        lambda x: x.flip(0, -3),
        lambda x: x.roll((1, 2), 0),
        lambda x: x.rot90(1, (0, -3)),
        lambda x: x.select_scatter(x[0, 0], 0, 0),
        lambda x: F.pixel_shuffle(x, 2**32),
        lambda x: F.pixel_unshuffle(x, 0),
        lambda x: F.channel_shuffle(x, 3),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(RuntimeError):
        call(opsmith.ones(4, 4, 4))
