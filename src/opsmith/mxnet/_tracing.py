"""Turns a symbol's graph into our graph form, by tracing its ops' mappings once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import opsmith
from opsmith import Tensor, jit, nn

from ._call import Call, Sizes, blame
from ._graph import Entry, Graph, Node


class Member(NamedTuple):
    """A variable whose tensor the module holds: as a parameter if it is one, or else a buffer."""

    name: str
    tensor: Tensor


class Symbol(nn.Module):
    """What is traced. An archive has its class's name."""

    def __init__(self, run: Callable[..., object]) -> None:
        super().__init__()
        self._run = run

    def forward(self, /, **inputs: Tensor) -> object:
        return self._run(inputs)


def _blank_label(call: Call, inputs: Sequence[Tensor | None]) -> Tensor:
    shapes = [None if tensor is None else tuple(tensor.shape) for tensor in inputs]
    data = inputs[0]
    assert data is not None
    return data.new_zeros(dict(call.implied_shapes(shapes))[call.inputs.index("label")])


def lower(
    graph: Graph,
    members: Mapping[Node, Member],
    inputs: Mapping[Node, Member],
    source_shape: Callable[[Node, Mapping[str, Tensor]], Sizes],
    device: opsmith.device,
    is_train: bool = False,
    for_backward: bool = False,
) -> jit.ScriptModule:
    """A module from `inputs`, which hold examples, to the one head or a tuple of them.

    A variable that is neither a member nor an input must be a loss layer's label, and is zeros.
    Loss layers get their gradients only `for_backward`, in either mode. Tracing puts buffers and
    random generators back as they were.
    """

    def run(given: Mapping[str, Tensor]) -> object:
        values = {Entry(node): member.tensor for node, member in members.items()}
        values |= {Entry(node): given[member.name] for node, member in inputs.items()}
        for node, call in graph.calls:
            with blame(node):
                found = [values.get(entry) for entry in node.inputs]
                tensors = [_blank_label(call, found) if x is None else x for x in found]
                changed = {"shape": source_shape(node, given)} if call.is_source else {}
                trains = for_backward if call.op.is_loss else is_train
                outputs = call.run(tensors, device, trains, **changed)
                values.update(zip(node.outputs, outputs, strict=True))
        heads = tuple(values[head] for head in graph.heads)
        return heads[0] if len(heads) == 1 else heads

    module = Symbol(run).train(is_train)
    for name, tensor in members.values():
        if isinstance(tensor, nn.Parameter):
            module.register_parameter(name, tensor)
        else:
            module.register_buffer(name, tensor)
    return jit.trace(module, example_kwarg_inputs=dict(inputs.values()), check_trace=False)
