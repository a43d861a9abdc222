"""`compile`, for the scripts that call it and the checkpoints that they save."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, overload

from .nn._compile_options import CompileOptions, check_compile_options
from .nn.modules.module import Module

if TYPE_CHECKING:
    from typing_extensions import Unpack

_Model = TypeVar("_Model", bound=Callable[..., Any])


class OptimizedModule(Module):
    """Stands for `_orig_mod`, whose name starts each key of the state, as in PyTorch."""

    def __init__(self, module: Module) -> None:
        super().__init__()
        self._orig_mod = module

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return self._orig_mod(*args, **kwargs)

    @property
    def training(self) -> bool:
        return self._orig_mod.training

    @training.setter
    def training(self, mode: bool) -> None:
        if "_orig_mod" in vars(self):
            self._orig_mod.training = mode

    def __getattr__(self, name: str) -> Any:
        if "_orig_mod" not in vars(self) or name.startswith("__"):
            raise AttributeError(name)
        return getattr(self._orig_mod, name)

    def __setattr__(self, name: str, value: object) -> None:
        if "_orig_mod" in vars(self) and name not in vars(self):
            setattr(self._orig_mod, name, value)
        else:
            super().__setattr__(name, value)


@overload
def compile(model: _Model, **options: Unpack[CompileOptions]) -> _Model: ...
@overload
def compile(
    model: None = None, **options: Unpack[CompileOptions]
) -> Callable[[_Model], _Model]: ...
def compile(
    model: Callable[..., Any] | None = None, **options: Unpack[CompileOptions]
) -> Callable[..., Any]:
    """Compiles nothing: the model runs op by op, so the options, which tune a compiler, are moot.

    A function is returned as it is. A module is wrapped, so that its keys are PyTorch's.
    """
    check_compile_options(options)
    if model is None:
        return lambda model: compile(model, **options)
    if not callable(model):
        raise TypeError(f"compile: expected a module or a function, got {type(model).__name__}")
    if isinstance(model, Module) and not options.get("disable"):
        return OptimizedModule(model)
    return model
