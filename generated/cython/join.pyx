# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/join.h":
    int atg_cat(Handle*, const Handle*, int64_t, int64_t)
    int atg_cat_out(Handle*, Handle, const Handle*, int64_t, int64_t)
    int atg_stack(Handle*, const Handle*, int64_t, int64_t)
    int atg_stack_out(Handle*, Handle, const Handle*, int64_t, int64_t)
    int atg_split_tensor(Handle**, int64_t*, Handle, int64_t, int64_t)
    int atg_split_sizes(Handle**, int64_t*, Handle, const int64_t*, int64_t, int64_t)
    int atg_split_with_sizes(Handle**, int64_t*, Handle, const int64_t*, int64_t, int64_t)
    int atg_chunk(Handle**, int64_t*, Handle, int64_t, int64_t)
    int atg_unbind_int(Handle**, int64_t*, Handle, int64_t)


cdef call_cat(py_tensors, py_dim, out):
    cdef Items c_tensors
    c_tensors_owner = to_tensors(&c_tensors, py_tensors, False, "cat(): argument 'tensors'")
    cdef int64_t c_dim = to_int(py_dim, "cat(): argument 'dim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_cat(&result, <Handle*>c_tensors.data, c_tensors.length, c_dim)
    else:
        status = atg_cat_out(&result, to_tensor(out, "cat(): argument 'out'"), <Handle*>c_tensors.data, c_tensors.length, c_dim)
    return adopt(status, result)

cdef call_stack(py_tensors, py_dim, out):
    cdef Items c_tensors
    c_tensors_owner = to_tensors(&c_tensors, py_tensors, False, "stack(): argument 'tensors'")
    cdef int64_t c_dim = to_int(py_dim, "stack(): argument 'dim'")
    cdef Handle result = NULL
    if out is None:
        status = atg_stack(&result, <Handle*>c_tensors.data, c_tensors.length, c_dim)
    else:
        status = atg_stack_out(&result, to_tensor(out, "stack(): argument 'out'"), <Handle*>c_tensors.data, c_tensors.length, c_dim)
    return adopt(status, result)

cdef call_split_tensor(py_self, py_split_size, py_dim):
    cdef Handle c_self = to_tensor(py_self, "split(): argument 'tensor'")
    cdef int64_t c_split_size = to_int(py_split_size, "split(): argument 'split_size_or_sections'")
    cdef int64_t c_dim = to_int(py_dim, "split(): argument 'dim'")
    cdef Handle* results = NULL
    cdef int64_t count = 0
    status = atg_split_tensor(&results, &count, c_self, c_split_size, c_dim)
    return adopt_list(status, results, count)

cdef call_split_sizes(py_self, py_split_size, py_dim):
    cdef Handle c_self = to_tensor(py_self, "split(): argument 'tensor'")
    cdef Items c_split_size
    c_split_size_owner = to_ints(&c_split_size, py_split_size, 0, False, "split(): argument 'split_size_or_sections'")
    cdef int64_t c_dim = to_int(py_dim, "split(): argument 'dim'")
    cdef Handle* results = NULL
    cdef int64_t count = 0
    status = atg_split_sizes(&results, &count, c_self, <int64_t*>c_split_size.data, c_split_size.length, c_dim)
    return adopt_list(status, results, count)

cdef call_split_with_sizes(py_self, py_split_sizes, py_dim):
    cdef Handle c_self = to_tensor(py_self, "split_with_sizes(): argument 'input'")
    cdef Items c_split_sizes
    c_split_sizes_owner = to_ints(&c_split_sizes, py_split_sizes, 0, False, "split_with_sizes(): argument 'split_sizes'")
    cdef int64_t c_dim = to_int(py_dim, "split_with_sizes(): argument 'dim'")
    cdef Handle* results = NULL
    cdef int64_t count = 0
    status = atg_split_with_sizes(&results, &count, c_self, <int64_t*>c_split_sizes.data, c_split_sizes.length, c_dim)
    return adopt_list(status, results, count)

cdef call_chunk(py_self, py_chunks, py_dim):
    cdef Handle c_self = to_tensor(py_self, "chunk(): argument 'input'")
    cdef int64_t c_chunks = to_int(py_chunks, "chunk(): argument 'chunks'")
    cdef int64_t c_dim = to_int(py_dim, "chunk(): argument 'dim'")
    cdef Handle* results = NULL
    cdef int64_t count = 0
    status = atg_chunk(&results, &count, c_self, c_chunks, c_dim)
    return adopt_list(status, results, count)

cdef call_unbind_int(py_self, py_dim):
    cdef Handle c_self = to_tensor(py_self, "unbind(): argument 'input'")
    cdef int64_t c_dim = to_int(py_dim, "unbind(): argument 'dim'")
    cdef Handle* results = NULL
    cdef int64_t count = 0
    status = atg_unbind_int(&results, &count, c_self, c_dim)
    return adopt_list(status, results, count)

def function_cat(*args, **kwargs):
    cdef PyObject* bound[3]
    if bind(bound, args, kwargs, ('tensors', 'dim', 'out'), (..., 0, None,), 2, False):
        return call_cat(<object>bound[0], <object>bound[1], <object>bound[2])
    raise no_overload('cat(tensors, dim=0, *, out=None)', args, kwargs)

def function_stack(*args, **kwargs):
    cdef PyObject* bound[3]
    if bind(bound, args, kwargs, ('tensors', 'dim', 'out'), (..., 0, None,), 2, False):
        return call_stack(<object>bound[0], <object>bound[1], <object>bound[2])
    raise no_overload('stack(tensors, dim=0, *, out=None)', args, kwargs)

def function_split(*args, **kwargs):
    cdef PyObject* bound[3]
    if bind(bound, args, kwargs, ('tensor', 'split_size_or_sections', 'dim'), (..., ..., 0,), 3, False) and is_tensor(<object>bound[0]) and is_int(<object>bound[1]) and is_int(<object>bound[2]):
        return call_split_tensor(<object>bound[0], <object>bound[1], <object>bound[2])
    if bind(bound, args, kwargs, ('tensor', 'split_size_or_sections', 'dim'), (..., ..., 0,), 3, False) and is_tensor(<object>bound[0]) and is_ints(<object>bound[1], False) and is_int(<object>bound[2]):
        return call_split_sizes(<object>bound[0], <object>bound[1], <object>bound[2])
    raise no_overload('split(tensor, split_size_or_sections, dim=0)\nsplit(tensor, split_size_or_sections, dim=0)', args, kwargs)

def function_split_with_sizes(*args, **kwargs):
    cdef PyObject* bound[3]
    if bind(bound, args, kwargs, ('input', 'split_sizes', 'dim'), (..., ..., 0,), 3, False):
        return call_split_with_sizes(<object>bound[0], <object>bound[1], <object>bound[2])
    raise no_overload('split_with_sizes(input, split_sizes, dim=0)', args, kwargs)

def function_chunk(*args, **kwargs):
    cdef PyObject* bound[3]
    if bind(bound, args, kwargs, ('input', 'chunks', 'dim'), (..., ..., 0,), 3, False):
        return call_chunk(<object>bound[0], <object>bound[1], <object>bound[2])
    raise no_overload('chunk(input, chunks, dim=0)', args, kwargs)

def function_unbind(*args, **kwargs):
    cdef PyObject* bound[2]
    if bind(bound, args, kwargs, ('input', 'dim'), (..., 0,), 2, False):
        return call_unbind_int(<object>bound[0], <object>bound[1])
    raise no_overload('unbind(input, dim=0)', args, kwargs)

cdef class _Methods(Tensor):
    def method_split(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('split_size', 'dim'), (..., 0,), 2, False) and is_int(<object>bound[0]) and is_int(<object>bound[1]):
            return call_split_tensor(self, <object>bound[0], <object>bound[1])
        if bind(bound, args, kwargs, ('split_size', 'dim'), (..., 0,), 2, False) and is_ints(<object>bound[0], False) and is_int(<object>bound[1]):
            return call_split_sizes(self, <object>bound[0], <object>bound[1])
        raise no_overload('split(split_size, dim=0)\nsplit(split_size, dim=0)', args, kwargs)

    def method_split_with_sizes(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('split_sizes', 'dim'), (..., 0,), 2, False):
            return call_split_with_sizes(self, <object>bound[0], <object>bound[1])
        raise no_overload('split_with_sizes(split_sizes, dim=0)', args, kwargs)

    def method_chunk(self, *args, **kwargs):
        cdef PyObject* bound[2]
        if bind(bound, args, kwargs, ('chunks', 'dim'), (..., 0,), 2, False):
            return call_chunk(self, <object>bound[0], <object>bound[1])
        raise no_overload('chunk(chunks, dim=0)', args, kwargs)

    def method_unbind(self, *args, **kwargs):
        cdef PyObject* bound[1]
        if bind(bound, args, kwargs, ('dim',), (0,), 1, False):
            return call_unbind_int(self, <object>bound[0])
        raise no_overload('unbind(dim=0)', args, kwargs)

publish("function", "cat", function_cat, b'cat(tensors, dim=0, *, out=None)\n--\n\nJoins tensors along a dimension that they already have.')
publish("function", "concat", function_cat, b'concat(tensors, dim=0, *, out=None)\n--\n\nJoins tensors along a dimension that they already have.')
publish("function", "concatenate", function_cat, b'concatenate(tensors, dim=0, *, out=None)\n--\n\nJoins tensors along a dimension that they already have.')
publish("function", "stack", function_stack, b'stack(tensors, dim=0, *, out=None)\n--\n\nJoins tensors of one shape along a new dimension.')
publish("function", "split", function_split, b'split(*args, **kwargs)\n--\n\nsplit(tensor, split_size_or_sections, dim=0)\nsplit(tensor, split_size_or_sections, dim=0)\n\nCuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed.')
publish("method", "split", _Methods.method_split, b'split($self, *args, **kwargs)\n--\n\nsplit(split_size, dim=0)\nsplit(split_size, dim=0)\n\nCuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed.')
publish("function", "split_with_sizes", function_split_with_sizes, b'split_with_sizes(input, split_sizes, dim=0)\n--\n\nCuts it into views of the sizes listed along `dim`.')
publish("method", "split_with_sizes", _Methods.method_split_with_sizes, b'split_with_sizes($self, split_sizes, dim=0)\n--\n\nCuts it into views of the sizes listed along `dim`.')
publish("function", "chunk", function_chunk, b'chunk(input, chunks, dim=0)\n--\n\nCuts it into at most `chunks` views of equal size, bar the last.')
publish("method", "chunk", _Methods.method_chunk, b'chunk($self, chunks, dim=0)\n--\n\nCuts it into at most `chunks` views of equal size, bar the last.')
publish("function", "unbind", function_unbind, b'unbind(input, dim=0)\n--\n\nThe view at each index of `dim`.')
publish("method", "unbind", _Methods.method_unbind, b'unbind($self, dim=0)\n--\n\nThe view at each index of `dim`.')
