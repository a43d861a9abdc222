"""Each rank also trains a copy alone on the combined batch, and must reach the same weights."""

import copy
import time
from contextlib import nullcontext
from dataclasses import make_dataclass

from checks import raises, run_all

import opsmith
import opsmith.distributed as dist
from opsmith import nn
from opsmith.distributed import _work
from opsmith.nn.parallel import DistributedDataParallel as DDP
from opsmith.utils.checkpoint import checkpoint

opsmith.set_num_threads(3)
opsmith.set_default_dtype(opsmith.float64)
dist.init_process_group()
RANK, SIZE = dist.get_rank(), dist.get_world_size()
DEVICE = "cuda" if opsmith.cuda.is_available() else "cpu"
TINY = 1e-4  # A bucket_cap_mb that gives nearly every parameter a bucket.


def shards(step, shape=(3, 4)):
    stream = opsmith.Generator().manual_seed(step)
    return opsmith.randn(SIZE, *shape, generator=stream).to(DEVICE)


def pair(make, **options):
    """The ranks' models start out different, and the copy is the first rank's."""
    opsmith.manual_seed(0)
    alone = make().to(DEVICE)
    opsmith.manual_seed(RANK)
    return alone, DDP(make().to(DEVICE), **options)


def close(x, y, name="", tolerance=1e-10):
    assert (x is None) == (y is None), name
    assert x is None or opsmith.allclose(x, y, rtol=tolerance, atol=tolerance), (name, x, y)


def same_grads(alone, shared):
    for (name, x), y in zip(alone.named_parameters(), shared.parameters(), strict=True):
        close(x.grad, y.grad, name)


def loss_of(model, x):
    return (model(x) - 1).square().mean()


def train(alone, shared, steps=3, micro_steps=1, shape=(3, 4), batch_is_split=False):
    optimizers = [opsmith.optim.SGD(m.parameters(), 0.1, momentum=0.9) for m in (alone, shared)]
    for step in range(steps):
        for micro in range(micro_steps):
            batch = shards(step * micro_steps + micro, shape)
            parts = batch if batch_is_split else [batch.flatten(0, 1)]
            (sum(loss_of(alone, x) for x in parts) / len(parts)).backward()
            with shared.no_sync() if micro % 2 == 0 and micro < micro_steps - 1 else nullcontext():
                loss_of(shared, batch[RANK]).backward()
        same_grads(alone, shared)
        for optimizer in optimizers:
            optimizer.step()
            optimizer.zero_grad(set_to_none=step != 1)
    state = shared.state_dict()
    assert list(state) == [f"module.{name}" for name in alone.state_dict()]
    for name, x in alone.state_dict().items():
        close(x, state[f"module.{name}"], name)
    dist.all_gather_object(copies := [None] * SIZE, [x.tolist() for x in shared.parameters()])
    assert copies == copies[:1] * SIZE


def layers(count=3):
    return nn.Sequential(*(x for _ in range(count) for x in (nn.Linear(4, 4), nn.Tanh())))


class Custom(nn.Module):
    def __init__(self, compute):
        super().__init__()
        self.a, self.b, self.c, self.compute = layers(1), layers(1), layers(1), compute

    def forward(self, x):
        return self.compute(self, x)


def check_a_chosen_thread_count_stays():
    assert opsmith.get_num_threads() == 3
    opsmith.set_num_threads(1)


def check_the_weights_are_those_of_the_combined_batch():
    train(*pair(layers, device_ids=[DEVICE]))
    train(*pair(layers, bucket_cap_mb=TINY))
    train(*pair(layers, bucket_cap_mb=3 * TINY, gradient_as_bucket_view=True))


def check_accumulation():
    train(*pair(layers, bucket_cap_mb=TINY), micro_steps=4)
    alone, shared = pair(layers)
    with shared.no_sync():
        for model in (alone, shared):
            loss_of(model, shards(0)[RANK]).backward()
    same_grads(alone, shared)


def check_tied_frozen_and_replaced_parameters():
    def make():
        model = layers()
        model[4].weight = model[0].weight
        model[2].requires_grad_(False)
        return model

    models = pair(make, bucket_cap_mb=TINY)
    train(*models)
    for model in (models[0], models[1].module):
        model[2].requires_grad_(True)
        model[0].bias = nn.Parameter(opsmith.ones(4, device=DEVICE))
    train(*models)


def check_checkpoints_that_share_parameters():
    def compute(m, x):
        for _ in range(1 + m.depth):
            x = checkpoint(m.b, m.a(x))
        return checkpoint(m.c, x)

    alone, shared = pair(lambda: Custom(compute), bucket_cap_mb=TINY)
    for depth in (0, 2, 1):  # With more uses than ever before, a bucket goes too early.
        alone.depth = shared.module.depth = depth
        train(alone, shared, steps=2)


def check_unused_parameters():
    def compute(m, x):
        return m.a(x) if x[0, 0] > 0.5 else m.b(x) if x[0, 0] > -0.5 else x * anchor

    anchor = opsmith.ones((), device=DEVICE, requires_grad=True)
    alone, shared = pair(lambda: Custom(compute), bucket_cap_mb=TINY, find_unused_parameters=True)
    train(alone, shared, steps=6, batch_is_split=True)
    train(alone, shared, micro_steps=2, batch_is_split=True)
    assert shared.module.c[0].weight.grad is None
    _, strict = pair(lambda: Custom(lambda m, x: m.b(m.a(m.c(x) if RANK else x))))
    if SIZE > 1:
        raises(RuntimeError, "module.c.0.weight", loss_of(strict, shards(0)[0]).backward)


def check_other_shapes_of_pass():
    def penalty(model, x):
        (slope,) = opsmith.autograd.grad(model(x.requires_grad_()).sum(), x, create_graph=True)
        (slope.square().sum() + model(x).sum()).backward()

    def twice(model, x):
        first, second = model(x), model(2 * x)
        first.sum().backward(retain_graph=True)
        (first * second).sum().backward()

    def chosen(model, x):
        model(x).sum().backward(inputs=list(model.parameters())[1:4])

    def failing(model, x):
        x.requires_grad_().register_hook(lambda _: 1 / 0)
        raises(ZeroDivisionError, "", model(x * 1).sum().backward)
        model.zero_grad()
        model(x.detach()).sum().backward()

    alone, shared = pair(layers, bucket_cap_mb=TINY)
    for run in (penalty, twice, chosen, failing):
        run(alone, shards(0).flatten(0, 1).clone())
        run(shared, shards(0)[RANK].clone())
        for x in alone.parameters():
            x.grad = None if x.grad is None else x.grad / SIZE
        same_grads(alone, shared)
        alone.zero_grad(), shared.zero_grad()


def check_each_pass_is_averaged_whatever_holds_the_output():
    record = make_dataclass("Record", ["items"], slots=True)
    holders = [
        (lambda y: [record({"y": y})], lambda output: output[0].items["y"]),
        (lambda y: opsmith.distributions.Normal(y, 1.0), lambda output: output.mean),
    ]
    for wrap, unwrap in holders:
        alone, shared = pair(lambda wrap=wrap: Custom(lambda m, x: wrap(m.c(m.b(m.a(x))))))
        for model, rows in ((alone, slice(None)), (shared, RANK)):
            for output in [model(shards(step)[rows]) for step in range(2)]:
                unwrap(output).mean().backward()
        same_grads(alone, shared)


def check_allowing_unused_parameters_late_or_on_one_ranks_call():
    def make():
        return Custom(lambda m, x: m.a(x))

    alone, shared = pair(make)
    shared(shards(0)[RANK])
    shared.find_unused_parameters = True
    train(alone, shared)
    alone, shared = pair(make, find_unused_parameters=True)
    if RANK == 0:
        shared(shards(0)[0])
    dist.barrier()
    train(alone, shared)


def check_expanded_and_ignored_state():
    model = nn.Linear(1, 1)
    nn.init.constant_(model.bias, RANK)
    model.register_buffer("wide", (opsmith.arange(3) + RANK).expand(2, 3))
    model.register_buffer("own", opsmith.full((RANK + 1,), RANK))
    model._ddp_params_and_buffers_to_ignore = ["bias", "own"]
    shared = DDP(model)
    (shared(opsmith.ones(1)) * RANK).backward()
    assert model.wide.tolist() == [[0, 1, 2]] * 2 and model.own.tolist() == [RANK] * (RANK + 1)
    assert model.bias.item() == model.bias.grad.item() == RANK
    assert model.weight.grad.item() == (SIZE - 1) / 2


def check_buckets_complete_while_the_pass_is_still_running():
    if SIZE == 1:
        return
    _, shared = pair(layers, bucket_cap_mb=TINY)
    loss_of(shared, shards(0)[RANK]).backward()
    events = []

    def in_the_first_layer(grad):
        (sums, work), *_ = shared._reducer._pass.sent
        while not work._done:  # Nothing here calls MPI, so only the polling thread can end this.
            time.sleep(0.001)
        events.append(("reduced", shared.module[0].weight.grad, sums / SIZE))

    def watch(module, args, output):
        output.register_hook(in_the_first_layer)

    shared.zero_grad()
    shared.module[0].register_forward_hook(watch)
    loss_of(shared, shards(1)[RANK]).backward()
    ((_, first_layers_grad, early_mean),) = events
    assert first_layers_grad is None and not _work._lanes
    assert any(
        early_mean.tolist() == x.grad.flatten().tolist() for x in shared.module[4].parameters()
    )


def check_buffers_follow_the_first_rank():
    for follows in (True, False):
        shared = DDP(nn.BatchNorm1d(4).to(DEVICE), broadcast_buffers=follows)
        batch = shards(0)
        (shared(batch[RANK]) * shared(batch[RANK])).sum().backward()
        with opsmith.no_grad():
            shared.eval()(batch[RANK])
        close(shared.module.running_mean, 0.19 * batch[0 if follows else RANK].mean(0))


def check_sync_batch_norm():
    def make():
        norms = nn.BatchNorm2d(3), nn.BatchNorm2d(3, momentum=None, affine=False)
        return nn.Sequential(nn.Conv2d(2, 3, 1), norms[0], nn.Tanh(), norms[1], nn.Conv2d(3, 1, 1))

    opsmith.manual_seed(0)
    alone = make().to(DEVICE)
    synced = nn.SyncBatchNorm.convert_sync_batchnorm(copy.deepcopy(alone))
    train(alone, DDP(synced, bucket_cap_mb=TINY), shape=(2, 2, 3, 2))
    whole = (1e6 + shards(0, (5, 3))).flatten(0, 1).requires_grad_()
    rows = slice(0, 0) if RANK == 0 and SIZE > 1 else slice(5 * RANK * (RANK > 1), 5 * RANK + 5)
    mine = whole.detach()[rows].requires_grad_()
    nn.BatchNorm1d(3, device=DEVICE)(whole).sin().sum().backward()
    nn.SyncBatchNorm(3, device=DEVICE)(mine).sin().sum().backward()
    close(mine.grad, whole.grad[rows], tolerance=1e-7)


def check_mixed_dtypes_and_copies():
    class Mixed(nn.Module):
        def __init__(self):
            super().__init__()
            kinds = (opsmith.float16, opsmith.float32, opsmith.bfloat16, opsmith.float16)
            self.weights = nn.ParameterList(opsmith.ones(2, dtype=kind) for kind in kinds)

        def forward(self, factor):
            return {"loss": [sum((factor * x.float()).sum() for x in self.weights)]}

    shared = copy.deepcopy(DDP(Mixed().to(DEVICE)))
    shared(factor=49152 + 2048 * RANK)["loss"][0].backward()  # The sum overflows a float16.
    for x in shared.parameters():
        assert x.grad.dtype is x.dtype and x.grad.tolist() == [49152 + 1024 * (SIZE - 1)] * 2


def check_refusals():
    raises(RuntimeError, "no parameter", DDP, nn.ReLU())
    raises(RuntimeError, "lazy", DDP, nn.LazyLinear(2))
    raises(ValueError, "device_ids", DDP, nn.Linear(1, 1), device_ids=[0])
    raises(TypeError, "device_ids must be a list", DDP, nn.Linear(1, 1), device_ids=RANK)
    raises(ValueError, "bucket_cap_mb must be", DDP, nn.Linear(1, 1), bucket_cap_mb="2")
    if SIZE > 1:
        model = nn.Linear(2, 2 + (RANK == 1))
        raises(RuntimeError, "rank 1 has module.weight of opsmith.float64 [3, 2]", DDP, model)
        _, shared = pair(layers)
        loss_of(shared, shards(0)[RANK]).backward()
        one_more_batch = loss_of(shared, shards(1)[RANK]).backward
        raises(RuntimeError, "gradients in backward()", dist.barrier if RANK else one_more_batch)


run_all(globals())
