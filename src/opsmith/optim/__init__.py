"""Optimizers, with PyTorch's arguments and state."""

from .native import SGD, Adam, AdamW
from .optimizer import Optimizer

__all__ = ["SGD", "Adam", "AdamW", "Optimizer"]
