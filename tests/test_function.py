"""autograd.Function, and the Python side of grad and the grad modes."""

import weakref

import pytest

import opsmith
from opsmith import nn
from opsmith.autograd import Function, grad
from opsmith.autograd.function import once_differentiable


def leaf(*values):
    return opsmith.tensor(values, dtype=opsmith.float32, requires_grad=True)


class Scale(Function):
    @staticmethod
    def forward(x, k=3, *, shift=0):
        return x * k + shift

    @staticmethod
    def setup_context(ctx, inputs, output):
        _, ctx.k = inputs

    @staticmethod
    def backward(ctx, incoming):
        return incoming * ctx.k, None


def product(seen):
    class Product(Function):
        @staticmethod
        def forward(ctx, x, w):
            ctx.save_for_backward(x, None, w)
            return x * w

        @staticmethod
        def backward(ctx, incoming):
            x, _, w = ctx.saved_tensors
            seen.extend((x, w))
            return incoming * w, incoming * x

    return Product.apply


def test_setup_context_gets_defaults_and_keywords():
    x = leaf(1)
    results = Scale.apply(x), Scale.apply(x, k=2), Scale.apply(k=4, x=x, shift=1)
    assert [(y.item(), grad(y, x)[0].item()) for y in results] == [(3, 3), (2, 2), (5, 4)]
    with pytest.raises(TypeError, match=r"Scale\.apply: .*'j'"):
        Scale.apply(x, j=2)
    with pytest.raises(TypeError, match="'shift' is keyword-only"):
        Scale.apply(x, shift=x)


def test_a_forward_with_ctx_takes_keywords():
    x, w = leaf(2), leaf(3)
    assert [g.item() for g in grad(product([])(w=w, x=x), [x, w])] == [3, 2]


def test_a_saved_leaf_input_is_the_object_itself():
    seen, x, w = [], opsmith.ones(1), nn.Parameter(opsmith.ones(1))
    product(seen)(x, w).backward()
    assert seen[0] is x
    assert seen[1] is w


def test_a_saved_leaf_keeps_its_attributes_when_the_caller_drops_it():
    seen, x = [], opsmith.ones(1)
    x.scale = 2
    y = product(seen)(x, nn.Parameter(opsmith.ones(1)))
    del x
    y.backward()
    assert (seen[0].scale, type(seen[1])) == (2, nn.Parameter)


def test_a_plain_saved_input_is_not_kept_alive():
    x, w = opsmith.tensor([5.0]), leaf(1)
    watcher, y = weakref.ref(x), product([])(x, w)
    del x
    assert (watcher(), grad(y, w)[0].item()) == (None, 5)


def test_a_write_to_a_saved_leaf_is_noticed():
    w = leaf(1)
    y = product([])(leaf(2), w)
    w.detach().add_(1)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        y.backward()


def test_a_gradient_that_is_no_tensor_names_the_function():
    class Wrong(Scale):
        backward = staticmethod(lambda ctx, incoming: (3, None))

    with pytest.raises(TypeError, match=r"Wrong\.backward .* input 0, got int"):
        Wrong.apply(leaf(1)).backward()


def test_once_differentiable_refuses_a_second_derivative():
    class Once(Scale):
        backward = staticmethod(once_differentiable(Scale.backward))

    x = leaf(1)
    assert grad(Once.apply(x), x)[0].item() == 3
    (first,) = grad(Once.apply(x) ** 2, x, create_graph=True)
    assert first.item() == 18
    with pytest.raises(RuntimeError, match="once_differentiable"):
        first.backward()


def test_grad_takes_only_inputs_and_allow_unused_by_position():
    x = leaf(1)
    assert grad(x * 2, [x, leaf(1)], None, None, False, True, True)[1] is None
    with pytest.warns(FutureWarning, match="only_inputs"):
        grad(x * 2, x, only_inputs=False)


def test_only_leaving_inference_mode_records_again():
    x = leaf(1)
    with opsmith.inference_mode():
        for mode in (opsmith.enable_grad, lambda: opsmith.set_grad_enabled(True)):
            with mode():
                assert not (x * 2).requires_grad
        with opsmith.inference_mode(False):
            assert (x * 2).requires_grad
    assert (x * 2).requires_grad


def test_inputs_may_be_a_dict(torch):
    def run(lib):
        named = {name: lib.ones(1, requires_grad=True) for name in ("b", "a", "unused")}
        loss = 2 * named["a"] + 3 * named["b"]
        found = lib.autograd.grad(loss, named, retain_graph=True, materialize_grads=True)
        loss.backward(inputs={"a": named["a"]})
        return [(k, g.item()) for k, g in found.items()], named["a"].grad.item(), named["b"].grad

    assert run(opsmith) == run(torch)
