"""The base class of layers and models."""

from __future__ import annotations

from collections import OrderedDict, namedtuple
from collections.abc import Mapping
from operator import attrgetter

import opsmith
from opsmith import Tensor

from ._hooks import Hook, call_with_hooks
from .parameter import Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, NamedTuple, ParamSpec, Protocol, TypeVar

    from typing_extensions import Self

    _P = ParamSpec("_P")
    _R = TypeVar("_R", covariant=True)
    _T = TypeVar("_T")

    class _HasForward(Protocol[_P, _R]):
        def forward(self, *args: _P.args, **kwargs: _P.kwargs) -> _R: ...

    class _Keys(NamedTuple):
        missing_keys: list[str]
        unexpected_keys: list[str]

else:
    _Keys = namedtuple("_Keys", ["missing_keys", "unexpected_keys"])

_TABLES = {"_parameters": "parameter", "_buffers": "buffer", "_modules": "child module"}


class IncompatibleKeys(_Keys):
    """The keys that `load_state_dict` did not find, and those it had no use for."""

    def __repr__(self) -> str:
        return super().__repr__() if any(self) else "<All keys matched successfully>"


class _Forward(property):
    """As `__call__`, hands Python the bound `forward`, so a call adds no frame of its own."""

    def __call__(self, module: Module, /, *args: Any, **kwargs: Any) -> Any:
        return module.forward(*args, **kwargs)  # Serves the spelling `Base.__call__(self, x)`.


def _enable_hooks() -> None:
    # Most programs register no hook, so calls only start to look for them after the first.
    type.__setattr__(Module, "__call__", call_with_hooks)


class Module:
    """Holds parameters, buffers and child modules; calling it runs `forward`.

    Each member is in its table, which gives its kind and order, and is an ordinary attribute
    too. There is no `__getattr__`: merely defining one slows every attribute read.
    """

    training: bool
    _parameters: dict[str, Parameter | None]
    _buffers: dict[str, Tensor | None]
    _modules: dict[str, Module | None]
    _non_persistent_buffers_set: set[str]
    _forward_pre_hooks: list[Hook]
    _forward_hooks: list[Hook]

    def __init__(self) -> None:
        self.__dict__.update(
            training=True,
            _parameters={},
            _buffers={},
            _modules={},
            _non_persistent_buffers_set=set(),
            _forward_pre_hooks=[],
            _forward_hooks=[],
        )

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        """The computation. Subclasses define it; callers call the module, so that hooks run."""
        raise NotImplementedError(f"{type(self).__name__} does not define forward()")

    if TYPE_CHECKING:

        def __call__(self: _HasForward[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R: ...

    else:
        __call__ = _Forward(attrgetter("forward"))

        # Hidden from type checkers, which would otherwise accept a store to any misspelt name.
        def __setattr__(self, name, value):
            self._assign(name, value)

    # Registration

    def register_parameter(self, name: str, param: Parameter | None) -> None:
        """Adds a parameter. `None` reserves the name and stays out of the state."""
        self._register("_parameters", Parameter, name, param)

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        """Adds state that is not trained. Only a `persistent` buffer is in `state_dict`."""
        self._register("_buffers", Tensor, name, tensor)
        if persistent:
            self._non_persistent_buffers_set.discard(name)
        else:
            self._non_persistent_buffers_set.add(name)

    def add_module(self, name: str, module: Module | None) -> None:
        """Adds a child module."""
        self._register("_modules", Module, name, module)

    register_module = add_module

    def _register(self, table: str, cls: type, name: str, value: object) -> None:
        kind = _TABLES[table]
        members = self.__dict__.get(table)
        if members is None:
            raise AttributeError(f"call super().__init__() before adding the {kind} {name!r}")
        if not isinstance(name, str):
            raise TypeError(f"a {kind}'s name must be a str, got {type(name).__name__}")
        if not name or "." in name:
            raise KeyError(f"a {kind}'s name must be non-empty and have no dot, got {name!r}")
        if name not in members and hasattr(self, name):
            raise KeyError(f"cannot add the {kind} {name!r}: that attribute already exists")
        if value is not None and not isinstance(value, cls):
            raise TypeError(
                f"the {kind} {name!r} must be a {cls.__name__} or None, got {type(value).__name__}"
            )
        members[name] = self.__dict__[name] = value

    def _table_of(self, name: str) -> str | None:
        for table in _TABLES:
            if name in self.__dict__.get(table, ()):
                return table
        return None

    def _assign(self, name: str, value: object) -> None:
        current = self._table_of(name)
        cls: type
        if isinstance(value, Parameter) or current == "_parameters":
            table, cls = "_parameters", Parameter
        elif isinstance(value, Module) or current == "_modules":
            table, cls = "_modules", Module
        elif current == "_buffers":
            table, cls = "_buffers", Tensor
        else:
            object.__setattr__(self, name, value)
            return
        if current != table:
            if name in self.__dict__:
                delattr(self, name)
            # A class-level default such as `head = None` may be shadowed; a method may not.
            if table in self.__dict__ and getattr(type(self), name, self) is None:
                self.__dict__[table][name] = None
        self._register(table, cls, name, value)

    def __delattr__(self, name: str) -> None:
        if table := self._table_of(name):
            del self.__dict__[table][name]
            self._non_persistent_buffers_set.discard(name)
        object.__delattr__(self, name)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if self._forward_pre_hooks or self._forward_hooks:
            _enable_hooks()

    def __copy__(self) -> Self:
        # Shared tables would disagree with one module's attributes after a store to the other.
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        for name in (*_TABLES, "_non_persistent_buffers_set"):
            twin.__dict__[name] = self.__dict__[name].copy()
        return twin

    # Traversal

    def named_children(self) -> Iterator[tuple[str, Module]]:
        """Yields each direct child once, with its name."""
        seen = set()
        for name, child in self._modules.items():
            if child is not None and id(child) not in seen:
                seen.add(id(child))
                yield name, child

    def children(self) -> Iterator[Module]:
        """Yields each direct child once."""
        return (child for _, child in self.named_children())

    def named_modules(
        self, memo: set[Module] | None = None, prefix: str = "", remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Module]]:
        """Yields this module, then its descendants depth first, with their dotted paths."""
        memo = set() if memo is None else memo
        if self in memo:
            return
        if remove_duplicate:
            memo.add(self)
        yield prefix, self
        for name, child in self._modules.items():
            if child is not None:
                yield from child.named_modules(memo, _join(prefix, name), remove_duplicate)

    def modules(self) -> Iterator[Module]:
        """Yields this module, then each descendant once."""
        return (module for _, module in self.named_modules())

    def _members(
        self,
        table: Callable[[Module], Mapping[str, _T | None]],
        prefix: str,
        recurse: bool,
        remove_duplicate: bool,
    ) -> Iterator[tuple[str, _T]]:
        seen = set()
        owners = self.named_modules(None, prefix, remove_duplicate) if recurse else [(prefix, self)]
        for path, owner in owners:
            for name, member in table(owner).items():
                if member is not None and id(member) not in seen:
                    if remove_duplicate:
                        seen.add(id(member))
                    yield _join(path, name), member

    def named_parameters(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Parameter]]:
        """Yields the parameters with their dotted paths."""
        return self._members(lambda m: m._parameters, prefix, recurse, remove_duplicate)

    def parameters(self, recurse: bool = True) -> Iterator[Parameter]:
        """Yields each parameter once, even if several modules share it."""
        return (parameter for _, parameter in self.named_parameters(recurse=recurse))

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Tensor]]:
        """Yields the buffers with their dotted paths."""
        return self._members(lambda m: m._buffers, prefix, recurse, remove_duplicate)

    def buffers(self, recurse: bool = True) -> Iterator[Tensor]:
        """Yields each buffer once."""
        return (buffer for _, buffer in self.named_buffers(recurse=recurse))

    def get_submodule(self, target: str) -> Module:
        """Returns the descendant at a dotted path; `""` is this module."""
        return self._find(target, "child module", lambda m: m._modules) if target else self

    def get_parameter(self, target: str) -> Parameter:
        """Returns the parameter at a dotted path."""
        return self._find(target, "parameter", lambda m: m._parameters)

    def get_buffer(self, target: str) -> Tensor:
        """Returns the buffer at a dotted path."""
        return self._find(target, "buffer", lambda m: m._buffers)

    def _find(
        self, target: str, kind: str, table: Callable[[Module], Mapping[str, _T | None]]
    ) -> _T:
        path, _, name = target.rpartition(".")
        member = table(self.get_submodule(path)).get(name)
        if member is None:
            raise AttributeError(f"{type(self).__name__} has no {kind} {target!r}")
        return member

    def apply(self, fn: Callable[[Module], object]) -> Self:
        """Calls `fn` on every descendant, children before their parent, then on this module."""
        for child in self.children():
            child.apply(fn)
        fn(self)
        return self

    # State

    def _state_names(self) -> list[str]:
        skipped = self._non_persistent_buffers_set
        members = {**self._parameters, **self._buffers}
        return [name for name, x in members.items() if x is not None and name not in skipped]

    def state_dict(
        self,
        *,
        destination: dict[str, Tensor] | None = None,
        prefix: str = "",
        keep_vars: bool = False,
    ) -> dict[str, Tensor]:
        """Maps dotted paths to parameters and persistent buffers, sharing their memory.

        The tensors are detached unless `keep_vars` is set.
        """
        state = OrderedDict() if destination is None else destination
        for name in self._state_names():
            tensor = self.__dict__[name]
            state[prefix + name] = tensor if keep_vars else tensor.detach()
        for name, child in self._modules.items():
            if child is not None:
                child.state_dict(destination=state, prefix=f"{prefix}{name}.", keep_vars=keep_vars)
        return state

    def load_state_dict(
        self, state_dict: Mapping[str, Tensor], strict: bool = True, assign: bool = False
    ) -> IncompatibleKeys:
        """Copies `state_dict` into this module, or adopts its tensors if `assign` is set.

        One error reports every wrong shape and, if `strict`, every missing or unexpected key.
        The module is unchanged in that case.
        """
        if not isinstance(state_dict, Mapping):
            raise TypeError(f"load_state_dict: expected a mapping, got {type(state_dict).__name__}")
        slots = {
            _join(path, name): (owner, name)
            for path, owner in self.named_modules(remove_duplicate=False)
            for name in owner._state_names()
        }
        keys = IncompatibleKeys(
            [key for key in slots if key not in state_dict],
            [key for key in state_dict if key not in slots],
        )
        found = {key: slot for key, slot in slots.items() if key in state_dict}
        problems = _key_problems(keys) if strict else []
        for key, (owner, name) in found.items():
            source, shape = state_dict[key], owner.__dict__[name].shape
            if not isinstance(source, Tensor):
                problems.append(f"{key} must be a Tensor, got {type(source).__name__}")
            elif source.shape != shape:
                problems.append(
                    f"size mismatch for {key}: {list(source.shape)} in the state_dict, "
                    f"{list(shape)} in the model"
                )
        if problems:
            title = f"load_state_dict: the state does not fit {type(self).__name__}:"
            raise RuntimeError("\n  ".join([title, *problems]))
        with opsmith.no_grad():
            for key, (owner, name) in found.items():
                source, target = state_dict[key], owner.__dict__[name]
                if not assign:
                    target.copy_(source)
                elif name not in owner._parameters:
                    owner._buffers[name] = owner.__dict__[name] = source
                else:
                    adopted = source if isinstance(source, Parameter) else Parameter(source, False)
                    adopted.requires_grad_(target.requires_grad)
                    setattr(owner, name, adopted)
        return keys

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

    # Conversion

    def to(
        self,
        device: opsmith.device | str | int | opsmith.dtype | Tensor | None = None,
        dtype: opsmith.dtype | None = None,
        non_blocking: bool = False,
    ) -> Self:
        """Moves the state to `device` and casts its floating-point part to `dtype`, in place.

        The first argument may also be a dtype, or a tensor whose device and dtype to take.
        """
        if isinstance(device, (Tensor, opsmith.dtype)):
            if dtype is not None:
                raise TypeError("Module.to: got two dtypes; pass non_blocking by keyword")
            if isinstance(device, Tensor):
                dtype, device = device.dtype, device.device
            else:
                dtype, device = device, None
        if dtype is not None and not (isinstance(dtype, opsmith.dtype) and dtype.is_floating_point):
            raise TypeError(f"Module.to: dtype must be a floating-point dtype, got {dtype!r}")
        place = opsmith.device(device) if isinstance(device, (str, int)) else device
        if place is not None and not isinstance(place, opsmith.device):
            raise TypeError(f"Module.to: expected a device, a dtype or a tensor, got {place!r}")

        def convert(x: Tensor) -> Tensor:
            cast = dtype if dtype is not None and x.dtype.is_floating_point else x.dtype
            return x.to(x.device if place is None else place, cast, non_blocking)

        return self._apply(convert)

    def _apply(self, fn: Callable[[Tensor], Tensor]) -> Self:
        for child in self.children():
            child._apply(fn)
        with opsmith.no_grad():
            # Parameters keep their identity, since optimizers hold them.
            for parameter in self.parameters(recurse=False):
                for x in (parameter, parameter.grad):
                    if x is not None and (converted := fn(x)) is not x:
                        x.data = converted
        for name, buffer in self._buffers.items():
            if buffer is not None:
                self._buffers[name] = self.__dict__[name] = fn(buffer)
        return self

    def cpu(self) -> Self:
        """Moves the state to the CPU."""
        return self.to("cpu")

    def float(self) -> Self:
        """Casts the floating-point state to float32."""
        return self.to(opsmith.float32)

    def double(self) -> Self:
        """Casts the floating-point state to float64."""
        return self.to(opsmith.float64)

    def half(self) -> Self:
        """Casts the floating-point state to float16."""
        return self.to(opsmith.float16)

    def bfloat16(self) -> Self:
        """Casts the floating-point state to bfloat16."""
        return self.to(opsmith.bfloat16)

    # Hooks

    def register_forward_pre_hook(
        self, hook: Callable[..., object], *, prepend: bool = False, with_kwargs: bool = False
    ) -> Hook:
        """Calls `hook(module, args)` before `forward`; a result other than None replaces `args`.

        With `with_kwargs` it is `hook(module, args, kwargs)`, and may return `(args, kwargs)`.
        """
        _enable_hooks()
        return Hook(self._forward_pre_hooks, hook, prepend, with_kwargs)

    def register_forward_hook(
        self,
        hook: Callable[..., object],
        *,
        prepend: bool = False,
        with_kwargs: bool = False,
        always_call: bool = False,
    ) -> Hook:
        """Calls `hook(module, args, output)` after `forward`; it may return a new output.

        With `with_kwargs`, `kwargs` follows `args`. With `always_call` it runs after errors too.
        """
        _enable_hooks()
        return Hook(self._forward_hooks, hook, prepend, with_kwargs, always_call)

    # Printing

    def extra_repr(self) -> str:
        """The settings that `repr` shows between the parentheses."""
        return ""

    def _child_reprs(self) -> list[tuple[str, str]]:
        return [(name, repr(child)) for name, child in self._modules.items()]

    def __repr__(self) -> str:
        extra = self.extra_repr()
        if not self._modules and "\n" not in extra:
            return f"{type(self).__name__}({extra})"
        entries = [extra] if extra else []
        entries += [f"({name}): {text}" for name, text in self._child_reprs()]
        body = "\n".join(entries).replace("\n", "\n  ")
        return f"{type(self).__name__}(\n  {body}\n)"


def _join(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _key_problems(keys: IncompatibleKeys) -> list[str]:
    problems = [
        f"{label} key(s): {', '.join(map(repr, names))}"
        for label, names in zip(("Missing", "Unexpected"), keys, strict=True)
        if names
    ]
    # The usual cause is a checkpoint saved from a wrapper, which prefixes every key.
    if keys.missing_keys and keys.unexpected_keys:
        prefix = str(keys.unexpected_keys[0]).partition(".")[0] + "."
        if {prefix + key for key in keys.missing_keys} == set(keys.unexpected_keys):
            problems.append(f"the keys match once the prefix {prefix!r} is removed")
    return problems
