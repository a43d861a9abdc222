"""Every op, on each of its samples, in each of its forms."""

import pytest
from samples import OPS, accepts, assert_same, call, describe, evaluate, flatten, materialize

import opsmith

TOLERANCES = {"float64": 1e-9, "float32": 2e-5}


def cases(keep=lambda op: True):
    return pytest.mark.parametrize(
        ("op", "given"),
        [
            pytest.param(op, evaluate(op, sample), id=f"{op.full_name}-{index}")
            for op in OPS
            if op.bindings and keep(op)
            for index, sample in enumerate(op.samples)
        ],
    )


def bindings(op, given, in_place=False):
    found = [b for b in op.bindings if b.in_place == in_place and accepts(op, b, given)]
    assert found or in_place, "no Python form can express this sample"
    return found


def run(lib, op, binding, given, *args, **options):
    """The result, and the inputs that require grad. What is written to gets a copy, not a leaf."""
    arguments, leaves = materialize(lib, given, *args, **options)
    if leaves and (binding.in_place or op.signature.mutates):
        target = op.arguments[0].name
        arguments[target] = arguments[target].clone()
    opsmith.manual_seed(1)
    return call(lib, op, binding, arguments), leaves


def gradients(lib, result, leaves):
    outputs = [x for x in flatten(result) if getattr(x, "requires_grad", False)]
    if not outputs:
        return []
    seeds = [lib.arange(1, x.numel() + 1).sin().to(x.dtype).reshape(x.shape) for x in outputs]
    return lib.autograd.grad(outputs, leaves, seeds, materialize_grads=True)


@cases()
@pytest.mark.threads
def test_matches_pytorch(torch, op, given):
    for index, binding in enumerate(bindings(op, given)):
        # The forms of an op share all but their argument handling, so one gets every variant.
        for dtype, strided in [("float32", False), ("float64", True), ("float32", True)][
            : 1 if index else 3
        ]:
            if strided and op.name in ("view", "as_strided"):  # Their meaning depends on strides.
                continue
            got, leaves = run(opsmith, op, binding, given, dtype, grad=True, strided=strided)
            want, their_leaves = run(torch, op, binding, given, dtype, grad=True, strided=strided)
            narrow = any(describe(x)[1] == "float32" for x in flatten(want) if hasattr(x, "dtype"))
            assert_same(
                got, want, TOLERANCES["float32" if narrow else dtype], values=not op.is_random
            )
            if not op.is_random and op.name != "detach":
                # The seeds are float32 sines, which the two libraries may round differently.
                assert_same(
                    gradients(opsmith, got, leaves), gradients(torch, want, their_leaves), 2e-5
                )


@cases(lambda op: op.gradient != () and not op.is_random)
def test_gradients_match_finite_differences(op, given):
    binding = bindings(op, given)[0]
    arguments, leaves = materialize(opsmith, given, grad=True)

    def function(*inputs):
        replaced = dict(zip(map(id, leaves), inputs, strict=True))

        def swap(value):
            if isinstance(value, list):
                return list(map(swap, value))
            value = replaced.get(id(value), value)
            return value.clone() if isinstance(value, opsmith.Tensor) else value

        results = flatten(
            call(opsmith, op, binding, {name: swap(x) for name, x in arguments.items()})
        )
        return tuple(
            x for x in results if getattr(x, "requires_grad", False) and x.dtype == opsmith.float64
        )

    results = function(*leaves)
    assert all(x.grad_fn for x in results)
    if results:
        assert opsmith.autograd.gradcheck(function, leaves)
        assert opsmith.autograd.gradgradcheck(function, leaves)


@cases(lambda op: op.has_inplace)
def test_in_place_form_matches(op, given):
    want, their_leaves = run(opsmith, op, bindings(op, given)[0], given, grad=True)
    expected = gradients(opsmith, want, their_leaves)
    target = materialize(opsmith, given)[0][op.arguments[0].name]
    demotes = (want.dtype.is_floating_point and not target.dtype.is_floating_point) or (
        target.dtype == opsmith.bool != want.dtype
    )
    for binding in bindings(op, given, in_place=True):
        if demotes or (want.shape != target.shape and not op.signature.is_view):
            with pytest.raises(RuntimeError, match=f"^{op.name}"):
                run(opsmith, op, binding, given)
            continue
        arguments, _ = materialize(opsmith, given, strided=True)
        assert call(opsmith, op, binding, arguments) is arguments[op.arguments[0].name]
        got, leaves = run(opsmith, op, binding, given, grad=True)
        assert_same(got, want.to(target.dtype), 1e-12)
        if not op.is_random:
            assert_same(arguments[op.arguments[0].name], got, 1e-12)
        if expected:
            assert_same(gradients(opsmith, got, leaves), expected, 1e-12)


@cases(lambda op: op.has_out)
def test_out_form_matches(op, given):
    binding = next(b for b in bindings(op, given) if b.parameters[-1].name == "out")
    want, _ = run(opsmith, op, binding, given)
    for make in (
        lambda x: opsmith.empty(0, dtype=x.dtype),
        lambda x: opsmith.zeros(*x.shape, 2, dtype=x.dtype)[..., 0],
    ):
        outs = tuple(map(make, flatten(want)))
        opsmith.manual_seed(1)
        got = call(
            opsmith, op, binding, materialize(opsmith, given)[0], out=outs if outs[1:] else outs[0]
        )
        assert all(x is out for x, out in zip(flatten(got), outs, strict=True))
        assert_same(outs, want, 0)


@cases(lambda op: op.signature.result.startswith("Tensor"))
def test_meta_form_has_the_same_shapes(op, given):
    binding = bindings(op, given)[0]
    want, _ = run(opsmith, op, binding, given)
    arguments, _ = materialize(opsmith, given, device="meta")
    extra = (
        {"device": "meta"} if any(argument.type == "Options" for argument in op.arguments) else {}
    )
    try:
        got = call(opsmith, op, binding, arguments, **extra)
    except NotImplementedError as error:
        assert "depends on data" in str(error)
        return
    assert list(map(describe, flatten(got))) == list(map(describe, flatten(want)))
    assert all(x.device.type == "meta" for x in flatten(got))


@pytest.mark.parametrize("op", OPS, ids=lambda op: op.full_name)
def test_signature_is_atens_where_aten_has_the_op(torch, op):
    """TorchScript files call ops by position, so names, order and defaults must be ATen's."""
    packet = getattr(torch.ops.aten, op.name, None)
    if op.name.startswith("_") or packet is None:
        return
    theirs = getattr(packet, op.signature.overload or "default")._schema
    ours = torch._C.parse_schema(f"aten::{op.signature.text}")
    assert [a.name for a in ours.arguments] == [a.name for a in theirs.arguments]
    for mine, original in zip(ours.arguments, theirs.arguments, strict=True):
        assert mine.kwarg_only == original.kwarg_only
        if original.has_default_value():
            assert mine.default_value == original.default_value
