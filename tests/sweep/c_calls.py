"""Calls an op's `atg_*` symbols, as a C program would."""

import ctypes
from ctypes import byref, c_char_p, c_double, c_int, c_int64, c_void_p

from c_library import CODES, LIBRARY, Handle, last_error
from samples import Constant

import opsmith
from codegen.spellings import spelling

from .mutations import FORMATS
from .operands import MOST_ELEMENTS

NONE, META = -3, -2
DTYPE_CODES = CODES | {"int16": 2, "bfloat16": 15}
DTYPE_NAMES = {code: name for name, code in DTYPE_CODES.items()}
CONSTANT_CODES = DTYPE_CODES | {name: code for code, name in enumerate(FORMATS)}
DEVICE_CODES = {"cpu": -1, "meta": META, "cuda:99": 99}
LIBRARY.at_sizes.restype = ctypes.POINTER(c_int64)
LIBRARY.at_numel.restype = c_int64
LIBRARY.at_data_ptr.restype = c_void_p
LIBRARY.at_new_tensor.restype = Handle
UNDEFINED = LIBRARY.at_new_tensor()


class Number(ctypes.Structure):
    _fields_ = (("dtype", c_int), ("integer", c_int64), ("real", c_double), ("imaginary", c_double))


class Options(ctypes.Structure):
    _fields_ = (("dtype", c_int), ("device", c_int))


def check(status):
    message = last_error()
    if status:
        raise RuntimeError(message or f"status {status} came without a message")


def number(value):
    if isinstance(value, float):
        return Number(DTYPE_CODES["float64"], real=value)
    if isinstance(value, int):
        return Number(DTYPE_CODES["bool" if isinstance(value, bool) else "int64"], value)
    return Number(NONE) if value is None else Number(99, imaginary=isinstance(value, complex))


def code(value):
    if isinstance(value, Constant):
        return CONSTANT_CODES[value.name]
    return NONE if value is None else value if type(value) is int else DEVICE_CODES.get(value, -99)


def handle(value):
    if isinstance(value, Handle):
        return value
    if isinstance(value, opsmith.Tensor):  # The handle is the object's first field.
        return c_void_p(c_void_p.from_address(id(value) + object.__basicsize__).value)
    if isinstance(value, int | float):
        operand = Handle()
        check(LIBRARY.at_operand(byref(operand), number(value)))
        return operand
    return c_void_p() if value is None else UNDEFINED


def array(item_type, value):
    """A pointer and a length. What is not a list gives a null pointer, and some length."""
    if not isinstance(value, list):
        return [None, c_int64({None: NONE, (): 0, ...: -1}.get(value, 3))]
    items = list(map(handle, value)) if item_type is c_void_p else value
    pointer = (item_type * len(items))(*items)
    pointer.owners = items
    return [pointer, c_int64(len(items))]


def parameters(argument, given):
    if argument.type == "Options":
        return [Options(code(given["dtype"]), code(given["device"]))]
    c_type, value = spelling(argument).c, given[argument.name]
    if c_type.endswith("[]"):
        item_types = {"tensor[]": c_void_p, "int64_t[]": c_int64, "double[]": c_double}
        return array(item_types[c_type], value)
    if c_type == "const char*":
        return [c_char_p(value.encode(errors="surrogatepass") if isinstance(value, str) else None)]
    convert = {
        "tensor": handle,
        "at_number": number,
        "at_generator": lambda _: c_void_p(),
        "int": lambda value: c_int(code(int(value) if isinstance(value, bool) else value)),
        "int64_t": lambda value: c_int64(value if isinstance(value, int) else 0),
        "double": lambda value: c_double(value if type(value) is float or value in (1, 2) else 0),
    }
    return [convert[c_type](value)]


def call(op, suffix, given):
    """The tensors that the op returns."""
    passed = [value for argument in op.arguments for value in parameters(argument, given)]
    if suffix == "_out" and op.result_count == 1:
        passed.insert(0, handle(given["out"]))
    elif suffix == "_out":  # Its length is not passed, so the library cannot check it.
        outs = given["out"] if isinstance(given["out"], list) else None
        passed.insert(0, array(c_void_p, outs and outs + [None] * op.result_count)[0] or None)
    function = LIBRARY[f"atg_{op.stem}{suffix}"]
    if op.signature.result == "Tensor[]":
        results, count = ctypes.POINTER(c_void_p)(), c_int64()
        check(function(byref(results), byref(count), *passed))
        handles = [Handle(address) for address in results[: count.value] if address]
        LIBRARY.free(results)
        return handles
    results = (c_void_p * op.result_count)()
    check(function(results, *passed))
    tensors = results if op.signature.result == "Tensor" else ()
    return [Handle(address) for address in tensors if address]


def describe(result):
    sizes = LIBRARY.at_sizes(result)[: LIBRARY.at_dim(result)]
    return DTYPE_NAMES[LIBRARY.at_scalar_type(result)], tuple(sizes)


def contents(result):
    """The bytes of a tensor's elements, or None if it has too many to read."""
    if LIBRARY.at_device(result) == META:
        return b""
    if (count := LIBRARY.at_numel(result)) > 16 * MOST_ELEMENTS:
        return None
    check(LIBRARY.atg_clone(byref(copy := Handle()), result, CONSTANT_CODES["contiguous_format"]))
    item_bytes = getattr(opsmith, DTYPE_NAMES[LIBRARY.at_scalar_type(copy)]).itemsize
    return ctypes.string_at(LIBRARY.at_data_ptr(copy), count * item_bytes)


def differentiate(roots, leaves, create_graph):
    seeds = [Handle() for _ in roots]
    for root, seed in zip(roots, seeds, strict=True):
        check(LIBRARY.at_data(byref(seed), root))
    grads, tensors = (c_void_p * len(leaves))(), c_void_p * len(roots)
    passed = tensors(*roots), tensors(*seeds), c_int64(len(roots)), *array(c_void_p, leaves)
    check(LIBRARY.at_differentiate(grads, *passed, create_graph, create_graph))
    return [Handle(address) for address in grads if address]
