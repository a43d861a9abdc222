"""Nested values as a line for each leaf, safe to print whatever a file put in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from opsmith import Tensor

MOST_DEPTH, _MOST_CHARACTERS, _SHORT_LIST = 32, 80, 8
_PLAIN = (bool, int, float, complex, str, bytes, type(None))


class Opaque:
    """Stands for an object of a class that we do not load, and keeps what the file gives it."""

    def __new__(cls, *arguments: object) -> Opaque:
        self = super().__new__(cls)
        self.parts = dict(enumerate(arguments))
        return self

    parts: dict[object, object]

    def __setstate__(self, state: object) -> None:
        self.parts.update(state if isinstance(state, dict) else {"state": state})

    def __setitem__(self, key: object, value: object) -> None:
        self.parts[key] = value

    def extend(self, items: Iterable[object]) -> None:
        self.parts.update(enumerate(items, len(self.parts)))


def printable(text: str) -> str:
    """A file must not send control characters to the terminal."""
    return text if text.isprintable() else ascii(text)


def short(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 256:
        return f"an int of {value.bit_length()} bits"
    if isinstance(value, (str, bytes)):
        value = value[:_MOST_CHARACTERS]
    elif isinstance(value, (type, Opaque)) or callable(value):
        return printable(getattr(value, "__name__", type(value).__name__))
    elif isinstance(value, (list, tuple, set, frozenset)):
        if len(value) > _SHORT_LIST or not all(isinstance(item, _PLAIN) for item in value):
            return f"{type(value).__name__} of {len(value)} items"
        return f"[{', '.join(map(short, value))}]"
    elif getattr(value, "ndim", 0):
        return f"NumPy {getattr(value, 'dtype', '')} {list(getattr(value, 'shape', ()))}"
    text = repr(value)
    return text if len(text) <= _MOST_CHARACTERS else text[: _MOST_CHARACTERS - 3] + "..."


def _children(value: object) -> Iterable[tuple[object, object]]:
    if isinstance(value, (dict, Opaque)):
        return dict.items(value if isinstance(value, dict) else value.parts)
    if isinstance(value, (list, tuple)) and not all(isinstance(item, _PLAIN) for item in value):
        return list(enumerate(value))
    return ()


def outline(root: object) -> Iterator[str]:
    """A line for each leaf, under the path that leads to it, and then the tensors' totals."""
    rows: list[tuple[str, str]] = []
    paths: dict[int, str] = {}  # Of the containers and tensors seen so far.
    tensors: list[Tensor] = []

    def visit(value: object, path: str, depth: int) -> None:
        if id(value) in paths:
            rows.append((path, f"the same as {paths[id(value)] or 'the whole'}"))
        elif isinstance(value, Tensor):
            paths[id(value)] = path
            tensors.append(value)
            rows.append((path, f"{str(value.dtype).rpartition('.')[2]} {list(value.shape)}"))
        elif not (children := _children(value)):
            rows.append((path, short(value)))
        elif depth == MOST_DEPTH:
            rows.append((path, "..."))
        else:
            paths[id(value)] = path
            if isinstance(value, Opaque):
                rows.append((path, short(value)))
            for key, child in children:
                name = printable(key[:200]) if isinstance(key, str) else short(key)
                visit(child, f"{path}/{name}" if path else name, depth + 1)

    visit(root, "", 0)
    width = min(max(len(path) for path, _ in rows), _MOST_CHARACTERS)
    yield from (f"  {path:{width}}  {text}" if width else f"  {text}" for path, text in rows)
    elements, size = sum(t.numel() for t in tensors), sum(t.nbytes for t in tensors)
    noun = "tensor" if len(tensors) == 1 else "tensors"
    yield f"{len(tensors):,} {noun}, {elements:,} elements, {size:,} bytes"
