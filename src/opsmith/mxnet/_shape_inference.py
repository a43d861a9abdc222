"""Shape inference. A size of 0 is unknown, and an entry without a fact has an unknown rank."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from numbers import Integral
from typing import cast

import opsmith

from ._attributes import SHAPE, parse
from ._call import FAULTS, Call, Sizes, blame
from ._flow import Flow
from ._graph import Entry, Graph, Node, listing
from .base import MXNetError

META = opsmith.device("meta")


def is_known(shape: Sizes | None) -> bool:
    return shape is not None and all(shape)


def _checked(shape: object) -> Sizes:
    if not isinstance(shape, Iterable) or not all(isinstance(size, Integral) for size in shape):
        raise MXNetError(f"a shape must be a tuple of integers, got {shape!r}")
    return tuple(map(int, shape))


@lru_cache(maxsize=4096)
def _output_shapes(call: Call, shapes: tuple[Sizes, ...]) -> list[Sizes]:
    inputs = [opsmith.empty(shape, dtype=opsmith.float32, device=META) for shape in shapes]
    return [tuple(output.shape) for output in call.run(inputs, META, is_train=False)]


def _attempt(call: Call, shapes: Iterable[Sizes]) -> list[Sizes] | None:
    try:
        return _output_shapes(call, tuple(shapes))
    except FAULTS:
        return None


# Ops run on whole shapes only. So where sizes are unknown, a rule is tried twice, with different
# stand-ins: a size that stays is known, and one that follows a stand-in is that unknown size.
_TRIALS = (120, 240)


def _stand_in(trial: int, axis: int) -> int:
    return trial * (101 + axis)


def _filled(shape: Sizes, trial: int) -> Sizes:
    return tuple(size or _stand_in(trial, axis) for axis, size in enumerate(shape))


def _agreed(first: Sizes, second: Sizes) -> Sizes:
    sizes = zip(first, second, strict=False)
    return tuple(a if a == b else 0 for a, b in sizes) if len(first) == len(second) else ()


@lru_cache(maxsize=4096)
def _implied(call: Call, shapes: tuple[Sizes | None, ...]) -> dict[int, Sizes]:
    trials = [tuple(shape and _filled(shape, trial) for shape in shapes) for trial in _TRIALS]
    try:
        first, second = (dict(call.implied_shapes(trial)) for trial in trials)
    except FAULTS as error:
        if trials[0] != shapes:  # The stand-ins may be to blame.
            return {}
        raise MXNetError(f"for data of shape {shapes[0]}: {error}") from error
    return {position: _agreed(shape, second[position]) for position, shape in first.items()}


def _solved(
    call: Call, shapes: Sequence[Sizes], found: Mapping[Sizes, int], output: Sizes | None
) -> dict[Sizes, int]:
    """A lone unknown size, by its stand-ins, if an output's size is linear in it, as in `Reshape`.

    `found` has each known output size under the sizes that the trials gave for it.
    """
    axes = [axis for shape in shapes for axis, size in enumerate(shape) if not size]
    # The unknown weights of a bidirectional layer have one size.
    if len(set(axes) if call.op.name == "_rnn_param_concat" else axes) != 1:
        return {}
    low, high = (_stand_in(trial, axes[0]) for trial in _TRIALS)

    def fits(size: int) -> bool:
        filled = (tuple(x or size for x in shape) for shape in shapes)
        return size > 0 and output in (_attempt(call, filled) or [])[:1]

    for (first, second), target in found.items():
        if first != second:
            size = low + (target - first) * (high - low) // (second - first)
            if fits(size) and not fits(size - 1) and not fits(size + 1):
                return {(low, high): size}
    return {}


class Shapes(Flow[Sizes]):
    """The shapes that follow from those of some variables."""

    def __init__(self, graph: Graph, given: Mapping[Node, Sequence[int]]) -> None:
        super().__init__(graph)
        for node in graph.variables:
            with blame(node):
                if node in given:
                    self._merge(Entry(node), _checked(given[node]))
                elif "__shape__" in node.attributes:
                    stated = parse("__shape__", node.attributes["__shape__"], SHAPE)
                    self._merge(Entry(node), cast("Sizes | None", stated) or ())
        self.settle()

    def unknown(self) -> list[str]:
        """The names of the variables without a whole shape, or else those of other entries."""
        for nodes in (self.graph.variables, self.graph.nodes):
            entries = (entry for node in nodes for entry in node.outputs)
            if names := [entry.name for entry in entries if not is_known(self.facts.get(entry))]:
                return names
        return []

    def _merge(self, entry: Entry, sizes: Sequence[int]) -> None:
        if not (shape := tuple(max(size, 0) for size in sizes)):
            return
        before = self.facts.get(entry, shape)
        pairs = list(zip(before, shape, strict=False))
        if len(before) != len(shape) or any(a and b and a != b for a, b in pairs):
            raise MXNetError(f"{entry.name!r} has the shape {before}, but must have {shape} here")
        self.learn(entry, tuple(a or b for a, b in pairs))

    def _inputs(self, node: Node) -> tuple[Sizes | None, ...]:
        return tuple(map(self.facts.get, node.inputs))

    def visit(self, node: Node, call: Call) -> bool:
        if call.is_source:
            self._merge(Entry(node), cast("Sizes | None", call.values["shape"]) or ())
            return True
        if call.op.same_shapes:
            first, *others = (*node.inputs, Entry(node))
            for entry in others:
                self._merge(entry, self.facts.get(first, ()))
                self._merge(first, self.facts.get(entry, ()))
        self._imply(node, call)
        shapes = tuple(shape for shape in self._inputs(node) if shape)
        if len(shapes) < len(node.inputs):
            return False
        if not all(map(is_known, shapes)):
            self._probe(node, call, shapes)
            return False
        self._imply(node, call)  # A rule may read a shape that another has just given.
        with blame(f"for inputs of shape {', '.join(map(str, shapes[:8]))}"):
            outputs = _output_shapes(call, shapes)
        for entry, shape in zip(node.outputs, outputs, strict=True):
            self._merge(entry, shape)
        return True

    def _imply(self, node: Node, call: Call) -> None:
        if not call.op.shapes:
            return
        shapes = self._inputs(node)
        for position, shape in _implied(call, shapes).items():
            if min(shape, default=0) < 0:
                raise MXNetError(f"its attributes give '{call.inputs[position]}' the shape {shape}")
            if shape != shapes[position]:
                self._merge(node.inputs[position], shape)

    def _probe(self, node: Node, call: Call, shapes: Sequence[Sizes]) -> None:
        first, second = (_attempt(call, (_filled(x, trial) for x in shapes)) for trial in _TRIALS)
        if first is None or second is None:
            return self._borrow(node, call, shapes)
        found: dict[tuple[int, ...], int] = {}
        for entry, one, other in zip(node.outputs, first, second, strict=True):
            self._merge(entry, _agreed(one, other))
            sizes = zip(one, other, self.facts.get(entry, ()), strict=False)
            found |= {(a, b): size for a, b, size in sizes if size}
        found |= _solved(call, shapes, found, self.facts.get(Entry(node)))
        for entry, shape in zip(node.inputs, shapes, strict=True):
            stand_ins = zip(*(_filled(shape, trial) for trial in _TRIALS), strict=True)
            self._merge(
                entry, [x or found.get(k, 0) for x, k in zip(shape, stand_ins, strict=True)]
            )

    def _borrow(self, node: Node, call: Call, shapes: Sequence[Sizes]) -> None:
        """Takes sizes from another input, if the op insists on them as `Concat` does."""
        whole = next(filter(is_known, shapes), None)
        if whole is None or any(len(shape) != len(whole) for shape in shapes):
            return
        borrowed = [tuple(a or b for a, b in zip(x, whole, strict=True)) for x in shapes]
        ones = [tuple(size or 1 for size in shape) for shape in shapes]
        if _attempt(call, borrowed) and (ones == borrowed or not _attempt(call, ones)):
            for entry, shape in zip(node.inputs, borrowed, strict=True):
                self._merge(entry, shape)


def whole_shapes(graph: Graph, given: Mapping[Node, Sequence[int]]) -> dict[Entry, Sizes]:
    shapes = Shapes(graph, given)
    if names := shapes.unknown():
        raise MXNetError(f"cannot work out the shape of {listing(names)}")
    return shapes.facts
