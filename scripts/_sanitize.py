"""Builds an instrumented copy of the tree under build/, and tests it. Any report is a failure."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from codegen.build import build
from codegen.errors import BuildError
from codegen.generate import generate
from codegen.manifest import compiler, write_changed
from codegen.sanitizers import SANITIZERS
from codegen.source import SchemaError

ROOT = Path(__file__).parents[1]
RUNTIMES = {"address": "asan", "thread": "tsan"}
SELECTIONS = {"address": [], "thread": ["-m", "threads"]}
# The arguments of tests/sanitizers/faults.c, and what the report of each must say. The sizes are
# those that the ordinary allocator would put behind the header, on a free list and in a mapping.
FAULTS = {
    "address": {
        f"{fault} {size}": report
        for fault, report in (
            ("overflow", "heap-buffer-overflow"),
            ("underflow", "heap-buffer-overflow"),
            ("freed", "heap-use-after-free"),
            ("leak", "leaked in"),
        )
        for size in (3, 1001, 100_001)
    }
    | {"misaligned 1": "misaligned-pointer-use"},
    "thread": {"race 3": "data race"},
}
# These show that Python loads the instrumented library, and that no suppression covers it.
PYTHON_FAULTS = {
    "address": {
        "ctypes.string_at(opsmith.ones(9).data_ptr(), 36)": "heap-use-after-free",
        "ctypes.CDLL('libopsmith.so').at_new_tensor()": "leaked in",
    },
    # The rows overlap, so the pool's threads write to the same elements. On a busy machine the
    # caller may often finish before a worker wakes.
    "thread": {
        "x = opsmith.ones(9001).as_strided((2, 9000), (1, 1))\n"
        "for _ in range(20_000): x.uniform_().neg_()": "data race"
    },
}
# Tests ask for too much on purpose, and get an exception.
REFUSED_ALLOCATION = re.compile(r"==\d+==WARNING: \w+ failed to allocate 0x\w+ bytes\n")


def mirror(copy: Path) -> None:
    """Makes `copy` hold the files that git does not ignore, and touches only what differs."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = set(subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1])
    names = {name for name in names if os.path.lexists(ROOT / name)}
    links = {name for name in names if (ROOT / name).is_symlink()}
    record = copy / "copied"
    before = set(record.read_text("utf-8").splitlines()) if record.exists() else set()
    for name in before - names | links:
        (copy / name).unlink(missing_ok=True)
    write_changed({copy / name: (ROOT / name).read_bytes() for name in names - links})
    for name in names - links:
        shutil.copymode(ROOT / name, copy / name)
    for name in links:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).symlink_to(os.readlink(ROOT / name))
    record.write_text("\n".join(names), "utf-8")


def write_command(path: Path, *words: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n', "utf-8")
    path.chmod(0o755)


def prepare_environment(name: str, copy: Path) -> dict[str, str]:
    """One in which `python` and what `cc` links have the runtime, and other programs do not."""

    def settings(variable: str, ours: str, suppressions: str = "") -> dict[str, str]:
        ours += f' log_path="{copy}/reports/report"'
        if suppressions:
            ours += f' suppressions="{copy}/tests/sanitizers/{suppressions}.supp"'
        return {variable: f"{ours} {os.environ.get(variable, '')}"}

    cc = shlex.split(compiler("CC", "gcc", "C"))
    # The runtime finds the C++ functions that it wraps only if they are loaded before it starts.
    preloaded = " ".join(
        subprocess.check_output([*cc, f"-print-file-name=lib{library}.so"], text=True).strip()
        for library in (RUNTIMES[name], "stdc++")
    )
    write_command(copy / "bin/python", "env", f"LD_PRELOAD={preloaded}", sys.executable)
    # rustc links with -nodefaultlibs, so the runtime has to be named.
    linking = f"-Wl,--no-as-needed,-l{RUNTIMES[name]}"
    write_command(copy / "bin/cc", *cc, "-g1", SANITIZERS[name]().link_flags, linking)
    common = "halt_on_error=1 allocator_may_return_null=1"
    return {
        **os.environ,
        # Before GCC 14 that interceptor may misread a thread's variables, and crash the leak check.
        **settings(
            "ASAN_OPTIONS", f"{common} malloc_context_size=12 intercept_tls_get_addr=0", "address"
        ),
        **settings("LSAN_OPTIONS", "print_suppressions=0", "leak"),
        # Beside ASan, it writes only its summary to the log, and the rest to stderr.
        **settings(
            "UBSAN_OPTIONS",
            "halt_on_error=1 print_stacktrace=1 print_summary=1 report_error_type=1",
        ),
        **settings("TSAN_OPTIONS", f"{common} die_after_fork=0 atexit_sleep_ms=0", "thread"),
        "PATH": f"{copy / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(copy / "src"),
        "PYTHONMALLOC": "malloc",  # Python's own arenas would hide its objects.
        # BLAS and OpenMP synchronise in ways that ThreadSanitizer cannot see.
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "OPSMITH_NUM_THREADS": "3" if name == "thread" else "2",
        "OPSMITH_SANITIZER": name,
    }


def run(copy: Path, environment: dict[str, str], *command: str, quiet: bool) -> tuple[int, str]:
    """Its exit status, and the reports of it and of every process that it started."""
    reports = copy / "reports"
    shutil.rmtree(reports, ignore_errors=True)
    reports.mkdir()
    done = subprocess.run(command, cwd=copy, env=environment, capture_output=quiet, check=False)
    text = "".join(path.read_text("utf-8", "replace") for path in sorted(reports.iterdir()))
    return done.returncode, REFUSED_ALLOCATION.sub("", text)


def check_planted_faults(name: str, copy: Path, environment: dict[str, str]) -> None:
    package = copy / "src/opsmith"
    flags = [f"-I{package}/include", f"-L{package}/lib", "-lopsmith", f"-Wl,-rpath,{package}/lib"]
    compile_faults = ["bin/cc", "tests/sanitizers/faults.c", "-o", "bin/faults", *flags]
    subprocess.run(compile_faults, cwd=copy, check=True)
    expected = {("bin/faults", *fault.split()): report for fault, report in FAULTS[name].items()}
    for code, report in PYTHON_FAULTS[name].items():
        expected["bin/python", "-c", f"import ctypes, opsmith; {code}"] = report
    for command, report in expected.items():
        if report not in (found := run(copy, environment, *command, quiet=True)[1]):
            sys.exit(f"{found}{name}: the fault in `{shlex.join(command)}` was not reported")
    print(f"{name}: all {len(expected)} planted faults were reported", flush=True)


def sanitize(name: str, arguments: list[str]) -> bool:
    copy = ROOT / "build" / name
    generate(ROOT, write=True)
    mirror(copy)
    build(copy, Path("build"), Path("src/opsmith"), sanitizer=SANITIZERS[name]())
    environment = prepare_environment(name, copy)
    check_planted_faults(name, copy, environment)
    # A report ends the worker: xdist names the test, and starts another for the rest.
    workers = ["-n", os.environ.get("OPSMITH_JOBS", "auto"), "--max-worker-restart=50"]
    pytest = ["bin/python", "-m", "pytest", "--capture=sys", *workers, *SELECTIONS[name]]
    status, reports = run(copy, environment, *pytest, *arguments, quiet=False)
    verdict = f"see the reports above, kept in {copy / 'reports'}" if reports else "no reports"
    print(f"{reports}{name}: {verdict}{', but pytest failed' * bool(status and not reports)}")
    return not status and not reports


def main() -> int:
    arguments = sys.argv[1:]
    names = [arguments.pop(0)] if arguments and arguments[0] in SANITIZERS else list(SANITIZERS)
    try:
        return sum(not sanitize(name, arguments) for name in names) > 0
    except (SchemaError, BuildError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    sys.exit(main())
