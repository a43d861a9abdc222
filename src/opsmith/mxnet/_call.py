"""An op with its attributes read: what arrays, inference and lowering all apply to tensors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from types import TracebackType
from typing import TypeVar

import opsmith
from opsmith import Tensor

from ._attributes import is_annotation, parse, stored_key, to_text, unknown
from ._dtypes import NAMES
from ._generated.table import OPS
from ._op import REQUIRED, UNSET, Op
from .base import MXNetError

T = TypeVar("T")
Sizes = tuple[int, ...]
# What a rule raises for arguments that do not suit it.
FAULTS = (RuntimeError, ValueError, TypeError, LookupError, ArithmeticError)


class blame:
    """In a `with` block, turns a fault into an MXNetError that starts with `culprit`."""

    def __init__(self, culprit: object) -> None:
        self.culprit = culprit

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if isinstance(error, FAULTS) and not isinstance(error, MemoryError):
            message = str(error).removeprefix(f"{self.culprit}: ")
            raise MXNetError(f"{self.culprit}: {message}") from error


def find_op(name: str) -> Op:
    if name not in OPS:
        raise MXNetError(unknown("op", name, OPS))
    return OPS[name]


def to_texts(op: Op, values: Mapping[str, object]) -> dict[str, str]:
    """Attributes as JSON has them. None leaves out one that cannot be None."""
    texts = {}
    for key, value in values.items():
        declared = op.attributes.get(key)
        if value is not UNSET and (value is not None or not declared or declared.optional):
            texts[stored_key(key)] = to_text(value, declared.type if declared else "")
    return texts


class Call:
    """Equal calls are shared and never change, so they serve as keys."""

    def __init__(self, op: Op, texts: Mapping[str, str], count: int) -> None:
        self.op = op
        self.values: dict[str, object] = {}
        if op.is_variadic:
            texts = {"num_args": str(count), **texts}
            if texts["num_args"].strip() != str(count):
                raise MXNetError(f"num_args is {texts['num_args']}, but it has {count} inputs")
            if not count:
                raise MXNetError("it needs at least one input")
        for key in texts:
            is_count = key == "num_args" and op.is_variadic
            if key not in op.attributes and not is_count and not is_annotation(key):
                raise MXNetError(unknown("attribute", key, op.attributes))
        for key, attribute in op.attributes.items():
            if key not in texts and attribute.default is REQUIRED:
                raise MXNetError(f"the attribute '{key}' is required")
            self.values[key] = parse(key, texts.get(key, to_text(attribute.default)), attribute)
        self.context_keys = [key for key, a in op.attributes.items() if a.type == "Context"]
        # The name of each input that it takes, in order.
        self.inputs: Sequence[str] = (
            op.inputs * count
            if op.is_variadic
            else [name for name in op.inputs if name not in op.when or op.when[name](self.values)]
        )
        # Like `_zeros`, it has a shape and no input, and a graph may fill in the shape's gaps.
        self.is_source = not self.inputs and "shape" in op.attributes
        self.outputs: Sequence[str] = op.outputs(self.values) if op.outputs else ("output",)

    @staticmethod
    def of(op: Op, texts: Mapping[str, str], count: int) -> Call:
        """`count` is the number of inputs, which matters only to a variadic op."""
        return _shared_call(op.name, tuple(texts.items()), count if op.is_variadic else 0)

    def taken(self, given: Sequence[T | None]) -> list[tuple[str, T | None]]:
        """From a value for each input that the op may have, those for the ones that it has."""
        pairs = list(
            zip(self.inputs if self.op.is_variadic else self.op.inputs, given, strict=True)
        )
        for name in self.op.when:
            if name not in self.inputs and dict(pairs)[name] is not None:
                raise MXNetError(f"with these attributes it takes no '{name}'")
        return [pair for pair in pairs if self.op.is_variadic or pair[0] in self.inputs]

    def _scope(self, inputs: Sequence[object]) -> dict[str, object]:
        if self.op.is_variadic:
            return {**self.values, self.op.inputs[0]: list(inputs)}
        given = dict(zip(self.inputs, inputs, strict=True))
        return {**self.values, **dict.fromkeys(self.op.inputs), **given}

    def run(
        self, inputs: Sequence[Tensor], device: opsmith.device, is_train: bool, **changed: object
    ) -> list[Tensor]:
        """The outputs. `changed` takes the place of attributes."""
        scope = self._scope(inputs) | dict.fromkeys(self.context_keys, device)
        scope.update(changed, is_train=is_train)
        result = self.op.to(scope)
        return [result] if isinstance(result, Tensor) else list(result)

    def implied_shapes(self, shapes: Sequence[Sizes | None]) -> Iterator[tuple[int, Sizes]]:
        """By position, the inputs' shapes that follow from those which are known."""
        if not self.op.shapes or self.op.is_variadic:
            return
        scope = self._scope(shapes)
        for position, name in enumerate(self.inputs):
            rule = self.op.shapes.get(name)
            if not rule or (name in self.op.lenient and shapes[position] is not None):
                continue
            if all(scope[read] is not None for read in rule.reads if read in self.inputs):
                yield position, tuple(rule(scope))

    def check(self, inputs: Sequence[Tensor]) -> None:
        """Refuses what our ops would broadcast or promote, where MXNet's do not."""
        shapes = [tuple(tensor.shape) for tensor in inputs]
        if self.op.same_shapes and len(set(shapes)) > 1:
            raise MXNetError(f"its inputs must have one shape, got {', '.join(map(str, shapes))}")
        for position, shape in self.implied_shapes(shapes):
            if shapes[position] != shape:
                name = self.inputs[position]
                raise MXNetError(f"'{name}' must have the shape {shape}, got {shapes[position]}")
        self.check_dtypes([tensor.dtype for tensor in inputs])

    def check_dtypes(self, dtypes: Sequence[opsmith.dtype]) -> None:
        is_arithmetic = self.op.inputs == ("lhs", "rhs") and not self.op.name.endswith("_like")
        if is_arithmetic and dtypes[0] != dtypes[1]:
            left, right = NAMES[dtypes[0]], NAMES[dtypes[1]]
            raise MXNetError(f"its inputs must have one dtype, got {left} and {right}")


@lru_cache(maxsize=4096)
def _shared_call(name: str, texts: tuple[tuple[str, str], ...], count: int) -> Call:
    return Call(OPS[name], dict(texts), count)
