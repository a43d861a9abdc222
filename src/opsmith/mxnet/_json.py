"""A symbol's JSON: written as MXNet 1.9 does, and read in the older forms too."""

from __future__ import annotations

import json
import reprlib
from typing import Any

from ._attributes import HINTS, stored_key
from ._call import Call, blame, find_op
from ._graph import Entry, Graph, Node, new_variable
from .base import MXNetError

_VERSION, _UNSTATED_VERSION = 10901, 800


def write(graph: Graph) -> str:
    numbers = {node: number for number, node in enumerate(graph.nodes)}
    states = set(graph.auxiliaries)

    def listed(entry: Entry) -> list[int]:
        return [numbers[entry.node], entry.output, int(entry.node in states)]

    def described(node: Node) -> str:
        fields: dict[str, object] = {"op": node.call.op.name if node.call else "null"}
        fields["name"] = node.name
        if node.attributes:
            fields["attrs"] = dict(sorted(node.attributes.items()))
        fields["inputs"] = [listed(entry) for entry in node.inputs]
        # MXNet's reader knows no \u escapes.
        return "    " + json.dumps(fields, ensure_ascii=False)

    nodes = ",\n".join(map(described, graph.nodes))
    return (
        f'{{\n  "nodes": [\n{nodes}\n  ],\n'
        f'  "arg_nodes": {[numbers[node] for node in graph.variables]},\n'
        f'  "heads": {[listed(head) for head in graph.heads]},\n'
        f'  "attrs": {{"mxnet_version": ["int", {_VERSION}]}}\n}}\n'
    )


def _field(record: object, key: str, kind: type, required: bool = True) -> Any:
    if not isinstance(record, dict):
        raise MXNetError(f"expected a JSON object, got {type(record).__name__}")
    value = record.get(key, None if required else kind())
    if not isinstance(value, kind):
        raise MXNetError(f"'{key}' is missing, or is not a {kind.__name__}")
    return value


def _entry(listed: object, nodes: list[Node]) -> Entry:
    match listed:
        case [int(number), int(output)] | [int(number), int(output), int()]:
            if not 0 <= number < len(nodes):
                raise MXNetError(f"it refers to node {number}, which does not come before it")
            node = nodes[number]
            if not 0 <= output < (len(node.call.outputs) if node.call else 1):
                raise MXNetError(f"{node} has no output {output}")
            return Entry(node, int(output))  # Not JSON's `true`.
    raise MXNetError(f"expected [node, output], got {reprlib.repr(listed)}")


def _attributes(record: object) -> dict[str, str]:
    attributes = {}
    for place in ("param", "attr", "attrs"):
        for key, text in _field(record, place, dict, required=False).items():
            if not isinstance(text, str):
                raise MXNetError(
                    f"the attribute {key!r} must be a string, got {reprlib.repr(text)}"
                )
            attributes[stored_key(key)] = text
    return attributes


def _node(record: object, name: str, earlier: list[Node], version: int) -> Node:
    op_name, attributes = _field(record, "op", str), _attributes(record)
    inputs = [_entry(listed, earlier) for listed in _field(record, "inputs", list)]
    if op_name == "null":
        if inputs:
            raise MXNetError("a variable cannot have inputs")
        return Node(name, attributes)
    op = find_op(op_name)
    if version < 905 and op.name in ("argmax", "argmin") and attributes.get("axis") == "-1":
        del attributes["axis"]  # It stood for all axes then.
    call = Call.of(op, attributes, len(inputs))
    missing = call.inputs[len(inputs) :]
    if len(inputs) > len(call.inputs) or any(slot not in op.auxiliary for slot in missing):
        takes = ", ".join(call.inputs) or "no inputs"
        raise MXNetError(f"{op.name} takes {takes}, but it has {len(inputs)} inputs")
    inputs += [new_variable(name, slot, attributes) for slot in missing]
    # Older files keep a weight's hints on its op, as in `weight_lr_mult`.
    for slot, (variable, _) in zip(call.inputs, inputs, strict=True):
        for hint in () if variable.call else HINTS:
            if f"{slot}_{hint}" in attributes:
                variable.attributes[stored_key(hint)] = attributes.pop(f"{slot}_{hint}")
    return Node(name, attributes, call, tuple(inputs))


def read(text: str | bytes) -> list[Entry]:
    """The heads."""
    try:
        document = json.loads(text, strict=False)
        json.dumps(document, ensure_ascii=False).encode()  # Half a character could not be saved.
    except (ValueError, RecursionError) as error:
        raise MXNetError(f"it is not valid JSON: {error}") from None
    match _field(document, "attrs", dict, required=False).get("mxnet_version"):
        case ["int", int(version)]:
            pass
        case _:
            version = _UNSTATED_VERSION
    nodes: list[Node] = []
    for number, record in enumerate(_field(document, "nodes", list)):
        with blame(f"node {number}"):
            name = _field(record, "name", str)
        with blame(f"node {name!r}"):
            nodes.append(_node(record, name, nodes, version))
    if not (heads := _field(document, "heads", list)):
        raise MXNetError("it has no heads")
    with blame("a head"):
        return [_entry(listed, nodes) for listed in heads]
