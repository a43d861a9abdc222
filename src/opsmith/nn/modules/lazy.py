"""Layers that take the size of their input from their first call, or from a loaded state."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from opsmith import Tensor
from opsmith._script import is_tracing

from .._checks import check_rank
from ..common_types import Device, DType, Ints
from ..parameter import UninitializedParameter
from .batchnorm import BatchNorm1d, BatchNorm2d, BatchNorm3d, _BatchNorm
from .conv import Conv1d, Conv2d, Conv3d, PaddingMode, _Conv
from .linear import Linear
from .module import Module

__all__ = [
    "LazyBatchNorm1d", "LazyBatchNorm2d", "LazyBatchNorm3d", "LazyConv1d", "LazyConv2d",
    "LazyConv3d", "LazyLinear",
]  # fmt: skip


class _Lazy(Module):
    """It starts as the ordinary layer with an input size of 0, and ends as an ordinary one too.

    The parameters keep their identity, so an optimizer may be made before the first call.
    """

    cls_to_become: type[Module]
    _is_sized = False

    def _size_of_input(self, input: Tensor) -> int:
        raise NotImplementedError

    def _size_of_state(self, state: dict[str, Tensor]) -> int | None:
        raise NotImplementedError

    def _resize(self, size: int) -> dict[str, tuple[int, ...]]:
        """Records the input's size, and gives the shapes of the state."""
        raise NotImplementedError

    def _defer_parameters(self) -> None:
        for name, x in list(self.named_parameters()):
            setattr(self, name, UninitializedParameter(device=x.device, dtype=x.dtype))

    def has_uninitialized_params(self) -> bool:
        return not self._is_sized

    def _materialize(self, size: int) -> None:
        if is_tracing():  # The trace would draw new weights on every call.
            raise RuntimeError(f"{type(self).__name__}: call it once before tracing it")
        for name, shape in self._resize(size).items():
            if isinstance(x := getattr(self, name), UninitializedParameter):
                x.materialize(shape)
            elif x is not None:
                x.data = x.new_empty(shape)
        self._is_sized = True
        self.reset_parameters()
        if "cls_to_become" in vars(type(self)):  # A user's subclass keeps its own methods.
            self.__class__ = self.cls_to_become  # type: ignore[assignment]

    if TYPE_CHECKING:

        def reset_parameters(self) -> None: ...

    else:

        def __call__(self, input, *args, **kwargs):
            if not self._is_sized:
                self._materialize(self._size_of_input(input))
            return Module.__call__(self, input, *args, **kwargs)

    def _save_to_state_dict(
        self, destination: dict[str, Any], prefix: str, keep_vars: bool
    ) -> None:
        if not self._is_sized:
            raise RuntimeError(f"state_dict: {type(self).__name__} has none until its first call")
        super()._save_to_state_dict(destination, prefix, keep_vars)

    def _load_from_state_dict(self, state_dict: dict[str, Any], prefix: str, *rest: Any) -> None:
        own = {k.removeprefix(prefix): x for k, x in state_dict.items() if isinstance(x, Tensor)}
        if not self._is_sized and (size := self._size_of_state(own)) is not None:
            self._materialize(size)
        Module._load_from_state_dict(self, state_dict, prefix, *rest)


def _columns(state: dict[str, Tensor]) -> int | None:
    """A weight of too few dims gives 0, so that loading goes on to report the mismatch."""
    return (*state["weight"].shape, 0, 0)[1] if "weight" in state else None


class LazyLinear(_Lazy, Linear):
    """A `Linear` without `in_features`."""

    cls_to_become = Linear

    def __init__(
        self, out_features: int, bias: bool = True, device: Device = None, dtype: DType = None
    ) -> None:
        super().__init__(0, out_features, bias, device, dtype)
        self._defer_parameters()

    def _size_of_input(self, input: Tensor) -> int:
        return input.size(-1)

    def _size_of_state(self, state: dict[str, Tensor]) -> int | None:
        return _columns(state)

    def _resize(self, size: int) -> dict[str, tuple[int, ...]]:
        self.in_features = size
        return {"weight": (self.out_features, size), "bias": (self.out_features,)}


class _LazyConv(_Lazy, _Conv):
    def __init__(
        self,
        out_channels: int,
        kernel_size: Ints,
        stride: Ints = 1,
        padding: Ints | Literal["valid", "same"] = 0,
        dilation: Ints = 1,
        groups: int = 1,
        bias: bool = True,
        padding_mode: PaddingMode = "zeros",
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        geometry = kernel_size, stride, padding, dilation, groups
        super().__init__(0, out_channels, *geometry, bias, padding_mode, device, dtype)
        self._defer_parameters()

    def _size_of_input(self, input: Tensor) -> int:
        check_rank(self, input, (self._spatial_dims + 1, self._spatial_dims + 2))
        return input.size(-self._spatial_dims - 1)

    def _size_of_state(self, state: dict[str, Tensor]) -> int | None:
        columns = _columns(state)
        return columns and columns * self.groups

    def _resize(self, size: int) -> dict[str, tuple[int, ...]]:
        if size % self.groups:
            raise ValueError(
                f"{type(self).__name__}: {self.groups} groups do not divide {size} input channels"
            )
        self.in_channels = size
        weight = self.out_channels, size // self.groups, *self.kernel_size
        return {"weight": weight, "bias": (self.out_channels,)}


class LazyConv1d(_LazyConv, Conv1d):
    """A `Conv1d` without `in_channels`."""

    cls_to_become = Conv1d


class LazyConv2d(_LazyConv, Conv2d):
    """A `Conv2d` without `in_channels`."""

    cls_to_become = Conv2d


class LazyConv3d(_LazyConv, Conv3d):
    """A `Conv3d` without `in_channels`."""

    cls_to_become = Conv3d


class _LazyBatchNorm(_Lazy, _BatchNorm):
    def __init__(
        self,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
        device: Device = None,
        dtype: DType = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__(0, eps, momentum, affine, track_running_stats, device, dtype, bias=bias)
        self._defer_parameters()

    def _size_of_input(self, input: Tensor) -> int:
        self._check_input_dim(input)
        return input.size(1)

    def _size_of_state(self, state: dict[str, Tensor]) -> int | None:
        return next((state[name].numel() for name in _PER_CHANNEL if name in state), None)

    def _resize(self, size: int) -> dict[str, tuple[int, ...]]:
        self.num_features = size
        return dict.fromkeys(_PER_CHANNEL, (size,))


_PER_CHANNEL = "weight", "bias", "running_mean", "running_var"


class LazyBatchNorm1d(_LazyBatchNorm, BatchNorm1d):
    """A `BatchNorm1d` without `num_features`."""

    cls_to_become = BatchNorm1d


class LazyBatchNorm2d(_LazyBatchNorm, BatchNorm2d):
    """A `BatchNorm2d` without `num_features`."""

    cls_to_become = BatchNorm2d


class LazyBatchNorm3d(_LazyBatchNorm, BatchNorm3d):
    """A `BatchNorm3d` without `num_features`."""

    cls_to_become = BatchNorm3d
