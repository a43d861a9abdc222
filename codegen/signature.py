"""Parses ATen's notation for an op's signature."""

from __future__ import annotations

import ast
import re

from .model import Argument, Constant, Default, Signature
from .source import PYTHON_FAULTS, Value, unknown

TYPES = (
    "Tensor", "Tensor?", "Tensor[]", "Tensor?[]", "Scalar", "Scalar?", "int", "int?", "int[]",
    "int[]?", "float", "float?", "float[]", "float[]?", "bool", "bool?", "str", "str?",
    "ScalarType", "ScalarType?", "Device", "Device?", "MemoryFormat", "MemoryFormat?", "Generator?",
)  # fmt: skip
RESULTS = ("Tensor", "Tensor[]", "bool", "int", "float")
NAMED_CONSTANTS = {"Mean": 1, "long": 4, "float": 6, "contiguous_format": 0}
CODES = {"ScalarType": (*range(8), 11, 15), "MemoryFormat": (*range(4),)}  # As in src/core.
MOST_SLOTS = 64  # Autograd keeps a bit per argument and result.
MOST_LIST_LENGTH = 64  # The 2 of `int[2]`. The registry has the same limit.
CPP_KEYWORDS = {
    "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor", "bool", "break",
    "case", "catch", "char", "char8_t", "char16_t", "char32_t", "class", "co_await", "co_return",
    "co_yield", "compl", "concept", "const", "const_cast", "consteval", "constexpr", "constinit",
    "continue", "decltype", "default", "delete", "do", "double", "dynamic_cast", "else", "enum",
    "explicit", "export", "extern", "false", "float", "for", "friend", "goto", "if", "inline",
    "int", "long", "mutable", "namespace", "new", "noexcept", "not", "not_eq", "nullptr",
    "operator", "or", "or_eq", "private", "protected", "public", "register", "reinterpret_cast",
    "requires", "restrict", "return", "short", "signed", "sizeof", "static", "static_assert",
    "static_cast", "struct", "switch", "template", "this", "thread_local", "throw", "true", "try",
    "typedef", "typeid", "typename", "union", "unsigned", "using", "virtual", "void", "volatile",
    "wchar_t", "while", "xor", "xor_eq",
}  # fmt: skip

IDENTIFIER = r"[A-Za-z_][A-Za-z0-9_]*"
SIGNATURE = re.compile(rf"({IDENTIFIER})(?:\.({IDENTIFIER}))?\((.*)\) -> (.+)")
TYPED_NAME = re.compile(
    rf"(\w+)(?:\(([^)]*)\))?(\??(?:\[([0-9]{{0,9}})\])?\??)(?: ({IDENTIFIER})(?: ?= ?(.+))?)?"
)
OPTIONS = re.compile(
    r"ScalarType\? dtype=(\w+), Layout\? layout=None, Device\? device=None, bool\? pin_memory=None"
)


def split_commas(text: str) -> list[str]:
    """Splits at the commas that are outside brackets and quotes."""
    item = r"""(?:"[^"]*"|'[^']*'|\[[^\]]*\]|\([^)]*\)|[^,])+"""
    return [part.strip() for part in re.findall(item, text)]


def parse_constant(text: str, where: Value) -> Constant:
    if text in NAMED_CONSTANTS:
        return NAMED_CONSTANTS[text]
    try:
        value = ast.literal_eval(text)
    except (*PYTHON_FAULTS, TypeError, OverflowError):
        raise where.error(f"cannot read the default {text}") from None
    items = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(item, bool | int | float | str | None) for item in items):
        raise where.error(f"cannot read the default {text}")
    constant: Constant = tuple(items) if items is value else value
    return constant


def fits(value: Constant, type_name: str, length: int = 0) -> bool:
    """Whether an argument of this type can have this default."""
    if value is None:
        return type_name.endswith("?")
    type_name = type_name.removesuffix("?")
    if isinstance(value, tuple):
        if length > 1 and len(value) not in (0, length):  # ATen's `int[1]` is of any length.
            return False
        return type_name.endswith("[]") and all(fits(item, type_name[:-2]) for item in value)
    if isinstance(value, bool):
        return type_name in ("bool", "Scalar")
    if isinstance(value, int):
        if type_name in CODES:
            return value in CODES[type_name]
        repeats = length > 0 and type_name in ("int[]", "float[]")
        return (repeats or type_name in ("int", "float", "Scalar")) and -(2**63) < value < 2**63
    return type_name in (("float", "Scalar") if isinstance(value, float) else ("str",))


def _parse_type(text: str, where: Value) -> tuple[str, str, int, str, str | None]:
    """The type, its alias mark, its list length, the name and the default's text."""
    if not (match := TYPED_NAME.fullmatch(text)):
        raise where.error(f"cannot read '{text}'; expected 'Type name' or 'Type name=default'")
    base, alias, suffix, length, name, default = match.groups()
    if alias is not None and base != "Tensor":
        raise where.error(f"only a Tensor can have an alias mark, not '{text}'")
    if int(length or 0) > MOST_LIST_LENGTH:
        raise where.error(f"a list's stated length is at most {MOST_LIST_LENGTH}, in '{text}'")
    type_name = base.replace("SymInt", "int") + re.sub(r"\d", "", suffix)
    return type_name, alias or "", int(length or 0), name or "", default


def parse_signature(where: Value) -> Signature:
    text = " ".join(where.code().split())
    if not (match := SIGNATURE.fullmatch(text)):
        raise where.error("expected a signature like 'name.overload(Type name, ...) -> Type'")
    op_name, overload, parameters, results = match.groups()

    for dtype in OPTIONS.findall(parameters):
        if dtype not in (dtypes := ("None", "long")):
            raise where.error(unknown("default dtype of a factory", dtype, dtypes))

    arguments: list[Argument] = []
    aliases = []
    keyword_only = False
    for part in split_commas(OPTIONS.sub("<options>", parameters)):
        if part == "*":
            keyword_only = True
            continue
        if part == "<options>":
            arguments.append(Argument("options", "Options", 0, Default(None), keyword_only))
            continue
        type_name, alias, length, name, default_text = _parse_type(part, where)
        if type_name not in TYPES:
            raise where.error(unknown("type", type_name, TYPES))
        if not name or any(name == earlier.name for earlier in arguments):
            raise where.error(f"'{part}' needs a name of its own")
        default = Default(parse_constant(default_text, where)) if default_text else None
        if default and not fits(default.value, type_name, length):
            raise where.error(f"{default_text} is not a valid default for '{type_name} {name}'")
        if "!" in alias and arguments:
            raise where.error(f"only the first argument can be written to, not '{name}'")
        aliases.append(alias)
        arguments.append(Argument(name, type_name, length, default, keyword_only))

    is_tuple = results.startswith("(") and results.endswith(")")
    parsed = [
        _parse_type(part, where) for part in split_commas(results[1:-1] if is_tuple else results)
    ]
    for type_name, *_ in parsed:
        if type_name not in (valid := RESULTS[:1] if is_tuple else RESULTS):
            raise where.error(unknown("result type", type_name, valid))
    if is_tuple and len(parsed) < 2:
        raise where.error("a tuple of results needs at least two")
    if not is_tuple and len(parsed) != 1:
        raise where.error("expected one result type, or several in brackets")
    result_names = tuple(result[3] for result in parsed) if is_tuple else ()
    if any(result_names) and len(set(result_names) - {""}) < len(result_names):
        raise where.error("give each result a name of its own, or name none")
    if len(arguments) + len(parsed) > MOST_SLOTS:
        raise where.error(f"an op has at most {MOST_SLOTS} arguments and results")
    mutates = "!" in "".join(aliases)
    if mutates != op_name.endswith("_"):
        raise where.error("an op's name ends in _ exactly when it takes 'Tensor(a!) self'")
    return Signature(
        text=text,
        name=op_name,
        overload=overload or "",
        arguments=tuple(arguments),
        result=parsed[0][0],
        result_names=result_names,
        mutates=mutates,
        is_view=bool(parsed[0][1]) and not mutates,
    )
