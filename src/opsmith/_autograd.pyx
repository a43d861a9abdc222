# cython: embedsignature=True, embedsignature.format=clinic
"""Autograd's side of Tensor, the backward pass, and the calls from it back into Python."""

cimport cython
from cpython.object cimport PyObject

from opsmith._core cimport *

cdef extern from *:
    """
    static __thread PyObject* pass_callbacks;
    static __thread int pass_accumulates;
    """
    PyObject* pass_callbacks  # The list of this thread's outermost pass that adds to `.grad`.
    bint pass_accumulates  # Whether its innermost pass does.


def is_grad_enabled():
    """Whether this thread records ops for gradients."""
    return at_grad_is_enabled()


def is_inference_mode_enabled():
    """Whether this thread is inside `inference_mode`."""
    return at_inference_is_enabled()


def exchange_grad_mode(bint enabled):
    return at_grad_set_enabled(enabled)


def exchange_inference_mode(bint enabled):
    return at_inference_set_enabled(enabled)


def is_accumulating():
    """Whether this thread is in a pass that adds to `.grad`."""
    return pass_accumulates


def after_backward(callback):
    """Calls `callback(succeeded)` when this thread's outermost `backward` ends."""
    if not pass_callbacks:
        raise RuntimeError("after_backward: no backward pass is running")
    (<list>pass_callbacks).append(callback)


cdef int run_pass(Handle* found, Handle* roots, Handle* seeds, int64_t count, Handle* inputs, int64_t input_count, retain_graph, bint create_graph) except -1:
    global pass_callbacks, pass_accumulates
    cdef bint retain = create_graph if retain_graph is None else retain_graph
    cdef bint outer_accumulates = pass_accumulates
    cdef list callbacks = None if found or pass_callbacks else []
    pass_accumulates = not found
    if callbacks is not None:
        pass_callbacks = <PyObject*>callbacks
    try:
        check(at_differentiate(found, roots, seeds, count, inputs, input_count, retain, create_graph))
        while callbacks:
            callbacks.pop(0)(True)
    finally:
        pass_accumulates = outer_accumulates
        if callbacks is not None:
            pass_callbacks = NULL
            for callback in callbacks:
                callback(False)
    return 0


def differentiate(roots, seeds, inputs, retain_graph, bint create_graph, bint accumulate):
    """Adds to `.grad`, or returns a gradient or None for each input."""
    cdef Items c_roots, c_seeds, c_inputs, found
    owners = (
        to_tensors(&c_roots, roots, False, "the tensors to differentiate"),
        to_tensors(&c_seeds, seeds, True, "the gradients given"),
        to_tensors(&c_inputs, inputs, False, "the inputs"),
        reserve(&found, c_inputs.length),
    )
    if c_seeds.length != c_roots.length:
        raise RuntimeError(f"backward: got {c_seeds.length} gradients for {c_roots.length} tensors")
    run_pass(
        NULL if accumulate else <Handle*>found.data, <Handle*>c_roots.data, <Handle*>c_seeds.data, c_roots.length,
        <Handle*>c_inputs.data, c_inputs.length, retain_graph, create_graph,
    )
    return adopt_tuple(AT_OK, <Handle*>found.data, 0 if accumulate else c_inputs.length, None)


cdef int call_python(void* context, const Handle* inputs, int64_t input_count, Handle* outputs, int64_t output_count) noexcept with gil:
    """The context takes the inputs as arguments and returns a tensor or None for each output."""
    try:
        results = (<object>context)(*[wrap(at_shallow_clone(inputs[i])) if inputs[i] else None for i in range(input_count)])
        for i in range(output_count):
            if results[i] is not None:
                outputs[i] = at_shallow_clone(to_tensor(results[i], "a gradient"))
        return 0
    except BaseException as error:
        return keep_exception(error)


cdef at_callback calling(object function) noexcept:
    cdef at_callback callback = holding(function)
    callback.call = call_python
    return callback


def record_function(str name, backward, inputs, results, flags, saved, bint materialize_grads):
    """Returns `results` with `backward` as their history; see at_record_function."""
    cdef Items c_inputs, c_results, c_flags, c_saved, attached
    owners = (
        to_tensors(&c_inputs, inputs, True, "the inputs"),
        to_tensors(&c_results, results, True, "the results"),
        to_tensors(&c_saved, saved, True, "the arguments of save_for_backward()"),
        reserve(&c_flags, c_results.length),
        reserve(&attached, c_results.length),
    )
    for i in range(c_results.length):
        (<int*>c_flags.data)[i] = flags[i]
    cdef const char* c_name = to_text(name, "the function's name")
    cdef int status = at_record_function(
        <Handle*>attached.data, c_name, calling(backward), <Handle*>c_inputs.data, c_inputs.length, <Handle*>c_results.data,
        <int*>c_flags.data, c_results.length, <Handle*>c_saved.data, c_saved.length, materialize_grads,
    )
    return adopt_tuple(status, <Handle*>attached.data, c_results.length, None)


@cython.final
cdef class Node:
    """One step of the backward pass."""

    cdef at_node handle

    def __cinit__(self, key):
        if key is not IN_PLACE:  # Only this module has that object.
            raise TypeError("cannot create 'Node' instances")

    def __dealloc__(self):
        at_node_free(self.handle)

    def name(self):
        return at_node_name(self.handle).decode()

    @property
    def next_functions(self):
        """For each input, the node that takes its gradient, and as which of its results."""
        cdef at_node node = NULL
        cdef int64_t output = 0
        edges = []
        for i in range(at_node_edge_count(self.handle)):
            check(at_node_edge(&node, &output, self.handle, i))
            edges.append((wrap_node(node), output))
        return tuple(edges)

    def __eq__(self, other):
        return isinstance(other, Node) and (<Node>other).handle == self.handle

    def __hash__(self):
        return <size_t>self.handle >> 4

    def __repr__(self):
        return f"<{self.name()} object at {<size_t>self.handle:#x}>"


cdef Node wrap_node(at_node handle):
    cdef Node node = Node(IN_PLACE) if handle else None
    if handle:
        node.handle = handle
    return node


@cython.final
cdef class _Hook:
    """The library's callback is its only owner, so `handle` is valid for as long as it lives."""

    cdef object function
    cdef at_hook handle
    cdef object __weakref__

    def __call__(self, grad):
        return (self.function(grad),)


@cython.final
cdef class RemovableHandle:
    """Takes a hook off again. It does not keep the graph alive."""

    cdef object hook

    def remove(self):
        cdef _Hook hook = self.hook and self.hook()
        if hook is not None:
            at_remove_hook(hook.handle)
            hook.function = None

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.remove()


cdef class _Members(Tensor):
    @property
    def requires_grad(self):
        return at_requires_grad(self.handle)

    @requires_grad.setter
    def requires_grad(self, value):
        if not is_bool(value):
            raise RuntimeError(f"requires_grad must be a bool, got {value!r}")
        check(at_set_requires_grad(self.handle, <bint>value))

    def requires_grad_(self, requires_grad=True):
        """Sets whether this leaf gets a gradient."""
        check(at_set_requires_grad(self.handle, to_bool(requires_grad, "requires_grad_(): argument 'requires_grad'")))
        return self

    @property
    def grad(self):
        cdef Handle grad = NULL
        cdef int status = at_grad(&grad, self.handle)
        return adopt(status, grad)

    @grad.setter
    def grad(self, value):
        check(at_set_grad(self.handle, NULL if value is None else to_tensor(value, "grad")))

    @grad.deleter
    def grad(self):
        check(at_set_grad(self.handle, NULL))

    @property
    def data(self):
        cdef Handle data = NULL
        cdef int status = at_data(&data, self.handle)
        return adopt(status, data)

    @data.setter
    def data(self, value):
        check(at_set_data(self.handle, to_tensor(value, "data")))

    @property
    def grad_fn(self):
        cdef at_node node = NULL
        check(at_grad_fn(&node, self.handle))
        return wrap_node(node)

    @property
    def is_leaf(self):
        return answer(at_is_leaf(self.handle))

    @property
    def retains_grad(self):
        return answer(at_retains_grad(self.handle))

    @property
    def _version(self):
        return at_version(self.handle)

    @property
    def _base(self):
        cdef Handle base = NULL
        cdef int status = at_base(&base, self.handle)
        return adopt(status, base)

    def retain_grad(self):
        """Makes a computed tensor keep its gradient in `.grad`."""
        check(at_retain_grad(self.handle))

    def detach_(self):
        """Makes it a leaf that requires no gradient."""
        check(at_detach_(self.handle))
        return self

    def register_hook(self, hook):
        """Calls `hook(grad)` in the backward pass. What it returns, unless None, replaces the gradient."""
        import weakref

        if not callable(hook):
            raise TypeError(f"register_hook(): argument 'hook' must be callable, not {type(hook).__name__}")
        cdef _Hook context = _Hook()
        cdef RemovableHandle handle = RemovableHandle()
        context.function, handle.hook = hook, weakref.ref(context)
        check(at_add_hook(&context.handle, self.handle, calling(context)))
        return handle

    def backward(self, gradient=None, retain_graph=None, create_graph=False, inputs=None):
        """Adds this tensor's gradient to `.grad` of the leaves that it depends on, or of `inputs`."""
        cdef Handle seed = NULL if gradient is None else to_tensor(gradient, "backward(): argument 'gradient'")
        if inputs is not None:
            from opsmith._backward import backward

            return backward(self, gradient, retain_graph, create_graph, inputs=inputs)
        run_pass(NULL, &self.handle, &seed, 1, NULL, 0, retain_graph, create_graph)


cdef bint answer(int value) except -1:
    check(value < 0)
    return value


add_to_tensor(_Members)
