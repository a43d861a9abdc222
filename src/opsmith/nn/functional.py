"""The functions behind the layers."""

from opsmith._api.functional import *  # noqa: F403
from opsmith.nn._pooling import *  # noqa: F403
