# What the library needs of Python, and its errors as exceptions.

from cpython.exc cimport PyErr_CheckSignals
from posix.unistd cimport getpid

cdef extern from "pythread.h":
    long PyThread_get_thread_native_id() nogil

cdef extern from "opsmith/interrupt.h":
    void atm_set_interrupt_check(int (*)() noexcept nogil)

cdef extern from *:
    """
    static void* release_gil(void) { return PyGILState_Check() ? PyEval_SaveThread() : NULL; }
    static void reacquire_gil(void* state) { PyEval_RestoreThread((PyThreadState*)state); }

    /* Any thread may call it. At exit there is no interpreter to call, so the object is left. */
    static void release_object(void* object) {
      if (!Py_IsInitialized()) return;
      PyGILState_STATE state = PyGILState_Ensure();
      /* An array may own a tensor that owns an array, and so on. Tuples put off freeing their items
       * when nested too deep, so going through one keeps the stack bounded. */
      PyObject* holder = PyTuple_New(1);
      if (holder) PyTuple_SET_ITEM(holder, 0, (PyObject*)object);
      Py_XDECREF(holder);
      PyGILState_Release(state);
    }
    """
    void* release_gil() noexcept nogil
    void reacquire_gil(void*) noexcept nogil
    void release_object(void*) noexcept nogil
    unsigned long PyThread_get_thread_ident()

class OutOfMemoryError(RuntimeError, MemoryError):
    """An allocation failed. PyTorch raises a RuntimeError for that, and NumPy a MemoryError."""

    __module__ = "opsmith"


# By status.
cdef tuple EXCEPTIONS = (None, RuntimeError, ValueError, IndexError, TypeError, NotImplementedError, OutOfMemoryError, RuntimeError, OSError, RuntimeError)
cdef dict kept_exceptions = {}  # By thread: what a callback raised.


cdef bint check(int status) except 0:
    if status == AT_OK:
        return True
    cdef int system_code = errno
    cdef char* text = get_and_reset_last_err()
    message = text.decode("utf-8", "replace") if text else "not enough memory"
    free(text)
    if status == AT_CALLBACK_FAILED and PyThread_get_thread_ident() in kept_exceptions:
        raise kept_exceptions.pop(PyThread_get_thread_ident())
    raise OSError(system_code, message) if status == AT_FILE_ERROR else EXCEPTIONS[status](message)


cdef int keep_exception(object error) noexcept:
    """For a callback to return: `check` raises the error again once the library has unwound."""
    kept_exceptions[PyThread_get_thread_ident()] = error
    return 1


cdef int issue_warning(const char* message) noexcept with gil:
    try:
        import warnings

        warnings.warn(message.decode("utf-8", "replace"), stacklevel=1)
    except BaseException as error:  # The filters made it one.
        return keep_exception(error)
    return 0


cdef int run_signal_handlers() noexcept with gil:
    try:
        PyErr_CheckSignals()
    except BaseException as error:
        return keep_exception(error)
    return 0


cdef int check_interrupt() noexcept nogil:
    # Only the main thread runs handlers. A daemon thread that asked for the GIL at exit would abort.
    return run_signal_handlers() if PyThread_get_thread_native_id() == getpid() else 0


cdef at_callback holding(object context) noexcept:
    """A callback that keeps `context` alive. The caller may set its `call`."""
    Py_INCREF(context)
    return at_callback(NULL, <void*>context, release_object)


cdef bint threads_chosen = False


def _threads_were_chosen():
    """Whether the program has called `set_num_threads`."""
    return threads_chosen


def get_num_threads():
    """The number of threads that large ops use."""
    return at_get_num_threads()


def set_num_threads(count, /):
    """Sets the number of threads that large ops use, for the whole process."""
    global threads_chosen
    cdef int64_t wanted = to_int(count, "set_num_threads(): argument 'count'")
    if wanted != <int>wanted:
        raise ValueError(f"set_num_threads: {wanted} is out of range")
    at_set_num_threads(<int>wanted)
    check(at_get_num_threads() != wanted)
    threads_chosen = True


def get_cpu_isa():
    """The instruction set that the kernels use: "baseline", "avx2" or "avx512"."""
    cdef const char* name = NULL
    check(at_cpu_isa(&name))
    return name.decode()


at_set_host_lock(release_gil, reacquire_gil)
at_set_warning_handler(issue_warning)
atm_set_interrupt_check(check_interrupt)
get_cpu_isa()  # Reports a bad OPSMITH_CPU_ISA at import.
