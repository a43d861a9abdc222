"""The nodes of a symbol, and their order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ._attributes import unknown
from ._call import Call
from .base import MXNetError

T = TypeVar("T")

_WEIGHT_SLOTS = {"weight", "bias", "gamma", "beta", "parameters"}


@dataclass(eq=False, slots=True)
class Node:
    """A variable, or a call on other nodes' outputs."""

    name: str
    attributes: dict[str, str]
    call: Call | None = None
    inputs: tuple[Entry, ...] = field(default=(), repr=False)

    @property
    def outputs(self) -> list[Entry]:
        return [Entry(self, i) for i in range(len(self.call.outputs) if self.call else 1)]

    def __str__(self) -> str:
        return title(self.name, self.call.op.name) if self.call else f"variable {self.name!r}"


class Entry(NamedTuple):
    """One output of a node."""

    node: Node
    output: int = 0

    @property
    def name(self) -> str:
        call = self.node.call
        return f"{self.node.name}_{call.outputs[self.output]}" if call else self.node.name


def title(name: str, op: str) -> str:
    """How an error names a node."""
    return f"node {name!r} ({op})"


def new_variable(owner: str, slot: str, attributes: Mapping[str, str]) -> Entry:
    """For an input that the node `owner` was not given. It repeats the node's attributes."""
    return Entry(Node(f"{owner}_{slot}", dict(attributes)))


class Graph:
    """All that some heads depend on, depth first and with inputs before their readers."""

    def __init__(self, heads: Sequence[Entry]) -> None:
        self.heads = heads
        self.nodes: list[Node] = []
        seen: set[Node] = set()
        path = [(Node("", {}), iter(heads))]
        while path:
            for node, _ in path[-1][1]:
                if node not in seen:
                    seen.add(node)
                    path.append((node, iter(node.inputs)))
                    break
            else:
                self.nodes.append(path.pop()[0])
        self.nodes.pop()  # The stand-in that had the heads for inputs.
        self.calls = [(node, node.call) for node in self.nodes if node.call]
        self.variables = [node for node in self.nodes if not node.call]
        states = {node for call, slot, node in self.uses() if slot in call.op.auxiliary}
        self.arguments = [node for node in self.variables if node not in states]
        self.auxiliaries = [node for node in self.variables if node in states]

    def uses(self) -> list[tuple[Call, str, Node]]:
        """Each place where a variable is read: the call, the name of its input, the variable."""
        return [
            (call, slot, entry.node)
            for node, call in self.calls
            for slot, entry in zip(call.inputs, node.inputs, strict=True)
            if not entry.node.call
        ]

    def weights(self) -> set[Node]:
        """The variables that layers learn or keep, unlike data, labels and recurrent states."""
        return {node for _, slot, node in self.uses() if slot in _WEIGHT_SLOTS} | {
            *self.auxiliaries
        }

    def replaced(self, entries: Mapping[Node, Entry]) -> list[Entry]:
        """The heads of a copy in which those variables give way to other entries."""
        copies: dict[Node, Node] = {}

        def moved(entry: Entry) -> Entry:
            if entry.node in entries:
                return entries[entry.node]
            return Entry(copies.get(entry.node, entry.node), entry.output)

        for node, call in self.calls:
            inputs = tuple(map(moved, node.inputs))
            copies[node] = Node(node.name, dict(node.attributes), call, inputs)
        return [moved(head) for head in self.heads]


def listing(names: Sequence[str]) -> str:
    return ", ".join(map(repr, names[:10])) + (f" and {len(names) - 10} more" * (len(names) > 10))


def by_variable(graph: Graph, values: Mapping[str, T]) -> dict[Node, T]:
    """Refuses a name that no variable has."""
    names = {node.name for node in graph.variables}
    for name in values.keys() - names:
        raise MXNetError(unknown("argument", name, names))
    return {node: values[node.name] for node in graph.variables if node.name in values}
