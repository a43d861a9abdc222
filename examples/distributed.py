"""Trains on several processes, and resumes from its checkpoint as if it had never stopped.

mpiexec -n 4 python examples/distributed.py
"""

import argparse
from pathlib import Path

import opsmith as torch
import opsmith.distributed as dist
import opsmith.nn.functional as F
from opsmith import Tensor, nn
from opsmith.nn.parallel import DistributedDataParallel
from opsmith.utils.data import BatchSampler, DataLoader, DistributedSampler, TensorDataset

ARMS, HIDDEN, BATCH_SIZE_PER_RANK = 3, 64, 32


def spirals(count: int, seed: int) -> tuple[Tensor, Tensor]:
    """Points on the arms of a spiral, and the arm that each is on. Every rank makes the same."""
    stream = torch.Generator().manual_seed(seed)
    radius, arm = torch.rand(count, generator=stream) + 0.1, torch.arange(count) % ARMS
    angle = 6 * radius + 2 * torch.pi * arm / ARMS + 0.2 * torch.randn(count, generator=stream)
    return torch.stack([angle.cos(), angle.sin()], dim=1) * radius[:, None], arm


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--checkpoint", type=Path, default="spirals.pt")
    parser.add_argument("--save-every", type=int, default=25, metavar="STEPS")
    args = parser.parse_args()
    if min(args.epochs, args.save_every) < 1:
        parser.error("--epochs and --save-every must be at least 1")

    dist.init_process_group()
    rank, world_size = dist.get_rank(), dist.get_world_size()
    torch.manual_seed(rank)  # Dropout differs by rank. The first rank's weights go to all.
    dataset = TensorDataset(*spirals(4096, seed=0))
    sampler = DistributedSampler(dataset)
    batches = BatchSampler(sampler, BATCH_SIZE_PER_RANK, drop_last=False)
    net = nn.Sequential(
        *(nn.Linear(2, HIDDEN), nn.BatchNorm1d(HIDDEN), nn.ReLU()),
        *(nn.Linear(HIDDEN, HIDDEN), nn.ReLU(), nn.Dropout(0.1)),
        nn.Linear(HIDDEN, ARMS),
    )
    model = DistributedDataParallel(net)
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.02)
    last_step = args.epochs * len(batches)
    scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, last_step)

    def save(step: int) -> None:
        random_states = [torch.get_rng_state()] * world_size
        dist.all_gather_object(random_states, torch.get_rng_state())
        if rank == 0:  # `save` replaces the file at once, so a kill leaves the last whole one.
            state = {
                "step": step,
                "model": net.state_dict(),
                "optimizer": optimizer.state_dict(),
                "scheduler": scheduler.state_dict(),
                "random": random_states,
            }
            torch.save(state, args.checkpoint)

    # One rank reads the file, so the machines need not share a disk.
    found = [torch.load(args.checkpoint) if rank == 0 and args.checkpoint.exists() else None]
    dist.broadcast_object_list(found)
    step = 0
    if state := found[0]:
        if len(state["random"]) != world_size:
            parser.error(f"{args.checkpoint} was written by {len(state['random'])} ranks")
        if state["scheduler"]["T_max"] != last_step:  # Its learning rate would not end at zero.
            epochs = state["scheduler"]["T_max"] // len(batches)
            parser.error(f"{args.checkpoint} is from a run with --epochs {epochs}")
        step = state["step"]
        net.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
        scheduler.load_state_dict(state["scheduler"])
        torch.set_rng_state(state["random"][rank])
        if rank == 0:
            print(f"resuming after step {step} of {last_step}", flush=True)

    for epoch in range(step // len(batches), args.epochs):
        sampler.set_epoch(epoch)
        # With a generator of its own, starting a loader does not shift dropout's random stream.
        stream = torch.Generator().manual_seed(epoch)
        remaining = list(batches)[step % len(batches) :]
        for points, arms in DataLoader(dataset, batch_sampler=remaining, generator=stream):
            loss = F.cross_entropy(model(points), arms)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            scheduler.step()
            step += 1
            if step % args.save_every == 0 or step == last_step:
                save(step)
        dist.all_reduce(loss, dist.ReduceOp.AVG)
        if rank == 0:
            print(f"epoch {epoch + 1}: loss {loss.item():.4f}", flush=True)

    if rank == 0:  # Alone, so it calls the model inside the wrapper.
        points, arms = spirals(1024, seed=1)
        with torch.no_grad():
            correct = net.eval()(points).argmax(dim=1) == arms
        print(f"test accuracy: {correct.float().mean().item():.1%}")
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
