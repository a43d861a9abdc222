"""Optimised inference gives what the plain interpreter gives, whatever changes between calls."""

import io
import random

import numpy as np
import pytest
from samples import assert_same
from test_script import handwritten

import opsmith
from opsmith import jit, nn
from opsmith.nn import functional as F

pytestmark = pytest.mark.filterwarnings("ignore:.*torch.jit.* is deprecated")


@pytest.fixture(autouse=True)
def _no_grad():
    with opsmith.no_grad():
        yield


def ops_of(module, *inputs):
    """The ops that a call runs once it has had the chance to be optimised."""
    module(*inputs), module(*inputs)
    jit.op_times(reset=True), jit.set_profiling_mode(True)
    try:
        module(*inputs)
    finally:
        jit.set_profiling_mode(False)
    return {time.op: time.calls for time in jit.op_times(reset=True)}


def assert_agrees(module, *shapes, calls=4):
    for _ in range(calls):
        inputs = [opsmith.randn(shape) for shape in shapes]
        copies = [x.clone() for x in inputs]
        got = module(*inputs)
        with jit.optimized_execution(False):
            want = module(*copies)
        assert_same(got, want, 2e-4)
        assert_same(inputs, copies, 0)
        if isinstance(got, opsmith.Tensor):
            assert got.is_contiguous() == want.is_contiguous()
            got.zero_()  # It is the caller's, so this must not reach the next call.


class Residual(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(3, 16, 3, padding=1), nn.ReLU6(), nn.MaxPool2d(2))
        self.conv, self.norm = nn.Conv2d(16, 16, 3, padding=1, bias=False), nn.BatchNorm2d(16)
        self.head = nn.Sequential(nn.Linear(16 * 16, 8), nn.BatchNorm1d(8), nn.GELU())
        for norm in (self.norm, self.head[1]):
            for tensor in (norm.weight, norm.bias, norm.running_mean, norm.running_var):
                tensor.data.uniform_(0.5, 1.5)

    def forward(self, x):
        x = self.stem(x)
        y = self.norm(self.conv(x))
        y += x
        return self.head(y.relu_().view(x.size(0), -1))


@pytest.fixture
def model():
    return jit.trace(Residual().eval(), opsmith.randn(1, 3, 8, 8), check_trace=False)


def test_layers_are_fused_and_the_layout_is_restored_once(model):
    assert ops_of(model, opsmith.randn(2, 3, 8, 8)) == {
        "_packed_convolution": 2,
        "max_pool2d": 1,
        "contiguous": 1,
        "view": 1,
        "_packed_linear": 1,
    }
    for batch in (2, 3, 2):
        assert_agrees(model, (batch, 3, 8, 8))


def through_numpy(model):
    model.conv.weight.detach().numpy()[0] = 1


def through_dlpack(model):
    np.from_dlpack(model.norm.running_mean)[:] = 3


@pytest.mark.parametrize(
    "change",
    [
        lambda model: model.conv.weight.mul_(2),
        lambda model: model.conv.weight.data[3].zero_(),
        lambda model: model.norm.running_var.add_(1),
        lambda model: setattr(model.conv.weight, "data", opsmith.randn(16, 16, 3, 3)),
        lambda model: setattr(model.norm, "bias", nn.Parameter(opsmith.randn(16))),
        lambda model: model.load_state_dict(Residual().state_dict()),
        through_numpy,
        through_dlpack,
    ],
)
def test_changed_weights_are_noticed(model, change):
    x = opsmith.randn(2, 3, 8, 8)
    before = [model(x) for _ in range(3)][-1]
    change(model)
    assert_agrees(model, (5, 3, 8, 8))  # A new plan must not take the old packed weights either.
    assert not model(x).allclose(before)
    assert_agrees(model, x.shape)
    assert "_packed_convolution" in ops_of(model, x)


def test_weights_that_numpy_holds_are_never_packed(model):
    array = model.conv.weight.detach().numpy()
    for scale in (1, 2):
        array *= scale
        assert_agrees(model, (2, 3, 8, 8))
    assert "_packed_convolution" not in ops_of(model, opsmith.randn(2, 3, 8, 8))


def test_gradients_are_right_after_inference(model):
    x = opsmith.randn(2, 3, 8, 8)
    ops_of(model, x)
    with opsmith.enable_grad():
        found = [opsmith.autograd.grad(model(x).sum(), list(model.parameters())) for _ in range(3)]
    assert_same(found[2], found[0], 0)


def test_an_optimizer_step_is_noticed(model):
    optimizer = opsmith.optim.SGD(model.parameters(), lr=0.1)
    for _ in range(2):
        assert_agrees(model, (2, 3, 8, 8))
        with opsmith.enable_grad():
            model(opsmith.randn(2, 3, 8, 8)).sum().backward()
        optimizer.step()


def test_a_mask_that_names_its_device_does_not_stop_optimisation():
    linear = nn.Linear(4, 4).requires_grad_(False)
    traced = jit.trace(lambda x: linear(x) * (x > 0).to("cpu", opsmith.float32), opsmith.ones(4))
    assert "_packed_linear" in ops_of(traced, opsmith.ones(4))


def test_random_ops_are_not_folded():
    traced = jit.trace(lambda x: x + opsmith.rand(4) + opsmith.empty(4).normal_(), opsmith.ones(4))
    assert len({traced(opsmith.ones(4))[0].item() for _ in range(6)}) == 6


def test_training_statistics_keep_moving():
    norm = nn.BatchNorm1d(3)
    traced = jit.trace(norm, opsmith.randn(4, 3))
    for _ in range(5):
        traced(opsmith.ones(4, 3))
    assert norm.num_batches_tracked == 5
    assert norm.running_mean[0].item() == pytest.approx(1 - 0.9**5)


def test_an_error_still_names_its_line():
    traced = jit.trace(nn.Embedding(4, 2), opsmith.tensor([0]))
    ops_of(traced, opsmith.tensor([1]))
    with pytest.raises(RuntimeError, match=r"(?s)embedding.*\.py:\d+"):
        traced(opsmith.tensor([9]))


@pytest.mark.parametrize(
    "body",
    [
        "return x if bool(x.sum() > 0) else -x",
        "return x * float(x[0, 0])",
        "values: List[float] = x[0].tolist()\n    return x + values[1]",
        "picked = x[x > 0]\n    return x * picked.size(0)",
        "return x + int(torch.equal(x[0] > 0, x[1] > 0))",
        "x.add_(1)\n    return x * 2",
        "return (x + 1).data * 2",
        "y = torch.zeros(2, 2)\n    y[0] = x[1]\n    return y",
        "y = torch.ones(2, 2)\n    z = x * y\n    y.add_(1)\n    return z + y",
        "y = torch.ones(2, 2)\n    return y.mul_(x)",
        "return torch.ones(2, 2) * 2",
        "y = x * 2\n    y.unsqueeze_(0)\n    return y",
    ],
)
def test_scripts_that_depend_on_values_or_write(torch, body):
    scripted = torch.jit.CompilationUnit(f"def run(x):\n    {body}\n").run
    torch.jit.save(scripted, stream := io.BytesIO())
    assert_agrees(jit.load(io.BytesIO(stream.getvalue())), (2, 2), calls=12)


class Tangle(nn.Module):
    """A random program over images, full of shared values, views and writes."""

    def __init__(self, seed):
        super().__init__()
        self.seed = seed
        self.convs = nn.ModuleList(nn.Conv2d(16, 16, size, padding=size // 2) for size in (1, 3))
        self.linear, self.norm = nn.Linear(16, 16), nn.BatchNorm2d(16)
        self.norm.running_mean.normal_()

    def forward(self, x):
        rng, values = random.Random(self.seed), [x * 1]
        steps = [
            lambda a, b: self.convs[0](a), lambda a, b: self.convs[1](a), lambda a, b: self.norm(a),
            lambda a, b: self.linear(a), lambda a, b: a + b, lambda a, b: a.add_(b),
            lambda a, b: a.relu_(), lambda a, b: F.silu(a), lambda a, b: a.tanh() * b.tanh(),
            lambda a, b: a.transpose(1, 3), lambda a, b: a.contiguous(),
            lambda a, b: a.flatten(1).view_as(a), lambda a, b: (a[:, :2].mul_(0.5), a)[1],
            lambda a, b: F.max_pool2d(a, 3, 1, 1),
            lambda a, b: opsmith.cat([a[:, :8], b[:, 8:]], 1),
        ]  # fmt: skip
        for _ in range(12):
            step = rng.choice(steps[: rng.choice([7, len(steps)])])
            values.append(step(rng.choice(values[-2:]), rng.choice(values[-4:])))
            values = values[-rng.choice([2, 4]) :]
        return values[-1], values[0] + 0


@pytest.mark.parametrize("seed", range(120))
def test_random_programs(seed):
    shape = (1, 16, 16, 16)
    assert_agrees(
        jit.trace(Tangle(seed).eval(), opsmith.randn(shape), check_trace=False), shape, calls=3
    )


def scripted(torch, body):
    """A module with a layer and some containers, whose `forward(self, x)` has this body."""

    class Module(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.layer, self.rows, self.table = torch.nn.Linear(2, 2), [[1]], {"a": [1]}

    module = torch.jit.script(Module())
    module.define("def first_row(self):\n    return self.rows[0]\n")
    module.define("def forward(self, x):\n    " + body.replace("\n", "\n    ") + "\n")
    return module.save_to_buffer()


@pytest.mark.parametrize("grad_mode", [False, True])
@pytest.mark.parametrize(
    "body",
    [
        "with torch.no_grad():\n    return self.layer(x) * self.layer.bias",
        "torch.set_grad_enabled(not torch.is_grad_enabled())\nreturn x * 2",
        "torch.manual_seed(3)\nreturn x + torch.rand(2)",
        "row = self.rows[0]\nrow += [1]\nreturn x * len(row)",
        "row = self.first_row()\nrow += [1]\nreturn x * len(row)",
        "for row in self.table.values():\n    row *= 2\nreturn x * len(self.table['a'])",
        "return x * 2 if x.requires_grad else x * 3",
        "return x * 2 if self.layer.bias.grad is None else x * 3",
        "return x.requires_grad_() * 2",
        "return x.detach().unsqueeze_(0) * 2 if x.requires_grad else x.unsqueeze_(0) * 2",
        "return x",
    ],
)
def test_every_call_has_the_effects_of_the_first(torch, body, grad_mode):
    archive = scripted(torch, body)

    def history(optimized):
        module, seen = jit.load(io.BytesIO(archive)), []
        for call in range(7):
            x = opsmith.full((2,), float(call), requires_grad=call >= 5)
            if call == 3:
                module.layer.bias.grad = opsmith.ones(2)
            with opsmith.set_grad_enabled(grad_mode), jit.optimized_execution(optimized):
                y, mode = module(x), opsmith.is_grad_enabled()
            seen.append((y.detach(), (y.requires_grad, y is x, x.requires_grad, x.shape, mode)))
        return zip(*seen, strict=True)

    (got, got_facts), (want, want_facts) = history(True), history(False)
    assert_same(got, want, 1e-5)
    assert got_facts == want_facts


def test_a_weight_that_was_also_an_input_stays_a_weight(torch):
    module = jit.load(io.BytesIO(scripted(torch, "return x - 2 * self.layer.bias")))
    bias = module.layer.bias.requires_grad_(False)
    module(bias), module(bias)
    assert_same(module(opsmith.ones(2)), 1 - 2 * bias, 0)


def test_a_result_that_holds_itself_is_an_error_every_time():
    body = """  def forward(self) -> Any:
    x = annotate(List[Any], [])
    _0 = torch.append(x, x)
    return x"""
    module = jit.load(io.BytesIO(handwritten(body)))
    for _ in range(3):
        with pytest.raises(RuntimeError, match="holds itself"):
            module()


def test_eval_before_every_call_keeps_the_plan(model):
    assert "_packed_convolution" in ops_of(lambda x: model.eval()(x), opsmith.randn(1, 3, 8, 8))


def test_assigning_through_a_mask_does_not_stop_optimisation(torch):
    body = "y = self.layer(x)\ny[x > 0] = 0\nreturn y"
    module = jit.load(io.BytesIO(scripted(torch, body)))
    assert "_packed_linear" in ops_of(module, opsmith.randn(4, 2))
    assert_agrees(module, (4, 2))
