# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/random.h":
    int atg_uniform_(Handle*, Handle, double, double, at_generator)


cdef call_uniform_(py_self, py_from, py_to, py_generator):
    cdef Handle c_self = to_tensor(py_self, "uniform_(): argument 'self'")
    cdef double c_from = to_float(py_from, "uniform_(): argument 'from_'")
    cdef double c_to = to_float(py_to, "uniform_(): argument 'to'")
    cdef at_generator c_generator = to_generator(py_generator, "uniform_(): argument 'generator'")
    cdef Handle result = NULL
    status = atg_uniform_(&result, c_self, c_from, c_to, c_generator)
    return adopt(status, result)

cdef class _Methods(Tensor):
    def method_uniform_(self, from_=0, to=1, *, generator=None):
        return call_uniform_(self, from_, to, generator)

publish("method", "uniform_", _Methods.method_uniform_, b'uniform_($self, from_=0, to=1, *, generator=None)\n--\n\nFills it with numbers drawn uniformly from `from` up to, but not including, `to`.')
