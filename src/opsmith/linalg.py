"""Linear algebra."""

from opsmith._api.linalg import *  # noqa: F403
