"""The tensors inside tuples, lists and dicts."""

from collections import UserDict
from collections.abc import Callable
from typing import Any

from opsmith import Tensor


def map_tensors(value: Any, change: Callable[[Tensor], object]) -> Any:
    """`value` with each tensor replaced, inside tuples, lists and dicts too."""
    if isinstance(value, Tensor):
        return change(value)
    if isinstance(value, tuple | list):
        items = [map_tensors(item, change) for item in value]
        if all(new is old for new, old in zip(items, value, strict=True)):
            return value  # A Size, for one.
        return getattr(value, "_make", type(value))(items)
    if isinstance(value, dict | UserDict):
        changed = value.copy()
        changed.update({key: map_tensors(item, change) for key, item in value.items()})
        return changed
    return value


def tensors_in(value: object) -> list[Tensor]:
    """In the order in which `map_tensors` visits them."""
    if isinstance(value, dict | UserDict):
        value = list(value.values())
    if isinstance(value, tuple | list):
        return [x for item in value for x in tensors_in(item)]
    return [value] if isinstance(value, Tensor) else []
