"""Records a model's ops on example inputs as a ScriptModule."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import opsmith
from opsmith import Tensor, _script
from opsmith._nested import map_tensors, tensors_in
from opsmith._random_states import random_states, replaying
from opsmith.nn import Module

from ._objects import Archive, ScriptModule


class TracerWarning(UserWarning):
    """A trace may not do for other inputs what the Python code does."""


def is_tracing() -> bool:
    """Whether this thread's ops are being recorded."""
    return _script.is_tracing()


def _copied(value: object) -> object:
    """Every tensor anew, so that none is passed twice and the caller's are not written to."""
    return map_tensors(value, lambda tensor: tensor.detach().clone())


def _parameter_names(function: Callable[..., object]) -> list[str]:
    import inspect  # Slow to load, and running an archive does not need it.

    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # A compiled function may have no signature.
        return []
    return [p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]


def _named(function: Callable[..., object], inputs: object) -> tuple[list[str], tuple[object, ...]]:
    """The inputs as a tuple, and the names that `function` has for them."""
    values = tuple(inputs) if isinstance(inputs, list | tuple) else (inputs,)
    names = _parameter_names(function)[: len(values)]
    return [*names, *(f"argument_{i + 1}" for i in range(len(names), len(values)))], values


def _add_members(recording: _script.Recording, number: int, module: Module) -> None:
    for table, is_parameter in ((module._parameters, True), (module._buffers, False)):
        for name, tensor in table.items():
            if tensor is not None:
                recording.add_tensor(number, name, tensor, is_parameter)
    for name, child in module._modules.items():
        if child is not None:
            added = recording.add_module(number, name, child._get_name(), child.training)
            _add_members(recording, added, child)


@contextmanager
def _undone(module: Module) -> Iterator[None]:
    """Puts back the buffers and the random generators, which a forward pass may change."""
    buffers = [(buffer, buffer.detach().clone()) for buffer in module.buffers()]
    try:
        with replaying(random_states()):
            yield
    finally:
        for buffer, before in buffers:
            buffer.data.copy_(before)


def _record(
    module: Module,
    class_name: str,
    methods: Mapping[str, tuple[Callable[..., object], list[str], tuple[object, ...]]],
    check_inputs: Sequence[Mapping[str, tuple[object, ...]]],
    tolerance: float,
) -> ScriptModule:
    with _script.Recording(class_name, module.training) as recording:
        _add_members(recording, 0, module)
        for method, (function, names, values) in methods.items():
            with _undone(module):
                recording.add_method(method, names, tuple(map(_copied, values)), function)
        traced = (archive := Archive()).wrap(recording.finish(archive))
    assert isinstance(traced, ScriptModule)
    for case in check_inputs:
        for method, values in case.items():
            results = []
            for function in (methods[method][0], getattr(traced, method)):
                with _undone(module), opsmith.no_grad():
                    output = function(*map(_copied, values))
                    results.append([x.clone() for x in tensors_in(output)])
            _compare(method, results[0], results[1], tolerance)
    return traced


def _compare(method: str, want: list[Tensor], got: list[Tensor], tolerance: float) -> None:
    same = len(want) == len(got) and all(
        (a.shape, a.dtype) == (b.shape, b.dtype)
        and (a.is_meta or opsmith.allclose(a, b, tolerance, tolerance, equal_nan=True))
        for a, b in zip(want, got, strict=True)
    )
    if not same:
        message = f"trace: the traced {method} and the Python code give different results"
        warnings.warn(message, TracerWarning, stacklevel=4)


def trace(
    func: Callable[..., Any],
    example_inputs: object = None,
    *,
    check_trace: bool = True,
    check_inputs: Sequence[object] | None = None,
    check_tolerance: float = 1e-5,
    strict: bool = True,
    example_kwarg_inputs: Mapping[str, object] | None = None,
) -> ScriptModule:
    """Runs a module or a function once, and returns a module that repeats the ops that it called.

    The result shares the module's parameters and buffers. Sizes follow the inputs; Python's
    branches and loops, and the training mode, are fixed as they went. With `check_trace`, both
    run again on the example and on `check_inputs`, and a difference is a TracerWarning. Lists
    and dicts are allowed as results whatever `strict` says, and keep their length and keys.
    """
    if isinstance(func, ScriptModule):
        return func
    if not callable(func):
        raise TypeError(f"trace: expected a module or a function, got {type(func).__name__}")
    if (example_inputs is None) == (example_kwarg_inputs is None):
        raise ValueError("trace: give either example_inputs or example_kwarg_inputs")
    owner = func if isinstance(func, Module) else getattr(func, "__self__", None)
    module = owner if isinstance(owner, Module) else Module()
    class_name = owner._get_name() if isinstance(owner, Module) else getattr(func, "__name__", "")
    signed = module.forward if func is module else func
    function = func
    if example_kwarg_inputs is None:
        names, values = _named(signed, example_inputs)
        others = [_named(signed, inputs)[1] for inputs in check_inputs or ()]
    else:
        order = dict.fromkeys([*_parameter_names(signed), *example_kwarg_inputs])
        names = [name for name in order if name in example_kwarg_inputs]
        cases: list[Any] = [example_kwarg_inputs, *(check_inputs or ())]
        values, *others = (tuple(case[name] for name in names) for case in cases)

        def function(*inputs: object) -> object:
            return func(**dict(zip(names, inputs, strict=True)))

    checks = [{"forward": case} for case in (values, *others)] if check_trace else []
    methods = {"forward": (function, names, values)}
    return _record(module, class_name, methods, checks, check_tolerance)


def trace_module(
    mod: Module,
    inputs: Mapping[str, object],
    *,
    check_trace: bool = True,
    check_inputs: Sequence[Mapping[str, object]] | None = None,
    check_tolerance: float = 1e-5,
    strict: bool = True,
) -> ScriptModule:
    """Like `trace`, for several methods: `inputs` maps the name of each to its example."""
    methods = {
        name: (mod if name == "forward" else getattr(mod, name), *_named(getattr(mod, name), given))
        for name, given in inputs.items()
    }
    cases = [inputs, *(check_inputs or ())] if check_trace else []
    checks = [{name: _named(mod, given)[1] for name, given in case.items()} for case in cases]
    return _record(mod, mod._get_name(), methods, checks, check_tolerance)
