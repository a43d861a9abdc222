"""A symbol bound to arrays."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import opsmith
from opsmith import Tensor, jit, nn
from opsmith._random_states import States, random_states, replaying

from ._array import NDArray, as_tensor
from ._attributes import unknown
from ._call import Sizes, blame
from ._dtype_inference import Types
from ._graph import Entry, Graph, Node, by_variable, listing
from ._shape_inference import whole_shapes
from ._tracing import Member, lower
from .base import MXNetError
from .context import Context, chosen

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

T = TypeVar("T")
# One for each name: by position, or by name.
Each: TypeAlias = Sequence[T] | Mapping[str, T]


def in_order(values: Each[T] | None, names: Sequence[str], what: str) -> list[T | None]:
    """A mapping may have more or fewer names."""
    if values is None or isinstance(values, Mapping):
        return [values.get(name) if values else None for name in names]
    if isinstance(values, NDArray):  # Its rows would pass for the items.
        raise MXNetError(f"{what} must be a list or a dict, got an NDArray")
    if len(values) != len(names):
        raise MXNetError(f"{what} needs {len(names)} items ({listing(names)}), got {len(values)}")
    return list(values)


def requests_of(grad_req: str | Each[str], graph: Graph) -> list[str]:
    names = _names(graph.arguments)
    each = [grad_req] * len(names) if isinstance(grad_req, str) else grad_req
    requests = ["null" if x is None else x for x in in_order(each, names, "grad_req")]
    for request in set(requests) - {"write", "add", "null"}:
        raise MXNetError(f"grad_req must be write, add or null, got {request!r}")
    return requests


def _names(nodes: Sequence[Node]) -> list[str]:
    return [node.name for node in nodes]


def _by_name(names: Sequence[str], values: Sequence[T]) -> dict[str, T]:
    named = dict(zip(names, values, strict=True))
    if len(named) < len(names):
        raise MXNetError(f"the name {Counter(names).most_common(1)[0][0]!r} is not unique")
    return named


class Executor:
    """Runs a symbol on arrays that it shares with the caller. `Symbol.bind` makes one.

    Each mode is lowered when it first runs. `outputs` are the same arrays after every pass.
    """

    def __init__(
        self,
        graph: Graph,
        ctx: Context,
        args: Each[NDArray],
        args_grad: Each[NDArray | None] | None,
        grad_req: str | Each[str],
        aux_states: Each[NDArray] | None,
    ) -> None:
        ctx = chosen(ctx, "bind")
        self._graph, self._ctx, self._device = graph, ctx, ctx.device
        self._requests = requests_of(grad_req, graph)
        self.arg_arrays = self._required(args, graph.arguments, "args")
        self.aux_arrays = self._required(aux_states, graph.auxiliaries, "aux_states")
        self.grad_arrays = in_order(args_grad, _names(graph.arguments), "args_grad")
        nodes = (*graph.arguments, *graph.auxiliaries)
        self._arrays = dict(zip(nodes, (*self.arg_arrays, *self.aux_arrays), strict=True))
        self._gradients: dict[Node, tuple[NDArray, str]] = {}
        wishes = zip(graph.arguments, self.grad_arrays, self._requests, strict=True)
        for node, gradient, request in wishes:
            if gradient is not None and request != "null":
                self._check(gradient, f"the gradient of {node.name!r}", self._arrays[node].shape)
                self._gradients[node] = gradient, request

        self._shapes = whole_shapes(graph, {node: x.shape for node, x in self._arrays.items()})
        given = {node: x.tensor.dtype for node, x in self._arrays.items()}
        dtypes = Types(graph, given, self._shapes).facts
        self.outputs = [
            NDArray(opsmith.zeros(self._shapes[x], dtype=dtypes[x], device=self._device), ctx)
            for x in graph.heads
        ]
        self._leaves: dict[Node, Tensor] = {}
        for node, bound in self._arrays.items():
            wanted = node in self._gradients and bound.tensor.is_floating_point()
            self._leaves[node] = nn.Parameter(bound.tensor, wanted)
        # The module holds the weights, so that it can pack them, and is passed the rest.
        held = graph.weights() - {x for call, slot, x in graph.uses() if slot in call.op.updates}
        self._passed = [node for node in graph.arguments if node not in held]
        # Training writes to these, and as in MXNet it is `backward` that applies them.
        self._new_states = {x: self._leaves[x].clone() for x in graph.auxiliaries}
        self._modules: dict[tuple[bool, bool], jit.ScriptModule] = {}
        self._heads: Sequence[Tensor] | None = None  # With their history, after training.
        self._trained = False
        self._random_state: States | None = None  # As the last `forward` found it.
        self._versions: list[int] = []  # Of the arguments, as the last pass left them.
        self._labels = {x for call, slot, x in graph.uses() if call.op.is_loss and slot == "label"}

    def _check(self, value: object, what: str, shape: Sizes | None = None) -> NDArray:
        if not isinstance(value, NDArray):
            raise MXNetError(f"{what} must be an NDArray, got {type(value).__name__}")
        if value.tensor.device != self._device:
            raise MXNetError(f"{what} is on {value.context}, but the executor is on {self._ctx}")
        if shape is not None and value.shape != shape:
            raise MXNetError(f"{what} must have the shape {shape}, got {value.shape}")
        return value

    def _required(self, given: Each[NDArray] | None, nodes: list[Node], what: str) -> list[NDArray]:
        pairs = list(zip(_names(nodes), in_order(given, _names(nodes), what), strict=True))
        if missing := [name for name, value in pairs if value is None]:
            raise MXNetError(f"{what} lacks {listing(missing)}")
        return [self._check(value, repr(name)) for name, value in pairs]

    def _bound(self, nodes: Sequence[Node]) -> dict[str, NDArray]:
        """Unlike the public dicts, it cannot have been edited."""
        return _by_name(_names(nodes), [self._arrays[node] for node in nodes])

    @cached_property
    def arg_dict(self) -> dict[str, NDArray]:
        return self._bound(self._graph.arguments)

    @cached_property
    def grad_dict(self) -> dict[str, NDArray | None]:
        return _by_name(_names(self._graph.arguments), self.grad_arrays)

    @cached_property
    def aux_dict(self) -> dict[str, NDArray]:
        return self._bound(self._graph.auxiliaries)

    @cached_property
    def output_dict(self) -> dict[str, NDArray]:
        return _by_name([head.name for head in self._graph.heads], self.outputs)

    def _run(self, is_train: bool, with_history: bool) -> Sequence[Tensor]:
        mode = is_train, with_history
        if is_train:
            for node, state in self._new_states.items():
                state.copy_(self._arrays[node].tensor)
        with opsmith.set_grad_enabled(with_history):
            if mode not in self._modules:
                tensors = self._leaves | (self._new_states if is_train else {})
                members = {node: Member(f"v{i}", x) for i, (node, x) in enumerate(tensors.items())}
                inputs = {node: members.pop(node) for node in self._passed}
                self._modules[mode] = lower(
                    self._graph, members, inputs, self._source_shape, self._device, *mode
                )
            heads = self._modules[mode].forward(*(self._leaves[node] for node in self._passed))
        self._versions = [self._arrays[node].tensor._version for node in self._graph.arguments]
        return (heads,) if isinstance(heads, Tensor) else heads

    def _source_shape(self, node: Node, inputs: object) -> Sizes:
        return self._shapes[Entry(node)]

    def forward(self, is_train: bool = False, **inputs: NDArray | ArrayLike) -> list[NDArray]:
        """Copies `inputs` into the arguments of those names, runs, and returns `outputs`."""
        with blame("forward"):
            _copy_all(inputs, self._bound(self._graph.arguments) if inputs else {}, "argument")
        is_train, self._heads, self._random_state = bool(is_train), None, None
        random_state = random_states()
        heads = self._run(is_train, with_history=is_train)
        for output, head in zip(self.outputs, heads, strict=True):
            output.tensor.copy_(head.detach())
        self._heads = heads if is_train else None
        self._trained, self._random_state = is_train, random_state
        return self.outputs

    def _heads_with_history(self) -> Sequence[Tensor]:
        """Repeats the last pass if it was inference, which keeps no history, or if a label has
        been written to since: MXNet's loss layers read theirs in `backward`.
        """
        if self._random_state is None:
            raise MXNetError("forward has not run")
        seen = zip(self._graph.arguments, self._versions, strict=True)
        written = [x for x, version in seen if self._arrays[x].tensor._version != version]
        if self._heads is None or not self._labels.isdisjoint(written):
            if others := [node.name for node in written if node not in self._labels]:
                raise MXNetError(f"{listing(others)} changed after forward; run forward again")
            with replaying(self._random_state):
                self._heads = self._run(self._trained, with_history=True)
        return self._heads

    def _seeds(self, out_grads: Each[NDArray | None] | None) -> list[tuple[Tensor, Tensor]]:
        """The heads that have a gradient to pass on, each with that gradient."""
        heads = self._heads_with_history()
        names = [entry.name for entry in self._graph.heads]
        if isinstance(out_grads, Sequence):  # Loss layers at the end may be left out.
            out_grads = [*out_grads, *[None] * (len(names) - len(out_grads))]
        seeds = []
        given = in_order(out_grads, names, "out_grads")
        for entry, head, gradient in zip(self._graph.heads, heads, given, strict=True):
            if not head.requires_grad:
                continue
            if entry.node.call and entry.node.call.op.is_loss:
                seeds.append((head, opsmith.ones_like(head)))
            elif gradient is None:
                raise MXNetError(f"{entry.name!r} is no loss, so it needs a gradient in out_grads")
            else:
                moved = gradient.as_in_context(self._ctx) if type(gradient) is NDArray else gradient
                checked = self._check(moved, f"the gradient of {entry.name!r}", tuple(head.shape))
                seeds.append((head, checked.tensor.to(head.dtype)))
        return seeds

    def backward(
        self, out_grads: NDArray | Each[NDArray | None] | None = None, is_train: bool = True
    ) -> None:
        """Fills the gradient arrays from the last `forward`, and updates the auxiliary states
        if both are training. A loss layer needs no head gradient, and ignores one.
        """
        with blame("backward"):
            seeds = self._seeds([out_grads] if isinstance(out_grads, NDArray) else out_grads)
            leaves = {x: self._leaves[x] for x in self._gradients if self._leaves[x].requires_grad}
            found: dict[Node, Tensor | None] = {}
            if seeds and leaves:
                heads, gradients = zip(*seeds, strict=True)
                results = opsmith.autograd.grad(
                    heads, list(leaves.values()), gradients, retain_graph=True, allow_unused=True
                )
                found = dict(zip(leaves, results, strict=True))
        written: set[int] = set()  # An array that serves several arguments gets the sum.
        for node, (target, request) in self._gradients.items():
            gradient = found.get(node)
            if request == "add" or id(target) in written:
                if gradient is not None:
                    target.tensor.add_(gradient)
            elif gradient is None:
                target.tensor.zero_()
            else:
                target.tensor.copy_(gradient)
            written.add(id(target))
        if is_train and self._trained:
            for node, state in self._new_states.items():
                self._arrays[node].tensor.copy_(state)

    def copy_params_from(
        self,
        arg_params: Mapping[str, NDArray],
        aux_params: Mapping[str, NDArray] | None = None,
        allow_extra_params: bool = False,
    ) -> None:
        """Copies into the arguments and the auxiliary states of those names."""
        for sources, targets, kind in (
            (arg_params, self._bound(self._graph.arguments), "argument"),
            (aux_params or {}, self._bound(self._graph.auxiliaries), "auxiliary state"),
        ):
            kept = {k: x for k, x in sources.items() if k in targets or not allow_extra_params}
            with blame("copy_params_from"):
                _copy_all(kept, targets, kind)

    def reshape(
        self, partial_shaping: bool = False, allow_up_sizing: bool = False, **shapes: Sequence[int]
    ) -> Executor:
        """An executor for other input shapes, on the same memory.

        Arrays that are not named may change only with `partial_shaping`. An array may grow only
        with `allow_up_sizing`, and is then new.
        """
        graph = self._graph
        with blame("reshape"):
            found = whole_shapes(graph, by_variable(graph, shapes))

        def fitted(node: Node, old: NDArray) -> NDArray:
            if (shape := found[Entry(node)]) == old.shape:
                return old
            change = f"reshape: {node.name!r} would go from {old.shape} to {shape}"
            if node.name not in shapes and not partial_shaping:
                raise MXNetError(f"{change}; give its shape, or pass partial_shaping=True")
            if (size := math.prod(shape)) <= old.size:
                return NDArray(old.tensor.reshape(-1)[:size].view(shape), old.context)
            if not allow_up_sizing:
                raise MXNetError(f"{change}; pass allow_up_sizing=True to let it grow")
            return NDArray(old.tensor.new_zeros(shape), old.context)

        args, states = (
            [fitted(node, self._arrays[node]) for node in nodes]
            for nodes in (graph.arguments, graph.auxiliaries)
        )
        pairs = zip(graph.arguments, self.grad_arrays, strict=True)
        grads = [None if old is None else fitted(node, old) for node, old in pairs]
        return Executor(graph, self._ctx, args, grads, self._requests, states)


def _copy_all(
    sources: Mapping[str, NDArray | ArrayLike], targets: Mapping[str, NDArray], kind: str
) -> None:
    """Nothing is written unless all fit."""
    copies = []
    for name, source in sources.items():
        if name not in targets:
            raise MXNetError(unknown(kind, name, targets))
        target, tensor = targets[name].tensor, as_tensor(source)
        if tensor.shape != target.shape:
            shapes = f"{tuple(target.shape)}, got {tuple(tensor.shape)}"
            raise MXNetError(f"{name!r} must have the shape {shapes}")
        copies.append((target, tensor))
    for target, tensor in copies:
        target.copy_(tensor)
