"""Operations that every rank of a group calls, in the same order.

Each writes in place and is not differentiated. With `async_op` it returns a `Work` at once.
`src` and `dst` are global ranks; `group_src` and `group_dst` are places in the group.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
from itertools import chain

import opsmith
from opsmith import Tensor
from opsmith._integers import to_ints

from ._arguments import check_one_each, describe, outline, to_read, to_write
from ._groups import ProcessGroup, own_group
from ._reduce_op import ReduceOp, check_op
from ._work import Steps, Work, seconds_of


def barrier(
    group: ProcessGroup | None = None,
    async_op: bool = False,
    device_ids: Sequence[int] | None = None,
    timeout: timedelta | None = None,
) -> Work | None:
    """Waits for all ranks, after the work queued on this rank's GPUs `device_ids`."""
    if not (group := own_group("barrier", group)):
        return None
    for device in () if device_ids is None else to_ints("barrier", "device_ids", device_ids):
        if opsmith.cuda.is_initialized():
            opsmith.cuda.synchronize(device)
    seconds = None if timeout is None else seconds_of("barrier", timeout)
    return group._run("barrier", group._channel.agree("barrier", ""), async_op, seconds)


def broadcast_as(
    name: str, purpose: str, tensor: Tensor, root: int, group: ProcessGroup, async_op: bool = False
) -> Work | None:
    """A broadcast from a place in the group, whose errors say what it was for."""
    tensor, channel = (to_read if root == group.rank() else to_write)(name, tensor), group._channel
    agreement = channel.agree_on(name, tensor, f"src={group._ranks[root]}", purpose)
    return group._run(name, chain(agreement, channel.broadcast(tensor, root)), async_op)


def broadcast(
    tensor: Tensor,
    src: int | None = None,
    group: ProcessGroup | None = None,
    async_op: bool = False,
    group_src: int | None = None,
) -> Work | None:
    """Copies the tensor of rank `src` into everyone else's."""
    name = "broadcast"
    if not (group := own_group(name, group)):
        return None
    root = group._place(name, "src", src, group_src, None)
    return broadcast_as(name, "", tensor, root, group, async_op)


def all_reduce(
    tensor: Tensor,
    op: ReduceOp = ReduceOp.SUM,
    group: ProcessGroup | None = None,
    async_op: bool = False,
) -> Work | None:
    """Combines the ranks' tensors, and leaves the result in each."""
    name = "all_reduce"
    if not (group := own_group(name, group)):
        return None
    tensor = to_write(name, tensor)
    check_op(name, op, tensor.dtype)
    agreement = group._channel.agree_on(name, tensor, op.name)
    return group._run(name, chain(agreement, group._channel.reduce({None: tensor}, op)), async_op)


def reduce(
    tensor: Tensor,
    dst: int | None = None,
    op: ReduceOp = ReduceOp.SUM,
    group: ProcessGroup | None = None,
    async_op: bool = False,
    group_dst: int | None = None,
) -> Work | None:
    """Combines the ranks' tensors into that of rank `dst`. The others stay as they are."""
    name = "reduce"
    if not (group := own_group(name, group)):
        return None
    root, channel = group._place(name, "dst", dst, group_dst, None), group._channel
    tensor = (to_write if root == group.rank() else to_read)(name, tensor)
    check_op(name, op, tensor.dtype)
    agreement = channel.agree_on(name, tensor, f"{op.name}, dst={group._ranks[root]}")
    return group._run(name, chain(agreement, channel.reduce({root: tensor}, op)), async_op)


def _scatter_reduced(
    name: str, group: ProcessGroup, output: Tensor, inputs: Sequence[Tensor], op: ReduceOp
) -> Steps:
    parts: dict[int | None, Tensor] = {place: to_read(name, x) for place, x in enumerate(inputs)}
    check_op(name, op, output.dtype)
    if (numel := inputs[group.rank()].numel()) != output.numel():
        raise RuntimeError(
            f"{name}: this rank's part has {numel} elements, but the output {output.numel()}"
        )

    def steps() -> Steps:
        shapes = [outline(x) for x in inputs]
        yield from group._channel.agree(name, f"{output.dtype}, {op.name}, parts of {shapes}")
        mine = parts[group.rank()] = parts[group.rank()].clone()
        yield from group._channel.reduce(parts, op)
        output.copy_(mine.reshape(output.shape))

    return steps()


def reduce_scatter(
    output: Tensor,
    input_list: Sequence[Tensor],
    op: ReduceOp = ReduceOp.SUM,
    group: ProcessGroup | None = None,
    async_op: bool = False,
) -> Work | None:
    """Rank i gets the combination of every rank's `input_list[i]`."""
    name = "reduce_scatter"
    if not (group := own_group(name, group)):
        return None
    output = to_write(name, output)
    check_one_each(name, "input_list", input_list, group.size(), output.dtype)
    return group._run(name, _scatter_reduced(name, group, output, input_list, op), async_op)


def _equal_parts(name: str, whole: Tensor, part: Tensor, count: int) -> Sequence[Tensor]:
    if whole.dtype is not part.dtype or whole.numel() != count * part.numel():
        raise RuntimeError(
            f"{name}: {describe(whole)} is not {count} times {describe(part)}, one for each rank"
        )
    if whole.dim() and whole.shape[0] % count == 0:
        return whole.tensor_split(count)
    if not whole.is_contiguous():
        raise RuntimeError(f"{name}: cannot split dim 0 of {describe(whole)} among {count} ranks")
    return whole.view(-1).tensor_split(count)


def reduce_scatter_tensor(
    output: Tensor,
    input: Tensor,
    op: ReduceOp = ReduceOp.SUM,
    group: ProcessGroup | None = None,
    async_op: bool = False,
) -> Work | None:
    """`reduce_scatter` with the inputs joined or stacked along dim 0."""
    name = "reduce_scatter_tensor"
    if not (group := own_group(name, group)):
        return None
    output = to_write(name, output)
    parts = _equal_parts(name, to_read(name, input), output, group.size())
    return group._run(name, _scatter_reduced(name, group, output, parts, op), async_op)


def all_gather(
    tensor_list: Sequence[Tensor],
    tensor: Tensor,
    group: ProcessGroup | None = None,
    async_op: bool = False,
) -> Work | None:
    """Fills `tensor_list[i]` with the tensor of rank i. Their sizes may differ."""
    name = "all_gather"
    if not (group := own_group(name, group)):
        return None
    tensor = to_read(name, tensor)
    check_one_each(name, "tensor_list", tensor_list, group.size(), tensor.dtype)
    receives = {place: to_write(name, x) for place, x in enumerate(tensor_list)}
    sends = dict.fromkeys(receives, tensor)
    steps = group._channel.exchange(name, str(tensor.dtype), sends, receives)
    return group._run(name, steps, async_op)


def all_gather_into_tensor(
    output_tensor: Tensor,
    input_tensor: Tensor,
    group: ProcessGroup | None = None,
    async_op: bool = False,
) -> Work | None:
    """`all_gather` with the outputs joined or stacked along dim 0."""
    name = "all_gather_into_tensor"
    if not (group := own_group(name, group)):
        return None
    tensor = to_read(name, input_tensor)
    outputs = _equal_parts(name, to_write(name, output_tensor), tensor, group.size())
    sends, receives = dict.fromkeys(range(group.size()), tensor), dict(enumerate(outputs))
    terms = f"{tensor.dtype} {outline(tensor)}"  # The output may be flat, so the inputs must agree.
    steps = group._channel.exchange(name, terms, sends, receives, Tensor.numel)
    return group._run(name, steps, async_op)


def _roots_list(
    name: str, group: ProcessGroup, root: int, tensors: Sequence[Tensor] | None, like: Tensor
) -> Sequence[Tensor]:
    is_given = isinstance(tensors, Tensor) or bool(tensors)
    if (root == group.rank()) != is_given:
        raise ValueError(f"{name}: rank {group._ranks[root]}, and no other, must give {name}_list")
    if not is_given:
        return ()
    return check_one_each(name, f"{name}_list", tensors, group.size(), like.dtype)


def gather(
    tensor: Tensor,
    gather_list: Sequence[Tensor] | None = None,
    dst: int | None = None,
    group: ProcessGroup | None = None,
    async_op: bool = False,
    group_dst: int | None = None,
) -> Work | None:
    """Fills `gather_list[i]` of rank `dst`, by default 0, with the tensor of rank i."""
    name = "gather"
    if not (group := own_group(name, group)):
        return None
    root, tensor = group._place(name, "dst", dst, group_dst, 0), to_read(name, tensor)
    outputs = [to_write(name, x) for x in _roots_list(name, group, root, gather_list, tensor)]
    terms = f"{tensor.dtype}, dst={group._ranks[root]}"
    steps = group._channel.exchange(name, terms, {root: tensor}, dict(enumerate(outputs)))
    return group._run(name, steps, async_op)


def scatter(
    tensor: Tensor,
    scatter_list: Sequence[Tensor] | None = None,
    src: int | None = None,
    group: ProcessGroup | None = None,
    async_op: bool = False,
    group_src: int | None = None,
) -> Work | None:
    """Fills the tensor of rank i with `scatter_list[i]` of rank `src`, by default 0."""
    name = "scatter"
    if not (group := own_group(name, group)):
        return None
    root, tensor = group._place(name, "src", src, group_src, 0), to_write(name, tensor)
    inputs = [to_read(name, x) for x in _roots_list(name, group, root, scatter_list, tensor)]
    terms = f"{tensor.dtype}, src={group._ranks[root]}"
    steps = group._channel.exchange(name, terms, dict(enumerate(inputs)), {root: tensor})
    return group._run(name, steps, async_op)


def all_to_all(
    output_tensor_list: Sequence[Tensor],
    input_tensor_list: Sequence[Tensor],
    group: ProcessGroup | None = None,
    async_op: bool = False,
) -> Work | None:
    """Input j of rank i becomes output i of rank j."""
    name = "all_to_all"
    if not (group := own_group(name, group)):
        return None
    inputs = check_one_each(name, "input_tensor_list", input_tensor_list, group.size(), None)
    sends, dtype = {place: to_read(name, x) for place, x in enumerate(inputs)}, inputs[0].dtype
    check_one_each(name, "output_tensor_list", output_tensor_list, group.size(), dtype)
    receives = {place: to_write(name, x) for place, x in enumerate(output_tensor_list)}
    return group._run(name, group._channel.exchange(name, str(dtype), sends, receives), async_op)


def all_to_all_single(
    output: Tensor,
    input: Tensor,
    output_split_sizes: Sequence[int] | None = None,
    input_split_sizes: Sequence[int] | None = None,
    group: ProcessGroup | None = None,
    async_op: bool = False,
) -> Work | None:
    """`all_to_all` on parts of dim 0, which are equal unless their sizes are given."""
    name = "all_to_all_single"
    if not (group := own_group(name, group)):
        return None
    count = group.size()

    def split(x: Tensor, sizes: Sequence[int] | None) -> dict[int, Tensor]:
        rows = x.shape[0] if x.dim() else -1
        sizes = [] if sizes is None else to_ints(name, "the split sizes", sizes)
        parts = sizes or [rows // count] * count
        if len(parts) != count or sum(parts) != rows or min(parts) < 0:
            how = f"as {parts}" if sizes else "equally"
            raise RuntimeError(f"{name}: cannot split {describe(x)} {how} among {count} ranks")
        return dict(enumerate(x.split(parts)))

    sends = split(to_read(name, input), input_split_sizes)
    receives = split(to_write(name, output), output_split_sizes)
    if output.dtype is not input.dtype:
        raise ValueError(f"{name}: the output is {output.dtype}, but the input {input.dtype}")
    steps = group._channel.exchange(name, str(input.dtype), sends, receives, Tensor.numel)
    return group._run(name, steps, async_op)
