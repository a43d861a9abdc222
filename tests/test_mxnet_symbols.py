"""mx.sym: names, composition, inference and JSON."""

import copy
import json

import numpy as np
import pytest

import opsmith.mxnet as mx
from opsmith.mxnet import MXNetError, nd, sym

a, b, data = sym.var("a"), sym.var("b"), sym.var("data")


@pytest.fixture(autouse=True)
def _fresh_names():
    with mx.name.NameManager():
        yield


def convnet():
    x = sym.Convolution(data, kernel=(3, 3), num_filter=4, no_bias=True)
    x = sym.FullyConnected(sym.BatchNorm(x, name="bn").relu(), num_hidden=5)
    return sym.SoftmaxOutput(x, name="out")


def test_automatic_names_and_weights():
    net = convnet()
    assert net.list_arguments() == [
        *("data", "convolution0_weight", "bn_gamma", "bn_beta"),
        *("fullyconnected0_weight", "fullyconnected0_bias", "out_label"),
    ]
    assert net.list_auxiliary_states() == ["bn_moving_mean", "bn_moving_var"]
    assert net.get_internals()["relu0_output"].get_children().list_outputs() == ["bn_output"]
    made = a + b, a + b, 1 - a, -a, a > 1, sym.stop_gradient(a), a.reshape(2, -1), sym.zeros(1)
    assert [x.name for x in made] == [
        *("_plus0", "_plus1", "_rminusscalar0", "_mulscalar0", "_greater_scalar0"),
        *("stop_gradient0", "reshape0", "_zeros0"),
    ]


def test_scopes():
    with mx.name.Prefix("net_"), mx.AttrScope(ctx_group="one", __k__="v"), mx.AttrScope(__k__="w"):
        layer = sym.FullyConnected(a, num_hidden=2, lr_mult=3)
    assert layer.name == "net_fullyconnected0" and layer.attr("ctx_group") == "one"
    assert layer.attr_dict()["net_fullyconnected0_weight"]["__lr_mult__"] == "3"
    assert layer.attr("__k__") == "w" and sym.relu(a).list_attr() == {}


def test_groups_and_indexing():
    parts = sym.split(a, num_outputs=2, name="s")
    group = sym.Group([parts, b])
    assert group.list_outputs() == ["s_output0", "s_output1", "b"] and group.name is None
    assert [x.name for x in group] == ["s", "s", "b"] and len(group[1:]) == 2
    assert group["s_output1"].list_outputs() == group[-2].list_outputs() == ["s_output1"]
    with pytest.raises(IndexError, match="no output 3"):
        group[3]
    with pytest.raises(MXNetError, match=r"node 'r' \(relu\): the input 'data' has 2 outputs"):
        sym.relu(parts, name="r")


def test_calling_a_symbol_composes_a_copy():
    square = a * a
    composed = square(a=b + 1, name="whole")
    assert (composed.name, square.name, square.list_arguments()) == ("whole", "_mul0", ["a"])
    assert composed.eval(b=nd.array([2]))[0].asscalar() == 9
    with pytest.raises(MXNetError, match="unknown argument 'c'"):
        square(c=b)


def test_weights_and_labels_follow_from_the_data():
    assert convnet().infer_shape(data=(2, 3, 6, 6)) == (
        [(2, 3, 6, 6), (4, 3, 3, 3), (4,), (4,), (5, 64), (5,), (2,)],
        [(2, 5)],
        [(4,), (4,)],
    )


def test_shapes_flow_backward():
    assert (a.tanh() + b).infer_shape(b=(2, 3))[0] == [(2, 3)] * 2
    assert (sym.var("c", shape=(2, 0)) + b).infer_shape(None, (0, 3))[1] == [(2, 3)]
    state = sym.zeros((0, 7))
    cell = sym.FullyConnected(state, num_hidden=3) + sym.FullyConnected(a, num_hidden=3)
    for net, shape in ((cell, (4, 3)), (sym.concat(state, a), (4, 12))):
        assert sym.Group([net, state]).infer_shape(a=(4, 5))[1] == [shape, (4, 7)]


def test_a_size_is_solved_for_only_if_one_fits():
    # As Gluon exports a recurrent layer whose input size was left open.
    weights = [sym.var(name, shape=(2, 0)).reshape(-1) for name in "lr"]
    packed = sym._internal._rnn_param_concat(*weights, sym.var("rest", shape=(16,)), dim=0)
    net = sym.RNN(a, packed, state_size=2, num_layers=1, bidirectional=True, mode="rnn_tanh")
    assert net.infer_shape(a=(7, 1, 5))[0][1:3] == [(2, 5)] * 2
    pooled = sym.Pooling(a, kernel=(2,), stride=(2,)) + b
    assert pooled.infer_shape_partial(a=(1, 1, 0), b=(1, 1, 4))[0][0] == (1, 1, 0)  # 8 or 9.


def test_partial_shapes():
    net = sym.FullyConnected(a, num_hidden=3)
    assert net.infer_shape_partial() == ([(), (), (3,)], [()], [])
    assert net.infer_shape_partial(a=(0, 5)) == ([(0, 5), (3, 5), (3,)], [(0, 3)], [])
    # Broadcasting leaves the size open: it could be 1.
    assert sym.broadcast_add(a, b).infer_shape_partial(a=(0, 3), b=(4, 3))[0] == [(0, 3), (4, 3)]
    with pytest.warns(UserWarning, match="shape of 'a'"):
        assert net.infer_shape(a=(0, 5)) == (None, None, None)


@pytest.mark.parametrize(
    ("shapes", "message"),
    [
        ({"bn_beta": (5,)}, r"node 'bn' \(BatchNorm\): 'bn_beta' has the shape \(5,\).* \(4,\)"),
        ({"data": (2, 3)}, r"node 'convolution0' \(Convolution\): for data of shape \(2, 3\)"),
        ({"data": (2, 3, 1, 1)}, r"node 'convolution0' \(Convolution\): for inputs of shape"),
        ({"out_label": (3,)}, r"node 'out' \(SoftmaxOutput\)"),
        ({"date": (1,)}, "unknown argument 'date'; did you mean 'data'"),
    ],
)
def test_a_conflict_names_the_node(shapes, message):
    with pytest.raises(MXNetError, match=message):
        convnet().infer_shape(**{"data": (2, 3, 6, 6), **shapes})


def test_sizes_are_plain_integers_and_never_negative():
    assert repr((a + b).infer_shape(a=np.array([2, 3]))[0]) == "[(2, 3), (2, 3)]"
    with pytest.raises(MXNetError, match=r"node 'fc' .* 'weight' the shape \(-2, 3\)"):
        sym.FullyConnected(a, num_hidden=-2, name="fc").infer_shape(a=(1, 3))


def test_a_node_s_name_leads_to_its_output_s():
    with pytest.raises(ValueError, match="did you mean 'r_output'"):
        sym.relu(a, name="r").get_internals()["r"]


def test_types():
    half, single, double = np.float16, np.float32, np.float64
    arguments = [half, half, single, single, half, half, half]
    assert convnet().infer_type(data="float16") == (arguments, [half], [single] * 2)
    assert (a.tanh() + b).infer_type(b=double) == ([double] * 2, [double], [])
    lookup = sym.Embedding(sym.var("i", dtype="int32"), input_dim=3, output_dim=2)
    assert lookup.infer_type() == ([np.int32, single], [single], [])
    assert sym.shape_array(a).infer_type(single)[1] == [np.int64]
    assert a.astype("int8").infer_type_partial() == ([None], [np.int8], [])
    with pytest.warns(UserWarning, match="dtype of 'a'"):
        assert (a + 1).infer_type() == (None, None, None)
    with pytest.raises(MXNetError, match=r"node '_mul0' .* one dtype"):
        (a * b).infer_type(half, single)


def test_json_round_trip(tmp_path):
    net = sym.Group([convnet(), sym.concat(a, sym.var("é\\", shape=(1, np.int64(2))))])
    net.save(tmp_path / "net.json")
    assert sym.load(tmp_path / "net.json").tojson() == copy.deepcopy(net).tojson() == net.tojson()
    nodes = json.loads(net.tojson())["nodes"]
    assert nodes[-2]["attrs"] == {"__shape__": "(1, 2)"}
    assert (nodes[-1]["op"], nodes[-1]["attrs"]) == ("Concat", {"num_args": "2"})


def document(**changes):
    """As MXNet 0.8 wrote it."""
    variables = [{"op": "null", "param": {}, "name": name, "inputs": []} for name in "xgb"]
    last = {"op": "BatchNorm", "name": "bn", "inputs": [[0, 0], [1, 0], [2, 0]]}
    last |= {"param": {"eps": "0.5"}, "attr": {"gamma_lr_mult": "2"}, "backward_source_id": -1}
    return {"nodes": [*variables, last | changes], "arg_nodes": [0, 1, 2], "heads": [[3, 0]]}


def test_older_json():
    net = sym.load_json(json.dumps(document()))
    assert net.list_auxiliary_states() == ["bn_moving_mean", "bn_moving_var"]
    assert net.list_attr() == {"eps": "0.5"} and net.attr_dict()["g"]["lr_mult"] == "2"
    added = sym.load_json(json.dumps(document(op="_Plus", param={}, inputs=[[0, 0], [1, 0]])))
    assert added.eval(x=nd.ones(1), g=nd.ones(1))[0].asscalar() == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (document(op="BatchNrom"), "node 'bn': unknown op 'BatchNrom'; did you mean 'BatchNorm'"),
        (document(param={"epsilon": "1"}), "node 'bn': unknown attribute 'epsilon'"),
        (document(param={"eps": "tiny"}), "node 'bn': the attribute 'eps' must be a number"),
        (document(param={"eps": 1}), "node 'bn': the attribute 'eps' must be a string"),
        (document(inputs=[[0, 0]]), "node 'bn': BatchNorm takes data, gamma"),
        (document(inputs=[[3, 0]]), "node 'bn': it refers to node 3"),
        (document(inputs=[[-1, 0]]), "node 'bn': it refers to node -1"),
        (document(inputs=[[0, 1]]), "node 'bn': variable 'x' has no output 1"),
        (document(inputs=[0]), r"node 'bn': expected \[node, output\]"),
        (document(name=None), "node 3: 'name' is missing"),
        (document() | {"heads": []}, "it has no heads"),
        ([], "expected a JSON object"),
        ('{"nodes": [', "it is not valid JSON"),
        pytest.param("[" * 100_000, "it is not valid JSON", id="deep"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, content, message):
    (tmp_path / "bad.json").write_text(content if isinstance(content, str) else json.dumps(content))
    with pytest.raises(MXNetError, match=f"bad.json': {message}"):
        sym.load(tmp_path / "bad.json")


def test_checkpoints(tmp_path):
    net, prefix = convnet(), tmp_path / "net"
    mx.model.save_checkpoint(prefix, 12, net, {"a:b": nd.ones(1)}, {"mean": nd.zeros(2)})
    assert list(nd.load(tmp_path / "net-0012.params")) == ["arg:a:b", "aux:mean"]
    loaded, weights, states = mx.model.load_checkpoint(prefix, 12)
    assert loaded.tojson() == net.tojson() and (*weights, *states) == ("a:b", "mean")


def test_a_deep_graph_needs_no_recursion():
    net = a
    for _ in range(3000):
        net = net + 1
    net = sym.load_json((net * b).tojson())
    executor = net.simple_bind(mx.cpu(), b=(2,))  # The shape flows back along the whole chain.
    assert executor.forward(True, b=[1, 2])[0].asnumpy().tolist() == [3000, 6000]
    executor.backward(nd.ones(2))
    assert executor.grad_dict["a"].asnumpy().tolist() == [1, 2]


def test_a_variable_with_a_bad_annotation_is_named_with_it():
    with pytest.raises(MXNetError, match="'x': the attribute '__shape__' must be a tuple"):
        sym.var("x", attr={"__shape__": "None(2, 0)"}).infer_shape_partial()
    with pytest.raises(MXNetError, match="'x': unknown dtype code float"):
        sym.var("x", attr={"__dtype__": "float"}).infer_type_partial()


@pytest.mark.parametrize("dtype", ["01", "<01f4", "2f4", "f4,(", "V" + "9" * 30])
def test_a_dtype_in_a_file_is_only_a_name(dtype):
    with pytest.raises(MXNetError, match="'dtype' must be a dtype"):
        sym.load_json(sym.ones(2, dtype="int32").tojson().replace("int32", dtype))


def test_half_a_character_in_a_file_is_refused():
    with pytest.raises(MXNetError, match=r"not valid JSON.*surrogate"):
        sym.load_json(a.tojson().replace('"a"', r'"\ud800"'))
