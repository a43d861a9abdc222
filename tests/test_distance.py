"""Distances between many points, between equal ones, and their errors."""

import math

import numpy as np
import pytest
from samples import assert_same

import opsmith
from opsmith.nn import functional as F


@pytest.mark.parametrize("p", [0, 0.5, 1, 2, 3, math.inf])
@pytest.mark.parametrize(
    "shapes", [[(2, 30, 5), (19, 5)], [(3, 601), (2, 5, 601)], [(2, 2), (4500, 2)]]
)
def test_cdist_matches_pytorch(torch, p, shapes):
    def run(lib):
        rng = np.random.default_rng(0)
        points = [lib.from_numpy(rng.standard_normal(shape)).requires_grad_() for shape in shapes]
        distances = lib.cdist(*points, p)
        return distances, *lib.autograd.grad(distances.sin().sum(), points)

    assert_same(run(opsmith), run(torch), 1e-6)


@pytest.mark.parametrize("create_graph", [False, True])
@pytest.mark.parametrize("mode", ["use_mm_for_euclid_dist", "donot_use_mm_for_euclid_dist"])
@pytest.mark.parametrize("p", [0.5, 1, 2, 3, math.inf])
def test_equal_points_have_no_gradient(p, mode, create_graph):
    x = opsmith.ones(2, 3, requires_grad=True)
    total = opsmith.cdist(x, opsmith.ones(2, 3), p, mode).sum()
    assert opsmith.autograd.grad(total, x, create_graph=create_graph)[0].tolist() == [[0] * 3] * 2


@pytest.mark.parametrize("p", [0, 1, 2, 3, math.inf])
def test_cdist_keeps_nan(p):
    x = opsmith.tensor([[math.nan, 5.0, 1.0]])
    assert math.isnan(opsmith.cdist(x, opsmith.zeros(1, 3), p).item())


def test_a_zero_vector_has_no_direction():
    zero = opsmith.zeros(1, 3)
    assert F.normalize(zero).tolist() == [[0, 0, 0]]
    assert F.cosine_similarity(zero, opsmith.ones(1, 3)).tolist() == [0]


def test_distances_check_their_arguments():
    x = opsmith.ones(2, 3)
    with pytest.raises(RuntimeError, match=r"cdist: .*\[2, 3\] and \[3, 2\]"):
        opsmith.cdist(x, x.t())
    with pytest.raises(RuntimeError, match="negative"):
        opsmith.cdist(x, x, -1)
    with pytest.raises(ValueError, match="margin"):
        F.triplet_margin_loss(x, x, x, margin=0)
