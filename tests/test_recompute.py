"""`utils.checkpoint`: the gradients of a plain call, without its saved activations."""

import weakref
from contextlib import contextmanager

import numpy as np
import pytest

import opsmith
from opsmith import nn
from opsmith.utils.checkpoint import checkpoint, checkpoint_sequential


def gradients(model, loss):
    model.zero_grad()
    opsmith.manual_seed(1)
    loss().backward()
    return [p.grad.numpy() for p in model.parameters()], opsmith.rand(()).item()


def assert_same_gradients(model, plain, recomputed):
    (want, next_draw), (got, draw) = gradients(model, plain), gradients(model, recomputed)
    assert draw == next_draw
    for ours, expected in zip(got, want, strict=True):
        np.testing.assert_allclose(ours, expected, rtol=1e-5, atol=1e-6)


def test_a_chain_with_dropout_and_an_input_without_a_gradient():
    shared, x = nn.Linear(4, 4), opsmith.randn(6, 4)
    model = nn.Sequential(shared, nn.Dropout(), nn.Linear(4, 4), nn.Dropout(), nn.Tanh(), shared)
    assert_same_gradients(
        model, lambda: model(x).sum(), lambda: checkpoint_sequential(model, 3, x).sum()
    )


def test_nested_calls_and_structured_arguments_and_results():
    layer, x = nn.Linear(4, 4), opsmith.randn(2, 4)

    def loss(call):
        def block(pair, *, scale):
            y = call(layer, pair[0] * pair[1]) * scale
            return {"y": [y, pair[0]], "best": y.argmax(), "unused": y.exp(), "name": "block"}

        result = call(block, (layer(x), x), scale=3)
        assert result["name"] == "block"
        return (result["y"][0] * result["y"][1]).sum() + result["best"]

    assert_same_gradients(
        layer, lambda: loss(lambda f, *a, **k: f(*a, **k)), lambda: loss(checkpoint)
    )


def test_activations_are_freed_after_the_forward_pass():
    x, kept = opsmith.ones(3, requires_grad=True), []

    def block(x):
        factor = np.full(3, 2, np.float32)
        kept.append(weakref.ref(factor))
        return x * opsmith.from_numpy(factor)

    plain, recomputed = block(x), checkpoint(block, x)
    assert [factor() is None for factor in kept] == [False, True]
    assert opsmith.equal(plain, recomputed)


def test_what_would_give_wrong_gradients_is_refused():
    layer, x = nn.Linear(2, 2), opsmith.ones(2)
    for run in (
        lambda loss: opsmith.autograd.grad(loss, layer.weight, allow_unused=True),
        lambda loss: loss.backward(inputs=[layer.weight]),
        lambda loss: loss.backward(create_graph=True),
    ):
        with pytest.raises(RuntimeError, match="needs a plain backward"):
            run(layer(checkpoint(layer, x)).sum())
    with pytest.raises(RuntimeError, match="wrote to an argument"):
        checkpoint(lambda x: layer(x.mul_(2)), x)


def test_its_own_options_do_not_reach_the_function(torch):
    def run(lib):
        @contextmanager
        def noting(name):
            seen.append(name)
            yield

        def block(x, **options):
            seen.append(options)
            return x.exp().square()

        seen, x = [], lib.zeros(2, requires_grad=True)
        options = {"use_reentrant": False, "determinism_check": "none", "early_stop": False}
        options |= {"debug": False, "context_fn": lambda: (noting("first"), noting("again"))}
        lib.utils.checkpoint.checkpoint(block, x, scale=2, **options).sum().backward()
        return seen, x.grad.tolist()

    pytest.importorskip("torch.utils.checkpoint")
    assert run(opsmith) == run(torch)


def test_a_function_that_changes_its_result_is_refused():
    dtypes = [opsmith.float64, opsmith.float32]
    y = checkpoint(lambda x: x.to(dtypes.pop()) * 2, opsmith.ones(2, requires_grad=True))
    with pytest.raises(RuntimeError, match=r"float32 \[2\] on cpu.*float64 .* ran again"):
        y.sum().backward()
