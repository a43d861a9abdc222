# cython: embedsignature=True, embedsignature.format=clinic
"""Every op by name, for programs that learn at run time which ones they need."""

cimport cython
from libc.stdlib cimport free

from opsmith._core cimport *

from opsmith._convert import as_tensor
from opsmith._core import device, layout

__all__ = ["invoke", "names", "schema"]

include "_parts/values.pxi"

cdef extern from "opsmith/registry.h":
    ivalue ati_string(const char*)
    int at_op_names(const char***, int64_t*)
    int at_op_schema(char**, const char*)
    int ati_invoke(ivalue*, const char*, const ivalue*, int64_t, const char**, const ivalue*, int64_t, const Handle*, int64_t)


cdef _Values to_values(tuple objects, const char* where, bint nested):
    cdef _Values values = _Values(len(objects))
    for i in range(len(objects)):
        values.data[i] = to_value(objects[i], where, nested)
        check(not values.data[i])
    return values


cdef ivalue to_value(object value, const char* where, bint nested) except? NULL:
    cdef _Values items
    cdef ivalue single = to_single(value, where)
    if single:
        return single
    if is_text(value):
        return ati_string(to_text(value, where))
    if isinstance(value, (tuple, list, range)) and not nested:
        items = to_values(tuple(value), where, True)
        return ati_generic_list(items.data, items.items.length)
    # By name, since a code would also suit an overload that wants an int.
    if is_dtype(value):
        return to_value(str(dtype_object(to_dtype(value, where))), where, nested)
    if is_memory_format(value) or isinstance(value, layout):
        return to_value(str(value), where, nested)
    if is_operand(value):
        return to_value(as_tensor(value), where, nested)
    raise TypeError(f"{where.decode()} cannot be {'a list that holds ' * nested}a {type(value).__name__}")


cdef object from_value(ivalue value):
    """It covers what an op can return."""
    cdef int tag = ati_tag(value)
    if tag <= ATI_BOOL:
        return from_single(value, tag)
    if tag == ATI_TENSOR_LIST:
        return from_tensor_list(value)
    cdef _Values items = _Values(ati_length(value))
    ati_to_tuple(value, items.data, items.items.length)
    return tuple([from_value(items.data[i]) for i in range(items.items.length)])


def names():
    """The name of every op and in-place form, sorted."""
    cdef const char** found = NULL
    cdef int64_t count = 0
    check(at_op_names(&found, &count))
    try:
        return [found[i].decode() for i in range(count)]
    finally:
        free(found)


def schema(name):
    """The signature of each overload of `name`, a line each, or of the one `name.overload`."""
    cdef char* text = NULL
    check(at_op_schema(&text, to_text(name, "schema(): argument 'name'")))
    try:
        return text.decode()
    finally:
        free(text)


def invoke(name, /, *inputs, out=None, **attributes):
    """Calls the op `name` or `name.overload`. Any argument may be text, such as "(3, 3)" or "float32"."""
    cdef const char* c_name = to_text(name, "invoke(): argument 'name'")
    cdef bytes where = c_name + b": an argument"
    cdef _Values positional = to_values(inputs, where, False), named = to_values(tuple(attributes.values()), where, False)
    cdef _Values result = _Values(1)
    cdef Items keys, outs
    owners = to_texts(&keys, attributes, where), to_tensors(&outs, () if out is None else (out,) if is_tensor(out) else out, False, "invoke(): argument 'out'")
    check(ati_invoke(result.data, c_name, positional.data, len(inputs), <const char**>keys.data, named.data, keys.length, <Handle*>outs.data, outs.length))
    return from_value(result.data[0])
