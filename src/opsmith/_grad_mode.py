"""Blocks and functions in which this thread does, or does not, record gradients."""

from __future__ import annotations

from ._autograd import exchange_grad_mode, exchange_inference_mode, is_inference_mode_enabled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar, overload

    from typing_extensions import Self

    Function = TypeVar("Function", bound=Callable[..., Any])


class _Mode:
    """A context manager that also decorates functions and generators."""

    _grad = False
    _inference: bool | None = None  # None leaves it as it is.

    def __init__(self) -> None:
        self._outer: list[tuple[bool, bool]] = []

    def __enter__(self) -> None:
        inference = self._inference is not None and exchange_inference_mode(self._inference)
        grad = self._grad and not is_inference_mode_enabled()
        self._outer.append((exchange_grad_mode(grad), inference))

    def __exit__(self, *exception: object) -> None:
        grad, inference = self._outer.pop()
        exchange_grad_mode(grad)
        if self._inference is not None:
            exchange_inference_mode(inference)

    def _fresh(self) -> _Mode:
        """Each call of a decorated function has its own, as threads may share the function."""
        mode = _Mode()
        mode._grad, mode._inference = self._grad, self._inference
        return mode

    def __call__(self, function: Function) -> Function:
        import functools
        import inspect

        def call(*args: object, **kwargs: object) -> object:
            with self._fresh():
                return function(*args, **kwargs)

        def iterate(*args: object, **kwargs: object) -> Generator[object, object, object]:
            # The mode holds while the generator runs, and not between its items.
            generator = function(*args, **kwargs)
            resume, value = generator.send, None
            while True:
                try:
                    with self._fresh():
                        item = resume(value)
                except StopIteration as stop:
                    return stop.value
                try:
                    resume, value = generator.send, (yield item)
                except BaseException as error:
                    resume, value = generator.throw, error

        wrapper = iterate if inspect.isgeneratorfunction(function) else call
        return functools.wraps(function)(wrapper)  # type: ignore[return-value]


class _Decorator(_Mode):
    """One that may be written without brackets: `@no_grad`."""

    if TYPE_CHECKING:

        @overload
        def __new__(cls, mode: bool = True) -> Self: ...
        @overload
        def __new__(cls, mode: Function) -> Function: ...  # type: ignore[misc]

    def __new__(cls, mode: Any = True) -> Any:
        return cls()(mode) if callable(mode) else super().__new__(cls)


class no_grad(_Decorator):
    """Ops inside it are not recorded, and their results do not require grad."""


class enable_grad(_Decorator):
    """Turns recording back on inside `no_grad`, but not inside `inference_mode`."""

    _grad = True


class inference_mode(_Decorator):
    """Like `no_grad`, but only `inference_mode(False)` turns recording back on inside it."""

    def __init__(self, mode: bool = True) -> None:
        super().__init__()
        self._grad, self._inference = not mode, mode


class set_grad_enabled(_Mode):
    """Sets the mode at once; as a block or a decorator, for that alone."""

    def __init__(self, mode: bool) -> None:
        super().__init__()
        self._grad = mode
        super().__enter__()

    def __enter__(self) -> None:
        if not self._outer:
            super().__enter__()

    def __call__(self, function: Function) -> Function:
        if self._outer:
            self.__exit__()
        return super().__call__(function)
