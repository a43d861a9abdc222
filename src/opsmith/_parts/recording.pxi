# Tracing and profiling. It is part of _script, whose conversions it uses.

cdef extern from "opsmith/trace.h":
    cdef struct C_trace
    ctypedef C_trace* at_trace
    cdef struct C_timeline
    ctypedef C_timeline* at_timeline

    int at_timeline_begin(at_timeline*, bint)
    int at_timeline_end(ivalue*, at_timeline)
    int atm_get_profiling_mode()
    void atm_set_profiling_mode(int)
    int atm_profile(ivalue*, bint)
    int atm_trace_new(at_trace*, const char*, bint)
    void atm_trace_free(at_trace)
    int atm_trace_add_module(int64_t*, at_trace, int64_t, const char*, const char*, bint)
    int atm_trace_add_tensor(at_trace, int64_t, const char*, Handle, bint)
    int atm_trace_begin(at_trace, const char*, const char**, const ivalue*, int64_t)
    int atm_trace_end(at_trace, ivalue)
    int atm_trace_finish(at_module*, at_trace)
    bint atm_is_tracing()
    bint atm_set_optimizing(bint)


def is_tracing():
    return atm_is_tracing()


def set_profiling(bint enabled):
    cdef bint before = atm_get_profiling_mode()
    atm_set_profiling_mode(enabled)
    return before


def set_optimizing(bint enabled):
    return atm_set_optimizing(enabled)


def op_times(bint reset):
    cdef _Values rows = _Values(1)
    check(atm_profile(rows.data, reset))
    return from_value(rows.data[0], None, 0)


@cython.final
cdef class Timeline:
    """The ops and autograd nodes that this thread runs from now until `end`."""

    cdef at_timeline handle

    def __cinit__(self, bint with_shapes):
        check(at_timeline_begin(&self.handle, with_shapes))

    def __dealloc__(self):
        cdef ivalue rows = NULL
        if self.handle and at_timeline_end(&rows, self.handle) == 0:
            ati_free(rows)

    def end(self):
        cdef _Values rows = _Values(1)
        check(at_timeline_end(rows.data, self.handle))
        self.handle = NULL
        return from_value(rows.data[0], None, 0)


@cython.final
cdef class Recording:
    """A module in the making. Use it in a `with` block, which ends it on the thread that it observes."""

    cdef at_trace handle

    def __cinit__(self, class_name, bint training):
        check(atm_trace_new(&self.handle, to_text(class_name, "a class's name"), training))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        atm_trace_free(self.handle)
        self.handle = NULL

    def add_module(self, int64_t parent, name, class_name, bint training):
        cdef int64_t number = 0
        check(atm_trace_add_module(&number, self.handle, parent, to_text(name, "a module's name"), to_text(class_name, "a class's name"), training))
        return number

    def add_tensor(self, int64_t module, name, Tensor value not None, bint is_parameter):
        check(atm_trace_add_tensor(self.handle, module, to_text(name, "a tensor's name"), value.handle, is_parameter))

    def add_method(self, method, list names not None, tuple inputs not None, function):
        cdef _Values values = to_values(inputs, None, 0)
        cdef Items keys
        if len(names) != len(inputs):
            raise ValueError(f"trace: got {len(names)} names for {len(inputs)} inputs")
        owner = to_texts(&keys, names, "an input's name")
        check(atm_trace_begin(self.handle, to_text(method, "a method's name"), <const char**>keys.data, values.data, keys.length))
        values = to_values((function(*inputs),), None, 0)
        check(atm_trace_end(self.handle, values.data[0]))

    def finish(self, archive):
        cdef at_module made = NULL
        check(atm_trace_finish(&made, self.handle))
        return adopt_instance(made, archive)
