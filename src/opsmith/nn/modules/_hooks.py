"""The hooks that run around a module's `forward`, and around its part of the backward pass."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any, Literal, overload

from opsmith import is_grad_enabled

from ._backward_hooks import BackwardHooks

if TYPE_CHECKING:
    from typing_extensions import Self

    from .module import Module

Hook = Callable[..., Any]
Hooks = dict[int, Hook]
# A module's arguments or gradients. Each hook knows its own module's, and may say so.
Args = tuple[Any, ...]

_ids = count()


class RemovableHandle:
    """Registers a hook, and removes it again on request or at the end of a `with` block."""

    def __init__(
        self, hooks: Hooks, hook: Hook, prepend: bool = False, *options: set[int] | None
    ) -> None:
        """`options` are the sets that are to hold the hook's id for as long as `hooks` does."""
        if not callable(hook):
            raise TypeError(f"a hook must be callable, got {type(hook).__name__}")
        self._hooks, self._options = hooks, [ids for ids in options if ids is not None]
        self.id = next(_ids)
        while self.id in hooks:  # An unpickled module has the ids of another process.
            self.id = next(_ids)
        later = list(hooks) if prepend else []
        hooks[self.id] = hook
        for key in later:
            hooks[key] = hooks.pop(key)
        for ids in self._options:
            ids.add(self.id)

    def remove(self) -> None:
        """Unregisters the hook. A second call does nothing."""
        self._hooks.pop(self.id, None)
        for ids in self._options:
            ids.discard(self.id)

    def __enter__(self) -> RemovableHandle:
        return self

    def __exit__(self, *exception: object) -> None:
        self.remove()


class CallHooks:
    def __init__(self) -> None:
        self._forward_pre_hooks: Hooks = {}
        self._forward_hooks: Hooks = {}
        self._backward_pre_hooks: Hooks = {}
        self._backward_hooks: Hooks = {}
        self._forward_pre_hooks_with_kwargs: set[int] = set()
        self._forward_hooks_with_kwargs: set[int] = set()
        self._forward_hooks_always_called: set[int] = set()

    @staticmethod
    def _enable_hooks() -> None:
        """Tells a subclass that its calls must go through `call_with_hooks` from now on."""

    def _has_hooks(self) -> bool:
        forward = self._forward_pre_hooks or self._forward_hooks
        return bool(forward or self._backward_pre_hooks or self._backward_hooks)

    @overload
    def register_forward_pre_hook(
        self,
        hook: Callable[[Self, Args], object],
        *,
        prepend: bool = False,
        with_kwargs: Literal[False] = False,
    ) -> RemovableHandle: ...
    @overload
    def register_forward_pre_hook(
        self,
        hook: Callable[[Self, Args, dict[str, Any]], object],
        *,
        prepend: bool = False,
        with_kwargs: bool,
    ) -> RemovableHandle: ...
    def register_forward_pre_hook(
        self, hook: Hook, *, prepend: bool = False, with_kwargs: bool = False
    ) -> RemovableHandle:
        """Calls `hook(module, args)` before `forward`; a result other than None replaces `args`.

        With `with_kwargs` it is `hook(module, args, kwargs)`, and may return `(args, kwargs)`.
        """
        self._enable_hooks()
        option = self._forward_pre_hooks_with_kwargs if with_kwargs else None
        return RemovableHandle(self._forward_pre_hooks, hook, prepend, option)

    @overload
    def register_forward_hook(
        self,
        hook: Callable[[Self, Args, Any], object],
        *,
        prepend: bool = False,
        with_kwargs: Literal[False] = False,
        always_call: bool = False,
    ) -> RemovableHandle: ...
    @overload
    def register_forward_hook(
        self,
        hook: Callable[[Self, Args, dict[str, Any], Any], object],
        *,
        prepend: bool = False,
        with_kwargs: bool,
        always_call: bool = False,
    ) -> RemovableHandle: ...
    def register_forward_hook(
        self,
        hook: Hook,
        *,
        prepend: bool = False,
        with_kwargs: bool = False,
        always_call: bool = False,
    ) -> RemovableHandle:
        """Calls `hook(module, args, output)` after `forward`; it may return a new output.

        With `with_kwargs`, `kwargs` follows `args`. With `always_call` it runs after errors too.
        """
        self._enable_hooks()
        return RemovableHandle(
            self._forward_hooks,
            hook,
            prepend,
            self._forward_hooks_with_kwargs if with_kwargs else None,
            self._forward_hooks_always_called if always_call else None,
        )

    def register_full_backward_pre_hook(
        self, hook: Callable[[Self, Args], object], prepend: bool = False
    ) -> RemovableHandle:
        """Calls `hook(module, grad_output)` with the outputs' gradients; it may return new ones."""
        self._enable_hooks()
        return RemovableHandle(self._backward_pre_hooks, hook, prepend)

    def register_full_backward_hook(
        self, hook: Callable[[Self, Args, Args], object], prepend: bool = False
    ) -> RemovableHandle:
        """Calls `hook(module, grad_input, grad_output)`; it may return a new `grad_input`.

        `grad_input` has an item per positional argument, all None if none of them requires grad.
        """
        self._enable_hooks()
        return RemovableHandle(self._backward_hooks, hook, prepend)

    register_backward_hook = register_full_backward_hook


EVERY_MODULE = CallHooks()


def call_with_hooks(module: Module, /, *args: Any, **kwargs: Any) -> Any:
    """Runs the pre-hooks, `forward`, then the forward hooks, and prepares the backward ones."""
    if not (module._has_hooks() or EVERY_MODULE._has_hooks()):
        return module.forward(*args, **kwargs)

    def finish(owner: CallHooks, key: int, hook: Hook) -> Any:
        inputs = (args, kwargs) if key in owner._forward_hooks_with_kwargs else (args,)
        return hook(module, *inputs, output)

    def forward_hooks() -> list[tuple[CallHooks, int, Hook]]:
        return [(owner, *item) for owner in owners for item in owner._forward_hooks.items()]

    # The loops run over copies, since a hook may remove itself.
    owners, output, backward, finished = (EVERY_MODULE, module), None, None, []
    try:
        for owner in owners:
            for key, hook in list(owner._forward_pre_hooks.items()):
                with_kwargs = key in owner._forward_pre_hooks_with_kwargs
                args, kwargs = _prepare(hook, with_kwargs, module, args, kwargs)
        before = [hook for owner in owners for hook in owner._backward_pre_hooks.values()]
        after = [hook for owner in owners for hook in owner._backward_hooks.values()]
        if (before or after) and is_grad_enabled():
            backward, given = BackwardHooks(module, before, after), args
            args = backward.watch_inputs(args)
        output = module.forward(*args, **kwargs)
        if backward:
            backward.repeat_writes(given, args)
        for entry in forward_hooks():
            finished.append(entry[:2])
            if (replacement := finish(*entry)) is not None:
                output = replacement
    except Exception:
        for owner, key, hook in forward_hooks():
            if key in owner._forward_hooks_always_called and (owner, key) not in finished:
                finish(owner, key, hook)
        raise
    return backward.watch_output(output) if backward else output


def _prepare(
    hook: Hook, with_kwargs: bool, module: Module, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    result = hook(module, args, kwargs) if with_kwargs else hook(module, args)
    if result is None:
        return args, kwargs
    if not with_kwargs:
        return result if isinstance(result, tuple) else (result,), kwargs
    if not (isinstance(result, tuple) and len(result) == 2):
        raise RuntimeError(
            f"a pre-hook with with_kwargs=True must return None or (args, kwargs), got {result!r}"
        )
    return result
