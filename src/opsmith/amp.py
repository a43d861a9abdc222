"""Loss scaling for float16 gradients, and `autocast` for the scripts that turn it off."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from contextlib import ContextDecorator
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

import opsmith
from opsmith import Tensor, _cuda

if TYPE_CHECKING:
    from typing_extensions import Self

__all__ = ["GradScaler", "autocast"]

_Outputs = TypeVar("_Outputs", bound="Tensor | Iterable[Tensor]")


class _Optimizer(Protocol):
    param_groups: list[dict[str, Any]]

    def step(self, *args: Any, **kwargs: Any) -> Any: ...


def _takes_effect(owner: str, device: str, enabled: bool) -> bool:
    if not isinstance(device, str):
        raise ValueError(f"{owner}: expected a device type such as 'cuda', got {device!r}")
    if enabled and opsmith.device(device).type == "cuda" and not _cuda.device_count():
        warnings.warn(f"{owner}: there is no GPU, so it is disabled", stacklevel=3)
        return False
    return bool(enabled)


class autocast(ContextDecorator):
    """Ops never change their inputs' dtype, so this is an error wherever it would take effect."""

    def __init__(
        self,
        device_type: str,
        dtype: opsmith.dtype | None = None,
        enabled: bool = True,
        cache_enabled: bool | None = None,
    ) -> None:
        if _takes_effect("autocast", device_type, enabled) and dtype is not opsmith.float32:
            raise NotImplementedError(
                "autocast: mixed precision is not supported; pass enabled=False, and for half "
                "precision cast the model and its inputs"
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        pass


def is_autocast_enabled(device_type: str = "cuda") -> bool:
    """False, since `autocast` cannot be turned on."""
    return False


class GradScaler:
    """Multiplies the loss so that small gradients survive, and skips the steps that overflow.

    The scale shrinks after such a step, and grows after `growth_interval` good ones in a row.
    """

    def __init__(
        self,
        device: str = "cuda",
        init_scale: float = 2.0**16,
        growth_factor: float = 2.0,
        backoff_factor: float = 0.5,
        growth_interval: int = 2000,
        enabled: bool = True,
    ) -> None:
        self._enabled = _takes_effect("GradScaler", device, enabled)
        self._configure(init_scale, growth_factor, backoff_factor, growth_interval)
        self._good_steps = 0
        # Since the last update, by each optimizer's id.
        self._finite: dict[int, bool] = {}
        self._stepped: set[int] = set()

    def _configure(self, scale: float, growth: float, backoff: float, interval: int) -> None:
        for rule, value, holds in (
            ("the scale must be positive", scale, scale > 0),
            ("growth_factor must be above 1", growth, growth > 1),
            ("backoff_factor must be between 0 and 1", backoff, 0 < backoff < 1),
            ("growth_interval must be positive", interval, interval > 0),
        ):
            if not holds:
                raise ValueError(f"GradScaler: {rule}, got {value}")
        self._scale, self._growth, self._backoff = float(scale), growth, backoff
        self._interval = interval

    def is_enabled(self) -> bool:
        return self._enabled

    def get_scale(self) -> float:
        return self._scale if self._enabled else 1.0

    def get_growth_factor(self) -> float:
        return self._growth

    def set_growth_factor(self, new_factor: float) -> None:
        self._configure(self._scale, new_factor, self._backoff, self._interval)

    def get_backoff_factor(self) -> float:
        return self._backoff

    def set_backoff_factor(self, new_factor: float) -> None:
        self._configure(self._scale, self._growth, new_factor, self._interval)

    def get_growth_interval(self) -> int:
        return self._interval

    def set_growth_interval(self, new_interval: int) -> None:
        self._configure(self._scale, self._growth, self._backoff, new_interval)

    def scale(self, outputs: _Outputs) -> _Outputs:
        """A loss, or several, times the scale."""
        if not self._enabled:
            return outputs
        if isinstance(outputs, Tensor):
            wide = opsmith.promote_types(outputs.dtype, opsmith.float32)
            return cast("_Outputs", outputs.to(wide) * self._scale)
        scaled = [self.scale(output) for output in outputs]
        return cast("_Outputs", tuple(scaled) if isinstance(outputs, tuple) else scaled)

    def unscale_(self, optimizer: _Optimizer) -> None:
        """Divides the gradients by the scale ahead of `step`, so that they can be clipped."""
        if not self._enabled:
            return
        if id(optimizer) in self._finite:
            raise RuntimeError("GradScaler: the gradients are already unscaled; call update()")
        params = (parameter for group in optimizer.param_groups for parameter in group["params"])
        grads = [parameter.grad for parameter in params if parameter.grad is not None]
        if any(grad.dtype is opsmith.float16 for grad in grads):
            raise ValueError(
                "GradScaler: unscaled float16 gradients would underflow; optimize float32 "
                "parameters, and cast them in the forward pass"
            )
        with opsmith.no_grad():
            checks = [grad.div_(self._scale).isfinite().all() for grad in grads]
        self._finite[id(optimizer)] = all(checks)

    def step(self, optimizer: _Optimizer, *args: Any, **kwargs: Any) -> Any:
        """Unscales the gradients, and steps if they are all finite."""
        if not self._enabled:
            return optimizer.step(*args, **kwargs)
        if args or "closure" in kwargs:
            raise RuntimeError("GradScaler: a closure's gradients could not be unscaled")
        if id(optimizer) in self._stepped:
            raise RuntimeError("GradScaler: this optimizer has already stepped; call update()")
        if id(optimizer) not in self._finite:
            self.unscale_(optimizer)
        self._stepped.add(id(optimizer))
        return optimizer.step(**kwargs) if self._finite[id(optimizer)] else None

    def update(self, new_scale: float | Tensor | None = None) -> None:
        """Adjusts the scale, or sets it, once every optimizer has stepped."""
        if not self._enabled:
            return
        if new_scale is not None:
            self._configure(float(new_scale), self._growth, self._backoff, self._interval)
        elif not self._finite:
            raise RuntimeError("GradScaler: call step() before update()")
        elif not all(self._finite.values()):
            self._scale, self._good_steps = self._scale * self._backoff, 0
        else:
            self._good_steps += 1
            if self._good_steps >= self._interval:
                self._good_steps = 0
                if self._scale * self._growth <= opsmith.finfo(opsmith.float32).max:
                    self._scale *= self._growth
        self._finite.clear()
        self._stepped.clear()

    def state_dict(self) -> dict[str, Any]:
        """The scale and its schedule, or nothing if the scaler is disabled."""
        values = self._scale, self._growth, self._backoff, self._interval, self._good_steps
        return dict(zip(_STATE_KEYS, values, strict=True)) if self._enabled else {}

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        """Takes over what `state_dict` gave. A disabled scaler has no use for it."""
        if not self._enabled:
            return
        if missing := [key for key in _STATE_KEYS if key not in state_dict]:
            raise RuntimeError(
                f"GradScaler: the state dict lacks {missing}; that of a disabled scaler is empty"
            )
        *schedule, good_steps = (state_dict[key] for key in _STATE_KEYS)
        self._configure(*schedule)
        self._good_steps = good_steps


_STATE_KEYS = "scale", "growth_factor", "backoff_factor", "growth_interval", "_growth_tracker"
