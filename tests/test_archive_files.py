"""The C functions that keep named tensors in TorchScript archives."""

import ctypes
import shutil
import warnings
import zipfile

import pytest
from c_library import LIBRARY, call, last_error
from test_c_api import ROOT, build_and_run
from test_checkpoints import rezipped

import opsmith

KEPT = ROOT / "tests/files/0.1.0.ot"


def parameters_in(path):
    """Each parameter's name and number of elements."""
    found = []

    @ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)
    def visit(context, name, tensor):
        count = call("at_numel", ctypes.c_int64, ctypes.c_void_p(tensor))
        found.append((name.decode(errors="replace"), count))
        LIBRARY.at_free(ctypes.c_void_p(tensor))

    last_error()
    LIBRARY.at_load_callback(bytes(path), None, visit)
    if message := last_error():
        raise RuntimeError(message)
    return found


def write_with_pickle(path, data):
    path.write_bytes(rezipped(KEPT, lambda name, old: data if "data.pkl" in name else old).read())
    return path


@pytest.fixture(autouse=True)
def _torchscript_is_deprecated():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def test_pytorch_loads_what_c_saves(tmp_path, monkeypatch, torch):
    monkeypatch.chdir(tmp_path)
    assert build_and_run(ROOT / "tests/c/files.c", tmp_path) == ""
    loaded = dict(torch.jit.load("many.ot").named_parameters())
    assert list(loaded) == ["layer|weight", "class", 'é "q"\\']
    weight, row, steps = loaded.values()
    assert weight.tolist() == [[1, 2, 3], [4, 5, 6]] and weight.requires_grad
    assert row.tolist() == [4, 5, 6] and row.data_ptr() == weight[1].data_ptr()
    assert (steps.item(), steps.dtype) == (-(2**40), torch.int64)
    assert getattr(torch.jit.load("one.ot"), "0").tolist() == [4, 5, 6]


def test_the_parameters_of_any_module_are_visited_in_order(tmp_path, torch):
    nn = torch.nn
    model = nn.Sequential(nn.Conv1d(1, 2, 3, bias=False), nn.BatchNorm1d(2), nn.LSTM(2, 3))
    torch.jit.script(model).save(tmp_path / "model.pt")
    expected = [(name, value.numel()) for name, value in model.named_parameters()]
    assert parameters_in(tmp_path / "model.pt") == expected
    with pytest.raises(RuntimeError, match=r"model\.pt' is a TorchScript archive.*jit\.load"):
        opsmith.load(tmp_path / "model.pt")


def test_other_kinds_of_archive_are_named(tmp_path, torch):
    path = tmp_path / "model.pt"
    torch.jit.script(torch.ao.nn.quantized.dynamic.Linear(2, 2)).save(path)
    with pytest.raises(RuntimeError, match=r"model\.pt'.* quantized"):
        parameters_in(path)
    for zipped in (True, False):
        opsmith.save({}, path, _use_new_zipfile_serialization=zipped)
        with pytest.raises(RuntimeError, match=r"model\.pt' is a checkpoint, not a TorchScript"):
            parameters_in(path)
    shutil.copy(KEPT, path)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("archive/model.json", "{}")
    with pytest.raises(RuntimeError, match=r"model\.json"):
        parameters_in(path)
    mkldnn = b"  def f(self):\n    return ops.prim.ConstantMKLDNNTensor()\n"
    path.write_bytes(rezipped(KEPT, lambda name, old: old + mkldnn * ("code" in name)).read())
    with pytest.raises(RuntimeError, match="MKLDNN"):
        parameters_in(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"]" * 100_000 + b"a" * 99_999 + b".", "nest more than 200"),
        (b"]q\0h\0a.", "contains itself"),
        (b")q\0" + b"h\0\x86q\0" * 100 + b".", r"repeats more than 1678\d{4} values"),
        (b"cos\nmkdir\n.", "names os.mkdir"),
        (b"X\xff\xff\xff\x7f.", "ends early"),
        (b"Nr\xff\xff\xff\xff.", "memo"),
        (b"K\1.", "in place of a module"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_pickle_past_the_limits_is_refused(tmp_path, data, cause):
    with pytest.raises(RuntimeError, match=rf"bad\.ot'.*{cause}"):
        parameters_in(write_with_pickle(tmp_path / "bad.ot", data))
