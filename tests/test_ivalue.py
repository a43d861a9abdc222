"""The C ABI's IValues and calls by name, as a C program sees them."""

import ctypes
from ctypes import POINTER, byref, c_char, c_char_p, c_double, c_int, c_int64, c_void_p
from pathlib import Path

import pytest

import opsmith

LIBRARY = ctypes.CDLL(str(Path(opsmith.get_library_dir()) / "libopsmith.so"))


class Handle(c_void_p):
    """As a subclass, it stays a pointer where ctypes would make it an int."""


def c(name, *arguments, returns=Handle):
    function = LIBRARY[name]
    function.restype = returns
    return function(*arguments)


def take_text(pointer):
    text = ctypes.string_at(pointer).decode() if pointer else None
    ctypes.CDLL(None).free(pointer)
    return text


def last_error():
    return take_text(c("get_and_reset_last_err"))


def array(item_type, items):
    return (item_type * len(items))(*items), len(items)


def vector(*values):
    size = c_int64(len(values))
    return c("at_tensor_of_data", array(c_double, values)[0], byref(size), 1, 8, 7)


def elements(tensor):
    values = (c_double * c("at_numel", tensor, returns=c_int64))()
    c("at_copy_data", tensor, values, len(values), 8)
    return list(values)


def tag(value):
    return c("ati_tag", value, returns=c_int)


def length(value):
    return c("ati_length", value, returns=c_int)


def integer(value):
    return c("ati_int", c_int64(value))


def to_int(value):
    return c("ati_to_int", value, returns=c_int64)


def items_of(kind, value, item_type, per_item=1):
    items = (item_type * (length(value) * per_item))()
    c(f"ati_to_{kind}", value, items, length(value))
    return list(items)


@pytest.fixture(autouse=True)
def _leaves_no_error():
    last_error()
    yield
    assert last_error() is None


def test_plain_values():
    values = [c("ati_none"), c("ati_double", c_double(1.5)), integer(-(2**63)), c("ati_bool", 7)]
    values += [c("ati_string", "né".encode()), c("ati_device", -1), c("ati_generator", None)]
    assert list(map(tag, values)) == [0, 2, 3, 4, 9, 15, 0]
    assert c("ati_to_double", values[1], returns=c_double) == 1.5
    assert to_int(values[2]) == -(2**63)
    assert c("ati_to_bool", values[3], returns=c_int) == 1
    assert (take_text(c("ati_to_string", values[4])), length(values[4])) == ("né", 3)
    for value in (*values, None):
        c("ati_free", value)


def test_a_value_keeps_its_own_reference_to_a_tensor():
    tensor = vector(1, 2)
    value, listed = c("ati_tensor", tensor), c("ati_tensor_list", *array(Handle, [tensor, None]))
    assert (tag(value), tag(listed)) == (1, 10)
    first, gap = items_of("tensor_list", listed, Handle)
    assert (first.value, gap.value) == (tensor.value, None)
    assert c("ati_to_tensor", value).value == tensor.value
    assert c("at_use_count", tensor, returns=c_int) == 5
    c("ati_free", value)
    c("ati_free", listed)
    assert c("at_use_count", tensor, returns=c_int) == 3


@pytest.mark.parametrize(
    ("kind", "code", "item_type", "items"),
    [
        ("int_list", 6, c_int64, [2**62, -1, *range(20)]),
        ("double_list", 7, c_double, [0.5, -1e300]),
        ("bool_list", 8, c_char, [b"\1", b"\0", b"\1"]),
    ],
)
def test_lists_of_numbers(kind, code, item_type, items):
    for given in (items, []):
        value = c(f"ati_{kind}", *array(item_type, given))
        assert (tag(value), items_of(kind, value, item_type)) == (code, given)


@pytest.mark.parametrize(("kind", "code"), [("tuple", 5), ("generic_list", 12)])
def test_containers_outlive_the_handles_of_their_items(kind, code):
    items = [integer(4), integer(5)]
    value = c(f"ati_{kind}", *array(Handle, items))
    for item in items:
        c("ati_free", item)
    assert tag(value) == code
    assert list(map(to_int, items_of(kind, value, Handle))) == [4, 5]
    if kind == "tuple":
        assert c("ati_tuple_length", value, returns=c_int) == 2


def test_a_dict_keeps_its_order_and_mixes_keys():
    given = [integer(9), integer(1), c("ati_string", b"a"), integer(2), integer(9), integer(3)]
    value = c("ati_generic_dict", array(Handle, given)[0], 3)
    assert (tag(value), length(value)) == (13, 2)
    nine, three, a, two = items_of("generic_dict", value, Handle, per_item=2)
    assert list(map(to_int, (nine, three, two))) == [9, 3, 2]
    assert take_text(c("ati_to_string", a)) == "a"


def test_mistakes_are_errors():
    one, pair = integer(1), c("ati_int_list", *array(c_int64, [1, 2]))
    room = (c_int64 * 3)()
    for name, arguments, returns, failure, message in [
        ("ati_to_double", [one], c_double, 0, "expected float, got int"),
        ("ati_to_bool", [one], c_int, -1, "expected bool, got int"),
        ("ati_to_int", [pair], c_int64, -1, "expected int, got int[]"),
        ("ati_to_string", [one], c_void_p, None, "expected str"),
        ("ati_to_tensor", [one], c_void_p, None, "expected Tensor"),
        ("ati_length", [one], c_int, -1, "got int"),
        ("ati_tuple_length", [pair], c_int, -1, "expected tuple"),
        ("ati_to_int_list", [pair, room, 3], None, None, "length 2, not 3"),
        ("ati_to_int_list", [pair, None, 2], None, None, "is null"),
        ("ati_tag", [None], c_int, -1, "is null"),
        ("ati_string", [None], c_void_p, None, "is null"),
        ("ati_tensor", [None], c_void_p, None, "is null"),
        ("ati_tuple", array(Handle, [one, None]), c_void_p, None, "is null"),
        ("ati_generic_dict", [room, -1], c_void_p, None, "length -1"),
    ]:
        assert c(name, *arguments, returns=returns) == failure
        error = last_error()
        assert error.startswith(f"{name}: ") and message in error
    assert list(room) == [0, 0, 0]


def test_listing_ops_and_reading_a_schema():
    names, count, text = POINTER(c_char_p)(), c_int64(), Handle()
    assert c("at_op_names", byref(names), byref(count), returns=c_int) == 0
    assert [name.decode() for name in names[: count.value]] == opsmith.registry.names()
    assert names[count.value] is None
    assert c("at_op_schema", byref(text), b"neg", returns=c_int) == 0
    assert take_text(text) == "neg(Tensor self) -> Tensor"


def invoke(name, inputs, destinations=(), **attributes):
    def counted(item_type, items):
        return array(item_type, items)[0], c_int64(len(items))

    results, count = POINTER(Handle)(), c_int64()
    keys, _ = array(c_char_p, [key.encode() for key in attributes])
    values = counted(c_char_p, [value.encode() for value in attributes.values()])
    arguments = *counted(Handle, inputs), keys, *values, *counted(Handle, destinations)
    status = c("at_invoke", byref(results), byref(count), name, *arguments, returns=c_int)
    return status or results[: count.value]


def test_invoking_with_text_attributes():
    x, out = vector(1, 2), vector(0, 0)
    assert list(map(elements, invoke(b"cat", [x, vector(3)], dim="0"))) == [[1, 2, 3]]
    assert list(map(elements, invoke(b"split", [x], split_size="1"))) == [[1], [2]]
    (result,) = invoke(b"add", [x, x], [out], alpha="10")
    assert (result.value, elements(out)) == (out.value, [11, 22])
    assert invoke(b"matmull", [x, x]) == 2
    assert last_error() == "matmull: there is no such op; did you mean 'matmul'?"
    assert invoke(b"neg", [None]) == 4
    assert last_error() == "neg: argument 'self' must be Tensor, not None"
    assert invoke(None, [x]) == 2
    assert "'name' is null" in last_error()
