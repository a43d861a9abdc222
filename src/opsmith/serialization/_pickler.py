"""Writes pickles of protocol 2 under PyTorch's names, and refuses what could not be loaded."""

from __future__ import annotations

import sys
from _struct import pack
from collections import defaultdict

import opsmith
from opsmith import Tensor
from opsmith._files import storage_bytes

from ._allowed import ALLOWED, qualified_name
from ._builders import STORAGE_CLASSES, check_defaultdicts, check_keys, meaning_of, torch_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

_ONLY_INT = {int}
_CLASS_NAMES: dict[object, str] = {
    Tensor: "torch.Tensor",
    opsmith.Size: "torch.Size",
    opsmith.device: "torch.device",
}


class _Name(str):
    """A class or function to refer to: `module.name`, or `module:name` if it may be dotted."""


class _StorageId(tuple[object, ...]):
    """A persistent id."""


class _Call:
    def __init__(self, name: str, *arguments: object) -> None:
        self.function, self.arguments = _Name(name), arguments


def _no_hooks() -> _Call:
    return _Call("collections.OrderedDict")  # A new one each time, as PyTorch adds hooks to it.


def _numbered(short: bytes, long: bytes, number: int) -> bytes:
    return short + pack("B", number) if number < 256 else long + pack("<I", number)


def _integer(value: int) -> bytes:
    if -(2**31) <= value < 2**31:
        return pack("<cB", b"K", value) if 0 <= value < 256 else pack("<ci", b"J", value)
    data = value.to_bytes(value.bit_length() // 8 + 1, "little", signed=True)
    return _numbered(b"\x8a", b"\x8b", len(data)) + data


def _refusal(name: str, advice: str = "") -> TypeError:
    advice = advice or (
        "convert it to plain data, or pass it to opsmith.serialization.add_safe_globals "
        "before both saving and loading"
    )
    return TypeError(f"save: {name} could not be loaded again, so nothing was saved; {advice}")


def _is_instance(value: object, module: str, name: str) -> bool:
    """Without importing the module: if nothing else has, there are no instances."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


class Pickler:
    """Each container is a generator that writes its own opcodes and yields its parts."""

    def __init__(self, id_suffix: tuple[None, ...] = ()) -> None:
        # By key: the flat bytes, and the dtype that the file counts them in.
        self.storages: dict[str, tuple[Tensor, opsmith.dtype]] = {}
        self._ids: dict[object, _StorageId] = {}
        self._id_suffix = id_suffix

    def dumps(self, value: object) -> bytes:
        self._out = [b"\x80\x02"]
        self._memo: dict[object, tuple[bytes, object]] = {}  # Keeping a value keeps its id unique.
        self._unfinished: set[int] = set()
        write, memo = self._out.append, self._memo
        pending: list[Iterator[Any]] = [iter((value,))]
        while pending:
            for item in pending[-1]:
                kind = type(item)
                if kind is int:
                    write(_integer(item))
                elif kind is float:
                    write(pack(">cd", b"G", item))
                elif item is None or kind is bool:
                    write(b"N" if item is None else b"\x88" if item else b"\x89")
                elif kind is tuple and len(item) <= 8 and _ONLY_INT.issuperset(map(type, item)):
                    write(b"(%bt" % b"".join(map(_integer, item)) if item else b")")  # A shape.
                elif known := memo.get(key := (kind, item) if kind in (str, _Name) else id(item)):
                    write(known[0])
                elif kind is str or kind is _Name:
                    write(self._text(item))
                    self._remember(item, key)
                else:
                    pending.append(self._parts(item))
                    break
            else:
                pending.pop()
        try:
            check_defaultdicts([kept for _, kept in memo.values() if type(kept) is defaultdict])
        except ValueError as error:
            raise _refusal("a defaultdict", str(error)) from None
        return b"".join([*self._out, b"."])

    def _text(self, text: str) -> bytes:
        if type(text) is _Name:
            module, _, name = text.rpartition(":" if ":" in text else ".")
            return f"c{module}\n{name}\n".encode()
        data = text.encode("utf-8", "surrogatepass")
        if len(data) >= 2**32:
            raise ValueError("save: a string, bytes or NumPy array takes over 4 GiB; use a tensor")
        return pack("<cI", b"X", len(data)) + data

    def _remember(self, value: object, key: object = None) -> None:
        index = len(self._memo)
        self._out.append(_numbered(b"q", b"r", index))
        self._memo[key or id(value)] = _numbered(b"h", b"j", index), value

    def _marked(self, items: Iterable[object], opcode: bytes) -> Iterator[object]:
        self._out.append(b"(")
        yield from items
        self._out.append(opcode)

    def _pairs(self, pairs: Iterable[tuple[object, object]]) -> Iterator[object]:
        items = [item for pair in pairs for item in pair]
        self._check_keys(items[::2])
        return self._marked(items, b"u") if items else iter(())

    def _check_keys(self, keys: Iterable[object]) -> None:
        try:
            check_keys(keys)
        except ValueError as error:
            raise _refusal("a dict or set", str(error)) from None

    def _parts(self, value: Any) -> Iterator[object]:
        kind, write = type(value), self._out.append
        if kind is list or kind is dict:
            write(b"]" if kind is list else b"}")
            self._remember(value)
            yield from self._marked(value, b"e") if kind is list else self._pairs(value.items())
            return
        # The rest can be referred to only once their arguments are written.
        if id(value) in self._unfinished:
            raise ValueError(f"save: a {kind.__name__} contains itself")
        self._unfinished.add(id(value))
        state = items = pairs = None
        if kind is tuple or kind is _StorageId:
            yield from self._marked(value, b"t" if kind is tuple else b"tQ")
        elif isinstance(reduced := self._reduce(value), str):
            yield reduced
        else:
            function, arguments, *rest = reduced
            state, items, pairs = [*rest, None, None, None][:3]
            if getattr(function, "__name__", None) == "__newobj__":
                yield from (arguments[0], arguments[1:])
                write(b"\x81")
            else:
                yield from (function, arguments)
                write(b"R")
        self._remember(value)
        if items is not None:
            yield from self._marked(items, b"e")
        if pairs is not None:
            yield from self._pairs(pairs)
        if state is not None:
            yield state
            write(b"b")

    def _reduce(self, value: Any) -> _Name | tuple[Any, ...]:
        """What `__reduce__` gives in PyTorch."""
        kind = type(value)
        if kind is _Call or isinstance(value, Tensor):
            call = value if kind is _Call else self._tensor(value)
            return call.function, call.arguments
        if kind in (opsmith.dtype, opsmith.memory_format):
            return _Name(torch_name(value))
        if kind is opsmith.layout:
            return _Name("torch.serialization._get_layout"), (torch_name(value),)
        if kind is opsmith.Size:
            return kind, (tuple(value),)
        if kind is opsmith.device:
            return kind, (value.type,) if value.index is None else (value.type, value.index)
        if kind is bytes:
            return _Name("_codecs.encode"), (value.decode("latin1"), "latin1")
        if callable(value) and hasattr(value, "__qualname__"):
            return self._name(value)
        if kind in (set, frozenset):
            self._check_keys(value)
        elif _is_instance(value, "numpy", "dtype"):
            if value.kind not in "biufcSU":
                raise _refusal(f"NumPy's dtype {value}", "use an array of numbers or strings")
        elif _is_instance(value, "opsmith.nn", "Module"):
            raise _refusal(f"the module {kind.__name__}", "save its state_dict() instead")
        elif not _is_instance(value, "numpy", "generic"):
            self._name(kind)
        reduced = value.__reduce_ex__(2)
        if isinstance(reduced, str) or len(reduced) > 5:
            raise _refusal(qualified_name(kind))
        return tuple(reduced)

    def _name(self, item: Any) -> _Name:
        if isinstance(item, type) and item in _CLASS_NAMES:
            return _Name(_CLASS_NAMES[item])
        name = qualified_name(item)
        if ALLOWED.get(name) is item or meaning_of(name):
            return _Name(f"{item.__module__}:{item.__qualname__}")
        for alias, allowed in ALLOWED.items():
            if allowed is item:
                return _Name(alias)
        raise _refusal(name)

    def _tensor(self, tensor: Tensor) -> _Call:
        state = vars(tensor)
        if _is_instance(tensor, "opsmith.nn", "Parameter"):
            data = (
                self._plain_tensor(tensor.detach()),
                tensor.requires_grad,
                _no_hooks(),
            )
            if state:
                return _Call("torch._utils._rebuild_parameter_with_state", *data, state)
            return _Call("torch._utils._rebuild_parameter", *data)
        call = self._plain_tensor(tensor)
        if type(tensor) is Tensor and not state:
            return call
        if hasattr(tensor, "__setstate__") and hasattr(tensor, "__getstate__"):
            state = tensor.__getstate__()  # type: ignore[assignment]
        rebuild = "torch._tensor._rebuild_from_type_v2"
        return _Call(rebuild, call.function, type(tensor), call.arguments, state)

    def _plain_tensor(self, tensor: Tensor) -> _Call:
        dtype, requires_grad = tensor.dtype, tensor.requires_grad
        if min(tensor.stride(), default=0) < 0:  # PyTorch has no negative strides.
            tensor = tensor.detach().clone(memory_format=opsmith.contiguous_format)
        layout = tuple(tensor.shape), tensor.stride(), requires_grad
        if tensor.is_meta:
            return _Call("torch._utils._rebuild_meta_tensor_no_storage", dtype, *layout)
        storage = storage_bytes(tensor)
        # Two storages over the same foreign memory are one.
        address = (
            (storage.data_ptr(), storage.numel(), str(storage.device)) if len(storage) else None
        )
        if (identity := self._ids.get(address) if address else None) is None:
            key = str(len(self.storages))
            self.storages[key] = storage, dtype
            name, count = (
                _Name(f"torch.{STORAGE_CLASSES[dtype]}"),
                storage.numel() // dtype.itemsize,
            )
            identity = self._ids[address] = _StorageId(
                ("storage", name, key, str(storage.device), count, *self._id_suffix)
            )
        arguments = identity, tensor.storage_offset(), *layout, _no_hooks()
        if self.storages[str(identity[2])][1] is dtype:
            return _Call("torch._utils._rebuild_tensor_v2", *arguments)
        return _Call("torch._utils._rebuild_tensor_v3", *arguments, dtype)
