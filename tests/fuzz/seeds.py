"""Each fuzzer's first inputs, most of which our own code writes, and its dictionary."""

import collections
import ctypes
import io
import pickle
import re
import struct
import tempfile
import zipfile
from pathlib import Path

import numpy as np

import opsmith
from opsmith import mxnet as mx, nn, registry
from opsmith.mxnet._generated.table import OPS

ROOT = Path(__file__).parents[2]

# A trace has no classes, branches or loops, so these are written out.
SCRIPT = """\
import __torch__.other
class Colour(Enum):
  RED = 1
  GREEN = "green"
class Span(NamedTuple):
  low : Tensor
  count : Optional[Dict[str, Tuple[()]]]
class Layer(ModuleInterface):
  def forward(self: __torch__.Layer, x: Tensor) -> Tensor:
    pass
class M(Module):
  __parameters__ = ["weight", ]
  __forward_hooks__ = ["scaled", ]
  __annotations__["0"] = __torch__.Layer
  weight : Tensor
  label : Final[Tuple[int, str]] = (-1, "a\\n\\x41\\101")
  def forward(self: __torch__.M, x: Union[int, List[float]]=[1, 2.5e-3], *,
    colour: __torch__.Colour=__torch__.Colour.RED, span: __torch__.Span=(CONSTANTS.c0, None),
    where: Device=torch.device("cpu"), table: Dict[str, bool]={"a": True}) -> __torch__.Span:
    _0 = __torch__.scaled
    a, b, = _0(x, factor=inf)  # A comment.
    a, b = b, a
    sizes : List[int] = annotate(List[int], (a).tolist())
    for i in range(torch.len(sizes)):
      if isinstance(x, (int, list)):
        self.weight = torch.div(getattr(self, "0").forward(a), sizes[i], out=b)
      else:
        while torch.eq(ops.prim.device(a), torch.device("cpu")):
          setattr(self, "0", unchecked_cast(int, uninitialized(int)))
    with __torch__.M.__new__(__torch__.M) as box:
      def _1():
        print(annotate(float, box), ops.aten.special_erf(a))
        return annotate(List[Tensor], [])
      future = fork(_1)
    return __torch__.Span(torch.wait(future), {"n": int(b)})
def scaled(x: Tensor, factor: float=2) -> Tensor:
  return torch.multiply_(x, factor)
"""


def _saved(save, suffix=""):
    with tempfile.TemporaryDirectory() as folder:
        save(path := Path(folder, f"seed{suffix}"))
        return path.read_bytes()


def _entries(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _traces():
    def mixed(x, table):
        first, second = x.chunk(2)
        return {"y": (first[:, 1:] * 2.5).sum(0)}, [second.view(x.size(0), -1) + table["b"]]

    layers = nn.Sequential(nn.Linear(2, 2), nn.Sequential(nn.BatchNorm1d(2), nn.GELU())).eval()
    x = opsmith.ones(2, 2)
    for function, inputs in [(layers, x), (mixed, (x, {"b": x[0]}))]:
        yield _saved(opsmith.jit.trace(function, inputs).save)


def _without_checksums(data):
    """The reader takes 0 for a checksum that was not computed, so changed bytes get through."""
    return re.sub(rb"(PK\x01\x02.{12}).{4}", rb"\1\0\0\0\0", data, flags=re.DOTALL)


def archive():
    for data in [*_traces(), (ROOT / "tests/files/0.1.0.ot").read_bytes()]:
        yield data
        with zipfile.ZipFile(plain := io.BytesIO(), "w") as archive:  # No padding or deflation.
            for name, content in _entries(data).items():
                archive.writestr(name, content)
        yield (data := _without_checksums(plain.getvalue()))
    # We write zip64's records only for 65,535 entries or 4 GiB.
    size, offset = struct.unpack("<2I", data[-10:-2])
    record = struct.pack("<4sQ28x2Q4s4xQ4x", b"PK\6\6", 44, size, offset, b"PK\6\7", len(data) - 22)
    yield data[:-22] + record + data[-22:]


def _values():
    base = opsmith.arange(12.0).view(3, 4)
    noted, state = nn.Parameter(opsmith.ones(2)), collections.OrderedDict(weight=base)
    noted.note, base.note, state._metadata = "kept", [1], {"": {"version": 2}}
    shared = [1.5, None, True, -1, 2**31, -(2**70), "é", (1, 2, 3)]
    return [
        state,
        [base.t()[1:], base.view(opsmith.int32), noted, opsmith.empty(2, 3, device="meta")],
        {"twice": [shared, shared], (1, "a"): {2, frozenset([3])}, 2.5: 2j},
        [b"\xff", bytearray(b"a"), collections.Counter("aab"), collections.defaultdict(list, a=[])],
        [opsmith.Size([2]), opsmith.device("cuda:1"), opsmith.strided, opsmith.bfloat16],
        [np.arange(4.0).reshape(2, 2).T, np.float32(1), np.array(["ab"]), np.dtype(">i2")],
    ]


def checkpoint():
    for value in _values():
        yield _entries(_saved(lambda path, v=value: opsmith.save(v, path)))["archive/data.pkl"]
        yield _saved(
            lambda path, v=value: opsmith.save(v, path, _use_new_zipfile_serialization=False)
        )
    for value in (_values()[index] for index in (2, 3, 5)):  # We write protocol 2 only.
        yield pickle.dumps(value, 5)


def archive_pickle():
    for data in _traces():
        yield from (content for name, content in _entries(data).items() if name.endswith(".pkl"))
    base, shared = opsmith.arange(6.0).view(2, 3), [1.5, None, True, -1, 2**40, "é"]
    for value in [
        base.t()[1:],
        (nn.Parameter(base), base.view(opsmith.int32), opsmith.Size([2]), opsmith.device("cpu")),
        {"twice": [shared, shared], 2.5: collections.OrderedDict(a=(1,))},
    ]:
        yield _entries(_saved(lambda path, v=value: opsmith.save(v, path)))["archive/data.pkl"]
    # What only scripted modules hold: typed lists, enums, and a state for __setstate__.
    ints = pickle.dumps([1, 2], 2)[2:-1]
    yield b"ctorch.jit._pickle\nrestore_type_tag\n" + ints + b"X\x09\0\0\0List[int]\x86R."
    yield b"c__torch__\nRestored\n)\x81c__torch__\nColour\nK\1R\x85b."


def script():
    yield SCRIPT.encode()
    for data in _traces():
        sources = [content for name, content in _entries(data).items() if name.endswith(".py")]
        yield re.sub(rb"___torch_mangle_\d+\.", b"", b"".join(sources))


def _signatures():
    return [line for name in registry.names() for line in registry.schema(name).splitlines()]


def registry_texts():
    texts = "\n3L\n(1, 2.5e400,)\nNone\ntorch.float32\ncuda:1\nTrue\nmean"
    yield from ((signature + texts).encode() for signature in _signatures()[::5])


def image():
    library = ctypes.CDLL(str(Path(opsmith.get_library_dir(), "libopsmith.so")))
    library.at_tensor_of_data.restype = ctypes.c_void_p
    for channels in range(1, 5):
        sizes, size_t = (ctypes.c_int64 * 3)(2, 3, channels), ctypes.c_size_t
        pixels = ctypes.c_void_p(
            library.at_tensor_of_data(bytes(range(24)), sizes, size_t(3), size_t(1), 0)
        )
        for suffix in (".bmp", ".tga"):
            yield _saved(lambda path, x=pixels: library.at_save_image(x, bytes(path)), suffix)
        library.at_free(pixels)


def safetensors():
    tensors = {"w": opsmith.ones(2, 3), "é": opsmith.tensor(True), "none": opsmith.ones(0).half()}
    for value, metadata in [(tensors, {"format": "pt"}), ({"n": opsmith.arange(2)}, None)]:
        data = _saved(lambda p, v=value, m=metadata: opsmith.save(v, p, metadata=m), ".safetensors")
        end = 8 + int.from_bytes(data[:8], "little")
        yield data[8:end] + b"\0" + data[end:]


def params():
    arrays = [mx.nd.ones((2, 3)), mx.nd.ones(2, dtype="bool"), mx.nd.ones((0, 2), dtype="int64")]
    for value in (arrays, {"arg:w": arrays[0], "aux:é": arrays[1]}):
        yield _saved(lambda path, v=value: mx.nd.save(path, v))


def symbol():
    x = mx.sym.var("x", shape=(1, 2, 4, 4), lr_mult=2, dtype="float16")
    normal = mx.sym.BatchNorm(mx.sym.Convolution(x, kernel=(3, 3), num_filter=2, no_bias=True))
    parts = mx.sym.split(x, num_outputs=2)
    for made in [
        mx.sym.Activation(normal, act_type="relu") * 2,
        mx.sym.Group([mx.sym.concat(parts[0], parts[1], dim=1), mx.sym.argmax(x, axis=-1)]),
        mx.sym.RNN(x, state_size=2, num_layers=1, mode="lstm", state_outputs=True),
        mx.sym.FullyConnected(mx.sym.zeros((2, 2)), num_hidden=2, weight_lr_mult=2),
    ]:
        yield made.tojson().encode()


def attributes():
    usual = {"int": "2", "float": "1e-5", "bool": "True", "str": "a", "dtype": "float16"}
    usual |= {"Context": "cpu(0)", "int?[]": "(None, 2L)"}
    for name, op in OPS.items():
        lines = [
            f"{key}={spec.choices[0] if spec.choices else usual.get(spec.type, '[1, 2]')}"
            for key, spec in op.attributes.items()
        ]
        if name == op.name and lines:
            yield "\n".join([name, *lines]).encode()
    yield b"null\n__shape__=(2, 0)\n__dtype__=2"


def schema():
    """One entry of ours for each set of keys that our entries have."""
    by_keys = {}
    for path in sorted(ROOT.glob("schema/*.yaml")):
        for entry in re.findall(r"^- op:.*\n(?: .*\n)*", path.read_text("utf-8"), re.MULTILINE):
            by_keys.setdefault(frozenset(re.findall(r"^  (\w+):", entry, re.MULTILINE)), entry)
    yield from (entry.encode() for entry in by_keys.values())


def words(paths):
    """A dictionary in libFuzzer's form: the short strings in the parser's own source."""
    found = {"9223372036854775807", "-1", "1e999", "\\ud800", "true", "null"}
    for path in paths:
        found.update(re.findall(r'"((?:[^"\\\n]|\\.)*)"', path.read_text("utf-8")))
    found = {word for word in found if 1 < len(word) < 48 and word.count(" ") < 2}
    for word in [word for word in found if re.fullmatch(r"(\w+\.)+\w+", word)]:
        found.add("c{}\n{}\n".format(*word.rsplit(".", 1)))  # As a pickle names it.
    lines = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in sorted(found))
    return "".join(f'"{line}"\n' for line in lines)
