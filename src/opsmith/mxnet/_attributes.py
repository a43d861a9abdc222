"""Attributes are text, as in a symbol's JSON. This writes and reads that text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches

import numpy as np

from ._dtypes import NAMES, to_dtype
from ._op import Attribute
from .base import MXNetError
from .context import Context

# Any node may have these. MXNet stores them as `__lr_mult__` and so on.
HINTS = ("ctx_group", "lr_mult", "wd_mult", "force_mirroring", "mirror_stage")
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


def stored_key(key: str) -> str:
    return f"__{key}__" if key in HINTS else key


def is_annotation(key: str) -> bool:
    """Whether any op accepts this attribute, which changes no result."""
    return (
        (key.startswith("__") and key.endswith("__"))
        or key.endswith(HINTS)
        or key.startswith("cudnn_")
        or key == "workspace"
    )


def unknown(kind: str, name: str, valid: Iterable[str]) -> str:
    """An error's words for a name that is not among the valid ones."""
    names = list(valid)
    close = [x for x in names if x == f"{name}_output"] or get_close_matches(name, names, 1)
    return f"unknown {kind} {name!r}" + (f"; did you mean {close[0]!r}?" if close else "")


def to_text(value: object, type_name: str = "") -> str:
    if isinstance(value, str) or value is None:
        return str(value)
    if type_name == "dtype":
        return NAMES[to_dtype(value)]
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, tuple | list | range):  # Their own text would name NumPy's scalar types.
        return f"({', '.join(map(str, value))}{',' * (len(value) == 1)})"
    return str(value)


def _int(text: str) -> int:
    number = int(text.removesuffix("L"))
    if not -(2**63) <= number < 2**63:
        raise ValueError(text)
    return number


def _float(text: str) -> float:
    return float(_TRUTHS.get(text.lower(), text))


def _items(read: Callable[[str], object]) -> Callable[[str], object]:
    def read_all(text: str) -> tuple[object, ...]:
        inner = text[1:-1] if text[:1] + text[-1:] in ("()", "[]") else text
        inner = inner.strip().removesuffix(",")
        return tuple(read(item.strip()) for item in inner.split(",")) if inner else ()

    return read_all


def _dtype(text: str) -> object:
    # NumPy would parse the rest as records, or a leading number as a shape.
    if not re.fullmatch(r"[<>=|]?[A-Za-z?]\w*", text):
        raise ValueError(text)
    return to_dtype(text)


def _context(text: str) -> Context:
    if not (match := re.fullmatch(r"(\w+)(?:\((\d+)\))?", text)):
        raise ValueError(text)
    return Context(match[1], int(match[2] or 0))


_READERS: dict[str, tuple[Callable[[str], object], str]] = {
    "int": (_int, "an integer"),
    "float": (_float, "a number"),
    "bool": (lambda text: _TRUTHS[text.lower()], "True or False"),
    "str": (str, "text"),
    "int[]": (_items(_int), "a tuple of integers"),
    "float[]": (_items(_float), "a tuple of numbers"),
    "int?[]": (_items(lambda x: None if x == "None" else _int(x)), "a tuple of integers or None"),
    "dtype": (_dtype, "a dtype"),
    "Context": (_context, "a context such as cpu(0)"),
}
SHAPE = Attribute("int[]", True, None, ())


def parse(key: str, text: str, attribute: Attribute) -> object:
    """The value that a rule gets."""
    text = text.strip()
    if attribute.type == "Context" and text in ("", "None"):
        return None
    if text == "None" and attribute.optional:
        return None
    if attribute.choices and text not in attribute.choices:
        choices = ", ".join(attribute.choices)
        raise MXNetError(f"the attribute '{key}' must be one of {choices}, got {text!r}")
    read, expected = _READERS[attribute.type]
    try:
        return read(text)
    except (ValueError, KeyError, TypeError):
        raise MXNetError(f"the attribute '{key}' must be {expected}, got {text[:80]!r}") from None
