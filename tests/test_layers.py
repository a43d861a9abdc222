"""Each layer against PyTorch's: arguments, state, initial values, repr, outputs and gradients."""

import copy
import inspect
import math
import pickle

import numpy as np
import pytest

import opsmith
from opsmith import nn

# A row is a layer and the arguments of a call. Both are evaluated once per library, with the
# names of `nn` and of `names()` in scope.
ELEMENTWISE = """
    ReLU() ReLU(True) ReLU6() ReLU6(True) LeakyReLU(2.0) LeakyReLU(0.1,True) ELU(0.5) CELU(2.0,True)
    SELU() SiLU(True) Mish() Hardsigmoid() Hardswish(True) Hardtanh(-0.5,2.0) Threshold(0.1,20)
    GELU() GELU('tanh') GLU() Sigmoid() LogSigmoid() Tanh() Tanhshrink() Softsign()
    Softplus(2.0,1.0) Hardshrink(0.3) Softshrink() Softmax(1) Softmin(0) LogSoftmax(-1) Softmax2d()
    PReLU() PReLU(3,0.1) Identity(5) Flatten() Flatten(0,1) Unflatten(2,(2,2)) Dropout(0.0)
    Dropout(1.0,True) Linear(4,2) Linear(4,2,False) LayerNorm(4) LayerNorm([3,4],0.1,bias=False)
    LayerNorm(4,0.1,False) RMSNorm(4) RMSNorm((3,4),0.1,False) GroupNorm(3,3)
    GroupNorm(1,3,0.1,False) GroupNorm(1,3,bias=False) LocalResponseNorm(2,0.5,0.6,2.0)
    DataParallel(Linear(4,2))
"""
CASES = [(layer, "x(2, 3, 4)") for layer in ELEMENTWISE.split()]

# {n} is the number of spatial dimensions, and {sizes} has that many items.
SPATIAL = """
    Conv{n}d(4, 6, 3)
    Conv{n}d(4, 6, {sizes}, 2, 1, 1, 2, False)
    Conv{n}d(4, 2, {sizes}, padding='same', dilation=2)
    Conv{n}d(4, 2, 2, padding='valid')
    Conv{n}d(4, 2, {sizes}, padding='same', padding_mode='reflect')
    Conv{n}d(4, 2, 3, 2, {sizes}, padding_mode='circular')
    Conv{n}d(4, 4, 3, padding=1, groups=4, padding_mode='replicate')
    ConvTranspose{n}d(4, 6, {sizes})
    ConvTranspose{n}d(4, 6, 3, 3, 1, 2, 2, False, 2)
    MaxPool{n}d(2)
    MaxPool{n}d({sizes}, 2, 1, 2, True, True)
    AvgPool{n}d(2)
    AvgPool{n}d({sizes}, 2, 1, True, False)
    AdaptiveMaxPool{n}d(2)
    AdaptiveMaxPool{n}d({sizes}, True)
    AdaptiveAvgPool{n}d({sizes})
    BatchNorm{n}d(4)
    BatchNorm{n}d(4, 0.01, None, bias=False)
    BatchNorm{n}d(4, affine=False, track_running_stats=False)
    InstanceNorm{n}d(4)
    InstanceNorm{n}d(4, 0.01, 0.3, True, True)
    Dropout{n}d(1.0)
    ConstantPad{n}d(1, 2.5)
    ZeroPad{n}d({sizes} + (-1,) * {n})
    ReflectionPad{n}d(2)
    ReplicationPad{n}d({sizes} * 2)
    CircularPad{n}d(1)
    Upsample({sizes})
    Upsample(scale_factor=2)
"""
for n in (1, 2, 3):
    layers = SPATIAL.format(n=n, sizes=(2, 3, 4)[:n]).strip().split("\n")
    CASES += [(layer.strip(), f"x(2, 4, *{(5, 6, 7)[:n]})") for layer in layers]

PAIR, LABELS = "x(4, 3), x(4, 3)", "x(4, 3), tensor([2, 1, 0, 2])"
CHANCES, SIGNS = "x(4, 3).sigmoid(), x(4, 3).sigmoid()", "tensor([1.0, -1.0, -1.0, 1.0])"
LOSSES = [
    ("L1Loss({})", PAIR),
    ("MSELoss({})", PAIR),
    ("SmoothL1Loss(beta=0.5, {})", PAIR),
    ("HuberLoss(delta=0.5, {})", PAIR),
    ("NLLLoss(weights(3), None, 1, {})", LABELS),
    ("CrossEntropyLoss(weights(3), None, 1, label_smoothing=0.1, {})", LABELS),
    ("BCELoss(weights(3), {})", CHANCES),
    ("BCEWithLogitsLoss(weights(3), pos_weight=weights(3), {})", CHANCES),
    ("MultiLabelSoftMarginLoss(weights(3), {})", CHANCES),
    ("KLDivLoss(log_target=True, {})", PAIR),
    ("PoissonNLLLoss(False, True, None, 0.1, {})", "x(4, 3).exp(), x(4, 3).exp()"),
    ("GaussianNLLLoss(full=True, eps=0.5, {})", PAIR + ", x(4, 3).exp()"),
    (
        "CTCLoss(1, zero_infinity=True, {})",
        "x(5, 2, 3).log_softmax(2), ints(2, 2) % 2 * 2, [5, 1], [2, 2]",
    ),
    ("SoftMarginLoss({})", f"x(4), {SIGNS}"),
    ("HingeEmbeddingLoss({})", f"x(4), {SIGNS}"),
    ("CosineEmbeddingLoss(-0.5, {})", f"{PAIR}, {SIGNS}"),
    ("MarginRankingLoss(0.5, {})", f"x(4), x(4), {SIGNS}"),
    ("TripletMarginLoss(2.0, 3.0, 0.1, True, {})", PAIR + ", x(4, 3)"),
]
CASES += [(layer.format(how), call) for layer, call in LOSSES for how in ("", "reduction='none'")]

SELF, CROSS = "*[x(3, 2, 4)] * 3", "x(3, 2, 4), x(5, 2, 4), x(5, 2, 4)"
ATTENTION = [
    ("4, 2", SELF),
    ("4, 2", SELF + ", attn_mask=hidden(3, 3), key_padding_mask=hidden(2, 3)"),
    ("4, 2", SELF + ", attn_mask=causal(3), is_causal=True"),
    ("4, 2", SELF + ", attn_mask=causal(3), is_causal=True, key_padding_mask=x(2, 3)"),
    ("4, 2, bias=False, batch_first=True", SELF + ", key_padding_mask=hidden(3, 2)"),
    ("4, 2", CROSS + ", attn_mask=x(4, 3, 5), average_attn_weights=False"),
    ("4, 1, 1.0", CROSS),
    ("4, 2, 0.0, True, True, True", CROSS + ", hidden(2, 5), attn_mask=hidden(3, 5)"),
    ("4, 2, kdim=3, vdim=6, batch_first=True", "x(2, 3, 4), x(2, 5, 3), x(2, 5, 6)"),
    ("4, 2", "x(3, 4), x(5, 4), x(5, 4), hidden(5), attn_mask=hidden(2, 3, 5)"),
    ("4, 4, batch_first=True", "*[x(3, 4)] * 3, average_attn_weights=False"),
]
CASES += [
    (f"MultiheadAttention({arguments})", f"{call}, need_weights={weights}")
    for arguments, call in ATTENTION
    for weights in (True, False)
]

PRE_NORM = "4, 2, 6, 0.0, GELU(), 0.1, True, True, False"
CASES += [
    ("Bilinear(3, 4, 2)", "x(5, 3), x(5, 4)"),
    ("BatchNorm1d(3)", "x(5, 3)"),
    ("SyncBatchNorm(3)", "x(5, 3, 2)"),
    ("InstanceNorm2d(3, affine=True)", "x(3, 4, 2)"),
    ("Conv2d(3, 2, 3, padding=1, padding_mode='reflect')", "x(3, 4, 5)"),
    ("ConvTranspose2d(3, 2, 3, 2, 1)", "x(1, 3, 4, 4), output_size=(1, 2, 8, 7)"),
    ("ConvTranspose1d(3, 2, 3, 3, dilation=2)", "x(3, 4), output_size=[16]"),
    ("AvgPool2d(2, divisor_override=3)", "x(3, 4, 5)"),
    ("AdaptiveAvgPool2d((None, 2))", "x(3, 4, 5)"),
    ("AlphaDropout(0.0)", "x(3, 4)"),
    ("FeatureAlphaDropout(0.0)", "x(3, 4, 2)"),
    ("Upsample(None, (1.5, 2), 'bicubic', True, True)", "x(1, 2, 3, 4)"),
    ("UpsamplingNearest2d(scale_factor=2)", "x(1, 2, 3, 4)"),
    ("UpsamplingBilinear2d((5, 6))", "x(1, 2, 3, 4)"),
    ("PixelShuffle(2)", "x(1, 8, 2, 3)"),
    ("PixelUnshuffle(2)", "x(1, 2, 4, 6)"),
    ("ChannelShuffle(2)", "x(1, 6, 2, 2)"),
    ("Unfold((2, 3), 1, 1, 2)", "x(2, 2, 4, 5)"),
    ("Fold((4, 5), 2, 2, 1, 2)", "x(2, 8, 6)"),
    ("CosineSimilarity(0, 2.0)", PAIR),
    ("PairwiseDistance(3.0, 0.1, True)", PAIR),
    ("KLDivLoss(reduction='batchmean')", CHANCES),
    ("MSELoss(size_average=False)", PAIR),
    ("L1Loss(reduce=False)", PAIR),
    ("L1Loss(None, True, 'sum')", PAIR),
    ("Embedding(5, 3)", "ints(2, 4)"),
    ("Embedding(5, 3, -2, 0.5, 1.0, True)", "ints(4, 4)"),
    ("Embedding.from_pretrained(weights(5, 3), padding_idx=1)", "ints(4)"),
    ("EmbeddingBag(5, 3, 0.5, 1.0, mode='max', padding_idx=1)", "ints(2, 4)"),
    (
        "EmbeddingBag(5, 3, mode='sum', include_last_offset=True)",
        "ints(4), tensor([0, 1, 4]), x(4)",
    ),
    ("EmbeddingBag.from_pretrained(weights(5, 3), False)", "ints(2, 4)"),
    ("TransformerEncoderLayer(4, 2, 6, 0.0)", "x(3, 2, 4), hidden(3, 3), hidden(2, 3)"),
    (f"TransformerEncoderLayer({PRE_NORM})", "x(2, 3, 4), causal(3), None, True"),
    ("TransformerDecoderLayer(4, 2, 6, 0.0, 'gelu')", "x(3, 2, 4), x(5, 2, 4), causal(3), x(3, 5)"),
    (
        f"TransformerDecoderLayer({PRE_NORM})",
        "x(2, 3, 4), x(2, 5, 4), None, None, x(2, 3), x(2, 5)",
    ),
    ("TransformerEncoder(TransformerEncoderLayer(4, 2, 6, 0.0), 2)", "x(3, 2, 4), causal(3) < 0"),
    ("TransformerEncoder(TransformerEncoderLayer(4, 2, 6, 0.0), 1)", "x(3, 2, 4), causal(3).T"),
    (
        "TransformerDecoder(TransformerDecoderLayer(4, 2, 6, 0.0), 2, RMSNorm(4))",
        "x(3, 4), x(5, 4)",
    ),
    (
        "Transformer(4, 2, 1, 2, 6, 0.0)",
        "x(5, 2, 4), x(3, 2, 4), x(5, 5), causal(3), x(3, 5), x(2, 5), x(2, 3), x(2, 5)",
    ),
    ("utils.weight_norm(Conv1d(3, 2, 2))", "x(2, 3, 4)"),
    ("utils.weight_norm(Linear(4, 2), dim=1)", "x(2, 3, 4)"),
    ("utils.weight_norm(Linear(4, 2), dim=None)", "x(2, 3, 4)"),
    ("utils.spectral_norm(Linear(4, 3), n_power_iterations=2)", "x(2, 3, 4)"),
    ("utils.spectral_norm(ConvTranspose1d(3, 2, 2))", "x(2, 3, 4)"),
]


def names(lib, leaves):
    rng = np.random.default_rng(0)

    def x(*shape):
        leaves.append(lib.tensor(2 * rng.standard_normal(shape), requires_grad=True))
        return leaves[-1] * 1  # Not a leaf, so that a layer may work in place.

    def hidden(*shape):  # The first key stays visible, so that no query is left without one.
        return lib.tensor((rng.random(shape) < 0.4) & (np.arange(shape[-1]) > 0))

    return vars(lib.nn) | {
        "x": x,
        "hidden": hidden,
        "tensor": lib.tensor,
        "ints": lambda *shape: lib.tensor(rng.integers(5, size=shape)),
        "weights": lambda *shape: lib.tensor(rng.uniform(0.5, 2, shape)),
        "causal": lambda n: lib.nn.Transformer.generate_square_subsequent_mask(n, dtype=lib.double),
    }


def observe(lib, layer_text, call):
    """All that the layer does in two training calls and one in evaluation, in float64."""
    leaves, rng = [], np.random.default_rng(1)
    scope = names(lib, leaves)
    layer = eval(layer_text, scope).double()
    layer.load_state_dict(
        {
            key: lib.tensor(rng.uniform(0.1 if "var" in key else -1, 1, tuple(value.shape)))
            if value.is_floating_point() and not key.endswith(("running_mean", "pos_weight"))
            else value
            for key, value in layer.state_dict().items()
        }
    )
    seen = {}
    for turn, training in enumerate((True, True, False)):
        args, kwargs = eval(f"(lambda *a, **k: (a, k))({call})", scope)
        result = layer.train(training)(*args, **kwargs)
        for i, output in enumerate(result if isinstance(result, tuple) else [result]):
            seen[f"output {i} of call {turn}"] = output
            if output is not None and output.requires_grad:
                seed = lib.tensor(rng.standard_normal(tuple(output.shape)))
                output.backward(seed, retain_graph=True)
        if isinstance(args[0], lib.Tensor):
            seen[f"input after call {turn}"] = args[0]
    seen |= {f"gradient of input {i}": leaf.grad for i, leaf in enumerate(leaves)}
    seen |= {f"gradient of {name}": p.grad for name, p in layer.named_parameters()}
    seen |= layer.state_dict()
    return repr(layer), {k: v if v is None else v.detach().numpy() for k, v in seen.items()}


@pytest.mark.filterwarnings("ignore")  # PyTorch's, about old arguments and slow paths.
@pytest.mark.parametrize(("layer", "call"), CASES)
def test_layer_matches_pytorch(torch, layer, call):
    (our_repr, ours), (their_repr, theirs) = (observe(lib, layer, call) for lib in (opsmith, torch))
    assert our_repr == their_repr
    assert list(ours) == list(theirs)
    for name, expected in theirs.items():
        if expected is None:
            assert ours[name] is None, name
        else:
            np.testing.assert_allclose(ours[name], expected, 1e-6, 1e-9, err_msg=name, strict=True)


LAYERS = sorted(
    name
    for name in nn.modules.__all__
    if getattr(nn, name).__module__ not in ("opsmith.nn.modules.module", "opsmith.nn.modules.rnn")
    and not getattr(nn, name).__module__.endswith("container")
)


def test_every_layer_has_a_case():
    sized = {name for name in LAYERS if not name.startswith("Lazy")}  # See test_lazy.py.
    assert sized <= {layer.partition("(")[0] for layer, _ in CASES}


@pytest.mark.parametrize("name", LAYERS)
def test_arguments_and_defaults_are_pytorchs(torch, name):
    def arguments(lib, method):
        parameters = inspect.signature(getattr(getattr(lib.nn, name), method)).parameters.values()
        return [
            (p.name, p.kind, getattr(p.default, "__name__", p.default))
            for p in parameters
            # Hardtanh's deprecated spellings, and what a layer without options passes on.
            if p.name not in ("min_value", "max_value", "args", "kwargs")
        ]

    for method in ("__init__", "forward"):
        assert arguments(opsmith, method) == arguments(torch, method)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "layer",
    [
        "Linear(16, 2000)",
        "Bilinear(4, 9, 2000)",
        "Conv2d(8, 2000, (2, 3), groups=2)",
        "ConvTranspose1d(8, 2000, 3, groups=2)",
        "Embedding(100, 50)",
        "EmbeddingBag(2, 2000, padding_idx=0)",
        "BatchNorm2d(3)",
        "InstanceNorm1d(3, affine=True, track_running_stats=True)",
        "LayerNorm(3)",
        "RMSNorm(3)",
        "GroupNorm(1, 3)",
        "PReLU(3)",
        "MultiheadAttention(512, 2, add_bias_kv=True, kdim=8)",
        "Transformer(128, 2, 1, 1, 256, bias=False)",
    ],
)
def test_initial_values_are_distributed_as_pytorchs(torch, layer):
    torch.manual_seed(0)
    ours, theirs = (eval(layer, dict(vars(lib.nn))).state_dict() for lib in (opsmith, torch))
    for key, expected in theirs.items():
        a, b = ours[key].numpy(), expected.numpy()
        assert (a.shape, a.dtype) == (b.shape, b.dtype)
        # Six standard errors of a quantile's estimate, and nothing for a constant.
        allowed, levels = 6 * 2.5 * b.std() / math.sqrt(b.size), [0.1, 0.3, 0.5, 0.7, 0.9]
        assert abs(np.quantile(a, levels) - np.quantile(b, levels)).max() <= allowed, key


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_every_layer_can_be_copied(duplicate):
    for text, _ in CASES:
        layer = eval(text, names(opsmith, []))
        twin = duplicate(layer)
        assert (repr(twin), list(twin.state_dict())) == (repr(layer), list(layer.state_dict()))


@pytest.mark.parametrize("name", [name for name in LAYERS if "Dropout" in name])
def test_dropout_layers_call_their_function_only_in_training(name):
    function = {"AlphaDropout": "alpha_dropout", "FeatureAlphaDropout": "feature_alpha_dropout"}
    x = opsmith.randn((4,) * (2 + int(name[-2]) if name.endswith("d") else 3))
    layer = getattr(nn, name)(0.3)
    opsmith.manual_seed(1)
    expected = getattr(nn.functional, function.get(name, name.lower()))(x, 0.3, True)
    opsmith.manual_seed(1)
    assert layer(x).equal(expected)
    assert layer.eval()(x).equal(x)


@pytest.mark.parametrize("need_weights", [False, True])
@pytest.mark.parametrize("add_zero_attn", [False, True])
def test_is_causal_needs_no_mask(need_weights, add_zero_attn):
    layer, x = nn.MultiheadAttention(4, 2, add_zero_attn=add_zero_attn), opsmith.randn(3, 2, 4)
    padding = opsmith.tensor([[False, True, False], [False, False, False]])
    mask = nn.Transformer.generate_square_subsequent_mask(3)
    actual = layer(x, x, x, padding, need_weights, is_causal=True)[0]
    assert actual.allclose(layer(x, x, x, padding, True, mask)[0], atol=1e-6)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "call",
    [
        "F.upsample(x(1, 2, 3), 5, mode='linear', align_corners=True)",
        "F.upsample_nearest(x(1, 2, 3, 2), scale_factor=2)",
        "F.upsample_bilinear(x(1, 2, 3, 2), (4, 5))",
        "F.multi_head_attention_forward(*[x(3, 2, 4)] * 3, 4, 2, x(12, 4), x(12), None, None, True,"
        " 0.5, x(4, 4), x(4), False, static_k=x(4, 5, 2), static_v=x(4, 5, 2))[0]",
    ],
)
def test_function_matches_pytorch(torch, call):
    ours, theirs = (
        eval(call, names(lib, []) | {"F": lib.nn.functional}) for lib in (opsmith, torch)
    )
    np.testing.assert_allclose(ours.detach().numpy(), theirs.detach().numpy(), 1e-9, strict=True)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ("Conv2d(3, 4, 3, groups=2)", ValueError, "Conv2d: groups .* 3 input"),
        ("Conv2d(3, 4, (3, 3, 3))", ValueError, r"kernel_size .* \(3, 3, 3\)"),
        ("Conv2d(3, 4, 3, padding=1.5)", TypeError, "padding .* 1.5"),
        ("Conv2d(3, 4, 3, stride=0)", ValueError, "stride must be at least 1"),
        ("Conv1d(3, 4, 3, 2, 'same')", ValueError, "stride of 1"),
        ("Conv1d(3, 4, 3, padding='full')", ValueError, "'full'"),
        ("ConvTranspose1d(3, 4, 3, padding='same')", TypeError, "'same'"),
        ("ConvTranspose1d(3, 4, 3, padding_mode='reflect')", ValueError, "'reflect'"),
        ("ConvTranspose1d(3, 4, 3, 2)(x(3, 4), [11])", ValueError, r"from \[9\] to \[10\]"),
        ("ConvTranspose1d(3, 4, 3)(x(3, 4), [1, 4, 6])", ValueError, r"output_size \[1, 4, 6\]"),
        ("BatchNorm2d(3)(x(2, 3, 4))", ValueError, r"BatchNorm2d: expected 4 .* \[2, 3, 4\]"),
        ("BatchNorm1d(3)([1.0])", TypeError, "BatchNorm1d: .* list"),
        ("InstanceNorm1d(3, affine=True)(x(2, 4))", ValueError, "3 channels"),
        ("GroupNorm(2, 3)", ValueError, "num_groups"),
        ("LayerNorm(2.5)", TypeError, "normalized_shape"),
        ("Embedding(5, 3, 5)", ValueError, "padding_idx 5"),
        ("Embedding(5, 3, sparse=True)", NotImplementedError, "sparse"),
        ("Embedding(5, 3, _weight=x(3, 5))", ValueError, r"\[5, 3\], got \[3, 5\]"),
        ("Embedding.from_pretrained(x(3))", ValueError, "matrix"),
        ("EmbeddingBag(5, 3, mode='avg')", ValueError, "'avg'"),
        ("Hardtanh(1, 0)", ValueError, "min_val"),
        ("Upsample(2, mode='cubic')", ValueError, "'cubic'"),
        ("MSELoss('sum')", TypeError, "reduction='sum'"),
        ("MultiheadAttention(5, 2)", ValueError, "5 and 2"),
        ("MultiheadAttention(4, 2)(x(3, 2, 4), *[x(3, 1, 4)] * 2)", RuntimeError, r"\[3, 1, 4\]"),
        ("MultiheadAttention(4, 2)(*[x(3, 5)] * 3)", RuntimeError, r"batch, 4\].* \[3, 5\]"),
        (
            f"MultiheadAttention(4, 2).double()({SELF}, x(3, 2))",
            RuntimeError,
            r"padding.* \[2, 3\]",
        ),
        (f"MultiheadAttention(4, 2).double()({SELF}, ints(2, 3))", TypeError, "int64"),
        (f"MultiheadAttention(4, 2).double()({SELF}, attn_mask=x(3))", RuntimeError, "attn_mask"),
        ("TransformerEncoderLayer(4, 2, activation='tanh')", ValueError, "'tanh'"),
        ("DataParallel(ReLU(), [0, 1])", NotImplementedError, "one device"),
        ("ParameterList([1.0])", TypeError, "float"),
        ("ParameterList(x(2))", TypeError, "one tensor"),
        ("ParameterList([x(2)])[1]", IndexError, "index 1"),
        ("init.trunc_normal_(x(2), a=20, b=30)", ValueError, "unlikely"),
        ("init.trunc_normal_(ints(9))", NotImplementedError, "int64"),
        ("init.eye_(x(2))", ValueError, r"eye_: .* \[2\]"),
        ("init.dirac_(x(3, 2, 2), 2)", ValueError, "groups"),
        ("utils.remove_weight_norm(Linear(2, 2))", ValueError, "none on 'weight'"),
        ("utils.weight_norm(utils.weight_norm(Linear(2, 2)))", AttributeError, "'weight'"),
        (
            "utils.vector_to_parameters(x(7), Linear(2, 2).parameters())",
            RuntimeError,
            r"6 .* \[7\]",
        ),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        eval(call, names(opsmith, []))
