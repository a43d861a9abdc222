"""The decisions behind the C templates: the `atg_*` declarations and wrappers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .emit_cpp import identifier
from .model import Op
from .spellings import spelling

RESULT_PARAMETERS = {
    "Tensor": "tensor* out", "Tensor[]": "tensor** out, int64_t* out_len",
    "bool": "int* out", "int": "int64_t* out", "float": "double* out",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Wrapper:
    name: str
    parameters: str
    label: str  # What its errors call it.
    outputs: str
    call: str


def wrappers(op: Op) -> Iterator[Wrapper]:
    """The op's own wrapper, then those of its in-place and `out=` forms."""
    declared, passed = [], []
    for argument in op.arguments:
        name, c_type = identifier(argument), spelling(argument).c
        declared.append(
            f"const {c_type[:-2]}* {name}, int64_t {name}_len"
            if c_type.endswith("[]")
            else f"{c_type} {name}"
        )
        passed.append(spelling(argument).from_c.replace("$", name))
    forms: dict[str, tuple[list[str], list[str]]] = {"": ([], [])}
    if op.has_inplace:
        forms["_"] = [], []
    if op.has_out and op.result_count > 1:
        forms["_out"] = (
            ["const tensor* destination"],
            [f"borrow_all<{op.result_count}>(destination)"],
        )
    elif op.has_out:
        forms["_out"] = ["tensor destination"], ['borrow(destination, "out")']
    # Errors carry the name that Python users know, where ATen's differs.
    names = [binding.name for binding in op.bindings] or [op.name]
    label = op.name if op.name in names else names[0].removeprefix("_")
    for suffix, (extra_declared, extra_passed) in forms.items():
        yield Wrapper(
            name=f"atg_{op.stem}{suffix}",
            parameters=", ".join(
                [RESULT_PARAMETERS[op.signature.result], *extra_declared, *declared]
            ),
            label=label + suffix.removesuffix("_out"),
            outputs="out, out_len" if op.signature.result == "Tensor[]" else "out",
            call=f"opsmith::{op.name}{suffix}({', '.join(extra_passed + passed)})",
        )


def comment(text: str) -> str:
    """Text for the inside of a block comment: it cannot end it, nest one or splice lines."""
    return re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", " ".join(text.split())) + " "
