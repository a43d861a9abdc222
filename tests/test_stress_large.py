"""Counts and offsets beyond 32 bits. OPSMITH_TEST_LARGE=1 adds the tests that fill up to 7 GB."""

import mmap
import os
import zipfile

import numpy as np
import pytest
from samples import OPS, accepts, assert_same, call, evaluate, materialize

import opsmith
from opsmith.nn import functional as F

costly = pytest.mark.skipif(
    not os.environ.get("OPSMITH_TEST_LARGE"), reason="needs 7 GB: set OPSMITH_TEST_LARGE=1"
)
COUNT = 2**31 + 2**16
MARKS = [5, 2**31 - 1, 2**31, COUNT - 1]


def sparse_zeros(count, dtype):
    """Only the pages that are touched take memory."""
    with open(os.memfd_create("zeros"), "r+b") as file:
        file.truncate(count * dtype.itemsize)
        return opsmith.frombuffer(mmap.mmap(file.fileno(), 0), dtype=dtype)


def spread(x, dim=0):
    """The same values, with the first and last along `dim` over 2^32 elements apart."""
    if isinstance(x, list):
        return [spread(item, dim) for item in x]
    if not isinstance(x, opsmith.Tensor) or not x.dim() or not x.numel():
        return x
    strides = list(x.contiguous().stride())
    strides[dim] = 2**32 // max(x.size(dim) - 1, 1) + x.numel()
    memory = sparse_zeros(2**32 + x.size(dim) * strides[dim] + x.numel(), x.dtype)
    return memory.as_strided(x.shape, strides, 2**32 + 1).copy_(x)


@pytest.mark.parametrize("dim", [0, -1])
def test_every_op_takes_operands_at_high_offsets(dim):
    for op in OPS:
        # The meaning of these depends on strides, or their results are not set.
        if not op.bindings or op.is_random or "strided" in op.name or op.name == "view":
            continue
        given = evaluate(op, op.samples[0])
        for binding in {b.in_place: b for b in op.bindings if accepts(op, b, given)}.values():
            near = materialize(opsmith, given, "float32")[0]
            far = {name: spread(value, dim) for name, value in near.items()}
            try:
                want = call(opsmith, op, binding, near)
            except RuntimeError:
                assert binding.in_place, op.full_name  # The sample's result may not fit in place.
                continue
            try:
                assert_same(call(opsmith, op, binding, far), want, 2e-5)
            except AssertionError as error:
                raise AssertionError(op.full_name) from error


@pytest.mark.parametrize("dim", [0, 1])
def test_blocked_kernels_take_operands_at_high_offsets(dim):
    def whole(*shape):
        return opsmith.randint(-3, 4, shape).float()

    for work, *operands in [
        (opsmith.mm, whole(130, 200), whole(200, 150)),
        (opsmith.mm, whole(3, 200), whole(200, 300)),
        (F.linear, whole(40, 256), whole(256, 256)),
        (opsmith.bmm, whole(3, 40, 50), whole(3, 50, 60)),
        (F.conv2d, whole(3, 16, 20, 20), whole(16, 16, 3, 3)),
        (F.scaled_dot_product_attention, *(whole(2, 3, 40, 16) for _ in range(3))),
        (lambda x: [x.t().contiguous(), x.sum(0), x.sum(1), x.argmax(0)], whole(300, 300)),
    ]:
        assert_same(work(*spread(operands, dim)), work(*operands), 1e-5)


def test_indices_beyond_32_bits_reach_their_elements():
    x, at = sparse_zeros(2**33, opsmith.uint8), opsmith.tensor([2**31, 2**32 + 1, 2**33 - 1])
    values = opsmith.tensor([1, 2, 3], dtype=opsmith.uint8)
    x[at] = values
    assert [x[2**31].item(), x[2**32 + 1].item(), x[-1].item(), x[1].item()] == [1, 2, 3, 0]
    rows, columns = at // 2**16, at % 2**16
    for read in (x[at], x.gather(0, at), x.index_select(0, at), x.take(at), x[at - 2**33]):
        assert read.tolist() == [1, 2, 3]
    assert x.view(-1, 2**16)[rows, columns].tolist() == [1, 2, 3]
    x.scatter_(0, at[:1], 7).index_fill_(0, at[1:2], 8).index_copy_(0, at[2:], values[:1])
    for array in (x.numpy(), np.from_dlpack(x), np.asarray(memoryview(x))):
        assert len(array) == 2**33 and array[at.numpy()].tolist() == [7, 8, 1]
    for back in (opsmith.from_numpy(x.numpy()), opsmith.from_dlpack(x.numpy())):
        assert len(back) == back.numel() == 2**33 and back[at].tolist() == [7, 8, 1]
    table = sparse_zeros(2**33, opsmith.float32).view(-1, 2)
    table[-1] = 5
    assert F.embedding(at[2:] // 2, table).tolist() == [[5, 5]]


@pytest.fixture
def marked():
    x = opsmith.zeros(COUNT, dtype=opsmith.uint8)
    x[MARKS] = opsmith.tensor([1, 2, 3, 4], dtype=opsmith.uint8)
    return x


def assert_marked(x, places=MARKS, values=(1, 2, 3, 4)):
    """NumPy is the judge."""
    array = x.numpy().reshape(-1)
    assert np.count_nonzero(array) == len(values) and array[places].tolist() == list(values)


@costly
def test_fills_pointwise_ops_and_copies(marked):
    assert_marked(marked)
    assert_marked(marked + marked, values=(2, 4, 6, 8))
    assert_marked(marked > 2, MARKS[2:], (True, True))
    assert_marked(marked.to(opsmith.int8).neg_(), values=(-1, -2, -3, -4))
    assert_marked(marked.flip(0), [COUNT - 1 - i for i in MARKS])
    assert_marked(marked[1::2].contiguous(), [2, 2**30 - 1, -1], (1, 2, 4))
    rows = COUNT // 2**16
    transposed = [i % 2**16 * rows + i // 2**16 for i in MARKS]
    assert_marked(marked.view(rows, -1).t().contiguous(), transposed)
    assert_marked(opsmith.cat([marked[:3], marked, marked[:3]]), [i + 3 for i in MARKS])
    assert_marked(F.pad(marked, (3, 0)), [i + 3 for i in MARKS])
    assert marked.fill_(7).numpy().min() == 7


@costly
def test_reductions_searches_and_scans(marked):
    assert marked.sum().item() == 10 and marked.max().item() == 4
    assert marked.argmax().item() == COUNT - 1 and marked.count_nonzero().item() == 4
    assert marked.nonzero()[:, 0].tolist() == MARKS
    assert marked.view(-1, 2**16).nonzero().tolist() == [[*divmod(i, 2**16)] for i in MARKS]
    assert marked.view(-1, 2**16).sum(0)[[0, 5, -1]].tolist() == [3, 1, 6]
    assert marked[marked.view(opsmith.int8) > 1].tolist() == [2, 3, 4]
    assert opsmith.ones(1, dtype=opsmith.bool).expand(2**32 + 3).sum().item() == 2**32 + 3


@costly
def test_cumsum(marked):
    sums = marked.cumsum(0, dtype=opsmith.uint8)
    assert sums[[4, *MARKS, 2**31 + 1]].tolist() == [0, 1, 3, 6, 10, 6]


@costly
def test_gather_and_scatter_over_as_many_indices(marked):
    index = opsmith.tensor([[1]]).expand(COUNT // 2, 1)
    assert_marked(marked.view(-1, 2).gather(1, index), [2, 2**30 - 1, -1], (1, 2, 4))
    index = opsmith.zeros(1, 1, dtype=opsmith.int64).expand(1, COUNT)
    assert_marked(marked.view(1, -1).gather(0, index))
    assert_marked(opsmith.zeros_like(marked)[None].scatter_(0, index, marked[None]))


@costly
@pytest.mark.parametrize("name", ["x.pt", "x.safetensors"])
def test_files_over_4_gb(name, tmp_path):
    path, places = tmp_path / name, [*MARKS[:3], 2**32 + 8]
    x = opsmith.zeros(2**32 + 9, dtype=opsmith.uint8)
    x[places] = opsmith.tensor([1, 2, 3, 4], dtype=opsmith.uint8)
    try:
        opsmith.save({"x": x, "z": opsmith.arange(3, dtype=opsmith.uint8)}, path)
        del x
        if name == "x.pt":
            assert zipfile.ZipFile(path).testzip() is None
        for mapped in (False, True):
            loaded = opsmith.load(path, mmap=mapped)
            assert loaded["z"].tolist() == [0, 1, 2]
            assert_marked(loaded.pop("x"), places)
    finally:
        path.unlink(missing_ok=True)
