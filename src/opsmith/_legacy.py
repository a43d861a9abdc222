"""The old constructors that tutorials still use."""

from __future__ import annotations

import opsmith
from opsmith import Size, Tensor


def construct(dtype: opsmith.dtype | None, *args: object, device: str | None = None) -> Tensor:
    """`Tensor(2, 3)` is uninitialised, `Tensor([1, 2])` has those values, and `Tensor(x)` is an alias."""
    if len(args) == 1 and isinstance(args[0], Tensor):
        return args[0].to(device, dtype)[...]
    dtype = dtype or opsmith.get_default_dtype()
    sizes = args[0] if len(args) == 1 and isinstance(args[0], Size) else args
    if all(hasattr(size, "__index__") and not hasattr(size, "__len__") for size in sizes):
        return opsmith.empty(sizes if args else (0,), dtype=dtype, device=device)  # type: ignore[arg-type]
    if len(args) > 1 or not hasattr(args[0], "__len__"):
        given = ", ".join(type(argument).__name__ for argument in args)
        raise TypeError(f"Tensor(): expected sizes, or one sequence or tensor, got ({given})")
    return opsmith.tensor(args[0], dtype=dtype, device=device)
