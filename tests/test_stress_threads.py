"""Many Python threads get what one would."""

import copy
import io
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, cycle

import pytest
from samples import assert_same
from stress import COUNTER, repeating, scripted, small_archive, small_cnn

import opsmith
import opsmith.mxnet as mx
from opsmith import jit, nn, optim
from opsmith.nn import functional as F

THREADS = 4
pytestmark = [pytest.mark.threads, pytest.mark.usefixtures("four_threads")]
racy = pytest.mark.uninstrumented("races on elements on purpose")


def together(work):
    """The results of `work(0)`, `work(1)` and so on, each in a thread, all started at once."""
    start = threading.Barrier(THREADS)
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(lambda i: (start.wait(), work(i))[1], range(THREADS)))


def changing_thread_count():
    counts, pause = cycle([1, 3, 2, 6]), threading.Event()
    return repeating(lambda: (opsmith.set_num_threads(next(counts)), pause.wait(0.001)))


def test_ops_on_shared_tensors_give_the_same_bits_while_the_thread_count_changes():
    x, images, kernel = (
        opsmith.randn(300, 300),
        opsmith.randn(4, 8, 32, 32),
        opsmith.randn(8, 8, 3, 3),
    )
    ops = [
        lambda: x @ x.t(),
        lambda: (x.exp() + x.t()).sum(0),
        lambda: x.softmax(1).cumsum(0),
        lambda: x.sort(1).indices,
        lambda: x[x > 0],
        lambda: opsmith.cat([x, x.t()]).half(),
        lambda: F.max_pool2d(F.conv2d(images, kernel), 2),
        lambda: F.scaled_dot_product_attention(images, images, images),
        lambda: x[3, :4] * 2,
    ]
    want = [op() for op in ops]
    with changing_thread_count():
        results = together(lambda _: [op() for op in ops * 3])
    for got in results:
        assert_same(got, want * 3, 0)


def test_passes_add_to_shared_leaves_through_a_shared_graph_and_its_hooks():
    x, calls = opsmith.ones(200_000, requires_grad=True), []
    shared = x * x
    shared.register_hook(lambda grad: calls.append(grad[0].item()))

    def work(i):
        for _ in range(5):
            (shared * i).sum().backward(retain_graph=True)
            (x[::2] * 2).sum().backward()
            assert (opsmith.autograd.grad(shared.sum(), x, retain_graph=True)[0] == 2).all()

    together(work)
    assert (x.grad.view(-1, 2) == opsmith.tensor([100, 60])).all()
    assert sorted(calls) == sorted([0, 1, 2, 3] * 5 + [1] * 20)


def test_only_one_of_the_passes_that_free_a_graph_gets_through():
    def work(_):
        try:
            return loss.backward() is None
        except RuntimeError as error:
            assert "a second time" in str(error)
            return False

    x = opsmith.zeros(200_000, requires_grad=True)
    loss = x.exp().sum()
    assert sum(together(work)) == 1 and (x.grad == 1).all()


def test_each_thread_trains_its_own_model():
    first, images, labels = small_cnn(), opsmith.randn(8, 3, 24, 24), opsmith.randint(4, (8,))

    def train(i):
        model = copy.deepcopy(first)
        optimizer = [optim.SGD, optim.Adam, optim.RMSprop, optim.Adagrad][i](model.parameters())
        for _ in range(4):
            optimizer.zero_grad()
            F.cross_entropy(model(images), labels).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 0.1)
            optimizer.step()
        return list(model.state_dict().values())

    for i, got in enumerate(together(train)):
        assert_same(got, train(i), 0)


@pytest.mark.parametrize("default", [False, True])
def test_threads_that_share_a_generator_share_out_its_numbers(default):
    def draw():
        return opsmith.randn(100_000, generator=generator).numpy().tobytes()

    seed = opsmith.manual_seed if default else opsmith.Generator().manual_seed
    generator = seed(5)
    want = [draw() for _ in range(3 * THREADS)]
    seed(5)
    assert sorted(chain(*together(lambda _: [draw() for _ in range(3)]))) == sorted(want)


def test_threads_share_a_module_from_its_first_call_on():
    archive, inputs = small_archive(), [opsmith.randn(1 + i % 3, 3, 8, 8) for i in range(12)]
    with jit.optimized_execution(False):
        want = list(map(jit.load(io.BytesIO(archive)), inputs))
    with changing_thread_count():
        for _ in range(5):
            module = jit.load(io.BytesIO(archive))
            for got in together(lambda _, module=module: list(map(module, inputs))):
                assert_same(got, want, 2e-4)


def test_threads_train_through_one_module():
    module, x = jit.trace(nn.Linear(64, 64), opsmith.ones(64)), opsmith.ones(512, 64)
    together(lambda _: [module(x).sum().backward() for _ in range(5)])
    assert (module.weight.grad == 512 * 5 * THREADS).all()


def test_calls_that_change_a_module_take_turns():
    counter = scripted(COUNTER)
    counter.reset()
    totals = together(lambda _: [counter(10) for _ in range(50)])
    assert sorted(chain(*totals)) == list(range(10, 2001, 10))
    assert counter.seen == list(range(2000))


def test_each_call_sees_the_old_weight_or_the_new_one_that_is_assigned():
    layer, x = nn.Linear(256, 256, bias=False).requires_grad_(False), opsmith.ones(8, 256)
    module, values = jit.trace(layer, x), cycle([1.0, 2.0])

    def replace():
        module.weight = nn.Parameter(opsmith.full((256, 256), next(values)), requires_grad=False)
        assert (module(x) == 256 * module.weight[0, 0]).all()

    replace()
    with repeating(replace):
        seen = together(lambda _: [module(x).unique().tolist() for _ in range(40)])
    assert all(result in ([256], [512]) for result in chain(*seen))


def step_with(weights, grad):
    weights.grad = grad
    optim.SGD([weights], lr=1).step()


@racy
@pytest.mark.parametrize(
    "write",
    [
        lambda weights, ones: weights.uniform_(),
        lambda weights, ones: weights.add_(ones),
        lambda weights, ones: weights.copy_(ones),
        lambda weights, ones: opsmith.neg(ones, out=weights),
        lambda weights, ones: opsmith.cat([ones], out=weights),
        step_with,
    ],
)
def test_a_plan_made_during_a_write_does_not_outlive_it(write):
    # The layer's weights come last, so that there is time to pack them before they change.
    weights, ones, x = opsmith.zeros(2**24), opsmith.ones(2**24), opsmith.ones(2, 16)
    layer = nn.Linear(16, 16, bias=False)
    layer.weight = nn.Parameter(weights[-256:].view(16, 16), requires_grad=False)
    module = jit.trace(layer, x)
    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write, weights, ones)
        while not writing.done():
            module(x)
        writing.result()
    assert layer(x).all()
    assert_same(module(x), layer(x), 1e-5)


@racy
def test_weights_may_be_loaded_or_assigned_while_others_read_them():
    layer, x = nn.Linear(512, 512, bias=False), opsmith.ones(16, 512)

    def replace():
        layer.weight = nn.Parameter(opsmith.ones(512, 512))
        layer.load_state_dict({"weight": opsmith.full((512, 512), 2.0)})

    replace()
    with repeating(replace):
        for result in chain(*together(lambda _: [layer(x) for _ in range(20)])):
            assert ((result >= 512) & (result <= 1024)).all()


def test_mxnet_executors_share_a_symbol_and_its_weights():
    net = mx.sym.Convolution(mx.sym.var("data"), kernel=(3, 3), num_filter=16)
    net = mx.sym.FullyConnected(mx.sym.relu(mx.sym.BatchNorm(net)), num_hidden=4)
    first = net.simple_bind(mx.cpu(), "null", data=(2, 3, 16, 16))
    for array in first.arg_arrays + first.aux_arrays:
        array.tensor.uniform_(0.1, 0.2)
    inputs = [mx.nd.random.normal(shape=(2, 3, 16, 16)) for _ in range(5)]

    def serve(_):
        executor = net.bind(
            mx.cpu(), first.arg_dict | {"data": inputs[0].copy()}, aux_states=first.aux_dict
        )
        return [executor.forward(data=x)[0].tensor.clone() for x in inputs]

    for got in together(serve):
        assert_same(got, serve(0), 0)


def test_threads_that_save_to_one_path_leave_one_whole_file(tmp_path):
    def work(i):
        for _ in range(3):
            opsmith.save(opsmith.full((200_000,), i), tmp_path / "x.pt")
            assert len(opsmith.load(tmp_path / "x.pt").unique()) == 1

    together(work)
    assert [path.name for path in tmp_path.iterdir()] == ["x.pt"]
