"""A user's own ops, outside this repository."""

import json
import shutil
import subprocess
import sys

import jsonschema
import pytest
import yaml
from projects import BLOCKS, run, succeed, tutorial_project

import opsmith

NO_GPU = {"OPSMITH_CUDA": "0"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tutorial_project(tmp_path_factory.mktemp("déjà vu"))
    schema = folder / "schema/myops.yaml"  # As an editor on Windows might save it.
    text = "\ufeff" + schema.read_text().replace("A smooth", "Une très smooth")
    schema.write_bytes(text.replace("\n", "\r\n").encode())
    (folder / "schema/.#myops.yaml").symlink_to("a lock of Emacs")
    (folder / "src/ops/._myops.cpp").write_bytes(b"\0\5\26\7")  # Left by macOS.
    succeed("-m", "opsmith", "build", cwd=folder, **NO_GPU)
    return folder


@pytest.fixture
def fresh(tmp_path):
    succeed("-m", "opsmith", "new", "myops", cwd=tmp_path)
    return tmp_path / "myops"


def python(project, code):
    return succeed("-c", f"import opsmith, myops\n{code}", cwd=project)


def test_the_tutorial_and_the_starter_tests_pass(project):
    python(project, "".join(text for language, text in BLOCKS if language == "python"))
    succeed("-m", "pytest", "-q", cwd=project)


def test_editors_find_the_json_schema_before_and_after_a_build(fresh, project):
    for folder in (fresh / "schema", project / "schema"):
        text = (folder / "myops.yaml").read_text("utf-8-sig")
        address = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        jsonschema.validate(yaml.safe_load(text), json.loads((folder / address).read_text()))


def test_an_op_has_every_form(project):
    python(
        project,
        """
x = opsmith.randn(300, 300).T
want = (x + (x * x + 4).sqrt()) / 2
for got in (myops.squareplus(x), myops.squareplus(x, out=opsmith.empty(0)),
            myops.squareplus_(x.clone()), opsmith.registry.invoke("squareplus", x),
            opsmith.jit.trace(myops.squareplus, x[0])(x)):
    assert opsmith.allclose(got, want, atol=1e-6)
assert myops.squareplus(opsmith.tensor([0])).tolist() == [1.0]
assert myops.squareplus(x.bfloat16()).dtype == myops.bessel(x.bfloat16()).dtype == opsmith.bfloat16
assert myops.bessel(x.to("meta")).shape == x.shape and not hasattr(opsmith, "squareplus")
assert myops.squareplus.__module__ == "myops" and "très" in myops.squareplus.__doc__
""",
    )
    done = run("-c", "import opsmith, myops; myops.bessel(opsmith.tensor(1))", cwd=project)
    assert "RuntimeError: bessel: expected a floating tensor, got int64" in done.stderr


def test_check_passes_the_tutorial_and_finds_a_wrong_gradient(project, fresh):
    assert "6 of 6 samples pass" in succeed("-m", "opsmith", "check", cwd=project, **NO_GPU)
    schema = fresh / "schema/myops.yaml"
    schema.write_text(schema.read_text().replace("grad * result", "2 * grad * result"))
    done = run("-m", "opsmith", "check", fresh, cwd=fresh.parent, **NO_GPU)
    assert done.returncode == 1 and "myops.yaml:2: squareplus([5], b=0.5): " in done.stdout


def test_a_named_result_unpickles_in_a_new_process(project):
    saved = python(project, "import pickle; print(pickle.dumps(myops.centered(opsmith.ones(2))))")
    code = f"import pickle; print(pickle.loads({saved}).mean.tolist())"
    assert succeed("-c", code, cwd=project) == "[1.0]\n"


def test_another_opsmith_compiles_everything_again(project):
    (stamp,) = (project / "build/opsmith").glob("[0-9a-f]" * 16)
    stamp.rename(stamp.with_name("0" * 16))
    assert "cxx" in succeed("-m", "opsmith", "build", cwd=project, **NO_GPU)


def test_the_stub_checks_calls(project):
    code = "import myops, opsmith\nx: opsmith.Tensor = myops.centered(opsmith.ones(2)).mean\n"
    (project / "use.py").write_text(code + "myops.bessel(x, order='1')\n")
    errors = run(
        "-m", "mypy", "--strict", "--follow-imports=silent", "use.py", "tests", cwd=project
    ).stdout
    assert errors.count("error:") == 1 and "use.py:3" in errors


def test_c_calls_it(project):
    built = project / "myops/_ops"
    source = """#include <opsmith/myops.h>
int main(void) {
  const float zero = 0;
  tensor y, x = at_tensor_of_data(&zero, 0, 0, sizeof zero, AT_FLOAT32);
  return atg_squareplus(&y, x, at_float(9)) || at_double_value_at_indexes(y, 0, 0) != 1.5;
}"""
    folders = (built, opsmith.get_library_dir())
    links = [word for path in folders for word in (f"-L{path}", f"-Wl,-rpath,{path}")]
    includes = [f"-I{built / 'include'}", f"-I{opsmith.get_include()}"]
    command = ["cc", "-xc", "-", *includes, *links, "-lmyops", "-lopsmith", "-o", project / "main"]
    subprocess.run(command, input=source, text=True, check=True)
    subprocess.run([project / "main"], check=True)


def test_another_opsmith_or_a_taken_name_is_refused_at_import(project, tmp_path):
    shutil.copytree(project / "myops", tmp_path / "myops")
    shutil.copytree(project / "myops", tmp_path / "twin")
    assert (
        "twin: an op named 'bessel' is loaded"
        in run("-c", "import myops, twin", cwd=tmp_path).stderr
    )
    loader = tmp_path / "myops/_ops/__init__.py"
    loader.write_text(loader.read_text().replace('__file__, "', '__file__, "0'))
    assert "built for another version of opsmith" in run("-c", "import myops", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "schema/myops.yaml",
            "op: squareplus",
            "op: relu",
            "myops.yaml:2: opsmith has an op named",
        ),
        (
            "schema/myops.yaml",
            "[function,",
            "[method,",
            "myops.yaml:2: a project's ops are functions",
        ),
        ("schema/myops.yaml", "  expose", "\texpose", "myops.yaml:4: "),
        ("schema/myops.yaml", "  expose", "  doc: Twice.\n  expose", "myops.yaml:4: duplicate key"),
        ("schema/myops.yaml", "/ sqrt", "/ sqroot", "myops.yaml:6: 'sqroot' is neither"),
        ("schema/myops.yaml", "sqrt(self * self + b)", "sqrt(b)", "schema/myops.yaml:6:"),
        ("schema/myops.yaml", "  pointwise", "  # ", "myops.yaml:2: no file in src defines"),
        (
            "schema/myops.yaml",
            "functor: Squareplus",
            "functor: Plus",
            "myops.h has no functor 'Plus'",
        ),
        ("src/ops/myops.h", "V b;", "V b", "src/ops/myops.h:10:"),
        ("opsmith.yaml", "# libraries", "library", "opsmith.yaml:3: unknown key 'library'"),
    ],
)
def test_errors_name_the_users_line(fresh, file, old, new, message):
    (fresh / file).write_text((fresh / file).read_text().replace(old, new))
    done = run("-m", "opsmith", "build", cwd=fresh, **NO_GPU)
    assert done.returncode == 1 and message in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def test_watch_sees_an_included_folder_and_outlives_errors(fresh):
    (fresh / "vendor").mkdir()
    (fresh / "opsmith.yaml").write_text("package: myops\ninclude_dirs: [vendor]\n")
    (fresh / "schema/myops.yaml").write_text("\t")  # So that no build gets as far as compiling.
    command = ["timeout", "60", sys.executable, "-m", "opsmith", "build", "--watch"]
    with subprocess.Popen(command, cwd=fresh, stderr=subprocess.PIPE, text=True) as watcher:
        first = watcher.stderr.readline()
        (fresh / "vendor/new.hpp").touch()
        second = watcher.stderr.readline()
        watcher.terminate()
    assert first == second and "myops.yaml:1: " in first


def test_a_missing_header_is_named_from_a_folder_within_the_project(fresh):
    (fresh / "src/ops/myops.h").unlink()
    done = run("-m", "opsmith", "build", cwd=fresh / "src/ops", **NO_GPU)
    assert "../../schema/myops.yaml:2: its functor belongs in src/ops/myops.h" in done.stderr


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("new myops", "not empty"),
        ("new 2d", "cannot name"),
        ("new json", "is taken"),
        ("new numpy", "is taken"),
        ("build", "no opsmith.yaml"),
    ],
)
def test_commands_refuse(fresh, command, message):
    done = run("-m", "opsmith", *command.split(), cwd=fresh.parent)
    assert done.returncode == 1 and message in done.stderr
