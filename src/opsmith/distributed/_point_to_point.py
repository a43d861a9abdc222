"""Messages from one rank to another. Those with the same ranks and tag arrive in order."""

from __future__ import annotations

from opsmith import Tensor
from opsmith._integers import to_int

from ._arguments import to_read, to_write
from ._groups import ProcessGroup, own_group
from ._work import Work


def _checked_tag(name: str, group: ProcessGroup, tag: int) -> int:
    limit = group._channel.tag_limit
    if not 0 <= (tag := to_int(name, "tag", tag)) < limit:
        raise ValueError(f"{name}: tag must be from 0 to {limit - 1}, got {tag}")
    return tag


def start_send(
    name: str, group: ProcessGroup, tensor: Tensor, dst: int | None, place: int | None, tag: int
) -> Work:
    place = group._place(name, "dst", dst, place, None)
    if name != "isend" and place == group.rank():
        raise ValueError(f"{name}: a rank cannot wait for itself to receive; use isend")
    steps = group._channel.send(to_read(name, tensor), place, _checked_tag(name, group, tag))
    return group._start(name, steps, in_order=False)


def start_receive(
    name: str, group: ProcessGroup, tensor: Tensor, src: int | None, place: int | None, tag: int
) -> Work:
    if src is not None or place is not None:
        place = group._place(name, "src", src, place, None)
    is_from_itself = place == group.rank() or group.size() == 1
    if name != "irecv" and is_from_itself and not group._channel.own_messages:
        raise ValueError(f"{name}: a rank cannot wait for itself to send; use irecv")
    sender: list[int] = []
    tensor, tag = to_write(name, tensor), _checked_tag(name, group, tag)
    steps = group._channel.receive(name, tensor, place, tag, sender)
    work = group._start(name, steps, in_order=False)
    work._sender = sender
    return work


def isend(
    tensor: Tensor,
    dst: int | None = None,
    group: ProcessGroup | None = None,
    tag: int = 0,
    group_dst: int | None = None,
) -> Work | None:
    """Starts to send the tensor to rank `dst`."""
    if not (group := own_group("isend", group)):
        return None
    return start_send("isend", group, tensor, dst, group_dst, tag)._detach()


def irecv(
    tensor: Tensor,
    src: int | None = None,
    group: ProcessGroup | None = None,
    tag: int = 0,
    group_src: int | None = None,
) -> Work | None:
    """Starts to fill the tensor from rank `src`, or from any rank."""
    if not (group := own_group("irecv", group)):
        return None
    return start_receive("irecv", group, tensor, src, group_src, tag)._detach()


def send(
    tensor: Tensor,
    dst: int | None = None,
    group: ProcessGroup | None = None,
    tag: int = 0,
    group_dst: int | None = None,
) -> None:
    """Sends the tensor to rank `dst`. It may wait until that rank receives."""
    if group := own_group("send", group):
        start_send("send", group, tensor, dst, group_dst, tag).wait()


def recv(
    tensor: Tensor,
    src: int | None = None,
    group: ProcessGroup | None = None,
    tag: int = 0,
    group_src: int | None = None,
) -> int:
    """Fills the tensor from rank `src`, or from any rank, and returns the sender's global rank."""
    if not (group := own_group("recv", group)):
        return -1
    work = start_receive("recv", group, tensor, src, group_src, tag)
    work.wait()
    return work.source_rank()
