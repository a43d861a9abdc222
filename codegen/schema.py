"""Reads and checks a folder of schema files. Nothing is dropped: every mistake is an error."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from .bindings import read_bindings
from .gradients import read_gradient
from .handwritten import Handwritten
from .model import (
    DOMAINS,
    FORMS,
    OPERATORS,
    UNARY_OPERATORS,
    Argument,
    Composite,
    Entry,
    Family,
    Kernel,
    Kind,
    Op,
    Pointwise,
    Reduction,
    Signature,
    View,
)
from .names import check_names
from .samples import read_sample
from .signature import IDENTIFIER, parse_signature
from .source import Origin, SchemaError, Value, read

KINDS = ("pointwise", "reduction", "kernel", "view")
MOST_OPERANDS = MOST_FIELDS = 4
REDUCTION_TYPES = {
    "self": ("Tensor",), "dim": ("int", "int[]", "int[]?"), "keepdim": ("bool",),
    "dtype": ("ScalarType", "ScalarType?"),
}  # fmt: skip


def _require(fields: dict[str, Value], key: str, where: Value) -> Value:
    if key not in fields:
        raise where.error(f"missing key '{key}'")
    return fields[key]


def _flag(fields: dict[str, Value], key: str, default: bool = False) -> bool:
    return fields[key].flag() if key in fields else default


def _functor(fields: dict[str, Value], where: Value) -> tuple[str, str]:
    functor = _require(fields, "functor", where)
    if not re.fullmatch(IDENTIFIER, functor.text()):
        raise functor.error(f"'{functor.text()}' is not the name of a C++ struct")
    return functor.text(), _require(fields, "dtypes", where).word("dtypes", DOMAINS)


def _pointwise(signature: Signature, where: Value) -> Pointwise:
    fields = where.fields(Pointwise.__annotations__)
    operands = [argument.name for argument in signature.arguments if argument.type == "Tensor"]
    numbers = [a for a in signature.arguments if a.type in ("Scalar", "int", "float", "bool")]
    if len(operands) + len(numbers) < len(signature.arguments):
        raise where.error("a pointwise op takes only Tensor, Scalar, int, float and bool")
    if not 1 <= len(operands) <= MOST_OPERANDS or len(numbers) > MOST_FIELDS:
        raise where.error(
            f"a pointwise op takes 1 to {MOST_OPERANDS} tensors and at most {MOST_FIELDS} numbers"
        )
    masks = fields["masks"].words("tensor", operands) if "masks" in fields else ()
    return Pointwise(
        *_functor(fields, where), _flag(fields, "predicate"), masks, _flag(fields, "simd", True)
    )


def _reduction(signature: Signature, where: Value) -> Reduction:
    fields = where.fields(Reduction.__annotations__)
    names = [argument.name for argument in signature.arguments]
    if "self" not in names or set(names) - REDUCTION_TYPES.keys():
        raise where.error("a reduction takes self and any of dim, keepdim and dtype")
    for argument in signature.arguments:
        if argument.type not in (valid := REDUCTION_TYPES[argument.name]):
            raise where.error(
                f"a reduction's {argument.name} is {' or '.join(valid)}, not {argument.type}"
            )
    return Reduction(
        *_functor(fields, where), _flag(fields, "int64"), _flag(fields, "identity", True)
    )


def _kind(signature: Signature, fields: dict[str, Value]) -> Kind:
    given = [key for key in KINDS if key in fields]
    if not given:
        return Composite()
    where = fields[given[-1]]
    if len(given) > 1 or signature.mutates:
        raise where.error("an op has one kind, and only a composite takes 'Tensor(a!) self'")
    kind: Kind
    if given == ["kernel"]:
        options = where.fields(Kernel.__annotations__)
        kind = Kernel(**{key: value.flag() for key, value in options.items()})
        if signature.result != "Tensor" or (
            kind.data_dependent and (kind.widen or kind.writes_self)
        ):
            raise where.error(
                "a kernel returns tensors; a data_dependent one cannot widen or update"
            )
        if not kind.writes_self:
            return kind
    elif given == ["view"]:
        where.word("value", ("true",))
        kind = View()
    else:
        kind = (_pointwise if given == ["pointwise"] else _reduction)(signature, where)
    if signature.result != "Tensor" or signature.result_names:
        raise where.error(f"this {given[0]} must return one Tensor")
    if not isinstance(kind, Pointwise) and not _starts_with_tensor(signature):
        raise where.error(f"this {given[0]} must take a Tensor first")
    return kind


def _starts_with_tensor(signature: Signature) -> bool:
    return bool(signature.arguments) and signature.arguments[0].type == "Tensor"


def _with_choices(argument: Argument, where: Value) -> Argument:
    choices: dict[str, str | int]
    if argument.type in ("str", "str?"):
        choices = {item.text(): item.text() for item in where.items()}
    elif argument.type == "int" and all(
        re.fullmatch(r"[0-9]{1,18}", value.text()) for value in where.fields().values()
    ):
        choices = {word: int(value.text()) for word, value in where.fields().items()}
    else:
        raise where.error(
            "choices are a list for a str, or a mapping of words to numbers for an int"
        )
    if not choices or (
        argument.default and argument.default.value not in (None, *choices.values())
    ):
        raise where.error(f"the choices of '{argument.name}' must include its default")
    return replace(argument, choices=tuple(choices.items()))


def _signature(fields: dict[str, Value], entry: Value) -> Signature:
    signature = parse_signature(_require(fields, "op", entry))
    arguments = {argument.name: argument for argument in signature.arguments}
    tensors = [name for name, argument in arguments.items() if argument.type == "Tensor"]
    for name in fields["numbers"].words("tensor", tensors) if "numbers" in fields else ():
        arguments[name] = replace(arguments[name], takes_number=True)
    for name, value in fields["choices"].fields(arguments).items() if "choices" in fields else ():
        arguments[name] = _with_choices(arguments[name], value)
    return replace(signature, arguments=tuple(arguments.values()))


def _trace(fields: dict[str, Value], kind: Kind) -> str | None:
    if "trace" not in fields:
        return None
    text = " ".join(fields["trace"].text().split())
    if text == "inside" and (not isinstance(kind, Composite) or "gradient" in fields):
        raise fields["trace"].error("only a composite without a gradient has ops inside to record")
    return text


def _op(entry: Value) -> Op:
    fields = entry.fields(Entry.__annotations__)
    signature = _signature(fields, entry)
    kind = _kind(signature, fields)
    expose = fields["expose"].words("form", FORMS) if "expose" in fields else ()
    returns_one = signature.result == "Tensor" and not signature.result_names
    if "inplace" in expose and not (
        returns_one and _starts_with_tensor(signature) and not signature.mutates
    ):
        raise fields["expose"].error("'inplace' needs a Tensor first and one Tensor as the result")
    if "out" in expose and (signature.result != "Tensor" or signature.mutates):
        raise fields["expose"].error("'out' needs a fixed number of new Tensors as the result")
    if "gradient" not in fields and not isinstance(kind, Composite):
        raise entry.error("missing key 'gradient'; write 'gradient: none' if there is none")
    doc = _require(fields, "doc", entry).text().strip()
    if not doc or re.search(r"[\x00-\x08\x0b-\x1f]", doc):
        raise fields["doc"].error("'doc' must be text, without control characters")
    samples = tuple(
        read_sample(signature, item) for item in _require(fields, "samples", entry).items()
    )
    if not samples:
        raise fields["samples"].error(f"{signature.name} needs at least one sample")
    op = Op(
        signature=signature,
        doc=doc,
        kind=kind,
        gradient=read_gradient(signature, fields["gradient"]) if "gradient" in fields else None,
        has_check=_flag(fields, "check"),
        has_inplace="inplace" in expose,
        has_out="out" in expose,
        bindings=tuple(read_bindings(signature, expose, fields)),
        operator=fields["operator"].word("operator", OPERATORS) if "operator" in fields else None,
        is_random=_flag(fields, "random"),
        unwraps=_flag(fields, "unwrap"),
        trace=_trace(fields, kind),
        samples=samples,
        origin=entry.origin,
    )
    if op.operator:
        count = 1 if op.operator in UNARY_OPERATORS else 2
        if [a.type for a in op.arguments if not a.default] != ["Tensor"] * count:
            raise fields["operator"].error(
                f"'{op.operator}' needs {count} tensors, and defaults for the rest"
            )
    return op


def read_ops(path: Path) -> tuple[Op, ...]:
    """The entries of one file, each checked by itself."""
    return tuple(map(_op, read(path).items()))


def schema_files(folder: Path) -> list[Path]:
    visible = (path for path in folder.iterdir() if path.name[0] != ".")  # Not an editor's files.
    return sorted(path for path in visible if path.suffix.lower() in (".yaml", ".yml"))


def read_schema(folder: Path, handwritten: Handwritten | None = None) -> tuple[Family, ...]:
    handwritten = handwritten or Handwritten(folder.parent)
    families = []
    for path in schema_files(folder):
        if not re.fullmatch(r"[a-z][a-z0-9_]*\.yaml", path.name):
            raise SchemaError(Origin(path, 1), "a family's file is named like 'lower_case.yaml'")
        if handwritten.has_c_header(path.stem):
            raise SchemaError(
                Origin(path, 1), f"the C header opsmith/{path.stem}.h is taken; rename the family"
            )
        families.append(Family(path.stem, read_ops(path)))
    check_names(tuple(families), handwritten)
    return tuple(families)
