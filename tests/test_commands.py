"""`opsmith diff` and `opsmith info`."""

import pytest
from projects import ROOT, succeed

import opsmith
from opsmith.__main__ import main

SCALE = """\
- op: scale(Tensor self, float factor=2, int? dim=None, *, int mode=0) -> Tensor
  doc: Scales.
  expose: [function, method, inplace, out]
  choices: {mode: {fast: 0, exact: 1}}
  gradient: {self: grad}
  samples: ["[3]"]
"""
PLUS = """\
- op: plus(Tensor self, Tensor other) -> Tensor
  doc: Adds.
  expose: [method, inplace]
  operator: add
  numbers: [other]
  pointwise: {functor: Plus, dtypes: numeric}
  gradient: {self: grad, other: grad}
  samples: ["[3], [3]"]
"""
PEAK = """\
- op: peak.dim(Tensor self, int[] dims, int limit=5) -> (Tensor values, Tensor indices)
  doc: Finds peaks.
  expose: [method]
  python: peak(input, dims; limit=7)
  samples: ["[3], [0]"]
"""
PEAK_ALL = '- {op: "peak(Tensor self) -> Tensor", doc: All., expose: [method], samples: ["[3]"]}\n'
HIDDEN = '- {op: "_helper(Tensor self) -> Tensor", doc: Helps., samples: ["[3]"]}\n'
OLD = SCALE + PLUS + PEAK + PEAK_ALL + HIDDEN
ALL = {"Python", "C", "archives"}


@pytest.fixture
def diff(tmp_path, capsys):
    def run(old, new):
        assert old in OLD
        (tmp_path / "old.yaml").write_text(OLD)
        (tmp_path / "New Copy.yml").write_text(OLD.replace(old, new))
        status = main(["diff", str(tmp_path / "old.yaml"), str(tmp_path / "New Copy.yml")])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("old", "new", "broken", "message"),
    [
        (SCALE, "", ALL, "function scale is removed"),
        (PEAK_ALL, "", ALL, "method peak: in the overload peak, it is removed"),
        ("function, method", "function", {"Python"}, "method scale_ is removed"),
        ("inplace, out", "inplace", {"Python", "C"}, "atg_scale_out is removed"),
        ("inplace, out", "out", ALL, "op scale_ is removed"),
        ("factor=2", "k=2", {"Python", "archives"}, "'factor' is renamed to 'k'"),
        ("factor=2", "factor=3", {"Python", "archives"}, "'factor' was 2 and is 3"),
        ("float factor", "int factor", ALL, "'factor' was float and is int"),
        ("float factor", "Scalar factor", {"C"}, "atg_scale: it took"),
        ("int? dim=None", "int dim=0", ALL, "'dim' was int? and is int"),
        ("int? dim=None, *", "*, int? dim=None", {"Python", "archives"}, "now keyword-only"),
        ("int? dim=None, ", "", ALL, "'dim' is removed"),
        ("float factor=2, int? dim=None", "int? dim=None, float factor=2", ALL, "position 3"),
        ("mode=0)", "mode=0, bool fast=False)", {"C"}, "adds the parameter 'fast'"),
        ("self, Tensor other", "other, Tensor self", ALL, "'other' moved"),
        (", exact: 1", "", ALL, "'mode' no longer takes 'exact'"),
        ("exact: 1", "exact: 2", {"C", "archives"}, "'exact' for 'mode' was 1 and is 2"),
        ("  operator: add\n", "", {"Python"}, "operator iadd is removed"),
        ("  numbers: [other]\n", "", ALL, "was Tensor or a number and is Tensor"),
        ("numeric", "floating", {"every caller"}, "no longer takes integer tensors"),
        ("numeric", "to_floating", {"every caller"}, "integer tensors give another dtype"),
        ("other: grad", "other: none", {"every caller"}, "'other' no longer has a gradient"),
        ("Tensor indices", "Tensor at", ALL - {"C"}, "and is (Tensor values, Tensor at)"),
        ("values, Tensor indices", "indices, Tensor values", ALL, "'values' moved to position 2"),
        ("  gradient: {self: grad}\n", "  gradient: none\n", {"every caller"}, "no longer has a"),
        ("peaks.\n", "peaks.\n  kernel: {}\n  gradient: none\n", {"every caller"}, "no longer has"),
        ("indices)", "indices, Tensor more)", ALL, "it had 2 results and has 3"),
        ("limit=7", "limit=8", {"Python"}, "the fixed 'limit' was 7 and is 8"),
        ("dims; limit=7", "dims, limit=7", {"Python"}, "'dims' can no longer be spread"),
        ("peak.dim", "peak.dims", {"C"}, "atg_peak_dim is removed"),
    ],
)
def test_diff_names_what_breaks_and_whom(diff, old, new, broken, message):
    status, text = diff(old, new)
    lines = (line for line in text.splitlines() if line.startswith("breaks "))
    assert {line.removeprefix("breaks ").partition(":")[0] for line in lines} == broken, text
    assert status == 1 and message in text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Scales.", "Scales well.", "no change"),
        (HIDDEN, "", "no change"),
        ("_helper(Tensor self)", "_helper(Tensor self, int n=1)", "no change"),
        ("{self: grad}", "{self: grad * factor}", "no change"),
        ("_helper", "helper", "adds atg_helper\n"),
        ("doc: Scales.", "doc: Scales.\n  aliases: [times]", "adds function times\n"),
        ("exact: 1", "exact: 1, slow: 2", "adds the choice 'slow' of 'mode' to function scale\n"),
        ("numeric", "all", "adds bool tensors to op plus\n"),
        (HIDDEN, PEAK_ALL.replace("peak(Tensor self", "peak.k(Tensor self, int k=1"), "peak.k"),
    ],
)
def test_diff_passes_what_breaks_nobody(diff, old, new, message):
    status, text = diff(old, new)
    assert status == 0 and message in text and "breaks" not in text


def test_diff_of_our_own_schema_with_itself_and_with_a_part(capsys):
    assert main(["diff", str(ROOT / "schema"), str(ROOT / "schema")]) == 0
    assert capsys.readouterr().out == "no change for callers\n"
    assert main(["diff", str(ROOT / "schema/view.yaml"), str(ROOT / "schema")]) == 0
    assert "adds function relu\n" in capsys.readouterr().out


def test_diff_tells_an_unreadable_schema_from_a_break(diff, tmp_path, capsys):
    for path, message in [(tmp_path / "absent", "absent does not exist"), (tmp_path, "no .yaml")]:
        assert main(["diff", str(path), str(path)]) == 2
        assert message in capsys.readouterr().err
    for old, new, message in [
        ("doc: Scales", "dok: Scales", ":2: unknown key"),
        (PLUS, SCALE, "also"),
    ]:
        status, text = diff(old, new)
        assert status == 2 and "New Copy.yml" in text and message in text


def test_info_follows_the_environment(tmp_path):
    settings = {"OPSMITH_CPU_ISA": "baseline", "OPSMITH_NUM_THREADS": "3"}
    lines = succeed("-m", "opsmith", "info", cwd=tmp_path, **settings).splitlines()
    assert lines[:3] == [
        f"version: {opsmith.__version__}",
        "instruction set: baseline",
        "threads: 3",
    ]
    if opsmith.cuda.is_available():
        assert opsmith.cuda.get_device_name(0) in lines[3]
    else:
        with pytest.raises(RuntimeError) as reason:
            opsmith.cuda.init()
        cause = str(reason.value).removeprefix("current_device: cannot use cuda:0: ")
        assert lines[3:] == [f"cuda: none ({cause})"]
