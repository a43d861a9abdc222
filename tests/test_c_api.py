"""Plain C programs, built against the installed header and library."""

import subprocess
from pathlib import Path

import opsmith

ROOT = Path(__file__).parents[1]


def build_and_run(source, folder):
    library, program = opsmith.get_library_dir(), folder / "program"
    strict = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
    linking = [f"-L{library}", "-lopsmith", f"-Wl,-rpath,{library}"]
    subprocess.run(
        ["cc", *strict, f"-I{opsmith.get_include()}", source, "-o", program, *linking], check=True
    )
    done = subprocess.run([program], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_c_program_trains_a_linear_model(tmp_path):
    printed = build_and_run(ROOT / "examples/linear_model.c", tmp_path)
    assert printed == "y = 2.000 a -3.000 b +0.500\n"


def test_ownership_and_errors(tmp_path):
    assert build_and_run(ROOT / "tests/c/conventions.c", tmp_path) == ""


def test_the_library_needs_no_python():
    library = Path(opsmith.get_library_dir()) / "libopsmith.so"
    symbols = subprocess.run(
        ["nm", "-D", library], capture_output=True, text=True, check=True
    ).stdout
    assert " T atg_add_tensor\n" in symbols
    assert " U Py" not in symbols
