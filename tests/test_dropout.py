"""Dropout of elements and of channels."""

import pytest

import opsmith
from opsmith.nn import functional as F


@pytest.mark.parametrize("dtype", [opsmith.float16, opsmith.float32, opsmith.float64])
@pytest.mark.parametrize("inplace", [False, True])
def test_dropout_scales_what_it_keeps_and_so_does_its_gradient(dtype, inplace):
    x = opsmith.randint(1, 9, (301, 2, 199), dtype=dtype, requires_grad=True)
    view = x.clone().permute(2, 0, 1)[..., 0]
    before = view.detach().clone()
    result = F.dropout(view, 0.75, inplace=inplace)
    kept = result != 0
    assert (result is view) == inplace
    assert kept.double().mean().item() == pytest.approx(0.25, abs=0.007)
    assert (result == before * kept * 4).all()
    result.backward(opsmith.ones_like(result))
    assert (x.grad[:, 0].t() == kept * 4).all()


def test_dropout_has_a_second_derivative():
    def dropped(x):
        opsmith.manual_seed(1)
        return F.dropout(x, 0.3).sin()

    x = opsmith.randn(3, 5, dtype=opsmith.float64, requires_grad=True)
    assert opsmith.autograd.gradgradcheck(dropped, (x,))


def test_the_ends_of_the_range_of_p():
    x = opsmith.tensor([1, float("nan")])
    assert F.dropout(x, 0) is x
    assert F.dropout(x, 0.5, training=False) is x
    assert str(F.dropout(x, 1).tolist()) == "[0.0, nan]"
    for p in (-0.1, 1.1, float("nan")):
        with pytest.raises(ValueError, match="between 0 and 1"):
            F.dropout(x, p, training=False)


@pytest.mark.parametrize(
    ("drop", "shape", "leading"),
    [
        (F.dropout1d, (40, 50, 3), 2),
        (F.dropout1d, (2000, 3), 1),
        (F.dropout2d, (40, 50, 2, 3), 2),
        (F.dropout3d, (40, 50, 2, 1, 3), 2),
        (F.dropout3d, (2000, 2, 1, 3), 1),
    ],
)
def test_channels_are_dropped_whole(drop, shape, leading):
    channels = drop(opsmith.ones(shape), 0.75).flatten(leading)
    assert (channels == channels[..., :1]).all()
    assert set(channels.flatten().tolist()) == {0, 4}
    assert channels.mean().item() == pytest.approx(1, abs=0.15)


def test_alpha_dropout_keeps_the_mean_and_the_variance():
    result = F.alpha_dropout(opsmith.randn(200_000), 0.3, training=True)
    assert result.mean().item() == pytest.approx(0, abs=0.01)
    assert result.square().mean().item() == pytest.approx(1, abs=0.02)
