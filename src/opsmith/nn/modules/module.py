"""The base class of layers and models."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Any

from .._compile_options import CompileOptions, check_compile_options
from ._conversions import Conversions
from ._hooks import EVERY_MODULE, Args, CallHooks, Hook, RemovableHandle, call_with_hooks
from ._state import State

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import ParamSpec, Protocol, TypeVar

    from typing_extensions import Self, Unpack

    _P = ParamSpec("_P")
    _R = TypeVar("_R", covariant=True)

    class _HasForward(Protocol[_P, _R]):
        def forward(self, *args: _P.args, **kwargs: _P.kwargs) -> _R: ...


__all__ = ["Module"]


class _Forward(property):
    """As `__call__`, hands Python the bound `forward`, so a call adds no frame of its own."""

    def __call__(self, module: Module, /, *args: Any, **kwargs: Any) -> Any:
        return module.forward(*args, **kwargs)  # Serves the spelling `Base.__call__(self, x)`.


class Module(State, Conversions, CallHooks):
    """Holds parameters, buffers and child modules; calling it runs `forward`."""

    training: bool

    def __init__(self) -> None:
        # Not super(): in `class Net(Module, Other)`, it is for Net to initialise Other.
        State.__init__(self)
        CallHooks.__init__(self)
        self.training = True

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        """The computation. Subclasses define it; callers call the module, so that hooks run."""
        raise NotImplementedError(f"{type(self).__name__} does not define forward()")

    if TYPE_CHECKING:

        def __call__(self: _HasForward[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R: ...

    else:
        __call__ = _Forward(attrgetter("forward"))

    @staticmethod
    def _enable_hooks() -> None:
        # Most programs register no hook, so calls only start to look for them after the first.
        if vars(Module)["__call__"] is not call_with_hooks:
            type.__setattr__(Module, "__call__", call_with_hooks)

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if self._has_hooks():
            self._enable_hooks()

    # Modes and gradients

    def train(self, mode: bool = True) -> Self:
        """Sets `training` here and in every descendant."""
        if not isinstance(mode, bool):
            raise ValueError(f"train: mode must be a bool, got {mode!r}")
        self.training = mode
        for child in self.children():
            child.train(mode)
        return self

    def eval(self) -> Self:
        """The same as `train(False)`."""
        return self.train(False)

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        """Freezes or unfreezes every parameter."""
        for parameter in self.parameters():
            parameter.requires_grad_(requires_grad)
        return self

    def zero_grad(self, set_to_none: bool = True) -> None:
        """Drops every parameter's gradient, or fills it with zeros."""
        for parameter in self.parameters():
            if set_to_none:
                parameter.grad = None
            elif (grad := parameter.grad) is not None:
                if grad.requires_grad:  # Left by create_graph=True: let go of that graph.
                    grad = parameter.grad = grad.detach()
                grad.zero_()

    def compile(self, **options: Unpack[CompileOptions]) -> None:
        """Checks the options of `opsmith.compile`, which compiles nothing."""
        check_compile_options(options)

    # Printing

    def extra_repr(self) -> str:
        """The settings that `repr` shows between the parentheses."""
        return ""

    def _get_name(self) -> str:
        return type(self).__name__

    def _child_reprs(self) -> list[tuple[str, str]]:
        return [(name, repr(child)) for name, child in self._modules.items()]

    def __repr__(self) -> str:
        extra = self.extra_repr()
        if not self._modules and "\n" not in extra:
            return f"{self._get_name()}({extra})"
        entries = [extra] if extra else []
        entries += [f"({name}): {text}" for name, text in self._child_reprs()]
        body = "\n".join(entries).replace("\n", "\n  ")
        return f"{self._get_name()}(\n  {body}\n)"


def register_module_forward_pre_hook(hook: Callable[[Module, Args], object]) -> RemovableHandle:
    """Registers a forward pre-hook for every module, which runs before the module's own."""
    Module._enable_hooks()
    return RemovableHandle(EVERY_MODULE._forward_pre_hooks, hook)


def register_module_forward_hook(
    hook: Hook, *, with_kwargs: bool = False, always_call: bool = False
) -> RemovableHandle:
    """Registers a forward hook for every module, which runs before the module's own."""
    Module._enable_hooks()
    return EVERY_MODULE.register_forward_hook(
        hook, with_kwargs=with_kwargs, always_call=always_call
    )


def register_module_full_backward_pre_hook(
    hook: Callable[[Module, Args], object],
) -> RemovableHandle:
    """Registers a backward pre-hook for every module, which runs before the module's own."""
    Module._enable_hooks()
    return RemovableHandle(EVERY_MODULE._backward_pre_hooks, hook)


def register_module_full_backward_hook(
    hook: Callable[[Module, Args, Args], object],
) -> RemovableHandle:
    """Registers a backward hook for every module, which runs before the module's own."""
    Module._enable_hooks()
    return RemovableHandle(EVERY_MODULE._backward_hooks, hook)
