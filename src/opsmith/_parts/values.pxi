# What _script and registry share: arrays of IValues, and the kinds that both convert alike.

cdef extern from "opsmith/ivalue.h":
    cdef struct CIValue
    ctypedef CIValue* ivalue
    enum:
        ATI_NONE, ATI_TENSOR, ATI_DOUBLE, ATI_INT, ATI_BOOL, ATI_TUPLE, ATI_INT_LIST, ATI_DOUBLE_LIST, ATI_BOOL_LIST
        ATI_STRING, ATI_TENSOR_LIST, ATI_GENERIC_LIST, ATI_DICT, ATI_OBJECT, ATI_DEVICE, ATI_GENERATOR
    ivalue ati_none()
    ivalue ati_bool(int)
    ivalue ati_int(int64_t)
    ivalue ati_double(double)
    ivalue ati_tensor(Handle)
    ivalue ati_device(int)
    ivalue ati_generator(at_generator)
    ivalue ati_generic_list(const ivalue*, int)
    void ati_free(ivalue)
    int ati_tag(ivalue)
    int ati_length(ivalue)
    bint ati_to_bool(ivalue)
    int64_t ati_to_int(ivalue)
    double ati_to_double(ivalue)
    Handle ati_to_tensor(ivalue)
    void ati_to_tuple(ivalue, ivalue*, int)
    void ati_to_tensor_list(ivalue, Handle*, int)


@cython.final
@cython.no_gc
cdef class _Values:
    """An array of IValues, which it frees."""

    cdef Items items
    cdef object owner
    cdef ivalue* data

    def __cinit__(self, int64_t count):
        self.owner = reserve(&self.items, count)
        self.data = <ivalue*>self.items.data
        for i in range(count):
            self.data[i] = NULL

    def __dealloc__(self):
        if self.data:
            for i in range(self.items.length):
                ati_free(self.data[i])


cdef ivalue to_single(object value, const char* where) except? NULL:
    """For a tensor, None, a number, a device or a generator; null for anything else."""
    cdef ivalue made = NULL
    cdef at_number number
    if is_tensor(value):
        made = ati_tensor((<Tensor>value).handle)
    elif value is None:
        made = ati_none()
    elif is_scalar(value):
        number = to_scalar(value, where)
        made = ati_double(number.real) if number.dtype == AT_FLOAT64 else ati_bool(number.integer) if number.dtype == AT_BOOL else ati_int(number.integer)
    elif isinstance(value, device):
        made = ati_device(to_device(value, where))
    elif is_generator(value):
        made = ati_generator(to_generator(value, where))
    else:
        return NULL
    check(not made)
    return made


cdef object from_single(ivalue value, int tag):
    """For the tags up to ATI_BOOL: None, a tensor or a number."""
    if tag == ATI_TENSOR:
        return wrap(ati_to_tensor(value))
    if tag == ATI_BOOL:
        return ati_to_bool(value)
    if tag == ATI_INT:
        return ati_to_int(value)
    if tag == ATI_DOUBLE:
        return ati_to_double(value)
    check(tag != ATI_NONE)  # A value that the library failed to make.
    return None


cdef tuple from_tensor_list(ivalue value):
    cdef Items tensors
    owner = reserve(&tensors, ati_length(value))
    ati_to_tensor_list(value, <Handle*>tensors.data, tensors.length)
    return adopt_tuple(AT_OK, <Handle*>tensors.data, tensors.length, None)


cdef object to_texts(Items* items, object texts, const char* where):
    """The characters stay with `texts`, which must outlive the items."""
    owner = reserve(items, len(texts))
    for i, text in enumerate(texts):
        (<const char**>items.data)[<Py_ssize_t>i] = to_text(text, where)
    return owner
