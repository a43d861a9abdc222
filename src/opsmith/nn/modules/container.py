"""Modules that hold other modules, or parameters, by position or by key."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Mapping
from itertools import groupby
from operator import index as to_index, itemgetter
from typing import TYPE_CHECKING, Any, overload

from opsmith import Tensor

from ..parameter import Parameter
from .module import Module

if TYPE_CHECKING:
    from collections.abc import ItemsView, Iterable, Iterator, KeysView, ValuesView

    from typing_extensions import Self

__all__ = ["ModuleDict", "ModuleList", "ParameterDict", "ParameterList", "Sequential"]


class _Container(Module):
    _modules: dict[str, Module]  # type: ignore[assignment]  # A None is left to its user.

    def __len__(self) -> int:
        return len(self._modules)

    def _checked(self, module: Module) -> Module:
        if not isinstance(module, Module | None):  # Models leave gaps with None.
            hint = "; call the class to make one" if isinstance(module, type) else ""
            raise TypeError(f"{type(self).__name__}: expected a Module, got {module!r}{hint}")
        return module


class _Sequence(_Container):
    """The list operations. Those that shift positions rename the children to 0, 1, 2..."""

    def _replace_all(self, modules: list[Module]) -> None:
        for name in list(self._modules):
            delattr(self, name)
        self.extend(modules)

    def _slice(self, index: slice) -> Self:
        return type(self)().extend(list(self)[index])

    @overload
    def __getitem__(self, index: int) -> Module: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Module:
        if isinstance(index, slice):
            return self._slice(index)
        return self._modules[_name_at(self, self._modules, index)]

    def __setitem__(self, index: int, module: Module) -> None:
        self.add_module(_name_at(self, self._modules, index), self._checked(module))

    def __delitem__(self, index: int | slice) -> None:
        doomed = (
            list(self._modules)[index]
            if isinstance(index, slice)
            else [_name_at(self, self._modules, index)]
        )
        self._replace_all([m for name, m in self._modules.items() if name not in doomed])

    def __iter__(self) -> Iterator[Module]:
        return iter(self._modules.values())

    def __iadd__(self, modules: Iterable[Module]) -> Self:
        return self.extend(modules)

    def append(self, module: Module) -> Self:
        """Adds a module at the end."""
        number = len(self)
        while str(number) in self._modules:  # A slice of a Sequential keeps its old numbers.
            number += 1
        self.add_module(str(number), self._checked(module))
        return self

    def extend(self, modules: Iterable[Module]) -> Self:
        """Adds modules at the end."""
        for module in list(modules):
            self.append(module)
        return self

    def insert(self, index: int, module: Module) -> Self:
        """Adds a module before position `index`."""
        modules = list(self)
        modules.insert(index, self._checked(module))
        self._replace_all(modules)
        return self

    def pop(self, key: int | slice = -1) -> Module:
        """Removes and returns the module, or the slice, at `key`."""
        removed = self[key]
        del self[key]
        return removed


class Sequential(_Sequence):
    """Feeds each module's output to the next. Takes modules, or one mapping of names to them."""

    @overload
    def __init__(self, *args: Module) -> None: ...
    @overload
    def __init__(self, named: Mapping[str, Module], /) -> None: ...
    def __init__(self, *args: Any) -> None:
        super().__init__()
        if len(args) == 1 and isinstance(args[0], Mapping):
            for name, module in args[0].items():
                self.add_module(name, self._checked(module))
        else:
            self.extend(args)

    def forward(self, input: Tensor) -> Tensor:
        for module in self._modules.values():
            input = module(input)
        return input

    def _slice(self, index: slice) -> Self:
        return type(self)(dict(list(self._modules.items())[index]))

    def __add__(self, other: Iterable[Module]) -> Sequential:
        return Sequential(*self, *other)

    def __mul__(self, count: int) -> Sequential:
        return Sequential(*list(self) * count)

    __rmul__ = __mul__


class ModuleList(_Sequence):
    """A list whose items are registered as children."""

    def __init__(self, modules: Iterable[Module] | None = None) -> None:
        super().__init__()
        if modules is not None:
            self.extend(modules)

    def __add__(self, other: Iterable[Module]) -> ModuleList:
        return ModuleList([*self, *other])

    def _child_reprs(self) -> list[tuple[str, str]]:
        # A run of alike modules, such as a transformer's blocks, prints once.
        entries, start = [], 0
        for text, run in groupby(map(repr, self)):
            count = len(list(run))
            label = f"{start}-{start + count - 1}"
            entries.append((label, f"{count} x {text}") if count > 1 else (str(start), text))
            start += count
        return entries


class ModuleDict(_Container):
    """A dict whose values are registered as children, in insertion order."""

    def __init__(
        self, modules: Mapping[str, Module] | Iterable[tuple[str, Module]] | None = None
    ) -> None:
        super().__init__()
        if modules is not None:
            self.update(modules)

    def __getitem__(self, key: str) -> Module:
        return self._modules[key]

    def __setitem__(self, key: str, module: Module) -> None:
        self.add_module(key, self._checked(module))

    def __delitem__(self, key: str) -> None:
        self.pop(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __contains__(self, key: object) -> bool:
        return key in self._modules

    def keys(self) -> KeysView[str]:
        return self._modules.keys()

    def values(self) -> ValuesView[Module]:
        return self._modules.values()

    def items(self) -> ItemsView[str, Module]:
        return self._modules.items()

    def pop(self, key: str) -> Module:
        """Removes and returns the module under `key`."""
        module = self[key]
        delattr(self, key)
        return module

    def clear(self) -> None:
        """Removes every module."""
        for key in list(self):
            delattr(self, key)

    def update(
        self, modules: ModuleDict | Mapping[str, Module] | Iterable[tuple[str, Module]]
    ) -> None:
        """Adds or replaces modules, from a mapping or from pairs."""
        pairs = modules.items() if isinstance(modules, (Mapping, ModuleDict)) else modules
        for key, module in pairs:
            self[key] = module


class _Parameters(Module):
    _parameters: dict[str, Parameter]  # type: ignore[assignment]  # A None is left to its user.

    def __len__(self) -> int:
        return len(self._parameters)

    def _put(self, name: str, value: Tensor) -> None:
        if not isinstance(value, Tensor | None):
            raise TypeError(f"{type(self).__name__}: expected a Tensor, got {type(value).__name__}")
        self.register_parameter(
            name, value if isinstance(value, Parameter | None) else Parameter(value)
        )

    def _type_name(self, parameter: Tensor) -> str:
        return str(parameter.dtype)

    def extra_repr(self) -> str:
        return "\n".join(
            f"  ({name}): Parameter containing: [{self._type_name(x)} of size "
            f"{'x'.join(map(str, x.shape))}{f' ({x.device})' if x.is_cuda else ''}]"
            for name, x in self._parameters.items()
            if x is not None
        )


class ParameterList(_Parameters):
    """A list whose items are registered as parameters. A plain tensor becomes one."""

    def __init__(self, values: Iterable[Tensor] | None = None) -> None:
        super().__init__()
        if values is not None:
            self.extend(values)

    @overload
    def __getitem__(self, index: int) -> Parameter: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Parameter | Self:
        if isinstance(index, slice):
            return type(self)(list(self)[index])
        return self._parameters[_name_at(self, self._parameters, index)]

    def __setitem__(self, index: int, value: Tensor) -> None:
        self._put(_name_at(self, self._parameters, index), value)

    def __iter__(self) -> Iterator[Parameter]:
        return iter(self._parameters.values())

    def append(self, value: Tensor) -> Self:
        """Adds a parameter at the end."""
        self._put(str(len(self)), value)
        return self

    def extend(self, values: Iterable[Tensor]) -> Self:
        """Adds parameters at the end."""
        if isinstance(values, Tensor):
            raise TypeError("ParameterList: expected an iterable of tensors, got one tensor")
        for value in list(values):
            self.append(value)
        return self

    __iadd__ = extend


class ParameterDict(_Parameters):
    """A dict whose values are registered as parameters. A plain tensor becomes one."""

    def __init__(
        self, parameters: Mapping[str, Tensor] | Iterable[tuple[str, Tensor]] | None = None
    ) -> None:
        super().__init__()
        if parameters is not None:
            self.update(parameters)

    def __getitem__(self, key: str) -> Parameter:
        return self._parameters[key]

    def __setitem__(self, key: str, value: Tensor) -> None:
        self._put(key, value)

    def __delitem__(self, key: str) -> None:
        del self._parameters[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parameters)

    def __reversed__(self) -> Iterator[str]:
        return reversed(self._parameters)

    def __or__(self, other: ParameterDict | Mapping[str, Tensor]) -> ParameterDict:
        joined = self.copy()
        joined.update(other)
        return joined

    def __contains__(self, key: object) -> bool:
        return key in self._parameters

    def keys(self) -> KeysView[str]:
        return self._parameters.keys()

    def values(self) -> ValuesView[Parameter]:
        return self._parameters.values()

    def items(self) -> ItemsView[str, Parameter]:
        return self._parameters.items()

    def get(self, key: str, default: Parameter | None = None) -> Parameter | None:
        return self._parameters.get(key, default)

    def pop(self, key: str) -> Parameter:
        """Removes and returns the parameter under `key`."""
        return self._parameters.pop(key)

    def popitem(self) -> tuple[str, Parameter]:
        """Removes and returns the last key and its parameter."""
        return self._parameters.popitem()

    def setdefault(self, key: str, default: Tensor) -> Parameter:
        if key not in self:
            self[key] = default
        return self[key]

    def copy(self) -> ParameterDict:
        """Another dict of the same parameters."""
        return ParameterDict(self.items())

    def clear(self) -> None:
        """Removes every parameter."""
        self._parameters.clear()

    def update(
        self, parameters: ParameterDict | Mapping[str, Tensor] | Iterable[tuple[str, Tensor]]
    ) -> None:
        """Adds or replaces parameters, from pairs or a mapping.

        A plain dict's keys are sorted, as in PyTorch, whose optimizers' states rely on that order.
        """
        if isinstance(parameters, (OrderedDict, ParameterDict)):
            parameters = parameters.items()
        elif isinstance(parameters, Mapping):
            parameters = sorted(parameters.items(), key=itemgetter(0))
        for key, value in parameters:
            self[key] = value

    def _type_name(self, parameter: Tensor) -> str:
        return parameter.type()


def _name_at(owner: Module, members: Mapping[str, object], index: int) -> str:
    if not -len(members) <= to_index(index) < len(members):
        name = type(owner).__name__
        raise IndexError(f"{name}: index {index} is out of range for {len(members)} items")
    return list(members)[index]
