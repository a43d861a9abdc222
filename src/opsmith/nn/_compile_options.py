"""The options of `compile` and `Module.compile`, which tune a compiler and so are moot."""

from collections.abc import Mapping
from typing import TypedDict


class CompileOptions(TypedDict, total=False):
    fullgraph: bool
    dynamic: bool | None
    backend: str | None
    mode: str | None
    options: Mapping[str, object] | None
    name: str | None
    recompile_limit: int | None
    isolate_recompiles: bool
    disable: bool


def check_compile_options(options: CompileOptions) -> None:
    if unknown := options.keys() - CompileOptions.__optional_keys__:
        raise TypeError(f"compile() got an unexpected keyword argument {min(unknown)!r}")
    if not isinstance(options.get("backend"), str | None):
        raise NotImplementedError("compile: there is no graph to hand to a custom backend")
