"""The products whose arguments take several forms."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from types import EllipsisType
from typing import SupportsIndex

from opsmith._api.function import _einsum, _tensordot
from opsmith._core import Tensor

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def _term(subscripts: object) -> str:
    if not isinstance(subscripts, Sequence):
        raise TypeError(f"einsum: expected a list of subscripts, got {type(subscripts).__name__}")
    for label in subscripts:
        if label is not ... and label not in range(len(_LETTERS)):
            raise ValueError(f"einsum: a subscript is ... or an int from 0 to 51, got {label!r}")
    return "".join("..." if label is ... else _LETTERS[label] for label in subscripts)


def einsum(*args: str | Tensor | Sequence[Tensor] | Sequence[int | EllipsisType]) -> Tensor:
    """Sums products of elements, in Einstein's notation.

    Call it as `einsum("ij,jk->ik", a, b)`, as `einsum("ij,jk->ik", [a, b])`, or with ints for
    letters as `einsum(a, [0, 1], b, [1, 2], [0, 2])`. Of several operands, the pair with the
    smallest result is contracted first.
    """
    if len(args) < 2:
        raise ValueError("einsum: expected an equation and at least one operand")
    operands: Sequence[object]
    if isinstance(args[0], str):
        equation = args[0]
        operands = args[1] if len(args) == 2 and isinstance(args[1], (list, tuple)) else args[1:]
    else:
        equation, operands = ",".join(map(_term, args[1::2])), args[:-1:2]
        if len(args) % 2:
            equation += "->" + _term(args[-1])
    return _einsum(equation, operands)  # type: ignore[arg-type]  # It checks them.


def _listed(dims: SupportsIndex | Sequence[int]) -> Sequence[int]:
    return dims if isinstance(dims, Sequence) else [operator.index(dims)]


def tensordot(
    a: Tensor,
    b: Tensor,
    dims: int | Sequence[int | Sequence[int]] | Tensor = 2,
    out: Tensor | None = None,
) -> Tensor:
    """Sums products over pairs of dimensions.

    `dims` is a list of dimensions for each tensor, or a count of the last dimensions of `a` and the
    first of `b`. The result has the other dimensions of `a`, then those of `b`.
    """
    if isinstance(dims, Tensor):
        dims = int(dims.item()) if dims.numel() == 1 else dims.tolist()
    if isinstance(dims, Sequence):
        if len(dims) != 2:
            raise ValueError(f"tensordot: expected a list of dims for each tensor, got {dims}")
        return _tensordot(a, b, _listed(dims[0]), _listed(dims[1]), out=out)
    count = operator.index(dims)
    if not 0 <= count <= min(a.dim(), b.dim()):
        raise RuntimeError(
            f"tensordot: cannot sum over {count} dims of shapes {list(a.shape)} and {list(b.shape)}"
        )
    return _tensordot(a, b, range(-count, 0), range(count), out=out)
