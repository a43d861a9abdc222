"""How each of the schema's types is written in C++, C, Cython and stubs."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .model import Argument, Default


@dataclass(frozen=True, slots=True)
class Spelling:
    """In the templates, $ is the argument's name and @ its description for an error message."""

    cpp: str
    c: str  # The type of the C parameter; with [], of the items behind a pointer and a length.
    from_c: str
    from_python: str  # Gives the C value, or for a list fills the Items at `&c_$`.
    check: str  # Tells overloads apart.
    stub: str


def _optional_number(cpp: str, kind: str, stub: str) -> Spelling:
    convert = f"at_none() if $ is None else {'to_scalar($, @)' if kind == 'scalar' else f'at_{kind}(to_{kind}($, @))'}"
    return Spelling(
        f"std::optional<{cpp}>",
        "at_number",
        f"optional_number<{cpp}>($)",
        convert,
        f"is_{kind}",
        stub,
    )


def _coded(name: str, cpp: str, kind: str, stub: str) -> dict[str, Spelling]:
    convert = f"to_{kind}($, @)"
    return {
        name: Spelling(cpp, "int", f"{kind}_from_code($)", convert, f"is_{kind}", stub),
        f"{name}?": Spelling(
            f"std::optional<{cpp}>", "int", f"optional_code($, {kind}_from_code)",
            f"AT_NONE if $ is None else {convert}", f"is_{kind}", stub,
        ),
    }  # fmt: skip


SPELLINGS = {
    "Tensor": Spelling("const Tensor&", "tensor", 'borrow($, "$")', "to_tensor($, @)", "is_tensor", "Tensor"),
    "Operand": Spelling("const Operand&", "tensor", 'borrow($, "$")', "to_operand($, @)", "is_operand", "Tensor | float"),
    "Tensor?": Spelling("const Tensor&", "tensor", "borrow_optional($)", "NULL if $ is None else to_tensor($, @)", "is_tensor", "Tensor"),
    "Tensor[]": Spelling("TensorList", "tensor[]", 'borrow_list($, $_len, "$")', "to_tensors(&c_$, $, False, @)", "is_tensors", "Sequence[Tensor]"),
    "Tensor?[]": Spelling("TensorList", "tensor[]", "borrow_optional_list($, $_len)", "to_tensors(&c_$, $, True, @)", "is_tensors", "Sequence[Tensor | None]"),
    "Scalar": Spelling("const Scalar&", "at_number", "scalar_from($)", "to_scalar($, @)", "is_scalar", "float"),
    "Scalar?": _optional_number("Scalar", "scalar", "float"),
    "int": Spelling("int64_t", "int64_t", "$", "to_int($, @)", "is_int", "int"),
    "int?": _optional_number("int64_t", "int", "int"),
    "int[]": Spelling("IntList", "int64_t[]", "array_from($, $_len)", "to_ints(&c_$, $, #, False, @)", "is_ints", "Sequence[int]"),
    "int[]?": Spelling("OptionalIntList", "int64_t[]", "optional_array<OptionalIntList>($, $_len)", "to_ints(&c_$, $, #, True, @)", "is_ints", "Sequence[int]"),
    "float": Spelling("double", "double", "$", "to_float($, @)", "is_float", "float"),
    "float?": _optional_number("double", "float", "float"),
    "float[]": Spelling("ArrayRef<double>", "double[]", "array_from($, $_len)", "to_floats(&c_$, $, #, False, @)", "is_floats", "Sequence[float]"),
    "float[]?": Spelling("std::optional<ArrayRef<double>>", "double[]", "optional_array<std::optional<ArrayRef<double>>>($, $_len)", "to_floats(&c_$, $, #, True, @)", "is_floats", "Sequence[float]"),
    "bool": Spelling("bool", "int", "$ != 0", "to_bool($, @)", "is_bool", "bool"),
    "bool?": _optional_number("bool", "bool", "bool"),
    "str": Spelling("std::string_view", "const char*", 'text_from($, "$")', "to_text($, @)", "is_text", "str"),
    "str?": Spelling("std::optional<std::string_view>", "const char*", "optional_text($)", "<const char*>NULL if $ is None else to_text($, @)", "is_text", "str"),
    **_coded("ScalarType", "DType", "dtype", "_dtype"),
    **_coded("Device", "Device", "device", "_device | str | int"),
    **_coded("MemoryFormat", "MemoryFormat", "memory_format", "_memory_format"),
    "Generator?": Spelling("Generator*", "at_generator", "generator_from($)", "to_generator($, @)", "is_generator", "Generator"),
    "Options": Spelling("const Options&", "at_options", "options_from($)", "to_options(dtype, layout, device, pin_memory, @)", "", ""),
}  # fmt: skip


def spelling(argument: Argument) -> Spelling:
    spelled = SPELLINGS["Operand" if argument.takes_number else argument.type]
    if argument.type == "int[]" and argument.default == Default(()):  # As in `stride=None`.
        return replace(
            spelled, from_python=spelled.from_python.replace(" $,", " () if $ is None else $,")
        )
    return spelled
