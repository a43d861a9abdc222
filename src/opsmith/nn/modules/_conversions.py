"""Moving and casting a module's state."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

import opsmith
from opsmith import Tensor

from ._members import Members

if TYPE_CHECKING:
    import builtins
    from collections.abc import Callable

    from typing_extensions import Self

    from ..common_types import Device

_T = TypeVar("_T")


def _as_dtype(value: _T) -> _T | opsmith.dtype:
    """Python's `float` stands for float64, as it does for a tensor."""
    return opsmith.float64 if value is float else value


class Conversions(Members):
    def to(
        self,
        device: opsmith.device | str | int | opsmith.dtype | Tensor | None = None,
        dtype: opsmith.dtype | bool | None = None,
        non_blocking: bool = False,
        *,
        memory_format: opsmith.memory_format | None = None,
    ) -> Self:
        """Moves the state to `device` and casts its floating-point part to `dtype`, in place.

        The first argument may also be a dtype, or a tensor whose device and dtype to take;
        `non_blocking` is then the second. `memory_format` is for tensors of 4 or 5 dimensions.
        """
        device, dtype = _as_dtype(device), _as_dtype(dtype)
        if isinstance(device, (Tensor, opsmith.dtype)):
            if isinstance(dtype, bool):
                non_blocking = dtype
            elif dtype is not None:
                raise TypeError(f"Module.to: got a second dtype, {dtype!r}")
            if isinstance(device, Tensor):
                dtype, device = device.dtype, device.device
            else:
                dtype, device = device, None
        if dtype is not None and not (isinstance(dtype, opsmith.dtype) and dtype.is_floating_point):
            raise TypeError(f"Module.to: dtype must be a floating-point dtype, got {dtype!r}")
        place = opsmith.device(device) if isinstance(device, (str, int)) else device
        if place is not None and not isinstance(place, opsmith.device):
            raise TypeError(f"Module.to: expected a device, a dtype or a tensor, got {place!r}")

        def convert(x: Tensor) -> Tensor:
            cast = dtype if dtype is not None and x.dtype.is_floating_point else x.dtype
            layout = memory_format if x.dim() in (4, 5) else None
            return x.to(
                x.device if place is None else place, cast, non_blocking, memory_format=layout
            )

        return self._apply(convert)

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Self:
        for child in self.children() if recurse else ():
            child._apply(fn)
        with opsmith.no_grad():
            # Parameters keep their identity, since optimizers hold them.
            for parameter in self.parameters(recurse=False):
                for x in (parameter, parameter.grad):
                    if x is not None and (converted := fn(x)) is not x:
                        x.data = converted
        for name, buffer in self._buffers.items():
            if buffer is not None:
                self._buffers[name] = self.__dict__[name] = fn(buffer)
        return self

    def to_empty(self, *, device: Device, recurse: bool = True) -> Self:
        """Gives the state uninitialised memory on `device`, as a model built on "meta" needs."""
        return self._apply(lambda x: opsmith.empty_like(x, device=device), recurse)

    def cpu(self) -> Self:
        """Moves the state to the CPU."""
        return self.to("cpu")

    def cuda(self, device: Device = None) -> Self:
        """Moves the state to a GPU."""
        return self._apply(lambda x: x.cuda(device))

    def type(self, dst_type: opsmith.dtype | builtins.type[Tensor] | str) -> Self:
        """Casts all of the state, integer buffers too."""
        return self._apply(lambda x: x.type(dst_type))

    def float(self) -> Self:
        """Casts the floating-point state to float32."""
        return self.to(opsmith.float32)

    def double(self) -> Self:
        """Casts the floating-point state to float64."""
        return self.to(opsmith.float64)

    def half(self) -> Self:
        """Casts the floating-point state to float16."""
        return self.to(opsmith.float16)

    def bfloat16(self) -> Self:
        """Casts the floating-point state to bfloat16."""
        return self.to(opsmith.bfloat16)
