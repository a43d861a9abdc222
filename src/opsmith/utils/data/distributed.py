"""Sharing a dataset among the processes of a data-parallel job."""

from __future__ import annotations

from collections.abc import Iterator, Sized

import opsmith
from opsmith._integers import to_int

from ._utils.checks import check_count
from .dataset import Dataset, length
from .sampler import Sampler, count_batches


class DistributedSampler(Sampler[int]):
    """Process `rank`'s share of the indices. Call `set_epoch` before each epoch to reshuffle.

    Shares are equal: the first indices repeat to fill them, or with `drop_last` the last ones go.
    `num_replicas` and `rank` default to those of the process group.
    """

    def __init__(
        self,
        dataset: Dataset[object],
        num_replicas: int | None = None,
        rank: int | None = None,
        shuffle: bool = True,
        seed: int = 0,
        drop_last: bool = False,
    ) -> None:
        if (num_replicas is None or rank is None) and not opsmith.distributed.is_initialized():
            raise ValueError(
                "DistributedSampler: give num_replicas and rank, or call init_process_group first"
            )
        if num_replicas is None:
            num_replicas = opsmith.distributed.get_world_size()
        if rank is None:
            rank = opsmith.distributed.get_rank()
        self.num_replicas = check_count("DistributedSampler", "num_replicas", num_replicas)
        self.rank = check_count("DistributedSampler", "rank", rank, least=0)
        if rank >= num_replicas:
            raise ValueError(f"DistributedSampler: rank must be below {num_replicas}, got {rank}")
        if not isinstance(dataset, Sized):
            raise TypeError(
                f"DistributedSampler: a {type(dataset).__name__} has no length to share"
            )
        self.dataset: Dataset[object] = dataset
        self.shuffle, self.drop_last = shuffle, drop_last
        self.seed, self.epoch = to_int("DistributedSampler", "seed", seed), 0
        self.num_samples = count_batches(length(dataset), num_replicas, drop_last)
        self.total_size = self.num_samples * num_replicas

    def set_epoch(self, epoch: int) -> None:
        """Chooses the shuffle. Every process must give the same number."""
        self.epoch = to_int("DistributedSampler", "epoch", epoch)

    def __iter__(self) -> Iterator[int]:
        size = length(self.dataset)
        if size > self.total_size and not self.drop_last:
            raise RuntimeError(
                f"DistributedSampler: the dataset now has {size} samples, which do not fit in "
                f"{self.num_replicas} shares of {self.num_samples}; make a new sampler"
            )
        share = opsmith.arange(self.total_size)[self.rank :: self.num_replicas] % max(size, 1)
        if self.shuffle:
            stream = opsmith.Generator().manual_seed(self.seed + self.epoch)
            share = opsmith.randperm(size, generator=stream)[share]
        indices: list[int] = share.tolist()
        return iter(indices)

    def __len__(self) -> int:
        return self.num_samples
