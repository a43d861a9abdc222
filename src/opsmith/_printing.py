"""Tensors as text, laid out as PyTorch lays them out."""

from __future__ import annotations

import math
from operator import index as to_index

import opsmith

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Literal

    from opsmith import Tensor

_PROFILES = {  # precision, threshold, edgeitems, linewidth
    "default": (4, 1000, 3, 80),
    "short": (2, 1000, 2, 80),
    "full": (4, math.inf, 3, 80),
}


class _Options:
    def __init__(self, precision: int, threshold: float, edgeitems: int, linewidth: int) -> None:
        self.precision = precision
        self.threshold = threshold
        self.edgeitems = edgeitems
        self.linewidth = linewidth
        self.sci_mode: bool | None = None


_options = _Options(*_PROFILES["default"])


def set_printoptions(
    precision: int | None = None,
    threshold: float | None = None,
    edgeitems: int | None = None,
    linewidth: int | None = None,
    profile: Literal["default", "short", "full"] | None = None,
    sci_mode: bool | None = None,
) -> None:
    """Sets how tensors print.

    Args:
        precision: Digits after the point.
        threshold: A tensor with more elements than this is summarised.
        edgeitems: Items that a summary keeps at each end of each dimension.
        linewidth: Characters per line.
        profile: A preset for those four, which they override.
        sci_mode: Forces or forbids scientific notation. As in PyTorch, a call that leaves it
            out goes back to choosing by the values.
    """
    global _options
    if profile is not None and profile not in _PROFILES:
        choices = ", ".join(map(repr, _PROFILES))
        raise ValueError(f"set_printoptions: profile must be one of {choices}, got {profile!r}")
    if threshold is not None and not hasattr(threshold, "__float__"):
        raise TypeError(f"set_printoptions: threshold must be a number, got {threshold!r}")
    base = _options if profile is None else _Options(*_PROFILES[profile])
    _options = _Options(
        _count("precision", precision, base.precision),
        base.threshold if threshold is None else threshold,
        _count("edgeitems", edgeitems, base.edgeitems),
        _count("linewidth", linewidth, base.linewidth),
    )
    _options.sci_mode = sci_mode


def _count(name: str, value: int | None, default: int) -> int:
    if value is None:
        return default
    if not hasattr(value, "__index__"):
        raise TypeError(f"set_printoptions: {name} must be an int, got {value!r}")
    if value < 0:
        raise ValueError(f"set_printoptions: {name} must not be negative, got {value}")
    return to_index(value)


def format_tensor(tensor: Tensor) -> str:
    """The `repr` of a tensor. It reads only the elements that it shows."""
    shape, dtype, device = tuple(tensor.shape), tensor.dtype, tensor.device
    numel = math.prod(shape)
    is_ours = type(tensor).__module__.partition(".")[0] == "opsmith"
    prefix = "tensor(" if is_ours else f"{type(tensor).__name__}("
    implied_dtypes = [opsmith.get_default_dtype()]
    if device.type == "meta":
        body, show_size = "...", True
    elif numel == 0:
        body, show_size = "[]", len(shape) != 1
    else:
        data = tensor.detach()
        values = _summary(data) if numel > _options.threshold else data.tolist()
        style = _Style(list(_numbers(values)), dtype.is_floating_point)
        body, show_size = _lay_out(values, len(shape), len(prefix), style), not _options.edgeitems
        implied_dtypes += [opsmith.int64, opsmith.bool]

    suffixes = [] if device.type == "cpu" else [f"device='{device}'"]
    if show_size:
        suffixes.append(f"size={shape}")
    if dtype not in implied_dtypes:
        suffixes.append(f"dtype={dtype}")
    if tensor.grad_fn is not None:
        suffixes.append(f"grad_fn=<{tensor.grad_fn.name().rpartition('::')[2]}>")
    elif tensor.requires_grad:
        suffixes.append("requires_grad=True")
    return _close(prefix + body, len(prefix), suffixes)


def _summary(tensor: Tensor) -> Any:
    """Like `tolist`, with `...` in place of the middle of each long dimension."""
    shape, edge = tensor.shape, _options.edgeitems
    if all(size <= 2 * edge for size in shape):
        return tensor.tolist()
    size = shape[0]
    if len(shape) == 1:
        return [*tensor[:edge].tolist(), ..., *tensor[size - edge :].tolist()]
    if size <= 2 * edge:
        return [_summary(tensor[i]) for i in range(size)]
    rows = [_summary(tensor[i]) for i in (*range(edge), *range(size - edge, size))]
    return [*rows[:edge], ..., *rows[edge:]]


def _numbers(values: Any) -> Iterator[float]:
    if isinstance(values, list):
        for value in values:
            yield from _numbers(value)
    elif values is not ...:
        yield values


class _Style:
    """The one notation and column width that suit all the shown numbers."""

    def __init__(self, numbers: list[float], floating: bool) -> None:
        self.spec = ""
        if floating:
            # Zeros, infinities and NaNs have no say, even in the width.
            numbers = [x for x in numbers if x != 0 and math.isfinite(x)]
            self.spec = _float_spec(numbers)
        self.width = max((len(format(x, self.spec)) for x in numbers), default=1)

    def __call__(self, number: float) -> str:
        return format(number, self.spec).rjust(self.width)


def _float_spec(numbers: list[float]) -> str:
    if numbers:
        low, high = min(map(abs, numbers)), max(map(abs, numbers))
        wide_range = high / low > 1000 or high > 1e8 or low < 1e-4
        if wide_range if _options.sci_mode is None else _options.sci_mode:
            return f".{_options.precision}e"
    # "#" keeps the point after a whole number.
    return "#.0f" if all(x == int(x) for x in numbers) else f".{_options.precision}f"


def _lay_out(values: Any, dim: int, indent: int, style: _Style) -> str:
    if dim == 0:
        return style(values)
    if dim == 1:
        gap = " ..." if _options.edgeitems else "..."
        cells = [gap if x is ... else style(x) for x in values]
        per_line = max(1, (_options.linewidth - indent) // (style.width + 2))
        parts = [", ".join(cells[i : i + per_line]) for i in range(0, len(cells), per_line)]
    else:
        parts = ["..." if x is ... else _lay_out(x, dim - 1, indent + 1, style) for x in values]
    separator = "," + "\n" * max(1, dim - 1) + " " * (indent + 1)
    return f"[{separator.join(parts)}]"


def _close(text: str, indent: int, suffixes: list[str]) -> str:
    # PyTorch counts two spare columns on the data's last line. Measuring with its shorter
    # module name too puts every line break where it has one.
    column = len(text.rpartition("\n")[2]) + 2
    for suffix in suffixes:
        length = len(suffix.replace("opsmith.", "torch."))
        if column + 2 + length > _options.linewidth:
            text += ",\n" + " " * indent + suffix
            column = indent + length
        else:
            text += ", " + suffix
            column += 2 + length
    return text + ")"
