"""The objects of a TorchScript archive, and values of every kind between Python and the core."""

cimport cython
from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport uint64_t
from libc.stdlib cimport free

from opsmith._core cimport *

from collections.abc import Mapping
from enum import Enum

from opsmith._core import Generator, device, layout

include "_parts/values.pxi"

cdef extern from "opsmith/module.h":
    cdef struct CModule_
    cdef struct C_input
    cdef struct C_output
    ctypedef CModule_* at_module
    ivalue ati_tuple(const ivalue*, int)
    ivalue ati_generic_dict(const ivalue*, int)
    int ati_bytes(ivalue*, const char*, size_t)
    char* ati_to_string(ivalue)
    void ati_to_generic_list(ivalue, ivalue*, int)
    void ati_to_generic_dict(ivalue, ivalue*, int)
    void ati_to_int_list(ivalue, int64_t*, int)
    void ati_to_double_list(ivalue, double*, int)
    void ati_to_bool_list(ivalue, char*, int)
    int ati_to_device(int*, ivalue)
    int ati_to_generator(at_generator*, ivalue)
    int ati_class_name(char**, ivalue)
    int ati_object_id(uint64_t*, ivalue)

    void atm_free(at_module)
    int atm_read(at_module*, C_input*, int)
    int atm_write(at_module, C_output*, ivalue)
    int atm_extra_files(ivalue*, at_module)
    int atm_call(ivalue*, at_module, const char*, const ivalue*, int64_t, const char**, int64_t)
    int atm_get(ivalue*, at_module, const char*)
    int atm_set(at_module, const char*, ivalue)
    int atm_from_value(at_module*, at_module, ivalue)
    int atm_to_value(ivalue*, at_module)
    int atm_describe(ivalue*, at_module, const char*)
    int atm_constants(ivalue*, at_module)
    int atm_missing_ops(ivalue*, at_module)

cdef enum:
    MOST_DEPTH = 200


cdef check_depth(int depth):
    if depth > MOST_DEPTH:
        raise RuntimeError(f"a value holds itself, or nests deeper than {<int>MOST_DEPTH}")


cdef _Values to_values(tuple objects, Instance context, int depth):
    check_depth(depth)
    cdef _Values values = _Values(len(objects))
    for i in range(len(objects)):
        values.data[i] = to_value(objects[i], context, depth + 1)
        check(not values.data[i])
    return values


cdef ivalue to_value(object value, Instance context, int depth) except? NULL:
    cdef const char* where = "a value for TorchScript"
    cdef _Values items
    cdef ivalue made = to_single(value, where)
    if made:
        return made
    if isinstance(value, Enum):
        items = to_values((value.value,), context, depth)
        made, items.data[0] = items.data[0], NULL
        return made
    if isinstance(value, str):
        value = value.encode("utf-8", "surrogateescape")
    if isinstance(value, bytes):
        check(ati_bytes(&made, value, len(value)))
        return made
    if isinstance(value, (tuple, list, range)):
        items = to_values(tuple(value), context, depth)
        return (ati_tuple if isinstance(value, tuple) else ati_generic_list)(items.data, items.items.length)
    if isinstance(value, Mapping):
        items = to_values(tuple([part for pair in value.items() for part in pair]), context, depth)
        return ati_generic_dict(items.data, items.items.length // 2)
    # TorchScript has ints for these three.
    if is_dtype(value):
        return ati_int(to_dtype(value, where))
    if is_memory_format(value):
        return ati_int(to_memory_format(value, where))
    if isinstance(value, layout):
        return ati_int(0)
    instance = getattr(value, "_instance", None)
    if isinstance(instance, Instance) and context is not None and (<Instance>instance).archive is context.archive:
        check(atm_to_value(&made, (<Instance>instance).handle))
        return made
    raise RuntimeError(f"a value of type {type(value).__name__} cannot be passed to TorchScript, which takes tensors, plain data and the archive's own objects")


cdef str class_name_of(ivalue value):
    cdef char* text = NULL
    check(ati_class_name(&text, value))
    try:
        return text.decode("utf-8", "surrogateescape")
    finally:
        free(text)


cdef object from_generator(ivalue value):
    cdef at_generator source = NULL
    cdef uint64_t seed = 0, position = 0
    check(ati_to_generator(&source, value))
    at_generator_get_state(source, &seed, &position)
    at_generator_free(source)
    copy = Generator()
    copy.__setstate__((seed, position))
    return copy


cdef list from_plain_list(ivalue value, int tag, int count):
    cdef Items items
    owner = reserve(&items, count)
    if tag == ATI_INT_LIST:
        ati_to_int_list(value, <int64_t*>items.data, count)
        return [(<int64_t*>items.data)[i] for i in range(count)]
    if tag == ATI_DOUBLE_LIST:
        ati_to_double_list(value, <double*>items.data, count)
        return [(<double*>items.data)[i] for i in range(count)]
    ati_to_bool_list(value, <char*>items.data, count)
    return [(<char*>items.data)[i] != 0 for i in range(count)]


cdef object from_value(ivalue value, Instance context, int depth):
    cdef int tag = ati_tag(value), code = 0
    cdef at_module handle = NULL
    if tag <= ATI_BOOL:
        return from_single(value, tag)
    if tag == ATI_TENSOR_LIST:
        return list(from_tensor_list(value))
    if tag == ATI_DEVICE:
        check(ati_to_device(&code, value))
        return device("cpu" if code == AT_CPU else "meta" if code == AT_META else f"cuda:{code}")
    if tag == ATI_GENERATOR:
        return from_generator(value)
    if tag == ATI_OBJECT:
        check(atm_from_value(&handle, context.handle, value))
        return context.archive.wrap(adopt_instance(handle, context.archive))

    cdef int count = ati_length(value)
    check(count < 0)
    cdef char* text
    if tag == ATI_STRING:
        text = ati_to_string(value)
        check(not text)
        try:
            return text[:count].decode("utf-8", "surrogateescape")
        finally:
            free(text)
    if tag != ATI_TUPLE and tag != ATI_GENERIC_LIST and tag != ATI_DICT:
        return from_plain_list(value, tag, count)

    check_depth(depth)
    cdef _Values items = _Values(<int64_t>count * (2 if tag == ATI_DICT else 1))
    (ati_to_tuple if tag == ATI_TUPLE else ati_to_generic_dict if tag == ATI_DICT else ati_to_generic_list)(value, items.data, count)
    objects = [from_value(items.data[i], context, depth + 1) for i in range(items.items.length)]
    if tag == ATI_DICT:
        return dict(zip(objects[::2], objects[1::2]))
    if tag == ATI_GENERIC_LIST:
        return objects
    name = class_name_of(value)
    return context.archive.tuple_class(context, name)(*objects) if name else tuple(objects)


@cython.final
cdef class Instance:
    """An object of one of an archive's classes. `archive` makes the Python objects for its values."""

    cdef at_module handle
    cdef readonly object archive
    cdef readonly str class_name
    cdef readonly uint64_t identity

    def __dealloc__(self):
        atm_free(self.handle)

    cdef object result(self, int status, ivalue value):
        try:
            check(status)
            return from_value(value, self, 0)
        finally:
            ati_free(value)

    def call(self, method, tuple args not None, dict kwargs not None):
        cdef const char* name = to_text(method, "a method's name")
        cdef _Values values = to_values(args + tuple(kwargs.values()), self, 0)
        cdef Items keys
        owner = to_texts(&keys, kwargs, "a keyword")
        cdef ivalue value = NULL
        cdef int status = atm_call(&value, self.handle, name, values.data, values.items.length, <const char**>keys.data, keys.length)
        return self.result(status, value)

    def get(self, name):
        cdef ivalue value = NULL
        cdef int status = atm_get(&value, self.handle, to_text(name, "an attribute's name"))
        return self.result(status, value)

    def set(self, name, value):
        cdef _Values values = to_values((value,), self, 0)
        check(atm_set(self.handle, to_text(name, "an attribute's name"), values.data[0]))

    def describe(self, class_name):
        cdef ivalue value = NULL
        cdef int status = atm_describe(&value, self.handle, to_text(class_name, "a class's name"))
        return self.result(status, value)

    def constants(self):
        cdef ivalue value = NULL
        cdef int status = atm_constants(&value, self.handle)
        return self.result(status, value)

    def missing_ops(self):
        cdef ivalue value = NULL
        cdef int status = atm_missing_ops(&value, self.handle)
        return self.result(status, value)

    def extra_files(self):
        cdef ivalue value = NULL
        cdef int status = atm_extra_files(&value, self.handle)
        return self.result(status, value)

    def write(self, output, extra_files):
        cdef _Values values = to_values((extra_files,), self, 0)
        check(atm_write(self.handle, <C_output*>PyCapsule_GetPointer(output.capsule(), "at_output"), values.data[0]))


cdef Instance adopt_instance(at_module handle, object archive):
    cdef Instance instance = Instance.__new__(Instance)
    instance.handle, instance.archive = handle, archive
    cdef _Values value = _Values(1)
    check(atm_to_value(value.data, handle))
    check(ati_object_id(&instance.identity, value.data[0]))
    instance.class_name = class_name_of(value.data[0])
    return instance


def read(source, map_location, archive):
    """The module in an Input."""
    cdef int place = AT_NONE if map_location is None else to_device(map_location, "jit.load(): argument 'map_location'")
    cdef at_module handle = NULL
    check(atm_read(&handle, <C_input*>PyCapsule_GetPointer(source.capsule(), "at_input"), place))
    return adopt_instance(handle, archive)


include "_parts/recording.pxi"
