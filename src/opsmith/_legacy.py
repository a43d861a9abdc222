"""The old constructors and tensor types that tutorials still use."""

from __future__ import annotations

import opsmith
from opsmith import Size, Tensor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from opsmith._core import _DeviceLike

_TYPES: dict[str, opsmith.dtype] = {}  # By name.


def construct(dtype: opsmith.dtype | None, *args: Any, device: _DeviceLike | None = None) -> Tensor:
    """`Tensor(2, 3)` is uninitialised, `Tensor([1, 2])` has those values, `Tensor(x)` is a view."""
    if len(args) == 1 and isinstance(args[0], Tensor):
        return args[0].to(device, dtype)[...]
    dtype = dtype or opsmith.get_default_dtype()
    sizes = args[0] if len(args) == 1 and isinstance(args[0], Size) else args
    if all(hasattr(size, "__index__") and not getattr(size, "ndim", 0) for size in sizes):
        return opsmith.empty(sizes if args else (0,), dtype=dtype, device=device)
    if len(args) > 1 or not hasattr(args[0], "__len__"):
        given = ", ".join(type(argument).__name__ for argument in args)
        raise TypeError(f"Tensor(): expected sizes, or one sequence or tensor, got ({given})")
    return opsmith.tensor(args[0], dtype=dtype, device=device)


class _TensorType(type):
    """A class that stands for a dtype on the CPU. It makes plain tensors, and claims them."""

    dtype: opsmith.dtype

    @property
    def is_cuda(cls) -> bool:  # Or it would be Tensor's property, and so true.
        return False

    def __init__(cls, name: str, *definition: Any) -> None:
        super().__init__(name, *definition)
        cls.__module__ = "opsmith"
        _TYPES.setdefault(name, cls.dtype)

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, Tensor) and value.dtype is cls.dtype and value.is_cpu

    if not TYPE_CHECKING:  # Checkers go by Tensor's own constructor.

        def __call__(cls, *args, device=None):
            return construct(cls.dtype, *args, device=device)


class BoolTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.bool


class ByteTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.uint8


class CharTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.int8


class ShortTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.int16


class IntTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.int32


class LongTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.int64


class HalfTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.float16


class BFloat16Tensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.bfloat16


class FloatTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.float32


class DoubleTensor(Tensor, metaclass=_TensorType):
    dtype = opsmith.float64


def type_name(tensor: Tensor) -> str:
    name = next(name for name, dtype in _TYPES.items() if dtype is tensor.dtype)
    return f"opsmith.{name}" if tensor.is_cpu else f"opsmith.{tensor.device.type}.{name}"


def convert(tensor: Tensor, target: opsmith.dtype | type | str, non_blocking: bool) -> Tensor:
    """`Tensor.type`. A name may start with `torch.` too, as it does in code written for that."""
    if isinstance(target, _TensorType):
        return tensor.to("cpu", target.dtype, non_blocking)
    if target is Tensor:
        return tensor.to("cpu", opsmith.get_default_dtype(), non_blocking)
    if isinstance(target, opsmith.dtype):
        return tensor.to(target, non_blocking)
    if not isinstance(target, str):
        raise TypeError(f"type(): expected a dtype, a tensor type or its name, got {target!r}")
    package, _, rest = target.partition(".")
    device, _, name = rest.rpartition(".")
    if package not in ("opsmith", "torch") or name not in _TYPES:
        raise ValueError(f"type: expected a name such as 'opsmith.FloatTensor', got {target!r}")
    return tensor.to(device or "cpu", _TYPES[name], non_blocking)
