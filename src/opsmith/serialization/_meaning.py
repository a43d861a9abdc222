"""What a name in a checkpoint may stand for, and the check that builders make of its arguments."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias, TypeVar

    T = TypeVar("T")
    # A name's value, and what stands in for calling it, if a file may do that.
    Meaning: TypeAlias = tuple[object, Callable[..., object] | None]


def expect(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, got {type(value).__name__}")
    return value
