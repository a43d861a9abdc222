"""Builds the C++ fuzzers: the parsers with sanitizers, and the ordinary library for the rest."""

import os
import shlex
import subprocess
import tempfile

import opsmith
from codegen.errors import BuildError
from codegen.manifest import CXX_FLAGS, SHARED_FLAGS, escaped, run_ninja

from .seeds import ROOT
from .targets import TARGETS

# The library is built with -fwrapv, but a parser should not rely on it.
FLAGS = (
    f"{CXX_FLAGS} {SHARED_FLAGS.replace('-fwrapv', '')} -O1 -gline-tables-only -w "
    "-D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all -fsanitize=fuzzer,address,undefined "
    "-fno-sanitize=vptr"  # The library hides its type information.
)


def compiler():
    command = os.environ.get("FUZZ_CXX", "clang++")
    probe = '#include <string>\nextern "C" int LLVMFuzzerTestOneInput() { return 0; }'
    with tempfile.TemporaryDirectory() as folder:
        line = f"{command} -fsanitize=fuzzer,address -x c++ - -o {shlex.quote(folder)}/probe"
        if subprocess.run(line, shell=True, input=probe, text=True, capture_output=True).returncode:
            raise BuildError(
                f"clang with libFuzzer ({command}, or set FUZZ_CXX) is missing; "
                "on Debian or Ubuntu: apt install clang libclang-rt-dev llvm"
            )
    return command


def build(work, names):
    """Makes `work/bin/NAME` for each name."""
    cxx, library = compiler(), shlex.quote(opsmith.get_library_dir()).replace("$", "$$")
    lines = [
        f"builddir = {escaped(work)}",
        f"rule cxx\n  command = {cxx} {FLAGS} -MMD -MF $out.d -c $in -o $out",
        "  depfile = $out.d\n  deps = gcc\n  description = cxx $out",
        f"rule link\n  command = {cxx} {FLAGS} $in -o $out -L{library} -Wl,-rpath,{library} "
        "-lopsmith -lz -ldl\n  description = link $out",
    ]
    objects = {}
    for name in names:
        sources = [f"tests/fuzz/{name}.cpp", "tests/fuzz/harness.cpp"]
        sources += [str(path.relative_to(ROOT)) for path in TARGETS[name].files]
        used = {source: escaped(work / "objects" / f"{source}.o") for source in sources}
        lines.append(f"build {escaped(work / 'bin' / name)}: link {' '.join(used.values())}")
        objects |= used
    lines += [f"build {made}: cxx {source}" for source, made in objects.items()]
    run_ninja(ROOT, work, lines)
