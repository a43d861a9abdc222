"""Convolution through columns, as a plain product and depthwise; unfold and fold."""

import pytest
from against_cpu import FLOATS, check, large, leaves, noise

import opsmith
import opsmith.nn.functional as F

# The input's shape, the weight's, and the other arguments.
CASES = {
    "plain": ((3, 5, 9, 8), (6, 5, 3, 3), {"padding": 1}),
    "one image": ((1, 2, 9, 8), (5, 2, 2, 3), {"stride": (2, 3), "dilation": (3, 1)}),
    "groups": ((3, 6, 7, 6), (9, 2, 3, 2), {"groups": 3, "stride": 2, "padding": (2, 0)}),
    "long rows": ((2, 2, 520), (5, 2, 3), {"padding": 1}),
    "gaps between patches": ((2, 3, 23), (2, 3, 2), {"stride": 5}),
    "volumes": ((2, 2, 5, 4, 6), (3, 2, 2, 3, 2), {"stride": (2, 1, 2), "padding": (1, 1, 0)}),
    "1x1": ((5, 6, 6, 7), (4, 3, 1, 1), {"groups": 2}),
    "1x1 on few pixels": ((5, 6, 2, 1), (4, 6, 1, 1), {}),
    "1x1 with a stride": ((2, 6, 12, 12), (4, 6, 1, 1), {"stride": 2}),
    "depthwise": ((3, 5, 9, 8), (5, 1, 3, 3), {"groups": 5, "padding": 1}),
    "depthwise doubling": ((2, 3, 9, 8), (6, 1, 4, 3), {"groups": 3, "stride": 2, "padding": 2}),
    "depthwise volumes": ((1, 2, 6, 4, 5), (2, 1, 2, 3, 2), {"groups": 2, "dilation": (3, 1, 2)}),
    "depthwise in slices": ((3, 1, 1500), (2, 1, 3), {}),
}


def check_both_ways(sizes, kernel, options, dtype=opsmith.float64, tolerance=None):
    rank = len(sizes) - 2
    forward, adjoint = getattr(F, f"conv{rank}d"), getattr(F, f"conv_transpose{rank}d")

    x, weight, bias = leaves(sizes, kernel, kernel[:1], dtype=dtype)
    check(lambda *given: forward(*given, **options), x, weight, bias, tolerance=tolerance)
    y, bias = leaves(forward(x, weight, **options).shape, sizes[1:2], dtype=dtype)
    check(lambda *given: adjoint(*given, **options), y, weight, bias, tolerance=tolerance)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_every_path(case):
    check_both_ways(*case)


@pytest.mark.parametrize(
    "dtype", [opsmith.float32, opsmith.float16, opsmith.int64, opsmith.uint8], ids=str
)
def test_every_dtype(dtype):
    for name in ("groups", "1x1", "depthwise doubling"):
        check_both_ways(*CASES[name], dtype, 1e-4 if dtype == opsmith.float32 else None)


@pytest.mark.parametrize(
    ("name", "workspace"),
    [("plain", 60_000), ("plain", 12_000), ("groups", 4000), ("volumes", 2000), ("1x1", 200)],
)
def test_workspaces_that_cut_the_batch_the_groups_the_channels_or_the_positions(
    name, workspace, monkeypatch
):
    monkeypatch.setenv("OPSMITH_CUDA_WORKSPACE", str(workspace))
    check_both_ways(*CASES[name])


def test_the_workspace_bounds_memory(monkeypatch):
    x, weight = noise(4, 4, 20, 20).cuda(), noise(5, 4, 5, 5).cuda().requires_grad_()
    x.requires_grad_()
    monkeypatch.setenv("OPSMITH_CUDA_WORKSPACE", "60000")  # All the columns take 640,000 bytes.
    opsmith.cuda.reset_peak_memory_stats()
    before = opsmith.cuda.memory_allocated()
    F.conv2d(x, weight, padding=2).sum().backward()
    assert opsmith.cuda.max_memory_allocated() - before < 220_000
    monkeypatch.setenv("OPSMITH_CUDA_WORKSPACE", "1GB")
    with pytest.raises(ValueError, match="OPSMITH_CUDA_WORKSPACE must be a positive number"):
        F.conv2d(x, weight)


@pytest.mark.parametrize("dtype", [opsmith.float64, opsmith.bfloat16], ids=str)
def test_sizes_that_reach_cublas(dtype):
    check_both_ways((large(16, 2), 8, 24, 24), (16, 8, 3, 3), {"padding": 1}, dtype)
    check_both_ways((3, 64, 26, 26), (72, 32, 1, 1), {"groups": 2}, dtype)


def test_coordinates_past_32_bits():
    far = 2**33
    options = {"stride": (far, 1), "padding": (far, 0), "dilation": (2, 1), "groups": 2}
    check_both_ways((2, 2, 3, 4), (2, 1, 2, 2), options)


def test_empty_and_same_padding():
    weight, bias = noise(3, 2, 2, 4).requires_grad_(), noise(3)
    check(F.conv2d, noise(0, 2, 5, 5), weight, bias)
    check(F.conv2d, noise(2, 0, 5, 5), noise(3, 0, 2, 2), bias)
    check(lambda *x: F.conv2d(*x, padding="same"), noise(2, 2, 5, 5).requires_grad_(), weight)


@pytest.mark.parametrize("dtype", [*FLOATS, opsmith.bool], ids=str)
def test_unfold_and_fold(dtype):
    options = {"kernel_size": (3, 2), "dilation": (1, 2), "padding": (2, 1), "stride": (2, 1)}
    x = noise(3, 3, 7, 9, dtype=dtype).requires_grad_(dtype.is_floating_point)
    check(lambda x: (F.unfold(x, **options), F.unfold(x[1].mT, 2)), x)
    check(lambda x: F.fold(F.unfold(x, **options), (7, 9), **options), x)
