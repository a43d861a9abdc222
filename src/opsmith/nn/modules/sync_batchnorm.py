"""Batch normalization over the batches of all ranks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar, overload

import opsmith
from opsmith import Tensor
from opsmith.autograd.function import Function, once_differentiable

from .. import functional as F
from ..common_types import Device, DType
from .batchnorm import _BatchNorm
from .module import Module

if TYPE_CHECKING:
    from opsmith.distributed import ProcessGroup

__all__ = ["SyncBatchNorm"]

_M = TypeVar("_M", bound=Module)


def _combined_statistics(x: Tensor, group: ProcessGroup | None) -> tuple[Tensor, Tensor, int]:
    """Each channel's mean and biased variance over all ranks, in float64, and their count."""
    channels, dims = x.shape[1], [0, *range(2, x.dim())]
    mine = opsmith.zeros(2 * channels + 1, dtype=opsmith.float64, device=x.device)
    if x.numel():
        variance, mean = opsmith.var_mean(x, dims, correction=0)
        mine[:channels], mine[channels:-1], mine[-1] = mean, variance, x.numel() // channels
    rows = mine.new_empty(opsmith.distributed.get_world_size(group), len(mine))
    opsmith.distributed.all_gather_into_tensor(rows, mine, group)
    means, variances, counts = rows.split([channels, channels, 1], 1)
    count = int(counts.sum())
    # Merging variances, unlike sums of squares, does not cancel when the mean is large.
    mean = (means * counts).sum(0) / count
    return mean, ((variances + (means - mean).square()) * counts).sum(0) / count, count


class _Normalize(Function):
    """The statistics are given, but differentiated as functions of every rank's input."""

    @staticmethod
    def forward(
        ctx: Any,
        x: Tensor,
        weight: Tensor | None,
        bias: Tensor | None,
        mean: Tensor,
        variance: Tensor,
        count: int,
        layer: SyncBatchNorm,
    ) -> Tensor:
        ctx.save_for_backward(x, weight, mean, (variance + layer.eps).rsqrt())
        ctx.count, ctx.group = count, layer.process_group
        weight, bias = (p if p is None else p.to(x.dtype) for p in (weight, bias))
        return F.batch_norm(x, mean, variance, weight, bias, False, 0.0, layer.eps)

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        x, weight, mean, inverse_std = ctx.saved_tensors
        dims, shape = [0, *range(2, x.dim())], (-1, *[1] * (x.dim() - 2))
        normalized = (x - mean.view(shape)).mul_(inverse_std.view(shape))
        local = opsmith.stack([(grad * normalized).sum(dims), grad.sum(dims)])
        needs_x, needs_weight, needs_bias = ctx.needs_input_grad[:3]
        grad_x = None
        if needs_x:
            opsmith.distributed.all_reduce(total := local.clone(), group=ctx.group)
            slope, offset = (row.view(shape) for row in total / -ctx.count)
            scale = inverse_std if weight is None else inverse_std * weight
            grad_x = normalized.mul_(slope).add_(offset).add_(grad).mul_(scale.view(shape))
        of_parameters = local[0] if needs_weight else None, local[1] if needs_bias else None
        return grad_x, *of_parameters, None, None, None, None


class SyncBatchNorm(_BatchNorm):
    """Normalizes `[batch, channels, ...]` with the statistics of all ranks' batches together.

    In evaluation, and without a process group, it is plain batch normalization.
    """

    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
        process_group: ProcessGroup | None = None,
        device: Device = None,
        dtype: DType = None,
        *,
        bias: bool = True,
    ) -> None:
        settings = num_features, eps, momentum, affine, track_running_stats
        super().__init__(*settings, device, dtype, bias=bias)
        self.process_group = process_group

    def _check_input_dim(self, input: Tensor) -> None:
        if input.dim() < 2 or input.shape[1] != self.num_features:
            raise ValueError(
                f"SyncBatchNorm: expected [batch, {self.num_features}, ...], "
                f"got shape {list(input.shape)}"
            )

    def forward(self, input: Tensor) -> Tensor:
        dist, group = opsmith.distributed, self.process_group
        if not (self.training and dist.is_initialized() and dist.get_world_size(group) > 1):
            return super().forward(input)
        self._check_input_dim(input)
        x = input.to(opsmith.promote_types(input.dtype, opsmith.float32))
        mean, variance, count = _combined_statistics(x.detach(), group)
        if count < 2:
            raise ValueError(
                f"SyncBatchNorm: training needs more than 1 value per channel, got {count}"
            )
        if self.track_running_stats and (batches := self.num_batches_tracked) is not None:
            batches.add_(1)
            momentum = 1 / float(batches) if self.momentum is None else self.momentum
            unbiased = variance * (count / (count - 1))
            for running, new in ((self.running_mean, mean), (self.running_var, unbiased)):
                if running is not None:
                    running.data.lerp_(new.to(running.dtype), momentum)
        statistics = mean.to(x.dtype), variance.to(x.dtype), count
        return _Normalize.apply(x, self.weight, self.bias, *statistics, self).to(input.dtype)

    @overload
    @classmethod
    def convert_sync_batchnorm(
        cls, module: _BatchNorm, process_group: ProcessGroup | None = None
    ) -> SyncBatchNorm: ...
    @overload
    @classmethod
    def convert_sync_batchnorm(
        cls, module: _M, process_group: ProcessGroup | None = None
    ) -> _M: ...
    @classmethod
    def convert_sync_batchnorm(
        cls, module: Module, process_group: ProcessGroup | None = None
    ) -> Module:
        """Replaces each batch norm in `module` with one of these, which keeps its tensors."""
        result = module
        if isinstance(module, _BatchNorm):
            settings = module.eps, module.momentum, module.affine, module.track_running_stats
            result = cls(module.num_features, *settings, process_group).train(module.training)
            for name in ("weight", "bias", "running_mean", "running_var", "num_batches_tracked"):
                setattr(result, name, getattr(module, name))
        for name, child in list(module._modules.items()):
            if child is not None:
                result.add_module(name, cls.convert_sync_batchnorm(child, process_group))
        return result
