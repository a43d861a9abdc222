"""Calls every op of the schema with hostile arguments. scripts/sweep runs it."""
