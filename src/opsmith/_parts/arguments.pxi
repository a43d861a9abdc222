# Python values as the C ABI's arguments.

cdef extern from "Python.h":
    const char* PyUnicode_AsUTF8AndSize(object, Py_ssize_t*) except NULL
    PyObject** PySequence_Fast_ITEMS(object)

from libc.string cimport strlen

IN_PLACE = object()
cdef object ONE = 1  # The default `alpha` of every + and -.


cdef str type_name(object value):
    return Py_TYPE(value).tp_name.decode().removeprefix("opsmith.").removeprefix("_core.")


cdef object wrong_type(const char* where, str expected, object value):
    return TypeError(f"{where.decode()} must be {expected}, not {type_name(value)}")


cdef object plain_number(object value):
    """The Python number in a NumPy scalar or a tensor of one element; None for anything else."""
    if is_tensor(value):
        return value.item() if at_numel((<Tensor>value).handle) == 1 else None
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, (numpy.generic, numpy.ndarray)) and value.ndim == 0 and value.dtype.kind in "biuf":
        return float(value) if value.dtype.kind == "f" else value.item()
    return None


cdef bint is_array(object value) except -1:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


cdef Handle to_tensor(object value, const char* where) except NULL:
    if not is_tensor(value):
        raise wrong_type(where, "Tensor", value)
    return (<Tensor>value).handle


cdef Tensor to_operand(object value, const char* where):
    if is_tensor(value):
        return <Tensor>value
    if not (PyFloat_Check(value) or PyLong_Check(value)):
        if is_array(value) and value.ndim > 0:
            return sys.modules["opsmith"].as_tensor(value)
        if plain_number(value) is None:
            raise wrong_type(where, "Tensor or a number", value)
    cdef Handle handle = NULL
    check(at_operand(&handle, to_scalar(value, where)))
    return <Tensor>wrap_as(Tensor, handle)


cdef at_number to_scalar(object value, const char* where) except *:
    if type(value) is int:  # First, as the test for a float is slow to say no.
        return at_int(1 if value is ONE else to_int(value, where))
    if PyFloat_Check(value):
        return at_float(PyFloat_AS_DOUBLE(value))
    if value is True or value is False:
        return at_bool(value is True)
    if PyLong_Check(value):
        return at_int(to_int(value, where))
    if is_tensor(value) and at_requires_grad((<Tensor>value).handle) and at_grad_is_enabled():
        raise TypeError(f"{where.decode()} must be a number; a Tensor that requires grad would get no gradient here")
    if stand_in_value := stand_in(value, False):
        return at_int(stand_in_value)
    number = plain_number(value)
    if number is None:
        raise wrong_type(where, "a number", value)
    return to_scalar(number, where)


cdef int64_t to_int(object value, const char* where) except? -1:
    cdef int overflow = 0
    if not PyLong_Check(value):
        if stand_in_value := stand_in(value, True):
            return stand_in_value
        try:
            value = PyNumber_Index(value)
        except TypeError:
            raise wrong_type(where, "int", value) from None
    cdef int64_t result = PyLong_AsLongLongAndOverflow(value, &overflow)
    if overflow:
        raise OverflowError(f"{where.decode()} does not fit in 64 bits: {value}")
    return result


cdef double to_float(object value, const char* where) except? -1:
    if PyFloat_Check(value) or PyLong_Check(value):
        try:
            return value
        except OverflowError:
            raise OverflowError(f"{where.decode()} is an int too large for a float") from None
    if is_tensor(value) and atm_is_tracing():  # A float has no room for a stand-in.
        return value.item()
    cdef at_number number = to_scalar(value, where)
    return number.real if number.dtype == AT_FLOAT64 else number.integer


cdef int to_bool(object value, const char* where) except -1:
    if value is not True and value is not False and not is_bool(value):
        raise wrong_type(where, "bool", value)
    return <bint>value


cdef const char* to_text(object value, const char* where) except NULL:
    cdef Py_ssize_t length = 0
    if not isinstance(value, str):
        raise wrong_type(where, "str", value)
    cdef const char* text
    try:
        text = PyUnicode_AsUTF8AndSize(value, &length)
    except UnicodeEncodeError:
        raise ValueError(f"{where.decode()} holds a lone surrogate: {value!a}") from None
    if strlen(text) != <size_t>length:
        raise ValueError(f"{where.decode()} holds a null character")
    return text


cdef int64_t to_choice(object value, tuple words, tuple values, const char* where) except -1:
    for i in range(len(words)):
        if value is words[i] or (isinstance(value, str) and value == words[i]):
            return values[i]
    raise ValueError(f"{where.decode()} must be one of {', '.join(map(repr, words))}, got {value!r}")


cdef dict BUILTIN_DTYPES = {float: AT_FLOAT64, int: AT_INT64, type(True): AT_BOOL}

cdef int to_dtype(object value, const char* where) except -1:
    if not is_dtype(value):
        raise wrong_type(where, "opsmith.dtype", value)
    return (<dtype>value).code if isinstance(value, dtype) else BUILTIN_DTYPES[value]


cdef int to_device(object value, const char* where) except -9:
    if not is_device(value):
        raise wrong_type(where, "opsmith.device, str or int", value)
    try:
        return (<device>(value if isinstance(value, device) else CPU if value == "cpu" else device(value))).code
    except RuntimeError as error:
        raise RuntimeError(where.decode() + str(error).removeprefix("device()")) from None


cdef int to_memory_format(object value, const char* where) except -1:
    if not is_memory_format(value):
        raise wrong_type(where, "opsmith.memory_format", value)
    return (<memory_format>value).code


cdef at_generator to_generator(object value, const char* where) except? NULL:
    if value is not None and not is_generator(value):
        raise wrong_type(where, "opsmith.Generator", value)
    return NULL if value is None else (<Generator>value).handle


cdef at_options to_options(object dtype, object layout, object device, object pin_memory, const char* name) except *:
    if layout is not None and layout is not STRIDED:
        raise TypeError(f"{name.decode()}(): argument 'layout' must be opsmith.strided, got {layout!r}")
    if pin_memory:
        raise NotImplementedError(f"{name.decode()}: factories do not pin memory; call pin_memory() on the result")
    cdef at_options options = at_options(AT_NONE, AT_NONE)
    if dtype is not None:
        if not is_dtype(dtype):
            raise wrong_type(name + b"(): argument 'dtype'", "opsmith.dtype", dtype)
        options.dtype = to_dtype(dtype, name)
    if device is not None:
        if not is_device(device):
            raise wrong_type(name + b"(): argument 'device'", "opsmith.device, str or int", device)
        options.device = to_device(device, name)
    return options


cdef object reserve(Items* items, int64_t length):
    """Makes room for items of up to 8 bytes."""
    items.length, items.data = length, items.local
    if length <= 8:
        return None
    owner = PyBytes_FromStringAndSize(NULL, 8 * length)
    items.data = PyBytes_AS_STRING(owner)
    return owner


cdef tuple as_items(object value, int64_t repeat, const char* where, str expected):
    """A tuple, so that no other code can change it while it is read."""
    if isinstance(value, tuple):
        return <tuple>value
    if isinstance(value, (list, range)) or (is_array(value) and value.ndim == 1):
        return tuple(value)
    if repeat:
        return (value,) * repeat
    raise wrong_type(where, expected, value)


cdef object to_ints(Items* items, object value, int64_t repeat, bint optional, const char* where):
    if optional and value is None:
        items.length, items.data = AT_NONE, NULL
        return None
    if repeat == 1 and PyLong_Check(value):
        items.local[0] = to_int(value, where)
        return reserve(items, 1)
    cdef tuple values = as_items(value, repeat, where, "a tuple of ints")
    owner = reserve(items, len(values))
    for i in range(items.length):
        (<int64_t*>items.data)[i] = to_int(values[i], where)
    return owner


cdef object to_floats(Items* items, object value, int64_t repeat, bint optional, const char* where):
    if optional and value is None:
        items.length, items.data = AT_NONE, NULL
        return None
    cdef tuple values = as_items(value, repeat, where, "a tuple of floats")
    owner = reserve(items, len(values))
    for i in range(items.length):
        (<double*>items.data)[i] = to_float(values[i], where)
    return owner


cdef object to_tensors(Items* items, object value, bint with_gaps, const char* where):
    cdef tuple values = as_items(value, 0, where, "a tuple of Tensors")
    owner = reserve(items, len(values))
    for i in range(items.length):
        item = values[i]
        if not is_tensor(item) and not (with_gaps and item is None):
            raise TypeError(f"{where.decode()} must hold Tensors, but element {i} is {type_name(item)}")
        (<Handle*>items.data)[i] = NULL if item is None else (<Tensor>item).handle
    return values if owner is None else (values, owner)


cdef object to_outs(Items* items, object value, int64_t count, const char* where):
    owner = to_tensors(items, value, False, where)
    if items.length != count:
        raise TypeError(f"{where.decode()} must hold {count} Tensors, not {items.length}")
    return owner


cdef object legacy_reduction(object size_average, object reduce, object reduction):
    """The two flags that losses took before `reduction`, and which still override it."""
    if size_average is None and reduce is None:
        return reduction
    return "none" if reduce is not None and not reduce else "sum" if size_average is not None and not size_average else "mean"
