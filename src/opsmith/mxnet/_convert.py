"""`opsmith convert`: a saved model becomes a TorchScript archive for inference."""

from __future__ import annotations

import keyword
import math
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import cast

import opsmith
from opsmith import Tensor, nn

from . import _params, _symbol
from ._call import Sizes, blame
from ._dtype_inference import Types
from ._graph import Entry, Graph, Node, by_variable, listing
from ._params import Path
from ._shape_inference import Shapes, is_known, whole_shapes
from ._tracing import Member, lower
from .base import MXNetError

_EXAMPLE_BATCH = 2
_IMAGE_SIDES = (224, 299, 227, 256, 28, 32, *range(1, 129))


def _without_labels(graph: Graph) -> tuple[Graph, set[Node]]:
    """A copy in which each loss layer's label is a variable of its own, and those variables."""
    copy, labels = Graph(graph.replaced({})), set()
    for node, call in copy.calls:
        if call.op.is_loss and call.inputs[-1] == "label":
            labels.add(label := Node(f"{node.name}_label", {}))
            node.inputs = (*node.inputs[:-1], Entry(label))
    return Graph(copy.heads), labels


def _stored(path: Path) -> dict[str, Tensor]:
    tensors = _params.read(path, "cpu") or {}
    if not isinstance(tensors, dict):
        raise MXNetError(f"{os.fspath(path)!r}: its arrays have no names")
    return {re.sub("^(arg|aux):", "", name): tensor for name, tensor in tensors.items()}


def _likely_shapes(graph: Graph, known: Mapping[Node, Sizes]) -> Iterator[Sizes]:
    """For the data, going by the first layer's weight."""
    for node, call in graph.calls:
        if "weight" in call.inputs or "parameters" in call.inputs:
            weight = known.get(node.inputs[1].node, ())
            if call.op.name == "FullyConnected" and len(weight) == 2:
                # With a third dim the trace keeps the layer's flattening, and so takes any rank.
                readers = [data for _, _, data in graph.uses() if data is node.inputs[0].node]
                extra = (1,) if call.values["flatten"] and len(readers) == 1 else ()
                yield _EXAMPLE_BATCH, *extra, weight[1]
            elif call.op.name == "Convolution" and len(weight) == 4:
                channels = weight[1] * cast(int, call.values["num_group"])
                yield from ((_EXAMPLE_BATCH, channels, side, side) for side in _IMAGE_SIDES)
            return


def _example_shapes(
    graph: Graph, known: Mapping[Node, Sizes], inputs: Sequence[Node]
) -> dict[Entry, Sizes]:
    found = Shapes(graph, known)
    unknown = [node for node in inputs if not is_known(found.facts.get(Entry(node)))]
    if not unknown:
        return whole_shapes(graph, known)
    data, stated = unknown[0], found.facts.get(Entry(unknown[0]), ())
    lacks_batch = stated and is_known(stated[1:])
    for shape in [(_EXAMPLE_BATCH, *stated[1:])] if lacks_batch else _likely_shapes(graph, known):
        with suppress(MXNetError):
            return whole_shapes(graph, {**known, data: shape})
    names = listing([node.name for node in unknown])
    raise MXNetError(f"cannot work out the shape of {names}; give --shape {data.name}=SIZES")


def _followed_axes(
    graph: Graph, shapes: Mapping[Entry, Sizes], weights: Sequence[Node], inputs: Sequence[Node]
) -> dict[tuple[Node, int], list[tuple[Node, int]]]:
    """For each size that a source leaves open, as in a recurrent cell's `zeros((0, 64))`, the axes
    of an input with which it doubles.
    """
    sources = [
        node
        for node, call in graph.calls
        if call.is_source and call.values["shape"] != shapes[Entry(node)]
    ]
    fixed = {node: shapes[Entry(node)] for node in weights}
    fixed |= {node: (0,) * len(shapes[Entry(node)]) for node in inputs}
    followed: dict[tuple[Node, int], list[tuple[Node, int]]] = {}
    for data in inputs if sources else ():
        sizes, settled = shapes[Entry(data)], set(followed)
        for axis, size in enumerate(sizes):
            try:
                doubled = (*sizes[:axis], 2 * size, *sizes[axis + 1 :])
                changed = Shapes(graph, fixed | {data: doubled}).facts
            except MXNetError:  # The weights fix that axis.
                continue
            for source in sources:
                for dim, new in enumerate(changed.get(Entry(source), ())):
                    if new == 2 * shapes[Entry(source)][dim] and (source, dim) not in settled:
                        followed.setdefault((source, dim), []).append((data, axis))
    return followed


def _identifiers(nodes: Sequence[Node]) -> dict[Node, str]:
    """The variables' names, as a module's members and a method's parameters can have them."""
    taken = {*dir(nn.Module()), *keyword.kwlist, "self", "code", "save", "_run"}
    names: dict[Node, str] = {}
    for number, node in enumerate(nodes):
        name = re.sub(r"\W|^(?=\d|$)", "_", node.name, flags=re.ASCII)
        while name in taken:
            name += f"_{number}"
        taken.add(names.setdefault(node, name))
    return names


def convert(
    symbol_file: Path, params_file: Path, archive_file: Path, shapes: Mapping[str, Sizes]
) -> dict[str, Sizes]:
    """Writes the archive, and returns its inputs' names with the shapes that it was traced on.

    The inputs are the variables that are named in `shapes` or that the file has no array for.
    """
    graph, labels = _without_labels(_symbol.load(symbol_file)._graph)
    stored = _stored(params_file)
    variables = [node for node in graph.variables if node not in labels]
    weights = {x: stored[x.name] for x in variables if x.name in stored and x.name not in shapes}
    inputs = [node for node in variables if node not in weights]
    needed, states = graph.weights(), set(graph.auxiliaries)
    if missing := [x.name for x in inputs if x in needed and x.name not in shapes]:
        raise MXNetError(f"{os.fspath(params_file)!r} lacks {listing(missing)}")
    # As when all of an executor's `arg_dict` was saved. The archive would compute a constant.
    if not inputs and (data := [x.name for x in weights if x not in needed]):
        raise MXNetError(
            f"{os.fspath(params_file)!r} has an array for every variable, even {listing(data)}; "
            f"name the inputs, as in --shape {data[0]}={','.join(map(str, stored[data[0]].shape))}"
        )

    with blame(repr(os.fspath(symbol_file))):
        known = {node: tuple(tensor.shape) for node, tensor in weights.items()}
        sizes = _example_shapes(graph, known | by_variable(graph, shapes), inputs)
        types = Types(graph, {node: tensor.dtype for node, tensor in weights.items()}, sizes)
        types.assume_float32()
        followed = _followed_axes(graph, sizes, list(weights), inputs)
        names = _identifiers(variables)

        def source_shape(node: Node, given: Mapping[str, Tensor]) -> Sizes:
            shape = list(sizes[Entry(node)])
            for dim in range(len(shape)):
                if axes := followed.get((node, dim)):
                    shape[dim] *= math.prod(given[names[x]].shape[axis] for x, axis in axes)
                    shape[dim] //= math.prod(sizes[Entry(x)][axis] for x, axis in axes)
            return tuple(shape)

        members = {
            node: Member(
                names[node], x if node in states else nn.Parameter(x, x.is_floating_point())
            )
            for node, x in weights.items()
        }
        examples = {
            x: Member(names[x], opsmith.zeros(sizes[Entry(x)], dtype=types.facts[Entry(x)]))
            for x in inputs
        }
        module = lower(graph, members, examples, source_shape, opsmith.device("cpu"))
    module.save(archive_file)
    return {names[node]: sizes[Entry(node)] for node in inputs}
