from collections.abc import Sequence
from typing import TypeGuard

from opsmith._core import Tensor, dtype

def _is_tensor(obj: object, /) -> TypeGuard[Tensor]:
    """Whether it is a Tensor."""

def numel(input: Tensor) -> int:
    """The number of elements."""

def is_floating_point(input: Tensor) -> bool:
    """Whether its dtype is a floating-point one."""

def is_complex(input: Tensor) -> bool:
    """False, as there are no complex dtypes."""

def can_cast(from_: dtype, to: dtype) -> bool:
    """Whether a result of one dtype may be written to a tensor of the other."""

def whole_storage(tensor: Tensor) -> Tensor: ...
def to_bytes(tensor: Tensor) -> bytes: ...
def from_bytes(data: bytes, shape: Sequence[int], dtype: dtype) -> Tensor: ...
