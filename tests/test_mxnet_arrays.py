"""mx.nd: arrays, attributes as text, contexts, seeds and .params files."""

import pickle
import struct
import threading

import numpy as np
import pytest

import opsmith
import opsmith.mxnet as mx
from opsmith.mxnet import MXNetError, nd

VALUES = np.arange(1, 25, dtype="float32").reshape(2, 3, 4)
DTYPES = ["float32", "float64", "float16", "uint8", "int32", "int8", "int64", "bool"]


def same(array, expected):
    np.testing.assert_array_equal(array.asnumpy(), np.asarray(expected, array.dtype), strict=True)


def test_tensors_are_shared_and_numpy_arrays_are_copied():
    tensor = opsmith.nn.Parameter(opsmith.zeros(2))
    array = nd.NDArray(tensor)
    array += 1
    array.tensor[0] = 5
    array.asnumpy()[:] = 9
    assert tensor.tolist() == [5, 1]
    source = np.zeros(2, "float32")
    copied, shared = nd.array(source), nd.from_numpy(source)
    source[:] = 3
    same(copied, [0, 0])
    same(shared, [3, 3])
    same(pickle.loads(pickle.dumps(shared)), [3, 3])


def test_the_array_protocol_gives_the_dtype_that_is_asked_for():
    assert mx.nd.ones(2).__array__(np.int8).dtype == np.int8


def test_filling_out():
    out = nd.zeros(2, dtype="int64")
    assert nd.ones(2, out=out) is out
    same(out, [1, 1])
    same(nd.full(2, 2**40 + 1, out=out), [2**40 + 1] * 2)
    with pytest.raises(MXNetError, match=r"zeros: 'out' must have the shape \(3,\)"):
        nd.zeros(3, out=out)


@pytest.mark.parametrize("make", [nd.zeros, nd.array])
def test_a_dtype_is_no_context(make):
    with pytest.raises(TypeError, match=f"{make.__name__}: ctx must be a Context"):
        make([2], "float32")


def test_creation():
    assert nd.array(np.arange(3)).dtype is np.float32
    assert nd.array(nd.ones(2, dtype="int8")).dtype is np.int8
    same(nd.array(np.array([2**40 + 1], "uint64"), dtype=np.int64), [2**40 + 1])
    same(nd.full((1, 2), 7, dtype="int32"), [[7, 7]])
    same(nd.arange(1, 3, repeat=2), [1, 1, 2, 2])
    same(nd.eye(2, 3, 1), [[0, 1, 0], [0, 0, 1]])
    assert repr(nd.zeros(2)) == "\n[0. 0.]\n<NDArray 2 @cpu(0)>"
    with pytest.raises(TypeError, match="no dtype complex64"):
        nd.zeros(2, dtype="complex64")


@pytest.mark.parametrize(
    "operator", ["+", "-", "*", "/", "%", "**", "<", "<=", ">", ">=", "==", "!="]
)
def test_operators_broadcast_and_take_numbers(operator):
    x, y = VALUES[0], np.float32([3, 2, 1, 4])
    for left, right in [(x, y), (x, 3), (3, x), (np.float32(3), x)]:
        a, b = (nd.array(v) if isinstance(v, np.ndarray) else v for v in (left, right))
        result = eval(f"a {operator} b", {"a": a, "b": b})
        assert result.dtype is np.float32
        np.testing.assert_allclose(result.asnumpy(), eval(f"left {operator} right"), rtol=1e-6)


@pytest.mark.parametrize(
    "index",
    [1, -1, np.s_[:, 1], np.s_[..., ::-1], np.s_[None, 1, 2:0:-1, 3::-2], np.s_[:, 0:2:-1], [1, 0]],
    ids=str,
)
def test_indexing_follows_numpy(index):
    array, expected = nd.array(VALUES), VALUES.copy()
    same(array[index], expected[index])
    array[index] = expected[index] = -expected[index]
    same(array, expected)


def test_what_is_a_view():
    x = nd.zeros((2, 3))
    x[1][:] = 1
    x.reshape(-1)[0] = 2
    for copy in (x[:, 1], x.T, x.flatten(), nd.reshape(x, (3, 2)), nd.BlockGrad(x), x.copy()):
        copy[:] = 9
    same(x, [[2, 0, 0], [1, 1, 1]])
    assert x[0, 0].shape == (1,) and x[0, 0].asscalar() == 2 and len(list(x)) == 2
    same(x[nd.array([1, 1]), nd.array([0, 2])], [1, 1])


def test_ops_are_methods():
    x = nd.array(VALUES)
    same(x.sum(), [300])
    same(x.max(axis=(0, 2)), [16, 20, 24])
    same(x.reshape(0, -1), VALUES.reshape(2, 12))
    same(nd.ones(2).broadcast_to((3, 2)), np.ones((3, 2)))
    assert "softmax" in dir(x) and not hasattr(x, "Convolution")
    assert {"Convolution", "_Plus"} <= set(mx.operator.get_all_registered_operators())


@pytest.mark.parametrize("axis", ["(0, 2)", "[0,2]", "(0L, 2L)", " (0, 2,) ", np.array([0, 2])])
@pytest.mark.parametrize("keepdims", ["True", "true", "1", np.True_])
def test_attributes_may_be_text(axis, keepdims):
    same(nd.sum(nd.array(VALUES), axis=axis, keepdims=keepdims), VALUES.sum((0, 2), keepdims=True))


def test_out_and_in_place():
    x, halves = nd.array([1, 2]), [nd.zeros(1), nd.zeros(1)]
    assert nd._rminus_scalar(x, scalar="5", out=x) is x
    nd.split(x, num_outputs=2, axis=0, out=halves)
    assert [half.asscalar() for half in halves] == [4, 3]
    noise = nd.zeros((2, 3), dtype="float64")
    nd._random_uniform(low="1", high="2", out=noise)
    assert noise.min() >= 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: nd.sum(x, axes=1), "sum: unknown attribute 'axes'; did you mean 'axis'"),
        (lambda x: nd.sum(x, axis="(1"), "sum: the attribute 'axis' must be a tuple of integers"),
        (lambda x: nd.Activation(x, act_type="gelu"), "'act_type' must be one of"),
        (lambda x: nd.Activation(x), "'act_type' is required"),
        (lambda x: nd.FullyConnected(x, x, num_hidden=2), "the input 'bias' is missing"),
        (lambda x: nd.FullyConnected(x, x, x, 2, no_bias=True), "takes no 'bias'"),
        (
            lambda x: nd.FullyConnected(x, x, None, 5, True),
            r"'weight' must have the shape \(5, 3\)",
        ),
        (lambda x: nd.elemwise_add(x, x[0]), "one shape"),
        (lambda x: x + x.astype("float64"), "one dtype"),
        (lambda x: nd.relu([1]), "must be an NDArray, got list"),
        (lambda x: nd.relu(x, out=x[0]), r"'out' must have the shape \(2, 3\)"),
        (lambda x: nd.add_n(x, x, num_args=3), "num_args is 3"),
    ],
)
def test_errors_name_the_op_and_the_cause(call, message):
    with pytest.raises(MXNetError, match=message):
        call(nd.ones((2, 3)))


@pytest.mark.threads
def test_contexts_nest_within_a_thread():
    seen = []
    with mx.cpu(1):
        thread = threading.Thread(target=lambda: seen.append(mx.current_context()))
        thread.start()
        thread.join()
        made = nd.ones(1)
    assert seen == [mx.cpu()] and (made + 1).context == mx.cpu(1) != mx.current_context()
    assert made.as_in_context(mx.cpu(1)) is made
    with pytest.raises(MXNetError, match=r"there is no gpu\(99\)"):
        nd.ones(1, mx.gpu(99))


def test_seeds():
    draws = []
    for arguments in [(1,), (1, mx.cpu()), (2,)]:
        mx.random.seed(*arguments)
        draws.append(mx.random.normal(shape=4).asnumpy().tolist())
    assert draws[0] == draws[1] != draws[2]
    assert nd.random.randn(2, 3).shape == (2, 3) and nd.random.uniform().shape == (1,)
    assert set(nd.random.randint(3, 5, 50).asnumpy()) == {3, 4}


V1, V2, V3 = 0xF993FAC8, 0xF993FAC9, 0xF993FACA
ON_GPU = struct.pack("<3i2f", 2, 63, 0, 1.5, -2)  # Of a GPU that is not there.


def params(*records, names=()):
    head = struct.pack("<3Q", 0x112, 0, len(records))
    texts = [struct.pack("<Q", len(name)) + name for name in names]
    return b"".join([head, *records, struct.pack("<Q", len(names)), *texts])


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (struct.pack("<3I", 2, 1, 2) + ON_GPU, [[1.5, -2]]),
        (struct.pack("<Ii2q", V1, 2, 1, 2) + ON_GPU, [[1.5, -2]]),
        (struct.pack("<I2i2q", V2, 0, 2, 1, 2) + ON_GPU, [[1.5, -2]]),
        (struct.pack("<I2i2q", V3, 0, 2, 1, 2) + ON_GPU, [[1.5, -2]]),
        (struct.pack("<I2i", V3, 0, 0) + ON_GPU[:-4], 1.5),
        (struct.pack("<I2i", V2, 0, 0), []),
    ],
)
def test_every_layout_loads(record, expected):
    for array in nd.load_frombuffer(params(record, record)):
        same(array, expected)


def test_what_is_saved(tmp_path):
    nd.save(path := tmp_path / "a.params", {"é": nd.array([[1.5, -2]])})
    record = struct.pack("<I2i2q3i2f", V2, 0, 2, 1, 2, 1, 0, 0, 1.5, -2)
    assert path.read_bytes() == params(record, names=["é".encode()])
    arrays = [nd.array(VALUES, dtype=dtype) for dtype in [*DTYPES, "bfloat16"]]
    arrays += [nd.NDArray(opsmith.tensor(VALUES).mT), nd.array(np.zeros((0, 2)))]
    nd.save(path, arrays)
    with pytest.raises(TypeError, match="expected an NDArray"):
        nd.save(path, [VALUES])
    for loaded, saved in zip(nd.load(path), arrays, strict=True):
        assert loaded.dtype == saved.dtype and opsmith.equal(loaded.tensor, saved.tensor)
        loaded[:] = 0


def test_a_damaged_file_is_named(tmp_path):
    record = struct.pack("<I2iq", V2, 0, 1, 2) + ON_GPU
    whole = params(record, names=[b"w"])
    cases = [(whole[:length], "") for length in range(len(whole))] + [
        (
            params(struct.pack("<I2i2q", V2, 0, 2, 2**40, 2**40) + ON_GPU),
            "array 0: it is cut short",
        ),
        (params(struct.pack("<I2iq", V2, 0, 1, -2) + ON_GPU), "negative size"),
        (params(struct.pack("<I2i", V2, 1, 1)), "sparse"),
        (params(struct.pack("<I", 2**31)), "claims 2147483648 dims"),
        (params(struct.pack("<I2iq3i", V2, 0, 1, 1, 1, 0, 9)), "unknown dtype code 9"),
        (struct.pack("<3Q", 0x112, 0, 2**63), "cut short"),
        (params(record, names=[b"a", b"b"]), "2 names for 1 arrays"),
        (params(record, record, names=[b"a", b"a"]), "2 arrays have the name 'a'"),
        (params(record, names=[b"\xff"]), "utf-8"),
    ]
    for data, message in cases:
        (tmp_path / "bad.params").write_bytes(data)
        with pytest.raises(MXNetError, match=f"bad.params': .*{message}"):
            nd.load(tmp_path / "bad.params")
