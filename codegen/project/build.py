"""Compiles a project into `<package>/_ops`, and rebuilds it as its files change."""

from __future__ import annotations

import shlex
import shutil
import sys
import sysconfig
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .. import build_cuda
from ..errors import BuildError
from ..handwritten import Handwritten
from ..manifest import (
    KERNEL_FLAGS,
    escaped,
    instruction_sets,
    rules,
    run_ninja,
    user_flags,
    write_changed,
)
from ..model import Composite, Family, Kernel, Pointwise, Reduction
from ..source import SchemaError
from .generate import HEADERS, generate_project
from .names import OPSMITH
from .settings import Project, read_project

WORK = Path("build/opsmith")


def _words(*words: object) -> str:
    return shlex.join(map(str, words)).replace("$", "$$")


def _sources(root: Path, *patterns: str) -> list[Path]:
    found = (
        path for top in ("src", "generated") for p in patterns for path in (root / top).rglob(p)
    )
    wanted = (path for path in found if path.parent.name != "cuda" and path.name[0] != ".")
    return sorted(path.relative_to(root) for path in wanted)


def _manifest(project: Project, targets: list[Path], emulator: Path | None) -> Iterator[str]:
    """It adds to `targets` the binaries that it makes."""
    root, folder = project.root, Path(project.package, "_ops")
    include_dirs = (HEADERS, HEADERS.parent, *project.include_dirs)
    includes = _words(*(f"-I{path}" for path in include_dirs))
    library = folder / f"lib{project.package}.so"
    searched = [(root / path).absolute() for path in project.library_dirs]
    # libopsmith.so is loaded by the time that this is, so its folder is not recorded.
    linked = _words(
        f"-L{OPSMITH / 'lib'}", "-lopsmith",
        *(word for path in searched for word in (f"-L{path}", "-Xlinker", f"-rpath={path}")),
        *(f"-l{name}" for name in project.libraries),
    )  # fmt: skip
    link = f"{linked} -Wl,-soname,{library.name},--no-undefined,-Bsymbolic-functions,-z,nodelete"
    yield f"builddir = {WORK}"
    yield from rules(
        f"{includes} {_words(*project.flags)} {user_flags()}", link, OPSMITH.parent, project.package
    )

    objects = []
    sources = _sources(root, "*.cpp", "*.c")
    # The baseline's objects go first, as in our own library.
    for isa, flags in instruction_sets().items():
        for source in sources:
            is_simd = source.name.endswith(".simd.cpp")
            if is_simd or isa == "baseline":
                objects.append(escaped(WORK / isa / f"{source}.o"))
                options = KERNEL_FLAGS if is_simd or source.parts[1] == "cpu" else "-O2"
                rule = "cc" if source.suffix == ".c" else "cxx"
                yield f"build {objects[-1]}: {rule} {escaped(source)}"
                if not is_simd:  # Its GPU kernels may call its ops and helpers.
                    options += " -fvisibility=default"
                yield f"  options = {options}" + f" -DOPSMITH_ISA={isa} {flags}" * is_simd
    yield f"build {library}: library {' '.join(objects)}"
    targets.append(library)

    for source in _sources(root, "cython/*.pyx"):
        built = WORK / source.with_suffix("")
        targets.append(folder / f"{source.stem}{sysconfig.get_config_var('EXT_SUFFIX')}")
        yield f"build {built}.c: cython {source} | {escaped(OPSMITH / '_core.pxd')}"
        yield f"  module = {project.package}._ops.{source.stem}"
        yield f"build {built}.o: cc {built}.c\n  options = -O1"
        yield f"build {targets[-1]}: extension {built}.o || {library}\n  lib = {folder}\n  up = ."

    on_gpu = folder / f"lib{project.package}_cuda.so"
    if not build_cuda.sources(root):
        return
    linked += f" -L{folder} -l{project.package}"
    if emulator:
        linked += " " + _words(emulator.parents[2] / "build/libopsmith_cuda_emulated.so")
        yield from build_cuda.emulated(root, WORK, on_gpu, library, linked, emulator)
    elif (OPSMITH / "lib/libopsmith_cuda.so").exists() and build_cuda.is_wanted(needs_driver=False):
        linked += " -lopsmith_cuda"
        yield from build_cuda.back_end(root, WORK, on_gpu, library, linked, includes)
    else:
        return
    targets.append(on_gpu)


def _forget_other_builds(work: Path) -> None:
    """Those against another opsmith, whose headers may be installed with older times."""
    stamp = work / (OPSMITH / "include/fingerprint").read_text("ascii")
    if not stamp.exists():
        shutil.rmtree(work, ignore_errors=True)
        write_changed({stamp: b""})


def _blame_missing_code(root: Path, families: tuple[Family, ...]) -> None:
    """The compiler and the linker do not know which entry asked for it."""
    sources = (path for path in root.glob("src/**/[!.]*") if path.is_file())
    code = b"\n".join(map(Path.read_bytes, sources))
    handwritten = Handwritten(root, OPSMITH)
    for family, op in ((each, op) for each in families for op in each.ops):
        if isinstance(op.kind, Pointwise | Reduction):
            header = f"src/ops/{family.name}.h"
            if not (root / header).exists():
                raise SchemaError(op.origin, f"its functor belongs in {header}, which is missing")
            if op.kind.functor not in (handwritten.cpp_names(family.name) or ()):
                raise SchemaError(op.origin, f"{header} has no functor '{op.kind.functor}'")
        elif isinstance(op.kind, Composite | Kernel):
            name = op.name + ("_composite" if isinstance(op.kind, Composite) else "_cpu")
            if name.encode() not in code:
                raise SchemaError(op.origin, f"no file in src defines '{name}'")


def build_project(root: Path, *, emulator: Path | None = None) -> Path:
    """Returns the folder that it built. opsmith's own tests pass their `emulator` of a GPU."""
    project = read_project(root)
    families = generate_project(project)
    _forget_other_builds(root / WORK)
    folder, targets = root / project.package / "_ops", list[Path]()
    manifest = list(_manifest(project, targets, emulator))
    for orphan in {*folder.glob("*.so")} - {root / target for target in targets}:
        orphan.unlink()
    try:
        run_ninja(root, WORK, manifest)
    except BuildError:
        _blame_missing_code(root, families)
        raise
    # Last, so that a failed build never passes for one that suits this opsmith.
    headers = {folder / "include/opsmith" / p.name: p for p in root.glob("generated/c/opsmith/*.h")}
    package = {folder / path.name: path for path in root.glob("generated/package/*.py*")}
    write_changed({target: path.read_bytes() for target, path in (headers | package).items()})
    return folder


def _watched(root: Path) -> Iterator[Path]:
    yield from (root / "opsmith.yaml", *root.glob("schema/*"), *root.glob("src/**/*"))
    with suppress(SchemaError, BuildError, OSError):  # The build reports it.
        for folder in map(Path, read_project(root).include_dirs):
            if not folder.is_absolute():  # Not the system's, which may be huge.
                yield from (root / folder).rglob("*.h*")


def watch(root: Path) -> None:
    """Builds now and after each change, until it is interrupted."""
    seen = None
    while True:
        try:
            state = {path: path.stat().st_mtime_ns for path in _watched(root) if path.is_file()}
        except FileNotFoundError:  # An editor is replacing it.
            continue
        if state != seen:
            seen = state
            try:
                print(f"built {build_project(root)}; watching for changes", flush=True)
            except (SchemaError, BuildError, OSError) as error:
                print(error, file=sys.stderr, flush=True)
        time.sleep(0.2)
