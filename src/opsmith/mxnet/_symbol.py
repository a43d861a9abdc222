"""Symbol, and composing an op with symbols."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial, update_wrapper
from operator import index as as_index
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

import opsmith
from opsmith._files import Output

from . import _json, attribute, name as naming
from ._array import NDArray
from ._attributes import HINTS, stored_key, unknown
from ._call import Call, Sizes, blame, to_texts
from ._dtype_inference import Types
from ._dtypes import to_dtype, to_numpy_type
from ._graph import Entry, Graph, Node, by_variable, listing, new_variable, title
from ._op import UNSET
from ._operand import Operand
from ._shape_inference import Shapes, whole_shapes
from .base import MXNetError
from .context import Context, chosen
from .executor import Each, Executor, requests_of

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._op import DTypeLike, Op
    from ._params import Path

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., object])
# For the arguments, the outputs and the auxiliary states.
Lists: TypeAlias = tuple[list[T], list[T], list[T]]


class Symbol(Operand):
    """Some outputs of a graph of ops."""

    _broadcasts = False

    def __init__(self, heads: Sequence[Entry]) -> None:
        self._heads = tuple(heads)

    @cached_property
    def _graph(self) -> Graph:
        return Graph(self._heads)

    @cached_property
    def _node(self) -> Node | None:
        """The node of all its outputs, unless it is a group."""
        nodes = {node for node, _ in self._heads}
        return nodes.pop() if len(nodes) == 1 else None

    def _combine(self, op: str, /, *arguments: object, **options: object) -> Self:
        # MXNet's operators name their nodes `_plusscalar0`, but `_greater_scalar0`.
        is_comparison = any(word in op for word in ("equal", "greater", "lesser"))
        prefix = op if is_comparison else op.replace("_scalar", "scalar")
        return self._apply(op, *arguments, _prefix=prefix, **options)

    def astype(self, dtype: DTypeLike, **options: object) -> Self:
        return self._apply("cast", dtype=dtype, **options)

    @property
    def name(self) -> str | None:
        """None for a group."""
        return self._node.name if self._node else None

    def attr(self, key: str) -> str | None:
        return self._node.attributes.get(stored_key(key)) if self._node else None

    def list_attr(self) -> dict[str, str]:
        """The attributes of its own node."""
        return _with_hints(self._node.attributes) if self._node else {}

    def attr_dict(self) -> dict[str, dict[str, str]]:
        """The attributes of every node that has some, by its name."""
        return {x.name: _with_hints(x.attributes) for x in self._graph.nodes if x.attributes}

    def list_arguments(self) -> list[str]:
        return [node.name for node in self._graph.arguments]

    def list_auxiliary_states(self) -> list[str]:
        return [node.name for node in self._graph.auxiliaries]

    def list_inputs(self) -> list[str]:
        """Both the arguments and the auxiliary states."""
        return [node.name for node in self._graph.variables]

    def list_outputs(self) -> list[str]:
        return [head.name for head in self._heads]

    def get_internals(self) -> Symbol:
        """A group of every node's outputs, variables included."""
        return Symbol([entry for node in self._graph.nodes for entry in node.outputs])

    def get_children(self) -> Symbol | None:
        """A group of the inputs of its own nodes, or None for a variable."""
        nodes = dict.fromkeys(node for node, _ in self._heads)
        inputs = [entry for node in nodes for entry in node.inputs]
        return Symbol(inputs) if inputs else None

    def __len__(self) -> int:
        return len(self._heads)

    def __iter__(self) -> Iterator[Symbol]:
        return (Symbol([head]) for head in self._heads)

    def __getitem__(self, index: int | str | slice) -> Symbol:
        """Some of its outputs: by position, or by name."""
        if isinstance(index, slice):
            return Symbol(self._heads[index])
        if not isinstance(index, str):
            if not -len(self) <= as_index(index) < len(self):
                raise IndexError(f"{self} has {len(self)} outputs, so there is no output {index}")
            return Symbol([self._heads[index]])
        found = [head for head in self._heads if head.name == index]
        if len(found) > 1:
            raise ValueError(f"{len(found)} outputs have the name {index!r}")
        if not found:
            raise ValueError(unknown("output", index, self.list_outputs()))
        return Symbol(found)

    def __call__(self, *symbols: Symbol, name: str | None = None, **named: Symbol) -> Symbol:
        """A copy with other symbols in place of its arguments. `name` renames its own node."""
        with blame("composing a symbol"):
            given = self._given(symbols, named)
            entries = {node: _only_head(value, node.name) for node, value in given.items()}
        result = Symbol(self._graph.replaced(entries))
        if name and self._node and self._node.call and result._node:
            result._node.name = name
        return result

    def _given(self, listed: Sequence[T | None], named: Mapping[str, T | None]) -> dict[Node, T]:
        arguments = self._graph.arguments
        if listed and named:
            raise MXNetError("give the arguments by position or by name, not both ways")
        if len(listed) > len(arguments):
            raise MXNetError(f"there are {len(arguments)} arguments, got {len(listed)}")
        given = dict(zip(arguments, listed, strict=False)) or by_variable(self._graph, named)
        return {node: value for node, value in given.items() if value is not None}

    def _lists(self, fact: Callable[[Entry], T]) -> Lists[T]:
        return (
            [fact(Entry(node)) for node in self._graph.arguments],
            [fact(head) for head in self._heads],
            [fact(Entry(node)) for node in self._graph.auxiliaries],
        )

    def _shapes(
        self, listed: Sequence[Sequence[int] | None], named: Mapping[str, Sequence[int] | None]
    ) -> Shapes:
        return Shapes(self._graph, self._given(listed, named))

    def infer_shape(
        self, *listed: Sequence[int] | None, **named: Sequence[int] | None
    ) -> Lists[Sizes] | tuple[None, None, None]:
        """The shapes of the arguments, the outputs and the auxiliary states, from those of some
        arguments. If they do not decide all, it warns and gives three Nones.
        """
        shapes = self._shapes(listed, named)
        if names := shapes.unknown():
            warnings.warn(f"cannot work out the shape of {listing(names)}", stacklevel=2)
            return None, None, None
        return self._lists(shapes.facts.__getitem__)

    def infer_shape_partial(
        self, *listed: Sequence[int] | None, **named: Sequence[int] | None
    ) -> Lists[Sizes]:
        """Like `infer_shape`, with 0 for an unknown size and () for an unknown rank."""
        shapes = self._shapes(listed, named).facts
        return self._lists(lambda entry: shapes.get(entry, ()))

    def infer_type_partial(
        self, *listed: DTypeLike | None, **named: DTypeLike | None
    ) -> Lists[DTypeLike | None]:
        """Like `infer_type`, with None for each unknown dtype."""
        given = {node: to_dtype(value) for node, value in self._given(listed, named).items()}
        dtypes = Types(self._graph, given, {}).facts
        return self._lists(lambda x: to_numpy_type(dtypes[x]) if x in dtypes else None)

    def infer_type(
        self, *listed: DTypeLike | None, **named: DTypeLike | None
    ) -> Lists[DTypeLike | None] | tuple[None, None, None]:
        """Like `infer_shape`, for NumPy's scalar types."""
        found = self.infer_type_partial(*listed, **named)
        variables = self.list_arguments() + self.list_auxiliary_states()
        pairs = zip(variables, found[0] + found[2], strict=True)
        if names := [name for name, dtype in pairs if dtype is None]:
            warnings.warn(f"cannot work out the dtype of {listing(names)}", stacklevel=2)
            return None, None, None
        return found

    def tojson(self) -> str:
        return _json.write(self._graph)

    def save(self, fname: Path) -> None:
        """Writes its JSON. The file is replaced whole or not at all."""
        with Output(os.fspath(fname)) as file:
            file.write(self.tojson().encode())

    def bind(
        self,
        ctx: Context,
        args: Each[NDArray],
        args_grad: Each[NDArray | None] | None = None,
        grad_req: str | Each[str] = "write",
        aux_states: Each[NDArray] | None = None,
        group2ctx: Mapping[str, Context] | None = None,
        shared_exec: Executor | None = None,
    ) -> Executor:
        """An executor on these arrays, which are given by position or by name.

        `grad_req` is write, add or null. An argument with no array in `args_grad` gets no gradient.
        `shared_exec` changes nothing, since all executors draw on one allocator.
        """
        if any(place != ctx for place in (group2ctx or {}).values()):
            raise MXNetError(f"bind: a graph runs on one context, so group2ctx may hold only {ctx}")
        return Executor(self._graph, ctx, args, args_grad, grad_req, aux_states)

    def simple_bind(
        self,
        ctx: Context,
        grad_req: str | Each[str] = "write",
        type_dict: Mapping[str, DTypeLike] | None = None,
        **shapes: Sequence[int],
    ) -> Executor:
        """An executor on new arrays of zeros, whose shapes follow from those that are given."""
        graph, ctx = self._graph, chosen(ctx, "simple_bind")
        sizes = whole_shapes(graph, by_variable(graph, shapes))
        given = {name: to_dtype(dtype) for name, dtype in (type_dict or {}).items()}
        types = Types(graph, by_variable(graph, given), sizes)
        types.assume_float32()

        def zeros(node: Node) -> NDArray:
            shape, dtype = sizes[Entry(node)], types.facts[Entry(node)]
            return NDArray(opsmith.zeros(shape, dtype=dtype, device=ctx.device), ctx)

        wishes = zip(graph.arguments, requests_of(grad_req, graph), strict=True)
        grads = [None if request == "null" else zeros(node) for node, request in wishes]
        args, states = list(map(zeros, graph.arguments)), list(map(zeros, graph.auxiliaries))
        return self.bind(ctx, args, grads, grad_req, states)

    def eval(self, ctx: Context | None = None, **arrays: NDArray) -> list[NDArray]:
        """Binds the arguments and auxiliary states of those names, and runs inference once."""
        return self.bind(chosen(ctx, "eval"), arrays, aux_states=arrays).forward()

    def __bool__(self) -> bool:
        raise TypeError("a Symbol has no value yet, so it is neither true nor false")

    def __reduce__(self) -> tuple[Callable[[str], Symbol], tuple[str]]:
        return load_json, (self.tojson(),)

    def __repr__(self) -> str:
        names = ", ".join(node.name for node, _ in self._heads)
        return f"<Symbol {self.name}>" if self._node else f"<Symbol group [{names}]>"


def _with_hints(attributes: Mapping[str, str]) -> dict[str, str]:
    """A hint is listed under both of its spellings."""
    hints = {key: attributes[stored_key(key)] for key in HINTS if stored_key(key) in attributes}
    return {**attributes, **hints}


def _only_head(value: object, slot: str) -> Entry:
    if not isinstance(value, Symbol):
        raise MXNetError(f"the input {slot!r} must be a Symbol, got {type(value).__name__}")
    if len(value) != 1:
        raise MXNetError(f"the input {slot!r} has {len(value)} outputs; pick one by indexing")
    return value._heads[0]


def load_json(json_str: str) -> Symbol:
    """A symbol from the JSON of any version of MXNet."""
    with blame("load_json"):
        return Symbol(_json.read(json_str))


def load(fname: Path) -> Symbol:
    """A symbol from a file that holds its JSON."""
    with open(fname, "rb") as file, blame(repr(os.fspath(fname))):
        return Symbol(_json.read(file.read()))


def alias(function: Function, name: str) -> Function:
    """An op's function under another name, after which it numbers its nodes."""
    return cast(Function, update_wrapper(partial(function, _prefix=name.lower()), function))


def create(
    op: Op,
    inputs: Sequence[Symbol | None],
    attributes: Mapping[str, object],
    extra: Mapping[str, Any],
    name: str | None,
    attr: Mapping[str, str] | None,
) -> Symbol:
    """A new node, with a new variable for each input that it takes and is not given."""
    values = {**attribute.current(), **(attr or {}), **attributes, **extra}
    name = naming.current().get(name, str(values.pop("_prefix", op.prefix)))
    with blame(title(name, op.name)):
        if op.is_variadic:  # It takes symbols under any keyword.
            keys = [key for key, value in values.items() if isinstance(value, Symbol)]
            inputs = [*inputs, *(extra[key] for key in keys)]
            values = {key: value for key, value in values.items() if key not in keys}
            values["num_args"] = to_texts(op, values).get("num_args", len(inputs))
        elif values.get("num_args") is UNSET:  # MXNet needs it of UpSampling too.
            values["num_args"] = 1
        texts = to_texts(op, values)
        call = Call.of(op, texts, len(inputs))
        entries = [
            new_variable(name, slot, texts) if value is None else _only_head(value, slot)
            for slot, value in call.taken(inputs)
        ]
    return Symbol(Node(name, texts, call, tuple(entries)).outputs)
