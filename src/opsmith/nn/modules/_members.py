"""A module's parameters, buffers and children: adding them and finding them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar, cast

from opsmith import Tensor

from ..parameter import Buffer, Parameter
from ._table import TABLES, Table, mirror

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping

    from typing_extensions import Self

    from .module import Module

_T = TypeVar("_T")


class Members:
    """Each member is in its table, which gives its kind and order, and is an attribute too.

    There is no `__getattr__`: merely defining one slows every attribute read.
    """

    _parameters: dict[str, Parameter | None]
    _buffers: dict[str, Tensor | None]
    _modules: dict[str, Module | None]
    _non_persistent_buffers_set: set[str]

    def __init__(self) -> None:
        tables = {table: Table((), self) for table in TABLES}
        self.__dict__.update(tables, _non_persistent_buffers_set=set())

    if not TYPE_CHECKING:  # Type checkers would otherwise accept a store to any misspelt name.

        def __setattr__(self, name, value):
            self._assign_attribute(name, value)

    # Registration

    def register_parameter(self, name: str, param: Parameter | None) -> None:
        """Adds a parameter. `None` reserves the name and stays out of the state."""
        self._register_member("_parameters", Parameter, name, param)

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        """Adds state that is not trained. Only a `persistent` buffer is in `state_dict`."""
        self._register_member("_buffers", Tensor, name, tensor)
        if persistent:
            self._non_persistent_buffers_set.discard(name)
        else:
            self._non_persistent_buffers_set.add(name)

    def add_module(self, name: str, module: Module | None) -> None:
        """Adds a child module."""
        self._register_member("_modules", Members, name, module)

    register_module = add_module

    def _register_member(self, table: str, cls: type, name: str, value: object) -> None:
        kind = TABLES[table]
        members = self.__dict__.get(table)
        if members is None:
            raise AttributeError(f"call super().__init__() before adding the {kind} {name!r}")
        if not isinstance(name, str):
            raise TypeError(f"a {kind}'s name must be a str, got {type(name).__name__}")
        if not name or "." in name:
            raise KeyError(f"a {kind}'s name must be non-empty and have no dot, got {name!r}")
        # Not hasattr(self, name): a subclass's __getattr__ may need the member being added.
        if name not in members and (name in self.__dict__ or hasattr(type(self), name)):
            raise KeyError(f"cannot add the {kind} {name!r}: that attribute already exists")
        if value is not None and not isinstance(value, cls):
            wanted, got = "Module" if cls is Members else cls.__name__, type(value).__name__
            raise TypeError(f"the {kind} {name!r} must be a {wanted} or None, got {got}")
        members[name] = self.__dict__[name] = value

    def _table_of(self, name: str) -> str | None:
        for table in TABLES:
            if name in self.__dict__.get(table, ()):
                return table
        return None

    def _assign_attribute(self, name: str, value: object) -> None:
        if name in TABLES:
            self._set_table(name, value)
            return
        current = self._table_of(name)
        cls: type
        if isinstance(value, Parameter) or current == "_parameters":
            table, cls = "_parameters", Parameter
        elif isinstance(value, Members) or current == "_modules":
            table, cls = "_modules", Members
        elif isinstance(value, Buffer) or current == "_buffers":
            table, cls = "_buffers", Tensor
        else:
            object.__setattr__(self, name, value)
            return
        if current != table:
            if name in self.__dict__:
                delattr(self, name)
            # A class-level default such as `head = None` may be shadowed; a method may not.
            if table in self.__dict__ and _is_class_default(type(self), name):
                self.__dict__[table][name] = None
        if isinstance(value, Buffer) and table == "_buffers":
            self.register_buffer(name, value, value.persistent)
        else:
            self._register_member(table, cls, name, value)

    def _set_table(self, table: str, members: object) -> None:
        old = self.__dict__.get(table, ())  # Left as it is: a hand-made clone may share it.
        new = self.__dict__[table] = Table(members, self)
        for name in (*old, *new):
            mirror(self.__dict__, name)

    def __delattr__(self, name: str) -> None:
        if table := self._table_of(name):
            del self.__dict__[table][name]
            mirror(self.__dict__, name)  # An overridden __setstate__ may have left plain dicts.
            self._non_persistent_buffers_set.discard(name)
        else:
            object.__delattr__(self, name)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        for table in TABLES:
            self._set_table(table, self.__dict__[table])

    def __copy__(self) -> Self:
        # A table serves one module's attributes, so the twin gets its own.
        twin = object.__new__(type(self))
        Members.__setstate__(twin, self.__dict__)
        twin._non_persistent_buffers_set = self._non_persistent_buffers_set.copy()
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
        module, memo = cast("Module", self), set() if memo is None else memo
        if module in memo:
            return
        if remove_duplicate:
            memo.add(module)
        yield prefix, module
        for name, child in self._modules.items():
            if child is not None:
                yield from child.named_modules(memo, _join(prefix, name), remove_duplicate)

    def modules(self, remove_duplicate: bool = True) -> Iterator[Module]:
        """Yields this module, then each descendant."""
        return (module for _, module in self.named_modules(remove_duplicate=remove_duplicate))

    def _walk_members(
        self,
        table: Callable[[Members], Mapping[str, _T | None]],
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
        return self._walk_members(lambda m: m._parameters, prefix, recurse, remove_duplicate)

    def parameters(self, recurse: bool = True) -> Iterator[Parameter]:
        """Yields each parameter once, even if several modules share it."""
        return (parameter for _, parameter in self.named_parameters(recurse=recurse))

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Tensor]]:
        """Yields the buffers with their dotted paths."""
        return self._walk_members(lambda m: m._buffers, prefix, recurse, remove_duplicate)

    def buffers(self, recurse: bool = True) -> Iterator[Tensor]:
        """Yields each buffer once."""
        return (buffer for _, buffer in self.named_buffers(recurse=recurse))

    def get_submodule(self, target: str) -> Module:
        """Returns the descendant at a dotted path; `""` is this module."""
        if not target:
            return cast("Module", self)
        return self._find_member(target, "child module", lambda m: m._modules)

    def set_submodule(self, target: str, module: Module, strict: bool = False) -> None:
        """Puts `module` at a dotted path, where with `strict` there must be a module already."""
        if not target or not isinstance(module, Members):
            raise ValueError(
                f"set_submodule: expected a path and a Module, got {target!r}, {module!r}"
            )
        path, _, name = target.rpartition(".")
        parent = self.get_submodule(path)
        if strict or (hasattr(parent, name) and name not in parent._modules):
            self.get_submodule(target)  # Raises, unless that is a module.
        setattr(parent, name, module)

    def get_parameter(self, target: str) -> Parameter:
        """Returns the parameter at a dotted path."""
        return self._find_member(target, "parameter", lambda m: m._parameters)

    def get_buffer(self, target: str) -> Tensor:
        """Returns the buffer at a dotted path."""
        return self._find_member(target, "buffer", lambda m: m._buffers)

    def _find_member(
        self, target: str, kind: str, table: Callable[[Members], Mapping[str, _T | None]]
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
        fn(cast("Module", self))
        return self


def _join(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _is_class_default(cls: type, name: str) -> bool:
    return hasattr(cls, name) and not hasattr(type(getattr(cls, name)), "__get__")
