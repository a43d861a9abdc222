"""Checks that run before an operation starts, so that a refusal leaves nothing in flight."""

from __future__ import annotations

from collections.abc import Sequence

import opsmith
from opsmith import Tensor


def to_read(caller: str, tensor: Tensor) -> Tensor:
    if not isinstance(tensor, Tensor):
        raise TypeError(f"{caller}: expected a Tensor, got {type(tensor).__name__}")
    if tensor.is_meta:
        raise RuntimeError(f"{caller}: a meta tensor has no data")
    return tensor.detach()


def to_write(caller: str, tensor: Tensor) -> Tensor:
    """Autograd does not see MPI's writes, so an empty write raises the version for them."""
    target = to_read(caller, tensor)
    if not target.is_contiguous() and any(
        size > 1 and stride == 0 for size, stride in zip(target.shape, target.stride(), strict=True)
    ):
        raise RuntimeError(f"{caller}: cannot write to an expanded tensor; clone it first")
    try:
        target[None][:0].zero_()
    except RuntimeError as error:
        raise RuntimeError(f"{caller}: {str(error).removeprefix('zero_: ')}") from None
    return target


def check_one_each(
    caller: str,
    name: str,
    tensors: Sequence[Tensor] | None,
    count: int,
    dtype: opsmith.dtype | None,
) -> Sequence[Tensor]:
    """Without a `dtype`, the first tensor sets it."""
    if not isinstance(tensors, list | tuple) or not all(isinstance(x, Tensor) for x in tensors):
        raise TypeError(f"{caller}: {name} must be a list of tensors")
    if len(tensors) != count:
        raise ValueError(f"{caller}: {name} needs a tensor for each of {count} ranks")
    dtype = dtype or tensors[0].dtype
    for x in tensors:
        if x.dtype is not dtype:
            raise ValueError(f"{caller}: {name} must hold tensors of {dtype}, got {x.dtype}")
    return tensors


def describe(tensor: Tensor) -> str:
    return f"{tensor.dtype} {list(tensor.shape)}"


def outline(tensor: Tensor) -> list[int]:
    """What ranks must agree on. Dims of size 1 move no element, so `[]` matches `[1]`."""
    return [size for size in tensor.shape if size != 1] if tensor.numel() else [0]
