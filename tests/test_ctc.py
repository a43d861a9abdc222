"""ctc_loss: its gradient, impossible alignments and errors."""

import math

import numpy as np
import pytest
from samples import assert_same

import opsmith
from opsmith.nn import functional as F

TARGETS = [[1, 1, 2], [2, 3, 0], [0, 0, 0], [3, 3, 3]]


def scores(lib):
    return lib.from_numpy(np.random.default_rng(0).standard_normal((7, 4, 4))).requires_grad_()


@pytest.mark.parametrize("reduction", ["none", "mean", "sum"])
def test_loss_and_gradient_match_pytorch(torch, reduction):
    def run(lib):
        x = scores(lib)
        lengths = [7, 4, 3, 4], [3, 2, 0, 3]  # The last target needs five steps.
        loss = lib.nn.functional.ctc_loss(x, lib.tensor(TARGETS), *lengths, 0, reduction, True)
        return loss, *lib.autograd.grad(loss.sin().sum(), x)

    assert_same(run(opsmith), run(torch), 1e-10)


def test_gradient_through_log_softmax_matches_finite_differences():
    def loss(x):
        return F.ctc_loss(x.log_softmax(2), opsmith.tensor(TARGETS), [7, 4, 0, 5], [3, 2, 0, 3])

    assert opsmith.autograd.gradcheck(loss, [scores(opsmith)])


def test_a_target_that_does_not_fit_costs_infinity():
    assert F.ctc_loss(opsmith.zeros(2, 3), opsmith.tensor([1, 1]), [2], [2]).item() == math.inf


def test_a_class_of_probability_zero_leaves_the_gradient_finite():
    x = opsmith.tensor([[-math.inf, 0.0], [0.0, -math.inf]], requires_grad=True)
    F.ctc_loss(x, opsmith.tensor([1]), [2], [1]).backward()
    assert x.grad.tolist() == [[0, 0], [0, 0]]


@pytest.mark.parametrize(
    ("message", "targets", "arguments"),
    [
        ("target 3 is out of bounds", [[1, 3]], ([4], [2])),
        ("target -1 is out of bounds", [[1, -1]], ([4], [2])),
        ("between 0 and 4, got 5", [[1, 2]], ([5], [2])),
        ("at least 3", [[1, 2]], ([4], [3])),
        ("3 concatenated", [1, 2], ([4], [3])),
        ("negative", [[1, 2]], ([4], [-1])),
        ("got 2 and 1", [[1, 2]], ([4, 4], [2])),
        ("blank", [[1, 2]], ([4], [2], 3)),
    ],
)
def test_bad_arguments_are_errors(message, targets, arguments):
    with pytest.raises(RuntimeError, match=message):
        F.ctc_loss(opsmith.zeros(4, 1, 3), opsmith.tensor(targets), *arguments)
