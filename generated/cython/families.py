# Generated from the op schema. Edit that and run scripts/generate.
"""Importing a family publishes its functions and adds its methods to Tensor."""

FAMILIES = (
    "activation",
    "arithmetic",
    "comparison",
    "conversion",
    "elementary",
    "factory",
    "indexing",
    "join",
    "logic",
    "matmul",
    "padding",
    "random",
    "rearrange",
    "reduction",
    "reshaping",
    "triangle",
    "view",
)

for family in FAMILIES:
    __import__(f"{__name__}.{family}")
