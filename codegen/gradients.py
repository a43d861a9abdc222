"""Reads `gradient`, and works out what each formula reads and calls."""

from __future__ import annotations

import re

from .model import Formula, Op, Signature
from .source import Value, unknown

NAME = re.compile(r"(?<![\w.:])(?:opsmith::)?([A-Za-z_]\w*)(?![\w:])(\s*\()?")
# Uses of a tensor that need none of its elements, and so do not keep them alive.
SHAPE_USE = re.compile(
    r"\b\w+(?=\.(?:sizes?|dim|numel|dtype|device|options|geometry|defined)\()"
    r"|(?:(?<=zeros_like\()|(?<=shapes_of\())\w+(?=\))"
)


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
        if not (expression := " ".join(value.text().split())):
            raise value.error(f"the gradient of '{key}' is empty")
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


def variables(expression: str) -> list[str]:
    return list(dict.fromkeys(name for name, call in NAME.findall(expression) if not call))


def calls(expression: str) -> set[str]:
    return {name for name, call in NAME.findall(expression) if call}


def slots(op: Op) -> dict[str, int]:
    """Where the node keeps each argument and result."""
    results = op.signature.result_names or ("result",)
    names = [argument.name for argument in op.arguments]
    names += [name or f"result{index}" for index, name in enumerate(results)]
    return {name: slot for slot, name in enumerate(names)}


def incoming(op: Op) -> dict[str, int]:
    """The names of the results' gradients: `grad` for the first, and `grad_<name>` for each."""
    results = list(slots(op))[len(op.arguments) :]
    return {"grad": 0} | {f"grad_{name}": index for index, name in enumerate(results)}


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


def undefined_name(op: Op, formula: Formula) -> str | None:
    """What is wrong if the formula uses a lower-case name that nothing defines."""
    valid = [*slots(op), *incoming(op), "grads", "true", "false", "double", "int64_t"]
    valid += [f"needs_{name}" for name in formula.arguments]
    text = re.sub(r'"[^"]*"', "", formula.expression)
    wrong = [name for name in variables(text) if name.islower() and name not in valid]
    if not wrong or formula.expression in ("zero", "unsupported"):
        return None
    return unknown("name in gradient", wrong[0], valid)
