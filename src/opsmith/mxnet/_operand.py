"""The operators and methods that arrays and symbols share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from numbers import Real
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import numpy as np

from ._generated.table import OPS

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._op import Shape

T = TypeVar("T", bound="Operand")

# By the stem of its ops' names: the op for arrays, which broadcasts, and for `number . x`.
_BINARY = {
    "plus": ("broadcast_add", "plus"),
    "minus": ("broadcast_sub", "rminus"),
    "mul": ("broadcast_mul", "mul"),
    "div": ("broadcast_div", "rdiv"),
    "mod": ("broadcast_mod", "rmod"),
    "power": ("broadcast_power", "rpower"),
    "maximum": ("broadcast_maximum", "maximum"),
    "minimum": ("broadcast_minimum", "minimum"),
    "hypot": ("broadcast_hypot", "hypot"),
    "equal": ("broadcast_equal", "equal"),
    "not_equal": ("broadcast_not_equal", "not_equal"),
    "greater": ("broadcast_greater", "lesser"),
    "greater_equal": ("broadcast_greater_equal", "lesser_equal"),
    "lesser": ("broadcast_lesser", "greater"),
    "lesser_equal": ("broadcast_lesser_equal", "greater_equal"),
    "logical_and": ("broadcast_logical_and", "logical_and"),
    "logical_or": ("broadcast_logical_or", "logical_or"),
    "logical_xor": ("broadcast_logical_xor", "logical_xor"),
}


def binary(stem: str, lhs: T | float, rhs: T | float, **options: object) -> T:
    """Picks the op for two operands, of which one may be a number."""
    broadcasting, reflected = _BINARY[stem]
    if isinstance(lhs, Operand) and type(rhs) is type(lhs):
        return lhs._combine(broadcasting if lhs._broadcasts else f"_{stem}", rhs, **options)
    if isinstance(lhs, Operand) and isinstance(rhs, Real | np.bool_):
        return lhs._combine(f"_{stem}_scalar", scalar=rhs, **options)
    if isinstance(rhs, Operand) and isinstance(lhs, Real | np.bool_):
        return rhs._combine(f"_{reflected}_scalar", scalar=lhs, **options)
    raise TypeError(f"{stem}: cannot combine {type(lhs).__name__} and {type(rhs).__name__}")


def function(stem: str) -> Callable[[T | float, T | float], T]:
    return lambda lhs, rhs: binary(stem, lhs, rhs)


def _reflected(stem: str) -> Callable[[T, float], T]:
    return lambda self, other: binary(stem, other, self)


def _operator(stem: str) -> Callable[[T, T | float], T]:
    return lambda self, other: binary(stem, self, other)


class Operand:
    """Any op with a lower-case name is also a method of its first input: `x.sum(axis=1)`."""

    __slots__ = ()
    __array_priority__ = 1000.0
    _broadcasts: ClassVar[bool]
    # The generated functions. They import the subclass, so mx.nd and mx.sym hand them to it.
    _functions: ClassVar[ModuleType]

    def _apply(self, op: str, /, *arguments: object, **options: object) -> Self:
        result: Self = getattr(self._functions, op)(self, *arguments, **options)
        return result

    _combine = _apply  # For operators.

    def __getattr__(self, name: str) -> Callable[..., Self]:
        if not _is_method(name):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return partial(self._apply, name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *filter(_is_method, OPS)})

    __add__, __radd__ = _operator("plus"), _reflected("plus")
    __sub__, __rsub__ = _operator("minus"), _reflected("minus")
    __mul__, __rmul__ = _operator("mul"), _reflected("mul")
    __truediv__, __rtruediv__ = _operator("div"), _reflected("div")
    __mod__, __rmod__ = _operator("mod"), _reflected("mod")
    __pow__, __rpow__ = _operator("power"), _reflected("power")
    __gt__, __ge__ = _operator("greater"), _operator("greater_equal")
    __lt__, __le__ = _operator("lesser"), _operator("lesser_equal")

    def __eq__(self, other: Self | float) -> Self:  # type: ignore[override]
        return binary("equal", self, other)

    def __ne__(self, other: Self | float) -> Self:  # type: ignore[override]
        return binary("not_equal", self, other)

    def __hash__(self) -> int:
        return id(self)

    def __neg__(self) -> Self:
        return binary("mul", self, -1.0)

    def __abs__(self) -> Self:
        return self._apply("abs")

    def reshape(self, *shape: Shape, **options: Any) -> Self:
        """Takes the sizes as a tuple or one by one, with the special values of `Reshape`."""
        if shape:
            is_whole = len(shape) == 1 and isinstance(shape[0], Sequence)
            options = dict(shape=shape[0] if is_whole else shape, **options)
        return self._apply("reshape", **options)


def _is_method(name: str) -> bool:
    return name[:1].islower() and name in OPS and bool(OPS[name].inputs)
