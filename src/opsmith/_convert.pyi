from typing import Any

from numpy.typing import NDArray
from typing_extensions import Buffer

from opsmith._core import Tensor, _Data, _DeviceLike, _dtype

def tensor(
    data: _Data,
    *,
    dtype: _dtype | None = None,
    device: _DeviceLike | None = None,
    requires_grad: bool = False,
    pin_memory: bool = False,
) -> Tensor:
    """A new leaf tensor with a copy of a number, nested sequences, an array or a tensor."""

def as_tensor(
    data: _Data, dtype: _dtype | None = None, device: _DeviceLike | None = None
) -> Tensor:
    """Like `tensor`, but it shares an array's memory, and a tensor's history, if it can."""

def from_numpy(ndarray: NDArray[Any]) -> Tensor:
    """A tensor that shares the array's memory. If the array is read-only, so is the tensor."""

def frombuffer(
    buffer: Buffer, *, dtype: _dtype, count: int = -1, offset: int = 0, requires_grad: bool = False
) -> Tensor:
    """A vector on a buffer's memory: `count` elements, or all there are, from byte `offset` on."""
