# Generated from the op schema. Edit that and run scripts/generate.
from typing import NamedTuple

from opsmith._core import Tensor
