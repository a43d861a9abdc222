"""The normalization layers on shapes that reach each kernel path, and at their edges."""

import numpy as np
import pytest
from samples import assert_same

import opsmith
import opsmith.nn.functional as F

LAYERS = {
    "batch": lambda f, x, w, b: f.batch_norm(x, None, None, w, b, training=True),
    "eval": lambda f, x, w, b: f.batch_norm(x, b.detach(), w.detach().abs() + 1, w, b),
    "group": lambda f, x, w, b: f.group_norm(x, 2, w, b),
    "layer": lambda f, x, w, b: f.layer_norm(x.transpose(1, -1), w.shape, w, b),
    "rms": lambda f, x, w, b: f.rms_norm(x.transpose(1, -1), w.shape, w) + b,
}


def run(lib, layer, shape, create_graph=False):
    rng = np.random.default_rng(0)
    x, seed, w, b = (
        lib.from_numpy(rng.standard_normal(size, np.float32))
        for size in (shape, shape, shape[1], shape[1])
    )
    leaves = [leaf.requires_grad_() for leaf in (x, w, b)]
    y = LAYERS[layer](lib.nn.functional, *leaves)
    return y, *lib.autograd.grad(y, leaves, seed.reshape(y.shape), create_graph=create_graph)


@pytest.mark.parametrize("layer", LAYERS)
@pytest.mark.parametrize("shape", [(130, 1030), (70, 6, 5), (3, 6, 7, 7), (2, 4, 2500)])
@pytest.mark.parametrize("create_graph", [False, True])
def test_values_and_gradients_match_pytorch(torch, layer, shape, create_graph):
    assert_same(run(opsmith, layer, shape, create_graph), run(torch, layer, shape), 5e-4)


@pytest.mark.parametrize("layer", LAYERS)
@pytest.mark.parametrize("shape", [(700, 300), (8, 6, 5000)])
@pytest.mark.threads
def test_results_do_not_depend_on_the_thread_count(layer, shape):
    threads, results = opsmith.get_num_threads(), []
    try:
        for count in (1, 3):
            opsmith.set_num_threads(count)
            results.append(run(opsmith, layer, shape))
    finally:
        opsmith.set_num_threads(threads)
    assert_same(*results, 0)


@pytest.mark.parametrize("length", [5, 300, 2**21])
def test_values_far_from_zero_keep_their_digits(length):
    values = (1e5 + np.random.default_rng(0).standard_normal((2, length))).astype(np.float32)
    exact = values.astype(np.float64)
    exact = (exact - exact.mean(1, keepdims=True)) / np.sqrt(exact.var(1, keepdims=True) + 1e-5)
    x = opsmith.from_numpy(values)
    for result in (
        F.layer_norm(x, [length]),
        F.instance_norm(x[None])[0],
        F.batch_norm(x[None], None, None, training=True)[0],
        F.batch_norm(x.t(), None, None, training=True).t(),
    ):
        np.testing.assert_allclose(result.numpy(), exact, atol=1e-4)


@pytest.mark.parametrize("name", ["batch_norm", "instance_norm"])
@pytest.mark.parametrize("channels_last", [False, True])
def test_running_statistics_match_pytorch(torch, name, channels_last):
    def trained(lib):
        x = lib.from_numpy(np.random.default_rng(0).normal(2, 3, (4, 3, 5, 4)))
        x = x.contiguous(memory_format=lib.channels_last) if channels_last else x
        mean, var = lib.ones(3, dtype=x.dtype), lib.ones(3, dtype=x.dtype)
        y = getattr(lib.nn.functional, name)(x.requires_grad_(), mean, var, None, None, True, 0.3)
        assert not mean.requires_grad
        return y, mean, var

    assert_same(trained(opsmith), trained(torch), 1e-12)


def test_an_empty_batch_leaves_the_statistics_and_gives_zero_gradients():
    mean, var, weight = opsmith.zeros(2), opsmith.ones(2), opsmith.ones(2, requires_grad=True)
    F.batch_norm(opsmith.ones(0, 2, 3), mean, var, weight, training=True).sum().backward()
    assert (mean.tolist(), var.tolist(), weight.grad.tolist()) == ([0, 0], [1, 1], [0, 0])


def test_half_inputs_take_float32_parameters():
    x = opsmith.tensor([[300.0, 900.0]], dtype=opsmith.float16)
    y = F.layer_norm(x, [2], opsmith.tensor([1.0, 2.0]))
    assert (y.dtype, y.tolist()) == (opsmith.float16, [[-1, 2]])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x: F.layer_norm(x, [3]), RuntimeError, r"\[3\] and \[1, 3, 4\]"),
        (lambda x: F.layer_norm(x, [4], x[0]), RuntimeError, r"weight of shape \[4\]"),
        (lambda x: F.layer_norm(x, [4], x[0, 0].double()), RuntimeError, "float64"),
        (lambda x: F.group_norm(x, 0), RuntimeError, "num_groups"),
        (lambda x: F.group_norm(x, 2), RuntimeError, "num_groups"),
        (lambda x: F.batch_norm(x, None, None), RuntimeError, "evaluation"),
        (lambda x: F.batch_norm(x, x[0, 0], x[0, 0]), RuntimeError, "3 elements"),
        (lambda x: F.batch_norm(x[..., 0], None, None, training=True), ValueError, "more than 1"),
        (lambda x: F.instance_norm(x[..., :1]), ValueError, "more than 1"),
        (lambda x: F.local_response_norm(x, 0), RuntimeError, "size"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call(opsmith.ones(1, 3, 4))
