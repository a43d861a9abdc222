"""Every op that computes or copies, on about a million elements. Views cost next to nothing."""

from collections.abc import Callable
from typing import Any

import numpy as np

SQUARE = (1000, 1000)
Rng = np.random.Generator


def _normal(*shape: int) -> Callable[[Rng], Any]:
    return lambda rng: rng.standard_normal(shape, np.float32)


def _unit(rng: Rng) -> Any:
    return rng.uniform(0.05, 0.95, SQUARE).astype(np.float32)


# An expression gets the inputs that it names.
INPUTS: dict[str, Callable[[Rng], Any]] = {
    **dict.fromkeys(("x", "y", "z"), _normal(*SQUARE)),
    "u": _unit,
    "w": _unit,
    "i": lambda rng: rng.integers(1, 1000, SQUARE),
    "j": lambda rng: rng.integers(1, 1000, SQUARE),
    "m": lambda rng: rng.random(SQUARE) < 0.5,
    "n": lambda rng: rng.random(SQUARE) < 0.5,
    "above_one": lambda rng: rng.uniform(1.1, 9, SQUARE).astype(np.float32),
    "signs": lambda rng: rng.choice(np.array([-1, 1], np.float32), SQUARE),
    "shifts": lambda rng: rng.integers(0, 20, SQUARE),
    "perms": lambda rng: rng.permuted(np.broadcast_to(np.arange(1000), SQUARE), axis=1).copy(),
    "rows": lambda rng: rng.permutation(1000),
    "places": lambda rng: rng.permutation(10**6),
    "v": _normal(1000),
    "flat": _normal(10**6),
    "edges": lambda rng: np.linspace(-3, 3, 1000, dtype=np.float32),
    "triples": _normal(333_333, 3),
    "batch": _normal(100, 100, 100),
    "signal": _normal(16, 16, 4096),
    "image": _normal(16, 16, 64, 64),
    "volume": _normal(2, 16, 32, 32, 32),
    "channels": lambda rng: rng.uniform(0.5, 2, 16).astype(np.float32),
    "kernel1": _normal(16, 16, 3),
    "kernel2": _normal(16, 16, 3, 3),
    "kernel3": _normal(16, 16, 3, 3, 3),
    "grid": lambda rng: rng.uniform(-1, 1, (16, 64, 64, 2)).astype(np.float32),
    "heads": _normal(8, 8, 256, 64),
}

# Each pattern is filled with each of its words.
_PATTERNS = {
    "lib.{}(x)": "abs asinh atan ceil clone cos cosh deg2rad erf erfc exp exp2 expm1 floor frac "
    "frexp isfinite isinf isnan isneginf isposinf nan_to_num neg rad2deg reciprocal round sigmoid "
    "sign signbit sin sinc sinh square tanh trunc aminmax argmax argmin corrcoef "
    "count_nonzero cov diff fliplr flipud histc max median min msort nanmedian norm ones_like "
    "rot90 sort std std_mean trace trapezoid cumulative_trapezoid tril triu var var_mean "
    "zeros_like",
    "lib.{}(u)": "acos asin atanh digamma erfinv lgamma log log10 log1p log2 logit rsqrt sqrt tan "
    "mean nanmean nansum sum",
    "lib.{}(x, y)": "add allclose atan2 copysign dist eq equal fmax fmin ge gt heaviside hypot "
    "inner isclose le logaddexp logaddexp2 lt maximum minimum mm mul ne nextafter rsub sub "
    "linalg.vecdot",
    "lib.{}(u, w)": "div float_power floor_divide fmod pow remainder xlogy",
    "lib.{}(i, j)": "add bitwise_and bitwise_or bitwise_xor floor_divide gcd isin lcm lt remainder",
    "lib.{}(i, shifts)": "bitwise_left_shift bitwise_right_shift",
    "lib.{}(m, n)": "bitwise_and logical_and logical_or logical_xor",
    "lib.{}(m)": "all any argwhere bitwise_not logical_not nonzero sum",
    "lib.{}(x, y, z)": "addcmul addmm lerp",
    "lib.{}(x, 0)": "amax argmax cummax cumsum log_softmax logsumexp max softmax sort sum var",
    "lib.{}(x, 1)": "amax amin cummax cummin cumprod cumsum log_softmax logcumsumexp logsumexp max "
    "median min roll softmax std",
    "lib.{}([x, y])": "cat column_stack dstack hstack stack vstack",
    "x.{}()": "bfloat16 bool char double half int long short zero_",
    "lib.{}((1000, 1000))": "ones zeros",
    "F.{}(x)": "celu elu gelu glu hardshrink hardsigmoid hardswish hardtanh leaky_relu logsigmoid "
    "mish normalize relu relu6 selu silu softplus softshrink softsign tanhshrink",
    "F.{}(x, y)": "cosine_similarity huber_loss l1_loss linear mse_loss pairwise_distance "
    "smooth_l1_loss",
    "F.{}(x, u)": "binary_cross_entropy_with_logits multilabel_soft_margin_loss poisson_nll_loss",
    "F.{}(x, signs)": "hinge_embedding_loss soft_margin_loss",
    "F.{}(x, rows)": "cross_entropy nll_loss",
    "F.{}1d(signal, 4)": "adaptive_avg_pool adaptive_max_pool avg_pool max_pool",
    "F.{}2d(image, 3)": "adaptive_avg_pool adaptive_max_pool avg_pool max_pool",
    "F.{}3d(volume, 2)": "adaptive_avg_pool adaptive_max_pool avg_pool max_pool",
    "F.{}1d(signal, kernel1)": "conv conv_transpose",
    "F.{}2d(image, kernel2)": "conv conv_transpose",
    "F.{}3d(volume, kernel3)": "conv conv_transpose",
    "F.{}(image, 4)": "channel_shuffle group_norm local_response_norm",
    "F.pixel_{}(image, 4)": "shuffle unshuffle",
    "F.{}(x, (1000,))": "layer_norm rms_norm",
    "F.pad(image, (2, 2, 2, 2), '{}')": "circular constant reflect replicate",
    "F.interpolate(image, (96, 96), mode='{}')": "area bicubic bilinear nearest nearest-exact",
    "x.scatter_reduce(1, i, y, '{}')": "amax amin mean prod sum",
    "lib.{}": "acosh(above_one) prod(signs) addcdiv(x,y,u) clamp(x,-1,1) clamp_min(x,0) "
    "clamp_max(x,0) round(x,decimals=2) div(u,w,rounding_mode='trunc') ldexp(x,shifts) "
    "where(m,x,y) masked_fill(x,m,0) masked_select(x,m) masked_scatter(x,m,y) gather(x,1,i) "
    "scatter(x,1,perms,y) scatter_add(x,1,i,y) take(x,i) take_along_dim(x,i,1) "
    "index_select(x,0,rows) index_select(x,1,rows) index_add(x,0,rows,y) index_copy(x,0,rows,y) "
    "index_fill(x,0,rows,1) index_put(x,(rows,),y) put(x,places,flat) repeat_interleave(v,1000) "
    "unravel_index(places,(1000,1000)) topk(x,10) kthvalue(x,10) mode(i) quantile(x,0.3,1) "
    "unique(i) unique_consecutive(i) bincount(places) bucketize(x,edges) searchsorted(edges,x) "
    "renorm(x,2,0,1) cdist(x,y) flip(x,(0,1)) tile(v,(1000,1)) diag(v) "
    "diag_embed(v) block_diag(x,y) cartesian_prod(v,v) kron(v,v) outer(v,v) addr(x,v,v) mv(x,v) "
    "addmv(v,x,v) dot(flat,flat) bmm(batch,batch) baddbmm(batch,batch,batch) "
    "addbmm(batch[0],batch,batch) tensordot(batch,batch) einsum('bij,bkj->bik',batch,batch) "
    "linalg.cross(triples,triples.flip(0)) linalg.multi_dot([x,y,v]) select_scatter(x,v,0,5) "
    "slice_scatter(x,y[:500],0,0,500) diagonal_scatter(x,v) arange(10**6) eye(1000) "
    "linspace(0,1,10**6) logspace(0,1,10**6) full((1000,1000),2.0) tril_indices(1000,1000) "
    "triu_indices(1000,1000) argsort(x,stable=True) linalg.vector_norm(x,3,1) equal(x,x.clone())",
    "F.{}": "gelu(x,approximate='tanh') softmin(x,1) threshold(x,0.5,0) prelu(image,channels) "
    "binary_cross_entropy(u,w) kl_div(x,u,reduction='sum') gaussian_nll_loss(x,y,u) "
    "margin_ranking_loss(x,y,signs) cosine_embedding_loss(x,y,signs[0]) triplet_margin_loss(x,y,z) "
    "ctc_loss(batch.log_softmax(2),shifts[:100,:20]+1,[100]*100,[20]*100) embedding(rows,x) "
    "embedding_bag(i[:100,:10],x) one_hot(rows) batch_norm(image,None,None,training=True) "
    "batch_norm(image,channels,channels) instance_norm(image) unfold(image,3) "
    "grid_sample(image,grid,align_corners=False) interpolate(signal,8192,mode='linear') "
    "interpolate(volume,40,mode='trilinear') bilinear(batch[0],batch[1],batch) "
    "scaled_dot_product_attention(heads,heads,heads)",
    "x{}": "[m] [rows] [:,rows] [i,j] .repeat(2,1) .T.contiguous() .sum_to_size(1,1000)",
}
_RANDOM = {
    "lib.{}": "rand_like(x) randn_like(x) randint(9,(1000,1000)) randperm(10**6) bernoulli(u) "
    "normal(x,u) multinomial(u,10) multinomial(u,10,True)",
    "x.{}()": "exponential_ normal_ uniform_",
    "F.{}": "dropout(x) dropout2d(image) dropout3d(volume)",
}


def _filled(patterns: dict[str, str]) -> list[str]:
    return [
        pattern.replace("{}", word) for pattern, words in patterns.items() for word in words.split()
    ]


EXPRESSIONS, RANDOM_EXPRESSIONS = _filled(_PATTERNS), _filled(_RANDOM)
