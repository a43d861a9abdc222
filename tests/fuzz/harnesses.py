"""The Python fuzzers' harnesses. Each gives bytes to a parser, and is true if they were accepted.

The parser's documented error, which must name the input, makes it false. Any other exception is a
finding, and so is one that the documented error only wraps.
"""

import io
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

import opsmith
from codegen.handwritten import Handwritten
from codegen.schema import read_schema
from codegen.source import SchemaError
from opsmith import mxnet as mx
from opsmith._files import Output
from opsmith.mxnet._call import Call, blame, find_op
from opsmith.mxnet._graph import Entry, Node
from opsmith.serialization import UnknownClassError, load_metadata

STORAGE_BYTES = 96
OLD_START = b"\x80\x02\x8a\x0a"


def _load(data):
    """The loaded value in a list, or an empty list."""
    try:
        return [opsmith.load(io.BytesIO(data))]
    except RuntimeError as error:
        if type(error) not in (RuntimeError, UnknownClassError) or "the file object" not in str(
            error
        ):
            raise
        return []


def _use(values):
    """Reads the memory of the tensors and arrays among them."""
    for value in values:
        if isinstance(value, dict | list | tuple) and len(values) < 200:
            values += list(dict.values(value) if isinstance(value, dict) else value)[:200]
        elif isinstance(value, opsmith.Tensor) and not opsmith.Tensor.is_meta.__get__(value):
            if opsmith.numel(value) < 1000:
                opsmith.clone(value)
        elif isinstance(value, np.ndarray) and 0 < value.size < 1000:
            value.tolist()


def checkpoint(data):
    """A whole checkpoint of the older form, or else the pickle of a zipped one."""
    if not data.startswith(OLD_START):
        with Output(file := io.BytesIO()) as output:
            output.write(data, b"data.pkl")
            for key in b"0123":
                output.write(bytes(STORAGE_BYTES), b"data/%c" % key)
        data = file.getvalue()
    _use(loaded := _load(data))
    return bool(loaded)


def safetensors(data):
    """A header and, after a null byte, the elements. The header's length is put in front."""
    header, _, elements = data.partition(b"\0")
    data = len(header).to_bytes(8, "little") + header + elements
    if loaded := _load(data):
        assert all(type(text) is str for text in load_metadata(io.BytesIO(data)).values())
        assert sum(tensor.nbytes for tensor in loaded[0].values()) == len(elements)
    _use(loaded)
    return bool(loaded)


def _mxnet(read, *arguments):
    """What it gives, or None if it refuses."""
    try:
        return read(*arguments)
    except mx.MXNetError as error:
        cause = error
        while cause.__cause__:
            cause = cause.__cause__
        if type(cause) not in (mx.MXNetError, RuntimeError, UnicodeDecodeError):
            raise
        return None


def params(data):
    """A `.params` file."""
    if (arrays := _mxnet(mx.nd.load_frombuffer, data)) is None:
        return False
    _use([array.tensor for array in (arrays.values() if isinstance(arrays, dict) else arrays)])
    return True


def symbol(data):
    """A symbol's JSON. What is written from it must be read as the same graph."""
    if (loaded := _mxnet(mx.sym.load_json, data)) is None:
        return False
    again = mx.sym.load_json(loaded.tojson().encode())  # As `save` and `load` do.
    assert again.list_arguments() == loaded.list_arguments()
    assert again.list_outputs() == loaded.list_outputs()
    return True


def attributes(data):
    """The name of one of MXNet's ops or `null`, then a line of `key=text` for each attribute."""
    name, *lines = data.decode(errors="replace").split("\n")
    texts = dict(line.partition("=")[::2] for line in lines)

    def read():
        if name == "null":  # A variable's attributes are read when they are needed.
            variable = mx.sym.Symbol([Entry(Node("x", texts))])
            return variable.infer_shape_partial(), variable.infer_type_partial()
        with blame("the node"):
            return Call(find_op(name), texts, 2)

    return _mxnet(read) is not None


@cache
def _project():
    folder = tempfile.TemporaryDirectory()
    handwritten = Handwritten(Path(folder.name))
    # These read our sources, which takes far longer than any input.
    handwritten.cpp_names = cache(handwritten.cpp_names)
    handwritten.tensor_members = cache(handwritten.tensor_members)
    return folder, handwritten


def schema(data):
    """A family's YAML file, with its signatures, samples and formulas."""
    folder, handwritten = _project()
    path = Path(folder.name, "loss.yaml")
    path.write_bytes(data)
    try:
        read_schema(path.parent, handwritten)
    except SchemaError as error:
        if not str(error).startswith(f"{path}:"):
            raise
        return False
    return True
