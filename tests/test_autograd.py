import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, strategies as st

import opsmith
from opsmith.autograd import Function, grad, gradcheck, gradgradcheck


def leaf(*values):
    return opsmith.tensor(values, dtype=opsmith.float64, requires_grad=True)


def test_backward_accumulates_and_grad_does_not():
    x = leaf(1, 2)
    for _ in range(2):
        (x * x).sum().backward()
    assert grad((x * 5).sum(), x)[0].tolist() == [5, 5]
    assert x.grad.tolist() == [4, 8]
    assert x.grad is x.grad


def test_two_leaves_never_share_a_gradient():
    x, y, seed = leaf(1, 2), leaf(3, 4), opsmith.ones(2, dtype=opsmith.float64)
    (x + y).backward(seed)
    x.grad.mul_(7)
    assert (y.grad.tolist(), seed.tolist()) == ([1, 1], [1, 1])


def test_a_graph_runs_once_unless_it_is_retained():
    x = leaf(3)
    y = x * x
    y.backward(retain_graph=True)
    y.backward()
    assert x.grad.item() == 12
    with pytest.raises(RuntimeError, match=r"MulBackward0: .* a second time"):
        y.backward()


def test_third_derivative():
    x = leaf(2)
    y = x**4
    for expected in (32, 48, 48):
        (y,) = grad(y, x, create_graph=True)
        assert y.item() == expected


def test_inputs_limit_what_runs_and_what_accumulates():
    x, y = leaf(2), leaf(3)
    middle, spoiled = x * 2, y.exp()
    loss = middle * middle + spoiled
    spoiled.detach().zero_()  # The branch to y would now fail, if it ran.
    loss.backward(inputs=[middle, x, x])
    assert (middle.grad.item(), x.grad.item(), y.grad) == (8, 16, None)


def test_an_unused_input_is_an_error_unless_allowed():
    x, y = leaf(1), leaf(1)
    with pytest.raises(RuntimeError, match=r"index 1 .* allow_unused"):
        grad(x * 2, [x, y])
    assert grad(x * 2, [x, y], allow_unused=True)[1] is None


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda x: (x * 2).backward(), r"scalar outputs, got shape \[2\]"),
        (lambda x: (x * 2).backward(opsmith.ones(3)), r"shape \[3\] for an output of shape \[2\]"),
        (lambda x: x.detach().sum().backward(), "does not require grad"),
        (lambda x: x.add_(1), "add_: a leaf tensor"),
        (lambda x: x[0].zero_(), "a view of a leaf tensor"),
        (lambda x: opsmith.neg(x, out=opsmith.empty(2)), "out= don't support"),
        (lambda x: (x * 2).requires_grad_(False), "only a leaf"),
        (lambda x: x.long().requires_grad_(), "floating-point"),
        (lambda x: setattr(x, "grad", opsmith.ones(3)), r"shape \[2\].* shape \[3\]"),
        (lambda x: x.numpy(), r"detach\(\)"),
    ],
)
def test_misuse_is_named(misuse, message):
    with pytest.raises(RuntimeError, match=message):
        misuse(leaf(1, 2))


@pytest.mark.threads
def test_grad_modes_nest_decorate_and_stay_in_their_thread():
    x = leaf(1)

    @opsmith.no_grad
    def items():
        yield (x * 2).requires_grad

    with opsmith.no_grad():
        with opsmith.enable_grad():
            assert (x * 2).requires_grad
        with ThreadPoolExecutor(1) as pool:
            assert pool.submit(lambda: (x * 2).requires_grad).result()
        assert not (x * 2).requires_grad
    assert [(item, opsmith.is_grad_enabled()) for item in items()] == [(False, True)]
    assert opsmith.inference_mode()(opsmith.is_inference_mode_enabled)()
    with opsmith.set_grad_enabled(False):
        assert not opsmith.is_grad_enabled()
    assert opsmith.is_grad_enabled()


def test_a_failed_op_leaves_recording_on():
    with pytest.raises(RuntimeError):
        leaf(1, 2) + leaf(1, 2, 3)
    assert opsmith.is_grad_enabled()


@pytest.mark.parametrize(
    "change",
    [
        lambda y: y.add_(1),
        lambda y: y.detach()[1].zero_(),
        lambda y: opsmith.neg(y.detach(), out=y.detach()),
    ],
)
def test_changing_a_saved_tensor_is_caught(change):
    y = leaf(1, 2).exp()
    loss = y.sum()
    change(y)
    with pytest.raises(RuntimeError, match=r"ExpBackward0: .* modified by an inplace operation"):
        loss.backward()


def test_data_changes_a_tensor_in_place_unseen():
    x = leaf(1, 2)
    loss = (x * x).sum()
    x.data.mul_(2)
    loss.backward()
    assert x.grad.tolist() == [4, 8]
    x.data, x.grad = opsmith.ones(3), None
    (x * 3).sum().backward()
    assert (x.grad.tolist(), x.grad.dtype) == ([3, 3, 3], opsmith.float32)


def test_a_view_made_without_grad_cannot_be_written_with_it():
    y = leaf(1, 2) * 2
    with opsmith.no_grad():
        view = y[0]
    with pytest.raises(RuntimeError, match="made under no_grad"):
        view.mul_(2)


VIEWS = [
    lambda y: y,
    lambda y: y.transpose(0, -1),
    lambda y: y[..., 1:],
    lambda y: y[::2],
    lambda y: y[-1:][None][0],
    lambda y: y.split(1)[0] if len(y) else y,
]
WRITES = [
    lambda view, scale: view.mul_(scale),
    lambda view, scale: view.mul_(view),
    lambda view, scale: view.sin_(),
    lambda view, scale: view.copy_(scale),
    lambda view, scale: view.zero_(),
    lambda view, scale: view.pow_(2),
    lambda view, scale: view.add_(view[:1]),
]


@given(
    st.lists(
        st.tuples(st.lists(st.sampled_from(VIEWS), max_size=2), st.sampled_from(WRITES)),
        min_size=1,
        max_size=3,
    ),
    st.booleans(),
)
def test_writes_through_views_have_the_right_gradients(steps, from_constant):
    def function(x, scale):
        y = (x.detach().clone().fill_(0.5) if from_constant else x.clone()).t()
        earlier = y[1]  # Taken before the writes, which it must see.
        for views, write in steps:
            view = y
            for take in views:
                view = take(view)
            write(view, scale)
        y[:2, 1].tanh_()  # It saves its result, so nothing may write after it.
        return y * x.t() + earlier

    inputs = (leaf([0.1, 0.7, -0.4], [0.9, -0.2, 0.3]), leaf(0.6))
    assert gradcheck(function, inputs)
    assert gradgradcheck(function, inputs)


def test_hooks_see_and_replace_gradients_until_removed():
    x, seen = leaf(1), []
    y = x * 2
    y.retain_grad()
    handle = y.register_hook(lambda g: g * 10)
    x.register_hook(lambda g: seen.append(g.item()))
    y.backward(retain_graph=True)
    handle.remove()
    y.backward()
    assert (seen, y.grad.item(), x.grad.item()) == ([20, 2], 11, 22)


def test_a_hooks_own_exception_reaches_the_caller():
    x = leaf(1)
    x.register_hook(lambda g: {}["missing"])
    with pytest.raises(KeyError, match="missing"):
        (x * 2).backward()


class Cube(Function):
    @staticmethod
    def forward(ctx, x, factor):
        ctx.save_for_backward(x)
        ctx.factor, sign = factor, x.sign()
        ctx.mark_non_differentiable(sign)
        return factor * x**3, sign

    @staticmethod
    def backward(ctx, incoming, _):
        return incoming * 3 * ctx.factor * ctx.saved_tensors[0] ** 2, None


def test_a_function_has_first_and_second_derivatives():
    y, sign = Cube.apply(leaf(2), 1)
    assert (y.grad_fn.name(), sign.requires_grad) == ("CubeBackward", False)
    assert gradcheck(lambda x: Cube.apply(x, 2)[0], (leaf(1, -2),))
    assert gradgradcheck(lambda x: Cube.apply(x, 2)[0], (leaf(1, -2),))


def test_gradcheck_catches_a_wrong_gradient():
    class Wrong(Cube):
        backward = staticmethod(lambda ctx, incoming, _: (incoming, None))

    with pytest.raises(opsmith.autograd.GradcheckError):
        gradcheck(lambda x: Wrong.apply(x, 2)[0], (leaf(1, -2),))


def test_functions_that_return_or_write_their_input():
    class Reverse(Function):
        forward = staticmethod(lambda ctx, x: x)
        backward = staticmethod(lambda ctx, incoming: -incoming)

    class Triple(Function):
        forward = staticmethod(lambda ctx, x: (ctx.mark_dirty(x), x.mul_(3))[1])
        backward = staticmethod(lambda ctx, incoming: 3 * incoming)

    x = leaf(1, 2)
    y = x.clone()
    Triple.apply(y[1])
    Reverse.apply(y)[None].sum().backward()
    assert x.grad.tolist() == [-1, -3]


def test_backward_can_be_reentered():
    class Recompute(Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            return x * x

        @staticmethod
        def backward(ctx, incoming):
            with opsmith.enable_grad():
                x = ctx.saved_tensors[0].detach().requires_grad_()
                return grad(x * x, x, incoming)

    x = leaf(3)
    Recompute.apply(Recompute.apply(x)).backward()
    assert x.grad.item() == 108


@pytest.mark.threads
def test_a_deep_graph_runs_and_is_freed_on_a_small_stack():
    def chain(backward):
        y = x = leaf(1)
        for _ in range(30_000):
            y = y * x
        return grad(y, x)[0].item() if backward else None

    previous = threading.stack_size(2**18)
    try:
        with ThreadPoolExecutor(1) as pool:
            assert list(pool.map(chain, [True, False])) == [30_001, None]
    finally:
        threading.stack_size(previous)


@pytest.mark.parametrize(
    "head",
    [
        lambda y: y.tanh().exp(),
        lambda y: y[:1].relu_(),
        lambda y: (total := opsmith.ones(2, dtype=y.dtype)).add_(total * y),
        lambda y: Cube.apply(y, 1)[0],
    ],
)
def test_a_graph_is_freed_without_the_collector(head):
    batch = np.ones(2)
    watcher, loss = weakref.ref(batch), head(leaf(1, 2) * opsmith.from_numpy(batch))
    gc.disable()
    try:
        del batch
        assert watcher() is not None
        del loss
        assert watcher() is None
    finally:
        gc.enable()


def test_a_hook_that_captures_its_tensor_is_collected():
    def make():
        y = leaf(1) * 2
        y.register_hook(lambda g: g + y)
        y.itself = y
        return weakref.ref(y)

    watcher = make()
    gc.collect()
    assert watcher() is None


def test_a_gradient_keeps_its_attributes_while_only_its_owner_holds_it():
    x = leaf(1)
    x.grad = opsmith.nn.Parameter(x.detach().clone(), requires_grad=False)
    x.grad.note = ["kept"]
    gc.collect()
    assert (type(x.grad), x.grad.note) == (opsmith.nn.Parameter, ["kept"])


def test_a_view_keeps_its_history_when_its_base_is_frozen_or_detached():
    x = leaf(1, 2)
    y = x * 2
    of_computed, of_leaf = y[0], x[1]
    y.detach_()
    of_computed.backward()
    x.requires_grad_(False)
    of_leaf.backward()
    assert x.grad.tolist() == [2, 0]


def test_tensors_made_from_data_count_their_own_writes():
    x = opsmith.nn.Parameter(opsmith.ones(2).data)
    loss = (x * x).sum()
    x.detach().add_(5)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()
    a, b, flat = leaf(0), leaf(0), opsmith.ones(2, dtype=opsmith.float64)
    a.data, b.data = flat.split(1)
    loss = a * a
    b.detach().add_(1)
    assert grad(loss, a)[0].item() == 2


def test_a_write_that_a_function_declares_is_counted():
    class Bump(Function):
        @staticmethod
        def forward(ctx, x):
            x.detach().numpy()[...] += 1
            ctx.mark_dirty(x)
            return x

    y = leaf(1) * 1
    loss = y * y
    Bump.apply(y)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_a_graph_reaches_a_leaf_whose_dtype_has_changed():
    x = leaf(1)
    loss = x * 3
    x.data = x.data.float()
    loss.backward()
    assert (x.grad.item(), x.grad.dtype) == (3, opsmith.float32)


def test_a_composites_result_is_no_view_of_its_temporaries():
    with opsmith.no_grad():
        y = opsmith.ones(2, 1, 2).double() @ opsmith.ones(2, 2).double()
    x = leaf(1, 2)
    y += x
    assert y._base is None
    assert grad(y.sum(), x)[0].tolist() == [2, 2]


def test_removed_hooks_do_not_pile_up():
    x, before = leaf(1), len(gc.get_objects())
    for _ in range(5000):
        x.register_hook(print).remove()
    assert len(gc.get_objects()) < before + 2500


def test_a_gradient_from_another_device_is_refused_unless_it_is_0_dim(torch):
    for lib in (opsmith, torch):
        x = lib.ones(2, device="meta", requires_grad=True)
        with pytest.raises(RuntimeError, match=r"meta.*cpu|cpu.*meta"):
            (x * 2).backward(lib.ones(2))
        with pytest.raises(RuntimeError, match=r"meta.*cpu|cpu.*meta"):
            lib.autograd.grad(x * 2, x, lib.ones(2))
        x.sum().backward(lib.ones(()))
        assert x.grad.is_meta
