"""Small inputs that would crash a parser, or take time or memory far beyond their size."""

import collections
import io
import json
import pickle
import struct
import tracemalloc
import zipfile

import numpy as np
import pytest
from test_archive_files import parameters_in
from test_checkpoints import saved, with_pickle
from test_codegen import entry, taking, write

import opsmith
from codegen.schema import read_schema
from codegen.source import SchemaError
from opsmith import mxnet as mx

MODULE = 'class M(Module):\n  __parameters__ = ["w"]\n'
NEW_MODULE = b"c__torch__\nM\n)\x81"


def archive(source, data=NEW_MODULE + b"}b.", constants=b").", others=()):
    entries = {"code/__torch__.py": source, "data.pkl": data, "constants.pkl": constants}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as zipped:
        for name, content in [*entries.items(), ("version", "10"), *others]:
            zipped.writestr(f"m/{name}", content)
    file.seek(0)
    return file


def text(value):
    return b"X" + struct.pack("<I", len(value)) + value


def holding(value):
    """The pickle of a module whose attribute `w` is that pickled value."""
    return NEW_MODULE + b"}" + text(b"w") + value + b"sb."


def method(*lines, parameters=""):
    body = "".join(f"    {line}\n" for line in lines)
    return f"{MODULE}  def forward(self{parameters}):\n{body}"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"c__torch__\nM\nq\0" + b"h\0" * 200_000 + b"N" + b"R" * 200_001 + b".", "nest more than"),
        (b"](](" + b"N" * 10_000 + b"eq\0" + b"h\0" * 10_000 + b"e.", "repeats more than"),
        (b"](" + text(b"x" * 200_000) + b"q\0" + b"h\0" * 100_000 + b"e.", "repeats more than"),
        (b"]q\0h\0Na\x86.", "contains itself"),
        (b"}G" + struct.pack(">d", np.nan) + b"Ns.", "a key is NaN"),
    ],
    ids=["enum chain", "shared list", "shared string", "grown once shared", "NaN key"],
)
def test_an_archives_pickle_cannot_multiply(tmp_path, data, cause):
    (tmp_path / "bad.pt").write_bytes(archive(MODULE, data).read())
    with pytest.raises(RuntimeError, match=rf"bad\.pt'.*{cause}"):
        parameters_in(tmp_path / "bad.pt")


@pytest.mark.parametrize(
    ("value", "cause"),
    [("torch.mul([torch.mul([0], 10000)], 10000)", "repeat more than"), ("{nan: 1}", "NaN")],
)
def test_what_an_archive_could_not_load_is_not_saved(value, cause):
    module = opsmith.jit.load(archive(method(f"self.state = {value}")))
    module()
    with pytest.raises(ValueError, match=f"cannot save .*{cause}"):
        module.save(io.BytesIO())


def test_shared_modules_cannot_multiply_the_names_of_parameters(tmp_path):
    def doubled(levels):
        data = NEW_MODULE + b"}bq\0"
        for _ in range(levels):
            data = NEW_MODULE + b"}(" + text(b"a" * 50) + data + text(b"b" * 50) + b"h\0ubq\0"
        (tmp_path / "model.pt").write_bytes(archive(MODULE, data + b".").read())
        return tmp_path / "model.pt"

    assert parameters_in(doubled(10)) == []
    with pytest.raises(RuntimeError, match="whose names take over"):
        parameters_in(doubled(20))


def test_a_source_file_has_one_name(tmp_path):
    """Each other spelling of its path would have it read and kept once more."""
    others = [("code/__torch__/a.py", "class A:\n  pass\n"), ("code/__torch__.a.py", "")]
    opsmith.jit.load(archive(MODULE, others=others)).save(file := io.BytesIO())
    sources = [name for name in zipfile.ZipFile(file).namelist() if name.endswith(".py")]
    assert sources == ["archive/code/__torch__.py", "archive/code/__torch__/a.py"]


def test_a_bad_enum_value_is_not_spelled_out():
    data = holding(b"c__torch__\nE\n)q\0" + b"h\0\x86q\0" * 20 + b"R")
    with pytest.raises(RuntimeError, match=r"E cannot be a tuple$"):
        opsmith.jit.load(archive(MODULE + "class E(Enum):\n  A = 1\n", data))


FORKS = [line for i in range(30_000) for line in (f"def f{i}():", f"  return fork(f{i + 1})")]
LONG = "x" * 2000


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (method(*FORKS, "return fork(f0)"), "nests deeper than 200"),
        (method("pass", parameters=", x=torch.ones([100000, 100000])"), "constant, .* aten::ones"),
        (method("pass", parameters=", x=print(1)"), "constant, .* prim::Print"),
        (method(f"_0 = __torch__.{LONG}", "_0()"), "a name has more than 1024 bytes"),
        (f"{MODULE}class {LONG}:\n  pass\n", "a name has more than 1024 bytes"),
    ],
    ids=["forks", "op in a default", "print in a default", "long alias", "long class"],
)
def test_lowering_neither_overflows_nor_runs_ops(source, cause):
    with pytest.raises(RuntimeError, match=cause):
        opsmith.jit.load(archive(source))._instance.missing_ops()


def test_a_large_type_is_shared_by_all_that_name_it():
    """Spelled out for each parameter, these would take tens of gigabytes."""
    types = "class T0(NamedTuple):\n  a : int\n" + "".join(
        f"class T{i}(NamedTuple):\n  a : __torch__.T{i - 1}\n  b : __torch__.T{i - 1}\n"
        for i in range(1, 17)
    )
    parameters = "".join(f", x{i}: Optional[__torch__.T15]=None" for i in range(5000))
    assert opsmith.jit.load(archive(types + method("return 7", parameters=parameters)))() == 7
    with pytest.raises(RuntimeError, match="more than 100000 parts"):
        opsmith.jit.load(archive(types + method("pass", parameters=", x: __torch__.T16=None")))()


DEFAULTDICT = b"ccollections\ndefaultdict\nq\0)R"


@pytest.mark.parametrize(("depth", "ending"), [(500, b"."), (100_000, b"")], ids=["whole", "cut"])
def test_defaultdicts_too_deep_to_free_are_refused(depth, ending):
    data = DEFAULTDICT + b"Nh\0)R" * depth + b"s" * depth + ending
    with pytest.raises(RuntimeError, match="defaultdicts nest more than 500"):
        opsmith.load(with_pickle(data))


def test_defaultdicts_are_saved_as_deep_as_they_load():
    value = None
    for _ in range(500):
        value = collections.defaultdict(list, inner=value)
    assert opsmith.load(saved(value))["inner"]["inner"].default_factory is list
    with pytest.raises(TypeError, match="defaultdicts nest more than 500"):
        saved(collections.defaultdict(list, inner=value))


def pickled(value):
    return pickle.dumps(value, 2)[2:-1]


META = b"ctorch._utils\n_rebuild_meta_tensor_no_storage\n(ctorch\nfloat32\n%b%b\x89tR"
PARAMETER = b"ctorch._utils\n_rebuild_parameter_with_state\nq\xf0(" + META % (b")", b")") + b"\x89N"
NAMES = b"}(" + b"".join(text(b"%d" % i) + b"N" for i in range(2000)) + b"u"
AGAIN = b"tq\xf1R" + b"h\xf0h\xf1R" * 2000


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (PARAMETER + NAMES + b"N\x86" + AGAIN, "copies far more"),
        (b"cnumpy\ndtype\nq\xf0(" + text(b"f4") + b"N" * 5000 + AGAIN, "copies far more"),
        (PARAMETER + b"N}" + text(b"grad") + b"Ns\x86tR", "sets a tensor's grad"),
        (META % (pickled((2**80_000,)), pickled((2**80_000,))), "more than 63 bits"),
        (b"}" + pickled(2**80_000) + b"Ns", "1000 items"),
    ],
    ids=["state", "arguments", "slots", "long size", "long key"],
)
def test_a_checkpoint_cannot_repeat_costly_work(data, cause):
    with pytest.raises(RuntimeError, match=cause):
        opsmith.load(with_pickle(data + b"."))


def test_a_checked_array_keeps_its_byte_order():
    dtype = b"cnumpy\ndtype\n" + text(b"U1") + b"\x85Rq\0"
    array = b"cnumpy._core.numeric\n_frombuffer\n(C\4a\0\0\0" + dtype + b"K\1\x85" + text(b"C")
    swap = b"h\0K\3" + text(b">") + b"\x86b0"
    assert opsmith.load(with_pickle(array + b"tR" + swap + b".")).tolist() == ["a"]


def graph(*nodes, head=(1, 0)):
    variable = {"op": "null", "name": "x", "inputs": []}
    named = [{"name": f"n{i}", "inputs": [[0, 0]], **node} for i, node in enumerate(nodes)]
    return json.dumps({"nodes": [variable, *named], "heads": [head]})


def test_outputs_that_a_symbol_only_claims_take_no_memory():
    splits = [{"op": "split", "attrs": {"num_outputs": str(100_000 - i)}} for i in range(10)]
    mx.sym.load_json(graph(splits[0]))  # Imports what it needs.
    tracemalloc.start()
    symbol = mx.sym.load_json(graph(*splits, head=(1, 99_999)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert symbol.list_outputs() == ["n0_output99999"]
    assert peak < 1_000_000


def test_a_symbol_with_true_for_a_number_is_written_as_json():
    symbol = mx.sym.load_json(graph({"op": "split", "attrs": {"num_outputs": "2"}}, head=(1, True)))
    assert json.loads(symbol.tojson())["heads"] == [[1, 1, 0]]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("[" * 500 + "]" * 500, "nests deeper than 20"),
        (taking("[" * 100_000), "the limit is 5000"),
        (entry(python="foo(" + "[" * 100_000 + ")"), "the limit is 5000"),
        (taking(f"int k={'-' * 4000}1"), "cannot read the default"),
        (taking(f"int[] k=[0x{'f' * 4000}]"), "not a valid default"),
        (taking(f"float k={'9' * 400}+1j"), "cannot read the default"),
        (taking(f"int[{'9' * 4400}] k=1"), "cannot read"),
        (taking("int[999999999] k=1"), "at most 64"),
        (taking("int k=1", ","), "one result type"),
        (taking("int k=1", "Tensor, Tensor"), "one result type"),
        (entry(sample="-" * 4000 + "1"), "arguments of a Python call"),
    ],
    ids=range(11),
)
def test_a_schema_past_the_limits_gets_file_line_and_cause(tmp_path, source, cause):
    write(tmp_path, small=source)
    with pytest.raises(SchemaError, match=rf"small\.yaml:\d+: .*{cause}"):
        read_schema(tmp_path / "schema")
