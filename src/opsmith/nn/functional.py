"""The functions behind the layers."""

from opsmith._api.functional import *  # noqa: F403
