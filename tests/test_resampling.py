"""Interpolation and grid sampling on larger images, and at their edges."""

import math

import numpy as np
import pytest
from samples import assert_same

import opsmith
import opsmith.nn.functional as F


def agree(torch, name, arrays, tolerance, **options):
    def run(lib):
        leaves = [lib.from_numpy(array).requires_grad_() for array in arrays]
        y = getattr(lib.nn.functional, name)(*leaves, **options)
        seed = np.random.default_rng(1).standard_normal(tuple(y.shape), arrays[0].dtype)
        return y, *lib.autograd.grad(y, leaves, lib.from_numpy(seed))

    assert_same(run(opsmith), run(torch), tolerance)


@pytest.mark.parametrize("size", [(38, 82), (7, 13), (19, 1), (3, 700), (30, 41)])
@pytest.mark.parametrize(
    "options",
    [
        {"mode": "nearest"},
        {"mode": "nearest-exact"},
        {"mode": "area"},
        {"mode": "bilinear"},
        {"mode": "bicubic", "align_corners": True},
        {"mode": "bilinear", "antialias": True},
        {"mode": "bicubic", "antialias": True},
    ],
    ids=str,
)
def test_interpolate_matches_pytorch(torch, size, options):
    image = np.random.default_rng(0).standard_normal((2, 2, 19, 41), np.float32)
    agree(torch, "interpolate", [image], 3e-4, size=size, **options)


@pytest.mark.parametrize("mode", ["bilinear", "nearest", "bicubic"])
@pytest.mark.parametrize("padding", ["zeros", "border", "reflection"])
@pytest.mark.parametrize("aligned", [False, True])
@pytest.mark.parametrize("height", [1, 6])
def test_grid_sample_matches_pytorch(torch, mode, padding, aligned, height):
    rng = np.random.default_rng(0)
    arrays = [rng.standard_normal((2, 9, height, 5)), rng.normal(0, 2, (2, 9, 17, 2))]
    options = {"mode": mode, "padding_mode": padding, "align_corners": aligned}
    agree(torch, "grid_sample", arrays, 1e-9, **options)


@pytest.mark.parametrize("mode", ["bilinear", "nearest", "bicubic"])
def test_wild_coordinates_stay_in_bounds(mode):
    image = opsmith.ones(1, 1, 3, 3)
    grid = opsmith.tensor([[[[math.nan, 0], [math.inf, 0], [0, -1e30]]]])
    for padding, want in [("zeros", [0, 0]), ("border", [1, 1]), ("reflection", [math.nan, 1])]:
        got = F.grid_sample(image, grid, mode, padding).flatten().numpy()
        np.testing.assert_allclose(got, [math.nan, *want], atol=1e-6)


def test_bytes_round_and_saturate():
    image = opsmith.tensor([[[[0, 0, 255, 255]]]], dtype=opsmith.uint8)
    exact = F.interpolate(image.double(), (1, 9), mode="bicubic").numpy()
    got = F.interpolate(image, (1, 9), mode="bicubic").numpy()
    assert np.abs(got - exact.clip(0, 255)).max() <= 0.5


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({}, ValueError),
        ({"size": 2, "scale_factor": 2}, ValueError),
        ({"size": (2, 2, 2)}, ValueError),
        ({"size": 2, "align_corners": True}, ValueError),
        ({"size": 2, "antialias": True}, ValueError),
        ({"size": 2, "mode": "linear"}, NotImplementedError),
        ({"size": 0}, RuntimeError),
        ({"size": 2**40}, RuntimeError),
        ({"scale_factor": math.nan}, RuntimeError),
        ({"scale_factor": 1e300}, RuntimeError),
    ],
)
def test_interpolate_refuses_bad_arguments(options, error):
    with pytest.raises(error, match="interpolate"):
        F.interpolate(opsmith.ones(1, 1, 3, 3), **options)
