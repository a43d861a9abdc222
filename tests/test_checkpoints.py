"""save and load, on PyTorch's checkpoints."""

import argparse
import collections
import io
import os
import pickle
import subprocess
import sys
import warnings
import zipfile

import numpy as np
import pytest

import opsmith
from opsmith.serialization import safe_globals

DTYPES = "bool uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64"


def sample(lib):
    """The same checkpoint in either library. PyTorch loads all of it with weights_only=True."""
    base = lib.arange(24.0).reshape(4, 6) / 8
    state = collections.OrderedDict(weight=base, steps=lib.tensor(7))
    state._metadata = collections.OrderedDict({"": {"version": 2}})
    noted, shared = lib.ones(2), [1.5]
    noted.note = "kept"
    return {
        "state": state,
        "views": [base.t(), base[1:, 1::2], base[2].expand(3, 6), base[4:]],
        "dtypes": {name: lib.arange(5).to(getattr(lib, name)) for name in DTYPES.split()},
        "tensors": (
            lib.nn.Parameter(lib.ones(3)),
            lib.nn.Parameter(lib.ones(1, dtype=lib.int32), requires_grad=False),
            lib.ones(2, requires_grad=True),
            lib.empty(0, 3),
            lib.empty(0, dtype=lib.int8),
            lib.empty(2, 3, device="meta").t(),
            lib.tensor([float("nan"), -0.0]),
            noted,
        ),
        "plain": [None, True, 255, 256, -1, 2**31, -(2**31), -(2**200), 1e-300, 2j, "é\0😀", ()],
        "bytes": [bytes(range(256)), bytearray(b"\xff")],
        "sets": [{1, (2, "b")}, set(), collections.Counter("aab")],
        "named": [lib.Size([2, 3]), lib.device("cpu"), lib.device("cuda:1"), lib.bfloat16],
        "twice": [shared, shared],
        (1, 2): lib.strided,
    }


def plain(value):
    """Everything that a file keeps of a value, in terms that compare across libraries."""
    kind = type(value).__name__
    if kind in ("Tensor", "Parameter"):
        data = None if value.is_meta else repr(value.tolist())
        layout = tuple(value.shape), value.stride(), value.storage_offset()
        return kind, plain(value.dtype), layout, data, value.requires_grad, vars(value)
    if isinstance(value, dict):
        items = [(key, plain(item)) for key, item in value.items()]
        return kind, items, getattr(value, "_metadata", None)
    if isinstance(value, (list, tuple)):
        return kind, [plain(item) for item in value]
    if isinstance(value, (np.ndarray, np.generic)):
        return kind, value.dtype.newbyteorder("="), value.shape, value.tolist()
    return kind, str(value).split(".")[-1] if kind in ("dtype", "layout", "device") else value


def check_sample(loaded):
    assert plain(loaded) == plain(sample(opsmith))
    assert loaded["twice"][0] is loaded["twice"][1]
    loaded["state"]["weight"].fill_(5)
    assert [view.eq(5).all().item() for view in loaded["views"]] == [True] * 4


def saved(value, lib=opsmith, **options):
    file = io.BytesIO()
    lib.save(value, file, **options)
    file.seek(0)
    return file


def rezipped(file, change=lambda name, data: data, method=zipfile.ZIP_STORED):
    """As another tool would write it, with no alignment."""
    result = io.BytesIO()
    with zipfile.ZipFile(file) as source, zipfile.ZipFile(result, "w", method) as target:
        for name in source.namelist():
            target.writestr(name, change(name, source.read(name)))
    result.seek(0)
    return result


def with_pickle(data):
    return rezipped(saved(opsmith.ones(4)), lambda name, old: data if "pkl" in name else old)


@pytest.mark.parametrize("zipped", [True, False])
def test_both_libraries_read_what_both_write(torch, zipped):
    for writer in (opsmith, torch):
        file = saved(sample(writer), writer, _use_new_zipfile_serialization=zipped)
        check_sample(opsmith.load(file))
        file.seek(0)
        check_sample(torch.load(file, weights_only=True))


def test_each_tensor_gets_its_own_empty_hooks_in_pytorch(torch):
    first, second = torch.load(saved([opsmith.nn.Parameter(opsmith.ones(1)) for _ in range(2)]))
    assert first._backward_hooks is not second._backward_hooks
    assert (first._backward_hooks, vars(first._backward_hooks)) == ({}, {})


@pytest.mark.parametrize("protocol", [2, 3, 4, 5])
def test_numpy_values_and_other_plain_data_in_every_protocol(torch, protocol):
    grid = np.arange(600.0).reshape(20, 30)
    value = [
        *(np.float32(0.1), np.float64(2), np.int64(-3), np.bool_(True), np.str_(""), np.str_("é")),
        *(grid, grid.T, grid[::2, 1], grid.astype(">i4"), np.empty((0, 2)), np.array(["a", "bc"])),
        *(np.random.RandomState(0).get_state(), frozenset([1]), {2}, b"", bytearray(), 2**3000),
        collections.defaultdict(list, loss=[0.5]),
    ]
    assert plain(opsmith.load(saved(value, torch, pickle_protocol=protocol))) == plain(value)
    assert plain(torch.load(saved(value), weights_only=False)) == plain(value)
    assert plain(opsmith.load(saved(value))) == plain(value)
    assert opsmith.load(saved(torch.__version__, torch)) == str(torch.__version__)


def test_strings_and_arrays_from_python_2():
    scalar = b"cnumpy.core.multiarray\nscalar\ncnumpy\ndtype\nU\x02f8\x85RU\x08%s\x86R"
    pairs = b"ccollections\nOrderedDict\n]](U\x02\xc3\xa9%sea\x85R"
    data = b"\x80\x02" + pairs % (scalar % np.float64(-0.1).tobytes()) + b"."
    assert opsmith.load(with_pickle(data)) == {"é": -0.1}
    assert opsmith.load(with_pickle(data), encoding="latin1") == {"Ã©": -0.1}


def test_negative_strides_and_two_dtypes_on_one_memory(torch):
    array = np.arange(4, dtype=np.int32)
    parts = [opsmith.from_numpy(view) for view in (array[::-1], array, array.view(np.uint8))]
    for lib in (opsmith, torch):
        backwards, wide, narrow = lib.load(saved(parts))
        assert backwards.tolist() == [3, 2, 1, 0]
        wide[0] = 258
        assert narrow[:5].tolist() == [2, 1, 0, 0, 1]


def test_any_depth_and_cycles_survive():
    deep = inner = []
    for _ in range(20_000):
        inner.append(inner := [])
    inner.append(deep)
    loaded = inner = opsmith.load(saved(deep))
    for _ in range(20_001):
        (inner,) = inner
    assert inner is loaded


def test_storages_are_aligned_and_more_than_65535_fit():
    file = saved([opsmith.full((n,), n, dtype=opsmith.uint8) for n in range(70)])
    with zipfile.ZipFile(file) as archive:
        assert archive.testzip() is None
    for n in range(2, 70):
        assert file.getvalue().index(bytes([n] * n) + b"PK\7\x08") % 64 == 0

    file = io.BytesIO()
    with opsmith._files.Output(file) as output:
        for index in range(66_000):
            output.write(b"", b"extra/%d" % index)
        output.write(pickle.dumps("last"), b"data.pkl")
    assert len(zipfile.ZipFile(file).namelist()) == 66_001
    assert opsmith.load(io.BytesIO(file.getvalue())) == "last"


def test_offsets_and_sizes_past_4_gib(tmp_path):
    class Sparse(io.FileIO):
        def write(self, data):
            if data != zeros:
                return super().write(data)
            self.seek(len(data), os.SEEK_CUR)

    zeros, path = bytes(256 << 10), tmp_path / "large.pt"
    large = opsmith.from_numpy(np.zeros(2**32 + 3, np.uint8))  # Unwritten pages take no memory.
    large[-1] = 9
    with Sparse(path, "w") as file:
        opsmith.save([large, opsmith.tensor([1.5])], file)
    with zipfile.ZipFile(path) as archive:
        assert archive.getinfo("archive/data/0").file_size == 2**32 + 3
        assert archive.read("archive/data/1") == np.float32(1.5).tobytes()
    large, small = opsmith.load(path, mmap=True)
    assert (len(large), large[-2:].tolist(), small.tolist()) == (2**32 + 3, [0, 9], [1.5])


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_checkpoint_that_another_tool_zipped_again(tmp_path, method):
    path = tmp_path / "again.pt"
    path.write_bytes(rezipped(saved(sample(opsmith)), method=method).getvalue())
    check_sample(opsmith.load(path, mmap=True))
    large = opsmith.rand(300_000)
    assert opsmith.load(rezipped(saved(large), method=method)).equal(large)


def test_a_checkpoint_without_checksums(torch):
    torch.serialization.set_crc32_options(False)
    try:
        assert opsmith.load(saved(torch.ones(3), torch)).tolist() == [1, 1, 1]
    finally:
        torch.serialization.set_crc32_options(True)


def test_map_location_in_each_form():
    def from_gpu(name, data):
        return data.replace(b"X\3\0\0\0cpu", b"X\7\0\0\0cuda:99") if "pkl" in name else data

    def load(place):
        return opsmith.load(rezipped(saved(opsmith.arange(3.0)), from_gpu), map_location=place)

    for place in ("cpu", opsmith.device("cpu"), {"cuda:99": "cpu"}, lambda storage, _: storage):
        assert load(place).tolist() == [0, 1, 2]
    for place in ("meta", {"cuda:99": "meta"}, lambda storage, _: storage.to("meta")):
        assert load(place).is_meta
    for place in (None, {"cuda:0": "cpu"}, lambda storage, _: None):
        with pytest.raises(RuntimeError, match=r"cuda:99.*map_location='cpu'"):
            load(place)
    with pytest.raises(KeyError, match="cuda:99"):
        load(lambda storage, location: {}[location])
    with pytest.raises(TypeError, match="map_location"):
        load(1.5)


def test_a_mapped_tensor_is_private_and_outlives_its_file(tmp_path):
    path = tmp_path / "mapped.pt"
    opsmith.save(opsmith.zeros(5000), path)
    mapped, read = opsmith.load(path, mmap=True), opsmith.load(path)
    with open("/proc/self/maps") as maps:
        assert str(path) in maps.read()
    mapped[0] = 1
    assert opsmith.load(path).sum().item() == 0
    opsmith.save(mapped + 1, path)
    path.write_bytes(b"")
    assert (mapped.sum().item(), read.sum().item()) == (1, 0)
    with pytest.raises(ValueError, match="needs a path"):
        opsmith.load(saved(1), mmap=True)


def test_file_objects():
    file = io.BytesIO()
    for value in (opsmith.ones(2), "second"):
        opsmith.save(value, file, _use_new_zipfile_serialization=False)
    opsmith.save(opsmith.ones(1), file)
    with pytest.raises(RuntimeError, match=r"seek\(0\)"):
        opsmith.load(file)
    file.seek(0)
    assert plain([opsmith.load(file) for _ in range(3)]) == plain(
        [opsmith.ones(2), "second", opsmith.ones(1)]
    )

    class Trickle(io.BytesIO):
        def read(self, count):
            return super().read(min(count, 7))

        def write(self, data):
            return super().write(data[:7])

    opsmith.save(sample(opsmith), trickle := Trickle())
    trickle.seek(0)
    check_sample(opsmith.load(trickle))

    reading, writing = os.pipe()
    opsmith.save([1], f"/dev/fd/{writing}")
    os.close(writing)
    with open(reading, "rb") as pipe:
        assert opsmith.load(pipe) == [1]
    with open(os.memfd_create("nameless"), "rb") as nameless:
        opsmith.save([2], f"/dev/fd/{nameless.fileno()}")
        assert opsmith.load(nameless) == [2]
    file.close()
    with pytest.raises(ValueError, match="closed file"):
        opsmith.save(1, file)
    with pytest.raises(TypeError, match="binary mode"):
        opsmith.load(io.StringIO("text"))


def test_a_save_keeps_permissions_and_follows_links(tmp_path):
    real, link = tmp_path / ("é" * 120), tmp_path / "latest.pt"
    link.symlink_to(real.name)
    opsmith.save(1, link)
    real.chmod(0o640)
    opsmith.save(2, os.fsencode(link))
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o640
    assert opsmith.load(real) == 2 and len(os.listdir(tmp_path)) == 2
    for function in (opsmith.load, lambda path: opsmith.save(1, path)):
        with pytest.raises(FileNotFoundError, match=r"absent/x\.pt"):
            function(tmp_path / "absent/x.pt")
        with pytest.raises(IsADirectoryError):
            function(tmp_path)


@pytest.mark.parametrize("weights_only", [None, True, False])
def test_nothing_that_a_file_names_is_imported_or_called(tmp_path, weights_only):
    made = tmp_path / "made"
    for data, name in [
        (b"cos\nmkdir\n" + pickle.dumps((str(made),), 2)[2:-1] + b"R.", "os.mkdir"),
        (b"ctabnanny\nNannyNag\n.", "tabnanny.NannyNag"),
        (pickle.dumps(argparse.Namespace(), 4), "argparse.Namespace"),
    ]:
        with pytest.raises(pickle.UnpicklingError, match=name):
            opsmith.load(with_pickle(data), weights_only=weights_only)
    assert not made.exists() and "tabnanny" not in sys.modules


class Tagged(opsmith.Tensor):
    pass


def test_allowed_classes_go_both_ways(torch):
    options = argparse.Namespace(lr=0.1, layers=collections.deque([1]))
    with safe_globals([argparse.Namespace, collections.deque, Tagged]):
        assert opsmith.load(saved(options, torch)) == options
        file = saved(options)
        assert torch.load(file, weights_only=False) == options
        assert type(opsmith.load(saved(opsmith.ones(1).as_subclass(Tagged)))) is Tagged
    with pytest.raises(pickle.UnpicklingError, match="Namespace"):
        opsmith.load(io.BytesIO(file.getvalue()))


def test_what_could_not_be_loaded_is_not_saved(tmp_path):
    path = tmp_path / "model.pt"
    opsmith.save("old", path)
    for value, cause in [
        (argparse.Namespace(), "argparse.Namespace"),
        (opsmith.nn.Linear(1, 1), "state_dict"),
        (lambda: 0, "lambda"),
        (np.array([None]), "object"),
        (opsmith.ones(1).as_subclass(Tagged), "Tagged"),
        ({tuple(range(1000)): 0}, "1000 items"),
    ]:
        with pytest.raises(TypeError, match=cause):
            opsmith.save({"first": opsmith.ones(2), "then": [value]}, path)
    assert opsmith.load(path) == "old" and os.listdir(tmp_path) == ["model.pt"]


def test_tensors_that_opsmith_lacks_are_named(torch):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        quantized = torch.quantize_per_tensor(torch.ones(2), 0.1, 0, torch.qint8)
        for tensor, cause in [
            (quantized, "quantized"),
            (torch.eye(2).to_sparse(), "sparse"),
            (torch.ones(1, dtype=torch.complex64), "ComplexFloatStorage"),
            (torch.ones(1).to(torch.float8_e5m2), "float8_e5m2"),
        ]:
            with pytest.raises(RuntimeError, match=f"cannot be loaded.*{cause}"):
                opsmith.load(saved(tensor, torch))


@pytest.mark.parametrize("form", ["zip.pt", "old.pt", "x.safetensors"])
@pytest.mark.uninstrumented("measures memory")
def test_loading_takes_little_more_memory_than_the_file(tmp_path, form):
    path = tmp_path / form
    value = {name: opsmith.ones(2**21 + 2**15) for name in "abcd"}  # Just over a size class.
    opsmith.save(value, path, _use_new_zipfile_serialization=form != "old.pt")
    code = (
        "import json, sys; from opsmith import load; status = '/proc/self/status';"
        "peak = lambda: int(open(status).read().split('VmHWM:')[1].split()[0]) * 1024;"
        "before = peak(); loaded = load(sys.argv[1]); print(peak() - before)"
    )
    used = int(subprocess.check_output([sys.executable, "-c", code, path]))
    assert used < 1.1 * path.stat().st_size


def test_loading_needs_neither_numpy_nor_typing(tmp_path):
    opsmith.save(opsmith.nn.Linear(2, 2).state_dict(), tmp_path / "linear.pt")
    code = (
        "import sys; before = set(sys.modules); import opsmith; opsmith.load(sys.argv[1]);"
        "print(sorted({'numpy', 'typing', 'inspect', 're'} & set(sys.modules) - before))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path / "linear.pt"]) == b"[]\n"
