# Generated from the op schema. Edit that and run scripts/generate.
# The first overload that fits wins, as at run time, and == gives a Tensor.
# mypy: disable-error-code="overload-overlap, overload-cannot-match, override"
from collections.abc import Sequence
from typing import Literal, overload

from typing_extensions import Self

from opsmith import return_types
from opsmith._core import Generator, Tensor
from opsmith._core import device as _device
from opsmith._core import dtype as _dtype
from opsmith._core import layout as _layout
from opsmith._core import memory_format as _memory_format

__all__ = [
    "adaptive_avg_pool1d",
    "adaptive_max_pool1d_with_indices",
    "adaptive_max_pool2d_with_indices",
    "adaptive_max_pool3d_with_indices",
    "affine_grid",
    "alpha_dropout",
    "alpha_dropout_",
    "avg_pool1d",
    "avg_pool2d",
    "avg_pool3d",
    "batch_norm",
    "bilinear",
    "binary_cross_entropy",
    "binary_cross_entropy_with_logits",
    "celu",
    "celu_",
    "channel_shuffle",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
    "cosine_embedding_loss",
    "cosine_similarity",
    "cross_entropy",
    "ctc_loss",
    "dropout",
    "dropout1d",
    "dropout1d_",
    "dropout2d",
    "dropout2d_",
    "dropout3d",
    "dropout3d_",
    "dropout_",
    "elu",
    "elu_",
    "embedding",
    "embedding_bag",
    "feature_alpha_dropout",
    "feature_alpha_dropout_",
    "fold",
    "gaussian_nll_loss",
    "gelu",
    "glu",
    "grid_sample",
    "group_norm",
    "hardshrink",
    "hardsigmoid",
    "hardsigmoid_",
    "hardswish",
    "hardswish_",
    "hardtanh",
    "hardtanh_",
    "hinge_embedding_loss",
    "huber_loss",
    "instance_norm",
    "interpolate",
    "kl_div",
    "l1_loss",
    "layer_norm",
    "leaky_relu",
    "leaky_relu_",
    "linear",
    "local_response_norm",
    "log_softmax",
    "logsigmoid",
    "margin_ranking_loss",
    "max_pool1d_with_indices",
    "max_pool2d_with_indices",
    "max_pool3d_with_indices",
    "mish",
    "mish_",
    "mse_loss",
    "multilabel_soft_margin_loss",
    "nll_loss",
    "normalize",
    "one_hot",
    "pad",
    "pairwise_distance",
    "pixel_shuffle",
    "pixel_unshuffle",
    "poisson_nll_loss",
    "prelu",
    "relu",
    "relu6",
    "relu6_",
    "relu_",
    "rms_norm",
    "scaled_dot_product_attention",
    "selu",
    "selu_",
    "sigmoid",
    "silu",
    "silu_",
    "smooth_l1_loss",
    "soft_margin_loss",
    "softmax",
    "softmin",
    "softplus",
    "softshrink",
    "softsign",
    "tanh",
    "tanhshrink",
    "threshold",
    "threshold_",
    "triplet_margin_loss",
    "unfold",
]

def adaptive_avg_pool1d(input: Tensor, output_size: int | Sequence[int]) -> Tensor:
    """The mean of each of `output_size` windows that cover the last dimension."""
def adaptive_max_pool1d_with_indices(input: Tensor, output_size: int | Sequence[int]) -> tuple[Tensor, Tensor]:
    """The largest element of each of `output_size` windows that cover the last dimension, and its flat index."""
def adaptive_max_pool2d_with_indices(input: Tensor, output_size: int | Sequence[int]) -> tuple[Tensor, Tensor]:
    """The largest element of each of `output_size` windows that cover the last two dimensions, and its flat index."""
def adaptive_max_pool3d_with_indices(input: Tensor, output_size: int | Sequence[int]) -> tuple[Tensor, Tensor]:
    """The largest element of each of `output_size` windows that cover the last three dimensions, and its flat index."""
def affine_grid(theta: Tensor, size: Sequence[int], align_corners: bool = False) -> Tensor:
    """The grid with which `grid_sample` applies a batch of affine maps, for a result of shape `size`."""
def alpha_dropout(input: Tensor, p: float = 0.5, training: bool = False, inplace: bool = False) -> Tensor:
    """Dropout for SELU networks, which keeps a mean of 0 and a variance of 1."""
def alpha_dropout_(input: Tensor, p: float = 0.5, training: bool = False) -> Tensor:
    """Dropout for SELU networks, which keeps a mean of 0 and a variance of 1. Works in place."""
def avg_pool1d(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = (), padding: int | Sequence[int] = 0, ceil_mode: bool = False, count_include_pad: bool = True) -> Tensor:
    """The mean of each window over the last dimension."""
def avg_pool2d(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = (), padding: int | Sequence[int] = 0, ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: int | None = None) -> Tensor:
    """The mean of each window over the last two dimensions."""
def avg_pool3d(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = (), padding: int | Sequence[int] = 0, ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: int | None = None) -> Tensor:
    """The mean of each window over the last three dimensions."""
def batch_norm(input: Tensor, running_mean: Tensor | None, running_var: Tensor | None, weight: Tensor | None = None, bias: Tensor | None = None, training: bool = False, momentum: float = 0.1, eps: float = 1e-05) -> Tensor:
    """Normalizes each channel over the batch, then scales and shifts it. Training uses the batch's mean and variance, and moves the running ones towards them by `momentum`; evaluation uses the running ones."""
def bilinear(input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input1 @ weight[o] @ input2 + bias[o]` for each output feature `o`."""
def binary_cross_entropy(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """The cross entropy between two probabilities per element. Logarithms stop at -100."""
def binary_cross_entropy_with_logits(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean', pos_weight: Tensor | None = None) -> Tensor:
    """`binary_cross_entropy` of the input's sigmoid, without overflow. `pos_weight` scales the positive term."""
def celu(input: Tensor, alpha: float = 1.0, inplace: bool = False) -> Tensor:
    """Keeps positive elements and maps the others to `alpha * (exp(x / alpha) - 1)`."""
def celu_(input: Tensor, alpha: float = 1.0) -> Tensor:
    """Keeps positive elements and maps the others to `alpha * (exp(x / alpha) - 1)`. Works in place."""
def channel_shuffle(input: Tensor, groups: int) -> Tensor:
    """Cuts dimension 1 into `groups`, and takes a channel from each in turn."""
@overload
def conv1d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor:
    """Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, length]`, whose batch may be left out."""
@overload
def conv1d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = 'valid', dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor:
    """A `padding` of \"valid\" is none, and \"same\" keeps the input's size."""
@overload
def conv2d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor:
    """Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, height, width]`, whose batch may be left out."""
@overload
def conv2d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = 'valid', dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor:
    """A `padding` of \"valid\" is none, and \"same\" keeps the input's size."""
@overload
def conv3d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor:
    """Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, depth, height, width]`, whose batch may be left out."""
@overload
def conv3d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = 'valid', dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor:
    """A `padding` of \"valid\" is none, and \"same\" keeps the input's size."""
def conv_transpose1d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1) -> Tensor:
    """The adjoint of `conv1d`, with filters `[in, out / groups, *kernel]`."""
def conv_transpose2d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1) -> Tensor:
    """The adjoint of `conv2d`, with filters `[in, out / groups, *kernel]`."""
def conv_transpose3d(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1) -> Tensor:
    """The adjoint of `conv3d`, with filters `[in, out / groups, *kernel]`."""
def cosine_embedding_loss(input1: Tensor, input2: Tensor, target: Tensor, margin: float = 0.0, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """One minus the cosine of two vectors where the target is 1, and `max(0, cosine - margin)` where it is -1."""
def cosine_similarity(x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-08) -> Tensor:
    """The cosine of the angle between vectors along `dim`. Each norm counts as at least `eps`."""
def cross_entropy(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: bool | None = None, ignore_index: int = -100, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean', label_smoothing: float = 0.0) -> Tensor:
    """The cross entropy between the softmax of the input and the target, which holds class indices or probabilities."""
@overload
def ctc_loss(log_probs: Tensor, targets: Tensor, input_lengths: Tensor, target_lengths: Tensor, blank: int = 0, reduction: Literal['none', 'mean', 'sum'] = 'mean', zero_infinity: bool = False) -> Tensor:
    """Minus the log-probability of each target sequence, over all its alignments with `log_probs` of shape (time, batch, classes)."""
@overload
def ctc_loss(log_probs: Tensor, targets: Tensor, input_lengths: Sequence[int], target_lengths: Sequence[int], blank: int = 0, reduction: Literal['none', 'mean', 'sum'] = 'mean', zero_infinity: bool = False) -> Tensor:
    """Minus the log-probability of each target sequence, over all its alignments with `log_probs` of shape (time, batch, classes)."""
def dropout(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """In training, zeroes each element with probability `p` and divides the rest by `1 - p`."""
def dropout1d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, L) or (C, L)."""
def dropout1d_(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, L) or (C, L). Works in place."""
def dropout2d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, H, W). With fewer dimensions, the channels are still the second."""
def dropout2d_(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, H, W). With fewer dimensions, the channels are still the second. Works in place."""
def dropout3d(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, D, H, W) or (C, D, H, W)."""
def dropout3d_(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """Dropout of whole channels of an input of shape (N, C, D, H, W) or (C, D, H, W). Works in place."""
def dropout_(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor:
    """In training, zeroes each element with probability `p` and divides the rest by `1 - p`. Works in place."""
def elu(input: Tensor, alpha: float = 1.0, inplace: bool = False) -> Tensor:
    """Keeps positive elements and maps the others to `alpha * (exp(x) - 1)`."""
def elu_(input: Tensor, alpha: float = 1.0) -> Tensor:
    """Keeps positive elements and maps the others to `alpha * (exp(x) - 1)`. Works in place."""
def embedding(input: Tensor, weight: Tensor, padding_idx: int | None = None, max_norm: float | None = None, norm_type: float = 2.0, scale_grad_by_freq: bool = False, sparse: bool = False) -> Tensor:
    """The rows of `weight` that `input` names. Row `padding_idx` gets no gradient. With `max_norm`, longer rows among them are first scaled down, in `weight` itself."""
def embedding_bag(input: Tensor, weight: Tensor, offsets: Tensor | None = None, max_norm: float | None = None, norm_type: float = 2, scale_grad_by_freq: bool = False, mode: str = 'mean', sparse: bool = False, per_sample_weights: Tensor | None = None, include_last_offset: bool = False, padding_idx: int | None = None) -> Tensor:
    """The \"sum\", \"mean\" or \"max\" of each bag of rows of `weight`. A bag is a row of a matrix `input`, or the stretch of a vector `input` that starts at one of `offsets`. An empty bag gives zeros, and `padding_idx` is left out."""
def feature_alpha_dropout(input: Tensor, p: float = 0.5, training: bool = False, inplace: bool = False) -> Tensor:
    """`alpha_dropout` of whole channels, which are the second dimension."""
def feature_alpha_dropout_(input: Tensor, p: float = 0.5, training: bool = False) -> Tensor:
    """`alpha_dropout` of whole channels, which are the second dimension. Works in place."""
def fold(input: Tensor, output_size: int | Sequence[int], kernel_size: int | Sequence[int], dilation: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, stride: int | Sequence[int] = 1) -> Tensor:
    """Adds each column back to the patch that `unfold` would take it from."""
def gaussian_nll_loss(input: Tensor, target: Tensor, var: Tensor | float, full: bool = False, eps: float = 1e-06, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """Minus the log-likelihood of the target under a normal distribution with mean `input` and variance `var`."""
def gelu(input: Tensor, *, approximate: Literal['none', 'tanh'] = 'none') -> Tensor:
    """Scales each element by the standard normal CDF at that element."""
def glu(input: Tensor, dim: int = -1) -> Tensor:
    """The first half along `dim` times the sigmoid of the second half."""
def grid_sample(input: Tensor, grid: Tensor, mode: Literal['bilinear', 'nearest', 'bicubic'] = 'bilinear', padding_mode: Literal['zeros', 'border', 'reflection'] = 'zeros', align_corners: bool | None = None) -> Tensor:
    """Reads images or volumes at the points of `grid`, whose coordinates run from -1 to 1 with x first."""
def group_norm(input: Tensor, num_groups: int, weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-05) -> Tensor:
    """Gives each group of channels of each sample mean 0 and variance 1, then scales and shifts each channel."""
def hardshrink(input: Tensor, lambd: float = 0.5) -> Tensor:
    """Zeroes the elements that are within `lambd` of zero."""
def hardsigmoid(input: Tensor, inplace: bool = False) -> Tensor:
    """`relu6(x + 3) / 6`."""
def hardsigmoid_(input: Tensor) -> Tensor:
    """`relu6(x + 3) / 6`. Works in place."""
def hardswish(input: Tensor, inplace: bool = False) -> Tensor:
    """`x * hardsigmoid(x)`."""
def hardswish_(input: Tensor) -> Tensor:
    """`x * hardsigmoid(x)`. Works in place."""
def hardtanh(input: Tensor, min_val: float = -1.0, max_val: float = 1.0, inplace: bool = False) -> Tensor:
    """Clamps each element between `min_val` and `max_val`. The gradient is zero at both ends."""
def hardtanh_(input: Tensor, min_val: float = -1.0, max_val: float = 1.0) -> Tensor:
    """Clamps each element between `min_val` and `max_val`. The gradient is zero at both ends. Works in place."""
def hinge_embedding_loss(input: Tensor, target: Tensor, margin: float = 1.0, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """The input where the target is 1, and `max(0, margin - input)` where it is -1."""
def huber_loss(input: Tensor, target: Tensor, reduction: Literal['none', 'mean', 'sum'] = 'mean', delta: float = 1.0, weight: Tensor | None = None) -> Tensor:
    """Half the squared difference up to a difference of `delta`, and linear beyond, times `weight`."""
def instance_norm(input: Tensor, running_mean: Tensor | None = None, running_var: Tensor | None = None, weight: Tensor | None = None, bias: Tensor | None = None, use_input_stats: bool = True, momentum: float = 0.1, eps: float = 1e-05) -> Tensor:
    """Normalizes each channel of each sample, by its own mean and variance or by the running ones, then scales and shifts it."""
def interpolate(input: Tensor, size: int | Sequence[int] | None = None, scale_factor: float | Sequence[float] | None = None, mode: Literal['nearest', 'nearest-exact', 'linear', 'bilinear', 'trilinear', 'bicubic', 'lanczos', 'area'] = 'nearest', align_corners: bool | None = None, recompute_scale_factor: bool | None = None, antialias: bool = False) -> Tensor:
    """Resizes the dimensions after the batch and the channels, to `size` or by `scale_factor`."""
def kl_div(input: Tensor, target: Tensor, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum', 'batchmean'] = 'mean', log_target: bool = False) -> Tensor:
    """The Kullback-Leibler divergence of the target from the input, which holds log-probabilities."""
def l1_loss(input: Tensor, target: Tensor, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean', weight: Tensor | None = None) -> Tensor:
    """The absolute difference between input and target. With `weight`, the mean is a weighted one."""
def layer_norm(input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-05) -> Tensor:
    """Gives the last dimensions, of shape `normalized_shape`, mean 0 and variance 1, then scales and shifts each element."""
def leaky_relu(input: Tensor, negative_slope: float = 0.01, inplace: bool = False) -> Tensor:
    """Keeps positive elements and scales the others by `negative_slope`."""
def leaky_relu_(input: Tensor, negative_slope: float = 0.01) -> Tensor:
    """Keeps positive elements and scales the others by `negative_slope`. Works in place."""
def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input @ weight.T + bias`."""
def local_response_norm(input: Tensor, size: int, alpha: float = 0.0001, beta: float = 0.75, k: float = 1.0) -> Tensor:
    """Divides by `(k + alpha * m) ** beta`, where `m` is the mean square over `size` neighbouring channels."""
def log_softmax(input: Tensor, dim: int | None = None, _stacklevel: int = 3, dtype: _dtype | None = None) -> Tensor:
    """Turns scores into log-probabilities along `dim`, which has the default of `softmax`."""
def logsigmoid(input: Tensor) -> Tensor:
    """The logarithm of the logistic function, without overflow."""
def margin_ranking_loss(input1: Tensor, input2: Tensor, target: Tensor, margin: float = 0.0, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """`max(0, margin - target * (input1 - input2))`."""
def max_pool1d_with_indices(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = (), padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False) -> tuple[Tensor, Tensor]:
    """`max_pool1d`, and the flat index of each maximum within its channel."""
def max_pool2d_with_indices(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = (), padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False) -> tuple[Tensor, Tensor]:
    """`max_pool2d`, and the flat index of each maximum within its channel."""
def max_pool3d_with_indices(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = (), padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False) -> tuple[Tensor, Tensor]:
    """`max_pool3d`, and the flat index of each maximum within its channel."""
def mish(input: Tensor, inplace: bool = False) -> Tensor:
    """`x * tanh(softplus(x))`."""
def mish_(input: Tensor) -> Tensor:
    """`x * tanh(softplus(x))`. Works in place."""
def mse_loss(input: Tensor, target: Tensor, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean', weight: Tensor | None = None) -> Tensor:
    """The squared difference between input and target. With `weight`, the mean is a weighted one."""
def multilabel_soft_margin_loss(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """`binary_cross_entropy_with_logits`, averaged over the labels in the last dimension."""
def nll_loss(input: Tensor, target: Tensor, weight: Tensor | None = None, size_average: bool | None = None, ignore_index: int = -100, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """Minus the input, a log-probability, at each target class, scaled by that class's `weight`."""
def normalize(input: Tensor, p: float = 2.0, dim: int | Sequence[int] | None = 1, eps: float = 1e-12, out: Tensor | None = None) -> Tensor:
    """Divides by the `p`-norm along `dim`, or by `eps` if that is larger."""
def one_hot(input: Tensor, num_classes: int = -1) -> Tensor:
    """Adds a last dimension that is 1 at each element's value and 0 elsewhere. By default it is just long enough."""
def pad(input: Tensor, pad: Sequence[int], mode: str = 'constant', value: float | None = None) -> Tensor:
    """Extends the last dimensions. `pad` has the widths before and after each, the last one first; a negative width crops. `mode` is \"constant\" (with `value`), \"reflect\", \"replicate\" or \"circular\"."""
def pairwise_distance(x1: Tensor, x2: Tensor, p: float = 2, eps: float = 1e-06, keepdim: bool = False) -> Tensor:
    """The `p`-norm of `x1 - x2 + eps` along the last dimension."""
def pixel_shuffle(input: Tensor, upscale_factor: int) -> Tensor:
    """Spreads channels over the image, from [*, c * r * r, h, w] to [*, c, h * r, w * r]."""
def pixel_unshuffle(input: Tensor, downscale_factor: int) -> Tensor:
    """Gathers blocks of pixels into channels, from [*, c, h * r, w * r] to [*, c * r * r, h, w]."""
def poisson_nll_loss(input: Tensor, target: Tensor, log_input: bool = True, full: bool = False, size_average: bool | None = None, eps: float = 1e-08, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """Minus the log-likelihood of the target under a Poisson distribution. `full` adds Stirling's estimate of `log(target!)`."""
def prelu(input: Tensor, weight: Tensor) -> Tensor:
    """Keeps positive elements and scales the others by `weight`, which has one slope, or one per channel (dim 1)."""
def relu(input: Tensor, inplace: bool = False) -> Tensor:
    """Replaces negative elements with zero."""
def relu6(input: Tensor, inplace: bool = False) -> Tensor:
    """Clamps each element between 0 and 6."""
def relu6_(input: Tensor) -> Tensor:
    """Clamps each element between 0 and 6. Works in place."""
def relu_(input: Tensor) -> Tensor:
    """Replaces negative elements with zero. Works in place."""
def rms_norm(input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None = None, eps: float | None = None) -> Tensor:
    """Divides the last dimensions, of shape `normalized_shape`, by their root mean square, then scales each element."""
def scaled_dot_product_attention(query: Tensor, key: Tensor, value: Tensor, attn_mask: Tensor | None = None, dropout_p: float = 0.0, is_causal: bool = False, *, scale: float | None = None, enable_gqa: bool = False) -> Tensor:
    """`softmax(scale * query @ key.mT + attn_mask) @ value`, where `scale` defaults to one over the square root of the last size of `query`. A bool mask is true where a query may attend, and a query that may attend to nothing gives zeros. With `enable_gqa`, consecutive heads of `query` share a head of `key` and `value`. Without dropout, memory is linear in the sequence."""
def selu(input: Tensor, inplace: bool = False) -> Tensor:
    """An `elu` whose constants keep the mean and variance of a standard normal input."""
def selu_(input: Tensor) -> Tensor:
    """An `elu` whose constants keep the mean and variance of a standard normal input. Works in place."""
def sigmoid(input: Tensor) -> Tensor:
    """The logistic function, `1 / (1 + exp(-x))`."""
def silu(input: Tensor, inplace: bool = False) -> Tensor:
    """`x * sigmoid(x)`."""
def silu_(input: Tensor) -> Tensor:
    """`x * sigmoid(x)`. Works in place."""
def smooth_l1_loss(input: Tensor, target: Tensor, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean', beta: float = 1.0) -> Tensor:
    """`l1_loss` with its corner rounded by a parabola, for differences below `beta`."""
def soft_margin_loss(input: Tensor, target: Tensor, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """`log(1 + exp(-target * input))`, for targets of 1 or -1."""
def softmax(input: Tensor, dim: int | None = None, _stacklevel: int = 3, dtype: _dtype | None = None) -> Tensor:
    """Turns scores into probabilities along `dim`, which by default is 0 for 0, 1 or 3 dimensions and otherwise 1."""
def softmin(input: Tensor, dim: int | None = None, _stacklevel: int = 3, dtype: _dtype | None = None) -> Tensor:
    """The `softmax` of the negated input."""
def softplus(input: Tensor, beta: float = 1, threshold: float = 20) -> Tensor:
    """`log(1 + exp(beta * x)) / beta`, or `x` where `beta * x` exceeds `threshold`."""
def softshrink(input: Tensor, lambd: float = 0.5) -> Tensor:
    """Moves each element towards zero by `lambd`, stopping at zero."""
def softsign(input: Tensor) -> Tensor:
    """`x / (1 + abs(x))`."""
def tanh(input: Tensor) -> Tensor:
    """The hyperbolic tangent of each element."""
def tanhshrink(input: Tensor) -> Tensor:
    """`x - tanh(x)`."""
def threshold(input: Tensor, threshold: float, value: float, inplace: bool = False) -> Tensor:
    """Replaces the elements that are at most `threshold` with `value`."""
def threshold_(input: Tensor, threshold: float, value: float) -> Tensor:
    """Replaces the elements that are at most `threshold` with `value`. Works in place."""
def triplet_margin_loss(anchor: Tensor, positive: Tensor, negative: Tensor, margin: float = 1.0, p: float = 2, eps: float = 1e-06, swap: bool = False, size_average: bool | None = None, reduce: bool | None = None, reduction: Literal['none', 'mean', 'sum'] = 'mean') -> Tensor:
    """By how much the negative fails to be `margin` further from the anchor than the positive is."""
def unfold(input: Tensor, kernel_size: int | Sequence[int], dilation: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, stride: int | Sequence[int] = 1) -> Tensor:
    """Copies each sliding patch of `[batch, channels, height, width]` into a column. The batch may be left out."""
