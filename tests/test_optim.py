import numpy as np
import pytest
from samples import assert_same

import opsmith

SETTINGS = [
    ("SGD", {}),
    ("SGD", {"momentum": 0.9, "dampening": 0.1, "weight_decay": 0.01}),
    ("SGD", {"momentum": 0.8, "nesterov": True, "maximize": True}),
    ("Adam", {}),
    ("Adam", {"betas": (0.5, 0.6), "eps": 1e-3, "weight_decay": 0.1, "amsgrad": True}),
    ("Adam", {"maximize": True}),
    ("AdamW", {"weight_decay": 0.2}),
]


def make(lib, name, options, dtype="float32"):
    rng = np.random.default_rng(0)
    arrays = [rng.standard_normal(shape).astype(dtype) for shape in [(5, 7), (), (0,), (20_001,)]]
    params = [lib.tensor(array) for array in arrays]
    params = [x.requires_grad_() for x in [params[0].t(), *params[1:]]]
    groups = [{"params": params[:2]}, {"params": params[2:], "lr": 0.02}]
    return params, getattr(lib.optim, name)(groups, lr=0.1, **options)


def train(params, optimizer, steps):
    for step in range(steps):
        optimizer.zero_grad()
        # Every other step leaves the first parameter without a gradient.
        sum((x.sin() * (step + 1)).sum() for x in params[step % 2 :]).backward()
        optimizer.step()


@pytest.mark.parametrize(("name", "options"), SETTINGS)
@pytest.mark.parametrize(("dtype", "tolerance"), [("float32", 1e-4), ("float64", 1e-11)])
def test_follows_pytorch(torch, name, options, dtype, tolerance):
    ours, theirs = make(opsmith, name, options, dtype), make(torch, name, options, dtype)
    for params, optimizer in (ours, theirs):
        train(params, optimizer, 3)
        optimizer.param_groups[0]["lr"] = 0.03
        train(params, optimizer, 2)
    assert_same(ours[0], theirs[0], tolerance)
    states = [optimizer.state_dict()["state"] for _, optimizer in (ours, theirs)]
    assert {i: set(s) for i, s in states[0].items()} == {i: set(s) for i, s in states[1].items()}


def test_first_steps_by_arithmetic():
    for optimizer, expected in [(opsmith.optim.SGD, [0.75, 2.5]), (opsmith.optim.Adam, [0.5, 2.5])]:
        for dtype in (opsmith.float32, opsmith.bfloat16):
            x = opsmith.tensor([1.0, 2.0], dtype=dtype, requires_grad=True)
            x.grad = opsmith.tensor([0.5, -1.0], dtype=dtype)
            assert optimizer([x], lr=0.5).step(lambda: 7) == 7
            assert x.tolist() == pytest.approx(expected)


@pytest.mark.parametrize(("name", "options"), SETTINGS[1:5])
def test_resuming_from_a_state_dict_changes_nothing(name, options):
    (params, optimizer), (resumed_params, resumed) = (make(opsmith, name, o) for o in (options, {}))
    train(params, optimizer, 3)
    resumed.load_state_dict(optimizer.state_dict())
    for target, source in zip(resumed_params, params, strict=True):
        target.data.copy_(source.detach())
    train(params, optimizer, 2)
    train(resumed_params, resumed, 2)
    assert_same(resumed_params, params, 0)


def test_zero_grad_drops_or_fills():
    x = opsmith.ones(2, requires_grad=True)
    optimizer = opsmith.optim.SGD([x])
    x.sum().backward()
    optimizer.zero_grad(set_to_none=False)
    assert x.grad.tolist() == [0, 0]
    optimizer.zero_grad()
    assert x.grad is None


def test_a_step_is_noticed_by_a_graph_that_saved_the_parameter():
    weight = opsmith.ones(2, requires_grad=True)
    loss = (weight * weight).sum()
    weight.grad = opsmith.ones(2)
    opsmith.optim.Adam([weight]).step()
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("SGD", {"lr": -1}, "SGD: lr must be at least 0, got -1"),
        ("SGD", {"nesterov": True}, "nesterov needs a momentum"),
        ("Adam", {"betas": (0.9, 1.0)}, "betas must be .* got 0.9 and 1"),
        ("Adam", {"betas": 0.9}, "betas must be a pair"),
        ("Adam", {"eps": float("nan")}, "eps must be at least 0, got nan"),
    ],
)
def test_bad_options_are_named(name, options, message):
    with pytest.raises(ValueError, match=message):
        getattr(opsmith.optim, name)([opsmith.ones(1, requires_grad=True)], **options)


def test_bad_parameters_are_refused():
    x = opsmith.ones(1, requires_grad=True)
    for params, message in [
        ([], "empty"),
        ([x * 2], "non-leaf"),
        ([x, x], "twice"),
        (x, "iterable"),
        ({x}, "set"),
    ]:
        with pytest.raises((TypeError, ValueError), match=message):
            opsmith.optim.SGD(params)


def test_state_of_the_wrong_shape_is_named():
    params, optimizer = make(opsmith, "Adam", {})
    train(params, optimizer, 1)
    state = optimizer.state_dict()
    state["state"][0]["exp_avg"] = opsmith.zeros(3)
    optimizer.load_state_dict(state)
    with pytest.raises(RuntimeError, match=r"Adam: .* shape \[7, 5\] .* state of shape \[3\]"):
        train(params, optimizer, 1)


def test_named_parameters_keep_their_names():
    layer = opsmith.nn.Linear(2, 1)
    optimizer = opsmith.optim.AdamW(layer.named_parameters())
    optimizer.load_state_dict(opsmith.optim.AdamW(layer.parameters()).state_dict())
    assert optimizer.param_groups[0]["params"][1] is layer.bias
    assert optimizer.state_dict()["param_groups"][0]["param_names"] == ["weight", "bias"]
    with pytest.raises(ValueError, match="every parameter group"):
        optimizer.add_param_group({"params": opsmith.ones(1)})
    with pytest.raises(ValueError, match="1 of 2"):
        opsmith.optim.SGD([("weight", layer.weight), layer.bias])


@pytest.mark.parametrize(
    ("name", "option"),
    [
        ("SGD", "differentiable"),
        ("Adam", "capturable"),
        ("AdamW", "capturable"),
        ("AdamW", "differentiable"),
    ],
)
def test_unsupported_options_may_only_be_off(name, option):
    train(*make(opsmith, name, {option: False}), 1)
    with pytest.raises(NotImplementedError, match=f"{name}: {option}=True"):
        make(opsmith, name, {option: True})
