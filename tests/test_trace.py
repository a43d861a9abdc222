"""jit.trace: the result repeats the model, on other sizes too, and PyTorch loads it."""

import io
import threading
import warnings
from collections import UserDict
from pathlib import Path

import pytest
from samples import OPS, accepts, assert_same, call, evaluate, flatten, materialize

import opsmith
from opsmith import jit, nn
from opsmith.nn import functional as F

pytestmark = pytest.mark.filterwarnings("ignore:.*torch.jit.* is deprecated")


def in_pytorch(torch, traced, *inputs):
    theirs = torch.jit.load(io.BytesIO(traced.save_to_buffer()))
    with torch.jit.optimized_execution(False):
        return theirs(*(torch.from_numpy(x.detach().numpy().copy()) for x in inputs))


def quietly(function, *inputs, **options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        return jit.trace(function, inputs, **options)


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(
            nn.Conv2d(1, 4, 3, padding=1), nn.BatchNorm2d(4), nn.ReLU(True), nn.MaxPool2d(2)
        )
        self.lstm = nn.LSTM(4, 8, batch_first=True)
        self.block = nn.TransformerEncoderLayer(8, 2, 16, 0.0, batch_first=True)
        self.head = nn.Linear(8, 3)

    def forward(self, image):
        x = F.interpolate(self.stem(image), size=image.shape[2:])
        x = x.view(x.size(0), 4, -1).transpose(1, 2)
        return F.softmax(self.head(self.block(self.lstm(x)[0])[:, -1]), 1)

    def features(self, image):
        return self.stem(image)


def test_a_model_runs_on_other_sizes_here_and_in_pytorch(torch):
    model = Net().eval()
    traced = quietly(model, opsmith.randn(1, 1, 4, 4))
    other = opsmith.randn(3, 1, 6, 4)
    assert_same(traced(image=other), model(other), 1e-6)
    assert_same(jit.load(io.BytesIO(traced.save_to_buffer()))(other), model(other), 1e-6)
    assert_same(in_pytorch(torch, traced, other), model(other), 1e-5)


def test_an_archive_that_version_0_1_0_traced_still_runs(torch):
    """Linear(3, 2) with weights 0 to 5 and biases 1 and -9, then ReLU, then `view(batch, 2, 1)`."""
    path, rows = (
        Path(__file__).parent / "files/0.1.0-traced.pt",
        [[1.0, 0, 1], [0, 0, 2], [0, 1, 0]],
    )
    for lib in (opsmith, torch):
        module = lib.jit.load(path)
        assert module(lib.tensor(rows)).tolist() == [[[3], [0]], [[5], [1]], [[2], [0]]]
        assert list(module.state_dict()) == ["linear.weight", "linear.bias"]


def test_a_script_within_a_model_warns_only_if_its_sizes_are_fixed():
    x, other = opsmith.randn(2, 3, 2), opsmith.randn(4, 3, 2)
    plain = nn.Sequential(quietly(nn.Flatten(), x), nn.ReLU())
    assert_same(quietly(plain, x)(other), other.flatten(1).relu(), 0)
    sized = nn.Sequential(quietly(lambda x: x.view(x.size(0), -1), x), nn.ReLU())
    with pytest.warns(UserWarning, match=r"ScriptModule within the model read a size.*aten::size"):
        jit.trace(sized, x)


def test_it_shares_the_parameters_and_trains():
    model, x = Net(), opsmith.randn(2, 1, 4, 4)
    traced = quietly(model, x)
    assert list(traced.state_dict()) == list(model.state_dict())
    assert model.stem[1].num_batches_tracked == 0 and not model.stem[1].running_mean.any()
    traced(x)[:, 0].sum().backward()
    assert model.stem[1].num_batches_tracked == 1
    want = opsmith.autograd.grad(model(x)[:, 0].sum(), list(model.parameters()))
    assert_same([p.grad for p in model.parameters()], want, 1e-6)


def sized(x):
    batch, length = x.shape
    out = opsmith.zeros(batch, length + 1)
    out[:, 1:] = x / length
    out[0, : length // 2] += opsmith.arange(length // 2)
    out[out > 1] = 1
    return (
        out[batch - 1],
        x[:2].reshape(x[:2].shape + x.shape[:0]) * x.numel(),
        x.data.view(3, batch, -1),
    )


def test_sizes_follow_the_inputs_even_when_they_equal_a_constant(torch):
    traced, other = quietly(sized, opsmith.randn(1, 3)), opsmith.randn(4, 6)
    assert_same(traced(other), sized(other), 0)
    assert_same(in_pytorch(torch, traced, other), sized(other), 1e-6)


@pytest.mark.parametrize("count", [opsmith.numel, opsmith.Tensor.nelement])
def test_every_spelling_of_numel_follows_the_input(count):
    traced = quietly(lambda x: x.sum() / count(x), opsmith.ones(2))
    assert traced(opsmith.ones(5)).item() == 1


def test_a_constant_that_is_written_to_starts_afresh():
    traced = quietly(lambda x: opsmith.tensor([1.0, 2.0]).add_(x), opsmith.ones(2))
    assert [traced(opsmith.ones(2)).tolist() for _ in range(2)] == [[2, 3]] * 2


def test_out_forms_are_recorded():
    traced = quietly(lambda x: opsmith.exp(x, out=opsmith.empty_like(x)), opsmith.ones(2))
    assert traced(opsmith.zeros(3)).tolist() == [1, 1, 1]


def test_nested_inputs_and_results():
    def function(pair, named):
        return {"sum": [pair[0] + pair[1]], "both": [named["a"], named["b"] * 2]}

    x = opsmith.ones(1)
    traced = quietly(function, (x, x), {"a": x, "b": x})
    result = traced((x, 2 * x), {"b": 3 * x, "a": 4 * x})
    assert {key: [t.item() for t in items] for key, items in result.items()} == {
        "sum": [3],
        "both": [4, 6],
    }


def test_a_tokenizers_kind_of_dict_is_copied_too():
    batch = UserDict(ids=opsmith.ones(2))
    traced = quietly(lambda given: UserDict(out=given["ids"].add_(1)), batch)
    assert batch["ids"].tolist() == traced({"ids": opsmith.zeros(2)})["out"].tolist() == [1, 1]


def test_keyword_examples_and_other_methods():
    traced = jit.trace(
        lambda a, unused=None, b=None: a - b,
        example_kwarg_inputs={"b": opsmith.ones(1), "a": opsmith.ones(1)},
    )
    assert traced(opsmith.tensor([5.0]), b=opsmith.tensor([2.0])).item() == 3
    model, x = Net().eval(), opsmith.randn(2, 1, 4, 4)
    traced = jit.trace_module(model, {"forward": x, "features": x})
    assert_same([traced(x), traced.features(x)], [model(x), model.features(x)], 1e-6)


def test_names_stay_text(torch):
    model = nn.Sequential()
    name = 'a"); import os; ("\\\né'
    model.add_module(name, type("Odd: class", (nn.Linear,), {})(2, 2))
    traced, x = quietly(model, opsmith.ones(2)), opsmith.randn(2)
    assert list(traced.state_dict()) == [f"{name}.weight", f"{name}.bias"]
    assert_same(in_pytorch(torch, traced, x), model(x), 1e-6)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: x if x.sum() > 0 else -x,
        lambda x: x * x[0].item(),
        lambda x: x * len(x),
        lambda x: opsmith.tensor(x.tolist()),
        lambda x: x * int(x.size(0)),
    ],
)
def test_reading_a_value_warns(function):
    with pytest.warns(UserWarning, match="turned into a Python value"):
        jit.trace(function, opsmith.ones(2))


def test_check_inputs_show_a_branch_on_sizes():
    with pytest.warns(jit.TracerWarning, match="different results"):
        jit.trace(
            lambda x: x if x.size(0) > 2 else -x, opsmith.ones(2), check_inputs=[opsmith.ones(3)]
        )


def test_errors_leave_the_thread_untraced():
    x, outside = opsmith.ones(2), opsmith.ones(2, requires_grad=True)
    for function, inputs, error, message in [
        (lambda x: 1 // 0, x, ZeroDivisionError, "zero"),
        (lambda x: x * outside, x, RuntimeError, "requires grad"),
        (lambda x, n: x, (x, 2), TypeError, "inputs must be tensors"),
        (lambda x: "text", x, TypeError, "results must be tensors"),
        (lambda x: [x, (x,)], x, TypeError, "cannot mix"),
        (lambda x: jit.trace(opsmith.exp, x), x, RuntimeError, "traced already"),
    ]:
        with pytest.raises(error, match=message):
            jit.trace(function, inputs)
        assert not jit.is_tracing() and x.shape == (2,)


def test_other_threads_are_not_traced():
    seen = []

    def function(x):
        thread = threading.Thread(target=lambda: seen.append((jit.is_tracing(), x.sin().size(0))))
        thread.start()
        thread.join()
        return x.cos()

    assert "sin" not in quietly(function, opsmith.ones(2), check_trace=False).code
    assert seen == [(False, 2)]


def test_profiling_counts_each_op():
    traced = quietly(lambda x: x.exp().exp() + 1, opsmith.ones(2))
    assert not jit.set_profiling_mode(True)
    traced(opsmith.ones(2))
    assert jit.set_profiling_mode(False)
    traced(opsmith.ones(2))
    assert "exp" in jit.profile_table()
    assert {time.op: time.calls for time in jit.op_times(reset=True)} == {"exp": 2, "add": 1}
    assert jit.op_times() == []


@pytest.mark.parametrize(
    "op",
    [op for op in OPS if op.bindings and not op.name.startswith("empty")],
    ids=lambda op: op.full_name,
)
def test_every_op_is_replayed_here_and_in_pytorch(torch, op):
    given = evaluate(op, op.samples[0])
    binding = next(binding for binding in op.bindings if accepts(op, binding, given))
    inputs = [
        x
        for value in materialize(opsmith, given)[0].values()
        for x in flatten(value)
        if isinstance(x, opsmith.Tensor)
    ]

    def function(*tensors):
        rest = iter(tensors)

        def swap(value):
            if isinstance(value, list):
                return list(map(swap, value))
            return next(rest).clone() if isinstance(value, opsmith.Tensor) else value

        result = call(opsmith, op, binding, {name: swap(x) for name, x in arguments.items()})
        return tuple(x for x in flatten(result) if isinstance(x, opsmith.Tensor))

    arguments = materialize(opsmith, given)[0]
    traced = jit.trace(function, tuple(inputs), check_trace=False)
    # Scaling keeps probabilities, variances and sorted boundaries valid.
    scaled = [x * 0.9 if x.is_floating_point() else x for x in inputs]
    doubled = (
        [x.repeat_interleave(2, 0) if x.dim() and len(x) == len(inputs[0]) else x for x in inputs]
        if inputs and inputs[0].dim()
        else inputs
    )
    for others in (scaled, doubled):
        try:
            want = function(*others)
        except (RuntimeError, ValueError, IndexError):
            assert others is doubled
            continue
        if len(want) != len(function(*inputs)):  # A trace fixes the length of a list.
            continue
        assert_same(traced(*others), want, 1e-5, values=not op.is_random)
        # TorchScript cannot tell a dtype from a size.
        if (op.trace or hasattr(torch.ops.aten, op.name)) and op.full_name != "view.dtype":
            assert_same(in_pytorch(torch, traced, *others), want, 1e-5, values=not op.is_random)
