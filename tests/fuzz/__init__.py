"""Coverage-guided fuzzers for our parsers, which `scripts/fuzz` runs."""
