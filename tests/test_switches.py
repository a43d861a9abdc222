"""What training scripts call to choose precision, compilation and devices."""

import copy
import math

import pytest
from samples import assert_same

import opsmith
from opsmith import nn

no_gpu = pytest.mark.skipif(opsmith.cuda.is_available(), reason="there is a GPU")


def test_the_scaler_follows_pytorch(torch):
    def run(lib):
        weight = lib.tensor([1.0, -2.0], requires_grad=True)
        optimizer, seen = lib.optim.SGD([weight], 0.1), []
        scaler = lib.amp.GradScaler("cpu", 8.0, 4.0, 0.25, growth_interval=2)
        for step, factor in enumerate([1, 2, 1, math.inf, 3, math.nan, 1, 1, 2]):
            optimizer.zero_grad()
            scaler.scale((weight.square() * factor).sum()).backward()
            if step % 2:
                scaler.unscale_(optimizer)
            scaler.step(optimizer)
            scaler.update()
            seen.append(scaler.state_dict())
            scaler = lib.amp.GradScaler("cpu")
            scaler.load_state_dict(seen[-1])
        return weight, seen

    ours, theirs = run(opsmith), run(torch)
    assert_same(ours[0], theirs[0], 1e-6)
    assert ours[1] == theirs[1]


def test_the_scalers_schedule_can_be_changed(torch):
    def run(lib):
        scaler = lib.amp.GradScaler("cpu")
        scaler.set_growth_factor(3.0), scaler.set_backoff_factor(0.1), scaler.set_growth_interval(7)
        read = scaler.get_growth_factor(), scaler.get_backoff_factor(), scaler.get_growth_interval()
        return read, scaler.state_dict()

    assert run(opsmith) == run(torch)


def test_the_scaler_names_mistakes():
    weight, scaler = opsmith.ones(1, requires_grad=True), opsmith.GradScaler("cpu")
    optimizer = opsmith.optim.SGD([weight])
    with pytest.raises(RuntimeError, match=r"step\(\) before update"):
        scaler.update()
    scaler.step(optimizer)
    for again in scaler.step, scaler.unscale_:
        with pytest.raises(RuntimeError, match="already"):
            again(optimizer)
    with pytest.raises(RuntimeError, match="disabled scaler"):
        scaler.load_state_dict({})
    with pytest.raises(ValueError, match="growth_factor must be above 1"):
        opsmith.GradScaler("cpu", growth_factor=1)


@no_gpu
def test_mixed_precision_for_cuda_is_off_without_a_gpu():
    weight = opsmith.ones(1, requires_grad=True)
    with pytest.warns(UserWarning, match="no GPU"):
        scaler = opsmith.cuda.amp.GradScaler()
    with pytest.warns(UserWarning, match="no GPU"), opsmith.cuda.amp.autocast():
        scaler.scale(3 * weight).backward()
    scaler.step(opsmith.optim.SGD([weight], 0.5))
    scaler.update()
    assert (weight.item(), scaler.get_scale(), scaler.state_dict()) == (-0.5, 1, {})


@pytest.mark.parametrize(
    "switch",
    [
        lambda on: opsmith.autocast("cpu", opsmith.bfloat16, enabled=on),
        lambda on: opsmith.autograd.set_detect_anomaly(on),
        lambda on: opsmith.set_default_device("cuda" if on else "cpu"),
        lambda on: opsmith.compile(abs, backend=print if on else "eager"),
    ],
)
def test_what_is_absent_can_be_turned_off_but_not_on(switch):
    switch(False)
    with pytest.raises(NotImplementedError):
        switch(True)


def test_a_compiled_model_stands_for_its_original():
    model, x = nn.Linear(2, 3).eval(), opsmith.randn(2)
    compiled = opsmith.compile(model, mode="max-autotune")
    assert list(compiled.state_dict()) == ["_orig_mod.weight", "_orig_mod.bias"]
    assert opsmith.equal(copy.deepcopy(compiled)(x), model(x))
    assert (compiled.training, compiled.in_features) == (False, 2)
    compiled.train().note = "kept"
    assert (model.training, model.note) == (True, "kept")
    assert opsmith.compile(dynamic=True, backend=None)(abs) is abs
    assert opsmith.compile(model, disable=True) is model
    with pytest.raises(TypeError, match="fulgraph"):
        model.compile(fulgraph=True)
