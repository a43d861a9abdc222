"""What our ninja build shares with that of a user's project: flags, rules, and running it."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import ninja

from .errors import BuildError

X86_SETS = {"avx2": "-march=x86-64-v3", "avx512": "-march=x86-64-v4 -mprefer-vector-width=512"}
SHARED_FLAGS = (
    "-fPIC -fvisibility=hidden -fno-plt -fwrapv -fno-strict-aliasing -pipe -Isrc/capi -Igenerated/c"
)
CXX_FLAGS = "-std=c++20 -fvisibility-inlines-hidden -Isrc -Igenerated/cpp"
WARNINGS = "-Wall -Wextra -Wmissing-declarations"
EXTENSION_FLAGS = "-DNDEBUG -DCYTHON_CLINE_IN_TRACEBACK=0 -DCYTHON_COMPRESS_STRINGS=0"
# There are dozens of extensions: fewer and smaller mappings make the import lighter.
EXTENSION_LINK_FLAGS = "-Wl,-z,noseparate-code,-O1"
KERNEL_FLAGS = "-O3 -fno-math-errno -fno-trapping-math -ffp-contract=fast"
# A short run has nothing to collect, and the collector takes a sixth of its time.
RUN_CYTHON = "import gc; gc.disable(); from Cython.Compiler.Main import main; main(command_line=1)"
CYTHON_DIRECTIVES = "language_level=3,binding=False,auto_pickle=False"


def _missing(what: str, debian_package: str) -> BuildError:
    return BuildError(f"{what} is missing; on Debian or Ubuntu: apt install {debian_package}")


def compiler(variable: str, default: str, language: str) -> str:
    command = os.environ.get(variable) or default
    if not shutil.which(shlex.split(command)[0]):
        raise _missing(f"the {language} compiler ({command}, or set {variable})", default)
    return command


def instruction_sets() -> dict[str, str]:
    """The flags of each set that kernels are compiled for, on the compiler's target."""
    command = [*shlex.split(compiler("CXX", "g++", "C++20")), "-dumpmachine"]
    target = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False).stdout
    # Baseline first: of several copies of an inline function, the linker keeps the first, and that
    # one must run on any processor.
    return {"baseline": ""} | (X86_SETS if target.startswith("x86_64") else {})


def rules(flags: str, link_flags: str, cython_path: Path, library: str) -> Iterator[str]:
    """`library` is the name of the one that the extensions call."""
    cxx, cc = compiler("CXX", "g++", "C++20"), compiler("CC", "gcc", "C")
    headers = Path(sysconfig.get_path("include"))
    if not (headers / "Python.h").exists():
        raise _missing("Python.h", "python3-dev")
    compile_one = f"{SHARED_FLAGS} $options -MMD -MF $out.d -c $in -o $out"
    cython = shlex.join([sys.executable, "-c", RUN_CYTHON, "-X", CYTHON_DIRECTIVES])
    lenient = flags.replace("-Werror", "")  # Cython's output is not ours to keep free of warnings.
    commands = {
        "cxx": f"{cxx} {CXX_FLAGS} {WARNINGS} {compile_one} {flags}",
        # A link that fails leaves the last good library.
        "library": f"{cxx} -shared $in -o $out.new {link_flags} {flags} && mv $out.new $out",
        "cython": f"{cython} -I {shlex.quote(str(cython_path))} --module-name $module $in -o $out",
        "cc": f"{cc} -I{shlex.quote(str(headers))} {EXTENSION_FLAGS} {compile_one} {lenient}",
        "extension": f"{cc} -shared $in -o $out -L$lib -l{library} '-Wl,-rpath,$$ORIGIN/$up' "
        f"{EXTENSION_LINK_FLAGS} {flags}",
        "includes": "printf '#include \"%s\"\\n' $files > $out",
    }
    for name, command in commands.items():
        yield f"rule {name}\n  command = {command}\n  description = {name} $out"
        if name in ("cxx", "cc"):
            yield "  depfile = $out.d\n  deps = gcc"


def user_flags() -> str:
    return os.environ.get("OPSMITH_FLAGS", "")


def escaped(path: Path | str) -> str:
    return str(path).replace("$", "$$").replace(" ", "$ ").replace(":", "$:")


def run_ninja(root: Path, work: Path, manifest: Iterable[str]) -> None:
    (root / work).mkdir(parents=True, exist_ok=True)
    (root / work / "build.ninja").write_text("\n".join(manifest) + "\n", "utf-8")
    jobs = os.environ.get("OPSMITH_JOBS", str(len(os.sched_getaffinity(0))))
    command = [str(Path(ninja.BIN_DIR) / "ninja"), "-f", str(work / "build.ninja"), "-j", jobs]
    if subprocess.run(command, cwd=root, check=False).returncode:
        raise BuildError("the build failed; see the compiler's messages above")


def write_changed(wanted: Mapping[Path, bytes]) -> None:
    """The files that are right already keep their times, so nothing rebuilds for them."""
    for path, data in wanted.items():
        if not path.is_file() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
