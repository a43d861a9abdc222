"""Compiles the library and the extensions through ninja, rebuilding only what changed."""

from __future__ import annotations

import hashlib
import shlex
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from . import build_cuda
from .manifest import (
    KERNEL_FLAGS,
    escaped,
    instruction_sets,
    rules,
    run_ninja,
    user_flags,
    write_changed,
)
from .sanitizers import Sanitizer

LINK_FLAGS = (
    "-pthread -ldl -lz -Wl,-soname,libopsmith.so,--no-undefined,-Bsymbolic-functions,"
    "--version-script=src/capi/exports.map,-z,nodelete"
)
# The CUDA back end and users' ops call the core and the ops; the version script hides the rest.
EXPORT_FLAGS = "-fvisibility=default -fno-semantic-interposition"
# The kernels are hidden, but for what users' ops build on.
EXPORTED_KERNELS = ("convert", "cursor", "gemm", "reduce", "vec_math.simd")
# Parsing this header is most of the cost of a small file, so it is precompiled per set of flags.
COMMON_HEADER = "core/op_types.h"
# What every tiny op runs through is compiled as one unit, so that its many small calls inline.
HOT_SOURCES = (
    "core/*.cpp", "ops/call.cpp", "ops/pointwise.cpp", "cpu/pointwise.cpp", "capi/boundary.cpp",
    "autograd/history.cpp", "cpu/cursor.cpp", "ops/view.cpp",
)  # fmt: skip
# These run once per module or plan, and are slow to compile at -O2.
COLD_SOURCES = (
    "formats/script_*", "formats/pickle_save.cpp", "graph/tracer.cpp", "graph/specializer.cpp",
    "graph/fusion.cpp", "graph/schedule.cpp", "graph/builtins_strings.cpp",
)  # fmt: skip
HOT_FLAGS = "-O2 -Wno-subobject-linkage"
# GCC would clear small structs with `rep stos`, which alone takes a tenth of a tiny op.
X86_HOT_FLAGS = f"{HOT_FLAGS} -mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign"


def _library(root: Path, work: Path, library: Path, sanitizer: Sanitizer) -> Iterator[str]:
    sources = sorted(
        path.relative_to(root)
        for top in ("src", "generated")
        for path in (root / top).rglob("*.cpp")
        if path.parent.name != "cuda"
    )
    hot = [path for pattern in HOT_SOURCES for path in sources if path.match(f"src/{pattern}")]
    sources = [source for source in sources if source not in hot]
    simd = [source for source in sources if source.name.endswith(".simd.cpp")]
    kernels = [source for source in sources if source.parts[1] == "cpu" and source not in simd]
    kernel_flags = f"{KERNEL_FLAGS} {sanitizer.flags} {sanitizer.kernel_flags}"
    sets = instruction_sets()
    groups = {
        "plain": (
            f"-O2 {EXPORT_FLAGS} {sanitizer.flags}",
            [source for source in sources if source not in simd + kernels],
        ),
        "kernels": (kernel_flags, kernels),
        **{
            isa: (f"{kernel_flags} -DOPSMITH_ISA={isa} {flags}", simd)
            for isa, flags in sets.items()
            if isa not in sanitizer.omitted_sets
        },
    }
    unit = escaped(work / "hot")
    yield f"build {unit}.cpp: includes"
    yield f"  files = {' '.join(str(path.relative_to('src')) for path in hot)}"
    yield f"build {unit}.o: cxx {unit}.cpp"
    hot_flags = X86_HOT_FLAGS if "avx2" in sets else HOT_FLAGS
    yield f"  options = {hot_flags} {EXPORT_FLAGS} {sanitizer.flags} {sanitizer.core_flags}"
    objects = [f"{unit}.o"]
    for group, (options, members) in groups.items():
        # The compiler reads `x.gch` when told to include `x`.
        header = work / group / "common.h"
        yield f"build {escaped(header)}: includes\n  files = {COMMON_HEADER}"
        yield f"build {escaped(header)}.gch: cxx {escaped(header)}"
        yield f"  options = {options} -x c++-header"
        for source in members:
            objects.append(escaped(work / group / source.with_suffix(".o")))
            yield f"build {objects[-1]}: cxx {source} | {escaped(header)}.gch"
            exported = source.parts[1] == "cpu" and source.stem in EXPORTED_KERNELS
            extra = EXPORT_FLAGS if exported else f"-include {shlex.quote(str(header))}"
            extra += " -O1" * any(source.match(f"src/{pattern}") for pattern in COLD_SOURCES)
            reads_bytes = source.parts[1] == "formats" and not source.match("script_*")
            yield f"  options = {options} {extra} {sanitizer.core_flags * reads_bytes}"
    yield f"build {escaped(library)}: library {' '.join(objects)} | src/capi/exports.map"


def _extensions(root: Path, package: Path) -> dict[Path, Path]:
    """Each Cython source, by the extension that it becomes."""
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    return {
        folder / f"{source.stem}{suffix}": source.relative_to(root)
        for sources, folder in (("src/opsmith", package), ("generated/cython", package / "_ops"))
        for source in sorted((root / sources).glob("*.pyx"))
    }


def _install_headers(root: Path, package: Path) -> None:
    """What C and Rust programs build against and, under `cpp`, users' own ops."""
    found = [
        ("", "generated/c", "**/*.h"),
        ("", "src/capi", "opsmith/*.h"),
        ("", "generated/rust", "*.rs"),
    ]
    found += [("cpp", "generated/cpp", "op/*.h"), ("cpp", "src", "capi/boundary.h")]
    found += [("cpp", "src", "opsmith/_parts/*.h")]
    found += [("cpp", "src", f"{part}/*.h") for part in ("autograd", "core", "cpu", "cuda", "ops")]
    include = root / package / "include"
    wanted = {
        include / folder / path.relative_to(root / top): path.read_bytes()
        for folder, top, pattern in found
        for path in sorted((root / top).glob(pattern))
    }
    # The C++ interface is not stable, so users' ops load only beside the headers that they saw.
    interface = [*wanted.values(), *map(Path.read_bytes, sorted(root.glob("src/opsmith/*.pxd")))]
    wanted[include / "fingerprint"] = hashlib.sha256(b"".join(interface)).hexdigest()[:16].encode()
    wanted[root / package / "lib/pkgconfig/opsmith.pc"] = (
        root / "src/capi/opsmith.pc"
    ).read_bytes()
    for orphan in set(include.rglob("*.h")) - wanted.keys():
        orphan.unlink()
    write_changed(wanted)


def _manifest(
    root: Path, work: Path, package: Path, emulate: bool, sanitizer: Sanitizer
) -> Iterator[str]:
    yield f"builddir = {escaped(work)}"
    yield from rules(user_flags(), f"{LINK_FLAGS} {sanitizer.link_flags}", Path("src"), "opsmith")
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
            escaped(work / source.with_suffix("")),
        )
        includes = b'include "' in (root / source).read_bytes()
        yield f"build {built}.c: cython {source} | {interface} {parts * includes}"
        yield f"  module = {module}"
        # Generated bindings only make calls, and take half the time to compile at -O1.
        options = "-O1" if generated else f"-O2 {sanitizer.flags}"
        yield f"build {built}.o: cc {built}.c\n  options = {options}"
        yield f"build {escaped(target)}: extension {built}.o || {escaped(library)}"
        yield f"  lib = {shlex.quote(str(library.parent))}\n  up = {'../' * generated}lib"
    yield from _library(root, work, library, sanitizer)
    back_end = library.with_name("libopsmith_cuda.so")
    links = f"-L{shlex.quote(str(library.parent))} -lopsmith"
    if build_cuda.is_wanted():
        yield from build_cuda.back_end(
            root,
            work,
            back_end,
            library,
            f"{links} {build_cuda.OWN_LINK_FLAGS}",
            build_cuda.EXPORTED,
        )
    else:
        (root / back_end).unlink(missing_ok=True)  # It would no longer match the library.
    if emulate:
        target = work / "libopsmith_cuda_emulated.so"
        yield from build_cuda.emulated(
            root,
            work,
            target,
            library,
            f"{links} -Wl,-soname,libopsmith_cuda.so",
            build_cuda.EMULATOR,
        )


def build(
    root: Path,
    work: Path,
    package: Path,
    *,
    emulate: bool = False,
    sanitizer: Sanitizer | None = None,
) -> None:
    """Puts the binaries and C headers into `package`. Relative paths start at `root`.

    OPSMITH_FLAGS adds compiler flags, such as -Werror. With `emulate`, `work` also gets the CUDA
    back end as the tests run it without a GPU. A `sanitizer` instruments all but the generated
    bindings, which only make calls.
    """
    wanted = {root / path for path in _extensions(root, package)}
    for orphan in (
        set((root / package).glob(f"_ops/*{sysconfig.get_config_var('EXT_SUFFIX')}")) - wanted
    ):
        orphan.unlink()
    run_ninja(root, work, _manifest(root, work, package, emulate, sanitizer or Sanitizer()))
    _install_headers(root, package)


def build_library(root: Path, folder: Path) -> None:
    """Puts only libopsmith.so and its headers into `folder`. CXX may be a cross-compiler."""
    work = folder / "objects"
    manifest = [
        f"builddir = {escaped(work)}",
        *rules(user_flags(), LINK_FLAGS, Path("src"), "opsmith"),
        *_library(root, work, folder / "lib/libopsmith.so", Sanitizer()),
    ]
    run_ninja(root, work, manifest)
    _install_headers(root, folder)
