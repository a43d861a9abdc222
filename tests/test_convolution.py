"""Convolution at sizes that reach each kernel, and its edges and errors."""

import numpy as np
import pytest

import opsmith
from opsmith.nn import functional as F

# Input shape, output channels, kernel size and options.
LAYERS = {
    "blocks-of-rows": ((2, 31, 19, 23), 17, (3, 3), {"padding": 1}),
    "joined-images": ((11, 70, 5, 7), 9, (3, 3), {"padding": 1}),
    "winograd": ((5, 44, 11, 14), 72, (3, 3), {"padding": (1, 0), "groups": 2}),
    "winograd-wide": ((1, 40, 30, 141), 70, (3, 3), {"padding": 2}),
    "panels-strided": ((3, 18, 15, 20), 35, (3, 4), {"stride": (2, 3), "padding": 1}),
    "panels-with-gaps": ((4, 16, 9, 13), 17, (2, 1), {"stride": 3, "dilation": (7, 1)}),
    "panels-volume": ((2, 17, 5, 6, 1), 20, (2, 3, 1), {"stride": (2, 1, 1), "padding": (1, 1, 0)}),
    "panels-pointwise": ((3, 70, 5, 6), 41, (1, 1), {}),
    "panels-depthwise": ((3, 37, 10, 9), 37, (3, 3), {"stride": 2, "padding": 1, "groups": 37}),
    "parts-of-a-row": ((2, 5, 2500), 7, (4,), {"padding": 9, "dilation": 3}),
    "stride-2": ((3, 6, 21, 38), 8, (3, 5), {"stride": 2, "padding": (1, 2), "groups": 2}),
    "stride-with-gaps": ((2, 3, 20, 41), 5, (2, 2), {"stride": (4, 3), "dilation": (2, 1)}),
    "wide-padding": ((1, 2, 3, 4), 3, (2, 2), {"padding": (5, 20)}),
    "volume": ((2, 4, 9, 6, 7), 6, (3, 2, 3), {"stride": (2, 1, 1), "padding": 1}),
    "pointwise": ((3, 10, 12, 13), 14, (1, 1), {"groups": 2}),
    "pointwise-small": ((40, 300, 1, 1), 5, (1, 1), {}),
    "pointwise-strided": ((2, 9, 14, 14), 5, (1, 1), {"stride": 2}),
    "depthwise": ((3, 7, 7, 7), 7, (3, 3), {"padding": 1, "groups": 7}),
    "depthwise-boxes": ((2, 5, 70, 67), 5, (5, 5), {"padding": 2, "groups": 5}),
    "depthwise-strided": ((2, 6, 29, 30), 12, (3, 3), {"stride": 2, "padding": 1, "groups": 6}),
    "depthwise-long": ((2, 3, 15000), 3, (7,), {"stride": 3, "dilation": 2, "groups": 3}),
    "depthwise-volume": ((1, 2, 6, 9, 10), 2, (3, 3, 2), {"padding": 1, "groups": 2}),
    "depthwise-sparse": ((1, 2, 4, 4), 2, (3, 3), {"padding": 30, "dilation": 30, "groups": 2}),
}


def operands(layer, transposed, dtype):
    shape, out, kernel, options = LAYERS[layer]
    groups = options.get("groups", 1)
    weight = (shape[1], out // groups) if transposed else (out, shape[1] // groups)
    if transposed and layer == "wide-padding":
        shape = (1, 2, 12, 45)
    if transposed and layer == "depthwise-sparse":
        options = options | {"output_padding": 7}
    rng = np.random.default_rng(0)
    arrays = [rng.standard_normal(s).astype(dtype) for s in (shape, (*weight, *kernel), (out,))]
    return f"conv{'_transpose' * transposed}{len(kernel)}d", arrays, options


def result_and_gradients(lib, name, arrays, options):
    leaves = [lib.from_numpy(array).requires_grad_() for array in arrays]
    result = getattr(lib.nn.functional, name)(*leaves, **options)
    seed = np.random.default_rng(1).standard_normal(tuple(result.shape)).astype(arrays[0].dtype)
    grads = lib.autograd.grad(result, leaves, lib.from_numpy(seed))
    return [x.detach().numpy() for x in (result, *grads)]


@pytest.mark.parametrize(("dtype", "tolerance"), [("float32", 1e-5), ("float64", 1e-12)])
@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("layer", LAYERS)
def test_layer_matches_pytorch(torch, layer, transposed, dtype, tolerance):
    name, arrays, options = operands(layer, transposed, dtype)
    want = result_and_gradients(torch, name, [x.astype("float64") for x in arrays], options)
    for got, expected in zip(
        result_and_gradients(opsmith, name, arrays, options), want, strict=True
    ):
        np.testing.assert_allclose(got, expected, rtol=0, atol=tolerance * abs(expected).max())


def to_channels_last(array):
    return np.moveaxis(np.moveaxis(array, 1, -1).copy(), -1, 1)


@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("layer", [name for name, layer in LAYERS.items() if len(layer[2]) > 1])
def test_channels_last_stays_so_and_matches_the_plain_kernel(layer, transposed):
    name, (image, weight, bias), options = operands(layer, transposed, "float32")
    wide = [x.astype("float64") for x in (image, weight, bias)]
    want = result_and_gradients(opsmith, name, wide, options)
    for arrays in (
        [to_channels_last(image), weight, bias],
        [to_channels_last(image), to_channels_last(weight), bias],
        [to_channels_last(wide[0]), *wide[1:]],
    ):
        results = result_and_gradients(opsmith, name, arrays, options)
        assert np.moveaxis(results[0], 1, -1).flags.c_contiguous
        for got, expected in zip(results, want, strict=True):
            np.testing.assert_allclose(got, expected, rtol=0, atol=1e-5 * abs(expected).max())


@pytest.mark.parametrize("batched", [False, True])
@pytest.mark.parametrize("prepare", [lambda x: x, lambda x: (x / 2 - 1).double().float().clone()])
def test_a_permuted_picture_gives_results_that_can_be_viewed(prepare, batched):
    opsmith.manual_seed(0)
    picture, weight = opsmith.randn(9, 7, 3).permute(2, 0, 1), opsmith.randn(16, 3, 3, 3)
    x = prepare(picture[None] if batched else picture)
    assert x.stride() == (3, 1, 21, 3)[not batched :]
    for layer in (
        lambda x: F.conv2d(x, weight),
        lambda x: F.conv_transpose2d(x, weight.transpose(0, 1), stride=2),
        lambda x: F.max_pool2d(x, 2),
        lambda x: F.avg_pool2d(x, 2),
        lambda x: F.adaptive_avg_pool2d(x, 2),
    ):
        assert opsmith.equal(layer(x).view(-1), layer(x.contiguous()).view(-1))


@pytest.mark.parametrize("poisoned", [0, 1])
@pytest.mark.parametrize("value", [np.inf, np.nan])
def test_winograd_does_not_spread_what_is_not_finite(value, poisoned):
    name, arrays, options = operands("winograd", False, "float32")
    arrays[poisoned][1, 2, 1, 2] = value
    want = result_and_gradients(opsmith, name, [x.astype("float64") for x in arrays], options)
    for got, expected in zip(
        result_and_gradients(opsmith, name, arrays, options), want, strict=True
    ):
        np.testing.assert_allclose(got, expected, rtol=0, atol=1e-3)


def test_small_whole_numbers_are_convolved_exactly():
    name, arrays, options = operands("winograd", False, "float32")
    tensors = [opsmith.from_numpy(np.round(5 * x)) for x in arrays]
    want = getattr(F, name)(*(x.long() for x in tensors), **options)
    assert opsmith.equal(getattr(F, name)(*tensors, **options), want.float())


@pytest.mark.parametrize("layer", LAYERS)
@pytest.mark.threads
def test_thread_count_does_not_change_the_bits(layer):
    before, results = opsmith.get_num_threads(), []
    try:
        for threads in (1, 2, 5):
            opsmith.set_num_threads(threads)
            results.append(result_and_gradients(opsmith, *operands(layer, False, "float32")))
    finally:
        opsmith.set_num_threads(before)
    for first, *others in zip(*results, strict=True):
        assert all(np.array_equal(first, other) for other in others)


@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("layer", ["stride-2", "volume", "depthwise-strided"])
def test_integers_match_floats(layer, transposed):
    name, arrays, options = operands(layer, transposed, "float64")
    tensors = [opsmith.from_numpy((x * 5).astype("int32")) for x in arrays]
    got = getattr(F, name)(*tensors, **options)
    assert got.dtype == opsmith.int32
    assert got.tolist() == getattr(F, name)(*(x.double() for x in tensors), **options).tolist()


@pytest.mark.parametrize("groups", [1, 2])
def test_an_infinity_reaches_only_the_taps_that_read_it(groups):
    image = np.ones((1, 2, 6, 6), "float32")
    image[:, :, 2, 5] = np.inf
    weight = opsmith.ones(2, 2 // groups, 3, 3, requires_grad=True)
    result = F.conv2d(opsmith.from_numpy(image), weight, groups=groups)
    assert np.isinf(result.detach().numpy()[0, 0]).nonzero()[1].tolist() == [3, 3, 3]
    result.sum().backward()
    assert weight.grad[0, 0].tolist() == [[16, 16, np.inf]] * 3


def test_an_empty_batch_gives_zero_gradients():
    weight = opsmith.ones(4, 3, 2, 2, requires_grad=True)
    result = F.conv2d(opsmith.ones(0, 3, 5, 5), weight)
    assert result.shape == (0, 4, 4, 4)
    result.sum().backward()
    assert not weight.grad.numpy().any()


def test_no_input_channels_gives_the_bias():
    result = F.conv1d(opsmith.ones(1, 0, 3), opsmith.ones(2, 0, 2), opsmith.tensor([1.0, 2.0]))
    assert result.tolist() == [[[1, 1], [2, 2]]]


def test_a_huge_stride_takes_the_first_patch():
    x = opsmith.ones(1, 1, 4, 4, requires_grad=True)
    result = F.conv2d(x, opsmith.ones(1, 1, 2, 2), stride=2**61)
    result.backward()
    assert (result.item(), x.grad.sum().item()) == (4, 4)


@pytest.mark.parametrize(
    ("name", "weight", "options", "message"),
    [
        ("conv2d", (2, 3, 3, 3), {}, r"3 channels, got shape \[1, 4, 5, 5\]"),
        ("conv2d", (2, 4, 3), {}, "weight of 4 dims"),
        ("conv2d", (2, 4, 6, 3), {}, "does not fit"),
        ("conv2d", (2, 4, 0, 3), {}, "kernel size must be at least 1"),
        ("conv2d", (3, 2, 3, 3), {"groups": 2}, "into 2 groups"),
        ("conv2d", (2, 4, 3, 3), {"groups": 0}, "into 0 groups"),
        ("conv2d", (2, 4, 3, 3), {"stride": 0}, "stride must be at least 1"),
        ("conv2d", (2, 4, 3, 3), {"stride": (1, 1, 1)}, "2 values"),
        ("conv2d", (2, 4, 3, 3), {"padding": -1}, "padding must be at least 0"),
        ("conv2d", (2, 4, 3, 3), {"padding": 2**62}, "overflow"),
        ("conv2d", (2, 4, 3, 3), {"dilation": 2**62}, "overflow"),
        ("conv2d", (2, 4, 3, 3), {"padding": "full"}, "got 'full'"),
        ("conv2d", (2, 4, 3, 3), {"padding": "same", "stride": 2}, "stride of 1"),
        ("conv2d", (2, 4, 3, 3), {"bias": opsmith.ones(3)}, r"bias of shape \[2\]"),
        ("conv2d", (2, 4, 3, 3), {"bias": opsmith.ones(2).double()}, "dtype"),
        ("conv_transpose2d", (4, 2, 3, 3), {"output_padding": 1}, "must be smaller"),
        ("conv_transpose2d", (4, 2, 3, 3), {"padding": 4}, "leaves no output"),
        ("conv_transpose2d", (4, 2, 3, 3), {"stride": 2**62}, "overflow"),
    ],
)
def test_bad_arguments_are_named(name, weight, options, message):
    with pytest.raises(RuntimeError, match=f"{name}: .*{message}"):
        getattr(F, name)(opsmith.ones(1, 4, 5, 5), opsmith.ones(weight), **options)


def test_fold_counts_the_patches_that_cover_each_pixel():
    covered = F.fold(F.unfold(opsmith.ones(1, 3, 3), 2), 3, 2)
    assert covered.tolist() == [[[1, 2, 1], [2, 4, 2], [1, 2, 1]]]


def test_fold_and_unfold_check_their_shapes():
    with pytest.raises(RuntimeError, match=r"channels \* 4, 4\].* got \[1, 4, 5\]"):
        F.fold(opsmith.ones(1, 4, 5), 3, 2)
    with pytest.raises(RuntimeError, match="does not fit"):
        F.unfold(opsmith.ones(1, 3, 3), 4)
    with pytest.raises(RuntimeError, match="overflow"):
        F.unfold(opsmith.ones(1, 3, 3), 2, padding=2**40)
