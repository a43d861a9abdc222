"""The commands for a user's own ops. Checkers know the generator by another name."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

import opsmith


@contextmanager
def generator(module: str) -> Iterator[ModuleType]:
    """A module of the generator, whose errors become those that the command prints."""
    try:
        yield import_module(f"opsmith.codegen.{module}")
    except ModuleNotFoundError as error:
        raise RuntimeError(f"{error.name} is missing: pip install 'opsmith[build]'") from None
    except import_module("opsmith.codegen.errors").GeneratorError as error:
        raise RuntimeError(str(error)) from None


def new(folder: str) -> None:
    with generator("project.new") as module:
        written = module.new_project(Path(folder))
    edited = [str(path) for path in written if path.parent.name in ("schema", "ops")]
    print(f"Made {folder}. Its op is in {' and '.join(edited)}.")
    quoted = shlex.quote(str(Path(folder).absolute()))
    print(f"Install it with `pip install {quoted}`, or run `opsmith build` in it.")


def _root(folder: str | None) -> Path:
    """By default, the project that the working directory is in."""
    above = (Path(*[".."] * up) for up in range(len(Path.cwd().parts)))
    found = (path for path in above if (path / "opsmith.yaml").exists())
    return Path(folder) if folder else next(found, Path())


def build(folder: str | None, watch: bool) -> None:
    with generator("project.build") as module, suppress(*[KeyboardInterrupt] * watch):
        print(f"built {(module.watch if watch else module.build_project)(_root(folder))}")


def check(folder: str | None) -> int:
    """Builds, prints what is wrong with the samples, and returns 1 if anything is."""
    build(folder, watch=False)
    with generator("project.check") as module:
        count, faults = module.check_project(_root(folder), opsmith)
    print(*faults, f"{count - len(faults)} of {count} samples pass", sep="\n")
    return int(bool(faults))


def diff(old: str, new: str) -> int:
    """Prints the changes, and returns 1 if any of them breaks callers."""
    with generator("diff") as module:
        changes = module.compare(module.read_version(Path(old)), module.read_version(Path(new)))
    with suppress(BrokenPipeError):  # The verdict stands, however little of this is read.
        print(*changes or ["no change for callers"], sep="\n")
    return int(any(change.breaks for change in changes))
