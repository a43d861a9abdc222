"""Collectives and messages of Python objects, as pickles: a job trusts its own ranks.

Pickles are in the host's memory, so `device` has nothing to choose.
"""

from __future__ import annotations

import pickle
from collections.abc import Iterable, Mapping, MutableSequence, Sequence
from typing import TYPE_CHECKING, Any

import opsmith
from opsmith import Tensor

from ._collectives import broadcast_as
from ._groups import ProcessGroup, own_group
from ._point_to_point import start_receive, start_send

if TYPE_CHECKING:
    from opsmith.nn.common_types import Device


def _pickled(caller: str, value: object) -> Tensor:
    try:
        data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise type(error)(f"{caller}: {error}") from error
    return opsmith.frombuffer(data, dtype=opsmith.uint8)


def _unpickled(data: Tensor) -> Any:
    return pickle.loads(data.numpy().data)


def _room_for(size: Tensor) -> Tensor:
    return opsmith.empty(int(size), dtype=opsmith.uint8)


def _trade(
    name: str, terms: str, group: ProcessGroup, sends: Mapping[int, Tensor], sources: Iterable[int]
) -> list[Any]:
    """Sends pickles to the places that are their keys, and returns an object from each source."""
    lengths = {place: opsmith.tensor(len(data)) for place, data in sends.items()}
    sizes = {place: opsmith.tensor(0) for place in sources}
    group._run(name, group._channel.exchange(name, terms, lengths, sizes))
    received = {place: _room_for(size) for place, size in sizes.items()}
    group._run(name, group._channel.exchange(name, terms, sends, received))
    return [_unpickled(data) for data in received.values()]


def _check_length(caller: str, name: str, values: Sequence[object] | None, count: int) -> None:
    if not isinstance(values, list) or len(values) != count:
        raise ValueError(f"{caller}: {name} must be a list of length {count}")


def _check_list(caller: str, name: str, values: object, *, is_filled: bool) -> None:
    """A dict or a string would otherwise go as its keys or letters."""
    if not isinstance(values, list if is_filled else list | tuple):
        raise TypeError(f"{caller}: {name} must be a list, got {type(values).__name__}")


def all_gather_object(
    object_list: MutableSequence[Any], obj: object, group: ProcessGroup | None = None
) -> None:
    """Sets `object_list[i]` to a copy of the object of rank i."""
    name = "all_gather_object"
    if group := own_group(name, group):
        _check_length(name, "object_list", object_list, group.size())
        everyone = range(group.size())
        sends = dict.fromkeys(everyone, _pickled(name, obj))
        object_list[:] = _trade(name, "", group, sends, everyone)


def gather_object(
    obj: object,
    object_gather_list: MutableSequence[Any] | None = None,
    dst: int | None = None,
    group: ProcessGroup | None = None,
    group_dst: int | None = None,
) -> None:
    """Sets `object_gather_list[i]` of rank `dst`, by default 0, to the object of rank i."""
    name = "gather_object"
    if not (group := own_group(name, group)):
        return
    root = group._place(name, "dst", dst, group_dst, 0)
    count = group.size() if root == group.rank() else 0
    _check_length(name, "object_gather_list on this rank", object_gather_list or [], count)
    terms = f"dst={group._ranks[root]}"
    gathered = _trade(name, terms, group, {root: _pickled(name, obj)}, range(count))
    if object_gather_list:
        object_gather_list[:] = gathered


def broadcast_object_list(
    object_list: MutableSequence[Any],
    src: int | None = None,
    group: ProcessGroup | None = None,
    device: Device = None,
    group_src: int | None = None,
) -> None:
    """Fills everyone else's list from that of rank `src`, by default 0. Their lengths match."""
    name = "broadcast_object_list"
    if not (group := own_group(name, group)):
        return
    root = group._place(name, "src", src, group_src, 0)
    _check_list(name, "object_list", object_list, is_filled=root != group.rank())
    purpose = f"{len(object_list)} objects: "
    data = _pickled(name, list(object_list)) if root == group.rank() else opsmith.empty(0)
    broadcast_as(name, purpose, size := opsmith.tensor(len(data)), root, group)
    if root == group.rank():
        broadcast_as(name, purpose, data, root, group)
    else:
        broadcast_as(name, purpose, data := _room_for(size), root, group)
        object_list[:] = _unpickled(data)


def scatter_object_list(
    scatter_object_output_list: MutableSequence[Any],
    scatter_object_input_list: Sequence[object] | None = None,
    src: int | None = None,
    group: ProcessGroup | None = None,
    group_src: int | None = None,
) -> None:
    """Sets the first output of rank i to input i of rank `src`, by default 0."""
    name = "scatter_object_list"
    if not (group := own_group(name, group)):
        return
    _check_list(name, "scatter_object_output_list", scatter_object_output_list, is_filled=True)
    if not scatter_object_output_list:
        raise ValueError(f"{name}: scatter_object_output_list needs an item to replace")
    root, sends = group._place(name, "src", src, group_src, 0), {}
    if root == group.rank():
        _check_length(name, "scatter_object_input_list", scatter_object_input_list, group.size())
        sends = dict(enumerate(_pickled(name, x) for x in scatter_object_input_list or ()))
    terms = f"src={group._ranks[root]}"
    (scatter_object_output_list[0],) = _trade(name, terms, group, sends, [root])


def send_object_list(
    object_list: Sequence[object],
    dst: int | None = None,
    group: ProcessGroup | None = None,
    device: Device = None,
    group_dst: int | None = None,
) -> None:
    """Sends the objects to rank `dst`."""
    name = "send_object_list"
    if group := own_group(name, group):
        _check_list(name, "object_list", object_list, is_filled=False)
        data = _pickled(name, list(object_list))
        for message in (opsmith.tensor(len(data)), data):
            start_send(name, group, message, dst, group_dst, 0).wait()


def recv_object_list(
    object_list: MutableSequence[Any],
    src: int | None = None,
    group: ProcessGroup | None = None,
    device: Device = None,
    group_src: int | None = None,
) -> int:
    """Fills the list from rank `src`, or from any rank, and returns the sender's global rank."""
    name = "recv_object_list"
    if not (group := own_group(name, group)):
        return -1
    _check_list(name, "object_list", object_list, is_filled=True)
    first = start_receive(name, group, size := opsmith.tensor(0), src, group_src, 0)
    first.wait()
    start_receive(name, group, data := _room_for(size), first.source_rank(), None, 0).wait()
    values = _unpickled(data)
    _check_length(name, "object_list", object_list, len(values))
    object_list[:] = values
    return first.source_rank()
