"""`opsmith diff`: what a change of schema does to callers in Python, C and archives."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from . import emit_c
from .bindings import python_default
from .errors import GeneratorError
from .model import Argument, Binding, Default, Op, Parameter, Pointwise, Reduction
from .overloads import Overload, callables
from .schema import read_ops, schema_files
from .source import SchemaError

T = TypeVar("T")

# The types that take every value of a type, besides itself.
WIDER = {
    "int": ("float", "Scalar"), "float": ("Scalar",), "Scalar": ("float",), "bool": ("Scalar",),
    "int[]": ("float[]",), "Tensor[]": ("Tensor?[]",),
}  # fmt: skip
# The inputs that each value of `dtypes` takes, and what it makes of them.
INPUTS = {
    "floating": {"floating": "same"},
    "to_floating": {"floating": "same", "integer": "floating", "bool": "floating"},
    "numeric": {"floating": "same", "integer": "same"},
    "all": {"floating": "same", "integer": "same", "bool": "same"},
    "integer": {"integer": "same"},
    "bitwise": {"integer": "same", "bool": "same"},
    "logical": {"floating": "bool", "integer": "bool", "bool": "same"},
}


@dataclass(frozen=True, slots=True)
class Change:
    breaks: str | None  # Whom it breaks. Nobody, if it is an addition.
    text: str

    def __str__(self) -> str:
        return f"breaks {self.breaks}: {self.text}" if self.breaks else f"adds {self.text}"


def read_version(path: Path) -> list[Op]:
    """The ops that a project, a schema folder or a file promises. It needs no sources."""
    if not path.exists():
        raise GeneratorError(f"{path} does not exist")
    if (path / "opsmith.yaml").is_file():
        path /= "schema"
    files = schema_files(path) if path.is_dir() else [path]
    if not files:
        raise GeneratorError(f"{path} holds no .yaml file")
    ops: dict[str, Op] = {}
    for op in (op for file in files for op in read_ops(file)):
        if (first := ops.setdefault(op.full_name, op)) is not op:
            raise SchemaError(op.origin, f"'{op.full_name}' is also declared at {first.origin}")
    return [op for op in ops.values() if op.bindings or op.operator or op.name[0] != "_"]


def _type(argument: Argument) -> str:
    text = argument.type.replace("[]", f"[{argument.length or ''}]")
    return text + " or a number" * argument.takes_number


def _takes_all(old: Argument, new: Argument) -> bool:
    before, after = old.type.removesuffix("?"), new.type.removesuffix("?")
    if old.type.endswith("?") > new.type.endswith("?") or old.takes_number > new.takes_number:
        return False
    if old.length and old.length != new.length:
        return False
    if new.length > 1 and before.endswith("[]") and not old.length:  # A list was of any length.
        return False
    if new.takes_number and before in ("int", "float", "bool", "Scalar"):
        return True
    return after in (before, *WIDER.get(before, ())) or (after == f"{before}[]" and new.length > 0)


def _argument_faults(name: str, old: Argument, new: Argument, by_word: bool) -> Iterator[str]:
    """Python passes the words of an int's choices, and the other callers pass their numbers."""
    if not _takes_all(old, new):
        yield f"'{name}' was {_type(old)} and is {_type(new)}"
        return
    before, after = dict(old.choices), dict(new.choices)
    if after and not before and (by_word or new.type != "int"):
        yield f"'{name}' now takes only {', '.join(map(repr, after))}"
    for word, value in before.items():
        if word not in after and (after or (by_word and new.type == "int")):
            yield f"'{name}' no longer takes '{word}'"
        elif not by_word and after.get(word, value) != value:
            yield f"'{word}' for '{name}' was {value} and is {after[word]}"


def _default(parameter: Parameter) -> Default | None:
    """What leaving it out means. Python's None may stand for a dtype's code."""
    argument = parameter.argument
    if argument and parameter.default == python_default(argument) == Default(None):
        return argument.default
    return parameter.default


def _result(op: Op) -> str:
    names = op.signature.result_names
    if names:
        return f"({', '.join(f'Tensor {name}'.strip() for name in names)})"
    return "a view" if op.signature.is_view else op.signature.result


def _result_faults(old: Op, new: Op) -> Iterator[str]:
    if not any(old.signature.result_names) and new.signature.result_names:  # Names only add.
        new = replace(new, signature=replace(new.signature, result_names=("",) * new.result_count))
    if _result(old) != _result(new):
        yield f"the result was {_result(old)} and is {_result(new)}"


def _supplied(overload: Overload) -> dict[str, Default | None]:
    """The values of the op's arguments that a call with the fewest arguments gives."""
    values = {a.name: python_default(a) for a in overload.op.arguments}
    values |= {p.argument.name: p.default for p in overload.parameters if p.argument}
    return values | {name: Default(value) for name, value in overload.binding.fixed}


def _call_faults(old: Overload, new: Overload) -> Iterator[str]:
    """Why some call of `old` would fail as a call of `new`, or mean something else."""
    in_python = bool(old.binding.namespace)
    before, after = ({p.name: p for p in each.parameters} for each in (old, new))
    for was, now in zip(old.positional, new.positional, strict=False):
        if was.name not in after and now.name not in before:
            yield f"'{was.name}' is renamed to '{now.name}'"
            del before[was.name], after[now.name]
    for name, was in before.items():
        if name not in after:
            yield f"'{name}' is removed"
            continue
        now = after[name]
        if now.keyword_only > was.keyword_only:
            yield f"'{name}' is now keyword-only"
        elif not was.keyword_only and old.positional.index(was) != new.positional.index(now):
            yield f"'{name}' moved to position {new.positional.index(now) + 1}"
        if was.argument and now.argument:
            yield from _argument_faults(name, was.argument, now.argument, in_python)
        if (first := _default(was)) and first != (second := _default(now)):
            change = f"was {first.value!r} and is {second.value!r}" if second else "is removed"
            yield f"the default of '{name}' {change}"
    yield from (
        f"'{name}' is new and has no default"
        for name, now in after.items()
        if name not in before and not now.default
    )
    yield from _result_faults(old.op, new.op)
    if not in_python:
        return
    if old.is_variadic and not new.is_variadic:
        yield f"'{old.positional[0].name}' can no longer be spread"
    if old.op.unwraps != new.op.unwraps:
        yield f"a list of one result is {'now' if new.op.unwraps else 'no longer'} unwrapped"
    offered = {p.argument.name for p in old.binding.parameters if p.argument}
    supplied = _supplied(new)
    for name, first in _supplied(old).items():
        if name not in offered and first and (second := supplied.get(name)) and first != second:
            yield f"the fixed '{name}' was {first.value!r} and is {second.value!r}"


def _overload_faults(old: list[Overload], new: list[Overload]) -> Iterator[str]:
    """Any overload may take over another's calls. If none does, its namesake is blamed."""
    for was in old:
        faults = {now.op.full_name: list(_call_faults(was, now)) for now in new}
        if all(faults.values()):
            nearest = min(faults.values(), key=len) if len(old) == 1 else ["it is removed"]
            label = f"in the overload {was.op.full_name}, " * (len(old) > 1)
            yield from (label + fault for fault in faults.get(was.op.full_name, nearest))


def _new_values(name: str, old: Argument, new: Argument) -> Iterator[str]:
    if _takes_all(old, new) and not _takes_all(new, old):
        yield f"{_type(new)} for '{name}'"
    for word, _ in new.choices:
        if old.choices and word not in dict(old.choices):
            yield f"the choice '{word}' of '{name}'"


def _overload_additions(old: list[Overload], new: list[Overload]) -> Iterator[str]:
    known = {overload.op.full_name: overload for overload in old}
    for now in new:
        if was := known.get(now.op.full_name):
            before = {parameter.name: parameter.argument for parameter in was.parameters}
            kept = {parameter.name for parameter in now.parameters}
            pairs = zip(was.positional, now.positional, strict=False)
            renamed = {second.name for first, second in pairs if first.name not in kept}
            for p in now.parameters:
                if p.name not in {*before, *renamed} and p.default:
                    yield f"the parameter '{p.name}'"
                elif (first := before.get(p.name)) and p.argument:
                    yield from _new_values(p.name, first, p.argument)
        else:
            yield f"the overload {now.op.full_name}"


def _as_declared(op: Op) -> Overload:
    """The op as the registry, and so an archive, calls it."""
    parameters = (Parameter(a.name, a, a.default, a.keyword_only) for a in op.arguments)
    return Overload(op, Binding("", op.name, tuple(parameters)))


def _python_names(ops: list[Op]) -> dict[str, list[Overload]]:
    names = {f"{each.namespace} {each.name}": list(each.overloads) for each in callables(ops)}
    for op in ops:
        if op.operator:
            required = (argument for argument in op.arguments if not argument.default)
            sides = zip(("left", "right"), required, strict=False)
            operands = tuple(Parameter(side, a, None, False) for side, a in sides)
            for name in (op.operator, f"i{op.operator}")[: 1 + op.has_inplace]:
                names[f"operator {name}"] = [Overload(op, Binding("operator", name, operands))]
    return names


def _registry_names(ops: list[Op]) -> dict[str, list[Overload]]:
    names: dict[str, list[Overload]] = {}
    for op in ops:
        for name in (op.name, f"{op.name}_")[: 1 + op.has_inplace]:
            names.setdefault(f"op {name}", []).append(_as_declared(op))
    return names


def _c_names(ops: list[Op]) -> dict[str, tuple[Op, str]]:
    return {each.name: (op, each.parameters) for op in ops for each in emit_c.wrappers(op)}


def _c_faults(old: tuple[Op, str], new: tuple[Op, str]) -> Iterator[str]:
    """C passes every argument by position, so defaults and new names are nothing to it."""
    before, after = ([part.rpartition(" ") for part in text.split(", ")] for _, text in (old, new))
    places = {name: index for index, (*_, name) in enumerate(after)}
    moved = any(places.get(name, index) != index for index, (*_, name) in enumerate(before))
    if moved or [part[0] for part in before] != [part[0] for part in after]:
        yield f"it took ({old[1]}) and takes ({new[1]})"
        return
    for was, now in zip(old[0].arguments, new[0].arguments, strict=False):
        yield from _argument_faults(was.name, was, now, by_word=False)
    if old[0].result_count != new[0].result_count:
        yield f"it had {old[0].result_count} results and has {new[0].result_count}"
    names = [op.signature.result_names for op, _ in (old, new)]
    for index, name in enumerate(names[0]):
        if name and name in names[1] and names[1].index(name) != index:
            yield f"the result '{name}' moved to position {names[1].index(name) + 1}"


def _result_dtypes(kind: Pointwise | Reduction) -> dict[str, str]:
    results = INPUTS[kind.dtypes]
    if isinstance(kind, Pointwise):
        return dict.fromkeys(results, "bool") if kind.predicate else results
    return {k: "int64" if kind.int64 and k != "floating" else v for k, v in results.items()}


def differentiable(op: Op) -> set[str] | None:
    """None for a composite, of which the schema does not say."""
    if op.gradient is None:
        return None
    formulas = (formula for formula in op.gradient if formula.expression != "unsupported")
    return {name for formula in formulas for name in formula.arguments}


def _behaviour_faults(old: Op, new: Op) -> Iterator[str]:
    if isinstance(old.kind, Pointwise | Reduction) and isinstance(new.kind, Pointwise | Reduction):
        results = _result_dtypes(new.kind)
        for inputs, result in _result_dtypes(old.kind).items():
            if inputs not in results:
                yield f"it no longer takes {inputs} tensors"
            elif results[inputs] != result:
                yield f"{inputs} tensors give another dtype"
    reductions = [kind.identity for kind in (old.kind, new.kind) if isinstance(kind, Reduction)]
    if reductions == [True, False]:
        yield "reducing nothing is now an error"
    before, after = differentiable(old), differentiable(new)
    if before is None and after == set():  # A composite had those of the ops that it called.
        before = {argument.name for argument in old.arguments if argument.holds_tensors}
    if before is not None and after is not None:
        lost = (a.name for a in new.arguments if a.name in before - after)
        yield from (f"'{name}' no longer has a gradient" for name in lost)


def _new_dtypes(old: Op, new: Op) -> Iterator[str]:
    if isinstance(old.kind, Pointwise | Reduction) and isinstance(new.kind, Pointwise | Reduction):
        before = INPUTS[old.kind.dtypes]
        yield from (f"{each} tensors" for each in INPUTS[new.kind.dtypes] if each not in before)


def _changes(
    whom: str,
    old: Mapping[str, T],
    new: Mapping[str, T],
    faults: Callable[[T, T], Iterable[str]],
    additions: Callable[[T, T], Iterable[str]] = lambda old, new: (),
) -> Iterator[Change]:
    for name in sorted({*old, *new}):
        if name not in new:
            yield Change(whom, f"{name} is removed")
        elif name not in old:
            yield Change(None, name)
        else:
            yield from (Change(whom, f"{name}: {fault}") for fault in faults(old[name], new[name]))
            yield from (Change(None, f"{it} to {name}") for it in additions(old[name], new[name]))


def compare(old: list[Op], new: list[Op]) -> list[Change]:
    """What breaks comes first."""
    overloaded = _overload_faults, _overload_additions
    changes = [
        *_changes("Python", _python_names(old), _python_names(new), *overloaded),
        *_changes("C", _c_names(old), _c_names(new), _c_faults),
        *_changes("archives", _registry_names(old), _registry_names(new), *overloaded),
    ]
    kept = {op.full_name for op in old} & {op.full_name for op in new}
    before, after = (
        {f"op {op.full_name}": op for op in ops if op.full_name in kept} for ops in (old, new)
    )
    changes += _changes("every caller", before, after, _behaviour_faults, _new_dtypes)
    return sorted(dict.fromkeys(changes), key=lambda change: not change.breaks)
