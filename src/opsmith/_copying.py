"""Copying and pickling tensors, with their class and attributes."""

from __future__ import annotations

import opsmith
from opsmith import Tensor
from opsmith._protocols import from_bytes, to_bytes, whole_storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STORAGES = -1  # Our key in deepcopy's memo, whose own keys are ids.


def _state(tensor: Tensor) -> Any:
    # Every object has __getstate__ from Python 3.11 on.
    return tensor.__getstate__() if hasattr(tensor, "__getstate__") else vars(tensor) or None


def _restore(tensor: Tensor, state: Any) -> Tensor:
    """Gives it the state as pickle would."""
    if state is not None and hasattr(tensor, "__setstate__"):
        tensor.__setstate__(state)
    elif state is not None:
        attributes, slots = state if isinstance(state, tuple) else (state, {})
        vars(tensor).update(attributes or {})
        for name, value in slots.items():
            setattr(tensor, name, value)
    return tensor


def shallow_copy(tensor: Tensor) -> Tensor:
    """A new leaf on the same memory."""
    twin = Tensor._make_subclass(type(tensor), tensor, tensor.requires_grad)
    return _restore(twin, _state(tensor))


def _copied_data(tensor: Tensor, memo: dict[int, Any]) -> Tensor:
    """Tensors that share memory, such as tied weights, get copies that share memory too."""
    if tensor.is_meta or tensor.numel() == 0 or any(stride < 0 for stride in tensor.stride()):
        return tensor.detach().clone()
    storage, copies = whole_storage(tensor), memo.setdefault(_STORAGES, {})
    key = storage.data_ptr(), storage.numel(), storage.dtype
    if key not in copies:
        copies[key] = storage.clone(), storage  # Kept, so that nothing else gets its address.
    copy: Tensor = copies[key][0]
    return copy.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())


def deep_copy(tensor: Tensor, memo: dict[int, Any]) -> Tensor:
    from copy import deepcopy

    if not tensor.is_leaf:
        raise RuntimeError(
            "deepcopy: only graph leaves can be copied, and this tensor was computed from one "
            "that requires grad; copy tensor.detach(), or use clone()"
        )
    twin = Tensor._make_subclass(type(tensor), _copied_data(tensor, memo), tensor.requires_grad)
    memo[id(tensor)] = twin  # Before the attributes, which may refer back to it.
    if tensor.grad is not None:
        twin.grad = deepcopy(tensor.grad, memo)
    return _restore(twin, deepcopy(_state(tensor), memo))


def reduce(tensor: Tensor) -> tuple[Any, ...]:
    """A pickle holds only the tensor's own elements, in memory order, and an expanded dim once."""
    strides = tensor.stride()
    order = sorted(range(tensor.ndim), key=lambda d: -abs(strides[d]))
    distinct = tensor.detach()[tuple(slice(None if stride else 1) for stride in strides)]
    stored = distinct.permute(order)
    data = None if tensor.is_meta else to_bytes(stored)
    layout = tuple(stored.shape), order, tuple(tensor.shape)
    arguments = type(tensor), data, layout, tensor.dtype, str(tensor.device), tensor.requires_grad
    return rebuild, arguments, _state(tensor)


def rebuild(
    cls: type[Tensor],
    data: bytes | None,
    layout: tuple[tuple[int, ...], list[int], tuple[int, ...]],
    dtype: opsmith.dtype,
    device: str,
    requires_grad: bool,
) -> Tensor:
    """Pickles name this function, so its name and arguments must stay."""
    stored_shape, order, shape = layout
    if data is None:
        stored = opsmith.empty(stored_shape, dtype=dtype, device=device)
    else:
        stored = from_bytes(data, stored_shape, dtype).to(device)
    values = stored.permute([order.index(d) for d in range(len(order))]).expand(shape)
    return Tensor._make_subclass(cls, values, requires_grad)
