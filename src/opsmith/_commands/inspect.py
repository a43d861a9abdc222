"""What `opsmith inspect` prints. It reads no tensor's data."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator

from opsmith._drawing import Drawing
from opsmith._files import Input
from opsmith.serialization import _checkpoint, _safetensors
from opsmith.serialization._placement import Placement

from .outline import MOST_DEPTH, Opaque, outline, printable, short


class _LenientReader(_checkpoint.Reader):
    def __init__(self, source: Input) -> None:
        super().__init__(source, Placement("meta", source.name))
        self.classes: dict[str, type] = {}

    def unknown(self, name: str) -> Callable[..., object]:
        if name not in self.classes:
            self.classes[name] = type(printable(name), (Opaque,), {})
        return self.classes[name]


def _describe_checkpoint(source: Input) -> Iterator[str]:
    reader = _LenientReader(source)
    value = reader.read()
    yield f"{source.name}: a checkpoint{' in the older form' * (source.kind != 'checkpoint')}"
    yield from outline(value)
    if reader.classes:
        names = ", ".join(cls.__name__ for cls in reader.classes.values())
        yield f"opsmith.load refuses these unless add_safe_globals allows them: {names}"


def _describe_safetensors(source: Input) -> Iterator[str]:
    metadata = _safetensors.read_header(source)[1]
    yield f"{source.name}: a safetensors file"
    yield from outline(_safetensors.read(source, Placement("meta", source.name)))
    yield from (f"metadata {printable(key)}: {short(text)}" for key, text in metadata.items())


def _describe_archive(source: Input, path: str) -> Iterator[str]:
    from opsmith.jit import ScriptObject, load

    states: dict[ScriptObject, dict[str, object]] = {}

    def state_of(value: object, depth: int = 0) -> object:
        if not isinstance(value, ScriptObject) or depth > MOST_DEPTH:
            return value
        if value not in states:
            states[value] = state = {}
            for name in value._facts["attributes"]:
                if name not in ("training", "_is_full_backward_hook"):
                    state[name] = state_of(value._instance.get(name), depth + 1)
        return states[value] or value.original_name

    module = load(path, "meta")
    yield f"{source.name}: a TorchScript archive of a {printable(module.original_name)}"
    for code in module._facts["methods"].values():
        yield "  " + printable(" ".join(code.partition(":\n")[0].split()))
    state_of(module)
    constants = {f"CONSTANTS.c{i}": x for i, x in enumerate(module._instance.constants())}
    yield from outline(states[module] | constants)
    missing = module._instance.missing_ops()
    if not missing:
        yield "opsmith has every op that it names"
        return
    yield f"opsmith lacks {len(missing)} op{'s' * (len(missing) > 1)}, which may never be reached:"
    yield from (f"  {printable(op)}, at {printable(line)}" for op, line in missing.items())


def _mxnet_kind(path: str) -> str | None:
    """A safetensors file may start with `{` or 0x112 too, but goes on differently."""
    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        start = file.read(4096)
    if start[:16] == (0x112).to_bytes(16, "little"):
        return "params"
    return "symbol" if start.lstrip().startswith(b"{") and b"\0" not in start[:8] else None


def _describe_mxnet(path: str, kind: str) -> Iterator[str]:
    from opsmith.mxnet import _describe, _params, symbol

    if kind == "params":
        lines = list(outline(_params.read(path, "meta")))
    else:
        lines = list(map(printable, _describe.describe(symbol.load(path)._graph)))
    yield f"'{path}': an MXNet {'.params file' if kind == 'params' else 'symbol'}"
    yield from lines


def draw(path: str, method: str | None) -> list[str]:
    """The lines of a Graphviz file, for a symbol or a method of an archive."""
    drawing, kind = Drawing(), _mxnet_kind(path)
    if kind == "symbol":
        from opsmith.mxnet import _describe, symbol

        if method:
            raise RuntimeError(f"'{path}' is an MXNet symbol, which has no methods")
        _describe.draw(symbol.load(path)._graph, drawing)
    elif kind is None and Input(path).kind == "archive":
        from opsmith.jit import _draw, load

        _draw.draw(load(path, "meta"), method or "forward", drawing)
    else:
        raise RuntimeError(f"'{path}' holds no graph; only archives and MXNet symbols do")
    return drawing.lines()


def describe(path: str) -> Iterator[str]:
    if kind := _mxnet_kind(path):
        yield from _describe_mxnet(path, kind)
        return
    with Input(path) as source:
        if source.kind == "safetensors":
            yield from _describe_safetensors(source)
        elif source.kind == "archive":
            yield from _describe_archive(source, path)
        else:
            yield from _describe_checkpoint(source)
