"""Compiles the library and the extensions through ninja, rebuilding only what changed."""

from __future__ import annotations

import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

import ninja

# Baseline first: of several copies of an inline function, the linker keeps the first, and that
# one must run on any processor.
INSTRUCTION_SETS = {"baseline": ""} | (
    {"avx2": "-march=x86-64-v3", "avx512": "-march=x86-64-v4 -mprefer-vector-width=512"}
    if platform.machine() == "x86_64"
    else {}
)
SHARED_FLAGS = (
    "-fPIC -fvisibility=hidden -fno-plt -fwrapv -fno-strict-aliasing -pipe -Isrc/capi -Igenerated/c"
)
CXX_FLAGS = "-std=c++20 -fvisibility-inlines-hidden -Isrc -Igenerated/cpp -Wall -Wextra -Wmissing-declarations"
KERNEL_FLAGS = "-O3 -fno-math-errno -fno-trapping-math -ffp-contract=fast"
# Parsing this header is most of the cost of a small file, so it is precompiled per set of flags.
COMMON_HEADER = "core/op_types.h"
CYTHON_DIRECTIVES = "language_level=3,binding=False,auto_pickle=False"


class BuildError(Exception):
    pass


def _tool(variable: str, default: str, package: str) -> str:
    command = os.environ.get(variable, default)
    if not shutil.which(shlex.split(command)[0]):
        raise BuildError(f"{command} is missing: install {package}, or set {variable}")
    return command


def _escaped(path: Path | str) -> str:
    return str(path).replace("$", "$$").replace(" ", "$ ").replace(":", "$:")


def _rules(flags: str) -> Iterator[str]:
    cxx = _tool("CXX", "g++", "a C++20 compiler (on Debian or Ubuntu: apt install g++)")
    cc = _tool("CC", "gcc", "a C compiler (on Debian or Ubuntu: apt install gcc)")
    headers = Path(sysconfig.get_path("include"))
    if not (headers / "Python.h").exists():
        raise BuildError(
            "Python.h is missing: install Python's headers (on Debian or Ubuntu: apt install python3-dev)"
        )
    commands = {
        "cxx": f"{cxx} {SHARED_FLAGS} {CXX_FLAGS} $options {flags} -MMD -MF $out.d -c $in -o $out",
        "library": f"{cxx} -shared $in -o $out {flags} -pthread -Wl,-soname,libopsmith.so,--no-undefined,"
        "-Bsymbolic-functions,--version-script=src/capi/exports.map,-z,nodelete",
        "cython": f"{shlex.quote(sys.executable)} -m cython -X {CYTHON_DIRECTIVES} -I src --module-name $module $in -o $out",
        "cc": f"{cc} {SHARED_FLAGS} -I{shlex.quote(str(headers))} -DNDEBUG -DCYTHON_CLINE_IN_TRACEBACK=0 "
        f"-DCYTHON_COMPRESS_STRINGS=0 $options {flags.replace('-Werror', '')} -MMD -MF $out.d -c $in -o $out",
        "extension": f"{cc} -shared $in -o $out {flags} -L$library -lopsmith -Wl,-rpath,'$$ORIGIN/$up'",
        "copy": "cp $in $out",
        "common": f"echo '#include \"{COMMON_HEADER}\"' > $out",
    }
    for name, command in commands.items():
        yield f"rule {name}\n  command = {command}\n  description = {name} $out"
        if name in ("cxx", "cc"):
            yield "  depfile = $out.d\n  deps = gcc"


def _library(root: Path, work: Path, library: Path) -> Iterator[str]:
    sources = sorted(
        path.relative_to(root)
        for top in ("src", "generated")
        for path in (root / top).rglob("*.cpp")
    )
    simd = [source for source in sources if source.name.endswith(".simd.cpp")]
    kernels = [source for source in sources if source.parts[1] == "cpu" and source not in simd]
    groups = {
        "plain": ("-O2", [source for source in sources if source not in simd + kernels]),
        "kernels": (KERNEL_FLAGS, kernels),
        **{
            isa: (f"{KERNEL_FLAGS} -DOPSMITH_ISA={isa} {flags}", simd)
            for isa, flags in INSTRUCTION_SETS.items()
        },
    }
    objects = []
    for group, (options, members) in groups.items():
        # The compiler reads `x.gch` when told to include `x`.
        header = work / group / "common.h"
        yield f"build {_escaped(header)}: common"
        yield f"build {_escaped(header)}.gch: cxx {_escaped(header)}\n  options = {options} -x c++-header"
        for source in members:
            objects.append(_escaped(work / group / source.with_suffix(".o")))
            yield f"build {objects[-1]}: cxx {source} | {_escaped(header)}.gch"
            yield f"  options = {options} -include {shlex.quote(str(header))}"
    yield f"build {_escaped(library)}: library {' '.join(objects)} | src/capi/exports.map"


def _extensions(root: Path, package: Path) -> dict[Path, Path]:
    """Each Cython source, by the extension that it becomes."""
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    return {
        folder / f"{source.stem}{suffix}": source.relative_to(root)
        for sources, folder in (("src/opsmith", package), ("generated/cython", package / "_ops"))
        for source in sorted((root / sources).glob("*.pyx"))
    }


def _headers(root: Path, package: Path) -> dict[Path, Path]:
    found = [("generated/c", "**/*.h"), ("src/capi", "opsmith/*.h")]
    return {
        package / "include" / path.relative_to(root / top): path.relative_to(root)
        for top, pattern in found
        for path in sorted((root / top).glob(pattern))
    }


def _manifest(root: Path, work: Path, package: Path, flags: str) -> Iterator[str]:
    yield f"builddir = {_escaped(work)}"
    yield from _rules(flags)
    library = package / "lib/libopsmith.so"
    interface = " ".join(
        str(path.relative_to(root)) for path in sorted(root.glob("src/opsmith/*.pxd"))
    )
    parts = " ".join(
        str(path.relative_to(root)) for path in sorted(root.glob("src/opsmith/_parts/*.pxi"))
    )
    for target, source in _extensions(root, package).items():
        generated = source.parts[0] == "generated"
        module, built = (
            f"opsmith.{'_ops.' * generated}{source.stem}",
            _escaped(work / source.with_suffix("")),
        )
        yield f"build {built}.c: cython {source} | {interface} {parts * (source.stem == '_core')}\n  module = {module}"
        # Generated bindings only make calls, and take half the time to compile at -O1.
        yield f"build {built}.o: cc {built}.c\n  options = {'-O1' if generated else '-O2'}"
        yield f"build {_escaped(target)}: extension {built}.o || {_escaped(library)}"
        yield f"  library = {shlex.quote(str(library.parent))}\n  up = {'../' * generated}lib"
    yield from _library(root, work, library)
    for target, source in _headers(root, package).items():
        yield f"build {_escaped(target)}: copy {source}"


def build(root: Path, work: Path, package: Path) -> None:
    """Puts the binaries and C headers into `package`. `work` and `package` may be relative to `root`.

    OPSMITH_FLAGS adds compiler flags, such as -Werror or -fsanitize=address.
    """
    (root / work).mkdir(parents=True, exist_ok=True)
    manifest = root / work / "build.ninja"
    manifest.write_text(
        "\n".join(_manifest(root, work, package, os.environ.get("OPSMITH_FLAGS", ""))) + "\n"
    )
    wanted = {root / path for path in (*_extensions(root, package), *_headers(root, package))}
    for pattern in (f"_ops/*{sysconfig.get_config_var('EXT_SUFFIX')}", "include/**/*.h"):
        for orphan in set((root / package).glob(pattern)) - wanted:
            orphan.unlink()
    jobs = os.environ.get("OPSMITH_JOBS", str(len(os.sched_getaffinity(0))))
    command = [str(Path(ninja.BIN_DIR) / "ninja"), "-f", str(work / "build.ninja"), "-j", jobs]
    if subprocess.run(command, cwd=root, check=False).returncode:
        raise BuildError("the build failed; see the compiler's messages above")
