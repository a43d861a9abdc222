"""Derives an op's Python signatures from `expose`, `aliases` and `python`."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator
from dataclasses import replace

from .model import NAMESPACES, Argument, Binding, Constant, Default, Parameter, Signature
from .signature import CODES, IDENTIFIER, fits, parse_constant, split_commas
from .source import Value, unknown

# Parameters that the bindings handle themselves, with their defaults.
OWN_PARAMETERS: dict[str, Constant] = {
    "out": None, "inplace": False, "size_average": None, "reduce": None, "as_tuple": False,
    "dtype": None, "layout": None, "device": None, "requires_grad": False, "pin_memory": False,
}  # fmt: skip
OPTION_PARAMETERS = ("dtype", "layout", "device", "requires_grad", "pin_memory")

OVERRIDE = re.compile(rf"({IDENTIFIER})(?:\(([^;]*)(?:;(.*))?\))?")
PARAMETER = re.compile(rf"({IDENTIFIER})(?::({IDENTIFIER}))?(?: ?= ?(.+))?")


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def python_default(argument: Argument) -> Default | None:
    if argument.default and argument.type.startswith(("ScalarType", "MemoryFormat")):
        return Default(None)  # The converter supplies the code.
    for word, value in argument.choices:
        if argument.default == Default(value):
            return Default(word)
    return argument.default


def _own(name: str, keyword_only: bool = True) -> Parameter:
    return Parameter(name, None, Default(OWN_PARAMETERS[name]), keyword_only)


def _parameters(name: str, argument: Argument, keyword_only: bool) -> list[Parameter]:
    if argument.type == "Options":
        return [_own(option) for option in OPTION_PARAMETERS]
    return [Parameter(python_name(name), argument, python_default(argument), keyword_only)]


def _derived(signature: Signature, namespace: str, inplace: bool) -> Binding:
    parameters = [
        parameter
        for argument in signature.arguments
        for parameter in _parameters(
            "input" if argument.name == "self" else argument.name, argument, argument.keyword_only
        )
    ]
    if inplace and namespace == "functional":
        parameters.append(_own("inplace", any(p.keyword_only for p in parameters)))
    return Binding(namespace, signature.name, tuple(parameters))


def _value_for(argument: Argument, text: str, where: Value) -> Constant:
    value = parse_constant(text, where)
    words = [word for word, _ in argument.choices]
    if not (
        value in words or (fits(value, argument.type, argument.length) and not (words and value))
    ):
        raise where.error(f"{text} is not a valid value for '{argument.type} {argument.name}'")
    if value is not None and argument.type.removesuffix("?") in CODES:
        raise where.error(f"give the default of '{argument.name}' in 'op', not in 'python'")
    return value


def _declared(derived: Binding, signature: Signature, inplace: bool, where: Value) -> Binding:
    """Reads `name(a, b:argument=default, *, c; fixed=value)`, or a name alone."""
    if not (match := OVERRIDE.fullmatch(" ".join(where.code().split()))):
        raise where.error("expected a name, or a signature like 'name(a, b=1, *, c; hidden=0)'")
    name, listed, hidden = match.groups()
    if listed is None:
        return replace(derived, name=name)
    left = {argument.name: argument for argument in signature.arguments}
    own = ["as_tuple"] + ["inplace"] * inplace + ["size_average", "reduce"] * ("reduction" in left)
    own += ["out"] * (derived.namespace == "functional")  # The other namespaces get it unasked.

    def take(part: str) -> tuple[str, Argument | None, str | None]:
        if not (match := PARAMETER.fullmatch(part)):
            raise where.error(f"cannot read the parameter '{part}'")
        name, source, default = match.groups()
        source = source or ("self" if name == "input" and name not in left else name)
        if source not in left and source not in own:
            raise where.error(unknown("argument", source, left))
        if source not in left and name != source:
            raise where.error(f"'{source}' cannot be renamed")
        if source not in left and default not in (None, repr(OWN_PARAMETERS[source])):
            raise where.error(f"the default of '{source}' is always {OWN_PARAMETERS[source]}")
        return name, left.pop(source, None), default

    parameters: list[Parameter] = []
    keyword_only = False
    for part in split_commas(listed):
        if part == "*":
            keyword_only = True
            continue
        label, argument, default = take(part)
        parameters += (
            _parameters(label, argument, keyword_only) if argument else [_own(label, keyword_only)]
        )
        if label == "as_tuple" and signature.result == "Tensor[]":
            parameters[-1] = replace(parameters[-1], default=None)  # It must be asked for.
        if default and argument:
            parameters[-1] = replace(
                parameters[-1], default=Default(_value_for(argument, default, where))
            )
    fixed = []
    for _, argument, value in map(take, split_commas(hidden or "")):
        if not argument or not value:
            raise where.error("after ';', expected argument=value")
        fixed.append((argument.name, _value_for(argument, value, where)))
    if missing := [argument.name for argument in left.values() if not argument.default]:
        raise where.error(f"'{missing[0]}' has no default: list it, or fix it after a ';'")
    return Binding(derived.namespace, name, tuple(parameters), tuple(fixed))


def _without(binding: Binding, *own: str) -> tuple[Parameter, ...]:
    return tuple(p for p in binding.parameters if p.argument or p.name not in own)


def _check_parameters(binding: Binding, has_out: bool, where: Value) -> None:
    """Each has a name of its own, and none would be ignored."""
    names = [parameter.name for parameter in binding.parameters]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise where.error(
            f"{binding.namespace} '{binding.name}' would have two parameters named '{repeated[0]}'"
        )
    own = {parameter.name for parameter in binding.parameters if not parameter.argument}
    if "out" in own and (not has_out or "inplace" in own):
        raise where.error("the parameter 'out' needs 'out' in 'expose', and no 'inplace' beside it")
    if "size_average" in own and "reduce" not in own:
        raise where.error("the parameter 'size_average' needs 'reduce' beside it")


def _as_method(binding: Binding, where: Value) -> Binding:
    receivers = [p for p in binding.parameters if p.argument and p.argument.name == "self"]
    receiver = next(iter(receivers or binding.parameters), None)
    if not receiver or not receiver.argument or receiver.argument.type != "Tensor":
        raise where.error("a method needs a 'Tensor self' argument")
    others = (p for p in _without(binding, "inplace") if p is not receiver)
    return replace(binding, parameters=(replace(receiver, name="self"), *others))


def read_bindings(
    signature: Signature, expose: tuple[str, ...], fields: dict[str, Value]
) -> Iterator[Binding]:
    namespaces = [word for word in expose if word in NAMESPACES]
    overrides: dict[str, Value] = {}
    if python := fields.get("python"):
        if not namespaces:
            raise python.error("'python' needs a namespace in 'expose'")
        overrides = (
            python.fields(namespaces) if python.is_mapping else dict.fromkeys(namespaces, python)
        )
    aliases = [alias.text() for alias in fields["aliases"].items()] if "aliases" in fields else []
    if aliases and not (namespaces and all(re.fullmatch(IDENTIFIER, alias) for alias in aliases)):
        raise fields["aliases"].error("aliases are identifiers, and need a namespace in 'expose'")
    inplace = "inplace" in expose

    for namespace in namespaces:
        binding = _derived(signature, namespace, inplace)
        if namespace in overrides:
            binding = _declared(binding, signature, inplace, overrides[namespace])
        if namespace == "method":
            binding = _as_method(binding, fields["expose"])
        elif "out" in expose and namespace != "functional":
            binding = replace(binding, parameters=(*binding.parameters, _own("out")))
        _check_parameters(binding, "out" in expose, overrides.get(namespace, fields["op"]))
        has_flag = _without(binding, "inplace") != binding.parameters
        for name in (binding.name, *(aliases if namespace in ("function", "method") else ())):
            yield replace(binding, name=python_name(name))
            if inplace and (namespace == "method" or has_flag or namespaces == ["function"]):
                kept = _without(binding, "inplace", "out")
                yield replace(binding, name=f"{name}_", parameters=kept, in_place=True)
