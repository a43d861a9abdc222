"""Checked by mypy and pyright, and never run. Both refuse an ignore that silences nothing."""

from typing import Any

from typing_extensions import assert_type

import opsmith
import opsmith.nn.functional as F
from opsmith import Tensor, nn
from opsmith.autograd import Function, FunctionCtx


class Scorer(nn.Module):
    def forward(self, x: Tensor, *, top: int = 1) -> list[Tensor]:
        return list(x.topk(top))


class Halves(Function):
    @staticmethod
    def forward(ctx: FunctionCtx, x: Tensor) -> tuple[Tensor, Tensor]:
        return x / 2, x / 2


def watch(module: nn.Linear, args: tuple[Tensor], output: Tensor) -> None: ...
def watch_all(module: nn.Module, args: object, kwargs: dict[str, Any], output: object) -> None: ...


def ops(x: Tensor) -> None:
    assert_type(x.min(), Tensor)
    assert_type(x.min(0).indices, Tensor)
    _, order = x.sort()
    assert_type(order, Tensor)
    assert_type(x.size(), opsmith.Size)
    assert_type(x.shape[1:].numel(), int)
    assert_type(x.reshape(2, 3) @ x.reshape((3, 2)) > 0, Tensor)
    assert_type(x.nonzero(as_tuple=True), tuple[Tensor, ...])
    assert_type(opsmith.equal(x, x), bool)
    assert_type(nn.Parameter(x).mul_(2), nn.Parameter)
    x.sum(dims=0)  # type: ignore[call-overload]
    F.mse_loss(x, x, reduction="total")  # type: ignore[arg-type]


def modules(x: Tensor, scorer: Scorer, layer: nn.Linear) -> None:
    assert_type(scorer.double().train()(x, top=2), list[Tensor])
    assert_type(nn.GRU(2, 2)(x), tuple[Tensor, Tensor])
    assert_type(nn.MaxPool2d(2)(x), Tensor)
    assert_type(Halves.apply(x), tuple[Tensor, Tensor])
    scorer(x, 2)  # type: ignore[call-arg]
    shared = nn.parallel.DistributedDataParallel(scorer)
    assert_type(shared.train()(x, top=2), list[Tensor])
    assert_type(shared.module, Scorer)
    shared(x, 2)  # type: ignore[call-arg]
    print(layer.wieght)  # type: ignore[attr-defined]


def hooks(layer: nn.Linear) -> None:
    layer.register_forward_hook(watch)
    layer.register_forward_hook(watch_all, with_kwargs=True)
    layer.register_forward_pre_hook(lambda module, args: None)
    layer.register_forward_hook(watch_all)  # type: ignore[arg-type]
    layer.register_full_backward_pre_hook(watch)  # type: ignore[arg-type]
