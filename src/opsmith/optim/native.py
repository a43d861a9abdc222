"""The optimizers whose update is one fused pass in the core.

`foreach` and `fused` choose among PyTorch's implementations of one rule; here there is only one.
"""

from __future__ import annotations

from opsmith._optim import adam_step, check_adam, check_sgd, sgd_step

from .optimizer import Optimizer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from opsmith import Tensor

    from .optimizer import Group, Parameters


def _check_supported(optimizer: Optimizer, group: Group) -> None:
    for option in ("capturable", "differentiable"):
        if group.get(option):
            raise NotImplementedError(f"{type(optimizer).__name__}: {option}=True is not supported")


class SGD(Optimizer):
    """Stochastic gradient descent, optionally with momentum."""

    def __init__(
        self,
        params: Parameters,
        lr: float | Tensor = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        defaults = {
            "lr": lr, "momentum": momentum, "dampening": dampening, "weight_decay": weight_decay,
            "nesterov": nesterov, "maximize": maximize, "foreach": foreach, "fused": fused,
            "differentiable": differentiable,
        }  # fmt: skip
        super().__init__(params, defaults)

    def _check_options(self, group: Group) -> None:
        _check_supported(self, group)
        check_sgd(group)

    def _update(self, group: Group) -> None:
        sgd_step(group, self.state)


class Adam(Optimizer):
    """Steps scaled by running averages of the gradient and of its square."""

    def __init__(
        self,
        params: Parameters,
        lr: float | Tensor = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
        decoupled_weight_decay: bool = False,
        foreach: bool | None = None,
        capturable: bool = False,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        defaults = {
            "lr": lr, "betas": betas, "eps": eps, "weight_decay": weight_decay, "amsgrad": amsgrad,
            "maximize": maximize, "decoupled_weight_decay": decoupled_weight_decay,
            "foreach": foreach, "fused": fused, "capturable": capturable,
            "differentiable": differentiable,
        }  # fmt: skip
        super().__init__(params, defaults)

    def _check_options(self, group: Group) -> None:
        _check_supported(self, group)
        check_adam(group)

    def _update(self, group: Group) -> None:
        adam_step(group, self.state)


class AdamW(Adam):
    """Adam whose weight decay shrinks the parameters directly, and stays out of the averages."""

    def __init__(
        self,
        params: Parameters,
        lr: float | Tensor = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        capturable: bool = False,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        super().__init__(
            params, lr, betas, eps, weight_decay, amsgrad, maximize=maximize,
            decoupled_weight_decay=True, foreach=foreach, fused=fused, capturable=capturable,
            differentiable=differentiable,
        )  # fmt: skip
