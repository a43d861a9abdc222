"""Data-parallel training: a copy of the model on each rank, kept equal by averaging gradients."""

from __future__ import annotations

import dataclasses
import weakref
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from numbers import Real
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import opsmith
from opsmith import Tensor
from opsmith._nested import map_tensors, tensors_in

from ..common_types import Device
from ..modules.module import Module
from ..parameter import UninitializedParameter

if TYPE_CHECKING:
    from opsmith.distributed import ProcessGroup

    from ..modules.module import _P, _R, _HasForward
    from ._reducer import Reducer

_Wrapped = TypeVar("_Wrapped", covariant=True)

NAME = "DistributedDataParallel"


def _modules_in(root: Module) -> list[Module]:
    """This runs at every step, so unlike `modules()` it builds no names."""
    found, seen = [root], {id(root)}
    for module in found:
        for child in module._modules.values():
            if id(child) not in seen and child is not None:
                seen.add(id(child))
                found.append(child)
    return found


def _outputs_in(value: object) -> list[Tensor]:
    """Other objects, such as distributions, may refer to anything, so are searched one deep."""
    if isinstance(value, Tensor):
        return [value]
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name, None) for field in dataclasses.fields(value)]
    elif isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, tuple | list):
        return [x for item in value for x in _outputs_in(item)]
    return tensors_in(getattr(value, "__dict__", None))


class DistributedDataParallel(Module, Generic[_Wrapped]):
    """Holds a model as `module`. After `backward()`, each `.grad` is the mean over the ranks.

    Building it copies the first rank's parameters and buffers to the others. Each rank then
    feeds it a share of the batch, as `DistributedSampler` gives.
    """

    def __init__(
        self,
        module: _Wrapped,
        device_ids: Sequence[Device] | None = None,
        output_device: Device = None,
        dim: int = 0,
        broadcast_buffers: bool | None = None,
        init_sync: bool = True,
        process_group: ProcessGroup | None = None,
        bucket_cap_mb: float | None = None,
        find_unused_parameters: bool = False,
        *,
        gradient_as_bucket_view: bool = False,
        static_graph: bool = False,
        forward_sync_buffers: bool | None = None,
    ) -> None:
        super().__init__()
        if not isinstance(module, Module):
            raise TypeError(f"{NAME}: module must be a Module, got {type(module).__name__}")
        megabytes = 25 if bucket_cap_mb is None else bucket_cap_mb
        if not (isinstance(megabytes, int | float | Real) and 0 <= megabytes < opsmith.inf):
            raise ValueError(f"{NAME}: bucket_cap_mb must be 0 or more, got {bucket_cap_mb!r}")
        if not isinstance(device_ids, list | tuple | range | None):
            raise TypeError(f"{NAME}: device_ids must be a list of devices, got {device_ids!r}")
        parameters = list(module.parameters())
        if any(isinstance(x, UninitializedParameter) for x in parameters):
            raise RuntimeError(f"{NAME}: call a model that has lazy layers once before wrapping it")
        if not any(x.requires_grad for x in parameters):
            raise RuntimeError(f"{NAME}: the module has no parameter that requires a gradient")
        named = {opsmith.device(x) for x in (*(device_ids or ()), output_device) if x is not None}
        held = {x.device for x in parameters}
        if not all(x.type == y.type and x.index in (None, y.index) for x in named for y in held):
            raise ValueError(
                f"{NAME}: device_ids and output_device can only name the module's one device, "
                f"but name {sorted(map(str, named))} for a module on {sorted(map(str, held))}"
            )
        self.module: _Wrapped = module
        self.device_ids, self.output_device, self.dim = device_ids, output_device, dim
        self.device = parameters[0].device
        choices = (forward_sync_buffers, broadcast_buffers, True)
        self.broadcast_buffers = next(x for x in choices if x is not None)
        self.static_graph = static_graph
        self.find_unused_parameters = find_unused_parameters
        self.gradient_as_bucket_view = gradient_as_bucket_view
        self.bucket_bytes_cap = int(megabytes * 2**20)
        self.require_backward_grad_sync = self.require_forward_param_sync = True
        self.parameters_to_ignore = set(getattr(module, "_ddp_params_and_buffers_to_ignore", ()))
        self._connect(process_group)
        if init_sync:
            state = self._shared(self.named_parameters())
            if self.broadcast_buffers or forward_sync_buffers is not None:
                state += self._shared(self.named_buffers())
            self._check_ranks_agree(state)
            self._broadcast("the initial state: ", [x for _, x in state])
        self._choose_gradient_group()  # Now, so that a first call on one rank alone needs no other.

    def _connect(self, group: ProcessGroup | None) -> None:
        from opsmith.distributed._groups import find_group

        self.process_group = find_group(NAME, group)
        if self.process_group.rank() < 0:
            raise ValueError(f"{NAME}: this rank is outside process_group")
        self._reducer: Reducer | None = None
        self._layout: list[object] = []
        self._gradient_group: ProcessGroup | None = None

    def _choose_gradient_group(self) -> ProcessGroup:
        allows_unused = self.find_unused_parameters or self.static_graph
        if allows_unused and self.process_group.size() > 1 and not self._gradient_group:
            # Ranks then send buckets at different points among the model's own collectives.
            self._gradient_group = self.process_group._duplicate(NAME)
            weakref.finalize(self, self._gradient_group._retire).atexit = False
        return self._gradient_group or self.process_group

    def _shared(self, named: Iterable[tuple[str, Tensor]]) -> list[tuple[str, Tensor]]:
        """Leaves out what the module lists as each rank's own."""
        ignored = {f"module.{name}" for name in self.parameters_to_ignore}
        return [(name, x) for name, x in named if name not in ignored]

    def _check_ranks_agree(self, state: list[tuple[str, Tensor]]) -> None:
        from opsmith.distributed import all_gather_object

        def gathered(value: object) -> list[Any]:
            values = [None] * self.process_group.size()
            all_gather_object(values, value, self.process_group)
            return values

        lines = [
            f"{name} of {x.dtype} {list(x.shape)} with requires_grad={x.requires_grad}"
            for name, x in state
        ]
        allows_unused = self.find_unused_parameters or self.static_graph
        lines += [f"buckets of {self.bucket_bytes_cap} bytes, unused parameters {allows_unused}"]
        if len(set(gathered(zlib.crc32(str(lines).encode())))) == 1:
            return
        ranks = self.process_group._ranks
        for first, *others in zip_longest(*gathered(lines), fillvalue="nothing more"):
            for rank, other in zip(ranks[1:], others, strict=True):
                if other != first:
                    raise RuntimeError(
                        f"{NAME}: the ranks' models differ: rank {ranks[0]} has {first}, "
                        f"where rank {rank} has {other}"
                    )

    def _broadcast(self, purpose: str, tensors: Sequence[Tensor]) -> None:
        from ._reducer import broadcast_all

        broadcast_all(purpose, tensors, self.process_group)

    def _current_reducer(self, modules: list[Module]) -> Reducer | None:
        """Follows new options, and parameters that were frozen, unfrozen, converted or replaced."""
        layout: list[object] = [
            (id(x), x.dtype, x.device, x.numel())
            for module in modules
            for x in module._parameters.values()
            if x is not None and x.requires_grad
        ]
        if not layout:
            return None
        allows_unused = self.find_unused_parameters or self.static_graph
        settings = self.bucket_bytes_cap, allows_unused, self.gradient_as_bucket_view
        layout.append(settings)
        if layout != self._layout:
            from ._reducer import Reducer

            if self._reducer:
                self._reducer.remove_hooks()
            named = self._shared(x for x in self.named_parameters() if x[1].requires_grad)
            group = self._choose_gradient_group()
            self._reducer = Reducer(named, group, *settings) if named else None
            self._layout = layout
        return self._reducer

    def forward(self, *inputs: Any, **kwargs: Any) -> Any:
        """Calls the module, after moving the tensors to the device if `device_ids` was given."""
        is_shared, records = self.process_group.size() > 1, opsmith.is_grad_enabled()
        averages = records and self.require_backward_grad_sync
        broadcasts = is_shared and self.broadcast_buffers and self.require_forward_param_sync
        modules = _modules_in(self) if broadcasts or (is_shared and records) else []
        if broadcasts:
            buffers = [x for module in modules for x in module._buffers.values() if x is not None]
            if self.parameters_to_ignore:
                buffers = [x for _, x in self._shared(self.named_buffers())]
            purpose = "buffers before a call; to call it on one rank alone, use its .module: "
            self._broadcast(purpose, buffers)
        self.require_forward_param_sync = averages
        reducer = self._current_reducer(modules) if records else None
        if self.device_ids:
            inputs, kwargs = map_tensors((inputs, kwargs), lambda x: x.to(self.device))
        module: Any = self.module
        output = module(*inputs, **kwargs)
        if reducer:
            reducer.is_armed = averages
            for x in _outputs_in(output) if averages else ():
                if not x.is_leaf:
                    x.register_hook(self._on_output)
        return output

    def _on_output(self, grad: Tensor) -> None:
        if self._reducer:
            self._reducer.on_output()

    if TYPE_CHECKING:

        def __call__(
            self: DistributedDataParallel[_HasForward[_P, _R]], *args: _P.args, **kwargs: _P.kwargs
        ) -> _R: ...

    @contextmanager
    def no_sync(self) -> Iterator[None]:
        """The gradients of calls made inside add up on each rank, until the next call outside."""
        before, self.require_backward_grad_sync = self.require_backward_grad_sync, False
        try:
            yield
        finally:
            self.require_backward_grad_sync = before

    def __getstate__(self) -> dict[str, Any]:
        if self.process_group is not opsmith.distributed.group.WORLD:
            raise RuntimeError(f"{NAME}: to be copied it must use the default process group")
        connected = ("process_group", "_reducer", "_layout", "_gradient_group")
        return {name: value for name, value in vars(self).items() if name not in connected}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._connect(None)
