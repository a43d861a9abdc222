# A tensor's one Python object: its birth, its death, and what the collector may see through it.
#
# The tensor keeps a borrowed pointer to its wrapper, so `x.grad is x.grad`. A wrapper that dies
# first leaves its class and dict on the tensor for the next one.

cdef extern from *:
    """
    /* Cython sees no Python object in Tensor, so it would give it no dict and hide it from the GC. */
    static void install_slots(PyTypeObject* type, Py_ssize_t dict, Py_ssize_t weak_list, void* make,
                              void* dealloc, void* traverse, void* clear) {
      type->tp_name = "opsmith.Tensor";
      type->tp_dictoffset = dict;
      type->tp_weaklistoffset = weak_list;
      type->tp_flags |= Py_TPFLAGS_HAVE_GC;
      type->tp_flags &= ~Py_TPFLAGS_IMMUTABLETYPE; /* Libraries add methods of their own. */
      type->tp_free = PyObject_GC_Del;
      type->tp_new = (newfunc)make;
      type->tp_vectorcall = NULL;
      type->tp_dealloc = (destructor)dealloc;
      type->tp_traverse = (traverseproc)traverse;
      type->tp_clear = (inquiry)clear;
      PyType_Modified(type);
    }
    static PyObject* revive(PyObject* spare, PyTypeObject* type) {
      PyObject_GC_Track(PyObject_Init(spare, type));
      return spare;
    }
    """
    void install_slots(PyTypeObject*, Py_ssize_t, Py_ssize_t, void*, void*, void*, void*)
    object revive(PyObject*, PyTypeObject*)
    object PyType_GenericAlloc(PyTypeObject*, Py_ssize_t)
    void PyObject_GC_UnTrack(PyObject*)
    void PyObject_GC_Del(PyObject*)
    void PyObject_ClearWeakRefs(PyObject*)
    Py_ssize_t PyDict_Size(PyObject*)

ctypedef int (*Visit)(PyObject*, void*) noexcept

cdef struct Visitor:
    Visit visit
    void* argument

cdef enum:
    MOST_SPARES = 64

cdef PyObject* spares[MOST_SPARES]  # Dead wrappers of exactly Tensor, for reuse.
cdef int spare_count = 0


cdef inline object new_wrapper(type cls, Handle handle, void** slot):
    global spare_count
    if cls is Tensor and spare_count:
        spare_count -= 1
        wrapper = revive(spares[spare_count], <PyTypeObject*>cls)
    else:
        try:
            wrapper = PyType_GenericAlloc(<PyTypeObject*>cls, 0)
        except MemoryError:
            at_free(handle)
            raise
    (<Tensor>wrapper).handle = handle
    slot[0] = <void*>wrapper
    return wrapper


cdef object wrap_as(type cls, Handle handle):
    """For a tensor that has no wrapper."""
    return new_wrapper(cls, handle, at_wrapper_slot(handle))


cdef object wrap(Handle handle):
    if not handle:
        return None
    cdef void** slot = at_wrapper_slot(handle)
    if slot[0]:
        at_free(handle)
        return <object>slot[0]
    if not at_host_state(handle):
        return new_wrapper(Tensor, handle, slot)
    cls, attributes = <tuple>at_host_state(handle)
    at_set_host_state(handle, at_callback(NULL, NULL, NULL))
    cdef Tensor wrapper = wrap_as(cls, handle)
    if attributes is not None:
        wrapper.attributes = <PyObject*>attributes
        Py_INCREF(attributes)
    return wrapper


cdef object recast(type cls, Tensor fresh):
    """Moves a tensor that nothing else refers to into a wrapper of another class."""
    if cls is Tensor:
        return fresh
    cdef Handle handle = fresh.handle
    fresh.handle = NULL
    return wrap_as(cls, handle)


cdef object adopt(int status, Handle handle):
    if status:
        check(status)
    return wrap(handle)


cdef object adopt_tuple(int status, Handle* handles, int64_t count, object named):
    check(status)
    results = tuple([wrap(handles[i]) for i in range(count)])
    return results if named is None else named(results)


cdef object adopt_list(int status, Handle* handles, int64_t count):
    try:
        return adopt_tuple(status, handles, count, None)
    finally:
        free(handles)


cdef object requiring_grad(object result, object requires_grad):
    if requires_grad is not False and requires_grad is not None:
        check(at_set_requires_grad((<Tensor>result).handle, to_bool(requires_grad, "argument 'requires_grad'")))
    return result


cdef object construct(type cls, tuple args, PyObject* kwargs):
    return recast(cls, python_half("_legacy.construct")(None, *args, **(<dict>kwargs if kwargs else {})))


cdef void leave_state(PyObject* wrapper, Handle handle) noexcept:
    cdef PyObject* attributes = (<Tensor>wrapper).attributes
    at_set_host_state(handle, holding((<object>wrapper.ob_type, <object>attributes if attributes else None)))


cdef void dealloc(PyObject* wrapper) noexcept:
    global spare_count
    PyObject_GC_UnTrack(wrapper)
    cdef Handle handle = (<Tensor>wrapper).handle
    cdef PyObject* attributes = (<Tensor>wrapper).attributes
    cdef bint plain = wrapper.ob_type == <PyTypeObject*>Tensor
    if handle:
        at_wrapper_slot(handle)[0] = NULL
        if (not plain or (attributes and PyDict_Size(attributes))) and at_use_count(handle) > 1:
            leave_state(wrapper, handle)
    if (<Tensor>wrapper).weak_references:
        PyObject_ClearWeakRefs(wrapper)
    (<Tensor>wrapper).attributes = NULL
    Py_XDECREF(attributes)
    at_free(handle)
    if plain and spare_count < MOST_SPARES:
        spares[spare_count] = wrapper
        spare_count += 1
    else:
        PyObject_GC_Del(wrapper)


cdef int visit_callback(at_callback callback, void* argument) noexcept:
    cdef Visitor* visitor = <Visitor*>argument
    return visitor.visit(<PyObject*>callback.context, visitor.argument) if callback.release == release_object else 0


cdef int traverse(PyObject* wrapper, Visit visit, void* argument) noexcept:
    """While the library also holds the tensor, all that hangs on it must look alive."""
    cdef Handle handle = (<Tensor>wrapper).handle
    cdef PyObject* attributes = (<Tensor>wrapper).attributes
    cdef Visitor visitor = Visitor(visit, argument)
    if at_use_count(handle) > 1:
        return 0
    return (visit(attributes, argument) if attributes else 0) or at_visit_callbacks(handle, visit_callback, &visitor)


cdef int clear(PyObject* wrapper) noexcept:
    cdef PyObject* attributes = (<Tensor>wrapper).attributes
    if at_use_count((<Tensor>wrapper).handle) <= 1:
        (<Tensor>wrapper).attributes = NULL
        Py_XDECREF(attributes)
    return 0


cdef PyObject* origin = NULL
install_slots(
    <PyTypeObject*>Tensor,
    <char*>&(<Tensor>origin).attributes - <char*>origin,
    <char*>&(<Tensor>origin).weak_references - <char*>origin,
    <void*>construct, <void*>dealloc, <void*>traverse, <void*>clear,
)
