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


def _value(name: str, cpp: str, c: str, from_c: str, kind: str, stub: str) -> dict[str, Spelling]:
    """A number, and its optional form, which crosses the C ABI as an `at_number`."""
    convert = f"to_{kind}($, @)"
    boxed = convert if c == "at_number" else f"at_{kind}({convert})"
    plain = Spelling(cpp, c, from_c, convert, f"is_{kind}", stub)
    optional = replace(
        plain,
        cpp=f"std::optional<{cpp}>",
        c="at_number",
        from_c=f"optional_number<{cpp}>($)",
        from_python=f"at_none() if $ is None else {boxed}",
    )
    return {
        name: replace(plain, cpp="const Scalar&") if cpp == "Scalar" else plain,
        f"{name}?": optional,
    }


def _coded(name: str, cpp: str, kind: str, stub: str) -> dict[str, Spelling]:
    """A type that crosses the C ABI as an integer code, and its optional form."""
    plain = Spelling(cpp, "int", f"{kind}_from_code($)", f"to_{kind}($, @)", f"is_{kind}", stub)
    optional = replace(
        plain,
        cpp=f"std::optional<{cpp}>",
        from_c=f"optional_code($, {kind}_from_code)",
        from_python=f"AT_NONE if $ is None else {plain.from_python}",
    )
    return {name: plain, f"{name}?": optional}


def _numbers(kind: str, cpp: str, optional_cpp: str, c: str) -> dict[str, Spelling]:
    """A list of numbers, and its optional form. # is the list's fixed length."""
    convert = f"to_{kind}s(&c_$, $, #, False, @)"
    plain = Spelling(
        cpp, f"{c}[]", "array_from($, $_len)", convert, f"is_{kind}s", f"Sequence[{kind}]"
    )
    optional = replace(
        plain,
        cpp=optional_cpp,
        from_c=f"optional_array<{optional_cpp}>($, $_len)",
        from_python=convert.replace("False", "True"),
    )
    return {f"{kind}[]": plain, f"{kind}[]?": optional}


_TENSOR = Spelling(
    "const Tensor&", "tensor", 'borrow($, "$")', "to_tensor($, @)", "is_tensor", "Tensor"
)
_TENSORS = Spelling(
    "TensorList", "tensor[]", 'borrow_list($, $_len, "$")',
    "to_tensors(&c_$, $, False, @)", "is_tensors", "Sequence[Tensor]",
)  # fmt: skip
_TEXT = Spelling(
    "std::string_view", "const char*", 'text_from($, "$")', "to_text($, @)", "is_text", "str"
)

SPELLINGS = {
    "Tensor": _TENSOR,
    "Tensor?": replace(
        _TENSOR, from_c="borrow_optional($)", from_python="NULL if $ is None else to_tensor($, @)"
    ),
    "Operand": replace(
        _TENSOR,
        cpp="const Operand&",
        from_python="to_operand($, @)",
        check="is_operand",
        stub="Tensor | float",
    ),
    "Tensor[]": _TENSORS,
    "Tensor?[]": replace(
        _TENSORS,
        from_c="borrow_optional_list($, $_len)",
        from_python="to_tensors(&c_$, $, True, @)",
        stub="Sequence[Tensor | None]",
    ),
    **_value("Scalar", "Scalar", "at_number", "scalar_from($)", "scalar", "float"),
    **_value("int", "int64_t", "int64_t", "$", "int", "int"),
    **_value("float", "double", "double", "$", "float", "float"),
    **_value("bool", "bool", "int", "$ != 0", "bool", "bool"),
    **_numbers("int", "IntList", "OptionalIntList", "int64_t"),
    **_numbers("float", "ArrayRef<double>", "std::optional<ArrayRef<double>>", "double"),
    "str": _TEXT,
    "str?": replace(
        _TEXT,
        cpp="std::optional<std::string_view>",
        from_c="optional_text($)",
        from_python="<const char*>NULL if $ is None else to_text($, @)",
    ),
    **_coded("ScalarType", "DType", "dtype", "_dtype"),
    **_coded("Device", "Device", "device", "_device | str | int"),
    **_coded("MemoryFormat", "MemoryFormat", "memory_format", "_memory_format"),
    "Generator?": Spelling(
        "Generator*",
        "at_generator",
        "generator_from($)",
        "to_generator($, @)",
        "is_generator",
        "Generator",
    ),
    "Options": Spelling(
        "const Options&",
        "at_options",
        "options_from($)",
        "to_options(dtype, layout, device, pin_memory, @)",
        "",
        "",
    ),
}


def spelling(argument: Argument) -> Spelling:
    spelled = SPELLINGS["Operand" if argument.takes_number else argument.type]
    if argument.type == "int[]" and argument.default == Default(()):  # As in `stride=None`.
        return replace(
            spelled, from_python=spelled.from_python.replace(" $,", " () if $ is None else $,")
        )
    return spelled
