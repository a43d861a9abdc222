"""Reads `gradient`, and works out what each formula reads and calls."""

from __future__ import annotations

import difflib
import re
from collections.abc import Set

from .model import Formula, Op, Signature
from .signature import CPP_KEYWORDS
from .source import Value, unknown

NAME = re.compile(r"(?<![\w.])(?<!::|->)(?:opsmith::)?([A-Za-z_]\w*)(?!\w|::)(\s*\()?")
QUALIFIED = re.compile(r"(?<!\w)(?!std::|opsmith::\w+(?![\w:]))\w+::(\w+)(?!\w|::)")
STANDARD_MACRO = re.compile(r"[A-Z0-9]+_(?:MIN|MAX|EPSILON)|M_[A-Z0-9_]+|INFINITY|NAN")
STRING = re.compile(r'"(?:\\.|[^"\\])*"')
# An integer over another, unless it is the divisor of a longer product, as in `grad * 1 / 2`.
WHOLE_QUOTIENT = re.compile(r"(?:^|[(,+?:]|(?<![eE])-(?!>))[ -]*(\d+ ?/ ?\d+)(?![\w.])")
PYTHON_WORDS = {"None": "none", "True": "true", "False": "false"}
# Uses of a tensor that need none of its elements, and so do not keep them alive.
SHAPE_USE = re.compile(
    r"\b\w+(?=\.(?:sizes?|dim|numel|dtype|device|options|geometry|defined)\()"
    r"|(?:(?<=zeros_like\()|(?<=shapes_of\())\w+(?=\))"
)


def _is_balanced(expression: str) -> bool:
    expected = []
    for mark in re.findall(r'[][(){}"]', STRING.sub("", expression)):
        if mark in "([{":
            expected.append(")]}"["([{".index(mark)])
        elif not expected or expected.pop() != mark:
            return False
    return not expected


def read_gradient(signature: Signature, where: Value) -> tuple[Formula, ...]:
    if not where.is_mapping:
        where.word("gradient", ("none",))
        return ()
    tensors = [argument.name for argument in signature.arguments if argument.holds_tensors]
    left = set(tensors)
    formulas = []
    for key, value in where.fields().items():
        names = tuple(name.strip() for name in key.split(","))
        for name in names:
            if name not in left:
                raise value.error(
                    f"'{name}' has two gradients"
                    if name in tensors
                    else unknown("tensor", name, tensors)
                )
            left.remove(name)
        if not (expression := " ".join(value.code().split())):
            raise value.error(f"the gradient of '{key}' is empty")
        if not _is_balanced(expression):
            raise value.error(
                f"the gradient of '{key}' has unbalanced brackets or quotes; within {{...}}, "
                "quote a formula that has a comma"
            )
        if quotient := WHOLE_QUOTIENT.search(STRING.sub('""', expression)):
            raise value.error(
                f"C++ would round '{quotient[1]}' to an integer; write a decimal point"
            )
        if expression == "zero":
            formulas += [Formula((name,), expression, value.origin) for name in names]
        elif expression != "none":
            formulas.append(Formula(names, expression, value.origin))
    if left:
        raise where.error(
            f"no gradient for '{min(left)}'; write '{min(left)}: none' if it has none"
        )
    return tuple(formulas)


def expression_of(formula: Formula) -> str:
    return (
        f"zeros_like({formula.arguments[0]})"
        if formula.expression == "zero"
        else formula.expression
    )


def _names(expression: str) -> list[tuple[str, str]]:
    return NAME.findall(STRING.sub('""', expression))


def variables(expression: str) -> list[str]:
    return list(dict.fromkeys(name for name, call in _names(expression) if not call))


def calls(expression: str) -> set[str]:
    return {name for name, call in _names(expression) if call}


def _results(op: Op) -> list[str]:
    names = op.signature.result_names or ("result",)
    return [name or f"result{index}" for index, name in enumerate(names)]


def slots(op: Op) -> dict[str, int]:
    """Where the node keeps each argument and result. A name that both have is the argument's."""
    results = {name: slot for slot, name in enumerate(_results(op), len(op.arguments))}
    return results | {argument.name: slot for slot, argument in enumerate(op.arguments)}


def incoming(op: Op) -> dict[str, int]:
    """The names of the results' gradients: `grad` for the first, and `grad_<name>` for each."""
    return {"grad": 0} | {f"grad_{name}": index for index, name in enumerate(_results(op))}


def slot_masks(op: Op, formula: Formula) -> tuple[int, int]:
    """Bits for the slots that it reads, and for those of which it reads only the shape."""
    expression, slot_of = expression_of(formula), slots(op)
    mentioned, read = (
        sum(1 << slot_of[name] for name in variables(text) if name in slot_of)
        for text in (expression, SHAPE_USE.sub("0", expression))
    )
    return read, mentioned & ~read


def differentiable_results(op: Op) -> int:
    """A bit for the first result and for each whose gradient some formula uses."""
    if op.signature.result == "Tensor[]":
        return 2**64 - 1
    used = {name for formula in op.gradient or () for name in variables(formula.expression)}
    return sum({1} | {1 << index for name, index in incoming(op).items() if name in used})


def name_fault(op: Op, formula: Formula, ops: Set[str], helpers: Set[str] | None) -> str | None:
    """What is wrong with a name in the formula. Without `helpers`, any might be in a header."""
    if formula.expression in ("zero", "unsupported"):
        return None
    own = [*(argument.name for argument in op.arguments), *_results(op), *incoming(op), "grads"]
    own += [f"needs_{name}" for name in formula.arguments]
    valid = [*own, "true", "false", "double", "int64_t"]
    for name in variables(formula.expression):
        if own.count(name) > 1:
            return f"'{name}' is ambiguous in a gradient; rename the argument or result"
        if name in own and (name in CPP_KEYWORDS or name == "backward"):
            return f"'{name}' is reserved in a gradient; rename the argument or result"
        if name in valid or STANDARD_MACRO.fullmatch(name):
            continue
        if name in PYTHON_WORDS:
            return unknown("name in gradient", name, [PYTHON_WORDS[name]])
        if name.islower() or (helpers is not None and name not in helpers):
            return unknown("name in gradient", name, valid)
    if helpers is None:
        return None
    for name in (*sorted(calls(formula.expression)), *QUALIFIED.findall(formula.expression)):
        if name not in ops and name not in helpers:
            nearest = difflib.get_close_matches(name, ops, n=1)
            return f"'{name}' is neither an op nor in the family's or the core's headers" + (
                f"; did you mean '{nearest[0]}'?" if nearest else ""
            )
    return None
