"""The generator, run on small schemas of its own."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from codegen.generate import generate
from codegen.source import SchemaError

ROOT = Path(__file__).parents[1]
ENTRY = """\
- op: scale(Tensor self, Scalar factor=1e-5) -> Tensor
  doc: Scales.
  expose: [function, method, inplace, out]
  pointwise: {functor: Scale, dtypes: floating}
  gradient: {self: grad * factor}
  samples: ["[3], factor=2"]
"""
OTHER = """\
- op: twice(Tensor self) -> Tensor
  doc: Doubles.
  expose: [function]
  samples: ["[3]"]
"""


def write(root, **families):
    (root / "schema").mkdir(exist_ok=True)
    for name, text in families.items():
        (root / "schema" / f"{name}.yaml").write_bytes(
            text if isinstance(text, bytes) else text.encode()
        )


def snapshot(root):
    files = (path for path in (root / "generated").rglob("*") if path.is_file())
    return {str(path.relative_to(root / "generated")): path.read_text("utf-8") for path in files}


def command(root, *options):
    line = [sys.executable, "-m", "codegen", "--root", root, *options]
    return subprocess.run(line, cwd=ROOT, capture_output=True, text=True)


def test_one_entry_gives_every_layer(tmp_path):
    write(tmp_path, small=ENTRY)
    generate(tmp_path)
    files = snapshot(tmp_path)
    for suffix in ("(", "_(", "_out("):
        assert f"int atg_scale{suffix}tensor* out" in files["c/opsmith/small.h"]
        assert f"Tensor scale{suffix}" in files["cpp/small.cpp"]
    assert "const Scalar& factor = 1e-05" in files["cpp/op/scale.h"]
    assert '"ScaleBackward0"' in files["cpp/small.cpp"]
    assert "def scale(input, factor=1e-05, *, out=None)" in files["cython/small.pyx"]
    assert "def scale_(self, factor: float = 1e-05) -> Self" in files["stubs/method.pyi"]
    assert "opsmith.scale(input, factor=1e-05" in files["docs/small.md"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("gradient:", "gradeint:", 5, "unknown key 'gradeint'; did you mean 'gradient'"),
        ("dtypes: floating", "dtypes: floats", 4, "did you mean 'floating'"),
        ("functor:", "functer:", 4, "did you mean 'functor'"),
        ("Scalar factor", "Scaler factor", 1, "unknown type 'Scaler'; did you mean 'Scalar'"),
        ("1e-5", "None", 1, "None is not a valid default"),
        ("1e-5", "abc", 1, "cannot read the default abc"),
        (") -> Tensor", ")", 1, "expected a signature"),
        ("method,", "methods,", 3, "did you mean 'method'"),
        ("  doc: Scales.\n", "", 1, "missing key 'doc'"),
        ("  doc: Scales.\n", "  doc: Scales.\n  doc: Again.\n", 3, "duplicate key 'doc'"),
        ("  doc:", "\tdoc:", 2, "tab|cannot start any token"),
        ("{self: grad * factor}", "{input: grad}", 5, "unknown tensor 'input'"),
        ("{self: grad * factor}", "{}", 5, "no gradient for 'self'"),
        ("grad * factor", "grad * facter", 5, "did you mean 'factor'"),
        ("  gradient: {self: grad * factor}\n", "", 1, "missing key 'gradient'"),
        ('["[3], factor=2"]', "[]", 6, "at least one sample"),
        ("factor=2", "fator=2", 6, "did you mean 'factor'"),
        ("[3], factor=2", "factor=2", 6, "lacks 'self'"),
        ("[3], factor=2", "[3", 6, "a Python call"),
        ("  doc: Scales.\n", "  doc: Scales.\n  view: true\n", 3, "one kind"),
        (
            "  doc: Scales.\n",
            "  doc: Scales.\n  python: scale(input, by)\n",
            3,
            "unknown argument 'by'",
        ),
        (
            "  samples",
            ENTRY.splitlines()[-1] + "\n" + ENTRY.rpartition("  samples")[0] + "  samples",
            7,
            "already declared at .*:1",
        ),
    ],
)
def test_a_mistake_gets_file_line_and_cause_and_writes_nothing(tmp_path, old, new, line, cause):
    write(tmp_path, small=ENTRY)
    generate(tmp_path)
    before = snapshot(tmp_path)
    write(tmp_path, a_valid_change=OTHER, small=ENTRY.replace(old, new))
    with pytest.raises(SchemaError, match=rf"small\.yaml:{line}: .*({cause})"):
        generate(tmp_path)
    assert snapshot(tmp_path) == before


def entry(op="foo(Tensor self, int k=1) -> Tensor", sample="[3]", **keys):
    """A composite with the op on line 1 and the given keys from line 2."""
    keys |= {"doc": "Does.", "samples": f'["{sample}"]'}
    keys.setdefault("expose", "[function]")
    return f"- op: {op}\n" + "".join(f"  {key}: {value}\n" for key, value in keys.items())


def taking(arguments, result="Tensor", **keys):
    return entry(f"foo(Tensor self, {arguments}) -> {result}", **keys)


def formula(text):
    return f"{{self: '{text}'}}"


FACTORY = (
    "*, ScalarType? dtype=junk, Layout? layout=None, Device? device=None, bool? pin_memory=None"
)
PAIR = "(Tensor a, Tensor b)"
FLAGGED = "[functional, inplace]"
SUM = "{functor: Sum, dtypes: all}"
MISTAKES = [
    (entry(gradient=formula("k ? o:grad")), 2, "unknown name in gradient 'o'"),
    (entry(gradient=formula("(grad * k")), 2, "unbalanced"),
    (entry(gradient=formula("1 / 2 * grad")), 2, "round '1 / 2'"),
    (entry(gradient=formula("grad * pow(self, -2/3)")), 2, "round '2/3'"),
    (entry(gradient=formula("cast(grad, {k)}")), 2, "unbalanced"),
    (entry(gradient="{self: None}"), 2, "did you mean 'none'"),
    (entry(gradient=formula("grad * Self")), 2, "did you mean 'self'"),
    (entry(gradient=formula("twise(self)")) + OTHER, 2, "neither an op .* mean 'twice'"),
    (entry(gradient=formula("cast(grad, DType::Boll)")), 2, "'Boll' is neither"),
    (taking("int grad=1", gradient=formula("grad")), 2, "'grad' is ambiguous"),
    (taking("int grads=1", gradient=formula("grad * grads")), 2, "'grads' is ambiguous"),
    (taking("int result=1", gradient=formula("grad * result")), 2, "'result' is ambiguous"),
    (taking("int a=1", PAIR, gradient=formula("grad * a")), 2, "'a' is ambiguous"),
    (taking("int grad_b=1", PAIR, gradient=formula("grad_b")), 2, "'grad_b' is ambiguous"),
    (taking("int new=1", gradient=formula("grad * new")), 2, "'new' is reserved"),
    (entry(python="foo(input, k, inplace=True)", expose=FLAGGED), 2, "always False"),
    (entry(python="foo(input, k, ip:inplace)", expose=FLAGGED), 2, "cannot be renamed"),
    (entry(python="foo(input, k, out)", expose=FLAGGED), 2, "needs 'out' in 'expose'"),
    (taking("int reduction=1", python="foo(input, size_average)"), 2, "needs 'reduce'"),
    (taking("ScalarType? d=None", python="foo(input, d=long)"), 2, "in 'op'"),
    (taking(FACTORY), 1, "default dtype of a factory 'junk'"),
    (entry("shape(Tensor self) -> Tensor", expose="[method]"), 1, "handwritten 'shape'"),
    (entry(aliases="[grad]", expose="[method]"), 1, "handwritten 'grad'"),
    (entry() + entry("foo.b(Tensor self, SymInt n=2) -> Tensor"), 5, "overload .* at .*:1"),
    (entry(choices="{k: {a: 1, b: ²}}"), 2, "words to numbers"),
    (taking("int out=1", expose="[function, out]"), 1, "two parameters named 'out'"),
    (taking("int input=1"), 1, "two parameters named 'input'"),
    (entry(python="foo(input, input:k)"), 2, "two parameters named 'input'"),
    (entry("delete(Tensor self) -> Tensor"), 1, "'delete' is a keyword"),
    (taking("int static=1"), 1, "'static' is a keyword"),
    (taking("int[] a=[], int a_len=1"), 1, "two parameters named 'a_len'"),
    (taking("int k=1", "(Tensor a, Tensor a)"), 1, "a name of its own"),
    (taking("int k=1", "(Tensor a, Tensor)"), 1, "a name of its own"),
    (taking("ScalarType d=99"), 1, "99 is not a valid default"),
    (taking("int[2] d=[1,2,3]"), 1, "not a valid default"),
    (entry("foo_(int(a!) k) -> Tensor"), 1, "only a Tensor can have an alias mark"),
    (taking("float dim=0", reduction=SUM), 2, "dim is int or .* not float"),
    (taking("int keepdim=0", reduction=SUM), 2, "keepdim is bool, not int"),
    (taking("int dtype=0", reduction=SUM), 2, "dtype is ScalarType .* not int"),
    (entry(sample="postive([2])"), 3, "did you mean 'positive'"),
]


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_an_entry_that_would_give_wrong_code_is_refused(tmp_path, text, line, cause):
    write(tmp_path, small=text)
    with pytest.raises(SchemaError, match=rf"small\.yaml:{line}: .*{cause}"):
        generate(tmp_path)


@pytest.mark.parametrize(
    ("name", "cause"), [("fam.YAML", "lower_case.yaml"), ("core.yaml", "opsmith/core.h is taken")]
)
def test_a_family_with_an_unusable_name_is_refused(tmp_path, name, cause):
    write(tmp_path)
    (tmp_path / "schema" / name).write_text(OTHER)
    with pytest.raises(SchemaError, match=f"{name}:1: .*{cause}"):
        generate(tmp_path)


def test_a_gradient_may_call_what_its_family_includes(tmp_path):
    (tmp_path / "src/ops").mkdir(parents=True)
    (tmp_path / "src/ops/small.h").write_text('#include "ops/shared.h"  // Not slant().')
    (tmp_path / "src/ops/shared.h").write_text("Tensor slope(const Tensor& x);")
    write(tmp_path, small=entry(gradient=formula("slope(grad)")))
    generate(tmp_path)
    write(tmp_path, small=entry(gradient=formula("slant(grad)")))
    with pytest.raises(SchemaError, match="'slant' is neither"):
        generate(tmp_path)


@pytest.mark.parametrize(
    ("text", "file", "pieces"),
    [
        (
            entry(gradient=formula("k ? self:grad")),
            "cpp/small.cpp",
            ["self = backward.tensor(0)", "grad = backward.grad(0)"],
        ),
        (
            entry(f"foo(Tensor a) -> {PAIR}", gradient="{a: grad_b}"),
            "cpp/small.cpp",
            ["grad_b = backward.grad(1)", "foo_formulas[] = {{0, "],
        ),
        (
            taking("int a=1, int b", sample="[3], b=2"),
            "cython/small.pyx",
            ["('input', 'a', 'b'), (..., 1, ...,)"],
        ),
        (
            taking("int out=1", expose="[method, inplace]"),
            "cython/small.pyx",
            ["def foo_(self, out=1)"],
        ),
    ],
    ids=["colon", "argument named like a result", "early default", "argument named out"],
)
def test_an_unusual_entry_keeps_its_meaning(tmp_path, text, file, pieces):
    write(tmp_path, small=text)
    generate(tmp_path)
    assert [piece for piece in pieces if piece not in snapshot(tmp_path)[file]] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them_give_the_same_output(tmp_path, encoding):
    text = ENTRY.replace("Scales.", "Scales, naïvely.")
    write(tmp_path, small=text)
    generate(tmp_path)
    write(tmp_path, small=text.replace("\n", "\r\n").encode(encoding))
    assert generate(tmp_path) == []


def test_a_file_in_a_legacy_encoding_is_named(tmp_path):
    write(tmp_path, small=ENTRY.replace("Scales.", "Scales, naïvely.").encode("cp1252"))
    with pytest.raises(SchemaError, match=r"small\.yaml:2: not UTF-8"):
        generate(tmp_path)


def test_doc_stays_text_whatever_it_holds(tmp_path):
    doc = 'Ends */ #error /* """ \'\'\' {{ x }} ??/ é\n#error second line \\N{x} " \\'
    write(tmp_path, small=ENTRY.replace("Scales.", "|\n    " + doc.replace("\n", "\n    ")))
    generate(tmp_path)
    files = snapshot(tmp_path)
    stub = next(
        n for n in ast.parse(files["stubs/function.pyi"]).body if isinstance(n, ast.FunctionDef)
    )
    assert ast.get_docstring(stub, clean=False) == doc
    published = next(
        line for line in files["cython/small.pyx"].splitlines() if line.startswith("publish")
    )
    published = published.replace("<object>", "")  # The only part that is not Python.
    assert ast.parse(published).body[0].value.args[-1].value.decode().endswith(doc)
    header = tmp_path / "generated/c/opsmith/small.h"
    strict = ["-std=c99", "-pedantic", "-Wall", "-Werror", "-fsyntax-only", "-x", "c"]
    subprocess.run(["cc", *strict, f"-I{ROOT / 'src/capi'}", header], check=True)


def test_check_names_stale_files_and_writes_nothing(tmp_path):
    write(tmp_path, small=ENTRY)
    assert command(tmp_path).returncode == 0
    assert command(tmp_path, "--check").returncode == 0
    (tmp_path / "generated/c/orphan.h").write_text("")
    write(tmp_path, small=ENTRY.replace("1e-5", "2"))
    before, done = snapshot(tmp_path), command(tmp_path, "--check")
    assert (done.returncode, snapshot(tmp_path)) == (1, before)
    assert all(name in done.stdout for name in ("orphan.h", "scale.h", "small.pyx"))


def test_adding_an_op_touches_only_its_own_family(tmp_path):
    write(tmp_path, small=ENTRY, other=OTHER)
    generate(tmp_path)
    write(tmp_path, other=OTHER + OTHER.replace("twice", "thrice"))
    changed = {str(path.relative_to(tmp_path / "generated")) for path in generate(tmp_path)}
    compiled = {
        "c/opsmith/other.h",
        "c/other.cpp",
        "cpp/op/thrice.h",
        "cpp/other.cpp",
        "cython/other.pyx",
    }
    assert changed == compiled | {"docs/other.md", "stubs/function.pyi", "rust/c_generated.rs"}


def test_nothing_that_is_compiled_includes_the_list_of_all_families():
    sources = [
        path for top in ("src", "generated") for path in (ROOT / top).rglob("*.[cp][py][px]")
    ]
    assert len(sources) > 50
    assert [path for path in sources if '"opsmith.h"' in path.read_text("utf-8")] == []


def test_a_missing_compiler_gets_one_line(tmp_path, monkeypatch):
    write(tmp_path, small=ENTRY)
    generate(tmp_path)
    monkeypatch.setenv("CXX", "no-such-compiler")
    done = command(tmp_path, "--build")
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    assert "apt install g++" in done.stderr
