"""The layers, in files named as PyTorch's are."""

# ruff: noqa: F403
from typing import TYPE_CHECKING

from .activation import *
from .attention import *
from .batchnorm import *
from .container import *
from .conv import *
from .distance import *
from .dropout import *
from .flatten import *
from .fold import *
from .instancenorm import *
from .lazy import *
from .linear import *
from .loss import *
from .module import *
from .normalization import *
from .padding import *
from .pixelshuffle import *
from .pooling import *
from .rnn import *
from .sparse import *
from .sync_batchnorm import *
from .transformer import *
from .upsampling import *

if not TYPE_CHECKING:  # The classes, without the files' names: `utils` would hide `nn.utils`.
    __all__ = [name for name, value in globals().items() if isinstance(value, type)]
