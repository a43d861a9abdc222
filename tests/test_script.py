"""Archives that PyTorch scripts and traces, loaded here; and what we save, loaded there."""

import copy
import io
import pickle
import zipfile

import numpy as np
import pytest

import opsmith

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")


@pytest.fixture(scope="module")
def models(torch):
    import script_models

    return script_models


def saved(torch, module):
    torch.jit.save(module, buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.fixture(scope="module")
def language(torch, models):
    return saved(torch, torch.jit.script(models.Language()))


@pytest.fixture(scope="module")
def vision(torch, models):
    torch.manual_seed(0)
    scripted = torch.jit.script(models.Vision().eval())
    traced = torch.jit.trace(models.Vision().eval(), torch.randn(2, 2, 5, 5))
    forms = {"scripted": scripted, "traced": traced, "frozen": torch.jit.freeze(scripted)}
    return {name: saved(torch, module) for name, module in forms.items()}


def load(data, lib=opsmith, **options):
    return lib.jit.load(io.BytesIO(data), **options)


def randn(lib, *shape):
    return lib.from_numpy(np.random.default_rng(0).standard_normal(shape, np.float32))


def assert_same(got, want):
    if hasattr(want, "dtype"):
        np.testing.assert_allclose(
            got.detach().numpy(), want.detach().numpy(), rtol=1e-4, atol=1e-5, strict=True
        )
        return
    assert type(got).__name__ == type(want).__name__
    if isinstance(want, dict):
        assert_same(list(got.items()), list(want.items()))
    elif isinstance(want, (list, tuple)):
        for mine, theirs in zip(got, want, strict=True):
            assert_same(mine, theirs)
    else:
        assert got == want


def handwritten(body, version=10):
    """An archive whose module has no attributes, and this source for its methods."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("m/code/__torch__.py", f"class M(Module):\n  __parameters__ = []\n{body}")
        archive.writestr("m/data.pkl", b"\x80\x02c__torch__\nM\n)\x81}b.")
        archive.writestr("m/constants.pkl", b"\x80\x02).")
        archive.writestr("m/version", str(version))
    return buffer.getvalue()


@pytest.mark.parametrize("device", ['"cpu:0"', 'torch.device("cpu:0")', 'torch.device("cpu", 0)'])
def test_code_may_give_the_cpu_an_index(device):
    source = f"  def forward(self):\n    return torch.ones([2], device={device})\n"
    made = load(handwritten(source))()
    assert made.tolist() == [1, 1] and made.device.type == "cpu"


@pytest.mark.parametrize("form", ["scripted", "traced", "frozen"])
def test_vision_model_matches_also_once_saved_again(torch, vision, form):
    want = load(vision[form], torch)(randn(torch, 3, 2, 5, 5))
    module = load(vision[form])
    assert_same(module(randn(opsmith, 3, 2, 5, 5)), want)
    assert torch.equal(load(module.save_to_buffer(), torch)(randn(torch, 3, 2, 5, 5)), want)


@pytest.mark.parametrize("form", ["scripted", "traced", "frozen"])
def test_map_location_reaches_constants_and_devices_in_the_code(vision, form):
    result = load(vision[form], map_location="meta")(opsmith.empty(3, 2, 5, 5, device="meta"))
    assert (result.device.type, result.shape) == ("meta", (3, 3))


def test_map_location_leaves_comparisons_of_devices_alone():
    body = """  def forward(self, x: Tensor) -> bool:
    return torch.eq(ops.prim.device(x), torch.device("cuda"))"""
    assert load(handwritten(body), map_location="cpu")(opsmith.ones(1)) is False


def test_language_matches_and_state_lasts(torch, language):
    ours, theirs = load(language), load(language, torch)
    for choice, flag in [((), True), ((2,), False), (("abc",), True), (([1],), True)]:
        got = ours(randn(opsmith, 3), *choice, flag=flag)
        assert_same(got, theirs(randn(torch, 3), *choice, flag=flag))
    assert got[0]._fields == ("low", "count")
    assert (ours.calls, ours.seen, ours.LABEL, ours.box.twice) == (4, [0, 1, 2, 3, 4], (1, "a"), 6)
    assert_same(ours.state_dict(), theirs.state_dict())

    again = load(ours.save_to_buffer(), torch)
    assert again.packed.sizes == [1, 2]
    assert_same(again(randn(torch, 3), flag=True), theirs(randn(torch, 3), flag=True))


def test_attributes_of_every_kind_are_saved_as_pytorch_saves_them(torch, models):
    original = saved(torch, torch.jit.script(models.Holder()))
    ours, theirs = load(original), load(original, torch)
    assert_same(ours(), theirs())
    ours.packed.sizes = theirs.packed.sizes = [7]
    again, want = ours.save_to_buffer(), theirs()
    assert_same(load(again)(), want)
    reloaded = load(again, torch)
    assert_same(reloaded(), want)
    assert len({view.untyped_storage().data_ptr() for view in reloaded.views}) == 1
    assert reloaded.views[1].stride() == (3,)


def test_every_kind_of_value_crosses_both_ways(models, language):
    module, x = load(language), opsmith.ones(1)
    span, table, flags, gaps, box, where, colour = module.echo(
        (x, 2), {"é\0": (1, 2.5)}, [True], [None, x], module.box, "cpu", models.Colour.GREEN
    )
    assert span.low is x and span.count == 2 and box is module.box
    assert repr(table) == repr({"é\0": [1.0, 2.5]}) and flags[0] is True
    assert gaps[0] is None and gaps[1] is x
    assert (where, colour) == (opsmith.device("cpu"), "GREEN")


def test_wrong_arguments_are_named(language):
    module, x = load(language), opsmith.ones(3)
    cycle = []
    cycle.append(cycle)
    for args, kwargs, message in [
        ((1,), {"flag": True}, "type Tensor for argument 'x', got int"),
        ((x,), {"flag": "yes"}, "type bool for argument 'flag', got str"),
        ((x, [1.5]), {"flag": True}, r"List\[int\].*'choice'"),
        ((), {"flag": True}, "x"),
        ((x,), {"flag": True, "flog": 1}, "flog"),
        ((x, 1, True, 4), {}, "at most 3 arguments, got 4"),
        ((object(),), {}, "object cannot be passed"),
        ((load(language).box,), {}, "archive's own"),
        ((cycle,), {}, "holds itself"),
    ]:
        with pytest.raises(RuntimeError, match=message):
            module(*args, **kwargs)
    assert module.calls == 0


def test_errors_give_the_source_line_and_only_when_reached(language):
    module = load(language)
    assert module.fail(opsmith.ones(1, 1, 1)).dim() == 3
    with pytest.raises(opsmith.jit.Error, match=r"ValueError: no vectors, got \[2\]"):
        module.fail(opsmith.ones(2))
    assert opsmith.is_grad_enabled()
    with pytest.raises(RuntimeError, match=r"(?s)fft_fft.*script_models\.py:\d+: .*torch\.fft_fft"):
        module.fail(opsmith.ones(2, 2))


def test_attributes_are_typed_and_reach_the_code(language):
    module = load(language)
    module.calls, module.total, module.note = 10, opsmith.full((3,), 5.0), "mine"
    result = module(opsmith.ones(3), flag=True)
    assert (result[4], module.total.tolist(), module.note) == ([0, 11], [6.0] * 3, "mine")
    for name, value in [("calls", "ten"), ("LABEL", (2, "b")), ("packed", opsmith.nn.ReLU())]:
        with pytest.raises(RuntimeError):
            setattr(module, name, value)
    with pytest.raises(RuntimeError, match="cannot add 'more'"):
        module.register_buffer("more", opsmith.ones(1))
    with pytest.raises(AttributeError, match="Language has no attribute 'absent'"):
        _ = module.absent


def test_fine_tuning_inside_another_module_follows_pytorch(torch, vision):
    states = []
    for lib in (opsmith, torch):
        model = lib.nn.Sequential(load(vision["scripted"], lib), lib.nn.Tanh()).double().train()
        optimizer = lib.optim.SGD(model.parameters(), lr=0.1)
        for _ in range(3):
            optimizer.zero_grad()
            model(randn(lib, 3, 2, 5, 5).double())[:, 0].sum().backward()
            optimizer.step()
        states.append(model.state_dict())
    assert states[0]["0.features.2.num_batches_tracked"] == 3
    assert_same(*states)


@pytest.mark.parametrize("assign", [False, True])
def test_load_state_dict_changes_the_results(vision, assign):
    source, target = load(vision["traced"]), load(vision["scripted"])
    target.load_state_dict(source.state_dict(), assign=assign)
    x = randn(opsmith, 2, 2, 5, 5)
    assert_same(target(x), source(x))


def test_children_are_modules(vision):
    module = load(vision["scripted"])
    assert [name for name, _ in module.named_children()] == ["features", "head"]
    assert module.head is module.get_submodule("head") and module.head.original_name == "Linear"
    x = opsmith.ones(16)
    assert_same(module.head(x), module.head.weight @ x + module.head.bias)
    assert module.head.code.startswith("def forward(") and "(head): Linear()" in repr(module)
    assert not module.head.training and module.train().head.training


def test_copies_are_independent(language):
    module = load(language)
    for twin in (copy.deepcopy(module), pickle.loads(pickle.dumps(module))):
        twin(opsmith.ones(3), flag=True)
        assert (twin.calls, module.calls) == (1, 0)
    copy.copy(module)(opsmith.ones(3), flag=True)
    assert module.calls == 1


def test_scripted_hooks_run(torch, models):
    module = load(saved(torch, torch.jit.script(models.hooked())))
    assert module(opsmith.tensor([-1.0, 3.0])).tolist() == [1.0, 7.0]


def test_extra_files_go_both_ways(torch, vision, tmp_path):
    opsmith.jit.save(load(vision["frozen"]), tmp_path / "m.pt", {"a": b"\xff\0", "b": "text"})
    for lib in (opsmith, torch):
        files = {"a": "", "b": ""}
        lib.jit.load(tmp_path / "m.pt", _extra_files=files)
        assert files == {"a": b"\xff\0", "b": b"text"}


@pytest.mark.filterwarnings("ignore:.*nested tensors")
def test_transformer_fast_paths_match(torch, models):
    data = saved(torch, torch.jit.script(models.Encoder().eval()))
    modules = {lib: load(data, lib) for lib in (opsmith, torch)}
    for padding in (None, [[0, 0, 0, 0], [0, 0, 1, 1]], [[0, 1, 0, 0], [0, 0, 0, 1]]):
        results = []
        for lib, module in modules.items():
            with lib.no_grad(), torch.jit.optimized_execution(False):
                mask = padding and lib.tensor(padding).bool()
                results.append(module(randn(lib, 2, 4, 8), mask))
        assert_same(*results)


@pytest.mark.parametrize("wrap", ["[x]", "(x,)", "{0: x}"])
def test_values_of_any_depth_are_freed(wrap):
    body = f"""  def forward(self, n: int) -> int:
    x = 0
    for i in range(n):
      x = {wrap}
    return torch.len(x)"""
    assert load(handwritten(body))(300_000) == 1


@pytest.mark.parametrize("use", ["torch.hash(x)", "torch.__is__(x, x)", "{x: 1}", "str(x)", "x"])
def test_a_value_too_deep_to_walk_is_an_error(use):
    body = f"""  def forward(self, n: int) -> Any:
    x = 0
    for i in range(n):
      x = (x,)
    return {use}"""
    with pytest.raises(RuntimeError, match="nests deeper"):
        load(handwritten(body))(1000)


@pytest.mark.parametrize(
    ("expression", "last_version", "old", "new"),
    [
        ("torch.div(x, 2)", 3, [3, -3], [3.5, -3.5]),
        ("torch.full([1], 2)", 4, [2.0], [2]),
        ("torch.sum(torch.ones_like(torch.linspace(0, 1)))", 7, 100.0, None),
    ],
)
def test_old_versions_keep_their_meaning(expression, last_version, old, new):
    body = f"  def forward(self, x: Tensor) -> Tensor:\n    return {expression}"
    x = opsmith.tensor([7, -7])
    before, after = (load(handwritten(body, last_version + later)) for later in (0, 1))
    assert repr(before(x).tolist()) == repr(copy.deepcopy(before)(x).tolist()) == repr(old)
    if new is None:
        with pytest.raises(RuntimeError, match="steps"):
            after(x)
    else:
        assert repr(after(x).tolist()) == repr(new)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("return x + 1", "__torch__.py:4: expected the end of the line"),
        ('return "abc', "__torch__.py:4: expected the end of the string"),
        ("return y", "__torch__.py:4: y is not defined"),
        ("return CONSTANTS.c0", "CONSTANTS.c0 is not defined"),
        ("return 99999999999999999999", "fits in 64 bits"),
        ("y = x\n      z = x", "__torch__.py:5: unexpected indentation"),
        ("return " + "[" * 100_000, "nests deeper than 200"),
        ("return x" + ".a" * 100_000, "nests deeper than 200"),
        ("return " + "(" * 150 + "x" + (".a" * 40 + ")") * 150, "nests deeper than 200"),
        ("".join(f"if x:\n{' ' * (5 + i)}" for i in range(300)), "nests deeper than 200"),
        ("return (self).forward(x)", "200"),
        ("return __torch__.absent(x)", "no function or method __torch__.absent"),
        ("return torch.len()", "at least 1 arguments"),
        ("return [1][1]", "index 1 is out of range"),
    ],
    ids=range(14),
)
def test_bad_source_is_refused(statement, message):
    with pytest.raises(RuntimeError, match=message):
        load(handwritten(f"  def forward(self, x: Tensor):\n    {statement}"))(opsmith.ones(1))


def test_damaged_source_never_crashes(vision):
    rng, refused = np.random.default_rng(0), 0
    original = zipfile.ZipFile(io.BytesIO(vision["scripted"]))
    files = {name: original.read(name) for name in original.namelist() if "debug" not in name}
    for _ in range(150):
        victim = rng.choice([name for name in files if name.endswith(".py")])
        text = bytearray(files[victim])
        start = rng.integers(len(text))
        text[start : start + rng.integers(4)] = rng.choice([b"", b"(", b",", b"\n", b"x", b"[]"])
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for name, data in (files | {victim: bytes(text)}).items():
                archive.writestr(name, data)
        try:
            assert load(buffer.getvalue())(opsmith.ones(1, 2, 5, 5)).shape == (1, 3)
        except RuntimeError:
            refused += 1
    assert refused > 20


def test_every_python_name_of_an_aten_op_is_known_in_archives(torch):
    from samples import OPS

    prefixes = {"function": "", "method": "", "special": "special_", "linalg": "linalg_"}
    bindings = [b for op in OPS for b in op.bindings if b.namespace in prefixes]
    names = {prefixes[b.namespace] + b.name for b in bindings}
    calls = [f"    torch.{name}(x)\n" for name in names if hasattr(torch.ops.aten, name)]
    module = load(handwritten("  def forward(self, x):\n    torch.absent(x)\n" + "".join(calls)))
    assert len(calls) > 400 and list(module._instance.missing_ops()) == ["aten::absent"]


def test_markers_for_the_compiler_change_nothing():
    jit = opsmith.jit
    for mark in (jit.export, jit.unused, jit.ignore, jit.ignore(), jit.ignore(drop=True)):
        assert mark(len) is len
    assert jit.annotate(list[int], [1]) == [1] and not jit.is_scripting()


def test_a_checkpoint_is_not_an_archive(tmp_path):
    opsmith.save({"x": opsmith.ones(1)}, tmp_path / "state.pt")
    with pytest.raises(RuntimeError, match=r"state\.pt' is a checkpoint.*opsmith\.load"):
        opsmith.jit.load(tmp_path / "state.pt")
    with pytest.raises(FileNotFoundError):
        opsmith.jit.load(tmp_path / "absent.pt")


def test_inspect_lists_state_methods_and_missing_ops(language, tmp_path, capsys):
    from opsmith.__main__ import main

    (tmp_path / "m.pt").write_bytes(language)
    assert main(["inspect", str(tmp_path / "m.pt")]) == 0
    text = capsys.readouterr().out
    assert "def fail(" in text and "weight" in text and "float32 [3]" in text
    assert "lacks 1 op" in text and "aten::fft_fft" in text


def test_c_programs_run_and_save_archives(torch, vision, language, tmp_path, monkeypatch):
    from test_c_api import ROOT, build_and_run

    monkeypatch.chdir(tmp_path)
    (tmp_path / "vision.pt").write_bytes(vision["scripted"])
    (tmp_path / "language.pt").write_bytes(language)
    printed = build_and_run(ROOT / "tests/c/modules.c", tmp_path)
    x = torch.ones(1, 2, 5, 5, dtype=torch.float64)
    want = load(vision["scripted"], torch).double()(x)
    assert float(printed) == pytest.approx(want[0, 1].item(), abs=1e-9)
    assert torch.equal(torch.jit.load("doubled.pt")(x), want)
