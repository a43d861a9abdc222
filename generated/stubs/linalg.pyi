# Generated from the op schema. Edit that and run scripts/generate.
# The first overload that fits wins, as at run time, and == gives a Tensor.
# mypy: disable-error-code="overload-overlap, overload-cannot-match, override"
from collections.abc import Sequence
from typing import Literal, overload

from typing_extensions import Self

from opsmith import return_types
from opsmith._core import Generator, Tensor
from opsmith._core import device as _device
from opsmith._core import dtype as _dtype
from opsmith._core import layout as _layout
from opsmith._core import memory_format as _memory_format

__all__ = [
    "cross",
    "diagonal",
    "matmul",
    "multi_dot",
    "vecdot",
    "vector_norm",
]

def cross(input: Tensor, other: Tensor, *, dim: int = -1, out: Tensor | None = None) -> Tensor:
    """The cross products of the vectors of size 3 along `dim`. The other dimensions broadcast."""
def diagonal(A: Tensor, *, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    """`diagonal`, by default of the last two dimensions."""
def matmul(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of vectors, matrices or batches of matrices, which broadcast."""
def multi_dot(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor:
    """The product of a chain of matrices, in the cheapest order. The first and last may be vectors."""
def vecdot(x: Tensor, y: Tensor, *, dim: int = -1, out: Tensor | None = None) -> Tensor:
    """The inner products of the vectors along `dim`, after broadcasting."""
def vector_norm(x: Tensor, ord: float = 2, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: _dtype | None = None, out: Tensor | None = None) -> Tensor:
    """The norm of order `ord`, of all elements or along `dim`. Order 0 counts those that are not zero."""
