"""Special functions."""

from opsmith._api.special import *  # noqa: F403
