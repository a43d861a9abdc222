"""The elementwise losses at their limits, and their errors."""

import math

import pytest

import opsmith
from opsmith.nn import functional as F


def test_binary_cross_entropy_is_finite_at_certainty():
    x = opsmith.tensor([0.0, 1.0, 0.0, 1.0], requires_grad=True)
    losses = F.binary_cross_entropy(x, opsmith.tensor([1.0, 0.0, 0.0, 1.0]), reduction="none")
    losses.sum().backward()
    assert losses.tolist() == [100, 100, 0, 0]
    assert x.grad.tolist() == pytest.approx([-1e12, 1e12, 0, 0])


def test_large_logits_neither_overflow_nor_cancel():
    x, target = opsmith.tensor([200.0, -200.0, -30.0]), opsmith.tensor([0.0, 1.0, 0.0])
    for pos_weight in (None, opsmith.ones(3)):
        losses = F.binary_cross_entropy_with_logits(
            x, target, reduction="none", pos_weight=pos_weight
        )
        assert losses.tolist() == pytest.approx([200, 200, math.exp(-30)], rel=1e-5, abs=0)


def test_a_half_mean_does_not_overflow_on_the_way():
    x = opsmith.tensor([400.0, 0.0, 0.0, 0.0], dtype=opsmith.float16)
    assert F.mse_loss(x, opsmith.zeros_like(x)).item() == 40000


def test_mse_loss_broadcasts_and_sums_the_gradient():
    x, target = opsmith.zeros(2, 1, requires_grad=True), opsmith.ones(4, requires_grad=True)
    F.mse_loss(x, target).backward()
    assert (x.grad.tolist(), target.grad.tolist()) == ([[-1.0]] * 2, [0.5] * 4)


def test_the_old_reduction_flags_still_work():
    x, target = opsmith.ones(3), opsmith.zeros(3)
    assert F.l1_loss(x, target, size_average=False).item() == 3
    assert F.l1_loss(x, target, reduce=False).tolist() == [1, 1, 1]


def test_a_variance_below_eps_still_gets_a_gradient():
    var = opsmith.zeros(1, requires_grad=True)
    F.gaussian_nll_loss(opsmith.ones(1), opsmith.ones(1), var, eps=0.25).backward()
    assert var.grad.tolist() == [2.0]


@pytest.mark.parametrize(
    ("error", "message", "call"),
    [
        (
            RuntimeError,
            "input should be between 0 and 1, got 2",
            lambda x: F.binary_cross_entropy(x * 2, x),
        ),
        (
            RuntimeError,
            "target should be between",
            lambda x: F.binary_cross_entropy(x, x * math.nan),
        ),
        (ValueError, r"\[2, 3\], got \[3\]", lambda x: F.binary_cross_entropy_with_logits(x, x[0])),
        (ValueError, "weight", lambda x: F.mse_loss(x, x, weight=x[0])),
        (RuntimeError, "delta", lambda x: F.huber_loss(x, x, delta=0)),
        (RuntimeError, "beta", lambda x: F.smooth_l1_loss(x, x, beta=-1)),
        (ValueError, "negative", lambda x: F.gaussian_nll_loss(x, x, -x)),
        (ValueError, "incorrect size", lambda x: F.gaussian_nll_loss(x, x, x[0])),
        (RuntimeError, "dimensions", lambda x: F.margin_ranking_loss(x, x, x[0])),
    ],
)
def test_bad_arguments_are_errors(error, message, call):
    with pytest.raises(error, match=message):
        call(opsmith.ones(2, 3))
