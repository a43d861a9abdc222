"""Dtype inference."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

import opsmith

from ._call import FAULTS, Call, Sizes, blame
from ._dtypes import BY_CODE
from ._flow import Flow
from ._graph import Entry, Graph, Node
from ._shape_inference import META, is_known
from .base import MXNetError

# Inputs whose dtype says nothing about that of the others.
_SELECTORS = {"condition", "index", "indices", "label", "length", "sequence_length"}


@lru_cache(maxsize=4096)
def _output_dtypes(
    call: Call, shapes: tuple[Sizes, ...], dtypes: tuple[opsmith.dtype, ...]
) -> list[opsmith.dtype]:
    pairs = zip(shapes, dtypes, strict=True)
    inputs = [opsmith.empty(shape, dtype=dtype, device=META) for shape, dtype in pairs]
    changed = {"shape": (1,)} if call.is_source else {}
    return [output.dtype for output in call.run(inputs, META, False, **changed)]


class Types(Flow[opsmith.dtype]):
    """The dtypes that follow from those of some variables, with any shapes that are known."""

    def __init__(
        self, graph: Graph, given: Mapping[Node, opsmith.dtype], shapes: Mapping[Entry, Sizes]
    ) -> None:
        super().__init__(graph)
        self._shapes = shapes
        for node in graph.variables:
            if node in given:
                self.learn(Entry(node), given[node])
            elif (code := node.attributes.get("__dtype__", "-1")) != "-1":
                with blame(node):
                    if code not in map(str, BY_CODE):
                        raise MXNetError(f"unknown dtype code {code}")
                self.learn(Entry(node), BY_CODE[int(code)])
        self.settle()

    def assume_float32(self) -> None:
        """For the variables that nothing decides."""
        for node in self.graph.variables:
            if Entry(node) not in self.facts:
                self.learn(Entry(node), opsmith.float32)
                self.settle()

    def visit(self, node: Node, call: Call) -> bool:
        slots = list(zip(call.inputs, node.inputs, strict=True))
        stated = call.values.get("dtype") or call.values.get("out_dtype")
        common: opsmith.dtype | None
        if isinstance(stated, opsmith.dtype):  # It is that of the output and of any weights.
            common, followers = stated, [entry for slot, entry in slots if slot in call.op.shapes]
        else:
            leaders = [entry for slot, entry in slots if slot not in _SELECTORS] + [Entry(node)]
            common = next((self.facts[entry] for entry in leaders if entry in self.facts), None)
            followers = list(node.inputs)
        if common is None and node.inputs:
            return False
        common = common or opsmith.float32
        for entry in followers:
            if entry not in self.facts:
                # BatchNorm keeps its weights and statistics in float32 beside half data.
                is_wide = call.op.auxiliary and entry != node.inputs[0] and common.itemsize < 4
                self.learn(entry, opsmith.float32 if is_wide else common)
        is_complete = all(entry in self.facts for entry in node.inputs)
        outputs = self._outputs(node, call) if is_complete else None
        for entry, dtype in zip(node.outputs, outputs or [common] * len(call.outputs), strict=True):
            self.learn(entry, dtype)
        return is_complete

    def _outputs(self, node: Node, call: Call) -> list[opsmith.dtype] | None:
        dtypes = tuple(self.facts[entry] for entry in node.inputs)
        call.check_dtypes(dtypes)
        shapes = tuple(self._shapes.get(entry, (0,)) for entry in node.inputs)
        if all(map(is_known, shapes)):
            return _output_dtypes(call, shapes, dtypes)
        with suppress(*FAULTS):  # Most ops that change the dtype take any shape.
            return _output_dtypes(call, ((1, 1),) * len(shapes), dtypes)
        return None
