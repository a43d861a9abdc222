"""Arithmetic on shapes, without tensors."""

from __future__ import annotations

import operator
from collections.abc import Sequence

from opsmith._core import Size


def broadcast_shapes(*shapes: int | Sequence[int]) -> Size:
    """The shape that tensors of these shapes broadcast to. An int is the shape of a vector."""
    result: list[int] = []
    for shape in shapes:
        sizes = [operator.index(n) for n in (shape if isinstance(shape, Sequence) else [shape])]
        result[:0] = [1] * (len(sizes) - len(result))
        for dim, size in enumerate(sizes, len(result) - len(sizes)):
            if size < 0:
                raise ValueError(f"broadcast_shapes: negative size in {sizes}")
            if result[dim] == 1:
                result[dim] = size
            elif size not in (1, result[dim]):
                raise RuntimeError(f"broadcast_shapes: shapes {shapes} do not broadcast")
    return Size(result)
