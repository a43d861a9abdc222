"""YAML read as text with positions.

PyYAML's loader keeps the last duplicate key silently, and reads `1e-5` as a string and `no` as
false, so only its composer is used and the schema's own types are applied here.
"""

from __future__ import annotations

import difflib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml

from .errors import GeneratorError

MOST_NESTING = 20  # PyYAML composes by recursion, and in C nothing stops that.
MOST_CODE_CHARACTERS = 5000  # The patterns that read code take time as the square of its length.
# What Python's parser raises. The last two are for text that nests too deep.
PYTHON_FAULTS = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass(frozen=True, slots=True)
class Origin:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class SchemaError(GeneratorError):
    def __init__(self, origin: Origin, cause: str) -> None:
        super().__init__(f"{origin}: {cause}")


def unknown(what: str, word: str, valid: Collection[str]) -> str:
    """A message for a word that is not among the valid ones, naming the nearest."""
    if nearest := difflib.get_close_matches(word, valid, n=1):
        return f"unknown {what} '{word}'; did you mean '{nearest[0]}'?"
    return f"unknown {what} '{word}'; expected one of: {', '.join(valid) or 'none here'}"


@dataclass(frozen=True, slots=True)
class Value:
    """A YAML node, read as whichever shape the caller expects."""

    node: yaml.Node
    path: Path

    @property
    def origin(self) -> Origin:
        return Origin(self.path, self.node.start_mark.line + 1)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    def error(self, cause: str) -> SchemaError:
        return SchemaError(self.origin, cause)

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error("expected text; quote it if it starts with [ or { or holds ': '")
        return str(self.node.value)

    def code(self) -> str:
        """The text of a signature, a sample or a formula."""
        if len(text := self.text()) > MOST_CODE_CHARACTERS:
            raise self.error(f"it has {len(text)} characters; the limit is {MOST_CODE_CHARACTERS}")
        return text

    def word(self, what: str, valid: Collection[str]) -> str:
        if self.text() not in valid:
            raise self.error(unknown(what, self.text(), valid))
        return self.text()

    def flag(self) -> bool:
        return self.word("flag", ("true", "false")) == "true"

    def items(self) -> list[Value]:
        if not isinstance(self.node, yaml.SequenceNode):
            raise self.error("expected a list")
        return [Value(item, self.path) for item in self.node.value]

    def words(self, what: str, valid: Collection[str]) -> tuple[str, ...]:
        words = tuple(item.word(what, valid) for item in self.items())
        if len(set(words)) < len(words):
            raise self.error(f"a {what} is listed twice")
        return words

    def fields(self, valid: Collection[str] | None = None) -> dict[str, Value]:
        if not self.is_mapping:
            raise self.error("expected a mapping of keys to values")
        fields: dict[str, Value] = {}
        for key_node, value_node in self.node.value:
            key = Value(key_node, self.path)
            name = key.text() if valid is None else key.word("key", valid)
            if name in fields:
                raise key.error(f"duplicate key '{name}'")
            fields[name] = Value(value_node, self.path)
        return fields


def _compose(path: Path) -> yaml.Node | None:
    text, loader, depth = path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader), 0
    for event in yaml.parse(text, loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_NESTING:
            origin = Origin(path, event.start_mark.line + 1 if event.start_mark else 1)
            raise SchemaError(origin, f"it nests deeper than {MOST_NESTING}")
    node: yaml.Node | None = yaml.compose(text, loader)
    return node


def read(path: Path) -> Value:
    try:
        node = _compose(path)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        cause = " ".join(filter(None, (error.problem, error.context)))
        cause += "; quote text that has ': ' in it" * cause.startswith("mapping values are not")
        raise SchemaError(Origin(path, mark.line + 1 if mark else 1), cause) from None
    except yaml.reader.ReaderError as error:
        line = path.read_bytes().count(b"\n", 0, error.position) + 1
        raise SchemaError(Origin(path, line), f"not UTF-8 text: {error.reason}") from None
    if node is None:
        raise SchemaError(Origin(path, 1), "the file is empty")
    return Value(node, path)
