# Generated from the op schema. Edit that and run scripts/generate.
"""Importing a family publishes its functions and adds its methods to Tensor."""

FAMILIES = (
    "activation",
    "arithmetic",
    "clamping",
    "comparison",
    "conversion",
    "convolution",
    "division",
    "dropout",
    "elementary",
    "embedding",
    "extremes",
    "factory",
    "indexing",
    "join",
    "logic",
    "loss",
    "matmul",
    "normalization",
    "norms",
    "padding",
    "pooling",
    "random",
    "rearrange",
    "reduction",
    "representation",
    "resampling",
    "reshaping",
    "rounding",
    "scan",
    "scatter",
    "softmax",
    "special",
    "statistics",
    "triangle",
    "trigonometry",
    "view",
)

for family in FAMILIES:
    __import__(f"{__name__}.{family}")
