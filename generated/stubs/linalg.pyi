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
    "matmul",
]

def matmul(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The product of vectors, matrices or batches of matrices, which broadcast."""
