"""Groups bindings into the Python callables that they make up."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .model import Binding, Op, Parameter


@dataclass(frozen=True, slots=True)
class Overload:
    op: Op
    binding: Binding

    @property
    def is_method(self) -> bool:
        return self.binding.namespace == "method"

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        """Those that the caller passes in brackets."""
        return self.binding.parameters[self.is_method :]

    @property
    def positional(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if not parameter.keyword_only]

    @property
    def is_variadic(self) -> bool:
        """Whether its list may be spread, as in `zeros(2, 3)` and `broadcast_tensors(a, b)`."""
        only = self.positional[0].argument if len(self.positional) == 1 else None
        if only and only.type == "Tensor[]":
            return (not only.keyword_only and self.op.signature.result == "Tensor[]") or len(
                self.parameters
            ) == 1
        return bool(only and only.type == "int[]" and not only.length)


@dataclass(frozen=True, slots=True)
class Callable:
    namespace: str
    name: str
    overloads: tuple[Overload, ...]

    @property
    def doc(self) -> str:
        return "\n\n".join(dict.fromkeys(overload_doc(overload) for overload in self.overloads))


def overload_doc(overload: Overload) -> str:
    return overload.op.doc + " Works in place." * overload.binding.in_place


def callables(ops: Iterable[Op]) -> list[Callable]:
    """Overloads are tried in the schema's order."""
    groups: dict[tuple[str, str], list[Overload]] = {}
    for op in ops:
        for binding in op.bindings:
            groups.setdefault((binding.namespace, binding.name), []).append(Overload(op, binding))
    return [Callable(*key, tuple(overloads)) for key, overloads in groups.items()]


def result_type_name(op: Op) -> str | None:
    """The name of the named tuple that the op returns, if its results have names."""
    return op.name if op.bindings and any(op.signature.result_names) else None


def named_tuples(ops: Iterable[Op]) -> dict[str, tuple[str, ...]]:
    return {op.name: op.signature.result_names for op in ops if result_type_name(op)}


def constant(value: object) -> str:
    return repr(value).replace("inf", "1e999") if isinstance(value, float) else repr(value)


def parameter_list(overload: Overload, spelled: list[str]) -> list[str]:
    """Puts the `*` among the spelled parameters."""
    count = len(overload.positional)
    return spelled if count == len(spelled) else [*spelled[:count], "*", *spelled[count:]]


def plain_signature(overload: Overload) -> list[str]:
    return parameter_list(
        overload,
        [
            p.name + (f"={constant(p.default.value)}" if p.default else "")
            for p in overload.parameters
        ],
    )
