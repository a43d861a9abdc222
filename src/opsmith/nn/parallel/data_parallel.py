"""A wrapper for the scripts and checkpoints that name it."""

from collections.abc import Sequence
from typing import Any

import opsmith
from opsmith import Tensor

from ..common_types import Device
from ..modules.module import Module


class DataParallel(Module):
    """Holds a model as `module`, and runs it on the one device where its weights are.

    Batches are not split over GPUs, so naming several devices is an error.
    """

    def __init__(
        self,
        module: Module,
        device_ids: Sequence[Device] | None = None,
        output_device: Device = None,
        dim: int = 0,
    ) -> None:
        super().__init__()
        self.module, self.dim = module, dim
        named = {opsmith.device(x) for x in (*(device_ids or ()), output_device) if x is not None}
        if len(named) > 1:
            raise NotImplementedError(
                f"DataParallel: runs on one device, got {sorted(map(str, named))}"
            )
        if named and opsmith.cuda.is_available():
            module.to(named.pop())

    def forward(self, *inputs: Any, **kwargs: Any) -> Any:
        """Moves the arguments that are tensors to the model's device first."""
        weight = next(self.module.parameters(), None)

        def moved(x: object) -> object:
            return x.to(weight.device) if weight is not None and isinstance(x, Tensor) else x

        return self.module(*map(moved, inputs), **{name: moved(x) for name, x in kwargs.items()})
