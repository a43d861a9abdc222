"""Every rank can work out what the others hold, so NumPy gives the expected results."""

import os
import time
from datetime import timedelta

import numpy as np
from checks import raises, run_all

import opsmith
import opsmith.distributed as dist
from opsmith.distributed import ReduceOp
from opsmith.utils.data import DataLoader, DistributedSampler

CORES, THREADS_ALONE = len(os.sched_getaffinity(0)), opsmith.get_num_threads()
RANK_BEFORE = os.environ.get("RANK", "0")
dist.init_process_group("gloo", timeout=timedelta(seconds=60))
RANK, SIZE = dist.get_rank(), dist.get_world_size()
LAST, EVERYONE = SIZE - 1, range(SIZE)
DEVICE = "cuda" if opsmith.cuda.is_available() else "cpu"
FLOATS = (opsmith.float16, opsmith.bfloat16, opsmith.float32, opsmith.float64)
INTEGERS = (opsmith.uint8, opsmith.int8, opsmith.int16, opsmith.int32, opsmith.int64)
FOLDS = {
    ReduceOp.SUM: np.sum,
    ReduceOp.AVG: np.mean,
    ReduceOp.PRODUCT: np.prod,
    ReduceOp.MIN: np.min,
    ReduceOp.MAX: np.max,
    ReduceOp.BAND: np.bitwise_and.reduce,
    ReduceOp.BOR: np.bitwise_or.reduce,
    ReduceOp.BXOR: np.bitwise_xor.reduce,
}


def of(rank, shape=(2, 3), dtype=opsmith.float32):
    values = np.random.default_rng(rank).integers(0, 4, shape)
    return opsmith.tensor(values, device=DEVICE).to(dtype)


def zeros(*shape, dtype=None):
    return opsmith.zeros(shape, dtype=dtype, device=DEVICE)


def same(x, expected):
    assert x.tolist() == expected.tolist(), (x, expected)


def check_the_environment_and_the_share_of_cores():
    names = ("RANK", "LOCAL_RANK", "WORLD_SIZE", "LOCAL_WORLD_SIZE")
    assert [int(os.environ[name]) for name in names] == [RANK, RANK, SIZE, SIZE]
    assert (int(RANK_BEFORE), dist.get_backend()) == (RANK, "gloo")
    assert opsmith.get_num_threads() == max(1, THREADS_ALONE // SIZE)
    assert list(DistributedSampler(range(2 * SIZE), shuffle=False)) == [RANK, RANK + SIZE]
    from opsmith.distributed._job import thread_share

    low, high = set(range(6)), set(range(6, 12))
    assert thread_share(low, [low, high], 6) == 6
    assert thread_share(low, [low, low, low, high], 6) == 2
    assert thread_share(low | high, [low | high] * 2, 4) == 2


def check_every_op_on_every_dtype():
    cases = []
    for dtype in (opsmith.bool, *INTEGERS, *FLOATS):
        for op, fold in FOLDS.items():
            x = of(RANK, (24,), dtype)
            if op.name[0] == "B" if dtype in FLOATS else (dtype, op.name) == (opsmith.bool, "AVG"):
                raises(RuntimeError, "cannot use", dist.all_reduce, x, op)
                continue
            rows = [of(rank, (24,), dtype).long().tolist() for rank in EVERYONE]
            expected = opsmith.tensor(fold(np.array(rows), axis=0)).to(dtype)
            cases.append((dist.all_reduce(x, op, async_op=True), x, expected))
    for work, x, expected in reversed(cases):
        assert work.wait() and work.is_completed()
        same(x, expected)


def check_extreme_values():
    for op in (ReduceOp.MIN, ReduceOp.MAX):
        x = zeros(SIZE + 1)
        x[RANK] = opsmith.nan
        dist.all_reduce(x, op)
        assert x.isnan().tolist() == [True] * SIZE + [False]
    for value, dtype in ((60000, opsmith.float16), (-120, opsmith.int8)):
        dist.all_reduce(x := zeros(dtype=dtype) + value, ReduceOp.AVG)
        assert x.item() == value
    dist.all_reduce(zeros(0, 2))
    dist.broadcast(zeros(0), 0)


def check_strided_tensors():
    whole = zeros(3, 4)
    part = whole.t()[::2].copy_(of(RANK))
    dist.all_reduce(part)
    same(part, total := sum(map(of, EVERYONE)))
    assert whole.sum() == total.sum()
    dist.broadcast(part.copy_(of(RANK)), LAST)
    same(part, of(LAST))
    columns = zeros(3, 2 * SIZE).t()
    dist.all_gather_into_tensor(columns, part.copy_(of(RANK)))
    same(columns, opsmith.cat([*map(of, EVERYONE)]))


def check_rooted_collectives():
    for dtype in (opsmith.bfloat16, opsmith.int16):
        everyones = [of(rank, dtype=dtype) for rank in EVERYONE]
        dist.broadcast(x := everyones[RANK].clone(), src=LAST)
        same(x, everyones[LAST])
        dist.reduce(x := everyones[RANK].clone(), dst=LAST)
        same(x, sum(everyones) if RANK == LAST else everyones[RANK])
        slots = zeros(SIZE, 2, 3, dtype=dtype)
        dist.gather(everyones[RANK], list(slots) if RANK == LAST else None, dst=LAST)
        same(slots, opsmith.stack(everyones) * (RANK == LAST))
        dist.scatter(x, everyones if RANK == 0 else None)
        same(x, everyones[RANK])


def check_uneven_parts():
    outputs = [zeros(rank) for rank in EVERYONE]
    dist.all_gather(outputs, of(RANK, (RANK,)))
    assert [x.tolist() for x in outputs] == [of(rank, (rank,)).tolist() for rank in EVERYONE]
    dist.reduce_scatter(x := zeros(RANK), [of(RANK, (rank,)) for rank in EVERYONE])
    same(x, sum(of(rank, (RANK,)) for rank in EVERYONE))
    sizes = [RANK + 2 * rank for rank in EVERYONE]
    inputs = [of(RANK * SIZE + rank, (size, 2)) for rank, size in enumerate(sizes)]
    expected = [of(rank * SIZE + RANK, (rank + 2 * RANK, 2)) for rank in EVERYONE]
    output = opsmith.zeros_like(opsmith.cat(expected))
    dist.all_to_all_single(output, opsmith.cat(inputs), [*map(len, expected)], sizes)
    same(output, opsmith.cat(expected))
    dist.all_to_all(outputs := [*map(opsmith.zeros_like, expected)], inputs)
    same(opsmith.cat(outputs), output)


def check_outputs_that_overlap_inputs():
    shape = (SIZE, 40_000)
    everyones = opsmith.stack([of(rank, shape) for rank in EVERYONE])
    dist.all_to_all_single(x := everyones[RANK].clone(), x)
    assert opsmith.equal(x, everyones[:, RANK])
    dist.reduce_scatter_tensor((x := everyones[RANK].clone())[0], x, ReduceOp.MAX)
    assert opsmith.equal(x[0], everyones[:, RANK].amax(0))
    dist.all_gather_into_tensor(x := everyones[RANK].clone(), x[0])
    assert opsmith.equal(x, everyones[:, 0])


def check_messages_longer_than_a_count():
    from opsmith.distributed import _channel, _staging

    limits = _channel.PIECE_BYTES, _staging.BLOCK_BYTES
    _channel.PIECE_BYTES = _staging.BLOCK_BYTES = 16
    check_rooted_collectives()
    check_uneven_parts()
    check_strided_tensors()
    _channel.PIECE_BYTES, _staging.BLOCK_BYTES = limits


def check_autograd_sees_the_writes_and_nothing_is_copied():
    weight, x = opsmith.ones(3, requires_grad=True), opsmith.ones(3)
    loss = (weight * x).sum()
    dist.all_reduce(x)
    raises(RuntimeError, "modified by an inplace operation", loss.backward)
    with opsmith.inference_mode():
        dist.all_reduce(x := opsmith.ones(3), async_op=True).wait()
    assert x.tolist() == [SIZE] * 3
    from opsmith.distributed._staging import Staged, memory_of

    assert memory_of(Staged(x).flat).address == x.data_ptr()


def check_messages():
    after, before = (RANK + 1) % SIZE, (RANK - 1) % SIZE
    shapes = [(2,), (300, 100), (0,), (3,)]
    slots = [zeros(*shape) for shape in shapes]
    works = [dist.irecv(x, before, tag=7) for x in slots]
    works += [dist.isend(of(RANK, (5,)), after, tag=8)]
    works += [dist.isend(of(RANK, shape), after, tag=7) for shape in shapes]
    x = zeros(5, 2)[:, 0]
    assert dist.recv(x, tag=8) == before
    for work in works:
        work.wait()
    assert works[0].source_rank() == before
    for got in (x, *slots):
        same(got, of(before, got.shape))
    work = dist.isend(zeros(9000), after)
    raises(RuntimeError, "sent 9000 elements", dist.recv, zeros(2), before)
    work.wait()
    if SIZE > 1 and RANK == 0:
        dist.send_object_list([1, "two"], LAST)
    elif SIZE > 1 and RANK == LAST:
        values = [None, None]
        assert (dist.recv_object_list(values), values) == (0, [1, "two"])
    dist.irecv(zeros(1), tag=9)  # Never matched, which must not hold up the exit.


def check_objects():
    dist.all_gather_object(values := [None] * SIZE, {"text": "x" * RANK, "tensor": of(RANK)})
    for rank, value in enumerate(values):
        assert value["text"] == "x" * rank and opsmith.equal(value["tensor"], of(rank))
    dist.broadcast_object_list(values := [RANK, {RANK}], src=LAST)
    assert values == [LAST, {LAST}]
    dist.gather_object(-RANK, values := [None] * SIZE if RANK == LAST else None, dst=LAST)
    assert values == ([-rank for rank in EVERYONE] if RANK == LAST else None)
    dist.scatter_object_list(values := [None], [str(rank) for rank in EVERYONE])
    assert values == [str(RANK)]


def check_groups():
    members = list(EVERYONE)[LAST::-2]
    backwards = dist.new_group(reversed(EVERYONE), sort_ranks=False)
    dist.broadcast(x := of(RANK), group=backwards, group_src=0)
    same(x, of(LAST))
    group = dist.new_group(members)
    if RANK in members:
        assert dist.get_global_rank(group, dist.get_rank(group)) == RANK
        assert dist.get_process_group_ranks(group) == sorted(members)
        dist.all_reduce(x := of(RANK), group=group)
        same(x, sum(map(of, members)))
        dist.broadcast(x := of(RANK), LAST, group)
        same(x, of(LAST))
        dist.destroy_process_group(group)
        raises(ValueError, "destroyed", dist.barrier, group)
    else:
        assert group is dist.GroupMember.NON_GROUP_MEMBER
        assert dist.get_rank(group) == dist.get_world_size(group) == -1


def check_work_goes_on_while_a_group_is_made():
    if RANK == LAST:
        time.sleep(0.05)  # The others are in new_group by the time that this rank takes part.
    work = dist.all_reduce(x := zeros(2) + 1, async_op=True)
    if RANK == LAST:
        work.wait()
    dist.barrier(dist.new_group(use_local_synchronization=True))
    assert work.wait() and x.tolist() == [SIZE] * 2


def check_bad_arguments():
    x = zeros(2)
    raises(ValueError, "already exists", dist.init_process_group)
    raises(ValueError, "distinct ranks", dist.new_group, [0, 0])
    raises(ValueError, f"src {SIZE} is not a rank", dist.broadcast, x, SIZE)
    raises(ValueError, "not both", dist.broadcast, x, 0, group_src=0)
    raises(ValueError, "recv: a rank cannot wait for itself", dist.recv, x, RANK)
    raises(ValueError, "tag must be", dist.isend, x, 0, tag=-1)
    raises(TypeError, "expected a Tensor", dist.all_reduce, 1.0)
    raises(TypeError, "ReduceOp", dist.all_reduce, x, "sum")
    raises(RuntimeError, "expanded", dist.all_reduce, x.expand(2, 2))
    raises(RuntimeError, "meta", dist.all_reduce, x.to("meta"))
    frozen = opsmith.frombuffer(bytes(4), dtype=opsmith.uint8)
    raises(RuntimeError, "read-only", dist.all_reduce, frozen)
    raises(ValueError, "a tensor for each", dist.all_gather, [], x)
    raises(RuntimeError, "one for each rank", dist.all_gather_into_tensor, zeros(1), x)
    raises(RuntimeError, "cannot split", dist.all_to_all_single, x, x, [3] * SIZE, [3] * SIZE)


def check_arguments_of_the_wrong_type_name_the_call():
    x = zeros(SIZE)
    for call, cause, *arguments in [
        (dist.broadcast, "src must be an integer", x, dist.group.WORLD),
        (dist.isend, "tag must be an integer", x, 0, None, "a"),
        (dist.new_group, "ranks must be a list of integers", 2),
        (dist.barrier, "device_ids must be a list of integers", None, False, 0),
        (dist.all_to_all, "input_tensor_list must be a list", [x], None),
        (dist.gather, "gather_list must be a list", x, zeros(SIZE, SIZE), RANK),
        (dist.all_to_all_single, "the split sizes must be a list", x, x, None, 1),
        (dist.all_gather_object, "cannot pickle", [None] * SIZE, (i for i in ())),
        (dist.broadcast_object_list, "object_list must be a list, got dict", {"a": 1}),
        (dist.send_object_list, "object_list must be a list, got str", "ab", 0),
        (dist.recv_object_list, "src must be an integer", [None], "0"),
        (dist.scatter_object_list, "scatter_object_output_list must be a list", (None,)),
    ]:
        raises(TypeError, f"{call.__name__}: {cause}", call, *arguments)
    ones = opsmith.ones(SIZE, dtype=opsmith.int64)
    dist.all_to_all_single(x, x + RANK, ones, ones.numpy())
    assert x.tolist() == list(EVERYONE)


def check_mismatched_calls_raise_on_every_rank():
    if SIZE == 1:
        return
    odd, x = RANK == LAST, zeros(2)
    shape = f"rank {LAST}: all_reduce(opsmith.float32 [3], SUM)"
    raises(RuntimeError, shape, dist.all_reduce, zeros(2 + odd))
    raises(RuntimeError, "int32", dist.all_reduce, x.int() if odd else x)
    raises(RuntimeError, "barrier()", dist.barrier if odd else lambda: dist.all_reduce(x))
    raises(RuntimeError, "src=1", dist.broadcast, x, int(odd))
    raises(RuntimeError, "expects", dist.all_gather, list(zeros(SIZE, 2)), zeros(2 + odd))
    turned, slots = zeros(3, 2) if odd else zeros(2, 3), zeros(SIZE, 2, 3)
    raises(RuntimeError, "[3, 2]", dist.all_gather, list(slots), turned)
    raises(RuntimeError, "[3, 2]", dist.all_gather_into_tensor, slots, turned)
    raises(RuntimeError, "[3, 2]", dist.scatter, turned, None if RANK else list(slots))
    raises(RuntimeError, "[3, 2]", dist.reduce_scatter, turned, [turned] * SIZE)


def check_dims_of_size_one_need_not_match():
    x = zeros(*[1] * RANK) + RANK + 1
    dist.all_gather(slots := list(zeros(SIZE, 1)), x)
    assert [slot.item() for slot in slots] == [rank + 1 for rank in EVERYONE]
    dist.broadcast(x, LAST)
    dist.all_reduce(x)
    assert (x.dim(), x.item()) == (RANK, SIZE * SIZE)


def check_a_wait_times_out_asleep_and_work_goes_on_unattended():
    if SIZE == 1:
        return
    side, x = dist.new_group(timeout=timedelta(seconds=0.3)), opsmith.ones(1 << 20)
    if RANK == 0:
        work, start = dist.all_reduce(x, group=side, async_op=True), time.process_time()
        raises(dist.DistBackendError, "timed out after 0.3 s", work.wait)
        assert time.process_time() - start < 0.15
        raises(dist.DistBackendError, "0.01 s", dist.barrier, side, timeout=timedelta(seconds=0.01))
    dist.barrier()
    if RANK == 0:
        while not work._done:  # Nothing here calls MPI.
            time.sleep(0.001)
    else:
        dist.all_reduce(x, group=side, async_op=True).wait(timedelta(seconds=60))
        dist.barrier(side, timeout=timedelta(seconds=60))
    assert (x == SIZE).all()


class Asking:
    def __len__(self):
        return 2 * SIZE

    def __getitem__(self, index):
        raises(RuntimeError, "forked child", dist.barrier)
        return opsmith.tensor([index, dist.get_rank()])


def check_forked_workers():
    sampler = DistributedSampler(Asking(), shuffle=False)
    loader = DataLoader(Asking(), sampler=sampler, num_workers=1, multiprocessing_context="fork")
    for step, batch in enumerate(loader):
        dist.all_reduce(batch, ReduceOp.MAX)
        assert batch.tolist() == [[step * SIZE + LAST, LAST]]
    assert step == 1


def check_starting_again():
    dist.destroy_process_group()
    assert not dist.is_initialized()
    raises(ValueError, "call init_process_group", dist.get_rank)
    raises(ValueError, "world_size is 7", dist.init_process_group, world_size=7)
    raises(ValueError, "rank is 7", dist.init_process_group, rank=7)
    dist.init_process_group("cpu:gloo,cuda:nccl", "env://", rank=RANK, world_size=SIZE)


run_all(globals())
