"""What each name in a checkpoint stands for. Files only choose among these; none is imported."""

from __future__ import annotations

from collections import Counter, OrderedDict, defaultdict

import opsmith
from opsmith import Tensor
from opsmith._files import tensor_within

from ._meaning import expect as expect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from ._meaning import Meaning

MOST_KEY_ITEMS = 1000  # Python hashes a tuple by recursion, with no limit of its own.
MOST_DEFAULTDICT_LEVELS = 500  # Unlike other containers, these are freed by recursion.

STORAGE_CLASSES = {
    opsmith.float32: "FloatStorage",
    opsmith.float64: "DoubleStorage",
    opsmith.float16: "HalfStorage",
    opsmith.bfloat16: "BFloat16Storage",
    opsmith.int64: "LongStorage",
    opsmith.int32: "IntStorage",
    opsmith.int16: "ShortStorage",
    opsmith.int8: "CharStorage",
    opsmith.uint8: "ByteStorage",
    opsmith.bool: "BoolStorage",
}
_CONSTANTS = (
    *STORAGE_CLASSES,
    opsmith.contiguous_format,
    opsmith.preserve_format,
    opsmith.channels_last,
    opsmith.channels_last_3d,
)
_PLAIN_TYPES = (bool, int, float, str, tuple, list, dict, set)
# Protocol 2 uses Python 2's names.
_RENAMED = {"long": "int", "unicode": "str"}


def torch_name(constant: object) -> str:
    return "torch." + str(constant).rpartition(".")[2]


def check_keys(keys: Iterable[object]) -> None:
    for key in keys:
        if isinstance(key, (tuple, frozenset, int)):
            items: list[object] = [key]
            words = 0  # A long integer is hashed afresh at each use too.
            for item in items:
                if isinstance(item, (tuple, frozenset)):
                    items += item
                elif isinstance(item, int):
                    words += item.bit_length() >> 6
                if len(items) + words > MOST_KEY_ITEMS:
                    raise ValueError(f"a key has {MOST_KEY_ITEMS} items or more")


def check_defaultdicts(made: list[defaultdict[object, object]]) -> None:
    """Peels off those that no other holds, a level at a time. Cycles stay, and count in full."""
    inner = {id(x): [id(y) for y in x.values() if type(y) is defaultdict] for x in made}
    holders = Counter(held for each in inner.values() for held in each)
    level, depth = [outer for outer in inner if not holders[outer]], 0
    while level:
        reached = [held for outer in level for held in inner.pop(outer, ())]
        holders.subtract(reached)
        level, depth = [held for held in set(reached) if not holders[held]], depth + 1
    if depth + len(inner) > MOST_DEFAULTDICT_LEVELS:
        raise ValueError(f"defaultdicts nest more than {MOST_DEFAULTDICT_LEVELS} deep")


def set_attributes(target: object, state: Any) -> None:
    attributes, slots = state if isinstance(state, tuple) else (state, None)
    if attributes:
        vars(target).update(expect(attributes, dict))
    for name, value in expect(slots or {}, dict).items():
        # Through `data` or `grad`, a file could tie its tensors into chains and cycles.
        if isinstance(target, Tensor) and hasattr(Tensor, name):
            raise ValueError(f"it sets a tensor's {name}")
        setattr(target, name, value)


def _tensor_v3(
    storage: object,
    offset: object,
    sizes: object,
    strides: object,
    requires_grad: object,
    hooks: object,
    dtype: object,
    flags: object = None,
) -> Tensor:
    flat, element = expect(storage, Tensor), expect(dtype, opsmith.dtype)
    start = flat.storage_offset() + expect(offset, int)
    tensor = tensor_within(flat, element, expect(sizes, tuple), expect(strides, tuple), start)
    if flags:
        raise NotImplementedError("it holds a lazily negated view, which opsmith lacks")
    return tensor.requires_grad_() if requires_grad else tensor


def _tensor(
    storage: object,
    offset: object,
    sizes: object,
    strides: object,
    requires_grad: object = False,
    hooks: object = None,
    flags: object = None,
) -> Tensor:
    dtype = expect(storage, Tensor).dtype
    return _tensor_v3(storage, offset, sizes, strides, requires_grad, hooks, dtype, flags)


def _meta_tensor(dtype: object, sizes: object, strides: object, requires_grad: object) -> Tensor:
    shape, steps = expect(sizes, tuple), expect(strides, tuple)
    if any(expect(number, int).bit_length() > 63 for number in shape + steps):
        raise ValueError("a size or a stride has more than 63 bits")
    reach = sum((size - 1) * step for size, step in zip(shape, steps, strict=True))
    flat = opsmith.empty(max(reach + 1, 0), dtype=expect(dtype, opsmith.dtype), device="meta")
    return _tensor(flat, 0, shape, steps, requires_grad)


def _parameter(
    data: object, requires_grad: object = True, hooks: object = None, state: object = None
) -> Tensor:
    parameter = opsmith.nn.Parameter(expect(data, Tensor), bool(requires_grad))
    set_attributes(parameter, state)
    return parameter


def _tensor_of_type(rebuild: Any, cls: object, arguments: object, state: object) -> Tensor:
    if not any(rebuild is known for known in (_tensor, _tensor_v3, _meta_tensor)):
        raise TypeError("a tensor is rebuilt by something else")
    data = rebuild(*expect(arguments, tuple))
    tensor: Tensor = Tensor._make_subclass(expect(cls, type), data, data.requires_grad)
    if hasattr(tensor, "__setstate__"):
        tensor.__setstate__(state)
    else:
        set_attributes(tensor, state)
    return tensor


def _layout(name: object) -> opsmith.layout:
    if expect(name, str) != "torch.strided":
        raise NotImplementedError("it holds a sparse tensor, which opsmith lacks")
    return opsmith.strided


def _device(kind: object, index: object = None) -> opsmith.device:
    name = expect(kind, str)
    return opsmith.device(name if index is None else f"{name}:{expect(index, int)}")


def _bytes(data: object = b"", encoding: object = None) -> bytes:
    if encoding is None:
        return expect(data, bytes)
    if expect(encoding, str) not in ("latin1", "latin-1"):  # Another name would import a codec.
        raise ValueError("bytes are not in Latin-1")
    return expect(data, str).encode("latin1")


def _members(items: object = None) -> list[object]:
    members: list[object] = [] if items is None else expect(items, list)
    check_keys(members)
    return members


def _ordered_dict(pairs: object = None) -> OrderedDict[object, object]:
    if pairs is None:
        return OrderedDict()
    items = [expect(pair, list) for pair in expect(pairs, list)]  # From Python 2 only.
    check_keys(key for key, _ in items)
    return OrderedDict(items)


_FUNCTIONS: dict[str, Callable[..., object]] = {
    "torch._utils._rebuild_tensor": _tensor,
    "torch._utils._rebuild_tensor_v2": _tensor,
    "torch._utils._rebuild_tensor_v3": _tensor_v3,
    "torch._utils._rebuild_meta_tensor_no_storage": _meta_tensor,
    "torch._utils._rebuild_parameter": _parameter,
    "torch._utils._rebuild_parameter_with_state": _parameter,
    "torch._tensor._rebuild_from_type_v2": _tensor_of_type,
    "torch.serialization._get_layout": _layout,
    "_codecs.encode": _bytes,
}
_MEANINGS: dict[str, Meaning] = {
    **{name: (function, function) for name, function in _FUNCTIONS.items()},
    **{torch_name(constant): (constant, None) for constant in _CONSTANTS},
    **{f"torch.{name}": (dtype, None) for dtype, name in STORAGE_CLASSES.items()},
    **{f"torch.cuda.{name}": (dtype, None) for dtype, name in STORAGE_CLASSES.items()},
    **{f"builtins.{kind.__name__}": (kind, None) for kind in _PLAIN_TYPES},
    "torch.storage.UntypedStorage": (opsmith.uint8, None),
    "torch.Tensor": (Tensor, None),
    "torch.Size": (opsmith.Size, lambda sizes: opsmith.Size(expect(sizes, tuple))),
    "torch.device": (opsmith.device, _device),
    "torch.torch_version.TorchVersion": (str, lambda text: expect(text, str)),
    "builtins.set": (set, lambda items=None: set(_members(items))),
    "builtins.frozenset": (frozenset, lambda items=None: frozenset(_members(items))),
    "builtins.bytes": (bytes, _bytes),
    "builtins.bytearray": (bytearray, lambda *arguments: bytearray(_bytes(*arguments))),
    "builtins.complex": (complex, lambda x, y: complex(expect(x, float), expect(y, float))),
    "collections.OrderedDict": (OrderedDict, _ordered_dict),
    "collections.Counter": (Counter, lambda counts: Counter(expect(counts, dict))),
    "collections.defaultdict": (defaultdict, lambda factory=None: defaultdict(factory)),
}


def modern_name(module: str, name: str) -> str:
    if module == "__builtin__":
        return f"builtins.{_RENAMED.get(name, name)}"
    return f"{'copyreg' if module == 'copy_reg' else module}.{name}"


def meaning_of(name: str, encoding: str = "utf-8") -> Meaning | None:
    if name == "torch.nn.parameter.Parameter":
        return opsmith.nn.Parameter, _parameter
    if name.startswith("numpy."):
        from . import _arrays

        return _arrays.meaning_of(name, encoding)
    return _MEANINGS.get(name)


def lacking_feature(name: str) -> str | None:
    """What opsmith lacks, if that is why it has no meaning for one of PyTorch's names."""
    if name.startswith(
        ("torch._utils._rebuild_qtensor", "torch.QInt", "torch.QUInt", "torch.qint")
    ):
        return "quantized tensors"
    if name.startswith(("torch._utils._rebuild_sparse", "torch._utils._rebuild_nested")):
        return "sparse and nested tensors"
    if name.startswith(
        ("torch.Complex", "torch.complex", "torch.float", "torch.uint", "torch.int")
    ):
        return "that dtype"
    return None
