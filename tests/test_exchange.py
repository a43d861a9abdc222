"""Sharing memory with NumPy, and with anything that speaks DLPack."""

import ctypes
import gc
import weakref

import numpy as np
import pytest

import opsmith
from opsmith.utils.dlpack import from_dlpack, to_dlpack

DTYPES = ["bool", "uint8", "int8", "int16", "int32", "int64", "float16", "float32", "float64"]
VIEWS = [np.s_[...], np.s_[1:, ::2], np.s_[::-1, ::-2], np.s_[:0], np.s_[1, 2, ...]]
needs_versions = pytest.mark.skipif(
    np.lib.NumpyVersion(np.__version__) < "2.2.5", reason="NumPy lacks writable DLPack imports"
)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("view", VIEWS, ids=str)
@pytest.mark.parametrize(
    ("take", "give"), [(opsmith.from_numpy, np.asarray), (opsmith.from_dlpack, np.from_dlpack)]
)
def test_a_round_trip_shares_memory(take, give, view, dtype):
    array = (np.arange(12) % 5).astype(dtype).reshape(3, 4)[view]
    tensor = take(array)
    assert (tensor.dtype, tensor.shape) == (getattr(opsmith, dtype), array.shape)
    assert tensor.tolist() == array.tolist()
    back = give(tensor)
    tensor.fill_(1)
    assert back.dtype == array.dtype and back.shape == array.shape
    assert (array == 1).all() and (back == 1).all()


@pytest.mark.parametrize("take", [opsmith.from_numpy, opsmith.as_tensor, from_dlpack])
@needs_versions
def test_a_read_only_memory_map_stays_unwritten(take, tmp_path):
    np.save(tmp_path / "rows.npy", np.ones((2, 3)))
    x = take(np.load(tmp_path / "rows.npy", mmap_mode="r"))
    for write in (x[0].zero_, lambda: x.mul_(2), lambda: opsmith.neg(x + 0, out=x)):
        with pytest.raises(RuntimeError, match="read-only"):
            write()
    assert not x.numpy().flags.writeable and not np.from_dlpack(x).flags.writeable
    with pytest.raises(BufferError, match="read-only"):
        to_dlpack(x)
    assert x.tolist() == [[1] * 3] * 2


@pytest.mark.parametrize("dtype", ["int16", "int64", "float32", "float64"])
def test_the_other_byte_order_is_converted_or_refused(dtype):
    swapped = np.arange(5).astype(np.dtype(dtype).newbyteorder())
    assert opsmith.tensor(swapped).tolist() == opsmith.as_tensor(swapped).tolist() == [*range(5)]
    with pytest.raises(ValueError, match="byte order"):
        opsmith.from_numpy(swapped)


def test_arrays_of_types_that_we_lack_need_a_dtype():
    pixels = np.array([0, 65535], np.uint16)
    assert opsmith.tensor(pixels, dtype=opsmith.int32).tolist() == [0, 65535]
    assert opsmith.tensor([pixels], dtype=opsmith.float32).tolist() == [[0, 65535]]
    with pytest.raises(TypeError, match="uint16"):
        opsmith.tensor(pixels)


def test_frombuffer():
    data = bytearray([1, 0, 2, 0, 3, 0])
    opsmith.frombuffer(data, dtype=opsmith.int16, count=1, offset=2).neg_()
    assert opsmith.frombuffer(data, dtype=opsmith.int16).tolist() == [1, -2, 3]
    with pytest.raises(RuntimeError, match="read-only"):
        opsmith.frombuffer(bytes(data), dtype=opsmith.uint8).zero_()
    for wrong in ({"count": 4}, {"count": 2**62}, {"offset": 7}, {"offset": -2}, {"offset": 1}):
        with pytest.raises(ValueError, match="6 bytes"):
            opsmith.frombuffer(data, dtype=opsmith.int16, **wrong)
    kept = opsmith.frombuffer(data, dtype=opsmith.uint8)
    with pytest.raises(BufferError):
        data.clear()
    assert bytes(memoryview(kept)) == data


@pytest.mark.filterwarnings("ignore:__array_wrap__")  # NumPy warns about PyTorch's.
def test_numpy_values_work_where_pytorch_takes_them(torch):
    array = np.array([1.0, 2.0], np.float32)

    def results(lib):
        x = lib.tensor([[1.0, 2.0], [3.0, 4.0]])
        written = x.clone()
        written[np.int64(0), np.array([1])] = np.float64(7)
        return [
            written,
            x * np.float64(2),
            np.float32(2) * x,
            np.int64(2) - x,
            x > np.int8(2),
            x + array,
            x @ array,
            np.exp(x),
            np.maximum(x, array),
            x.sum(np.int64(1)),
            x.reshape(np.int32(4), -1),
            x[np.array([True, False])],
            lib.zeros(np.int64(2), np.int32(1)),
            lib.full((1,), np.float32(0.5)),
            lib.arange(np.int64(3)),
            lib.tensor(np.float64(1)),
            lib.tensor([np.float32(1), np.int8(2)]),
            lib.tensor([np.True_]),
            lib.FloatTensor(array),
            x.new_tensor(array.astype(np.int64)),
        ]

    for got, want in zip(results(opsmith), results(torch), strict=True):
        assert isinstance(got, opsmith.Tensor)
        assert got.numpy().dtype == want.numpy().dtype
        assert got.tolist() == want.tolist()


@pytest.mark.parametrize("dtype", [*DTYPES, "bfloat16"])
def test_exchange_with_pytorch(torch, dtype):
    ours = opsmith.ones(2, 3, dtype=getattr(opsmith, dtype)).t()
    for theirs in (torch.from_dlpack(ours), torch.from_dlpack(to_dlpack(ours))):
        assert (theirs.dtype, theirs.stride()) == (getattr(torch, dtype), (1, 3))
        for back in (from_dlpack(theirs), from_dlpack(torch.to_dlpack(theirs))):
            assert (back.dtype, back.data_ptr()) == (ours.dtype, ours.data_ptr())


@pytest.mark.parametrize("version", [None, (1, 0)])
def test_memory_lives_exactly_as_long_as_its_users(version):
    array = np.arange(5000.0)
    owner = weakref.ref(array)
    capsule = opsmith.from_numpy(array).__dlpack__(max_version=version)
    unused = opsmith.from_numpy(array).__dlpack__(max_version=version)
    view = from_dlpack(capsule)[10:]
    with pytest.raises(RuntimeError, match="used already"):
        from_dlpack(capsule)
    del array, capsule, unused
    gc.collect()
    assert owner() is not None and view[0].item() == 10
    del view
    assert owner() is None


def test_an_export_is_not_changed_by_what_the_tensor_becomes():
    x = opsmith.arange(6.0).reshape(2, 3).clone()
    capsule = to_dlpack(x)
    x.t_()
    x.data = opsmith.zeros(7)
    assert from_dlpack(capsule).tolist() == [[0, 1, 2], [3, 4, 5]]


def test_a_producer_from_before_versions():
    class Old:
        def __dlpack__(self, stream=None):
            return np.arange(3).__dlpack__()

    assert from_dlpack(Old()).tolist() == [0, 1, 2]


def test_copies_share_nothing():
    x = opsmith.zeros(2)
    copies = from_dlpack(x, copy=True), from_dlpack(x.__dlpack__(copy=True))
    x += 1
    assert [copy.tolist() for copy in copies] == [[0, 0], [0, 0]]


def test_what_dlpack_cannot_carry_is_refused():
    x = opsmith.ones(2)
    make_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)
    foreign = make_capsule(("PyCapsule_New", ctypes.pythonapi))(1, None, None)
    for error, message, attempt in [
        (BufferError, "requires grad", x.clone().requires_grad_().__dlpack__),
        (BufferError, "meta", x.to("meta").__dlpack__),
        (BufferError, "device", lambda: x.__dlpack__(dl_device=(2, 0))),
        (ValueError, "stream", lambda: x.__dlpack__(stream=1)),
        (BufferError, "type code 5", lambda: from_dlpack(np.ones(2, np.complex64))),
        (TypeError, "got list", lambda: from_dlpack([1])),
        (RuntimeError, "not a DLPack capsule", lambda: from_dlpack(foreign)),
        (ValueError, "copy=False", lambda: from_dlpack(x, device="meta", copy=False)),
    ]:
        with pytest.raises(error, match=message):
            attempt()
