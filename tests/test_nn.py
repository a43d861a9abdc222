"""Modules and containers."""

import copy
import pickle
import weakref
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

import pytest

import opsmith
from opsmith import Tensor, nn


class Scale(nn.Module):
    calls: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.factor = nn.Parameter(opsmith.tensor([2.0]))
        self.register_buffer("calls", opsmith.tensor([7]))

    def forward(self, x: Tensor, shift: float = 0.0) -> Tensor:
        return x * self.factor + shift


def tree(lib: Any) -> Any:
    """A model with nesting, a shared layer and every kind of member."""
    layers = lib.nn
    model, shared = layers.Module(), layers.Linear(3, 3)
    model.body = layers.Sequential(layers.Linear(2, 3, bias=False), layers.ReLU(), shared)
    model.blocks = layers.ModuleList([shared, layers.Linear(3, 3), layers.Tanh()])
    model.heads = layers.ModuleDict({"b": layers.Linear(3, 1), "a": layers.Identity()})
    model.register_buffer("steps", lib.tensor([1]))
    model.register_buffer("cache", lib.zeros(2), persistent=False)
    model.register_buffer("unset", None)
    model.gain = layers.Parameter(lib.ones(1))
    model.mask = layers.Buffer(lib.ones(2))
    model.scratch = layers.Buffer(lib.ones(2), persistent=False)
    model.gaps = layers.ModuleList([None, layers.ReLU()])
    model.rows = layers.ParameterList([lib.ones(2, 3), layers.Parameter(lib.ones(1))])
    model.named = layers.ParameterDict({"z": lib.ones(2), "y": layers.Parameter(lib.ones(1))})
    return model


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("named_parameters", {}),
        ("named_parameters", {"recurse": False, "prefix": "net"}),
        ("named_parameters", {"remove_duplicate": False}),
        ("named_buffers", {}),
        ("named_children", {}),
        ("named_modules", {"prefix": "net"}),
        ("named_modules", {"remove_duplicate": False}),
        ("state_dict", {"prefix": "net."}),
    ],
)
def test_names_are_pytorchs(torch: Any, method: str, options: dict[str, Any]) -> None:
    ours, theirs = (list(dict(getattr(tree(lib), method)(**options))) for lib in (opsmith, torch))
    assert ours == theirs


def test_repr_is_pytorchs(torch: Any) -> None:
    assert repr(tree(opsmith)).replace("opsmith.", "torch.") == repr(tree(torch))
    assert repr(nn.Parameter(opsmith.ones(2))) == repr(torch.nn.Parameter(torch.ones(2)))


def test_eval_reaches_nested_dropout() -> None:
    model, x = nn.Sequential(nn.Sequential(nn.Dropout(1.0))), opsmith.ones(2)
    assert model.eval()(x).tolist() == [1, 1]
    assert model.train()(x).tolist() == [0, 0]


def test_members_are_plain_attributes() -> None:
    layer = nn.Linear(2, 2)
    assert vars(layer)["weight"] is next(layer.parameters())
    assert not hasattr(nn.Module, "__getattr__")


def test_assignment_keeps_attributes_and_tables_in_step() -> None:
    model: Any = Scale()
    model.calls = opsmith.tensor([9])
    assert model.state_dict()["calls"].tolist() == [9]
    model.factor = None
    model.calls = nn.Parameter(opsmith.ones(1))
    assert list(dict(model.named_parameters())) == ["calls"]
    assert not list(model.buffers())
    del model.calls
    assert not hasattr(model, "calls")
    assert not model.state_dict()


def test_call_follows_a_replaced_forward(monkeypatch: pytest.MonkeyPatch) -> None:
    model, x = Scale(), opsmith.ones(1)
    assert nn.Module.__call__(model, x).item() == 2
    monkeypatch.setattr(Scale, "forward", lambda self, x: x * 3)
    assert model(x).item() == 3
    monkeypatch.setattr(model, "forward", lambda x: x * 4)
    assert model(x).item() == 4


def test_module_is_freed_without_the_cycle_collector() -> None:
    reference = weakref.ref(tree(opsmith))
    assert reference() is None


def test_load_reports_every_problem_and_changes_nothing() -> None:
    model = nn.Sequential(nn.Linear(2, 3), nn.Linear(3, 1))
    before = model.state_dict()["1.bias"].tolist()
    state: Any = {"0.weight": opsmith.ones(4, 2), "0.bias": [1], "1.bias": opsmith.ones(1), "z": 0}
    report = r"(?s)Missing.*'1.weight'.*Unexpected.*'z'.*0.weight: \[4, 2\].*\[3, 2\].*0.bias.*list"
    with pytest.raises(RuntimeError, match=report):
        model.load_state_dict(state)
    assert model.state_dict()["1.bias"].tolist() == before


def test_load_points_out_a_wrappers_prefix() -> None:
    with pytest.raises(RuntimeError, match=r"prefix 'module\.'"):
        Scale().load_state_dict(Scale().state_dict(prefix="module."))


@pytest.mark.parametrize("assign", [False, True])
def test_load_copies_unless_told_to_assign(assign: bool) -> None:
    model, source = Scale(), opsmith.tensor([5.0])
    keys = model.load_state_dict({"factor": source, "z": source}, strict=False, assign=assign)
    assert (keys.missing_keys, keys.unexpected_keys) == (["calls"], ["z"])
    source.fill_(6)
    assert model.factor.item() == (6 if assign else 5)
    assert isinstance(model.factor, nn.Parameter)
    assert model.factor.requires_grad


def test_cast_keeps_parameter_identity_and_integer_buffers() -> None:
    model = Scale()
    factor = model.factor
    model(opsmith.tensor([3.0])).sum().backward()
    assert model.double().factor is factor
    assert factor.grad is not None
    assert (factor.dtype, factor.grad.dtype) == (opsmith.float64, opsmith.float64)
    assert (factor.grad.item(), model.calls.dtype) == (3, opsmith.int64)
    assert model.to(opsmith.ones(1)).cpu().factor.dtype == opsmith.float32


def test_zero_grad_and_freezing() -> None:
    model, x = Scale(), opsmith.ones(1)
    model(x).sum().backward()
    model.zero_grad(set_to_none=False)
    assert [p.grad is not None and p.grad.tolist() for p in model.parameters()] == [[0]]
    model.zero_grad()
    assert model.factor.grad is None
    assert not model.requires_grad_(False)(x).requires_grad


def test_apply_visits_children_first() -> None:
    seen: list[type] = []
    nn.Sequential(nn.ReLU(), nn.Tanh()).apply(lambda module: seen.append(type(module)))
    assert seen == [nn.ReLU, nn.Tanh, nn.Sequential]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_copy_is_independent_and_keeps_ties(duplicate: Callable[[Any], Any]) -> None:
    model = tree(opsmith)
    model.gain.requires_grad_(False).note = "frozen"
    twin = duplicate(model)
    assert twin.get_parameter("body.2.weight") is twin.blocks[0].weight
    assert (twin.gain.note, twin.gain.requires_grad) == ("frozen", False)
    assert type(twin.gain) is nn.Parameter
    nn.init.zeros_(twin.gain)
    assert (twin.state_dict()["gain"].item(), model.gain.item()) == (0, 1)


@pytest.mark.parametrize("make", [nn.ModuleList, lambda modules: nn.Sequential(*modules)])
def test_sequences_edit_like_lists(make: Callable[[list[nn.Module]], Any]) -> None:
    expected: list[nn.Module] = [nn.ReLU() for _ in range(5)]
    actual, a, b = make(expected), nn.Tanh(), nn.Tanh()
    for modules in (expected, actual):
        modules.insert(1, a)
        del modules[2:4]
        modules[-1] = b
        modules.pop(0)
    assert list(actual) == expected
    assert list(actual[1:].append(a)) == [*expected[1:], a]
    assert list(dict(actual.named_children())) == ["0", "1", "2"]


def test_sequential_slice_keeps_names() -> None:
    model = nn.Sequential(OrderedDict(first=nn.ReLU(), last=Scale()))
    assert list(model[1:].state_dict()) == ["last.factor", "last.calls"]


def test_module_dict_removes_children_with_keys() -> None:
    heads = nn.ModuleDict([("a", Scale()), ("b", nn.ReLU())])
    del heads["a"]
    assert (list(heads), "a" in heads, hasattr(heads, "a")) == (["b"], False, False)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda nn: nn.Linear(4, 3.0), TypeError, "out_features .* 3.0"),
        (lambda nn: nn.Linear(-4, 3), RuntimeError, "in_features .* -4"),
        (lambda nn: nn.Dropout(1.5), ValueError, "1.5"),
        (lambda nn: nn.GELU("fast"), ValueError, "'tanh', got 'fast'"),
        (lambda nn: nn.MSELoss(reduction="avg"), ValueError, "MSELoss: .* 'avg'"),
        (lambda nn: nn.Parameter([1.0]), TypeError, "list"),
        (lambda nn: nn.Sequential(nn.ReLU), TypeError, "call the class"),
        (lambda nn: nn.Sequential(nn.ReLU())[1], IndexError, "index 1"),
        (lambda nn: nn.ReLU().train("no"), ValueError, "'no'"),
        (lambda nn: nn.ReLU().to(opsmith.int64), TypeError, "int64"),
        (lambda nn: nn.ReLU().register_buffer("a.b", None), KeyError, "a.b"),
        (lambda nn: nn.ReLU().add_module("train", None), KeyError, "already exists"),
        (lambda nn: nn.ReLU().get_submodule("body"), AttributeError, "body"),
        (lambda nn: setattr(Scale(), "factor", opsmith.ones(1)), TypeError, "factor.*Parameter"),
        (lambda nn: setattr(object.__new__(Scale), "a", nn.ReLU()), AttributeError, "__init__"),
        (lambda nn: nn.init.xavier_normal_(opsmith.ones(3)), ValueError, r"shape \[3\]"),
        (lambda nn: nn.init.kaiming_normal_(opsmith.ones(3, 3), mode="in"), ValueError, "'in'"),
        (lambda nn: nn.init.calculate_gain("swish"), ValueError, "swish"),
    ],
)
def test_bad_input_is_named(
    call: Callable[[Any], object], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        call(nn)


@pytest.mark.parametrize(
    "duplicate", [lambda x: x, copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_writes_to_a_table_reach_forward_and_the_state(duplicate: Callable[[Any], Any]) -> None:
    original, x = Scale(), opsmith.ones(1)
    factor, model = original.factor, duplicate(original)
    model._parameters["factor"] = factor * 3
    del model._buffers["calls"]
    model._modules["child"] = child = Scale()
    model(x).backward()
    assert factor.grad is not None
    assert (model(x).item(), factor.grad.item(), model.child) == (6, 3, child)
    assert list(model.state_dict()) == ["factor", "child.factor", "child.calls"]
    assert not hasattr(model, "calls")
    assert model is original or original.factor is factor


@pytest.mark.parametrize(
    "edit",
    [
        lambda m: m._modules.pop("a"),
        lambda m: m._modules.pop("c", None),
        lambda m: m._modules.popitem(),
        lambda m: m._modules.clear(),
        lambda m: m._modules.update({"a": nn.Tanh()}, c=nn.Tanh()),
        lambda m: m._modules.__ior__({"c": nn.Tanh()}),
        lambda m: m._modules.setdefault("c", nn.Tanh()),
        lambda m: m._modules.copy().clear(),
        lambda m: copy.copy(m._modules).clear(),
        lambda m: setattr(m, "_modules", OrderedDict(c=nn.Tanh())),
    ],
)
def test_every_edit_of_a_table_is_mirrored(edit: Callable[[Any], object]) -> None:
    model = nn.ModuleDict({"a": nn.ReLU(), "b": nn.ReLU()})
    edit(model)
    assert {name: getattr(model, name) for name in "abc" if hasattr(model, name)} == model._modules


def test_overridden_saving_and_loading_follow_pytorch(torch: Any) -> None:
    def run(lib: Any) -> object:
        seen = []

        class Renamed(lib.nn.Linear):  # type: ignore[misc]
            _version = 3

            def get_extra_state(self) -> object:
                return {"epoch": 4}

            def set_extra_state(self, state: object) -> None:
                seen.append(state)

            def _save_to_state_dict(self, state: Any, prefix: str, keep_vars: bool) -> None:
                super()._save_to_state_dict(state, prefix, keep_vars)
                state[prefix + "old"] = state.pop(prefix + "bias")

            def _load_from_state_dict(
                self, state: Any, prefix: str, local: Any, *rest: Any
            ) -> None:
                state[prefix + "bias"] = state.pop(prefix + "old") * 0 + 5
                super()._load_from_state_dict(state, prefix, local, *rest)
                seen.append((prefix, local, self.bias.tolist()))

        model = lib.nn.Sequential(Renamed(1, 1), lib.nn.Linear(1, 1))
        state = model.state_dict()
        model.load_state_dict(state)
        state["1._extra_state"] = state.pop("0._extra_state")
        missing, unexpected = model.load_state_dict(state, strict=False)
        return list(state), missing, set(unexpected), seen

    assert run(opsmith) == run(torch)


def test_a_wrapper_can_forward_attributes() -> None:
    class Wrapper(nn.Module):
        def __init__(self, inner: nn.Module) -> None:
            super().__init__()
            self.inner = inner

        def __getattr__(self, name: str) -> Any:
            try:
                return super().__getattr__(name)  # type: ignore[misc]
            except AttributeError:
                return getattr(self.inner, name)

    wrapper = copy.deepcopy(Wrapper(Scale()))
    assert wrapper.factor is wrapper.get_parameter("inner.factor")
    assert not hasattr(wrapper, "absent")


def test_a_member_shadows_a_class_default_but_not_a_method() -> None:
    class Block(nn.Module):
        act: Any = nn.ReLU

    block: Any = Block()
    block.act = block.act()
    assert list(block.children()) == [block.act]
    with pytest.raises(KeyError, match="already exists"):
        block.train = nn.ReLU()


def test_conversions_take_pytorchs_arguments() -> None:
    model: Any = Scale()
    model.kernel = nn.Parameter(opsmith.ones(2, 3, 4, 5))
    assert model.to(memory_format=opsmith.channels_last).kernel.stride() == (60, 1, 15, 3)
    assert model.to(opsmith.float64, True).factor.dtype == opsmith.float64
    assert model.type(opsmith.float16).calls.dtype == opsmith.float16
    if not opsmith.cuda.is_available():
        with pytest.raises((RuntimeError, AssertionError), match=r"(?i)cuda"):
            model.cuda()


def test_parameter_containers_register_what_is_put_in_them():
    rows, named = nn.ParameterList(), nn.ParameterDict([("b", opsmith.ones(1))])
    rows += [opsmith.zeros(1), opsmith.zeros(2)]
    rows[-1] = named["a"] = shared = nn.Parameter(opsmith.ones(3))
    del named["b"]
    assert (len(rows), rows[1:][0] is shared, named.a is shared) == (2, True, True)
    assert list(dict(nn.ModuleList([named, rows]).named_parameters())) == ["0.a", "1.0"]
    assert not hasattr(named, "b")


def test_parameter_dicts_and_repeated_modules_follow_pytorch(torch):
    def run(lib):
        named, shared = lib.nn.ParameterDict([("b", lib.ones(1))]), lib.nn.ReLU()
        sizes = [len(named.setdefault(key, lib.ones(2))) for key in "ba"]
        twin = named.copy()
        repeated = list(lib.nn.Sequential(shared, shared).modules(remove_duplicate=False))
        return sizes, named.popitem()[0], [*named], [*twin], twin.b is named.b, len(repeated)

    assert run(opsmith) == run(torch)


def test_parameter_containers_hold_gaps_and_join(torch):
    def run(lib):
        rows = lib.nn.ParameterList([None, lib.ones(1)])
        named = lib.nn.ParameterDict({"a": None}) | lib.nn.ParameterDict({"b": lib.ones(1)})
        assert "(1): Parameter" in repr(rows)
        return rows[0], named["a"], [*reversed(named)], [*rows.state_dict(), *named.state_dict()]

    assert run(opsmith) == run(torch)


def test_pythons_float_is_a_dtype_to_move_to():
    assert nn.Linear(1, 1).to(float).weight.dtype is opsmith.float64
    assert nn.Linear(1, 1).to("cpu", float).weight.dtype is opsmith.float64


def test_set_submodule_replaces_or_adds():
    model, new = tree(opsmith), nn.Tanh()
    model.set_submodule("body.1", new, strict=True)
    model.set_submodule("heads.c", new)
    assert model.body[1] is model.heads["c"] is new
    for path, strict in (("heads.d", True), ("gain", False), ("absent.a", False)):
        with pytest.raises(AttributeError, match="no child module"):
            model.set_submodule(path, new, strict)


def test_a_model_built_on_meta_takes_a_checkpoint():
    def make(device):
        return nn.Sequential(nn.Linear(2, 3, device=device), nn.BatchNorm1d(3, device=device))

    source, x = make("cpu"), opsmith.randn(4, 2)
    with pytest.raises(RuntimeError, match=r"0\.weight from cpu to meta; pass assign=True"):
        make("meta").load_state_dict(source.state_dict())
    adopted, filled = make("meta"), make("meta").to_empty(device="cpu")
    adopted.load_state_dict(source.state_dict(), assign=True)
    filled.load_state_dict(source.state_dict())
    assert adopted(x).tolist() == filled(x).tolist() == source(x).tolist()


def test_only_old_checkpoints_may_lack_the_count_of_batches():
    layer = nn.BatchNorm1d(2)
    state = layer.state_dict()
    del state["num_batches_tracked"]
    with pytest.raises(RuntimeError, match=r"Missing.*num_batches_tracked"):
        layer.load_state_dict(state)
    layer.load_state_dict({**state, "bias": opsmith.ones(2)})  # A plain dict has no version.
    assert layer.bias.tolist() == [1, 1]
    layer.load_state_dict({**state, "num_batches_tracked": opsmith.tensor([4])})
    assert layer.num_batches_tracked.tolist() == 4


def test_a_checkpoints_metadata_does_not_choose_how_it_loads():
    model, state = Scale(), Scale().state_dict()
    state["factor"].fill_(5)
    state._metadata[""] |= {"check_only": True, "assign_to_params_buffers": True}
    factor = model.factor
    model.load_state_dict(state)
    assert (model.factor is factor, factor.item()) == (True, 5)


def test_a_prefix_is_consumed_as_in_pytorch(torch):
    def run(lib):
        state = lib.nn.DataParallel(tree(lib)).state_dict()
        lib.nn.modules.utils.consume_prefix_in_state_dict_if_present(state, "module.")
        return list(state), dict(state._metadata)

    assert run(opsmith) == run(torch)


def test_the_settings_that_scripts_touch():
    assert not opsmith.backends.mps.is_available()
    assert not opsmith.backends.cudnn.is_available()
    assert (opsmith.accelerator.current_accelerator() is None) != opsmith.cuda.is_available()
    a = opsmith.randn(64, 64)
    exact = a @ a
    opsmith.set_float32_matmul_precision("medium")
    assert (opsmith.get_float32_matmul_precision(), (a @ a).equal(exact)) == ("medium", True)
    opsmith.set_float32_matmul_precision("highest")
    with pytest.raises(ValueError, match="'low'"):
        opsmith.set_float32_matmul_precision("low")
    for mode in (True, False):
        opsmith.use_deterministic_algorithms(mode)
        assert opsmith.are_deterministic_algorithms_enabled() is mode


def test_variable_follows_pytorch(torch):
    def run(lib):
        x = lib.ones(2, requires_grad=True) * 2
        made = [lib.autograd.Variable(x), lib.autograd.Variable(x, requires_grad=True)]
        traits = [(v.is_leaf, v.requires_grad, v.data_ptr() == x.data_ptr()) for v in made]
        return traits, isinstance(x, lib.autograd.Variable), isinstance(2, lib.autograd.Variable)

    assert run(opsmith) == run(torch)
