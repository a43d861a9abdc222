"""What `opsmith inspect` says about a symbol, and how it draws one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from opsmith._drawing import Drawing

from ._attributes import is_annotation
from ._graph import Entry, Graph, Node
from ._shape_inference import Shapes


def describe(graph: Graph) -> Iterator[str]:
    """Its variables and outputs, with what it says of their shapes, and a count of its ops."""
    shapes = Shapes(graph, {}).facts
    for kind, entries in (
        ("argument", map(Entry, graph.arguments)),
        ("auxiliary", map(Entry, graph.auxiliaries)),
        ("output", graph.heads),
    ):
        for entry in entries:
            sizes = ", ".join(str(size or "?") for size in shapes.get(entry, ()))
            yield f"  {kind:9}  {entry.name}" + (f"  [{sizes}]" if sizes else "")
    counts = Counter(call.op.name for _, call in graph.calls).most_common()
    total = f"{len(graph.calls):,} op{'s' * (len(graph.calls) != 1)}"
    yield total + ": " * bool(counts) + ", ".join(f"{op} {count:,}" for op, count in counts)


def draw(graph: Graph, drawing: Drawing) -> None:
    weights = graph.weights()
    numbers: dict[Node, int] = {}

    def connect(entry: Entry, reader: int) -> None:
        call = entry.node.call
        label = call.outputs[entry.output] if call and len(call.outputs) > 1 else ""
        drawing.edge(numbers[entry.node], reader, label)

    for node in graph.nodes:
        if node.call:
            settings = [
                f"{k}={text}" for k, text in node.attributes.items() if not is_annotation(k)
            ]
            numbers[node] = drawing.node("op", node.name, node.call.op.name, *settings)
        else:
            numbers[node] = drawing.node("weight" if node in weights else "value", node.name)
        for entry in node.inputs:
            connect(entry, numbers[node])
    for head in graph.heads:
        connect(head, drawing.node("value", head.name))
