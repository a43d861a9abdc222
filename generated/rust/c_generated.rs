// Generated from the op schema. Edit that and run scripts/generate.
// The body of a module whose parent declares the opaque `C_tensor`, as torch-sys does.

use super::C_tensor;
use std::ffi::{c_char, c_int};

/// A random generator. Null means the device's default one.
#[repr(C)]
pub struct C_generator {
    _private: [u8; 0],
}

/// A `Scalar`, or an optional int, float or bool.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct at_number {
    pub dtype: c_int,
    pub integer: i64,
    pub real: f64,
    pub imaginary: f64,
}

/// What a factory makes. Either may be `AT_NONE`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct at_options {
    pub dtype: c_int,
    pub device: c_int,
}

pub const AT_OK: c_int = 0;
pub const AT_NONE: c_int = -3;
pub const AT_CPU: c_int = -1;
pub const AT_META: c_int = -2;
pub const AT_CUDA: c_int = -4;
pub const AT_UINT8: c_int = 0;
pub const AT_INT8: c_int = 1;
pub const AT_INT16: c_int = 2;
pub const AT_INT32: c_int = 3;
pub const AT_INT64: c_int = 4;
pub const AT_FLOAT16: c_int = 5;
pub const AT_FLOAT32: c_int = 6;
pub const AT_FLOAT64: c_int = 7;
pub const AT_BOOL: c_int = 11;
pub const AT_BFLOAT16: c_int = 15;
pub const AT_CONTIGUOUS: c_int = 0;
pub const AT_PRESERVE: c_int = 1;
pub const AT_CHANNELS_LAST: c_int = 2;
pub const AT_CHANNELS_LAST_3D: c_int = 3;

pub const fn at_none() -> at_number {
    at_number { dtype: AT_NONE, integer: 0, real: 0.0, imaginary: 0.0 }
}
pub const fn at_bool(value: bool) -> at_number {
    at_number { dtype: AT_BOOL, integer: value as i64, ..at_none() }
}
pub const fn at_int(value: i64) -> at_number {
    at_number { dtype: AT_INT64, integer: value, ..at_none() }
}
pub const fn at_float(value: f64) -> at_number {
    at_number { dtype: AT_FLOAT64, real: value, ..at_none() }
}

// activation
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `relu(Tensor self) -> Tensor`
    ///
    /// Replaces negative elements with zero.
    pub fn atg_relu(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_relu_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`
    ///
    /// Zeroes the gradient wherever the input is at most `threshold`.
    pub fn atg_threshold_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, threshold: at_number) -> c_int;
    /// `leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`
    ///
    /// Keeps positive elements and scales the others by `negative_slope`.
    pub fn atg_leaky_relu(out: *mut *mut C_tensor, self_: *mut C_tensor, negative_slope: at_number) -> c_int;
    pub fn atg_leaky_relu_(out: *mut *mut C_tensor, self_: *mut C_tensor, negative_slope: at_number) -> c_int;
    /// `_leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope) -> Tensor`
    ///
    /// The gradient of `leaky_relu`.
    pub fn atg__leaky_relu_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, negative_slope: at_number) -> c_int;
    /// `sigmoid(Tensor self) -> Tensor`
    ///
    /// The logistic function, `1 / (1 + exp(-x))`.
    pub fn atg_sigmoid(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sigmoid_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sigmoid_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`
    ///
    /// The gradient of `sigmoid`, from its result.
    pub fn atg_sigmoid_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, output: *mut C_tensor) -> c_int;
    /// `tanh(Tensor self) -> Tensor`
    ///
    /// The hyperbolic tangent of each element.
    pub fn atg_tanh(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_tanh_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_tanh_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `tanh_backward(Tensor grad_output, Tensor output) -> Tensor`
    ///
    /// The gradient of `tanh`, from its result.
    pub fn atg_tanh_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, output: *mut C_tensor) -> c_int;
    /// `elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`
    ///
    /// Keeps positive elements and maps the others to `alpha * (exp(x) - 1)`.
    pub fn atg_elu(out: *mut *mut C_tensor, self_: *mut C_tensor, alpha: at_number, scale: at_number, input_scale: at_number) -> c_int;
    pub fn atg_elu_(out: *mut *mut C_tensor, self_: *mut C_tensor, alpha: at_number, scale: at_number, input_scale: at_number) -> c_int;
    /// `_elu_backward(Tensor grad_output, Tensor self, Scalar alpha, Scalar scale, Scalar input_scale) -> Tensor`
    ///
    /// The gradient of `elu`.
    pub fn atg__elu_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, alpha: at_number, scale: at_number, input_scale: at_number) -> c_int;
    /// `selu(Tensor self) -> Tensor`
    ///
    /// An `elu` whose constants keep the mean and variance of a standard normal input.
    pub fn atg_selu(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_selu_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `celu(Tensor self, Scalar alpha=1.0) -> Tensor`
    ///
    /// Keeps positive elements and maps the others to `alpha * (exp(x / alpha) - 1)`.
    pub fn atg_celu(out: *mut *mut C_tensor, self_: *mut C_tensor, alpha: at_number) -> c_int;
    pub fn atg_celu_(out: *mut *mut C_tensor, self_: *mut C_tensor, alpha: at_number) -> c_int;
    /// `gelu(Tensor self, *, str approximate='none') -> Tensor`
    ///
    /// Scales each element by the standard normal CDF at that element.
    pub fn atg_gelu(out: *mut *mut C_tensor, self_: *mut C_tensor, approximate: *const c_char) -> c_int;
    /// `_gelu_erf(Tensor self) -> Tensor`
    ///
    /// The exact form of `gelu`.
    pub fn atg__gelu_erf(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `_gelu_erf_backward(Tensor grad_output, Tensor self) -> Tensor`
    ///
    /// The gradient of the exact `gelu`.
    pub fn atg__gelu_erf_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `_gelu_tanh(Tensor self) -> Tensor`
    ///
    /// The tanh approximation of `gelu`.
    pub fn atg__gelu_tanh(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `_gelu_tanh_backward(Tensor grad_output, Tensor self) -> Tensor`
    ///
    /// The gradient of the approximate `gelu`.
    pub fn atg__gelu_tanh_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `silu(Tensor self) -> Tensor`
    ///
    /// `x * sigmoid(x)`.
    pub fn atg_silu(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_silu_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `silu_backward(Tensor grad_output, Tensor self) -> Tensor`
    ///
    /// The gradient of `silu`.
    pub fn atg_silu_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `mish(Tensor self) -> Tensor`
    ///
    /// `x * tanh(softplus(x))`.
    pub fn atg_mish(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_mish_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `mish_backward(Tensor grad_output, Tensor self) -> Tensor`
    ///
    /// The gradient of `mish`.
    pub fn atg_mish_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`
    ///
    /// `log(1 + exp(beta * x)) / beta`, or `x` where `beta * x` exceeds `threshold`.
    pub fn atg_softplus(out: *mut *mut C_tensor, self_: *mut C_tensor, beta: at_number, threshold: at_number) -> c_int;
    /// `softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor`
    ///
    /// The gradient of `softplus`.
    pub fn atg_softplus_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, beta: at_number, threshold: at_number) -> c_int;
    /// `log_sigmoid(Tensor self) -> Tensor`
    ///
    /// The logarithm of the logistic function, without overflow.
    pub fn atg_log_sigmoid(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `glu(Tensor self, int dim=-1) -> Tensor`
    ///
    /// The first half along `dim` times the sigmoid of the second half.
    pub fn atg_glu(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    /// `_gate(Tensor self, Tensor gate) -> Tensor`
    ///
    /// `input * sigmoid(gate)`.
    pub fn atg__gate(out: *mut *mut C_tensor, self_: *mut C_tensor, gate: *mut C_tensor) -> c_int;
    /// `softsign(Tensor self) -> Tensor`
    ///
    /// `x / (1 + abs(x))`.
    pub fn atg_softsign(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `tanhshrink(Tensor self) -> Tensor`
    ///
    /// `x - tanh(x)`.
    pub fn atg_tanhshrink(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
}

// arithmetic
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    ///
    /// Adds `other`, scaled by `alpha`.
    pub fn atg_add_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, alpha: at_number) -> c_int;
    pub fn atg_add_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, alpha: at_number) -> c_int;
    pub fn atg_add_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, alpha: at_number) -> c_int;
    /// `sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    ///
    /// Subtracts `other`, scaled by `alpha`.
    pub fn atg_sub_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, alpha: at_number) -> c_int;
    pub fn atg_sub_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, alpha: at_number) -> c_int;
    pub fn atg_sub_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, alpha: at_number) -> c_int;
    /// `rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    ///
    /// Subtracts `input`, scaled by `alpha`, from `other`.
    pub fn atg_rsub_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, alpha: at_number) -> c_int;
    /// `mul.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Multiplies element by element.
    pub fn atg_mul_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_mul_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_mul_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `div.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Divides element by element. Integers give floats.
    pub fn atg_div_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_div_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_div_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
    ///
    /// With a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers.
    pub fn atg_div_tensor_mode(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, rounding_mode: *const c_char) -> c_int;
    pub fn atg_div_tensor_mode_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, rounding_mode: *const c_char) -> c_int;
    pub fn atg_div_tensor_mode_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, rounding_mode: *const c_char) -> c_int;
    /// `addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
    ///
    /// Adds `value * tensor1 * tensor2`.
    pub fn atg_addcmul(out: *mut *mut C_tensor, self_: *mut C_tensor, tensor1: *mut C_tensor, tensor2: *mut C_tensor, value: at_number) -> c_int;
    pub fn atg_addcmul_(out: *mut *mut C_tensor, self_: *mut C_tensor, tensor1: *mut C_tensor, tensor2: *mut C_tensor, value: at_number) -> c_int;
    pub fn atg_addcmul_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, tensor1: *mut C_tensor, tensor2: *mut C_tensor, value: at_number) -> c_int;
    /// `addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
    ///
    /// Adds `value * tensor1 / tensor2`.
    pub fn atg_addcdiv(out: *mut *mut C_tensor, self_: *mut C_tensor, tensor1: *mut C_tensor, tensor2: *mut C_tensor, value: at_number) -> c_int;
    pub fn atg_addcdiv_(out: *mut *mut C_tensor, self_: *mut C_tensor, tensor1: *mut C_tensor, tensor2: *mut C_tensor, value: at_number) -> c_int;
    pub fn atg_addcdiv_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, tensor1: *mut C_tensor, tensor2: *mut C_tensor, value: at_number) -> c_int;
    /// `lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`
    ///
    /// Goes from `input`, at a `weight` of 0, in a straight line to `end`, at 1.
    pub fn atg_lerp_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, end: *mut C_tensor, weight: *mut C_tensor) -> c_int;
    pub fn atg_lerp_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, end: *mut C_tensor, weight: *mut C_tensor) -> c_int;
    pub fn atg_lerp_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, end: *mut C_tensor, weight: *mut C_tensor) -> c_int;
    /// `positive(Tensor(a) self) -> Tensor(a)`
    ///
    /// The tensor itself, as unary `+` gives.
    pub fn atg_positive(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `neg(Tensor self) -> Tensor`
    ///
    /// Negates each element.
    pub fn atg_neg(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_neg_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_neg_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `abs(Tensor self) -> Tensor`
    ///
    /// The magnitude of each element.
    pub fn atg_abs(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_abs_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_abs_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `sign(Tensor self) -> Tensor`
    ///
    /// 1 for a positive element, -1 for a negative one, and otherwise 0.
    pub fn atg_sign(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sign_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sign_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `reciprocal(Tensor self) -> Tensor`
    ///
    /// One over each element.
    pub fn atg_reciprocal(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_reciprocal_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_reciprocal_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
    ///
    /// Raises each element to a power.
    pub fn atg_pow_tensor_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, exponent: *mut C_tensor) -> c_int;
    pub fn atg_pow_tensor_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, exponent: *mut C_tensor) -> c_int;
    pub fn atg_pow_tensor_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, exponent: *mut C_tensor) -> c_int;
    /// `_pow(Tensor self, Tensor exponent) -> Tensor`
    ///
    /// The general case of `pow`.
    pub fn atg__pow(out: *mut *mut C_tensor, self_: *mut C_tensor, exponent: *mut C_tensor) -> c_int;
    /// `float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
    ///
    /// Raises each element to a power, in float64.
    pub fn atg_float_power_tensor_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, exponent: *mut C_tensor) -> c_int;
    pub fn atg_float_power_tensor_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, exponent: *mut C_tensor) -> c_int;
    pub fn atg_float_power_tensor_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, exponent: *mut C_tensor) -> c_int;
    /// `square(Tensor self) -> Tensor`
    ///
    /// Squares each element.
    pub fn atg_square(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_square_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_square_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `maximum(Tensor self, Tensor other) -> Tensor`
    ///
    /// The larger of each pair of elements; NaN if either is.
    pub fn atg_maximum(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_maximum_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `minimum(Tensor self, Tensor other) -> Tensor`
    ///
    /// The smaller of each pair of elements; NaN if either is.
    pub fn atg_minimum(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_minimum_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
}

// attention
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor`
    ///
    /// `softmax(scale * query @ key.mT + attn_mask) @ value`, where `scale` defaults to one over the square root of the last size of `query`. A bool mask is true where a query may attend, and a query that may attend to nothing gives zeros. With `enable_gqa`, consecutive heads of `query` share a head of `key` and `value`. Without dropout, memory is linear in the sequence.
    pub fn atg_scaled_dot_product_attention(out: *mut *mut C_tensor, query: *mut C_tensor, key: *mut C_tensor, value: *mut C_tensor, attn_mask: *mut C_tensor, dropout_p: f64, is_causal: c_int, scale: at_number, enable_gqa: c_int) -> c_int;
    /// `_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask, bool is_causal, float scale, bool enable_gqa) -> (Tensor output, Tensor statistics)`
    ///
    /// Attention in tiles. `statistics` holds each query's highest score and the reciprocal of its softmax's denominator.
    pub fn atg__attention(out: *mut *mut C_tensor, query: *mut C_tensor, key: *mut C_tensor, value: *mut C_tensor, attn_mask: *mut C_tensor, is_causal: c_int, scale: f64, enable_gqa: c_int) -> c_int;
    /// `_attention_backward(Tensor grad_output, Tensor query, Tensor key, Tensor value, Tensor? attn_mask, Tensor output, Tensor statistics, bool is_causal, float scale, bool enable_gqa, int[] wanted) -> (Tensor, Tensor, Tensor, Tensor)`
    ///
    /// Those of the gradients of `query`, `key`, `value` and `attn_mask` for which `wanted` is not 0, from scores that it computes again.
    pub fn atg__attention_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, query: *mut C_tensor, key: *mut C_tensor, value: *mut C_tensor, attn_mask: *mut C_tensor, output: *mut C_tensor, statistics: *mut C_tensor, is_causal: c_int, scale: f64, enable_gqa: c_int, wanted: *const i64, wanted_len: i64) -> c_int;
}

// clamping
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
    ///
    /// Limits each element to the range from `min` to `max`. Where they cross, `max` wins.
    pub fn atg_clamp_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, min: *mut C_tensor, max: *mut C_tensor) -> c_int;
    pub fn atg_clamp_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, min: *mut C_tensor, max: *mut C_tensor) -> c_int;
    pub fn atg_clamp_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, min: *mut C_tensor, max: *mut C_tensor) -> c_int;
    /// `clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
    ///
    /// The bounds are both tensors or both numbers, and one may be left out.
    pub fn atg_clamp(out: *mut *mut C_tensor, self_: *mut C_tensor, min: at_number, max: at_number) -> c_int;
    pub fn atg_clamp_(out: *mut *mut C_tensor, self_: *mut C_tensor, min: at_number, max: at_number) -> c_int;
    pub fn atg_clamp_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, min: at_number, max: at_number) -> c_int;
    /// `_clamp(Tensor self, Tensor min, Tensor max) -> Tensor`
    ///
    /// `clamp` with both bounds.
    pub fn atg__clamp(out: *mut *mut C_tensor, self_: *mut C_tensor, min: *mut C_tensor, max: *mut C_tensor) -> c_int;
    /// `_clamp_backward(Tensor grad_output, Tensor self, Tensor min, Tensor max) -> Tensor`
    ///
    /// `grad_output` where `self` is within the bounds, and 0 elsewhere.
    pub fn atg__clamp_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, min: *mut C_tensor, max: *mut C_tensor) -> c_int;
    /// `clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`
    ///
    /// Raises the elements below `min` to it.
    pub fn atg_clamp_min_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, min: *mut C_tensor) -> c_int;
    pub fn atg_clamp_min_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, min: *mut C_tensor) -> c_int;
    pub fn atg_clamp_min_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, min: *mut C_tensor) -> c_int;
    /// `clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`
    ///
    /// Lowers the elements above `max` to it.
    pub fn atg_clamp_max_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, max: *mut C_tensor) -> c_int;
    pub fn atg_clamp_max_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, max: *mut C_tensor) -> c_int;
    pub fn atg_clamp_max_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, max: *mut C_tensor) -> c_int;
    /// `fmax(Tensor self, Tensor other) -> Tensor`
    ///
    /// The larger of each pair of elements; NaN only if both are.
    pub fn atg_fmax(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_fmax_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `fmin(Tensor self, Tensor other) -> Tensor`
    ///
    /// The smaller of each pair of elements; NaN only if both are.
    pub fn atg_fmin(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_fmin_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor`
    ///
    /// Replaces NaN and the infinities, by default with 0 and the dtype's finite extremes.
    pub fn atg_nan_to_num(out: *mut *mut C_tensor, self_: *mut C_tensor, nan: at_number, posinf: at_number, neginf: at_number) -> c_int;
    pub fn atg_nan_to_num_(out: *mut *mut C_tensor, self_: *mut C_tensor, nan: at_number, posinf: at_number, neginf: at_number) -> c_int;
    pub fn atg_nan_to_num_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, nan: at_number, posinf: at_number, neginf: at_number) -> c_int;
    /// `_nan_to_num(Tensor self, float nan, float posinf, float neginf) -> Tensor`
    ///
    /// `nan_to_num` with every replacement given.
    pub fn atg__nan_to_num(out: *mut *mut C_tensor, self_: *mut C_tensor, nan: f64, posinf: f64, neginf: f64) -> c_int;
    /// `heaviside(Tensor self, Tensor values) -> Tensor`
    ///
    /// 1 for a positive element, `values` for a zero, and otherwise 0.
    pub fn atg_heaviside(out: *mut *mut C_tensor, self_: *mut C_tensor, values: *mut C_tensor) -> c_int;
    pub fn atg_heaviside_(out: *mut *mut C_tensor, self_: *mut C_tensor, values: *mut C_tensor) -> c_int;
    pub fn atg_heaviside_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, values: *mut C_tensor) -> c_int;
}

// comparison
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `eq.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether each element is equal to `other`.
    pub fn atg_eq_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_eq_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_eq_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `ne.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether each element is not equal to `other`.
    pub fn atg_ne_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_ne_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_ne_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `lt.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether each element is less than `other`.
    pub fn atg_lt_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_lt_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_lt_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `le.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether each element is at most `other`.
    pub fn atg_le_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_le_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_le_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `gt.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether each element is greater than `other`.
    pub fn atg_gt_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_gt_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_gt_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `ge.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether each element is at least `other`.
    pub fn atg_ge_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_ge_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_ge_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `isnan(Tensor self) -> Tensor`
    ///
    /// Whether each element is NaN.
    pub fn atg_isnan(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `isinf(Tensor self) -> Tensor`
    ///
    /// Whether each element is infinite.
    pub fn atg_isinf(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `isposinf(Tensor self) -> Tensor`
    ///
    /// Whether each element is positive infinity.
    pub fn atg_isposinf(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_isposinf_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `isneginf(Tensor self) -> Tensor`
    ///
    /// Whether each element is negative infinity.
    pub fn atg_isneginf(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_isneginf_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `isfinite(Tensor self) -> Tensor`
    ///
    /// Whether each element is neither infinite nor NaN.
    pub fn atg_isfinite(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor`
    ///
    /// Whether each element is equal to `other`, or finite and within `atol + rtol * abs(other)` of it.
    pub fn atg_isclose(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, rtol: f64, atol: f64, equal_nan: c_int) -> c_int;
    /// `_isclose(Tensor self, Tensor other, float rtol, float atol, bool equal_nan) -> Tensor`
    ///
    /// `isclose` for floats.
    pub fn atg__isclose(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, rtol: f64, atol: f64, equal_nan: c_int) -> c_int;
    /// `allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool`
    ///
    /// Whether `isclose` holds for every element.
    pub fn atg_allclose(out: *mut c_int, self_: *mut C_tensor, other: *mut C_tensor, rtol: f64, atol: f64, equal_nan: c_int) -> c_int;
    /// `equal(Tensor self, Tensor other) -> bool`
    ///
    /// Whether two tensors have the same shape and equal elements.
    pub fn atg_equal(out: *mut c_int, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`
    ///
    /// Takes `input` where `condition` holds, and `other` elsewhere.
    pub fn atg_where_self(out: *mut *mut C_tensor, condition: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_where_self_out(out: *mut *mut C_tensor, destination: *mut C_tensor, condition: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `where(Tensor condition) -> Tensor[]`
    ///
    /// With one argument, the indices of the elements that are not zero, a tensor per dimension.
    pub fn atg_where(out: *mut *mut *mut C_tensor, out_len: *mut i64, condition: *mut C_tensor) -> c_int;
    /// `masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor`
    ///
    /// Puts `value` wherever `mask` is true.
    pub fn atg_masked_fill_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, mask: *mut C_tensor, value: *mut C_tensor) -> c_int;
    pub fn atg_masked_fill_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, mask: *mut C_tensor, value: *mut C_tensor) -> c_int;
}

// conversion
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`
    ///
    /// Copies `src` into the tensor, broadcasting and converting it.
    pub fn atg_copy_(out: *mut *mut C_tensor, self_: *mut C_tensor, src: *mut C_tensor, non_blocking: c_int) -> c_int;
    /// `fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)`
    ///
    /// Sets every element to `value`.
    pub fn atg_fill__scalar(out: *mut *mut C_tensor, self_: *mut C_tensor, value: at_number) -> c_int;
    /// `fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)`
    ///
    /// Sets every element to `value`.
    pub fn atg_fill__tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, value: *mut C_tensor) -> c_int;
    /// `zero_(Tensor(a!) self) -> Tensor(a!)`
    ///
    /// Sets every element to zero.
    pub fn atg_zero_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A copy, through which gradients flow.
    pub fn atg_clone(out: *mut *mut C_tensor, self_: *mut C_tensor, memory_format: c_int) -> c_int;
    /// `contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)`
    ///
    /// The tensor itself if its elements lie side by side in order, and otherwise such a copy.
    pub fn atg_contiguous(out: *mut *mut C_tensor, self_: *mut C_tensor, memory_format: c_int) -> c_int;
    /// `_to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A copy in another dtype, device or memory format.
    pub fn atg__to_copy(out: *mut *mut C_tensor, self_: *mut C_tensor, options: at_options, non_blocking: c_int, memory_format: c_int) -> c_int;
    /// `to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
    ///
    /// The tensor in another dtype or on another device; itself if nothing changes.
    pub fn atg_to_dtype(out: *mut *mut C_tensor, self_: *mut C_tensor, dtype: c_int, non_blocking: c_int, copy: c_int, memory_format: c_int) -> c_int;
    /// `to.device(Tensor(a) self, Device? device=None, ScalarType? dtype=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
    ///
    /// The tensor in another dtype or on another device; itself if nothing changes.
    pub fn atg_to_device(out: *mut *mut C_tensor, self_: *mut C_tensor, device: c_int, dtype: c_int, non_blocking: c_int, copy: c_int, memory_format: c_int) -> c_int;
    /// `to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
    ///
    /// The tensor in another dtype or on another device; itself if nothing changes.
    pub fn atg_to_other(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, non_blocking: c_int, copy: c_int, memory_format: c_int) -> c_int;
    /// `to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
    ///
    /// The form that traces call.
    pub fn atg_to_dtype_layout(out: *mut *mut C_tensor, self_: *mut C_tensor, options: at_options, non_blocking: c_int, copy: c_int, memory_format: c_int) -> c_int;
    /// `type_as(Tensor self, Tensor other) -> Tensor`
    ///
    /// The tensor in the dtype, and on the device, of `other`.
    pub fn atg_type_as(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `_whole_storage(Tensor(a) self) -> Tensor(a)`
    ///
    /// All the memory that the tensor is a view of, as a vector with no history.
    pub fn atg__whole_storage(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
}

// convolution
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
    ///
    /// Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, length]`, whose batch may be left out.
    pub fn atg_conv1d(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
    ///
    /// A `padding` of "valid" is none, and "same" keeps the input's size.
    pub fn atg_conv1d_padding(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const c_char, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
    ///
    /// Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, height, width]`, whose batch may be left out.
    pub fn atg_conv2d(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
    ///
    /// A `padding` of "valid" is none, and "same" keeps the input's size.
    pub fn atg_conv2d_padding(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const c_char, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
    ///
    /// Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, depth, height, width]`, whose batch may be left out.
    pub fn atg_conv3d(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
    ///
    /// A `padding` of "valid" is none, and "same" keeps the input's size.
    pub fn atg_conv3d_padding(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const c_char, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor`
    ///
    /// The adjoint of `conv1d`, with filters `[in, out / groups, *kernel]`.
    pub fn atg_conv_transpose1d(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, output_padding: *const i64, output_padding_len: i64, groups: i64, dilation: *const i64, dilation_len: i64) -> c_int;
    /// `conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor`
    ///
    /// The adjoint of `conv2d`, with filters `[in, out / groups, *kernel]`.
    pub fn atg_conv_transpose2d_input(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, output_padding: *const i64, output_padding_len: i64, groups: i64, dilation: *const i64, dilation_len: i64) -> c_int;
    /// `conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor`
    ///
    /// The adjoint of `conv3d`, with filters `[in, out / groups, *kernel]`.
    pub fn atg_conv_transpose3d_input(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, output_padding: *const i64, output_padding_len: i64, groups: i64, dilation: *const i64, dilation_len: i64) -> c_int;
    /// `convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`
    ///
    /// A batched convolution or its adjoint, over one to three dimensions.
    pub fn atg_convolution(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, transposed: c_int, output_padding: *const i64, output_padding_len: i64, groups: i64) -> c_int;
    /// `_convolve(Tensor input, Tensor weight, Tensor? bias, int[] output_size, int[] stride, int[] padding, int[] dilation, bool transposed, int groups) -> Tensor`
    ///
    /// The kernel of `convolution` and of its input's gradient. `padding` goes in front, and as much follows as `output_size` needs.
    pub fn atg__convolve(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, output_size: *const i64, output_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, transposed: c_int, groups: i64) -> c_int;
    /// `_convolve_weight(Tensor input, Tensor grad_output, int[] kernel_size, int[] stride, int[] padding, int[] dilation, int groups) -> Tensor`
    ///
    /// The gradient of a convolution's weight.
    pub fn atg__convolve_weight(out: *mut *mut C_tensor, input: *mut C_tensor, grad_output: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`
    ///
    /// Copies each sliding patch of `[batch, channels, height, width]` into a column. The batch may be left out.
    pub fn atg_im2col(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, dilation: *const i64, dilation_len: i64, padding: *const i64, padding_len: i64, stride: *const i64, stride_len: i64) -> c_int;
    /// `col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`
    ///
    /// Adds each column back to the patch that `unfold` would take it from.
    pub fn atg_col2im(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, kernel_size: *const i64, kernel_size_len: i64, dilation: *const i64, dilation_len: i64, padding: *const i64, padding_len: i64, stride: *const i64, stride_len: i64) -> c_int;
}

// ctc
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
    ///
    /// Minus the log-probability of each target sequence, over all its alignments with `log_probs` of shape (time, batch, classes).
    pub fn atg_ctc_loss_tensor(out: *mut *mut C_tensor, log_probs: *mut C_tensor, targets: *mut C_tensor, input_lengths: *mut C_tensor, target_lengths: *mut C_tensor, blank: i64, reduction: i64, zero_infinity: c_int) -> c_int;
    /// `ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
    ///
    /// Minus the log-probability of each target sequence, over all its alignments with `log_probs` of shape (time, batch, classes).
    pub fn atg_ctc_loss_intlist(out: *mut *mut C_tensor, log_probs: *mut C_tensor, targets: *mut C_tensor, input_lengths: *const i64, input_lengths_len: i64, target_lengths: *const i64, target_lengths_len: i64, blank: i64, reduction: i64, zero_infinity: c_int) -> c_int;
    /// `_ctc(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool per_label, bool zero_infinity) -> (Tensor losses, Tensor log_alpha)`
    ///
    /// The loss of each sequence, and the log-probabilities of its prefixes.
    pub fn atg__ctc(out: *mut *mut C_tensor, log_probs: *mut C_tensor, targets: *mut C_tensor, input_lengths: *const i64, input_lengths_len: i64, target_lengths: *const i64, target_lengths_len: i64, blank: i64, per_label: c_int, zero_infinity: c_int) -> c_int;
    /// `_ctc_backward(Tensor grad_output, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool per_label, bool zero_infinity, Tensor log_alpha) -> Tensor`
    ///
    /// The gradient of `_ctc`.
    pub fn atg__ctc_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, log_probs: *mut C_tensor, targets: *mut C_tensor, input_lengths: *const i64, input_lengths_len: i64, target_lengths: *const i64, target_lengths_len: i64, blank: i64, per_label: c_int, zero_infinity: c_int, log_alpha: *mut C_tensor) -> c_int;
}

// distance
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `normalize(Tensor self, float p=2.0, int[1]? dim=1, float eps=1e-12) -> Tensor`
    ///
    /// Divides by the `p`-norm along `dim`, or by `eps` if that is larger.
    pub fn atg_normalize(out: *mut *mut C_tensor, self_: *mut C_tensor, p: f64, dim: *const i64, dim_len: i64, eps: f64) -> c_int;
    pub fn atg_normalize_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, p: f64, dim: *const i64, dim_len: i64, eps: f64) -> c_int;
    /// `pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor`
    ///
    /// The `p`-norm of `x1 - x2 + eps` along the last dimension.
    pub fn atg_pairwise_distance(out: *mut *mut C_tensor, x1: *mut C_tensor, x2: *mut C_tensor, p: f64, eps: f64, keepdim: c_int) -> c_int;
    /// `cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`
    ///
    /// The cosine of the angle between vectors along `dim`. Each norm counts as at least `eps`.
    pub fn atg_cosine_similarity(out: *mut *mut C_tensor, x1: *mut C_tensor, x2: *mut C_tensor, dim: i64, eps: f64) -> c_int;
    /// `cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`
    ///
    /// One minus the cosine of two vectors where the target is 1, and `max(0, cosine - margin)` where it is -1.
    pub fn atg_cosine_embedding_loss(out: *mut *mut C_tensor, input1: *mut C_tensor, input2: *mut C_tensor, target: *mut C_tensor, margin: f64, reduction: i64) -> c_int;
    /// `triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`
    ///
    /// By how much the negative fails to be `margin` further from the anchor than the positive is.
    pub fn atg_triplet_margin_loss(out: *mut *mut C_tensor, anchor: *mut C_tensor, positive: *mut C_tensor, negative: *mut C_tensor, margin: f64, p: f64, eps: f64, swap: c_int, reduction: i64) -> c_int;
    /// `cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`
    ///
    /// The `p`-norm distance from each row of `x1` to each row of `x2`.
    pub fn atg_cdist(out: *mut *mut C_tensor, x1: *mut C_tensor, x2: *mut C_tensor, p: f64, compute_mode: at_number) -> c_int;
    /// `_cdist(Tensor x1, Tensor x2, float p=2.0, int compute_mode=0) -> Tensor`
    ///
    /// The `p`-norm distance from each row of `x1` to each row of `x2`. For a `p` of 2 and over 25 rows, the default is a matrix product, which is faster but less exact for close points.
    pub fn atg__cdist(out: *mut *mut C_tensor, x1: *mut C_tensor, x2: *mut C_tensor, p: f64, compute_mode: i64) -> c_int;
    /// `_distances_by_product(Tensor x1, Tensor x2) -> Tensor`
    ///
    /// Euclidean distances between the rows of two batches of matrices, from their inner products.
    pub fn atg__distances_by_product(out: *mut *mut C_tensor, x1: *mut C_tensor, x2: *mut C_tensor) -> c_int;
    /// `_distances(Tensor rows, Tensor columns, float p) -> Tensor`
    ///
    /// The distances from the rows of one batch of matrices to the columns of another.
    pub fn atg__distances(out: *mut *mut C_tensor, rows: *mut C_tensor, columns: *mut C_tensor, p: f64) -> c_int;
    /// `_distances_backward(Tensor grad_output, Tensor rows, Tensor columns, Tensor distances, float p) -> Tensor`
    ///
    /// The gradient of `_distances` for its rows, when no second derivative is wanted.
    pub fn atg__distances_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, rows: *mut C_tensor, columns: *mut C_tensor, distances: *mut C_tensor, p: f64) -> c_int;
}

// division
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `floor_divide(Tensor self, Tensor other) -> Tensor`
    ///
    /// Divides and rounds down, as Python's `//` does. Dividing integers by zero is an error.
    pub fn atg_floor_divide(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_floor_divide_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_floor_divide_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `_trunc_divide(Tensor self, Tensor other) -> Tensor`
    ///
    /// Divides and rounds toward zero.
    pub fn atg__trunc_divide(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `remainder.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// What `floor_divide` leaves over, as Python's `%` gives. It has the sign of `other`.
    pub fn atg_remainder_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_remainder_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_remainder_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `fmod.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// What division rounded toward zero leaves over. It has the sign of `input`.
    pub fn atg_fmod_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_fmod_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_fmod_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `gcd(Tensor self, Tensor other) -> Tensor`
    ///
    /// The greatest common divisor of integers.
    pub fn atg_gcd(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_gcd_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_gcd_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `lcm(Tensor self, Tensor other) -> Tensor`
    ///
    /// The least common multiple of integers.
    pub fn atg_lcm(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_lcm_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_lcm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
}

// dropout
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `dropout(Tensor input, float p, bool train) -> Tensor`
    ///
    /// In training, zeroes each element with probability `p` and divides the rest by `1 - p`.
    pub fn atg_dropout(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: c_int) -> c_int;
    pub fn atg_dropout_(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: c_int) -> c_int;
    /// `native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)`
    ///
    /// The result of `dropout`, and the mask of the elements that it kept.
    pub fn atg_native_dropout(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: at_number) -> c_int;
    /// `native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor`
    ///
    /// `grad_output * mask * scale`.
    pub fn atg_native_dropout_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, mask: *mut C_tensor, scale: f64) -> c_int;
    /// `feature_dropout(Tensor input, float p, bool train) -> Tensor`
    ///
    /// Dropout of whole channels, which are the second dimension.
    pub fn atg_feature_dropout(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: c_int) -> c_int;
    pub fn atg_feature_dropout_(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: c_int) -> c_int;
    /// `dropout1d(Tensor input, float p=0.5, bool training=True) -> Tensor`
    ///
    /// Dropout of whole channels of an input of shape (N, C, L) or (C, L).
    pub fn atg_dropout1d(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, training: c_int) -> c_int;
    pub fn atg_dropout1d_(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, training: c_int) -> c_int;
    /// `dropout2d(Tensor input, float p=0.5, bool training=True) -> Tensor`
    ///
    /// Dropout of whole channels of an input of shape (N, C, H, W). With fewer dimensions, the channels are still the second.
    pub fn atg_dropout2d(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, training: c_int) -> c_int;
    pub fn atg_dropout2d_(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, training: c_int) -> c_int;
    /// `dropout3d(Tensor input, float p=0.5, bool training=True) -> Tensor`
    ///
    /// Dropout of whole channels of an input of shape (N, C, D, H, W) or (C, D, H, W).
    pub fn atg_dropout3d(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, training: c_int) -> c_int;
    pub fn atg_dropout3d_(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, training: c_int) -> c_int;
    /// `alpha_dropout(Tensor input, float p, bool train) -> Tensor`
    ///
    /// Dropout for SELU networks, which keeps a mean of 0 and a variance of 1.
    pub fn atg_alpha_dropout(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: c_int) -> c_int;
    pub fn atg_alpha_dropout_(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: c_int) -> c_int;
    /// `feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`
    ///
    /// `alpha_dropout` of whole channels, which are the second dimension.
    pub fn atg_feature_alpha_dropout(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: c_int) -> c_int;
    pub fn atg_feature_alpha_dropout_(out: *mut *mut C_tensor, input: *mut C_tensor, p: f64, train: c_int) -> c_int;
}

// elementary
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `exp(Tensor self) -> Tensor`
    ///
    /// e to the power of each element.
    pub fn atg_exp(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_exp_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_exp_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `exp2(Tensor self) -> Tensor`
    ///
    /// 2 to the power of each element.
    pub fn atg_exp2(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_exp2_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_exp2_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `expm1(Tensor self) -> Tensor`
    ///
    /// `exp(x) - 1`, accurate near zero.
    pub fn atg_expm1(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_expm1_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_expm1_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `log(Tensor self) -> Tensor`
    ///
    /// The natural logarithm of each element.
    pub fn atg_log(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_log_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_log_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `log2(Tensor self) -> Tensor`
    ///
    /// The logarithm of each element to base 2.
    pub fn atg_log2(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_log2_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_log2_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `log10(Tensor self) -> Tensor`
    ///
    /// The logarithm of each element to base 10.
    pub fn atg_log10(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_log10_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_log10_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `log1p(Tensor self) -> Tensor`
    ///
    /// `log(1 + x)`, accurate near zero.
    pub fn atg_log1p(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_log1p_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_log1p_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `logaddexp(Tensor self, Tensor other) -> Tensor`
    ///
    /// `log(exp(input) + exp(other))`, without overflow.
    pub fn atg_logaddexp(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_logaddexp_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `logaddexp2(Tensor self, Tensor other) -> Tensor`
    ///
    /// `log2(exp2(input) + exp2(other))`, without overflow.
    pub fn atg_logaddexp2(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_logaddexp2_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `xlogy.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// `input * log(other)`, but 0 where `input` is 0 and `other` is not NaN.
    pub fn atg_xlogy_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_xlogy_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_xlogy_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `sqrt(Tensor self) -> Tensor`
    ///
    /// The square root of each element.
    pub fn atg_sqrt(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sqrt_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sqrt_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `rsqrt(Tensor self) -> Tensor`
    ///
    /// One over the square root of each element.
    pub fn atg_rsqrt(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_rsqrt_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_rsqrt_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
}

// embedding
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor`
    ///
    /// The rows of `weight` that `indices` name. Row `padding_idx` gets no gradient.
    pub fn atg_embedding(out: *mut *mut C_tensor, weight: *mut C_tensor, indices: *mut C_tensor, padding_idx: i64, scale_grad_by_freq: c_int, sparse: c_int) -> c_int;
    /// `embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`
    ///
    /// The gradient of `embedding` for its weight.
    pub fn atg_embedding_dense_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, indices: *mut C_tensor, num_weights: i64, padding_idx: i64, scale_grad_by_freq: c_int) -> c_int;
    /// `embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)`
    ///
    /// Of the rows that `indices` name, scales those whose norm exceeds `max_norm` down to it, unseen by autograd.
    pub fn atg_embedding_renorm_(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *mut C_tensor, max_norm: f64, norm_type: f64) -> c_int;
    /// `_functional_embedding(Tensor input, Tensor weight, int? padding_idx=None, float? max_norm=None, float norm_type=2.0, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor`
    ///
    /// The rows of `weight` that `input` names. Row `padding_idx` gets no gradient. With `max_norm`, longer rows among them are first scaled down, in `weight` itself.
    pub fn atg__functional_embedding(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, padding_idx: at_number, max_norm: at_number, norm_type: f64, scale_grad_by_freq: c_int, sparse: c_int) -> c_int;
    /// `_functional_embedding_bag(Tensor input, Tensor weight, Tensor? offsets=None, float? max_norm=None, float norm_type=2, bool scale_grad_by_freq=False, str mode="mean", bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int? padding_idx=None) -> Tensor`
    ///
    /// The "sum", "mean" or "max" of each bag of rows of `weight`. A bag is a row of a matrix `input`, or the stretch of a vector `input` that starts at one of `offsets`. An empty bag gives zeros, and `padding_idx` is left out.
    pub fn atg__functional_embedding_bag(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, offsets: *mut C_tensor, max_norm: at_number, norm_type: f64, scale_grad_by_freq: c_int, mode: *const c_char, sparse: c_int, per_sample_weights: *mut C_tensor, include_last_offset: c_int, padding_idx: at_number) -> c_int;
    /// `_assign_bags(Tensor indices, Tensor offsets, bool include_last_offset, int num_weights, int padding_idx) -> (Tensor, Tensor)`
    ///
    /// The bag of each index, or -1 if it is in none, and the size of each bag.
    pub fn atg__assign_bags(out: *mut *mut C_tensor, indices: *mut C_tensor, offsets: *mut C_tensor, include_last_offset: c_int, num_weights: i64, padding_idx: i64) -> c_int;
    /// `_sum_rows(Tensor source, Tensor picks, Tensor places, Tensor? scales, int rows) -> Tensor`
    ///
    /// A matrix of `rows` rows, where each row `picks[i]` of `source`, times `scales[i]`, is added to row `places[i]`. A pair with -1 in it is passed over.
    pub fn atg__sum_rows(out: *mut *mut C_tensor, source: *mut C_tensor, picks: *mut C_tensor, places: *mut C_tensor, scales: *mut C_tensor, rows: i64) -> c_int;
    /// `_dot_rows(Tensor left, Tensor left_rows, Tensor right, Tensor right_rows) -> Tensor`
    ///
    /// The inner products of pairs of rows of two matrices, or 0 for a pair with -1 in it.
    pub fn atg__dot_rows(out: *mut *mut C_tensor, left: *mut C_tensor, left_rows: *mut C_tensor, right: *mut C_tensor, right_rows: *mut C_tensor) -> c_int;
    /// `_argmax_rows(Tensor source, Tensor picks, Tensor places, int rows) -> Tensor`
    ///
    /// For the groups that `_sum_rows` would add up, the row of `source` that is largest in each column, or 0.
    pub fn atg__argmax_rows(out: *mut *mut C_tensor, source: *mut C_tensor, picks: *mut C_tensor, places: *mut C_tensor, rows: i64) -> c_int;
    /// `_scale_gradient(Tensor self, Tensor factor) -> Tensor`
    ///
    /// The same elements, with a gradient that is multiplied by `factor`.
    pub fn atg__scale_gradient(out: *mut *mut C_tensor, self_: *mut C_tensor, factor: *mut C_tensor) -> c_int;
    /// `one_hot(Tensor self, int num_classes=-1) -> Tensor`
    ///
    /// Adds a last dimension that is 1 at each element's value and 0 elsewhere. By default it is just long enough.
    pub fn atg_one_hot(out: *mut *mut C_tensor, self_: *mut C_tensor, num_classes: i64) -> c_int;
}

// exported
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32=True) -> Tensor`
    ///
    /// `convolution` as traces spell it. The last four arguments are hints for cuDNN.
    pub fn atg__convolution(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, transposed: c_int, output_padding: *const i64, output_padding_len: i64, groups: i64, benchmark: c_int, deterministic: c_int, cudnn_enabled: c_int, allow_tf32: c_int) -> c_int;
    /// `_convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str padding, SymInt[] dilation, SymInt groups) -> Tensor`
    ///
    /// A convolution over one to three dimensions whose `padding` is "valid" or "same".
    pub fn atg__convolution_mode(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, stride: *const i64, stride_len: i64, padding: *const c_char, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
    ///
    /// `pad` in reflect mode, for one dimension.
    pub fn atg_reflection_pad1d(out: *mut *mut C_tensor, self_: *mut C_tensor, padding: *const i64, padding_len: i64) -> c_int;
    /// `reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
    ///
    /// `pad` in reflect mode, for two dimensions.
    pub fn atg_reflection_pad2d(out: *mut *mut C_tensor, self_: *mut C_tensor, padding: *const i64, padding_len: i64) -> c_int;
    /// `reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
    ///
    /// `pad` in reflect mode, for three dimensions.
    pub fn atg_reflection_pad3d(out: *mut *mut C_tensor, self_: *mut C_tensor, padding: *const i64, padding_len: i64) -> c_int;
    /// `replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
    ///
    /// `pad` in replicate mode, for one dimension.
    pub fn atg_replication_pad1d(out: *mut *mut C_tensor, self_: *mut C_tensor, padding: *const i64, padding_len: i64) -> c_int;
    /// `replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
    ///
    /// `pad` in replicate mode, for two dimensions.
    pub fn atg_replication_pad2d(out: *mut *mut C_tensor, self_: *mut C_tensor, padding: *const i64, padding_len: i64) -> c_int;
    /// `replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
    ///
    /// `pad` in replicate mode, for three dimensions.
    pub fn atg_replication_pad3d(out: *mut *mut C_tensor, self_: *mut C_tensor, padding: *const i64, padding_len: i64) -> c_int;
    /// `native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)`
    ///
    /// The result of `layer_norm`, the means, and the reciprocals of the standard deviations.
    pub fn atg_native_layer_norm(out: *mut *mut C_tensor, input: *mut C_tensor, normalized_shape: *const i64, normalized_shape_len: i64, weight: *mut C_tensor, bias: *mut C_tensor, eps: f64) -> c_int;
    /// `native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)`
    ///
    /// The result of `group_norm`, the means, and the reciprocals of the standard deviations.
    pub fn atg_native_group_norm(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, N: i64, C: i64, HxW: i64, group: i64, eps: f64) -> c_int;
    /// `native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`
    ///
    /// The result of `batch_norm` and, in training, the means and the reciprocals of the standard deviations.
    pub fn atg_native_batch_norm(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, running_mean: *mut C_tensor, running_var: *mut C_tensor, training: c_int, momentum: f64, eps: f64) -> c_int;
    /// `norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`
    ///
    /// The norm of each slice along `dim`, in a shape that broadcasts with `v`. A `dim` of -1 means the norm of the whole.
    pub fn atg_norm_except_dim(out: *mut *mut C_tensor, v: *mut C_tensor, pow: i64, dim: i64) -> c_int;
    /// `_weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor`
    ///
    /// `v` with each slice along `dim` scaled to the norm `g`.
    pub fn atg__weight_norm(out: *mut *mut C_tensor, v: *mut C_tensor, g: *mut C_tensor, dim: i64) -> c_int;
    /// `frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    ///
    /// The root of the sum of the squares along `dim`.
    pub fn atg_frobenius_norm_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    /// `linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// A vector norm, or over two dimensions a matrix norm. The matrix norms of order 2 and -2 are not supported.
    pub fn atg_linalg_norm(out: *mut *mut C_tensor, self_: *mut C_tensor, ord: at_number, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int? padding_idx=None) -> (Tensor, Tensor, Tensor, Tensor)`
    ///
    /// The sum, mean or maximum of the rows in each bag. The other results, which serve PyTorch's backward pass, are empty.
    pub fn atg_embedding_bag_padding_idx(out: *mut *mut C_tensor, weight: *mut C_tensor, indices: *mut C_tensor, offsets: *mut C_tensor, scale_grad_by_freq: c_int, mode: i64, sparse: c_int, per_sample_weights: *mut C_tensor, include_last_offset: c_int, padding_idx: at_number) -> c_int;
    /// `_native_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? mask_type=None) -> (Tensor, Tensor)`
    ///
    /// `MultiheadAttention` on `[batch, length, embed_dim]` inputs. `mask` is non-zero where attention is barred; it is `[batch, keys]` if `mask_type` is 1, and otherwise ends in `[queries, keys]`.
    pub fn atg__native_multi_head_attention(out: *mut *mut C_tensor, query: *mut C_tensor, key: *mut C_tensor, value: *mut C_tensor, embed_dim: i64, num_head: i64, qkv_weight: *mut C_tensor, qkv_bias: *mut C_tensor, proj_weight: *mut C_tensor, proj_bias: *mut C_tensor, mask: *mut C_tensor, need_weights: c_int, average_attn_weights: c_int, mask_type: at_number) -> c_int;
    /// `_transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor`
    ///
    /// `TransformerEncoderLayer` in evaluation. The mask is that of `_native_multi_head_attention`.
    pub fn atg__transformer_encoder_layer_fwd(out: *mut *mut C_tensor, src: *mut C_tensor, embed_dim: i64, num_heads: i64, qkv_weight: *mut C_tensor, qkv_bias: *mut C_tensor, proj_weight: *mut C_tensor, proj_bias: *mut C_tensor, use_gelu: c_int, norm_first: c_int, eps: f64, norm_weight_1: *mut C_tensor, norm_bias_1: *mut C_tensor, norm_weight_2: *mut C_tensor, norm_bias_2: *mut C_tensor, ffn_weight_1: *mut C_tensor, ffn_bias_1: *mut C_tensor, ffn_weight_2: *mut C_tensor, ffn_bias_2: *mut C_tensor, mask: *mut C_tensor, mask_type: at_number) -> c_int;
    /// `hamming_window.periodic_alpha_beta(int window_length, bool periodic=True, float alpha=0.54, float beta=0.46, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `alpha - beta * cos(t)` over one period of `t`, whose end a periodic window leaves out.
    pub fn atg_hamming_window_periodic_alpha_beta(out: *mut *mut C_tensor, window_length: i64, periodic: c_int, alpha: f64, beta: f64, options: at_options) -> c_int;
    /// `hann_window.periodic(int window_length, bool periodic=True, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `hamming_window` with `alpha` and `beta` one half.
    pub fn atg_hann_window_periodic(out: *mut *mut C_tensor, window_length: i64, periodic: c_int, options: at_options) -> c_int;
    /// `stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`
    ///
    /// The Fourier transform of each frame, as `[*, frequencies, frames, 2]` with the real and imaginary parts last. `return_complex` must not be true.
    pub fn atg_stft(out: *mut *mut C_tensor, self_: *mut C_tensor, n_fft: i64, hop_length: at_number, win_length: at_number, window: *mut C_tensor, normalized: c_int, onesided: at_number, return_complex: at_number, align_to_window: at_number) -> c_int;
    /// `rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`
    ///
    /// `leaky_relu` whose slope is, in training, drawn between `lower` and `upper` for each element, and otherwise their mean.
    pub fn atg_rrelu(out: *mut *mut C_tensor, self_: *mut C_tensor, lower: at_number, upper: at_number, training: c_int, generator: *mut C_generator) -> c_int;
    pub fn atg_rrelu_(out: *mut *mut C_tensor, self_: *mut C_tensor, lower: at_number, upper: at_number, training: c_int, generator: *mut C_generator) -> c_int;
    /// `max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor`
    ///
    /// Zeros, with each element at the place in its plane that `max_pool2d_with_indices` gave for it.
    pub fn atg_max_unpool2d(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *mut C_tensor, output_size: *const i64, output_size_len: i64) -> c_int;
    /// `_shape_as_tensor(Tensor self) -> Tensor`
    ///
    /// The sizes, as a vector.
    pub fn atg__shape_as_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`
    ///
    /// Sets the main diagonal. With `wrap`, that of a tall matrix starts again after a gap of one row.
    pub fn atg_fill_diagonal_(out: *mut *mut C_tensor, self_: *mut C_tensor, fill_value: at_number, wrap: c_int) -> c_int;
}

// extremes
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
    ///
    /// The index of the first largest element, in the flattened tensor or along `dim`. A NaN wins.
    pub fn atg_argmax(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: at_number, keepdim: c_int) -> c_int;
    pub fn atg_argmax_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: at_number, keepdim: c_int) -> c_int;
    /// `max(Tensor self) -> Tensor`
    ///
    /// The largest element; NaN if there is one. Ties share the gradient.
    pub fn atg_max(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_max_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `max.other(Tensor self, Tensor other) -> Tensor`
    ///
    /// The larger of each pair of elements; NaN if either is.
    pub fn atg_max_other(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_max_other_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    ///
    /// The first largest element along `dim`, and its index. A NaN wins.
    pub fn atg_max_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    pub fn atg_max_dim_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    /// `argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
    ///
    /// The index of the first smallest element, in the flattened tensor or along `dim`. A NaN wins.
    pub fn atg_argmin(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: at_number, keepdim: c_int) -> c_int;
    pub fn atg_argmin_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: at_number, keepdim: c_int) -> c_int;
    /// `min(Tensor self) -> Tensor`
    ///
    /// The smallest element; NaN if there is one. Ties share the gradient.
    pub fn atg_min(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_min_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `min.other(Tensor self, Tensor other) -> Tensor`
    ///
    /// The smaller of each pair of elements; NaN if either is.
    pub fn atg_min_other(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_min_other_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    ///
    /// The first smallest element along `dim`, and its index. A NaN wins.
    pub fn atg_min_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    pub fn atg_min_dim_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    /// `aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)`
    ///
    /// The smallest and the largest element, of the whole tensor or along `dim`.
    pub fn atg_aminmax(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: at_number, keepdim: c_int) -> c_int;
    pub fn atg_aminmax_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: at_number, keepdim: c_int) -> c_int;
    /// `_extreme(Tensor self, int dim, bool keepdim, bool largest) -> (Tensor values, Tensor indices)`
    ///
    /// The kernel of `max`, `min`, `argmax` and `argmin`.
    pub fn atg__extreme(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int, largest: c_int) -> c_int;
}

// factory
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor whose elements are not initialised.
    pub fn atg_empty_memory_format(out: *mut *mut C_tensor, size: *const i64, size_len: i64, options: at_options, memory_format: c_int) -> c_int;
    /// `full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A tensor with `fill_value` everywhere.
    pub fn atg_full(out: *mut *mut C_tensor, size: *const i64, size_len: i64, fill_value: at_number, options: at_options) -> c_int;
    pub fn atg_full_out(out: *mut *mut C_tensor, destination: *mut C_tensor, size: *const i64, size_len: i64, fill_value: at_number, options: at_options) -> c_int;
    /// `zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A tensor of zeros.
    pub fn atg_zeros(out: *mut *mut C_tensor, size: *const i64, size_len: i64, options: at_options) -> c_int;
    pub fn atg_zeros_out(out: *mut *mut C_tensor, destination: *mut C_tensor, size: *const i64, size_len: i64, options: at_options) -> c_int;
    /// `ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A tensor of ones.
    pub fn atg_ones(out: *mut *mut C_tensor, size: *const i64, size_len: i64, options: at_options) -> c_int;
    pub fn atg_ones_out(out: *mut *mut C_tensor, destination: *mut C_tensor, size: *const i64, size_len: i64, options: at_options) -> c_int;
    /// `empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor like `input`, whose elements are not initialised.
    pub fn atg_empty_like(out: *mut *mut C_tensor, self_: *mut C_tensor, options: at_options, memory_format: c_int) -> c_int;
    /// `full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor like `input`, with `fill_value` everywhere.
    pub fn atg_full_like(out: *mut *mut C_tensor, self_: *mut C_tensor, fill_value: at_number, options: at_options, memory_format: c_int) -> c_int;
    /// `zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor like `input`, of zeros.
    pub fn atg_zeros_like(out: *mut *mut C_tensor, self_: *mut C_tensor, options: at_options, memory_format: c_int) -> c_int;
    /// `ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor like `input`, of ones.
    pub fn atg_ones_like(out: *mut *mut C_tensor, self_: *mut C_tensor, options: at_options, memory_format: c_int) -> c_int;
    /// `arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// The numbers from `start` up to, but not including, `end`, `step` apart.
    pub fn atg_arange(out: *mut *mut C_tensor, end: at_number, options: at_options) -> c_int;
    pub fn atg_arange_out(out: *mut *mut C_tensor, destination: *mut C_tensor, end: at_number, options: at_options) -> c_int;
    /// `arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// The numbers from `start` up to, but not including, `end`, `step` apart.
    pub fn atg_arange_start_step(out: *mut *mut C_tensor, start: at_number, end: at_number, step: at_number, options: at_options) -> c_int;
    pub fn atg_arange_start_step_out(out: *mut *mut C_tensor, destination: *mut C_tensor, start: at_number, end: at_number, step: at_number, options: at_options) -> c_int;
    /// `_progression(SymInt length, Scalar start, Scalar step, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A count of numbers from `start`, `step` apart.
    pub fn atg__progression(out: *mut *mut C_tensor, length: i64, start: at_number, step: at_number, options: at_options) -> c_int;
    /// `eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A matrix of `n` rows and `m` columns, with ones on the diagonal and zeros elsewhere.
    pub fn atg_eye(out: *mut *mut C_tensor, n: i64, options: at_options) -> c_int;
    pub fn atg_eye_out(out: *mut *mut C_tensor, destination: *mut C_tensor, n: i64, options: at_options) -> c_int;
    /// `eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A matrix of `n` rows and `m` columns, with ones on the diagonal and zeros elsewhere.
    pub fn atg_eye_m(out: *mut *mut C_tensor, n: i64, m: i64, options: at_options) -> c_int;
    pub fn atg_eye_m_out(out: *mut *mut C_tensor, destination: *mut C_tensor, n: i64, m: i64, options: at_options) -> c_int;
    /// `linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `steps` evenly spaced numbers from `start` to `end`, both included.
    pub fn atg_linspace(out: *mut *mut C_tensor, start: at_number, end: at_number, steps: i64, options: at_options) -> c_int;
    pub fn atg_linspace_out(out: *mut *mut C_tensor, destination: *mut C_tensor, start: at_number, end: at_number, steps: i64, options: at_options) -> c_int;
    /// `logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `base` to the power of each number of `linspace(start, end, steps)`.
    pub fn atg_logspace(out: *mut *mut C_tensor, start: at_number, end: at_number, steps: i64, base: f64, options: at_options) -> c_int;
    pub fn atg_logspace_out(out: *mut *mut C_tensor, destination: *mut C_tensor, start: at_number, end: at_number, steps: i64, base: f64, options: at_options) -> c_int;
    /// `scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A 0-dim tensor, by default of the default floating dtype.
    pub fn atg_scalar_tensor(out: *mut *mut C_tensor, s: at_number, options: at_options) -> c_int;
    /// `empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A tensor with these strides, whose elements are not initialised.
    pub fn atg_empty_strided(out: *mut *mut C_tensor, size: *const i64, size_len: i64, stride: *const i64, stride_len: i64, options: at_options) -> c_int;
    /// `new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `empty`, by default with this tensor's dtype and device.
    pub fn atg_new_empty(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64, options: at_options) -> c_int;
    /// `new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `empty_strided`, by default with this tensor's dtype and device.
    pub fn atg_new_empty_strided(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64, stride: *const i64, stride_len: i64, options: at_options) -> c_int;
    /// `new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `full`, by default with this tensor's dtype and device.
    pub fn atg_new_full(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64, fill_value: at_number, options: at_options) -> c_int;
    /// `new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `zeros`, by default with this tensor's dtype and device.
    pub fn atg_new_zeros(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64, options: at_options) -> c_int;
    /// `new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// `ones`, by default with this tensor's dtype and device.
    pub fn atg_new_ones(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64, options: at_options) -> c_int;
}

// indexing
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
    ///
    /// Gathers elements by index tensors and masks, one per dimension or None, as brackets do.
    pub fn atg_index_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *const *mut C_tensor, indices_len: i64) -> c_int;
    /// `_index(Tensor self, Tensor?[] indices) -> Tensor`
    ///
    /// The kernel of `index`, for int64 indices.
    pub fn atg__index(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *const *mut C_tensor, indices_len: i64) -> c_int;
    /// `index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`
    ///
    /// Writes `values` at the places that `indices` pick, or with `accumulate` adds them there.
    pub fn atg_index_put(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *const *mut C_tensor, indices_len: i64, values: *mut C_tensor, accumulate: c_int) -> c_int;
    /// `index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)`
    ///
    /// Writes `values` at the places that `indices` pick, or with `accumulate` adds them there. Works in place.
    pub fn atg_index_put_(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *const *mut C_tensor, indices_len: i64, values: *mut C_tensor, accumulate: c_int) -> c_int;
    /// `_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate) -> Tensor`
    ///
    /// The kernel of `index_put`, for int64 indices.
    pub fn atg__index_put(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *const *mut C_tensor, indices_len: i64, values: *mut C_tensor, accumulate: c_int) -> c_int;
    pub fn atg__index_put_(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *const *mut C_tensor, indices_len: i64, values: *mut C_tensor, accumulate: c_int) -> c_int;
    /// `nonzero(Tensor self) -> Tensor`
    ///
    /// The indices of the elements that are not zero, a row for each.
    pub fn atg_nonzero(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_nonzero_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `nonzero_numpy(Tensor self) -> Tensor[]`
    ///
    /// With `as_tuple`, a vector of indices for each dimension.
    pub fn atg_nonzero_numpy(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor) -> c_int;
    /// `argwhere(Tensor self) -> Tensor`
    ///
    /// The indices of the elements that are not zero, a row for each.
    pub fn atg_argwhere(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `masked_select(Tensor self, Tensor mask) -> Tensor`
    ///
    /// A vector of the elements where `mask` is true. The two broadcast.
    pub fn atg_masked_select(out: *mut *mut C_tensor, self_: *mut C_tensor, mask: *mut C_tensor) -> c_int;
    pub fn atg_masked_select_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, mask: *mut C_tensor) -> c_int;
    /// `masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`
    ///
    /// Puts the elements of `source`, in order, at the places where `mask` is true.
    pub fn atg_masked_scatter(out: *mut *mut C_tensor, self_: *mut C_tensor, mask: *mut C_tensor, source: *mut C_tensor) -> c_int;
    /// `masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)`
    ///
    /// Puts the elements of `source`, in order, at the places where `mask` is true. Works in place.
    pub fn atg_masked_scatter_(out: *mut *mut C_tensor, self_: *mut C_tensor, mask: *mut C_tensor, source: *mut C_tensor) -> c_int;
    /// `_masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`
    ///
    /// The kernel of `masked_scatter`, for a mask that broadcasts to `self`.
    pub fn atg__masked_scatter(out: *mut *mut C_tensor, self_: *mut C_tensor, mask: *mut C_tensor, source: *mut C_tensor) -> c_int;
    pub fn atg__masked_scatter_(out: *mut *mut C_tensor, self_: *mut C_tensor, mask: *mut C_tensor, source: *mut C_tensor) -> c_int;
    /// `take(Tensor self, Tensor index) -> Tensor`
    ///
    /// The elements at these positions of the flattened input.
    pub fn atg_take(out: *mut *mut C_tensor, self_: *mut C_tensor, index: *mut C_tensor) -> c_int;
    pub fn atg_take_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, index: *mut C_tensor) -> c_int;
    /// `put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`
    ///
    /// Writes `source` at these positions of the flattened input, or with `accumulate` adds it there.
    pub fn atg_put(out: *mut *mut C_tensor, self_: *mut C_tensor, index: *mut C_tensor, source: *mut C_tensor, accumulate: c_int) -> c_int;
    /// `put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)`
    ///
    /// Writes `source` at these positions of the flattened input, or with `accumulate` adds it there. Works in place.
    pub fn atg_put_(out: *mut *mut C_tensor, self_: *mut C_tensor, index: *mut C_tensor, source: *mut C_tensor, accumulate: c_int) -> c_int;
    /// `unravel_index(Tensor indices, int[1] shape) -> Tensor[]`
    ///
    /// Turns positions in a flattened tensor of this shape into a tensor of indices for each dimension.
    pub fn atg_unravel_index(out: *mut *mut *mut C_tensor, out_len: *mut i64, indices: *mut C_tensor, shape: *const i64, shape_len: i64) -> c_int;
    /// `_unravel(Tensor indices, int[] shape) -> Tensor`
    ///
    /// The results of `unravel_index`, stacked.
    pub fn atg__unravel(out: *mut *mut C_tensor, indices: *mut C_tensor, shape: *const i64, shape_len: i64) -> c_int;
    /// `repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`
    ///
    /// Repeats each slice along `dim`, or each element of the flattened input, `repeats` times in a row.
    pub fn atg_repeat_interleave_self_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, repeats: *mut C_tensor, dim: at_number, output_size: at_number) -> c_int;
    /// `repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`
    ///
    /// Repeats each slice along `dim`, or each element of the flattened input, `repeats` times in a row.
    pub fn atg_repeat_interleave_self_int(out: *mut *mut C_tensor, self_: *mut C_tensor, repeats: i64, dim: at_number, output_size: at_number) -> c_int;
    /// `repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`
    ///
    /// Given only `repeats`, each of its indices that many times.
    pub fn atg_repeat_interleave_tensor(out: *mut *mut C_tensor, repeats: *mut C_tensor, output_size: at_number) -> c_int;
    /// `_repeat_indices(Tensor repeats) -> Tensor`
    ///
    /// Each index into an int64 vector, as many times as the element there.
    pub fn atg__repeat_indices(out: *mut *mut C_tensor, repeats: *mut C_tensor) -> c_int;
}

// join
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `cat(Tensor[] tensors, int dim=0) -> Tensor`
    ///
    /// Joins tensors along a dimension that they already have.
    pub fn atg_cat(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64, dim: i64) -> c_int;
    pub fn atg_cat_out(out: *mut *mut C_tensor, destination: *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64, dim: i64) -> c_int;
    /// `stack(Tensor[] tensors, int dim=0) -> Tensor`
    ///
    /// Joins tensors of one shape along a new dimension.
    pub fn atg_stack(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64, dim: i64) -> c_int;
    pub fn atg_stack_out(out: *mut *mut C_tensor, destination: *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64, dim: i64) -> c_int;
    /// `split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`
    ///
    /// Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed.
    pub fn atg_split_tensor(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, split_size: i64, dim: i64) -> c_int;
    /// `split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`
    ///
    /// Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed.
    pub fn atg_split_sizes(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, split_size: *const i64, split_size_len: i64, dim: i64) -> c_int;
    /// `split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]`
    ///
    /// Cuts it into views of the sizes listed along `dim`.
    pub fn atg_split_with_sizes(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, split_sizes: *const i64, split_sizes_len: i64, dim: i64) -> c_int;
    /// `chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`
    ///
    /// Cuts it into at most `chunks` views of equal size, bar the last.
    pub fn atg_chunk(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, chunks: i64, dim: i64) -> c_int;
    /// `unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`
    ///
    /// The view at each index of `dim`.
    pub fn atg_unbind_int(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, dim: i64) -> c_int;
    /// `hstack(Tensor[] tensors) -> Tensor`
    ///
    /// Joins vectors end to end, and other tensors along dimension 1.
    pub fn atg_hstack(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    pub fn atg_hstack_out(out: *mut *mut C_tensor, destination: *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `vstack(Tensor[] tensors) -> Tensor`
    ///
    /// Joins tensors along dimension 0, with vectors as rows.
    pub fn atg_vstack(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    pub fn atg_vstack_out(out: *mut *mut C_tensor, destination: *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `dstack(Tensor[] tensors) -> Tensor`
    ///
    /// Joins tensors along dimension 2, after `atleast_3d`.
    pub fn atg_dstack(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    pub fn atg_dstack_out(out: *mut *mut C_tensor, destination: *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `column_stack(Tensor[] tensors) -> Tensor`
    ///
    /// Joins tensors along dimension 1, with vectors as columns.
    pub fn atg_column_stack(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    pub fn atg_column_stack_out(out: *mut *mut C_tensor, destination: *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `cartesian_prod(Tensor[] tensors) -> Tensor`
    ///
    /// A row for each way to take one element from every vector.
    pub fn atg_cartesian_prod(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]`
    ///
    /// Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`.
    pub fn atg_tensor_split_sections(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, sections: i64, dim: i64) -> c_int;
    /// `tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]`
    ///
    /// Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`.
    pub fn atg_tensor_split_indices(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, indices: *const i64, indices_len: i64, dim: i64) -> c_int;
    /// `tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`
    ///
    /// Cuts it into views along `dim`, either into `sections` whose sizes differ by at most one, or at `indices`.
    pub fn atg_tensor_split_tensor_indices_or_sections(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, tensor_indices_or_sections: *mut C_tensor, dim: i64) -> c_int;
    /// `hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    ///
    /// Cuts it into equal `sections`, or at `indices`, along dimension 1, or 0 for a vector.
    pub fn atg_hsplit_int(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, sections: i64) -> c_int;
    /// `hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    ///
    /// Cuts it into equal `sections`, or at `indices`, along dimension 1, or 0 for a vector.
    pub fn atg_hsplit_array(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, indices: *const i64, indices_len: i64) -> c_int;
    /// `vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    ///
    /// Cuts it into equal `sections`, or at `indices`, along dimension 0.
    pub fn atg_vsplit_int(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, sections: i64) -> c_int;
    /// `vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    ///
    /// Cuts it into equal `sections`, or at `indices`, along dimension 0.
    pub fn atg_vsplit_array(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, indices: *const i64, indices_len: i64) -> c_int;
    /// `dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    ///
    /// Cuts it into equal `sections`, or at `indices`, along dimension 2.
    pub fn atg_dsplit_int(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, sections: i64) -> c_int;
    /// `dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    ///
    /// Cuts it into equal `sections`, or at `indices`, along dimension 2.
    pub fn atg_dsplit_array(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, indices: *const i64, indices_len: i64) -> c_int;
}

// logic
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// The bitwise AND of integers or bools.
    pub fn atg_bitwise_and_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_and_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_and_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// The bitwise OR of integers or bools.
    pub fn atg_bitwise_or_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_or_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_or_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// The bitwise XOR of integers or bools.
    pub fn atg_bitwise_xor_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_xor_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_xor_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `bitwise_not(Tensor self) -> Tensor`
    ///
    /// Flips every bit of integers or bools.
    pub fn atg_bitwise_not(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_not_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_not_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Shifts integers left. A count that is negative or too large shifts every bit out.
    pub fn atg_bitwise_left_shift_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_left_shift_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_left_shift_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Shifts integers right, keeping their sign. A count that is negative or too large shifts every bit out.
    pub fn atg_bitwise_right_shift_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_right_shift_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_bitwise_right_shift_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `logical_and(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether both elements of each pair are nonzero.
    pub fn atg_logical_and(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_logical_and_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_logical_and_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `logical_or(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether either element of each pair is nonzero.
    pub fn atg_logical_or(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_logical_or_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_logical_or_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `logical_xor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Whether exactly one element of each pair is nonzero.
    pub fn atg_logical_xor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_logical_xor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_logical_xor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `logical_not(Tensor self) -> Tensor`
    ///
    /// Whether each element is zero.
    pub fn atg_logical_not(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_logical_not_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_logical_not_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
}

// loss
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `_mse_loss(Tensor self, Tensor target, int reduction=Mean, Tensor? weight=None) -> Tensor`
    ///
    /// The squared difference between input and target. With `weight`, the mean is a weighted one.
    pub fn atg__mse_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64, weight: *mut C_tensor) -> c_int;
    /// `mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    ///
    /// The squared difference between input and target.
    pub fn atg_mse_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64) -> c_int;
    /// `_squared_error(Tensor self, Tensor target) -> Tensor`
    ///
    /// The square of each difference.
    pub fn atg__squared_error(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor) -> c_int;
    /// `_squared_error_backward(Tensor grad_output, Tensor self, Tensor target, float share) -> Tensor`
    ///
    /// The gradient of `share` times the squared error.
    pub fn atg__squared_error_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, share: f64) -> c_int;
    /// `_l1_loss(Tensor self, Tensor target, int reduction=Mean, Tensor? weight=None) -> Tensor`
    ///
    /// The absolute difference between input and target. With `weight`, the mean is a weighted one.
    pub fn atg__l1_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64, weight: *mut C_tensor) -> c_int;
    /// `l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    ///
    /// The absolute difference between input and target.
    pub fn atg_l1_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64) -> c_int;
    /// `smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor`
    ///
    /// `l1_loss` with its corner rounded by a parabola, for differences below `beta`.
    pub fn atg_smooth_l1_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64, beta: f64) -> c_int;
    /// `_huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, Tensor? weight=None) -> Tensor`
    ///
    /// Half the squared difference up to a difference of `delta`, and linear beyond, times `weight`.
    pub fn atg__huber_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64, delta: f64, weight: *mut C_tensor) -> c_int;
    /// `huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor`
    ///
    /// Half the squared difference up to a difference of `delta`, and linear beyond.
    pub fn atg_huber_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64, delta: f64) -> c_int;
    /// `_rounded_error(Tensor self, Tensor target, float knee, float divisor, float slope) -> Tensor`
    ///
    /// Half the squared difference over `divisor` below `knee`, and a line of `slope` from there.
    pub fn atg__rounded_error(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, knee: f64, divisor: f64, slope: f64) -> c_int;
    /// `_rounded_error_backward(Tensor grad_output, Tensor self, Tensor target, float knee, float divisor, float slope) -> Tensor`
    ///
    /// The gradient of `_rounded_error`.
    pub fn atg__rounded_error_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, knee: f64, divisor: f64, slope: f64) -> c_int;
    /// `binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`
    ///
    /// The cross entropy between two probabilities per element. Logarithms stop at -100.
    pub fn atg_binary_cross_entropy(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, weight: *mut C_tensor, reduction: i64) -> c_int;
    /// `_binary_entropy(Tensor self, Tensor target) -> Tensor`
    ///
    /// The terms of `binary_cross_entropy`.
    pub fn atg__binary_entropy(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor) -> c_int;
    /// `_binary_entropy_backward(Tensor grad_output, Tensor self, Tensor target) -> Tensor`
    ///
    /// The gradient of `_binary_entropy`.
    pub fn atg__binary_entropy_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor) -> c_int;
    /// `binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor`
    ///
    /// `binary_cross_entropy` of the input's sigmoid, without overflow. `pos_weight` scales the positive term.
    pub fn atg_binary_cross_entropy_with_logits(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, weight: *mut C_tensor, pos_weight: *mut C_tensor, reduction: i64) -> c_int;
    /// `_logit_entropy(Tensor self, Tensor target) -> Tensor`
    ///
    /// The terms of `binary_cross_entropy_with_logits`.
    pub fn atg__logit_entropy(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor) -> c_int;
    /// `_logit_entropy_backward(Tensor grad_output, Tensor self, Tensor target) -> Tensor`
    ///
    /// The gradient of `_logit_entropy`.
    pub fn atg__logit_entropy_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor) -> c_int;
    /// `multilabel_soft_margin_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`
    ///
    /// `binary_cross_entropy_with_logits`, averaged over the labels in the last dimension.
    pub fn atg_multilabel_soft_margin_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, weight: *mut C_tensor, reduction: i64) -> c_int;
    /// `soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    ///
    /// `log(1 + exp(-target * input))`, for targets of 1 or -1.
    pub fn atg_soft_margin_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64) -> c_int;
    /// `_kl_div(Tensor self, Tensor target, int reduction=Mean, bool log_target=False) -> Tensor`
    ///
    /// The Kullback-Leibler divergence of the target from the input, which holds log-probabilities.
    pub fn atg__kl_div(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64, log_target: c_int) -> c_int;
    /// `kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor`
    ///
    /// The Kullback-Leibler divergence of the target from the input, which holds log-probabilities.
    pub fn atg_kl_div(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, reduction: i64, log_target: c_int) -> c_int;
    /// `poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor`
    ///
    /// Minus the log-likelihood of the target under a Poisson distribution. `full` adds Stirling's estimate of `log(target!)`.
    pub fn atg_poisson_nll_loss(out: *mut *mut C_tensor, input: *mut C_tensor, target: *mut C_tensor, log_input: c_int, full: c_int, eps: f64, reduction: i64) -> c_int;
    /// `gaussian_nll_loss(Tensor self, Tensor target, Tensor var, bool full=False, float eps=1e-06, int reduction=Mean) -> Tensor`
    ///
    /// Minus the log-likelihood of the target under a normal distribution with mean `input` and variance `var`.
    pub fn atg_gaussian_nll_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, var: *mut C_tensor, full: c_int, eps: f64, reduction: i64) -> c_int;
    /// `margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`
    ///
    /// `max(0, margin - target * (input1 - input2))`.
    pub fn atg_margin_ranking_loss(out: *mut *mut C_tensor, input1: *mut C_tensor, input2: *mut C_tensor, target: *mut C_tensor, margin: f64, reduction: i64) -> c_int;
    /// `hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor`
    ///
    /// The input where the target is 1, and `max(0, margin - input)` where it is -1.
    pub fn atg_hinge_embedding_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, margin: f64, reduction: i64) -> c_int;
}

// matmul
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `mm(Tensor self, Tensor mat2) -> Tensor`
    ///
    /// The product of two matrices.
    pub fn atg_mm(out: *mut *mut C_tensor, self_: *mut C_tensor, mat2: *mut C_tensor) -> c_int;
    pub fn atg_mm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, mat2: *mut C_tensor) -> c_int;
    /// `addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
    ///
    /// `beta * input + alpha * (mat1 @ mat2)`. With a `beta` of 0, `input` is not read.
    pub fn atg_addmm(out: *mut *mut C_tensor, self_: *mut C_tensor, mat1: *mut C_tensor, mat2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_addmm_(out: *mut *mut C_tensor, self_: *mut C_tensor, mat1: *mut C_tensor, mat2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_addmm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, mat1: *mut C_tensor, mat2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    /// `bmm(Tensor self, Tensor mat2) -> Tensor`
    ///
    /// The products of two batches of matrices.
    pub fn atg_bmm(out: *mut *mut C_tensor, self_: *mut C_tensor, mat2: *mut C_tensor) -> c_int;
    pub fn atg_bmm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, mat2: *mut C_tensor) -> c_int;
    /// `baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
    ///
    /// `beta * input + alpha * (batch1 @ batch2)`. With a `beta` of 0, `input` is not read.
    pub fn atg_baddbmm(out: *mut *mut C_tensor, self_: *mut C_tensor, batch1: *mut C_tensor, batch2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_baddbmm_(out: *mut *mut C_tensor, self_: *mut C_tensor, batch1: *mut C_tensor, batch2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_baddbmm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, batch1: *mut C_tensor, batch2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    /// `addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
    ///
    /// `beta * input + alpha * (batch1 @ batch2).sum(0)`. With a `beta` of 0, `input` is not read.
    pub fn atg_addbmm(out: *mut *mut C_tensor, self_: *mut C_tensor, batch1: *mut C_tensor, batch2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_addbmm_(out: *mut *mut C_tensor, self_: *mut C_tensor, batch1: *mut C_tensor, batch2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_addbmm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, batch1: *mut C_tensor, batch2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    /// `addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
    ///
    /// `beta * input + alpha * (mat @ vec)`. With a `beta` of 0, `input` is not read.
    pub fn atg_addmv(out: *mut *mut C_tensor, self_: *mut C_tensor, mat: *mut C_tensor, vec: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_addmv_(out: *mut *mut C_tensor, self_: *mut C_tensor, mat: *mut C_tensor, vec: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_addmv_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, mat: *mut C_tensor, vec: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    /// `addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`
    ///
    /// `beta * input + alpha * outer(vec1, vec2)`. With a `beta` of 0, `input` is not read.
    pub fn atg_addr(out: *mut *mut C_tensor, self_: *mut C_tensor, vec1: *mut C_tensor, vec2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_addr_(out: *mut *mut C_tensor, self_: *mut C_tensor, vec1: *mut C_tensor, vec2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    pub fn atg_addr_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, vec1: *mut C_tensor, vec2: *mut C_tensor, beta: at_number, alpha: at_number) -> c_int;
    /// `mv(Tensor self, Tensor vec) -> Tensor`
    ///
    /// The product of a matrix and a vector.
    pub fn atg_mv(out: *mut *mut C_tensor, self_: *mut C_tensor, vec: *mut C_tensor) -> c_int;
    pub fn atg_mv_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, vec: *mut C_tensor) -> c_int;
    /// `dot(Tensor self, Tensor tensor) -> Tensor`
    ///
    /// The inner product of two vectors.
    pub fn atg_dot(out: *mut *mut C_tensor, self_: *mut C_tensor, tensor_: *mut C_tensor) -> c_int;
    pub fn atg_dot_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, tensor_: *mut C_tensor) -> c_int;
    /// `vdot(Tensor self, Tensor other) -> Tensor`
    ///
    /// `dot`, since no dtype is complex.
    pub fn atg_vdot(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_vdot_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `outer(Tensor self, Tensor vec2) -> Tensor`
    ///
    /// The product of every pair of elements of two vectors.
    pub fn atg_outer(out: *mut *mut C_tensor, self_: *mut C_tensor, vec2: *mut C_tensor) -> c_int;
    pub fn atg_outer_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, vec2: *mut C_tensor) -> c_int;
    /// `matmul(Tensor self, Tensor other) -> Tensor`
    ///
    /// The product of vectors, matrices or batches of matrices, which broadcast.
    pub fn atg_matmul(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_matmul_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`
    ///
    /// `input @ weight.T + bias`.
    pub fn atg_linear(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor) -> c_int;
    /// `_linear(Tensor input, Tensor weight, Tensor? bias) -> Tensor`
    ///
    /// `linear` for a matrix of inputs, as one op and one node.
    pub fn atg__linear(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor) -> c_int;
}

// normalization
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`
    ///
    /// Gives the last dimensions, of shape `normalized_shape`, mean 0 and variance 1, then scales and shifts each element.
    pub fn atg_layer_norm(out: *mut *mut C_tensor, input: *mut C_tensor, normalized_shape: *const i64, normalized_shape_len: i64, weight: *mut C_tensor, bias: *mut C_tensor, eps: f64, cudnn_enable: c_int) -> c_int;
    /// `rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor`
    ///
    /// Divides the last dimensions, of shape `normalized_shape`, by their root mean square, then scales each element.
    pub fn atg_rms_norm(out: *mut *mut C_tensor, input: *mut C_tensor, normalized_shape: *const i64, normalized_shape_len: i64, weight: *mut C_tensor, eps: at_number) -> c_int;
    /// `group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor`
    ///
    /// Gives each group of channels of each sample mean 0 and variance 1, then scales and shifts each channel.
    pub fn atg_group_norm(out: *mut *mut C_tensor, input: *mut C_tensor, num_groups: i64, weight: *mut C_tensor, bias: *mut C_tensor, eps: f64, cudnn_enabled: c_int) -> c_int;
    /// `batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor`
    ///
    /// Normalizes each channel over the batch, then scales and shifts it. Training uses the batch's mean and variance, and moves the running ones towards them by `momentum`; evaluation uses the running ones.
    pub fn atg_batch_norm(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, running_mean: *mut C_tensor, running_var: *mut C_tensor, training: c_int, momentum: f64, eps: f64, cudnn_enabled: c_int) -> c_int;
    /// `instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor`
    ///
    /// Normalizes each channel of each sample, by its own mean and variance or by the running ones, then scales and shifts it.
    pub fn atg_instance_norm(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, running_mean: *mut C_tensor, running_var: *mut C_tensor, use_input_stats: c_int, momentum: f64, eps: f64, cudnn_enabled: c_int) -> c_int;
    /// `local_response_norm(Tensor input, int size, float alpha=0.0001, float beta=0.75, float k=1.0) -> Tensor`
    ///
    /// Divides by `(k + alpha * m) ** beta`, where `m` is the mean square over `size` neighbouring channels.
    pub fn atg_local_response_norm(out: *mut *mut C_tensor, input: *mut C_tensor, size: i64, alpha: f64, beta: f64, k: f64) -> c_int;
    /// `_normalize(Tensor input, Tensor? weight, Tensor? bias, Tensor? mean, Tensor? var, int[] layout, int statistic, float eps) -> (Tensor output, Tensor moments)`
    ///
    /// The kernel of the normalization layers. It reads `input` as `layout`: samples, groups, channels of a group and positions. `moments` holds the means and the variances that it used, in float64.
    pub fn atg__normalize(out: *mut *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor, mean: *mut C_tensor, var: *mut C_tensor, layout: *const i64, layout_len: i64, statistic: i64, eps: f64) -> c_int;
    /// `_normalize_backward(Tensor grad_output, Tensor input, Tensor? weight, Tensor moments, int[] layout, int statistic, float eps, bool for_input, bool for_weight, int[]? bias_size) -> (Tensor, Tensor, Tensor)`
    ///
    /// The gradients of `_normalize` for its input, weight and bias, when no second derivative is wanted.
    pub fn atg__normalize_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, input: *mut C_tensor, weight: *mut C_tensor, moments: *mut C_tensor, layout: *const i64, layout_len: i64, statistic: i64, eps: f64, for_input: c_int, for_weight: c_int, bias_size: *const i64, bias_size_len: i64) -> c_int;
    /// `_moving_average(Tensor self, Tensor latest, float kept, float gain) -> Tensor`
    ///
    /// `input * kept + latest * gain` for a float64 `latest`, rounded once: the step of a running statistic.
    pub fn atg__moving_average(out: *mut *mut C_tensor, self_: *mut C_tensor, latest: *mut C_tensor, kept: f64, gain: f64) -> c_int;
    pub fn atg__moving_average_(out: *mut *mut C_tensor, self_: *mut C_tensor, latest: *mut C_tensor, kept: f64, gain: f64) -> c_int;
}

// norms
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// The norm of order `ord`, of all elements or along `dim`. Order 0 counts those that are not zero.
    pub fn atg_linalg_vector_norm(out: *mut *mut C_tensor, self_: *mut C_tensor, ord: at_number, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    pub fn atg_linalg_vector_norm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, ord: at_number, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `_sum_of_squares(Tensor self, int[1]? dim, bool keepdim) -> Tensor`
    ///
    /// The sum of the squares along `dim`.
    pub fn atg__sum_of_squares(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    /// `_sum_of_magnitudes(Tensor self, int[1]? dim, bool keepdim) -> Tensor`
    ///
    /// The sum of the absolute values along `dim`.
    pub fn atg__sum_of_magnitudes(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    /// `norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// The vector norm of order `p`, by default 2, of all elements or along `dim`.
    pub fn atg_norm_scalaropt_dim_dtype(out: *mut *mut C_tensor, self_: *mut C_tensor, p: at_number, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    pub fn atg_norm_scalaropt_dim_dtype_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, p: at_number, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `_frobenius_norm(Tensor self, str p, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// With `p='fro'`, the root of the sum of the squares, of all elements or along one or two dimensions.
    pub fn atg__frobenius_norm(out: *mut *mut C_tensor, self_: *mut C_tensor, p: *const c_char, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    pub fn atg__frobenius_norm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, p: *const c_char, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`
    ///
    /// The norm of order `p` of the difference.
    pub fn atg_dist(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, p: at_number) -> c_int;
    /// `renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`
    ///
    /// Scales down each slice along `dim` whose norm of order `p` exceeds `maxnorm`.
    pub fn atg_renorm(out: *mut *mut C_tensor, self_: *mut C_tensor, p: at_number, dim: i64, maxnorm: at_number) -> c_int;
    pub fn atg_renorm_(out: *mut *mut C_tensor, self_: *mut C_tensor, p: at_number, dim: i64, maxnorm: at_number) -> c_int;
    pub fn atg_renorm_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, p: at_number, dim: i64, maxnorm: at_number) -> c_int;
}

// packed_convolution
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `_convolution_method(int[] input_size, int[] weight_size, int[] stride, int[] padding, int[] dilation, int groups) -> int`
    ///
    /// Which way of packing suits a 2-dim convolution, or -1 if the ordinary kernel is as fast. It is 0 for the plain sum, or 2 for Winograd's tiles of that side.
    pub fn atg__convolution_method(out: *mut i64, input_size: *const i64, input_size_len: i64, weight_size: *const i64, weight_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, groups: i64) -> c_int;
    /// `_pack_convolution(Tensor weight, int groups, int method) -> Tensor`
    ///
    /// The weight of a `conv2d` in a loaded or traced module, in the order that `_packed_convolution` reads it on this processor.
    pub fn atg__pack_convolution(out: *mut *mut C_tensor, weight: *mut C_tensor, groups: i64, method: i64) -> c_int;
    /// `_packed_convolution(Tensor input, Tensor packed, Tensor? bias, Tensor? residual, int activation, float low, float high, int[] weight_size, int[] stride, int[] padding, int[] dilation, int groups, int method) -> Tensor`
    ///
    /// A `conv2d` with a packed weight. Inputs may have any layout, and the result is channels-last.
    pub fn atg__packed_convolution(out: *mut *mut C_tensor, input: *mut C_tensor, packed: *mut C_tensor, bias: *mut C_tensor, residual: *mut C_tensor, activation: i64, low: f64, high: f64, weight_size: *const i64, weight_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, groups: i64, method: i64) -> c_int;
}

// packed_linear
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `_pack_linear(Tensor weight) -> Tensor`
    ///
    /// A weight of shape [out, in] in the order that `_packed_linear` reads it, for this processor. It keeps its shape.
    pub fn atg__pack_linear(out: *mut *mut C_tensor, weight: *mut C_tensor) -> c_int;
    /// `_packed_linear(Tensor input, Tensor packed, Tensor? bias, Tensor? residual, int activation, float low, float high, int out_features) -> Tensor`
    ///
    /// A linear layer with a packed weight, for `jit`'s inference on the CPU. The result is contiguous, and `residual` broadcasts to it.
    pub fn atg__packed_linear(out: *mut *mut C_tensor, input: *mut C_tensor, packed: *mut C_tensor, bias: *mut C_tensor, residual: *mut C_tensor, activation: i64, low: f64, high: f64, out_features: i64) -> c_int;
}

// padding
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`
    ///
    /// Surrounds it with `value`. `pad` has the widths before and after each dimension, the last one first; a negative width crops.
    pub fn atg_constant_pad_nd(out: *mut *mut C_tensor, self_: *mut C_tensor, pad: *const i64, pad_len: i64, value: at_number) -> c_int;
    /// `pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`
    ///
    /// Extends the last dimensions. `pad` has the widths before and after each, the last one first; a negative width crops. `mode` is "constant" (with `value`), "reflect", "replicate" or "circular".
    pub fn atg_pad(out: *mut *mut C_tensor, self_: *mut C_tensor, pad: *const i64, pad_len: i64, mode: *const c_char, value: at_number) -> c_int;
    /// `_pad(Tensor self, SymInt[] pad, int mode) -> Tensor`
    ///
    /// Pads up to three dimensions with the tensor's own elements.
    pub fn atg__pad(out: *mut *mut C_tensor, self_: *mut C_tensor, pad: *const i64, pad_len: i64, mode: i64) -> c_int;
    /// `_pad_backward(Tensor grad_output, SymInt[] pad, int mode) -> Tensor`
    ///
    /// Adds each element of a padded tensor into the place that it was copied from.
    pub fn atg__pad_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, pad: *const i64, pad_len: i64, mode: i64) -> c_int;
}

// piecewise
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`
    ///
    /// Clamps each element between `min_val` and `max_val`. The gradient is zero at both ends.
    pub fn atg_hardtanh(out: *mut *mut C_tensor, self_: *mut C_tensor, min_val: at_number, max_val: at_number) -> c_int;
    pub fn atg_hardtanh_(out: *mut *mut C_tensor, self_: *mut C_tensor, min_val: at_number, max_val: at_number) -> c_int;
    /// `_hardtanh(Tensor self, Scalar min_val, Scalar max_val) -> Tensor`
    ///
    /// `hardtanh`, for limits that suit the dtype.
    pub fn atg__hardtanh(out: *mut *mut C_tensor, self_: *mut C_tensor, min_val: at_number, max_val: at_number) -> c_int;
    /// `hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor`
    ///
    /// Zeroes the gradient wherever the input is not strictly between the limits.
    pub fn atg_hardtanh_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, min_val: at_number, max_val: at_number) -> c_int;
    /// `relu6(Tensor self) -> Tensor`
    ///
    /// Clamps each element between 0 and 6.
    pub fn atg_relu6(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_relu6_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `hardsigmoid(Tensor self) -> Tensor`
    ///
    /// `relu6(x + 3) / 6`.
    pub fn atg_hardsigmoid(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_hardsigmoid_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`
    ///
    /// The gradient of `hardsigmoid`.
    pub fn atg_hardsigmoid_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `hardswish(Tensor self) -> Tensor`
    ///
    /// `x * hardsigmoid(x)`.
    pub fn atg_hardswish(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_hardswish_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`
    ///
    /// The gradient of `hardswish`.
    pub fn atg_hardswish_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
    ///
    /// Zeroes the elements that are within `lambd` of zero.
    pub fn atg_hardshrink(out: *mut *mut C_tensor, self_: *mut C_tensor, lambd: at_number) -> c_int;
    pub fn atg_hardshrink_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, lambd: at_number) -> c_int;
    /// `hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`
    ///
    /// The gradient of `hardshrink` and `softshrink`.
    pub fn atg_hardshrink_backward(out: *mut *mut C_tensor, grad_out: *mut C_tensor, self_: *mut C_tensor, lambd: at_number) -> c_int;
    /// `softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
    ///
    /// Moves each element towards zero by `lambd`, stopping at zero.
    pub fn atg_softshrink(out: *mut *mut C_tensor, self_: *mut C_tensor, lambd: at_number) -> c_int;
    /// `threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`
    ///
    /// Replaces the elements that are at most `threshold` with `value`.
    pub fn atg_threshold(out: *mut *mut C_tensor, self_: *mut C_tensor, threshold: at_number, value: at_number) -> c_int;
    pub fn atg_threshold_(out: *mut *mut C_tensor, self_: *mut C_tensor, threshold: at_number, value: at_number) -> c_int;
    pub fn atg_threshold_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, threshold: at_number, value: at_number) -> c_int;
    /// `_threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`
    ///
    /// `threshold`, for numbers that suit the dtype.
    pub fn atg__threshold(out: *mut *mut C_tensor, self_: *mut C_tensor, threshold: at_number, value: at_number) -> c_int;
    /// `prelu(Tensor self, Tensor weight) -> Tensor`
    ///
    /// Keeps positive elements and scales the others by `weight`, which has one slope, or one per channel (dim 1).
    pub fn atg_prelu(out: *mut *mut C_tensor, self_: *mut C_tensor, weight: *mut C_tensor) -> c_int;
    /// `_prelu(Tensor self, Tensor slope, Tensor selector) -> Tensor`
    ///
    /// Scales by `slope` wherever `selector` is not positive.
    pub fn atg__prelu(out: *mut *mut C_tensor, self_: *mut C_tensor, slope: *mut C_tensor, selector: *mut C_tensor) -> c_int;
    /// `_prelu_slope_backward(Tensor grad_output, Tensor self, Tensor selector) -> Tensor`
    ///
    /// The gradient of `_prelu` for its slope.
    pub fn atg__prelu_slope_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, selector: *mut C_tensor) -> c_int;
}

// pooling
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`
    ///
    /// The largest element of each window over the last dimension.
    pub fn atg_max_pool1d(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, ceil_mode: c_int) -> c_int;
    /// `max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    ///
    /// `max_pool1d`, and the flat index of each maximum within its channel.
    pub fn atg_max_pool1d_with_indices(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, ceil_mode: c_int) -> c_int;
    /// `max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    ///
    /// The largest element of each window over the last two dimensions.
    pub fn atg_max_pool2d(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, ceil_mode: c_int) -> c_int;
    /// `max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    ///
    /// `max_pool2d`, and the flat index of each maximum within its channel.
    pub fn atg_max_pool2d_with_indices(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, ceil_mode: c_int) -> c_int;
    /// `max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
    ///
    /// The largest element of each window over the last three dimensions.
    pub fn atg_max_pool3d(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, ceil_mode: c_int) -> c_int;
    /// `max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    ///
    /// `max_pool3d`, and the flat index of each maximum within its channel.
    pub fn atg_max_pool3d_with_indices(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, dilation: *const i64, dilation_len: i64, ceil_mode: c_int) -> c_int;
    /// `avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor`
    ///
    /// The mean of each window over the last dimension.
    pub fn atg_avg_pool1d(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, ceil_mode: c_int, count_include_pad: c_int) -> c_int;
    /// `avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
    ///
    /// The mean of each window over the last two dimensions.
    pub fn atg_avg_pool2d(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, ceil_mode: c_int, count_include_pad: c_int, divisor_override: at_number) -> c_int;
    /// `avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
    ///
    /// The mean of each window over the last three dimensions.
    pub fn atg_avg_pool3d(out: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size: *const i64, kernel_size_len: i64, stride: *const i64, stride_len: i64, padding: *const i64, padding_len: i64, ceil_mode: c_int, count_include_pad: c_int, divisor_override: at_number) -> c_int;
    /// `adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`
    ///
    /// The largest element of each of `output_size` windows that cover the last dimension, and its flat index.
    pub fn atg_adaptive_max_pool1d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64) -> c_int;
    /// `adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`
    ///
    /// The largest element of each of `output_size` windows that cover the last two dimensions, and its flat index.
    pub fn atg_adaptive_max_pool2d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64) -> c_int;
    /// `adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`
    ///
    /// The largest element of each of `output_size` windows that cover the last three dimensions, and its flat index.
    pub fn atg_adaptive_max_pool3d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64) -> c_int;
    /// `adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`
    ///
    /// The mean of each of `output_size` windows that cover the last dimension.
    pub fn atg_adaptive_avg_pool1d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64) -> c_int;
    /// `adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
    ///
    /// The mean of each of `output_size` windows that cover the last two dimensions.
    pub fn atg_adaptive_avg_pool2d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64) -> c_int;
    /// `adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
    ///
    /// The mean of each of `output_size` windows that cover the last three dimensions.
    pub fn atg_adaptive_avg_pool3d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64) -> c_int;
    /// `_max_pool(Tensor self, int[] output_size, int[] window, bool with_indices) -> (Tensor values, Tensor indices)`
    ///
    /// The kernel of max pooling. `window` lists the size, stride, padding and dilation for each pooled dimension, or is empty for adaptive windows.
    pub fn atg__max_pool(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, window: *const i64, window_len: i64, with_indices: c_int) -> c_int;
    /// `_max_pool_backward(Tensor grad_output, Tensor indices, int[] input_size, int[] window) -> Tensor`
    ///
    /// `_unpool` for indices that `_max_pool` gave. A GPU looks for each only in its window, and so needs no atomics.
    pub fn atg__max_pool_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, indices: *mut C_tensor, input_size: *const i64, input_size_len: i64, window: *const i64, window_len: i64) -> c_int;
    /// `_unpool(Tensor self, Tensor indices, int[] size, bool transposed) -> Tensor`
    ///
    /// Adds each element into zeros whose last dimensions are `size`, at its flat index. Transposed, it reads from there.
    pub fn atg__unpool(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *mut C_tensor, size: *const i64, size_len: i64, transposed: c_int) -> c_int;
    /// `_avg_pool(Tensor self, int[] input_size, int[] output_size, int[] window, bool count_include_pad, int? divisor, bool transposed) -> Tensor`
    ///
    /// The kernel of average pooling, with the windows of `_max_pool`. Transposed, it is the gradient.
    pub fn atg__avg_pool(out: *mut *mut C_tensor, self_: *mut C_tensor, input_size: *const i64, input_size_len: i64, output_size: *const i64, output_size_len: i64, window: *const i64, window_len: i64, count_include_pad: c_int, divisor: at_number, transposed: c_int) -> c_int;
}

// products
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`
    ///
    /// Sums products of elements as `equation` says, in Einstein's notation. `path` lists pairs of positions to contract, each result going to the end; without it, the pair with the smallest result goes first.
    pub fn atg_einsum(out: *mut *mut C_tensor, equation: *const c_char, tensors: *const *mut C_tensor, tensors_len: i64, path: *const i64, path_len: i64) -> c_int;
    /// `tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`
    ///
    /// Sums products over pairs of dimensions. The other dimensions of `input` come first, then those of `other`.
    pub fn atg_tensordot(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, dims_self: *const i64, dims_self_len: i64, dims_other: *const i64, dims_other_len: i64) -> c_int;
    pub fn atg_tensordot_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, dims_self: *const i64, dims_self_len: i64, dims_other: *const i64, dims_other_len: i64) -> c_int;
    /// `inner(Tensor self, Tensor other) -> Tensor`
    ///
    /// Sums products over the last dimension of each. A 0-dim tensor just multiplies.
    pub fn atg_inner(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_inner_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `kron(Tensor self, Tensor other) -> Tensor`
    ///
    /// The Kronecker product, which has a block of `other` times each element of `input`.
    pub fn atg_kron(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_kron_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`
    ///
    /// The inner products of the vectors along `dim`, after broadcasting.
    pub fn atg_linalg_vecdot(out: *mut *mut C_tensor, x: *mut C_tensor, y: *mut C_tensor, dim: i64) -> c_int;
    pub fn atg_linalg_vecdot_out(out: *mut *mut C_tensor, destination: *mut C_tensor, x: *mut C_tensor, y: *mut C_tensor, dim: i64) -> c_int;
    /// `linalg_multi_dot(Tensor[] tensors) -> Tensor`
    ///
    /// The product of a chain of matrices, in the cheapest order. The first and last may be vectors.
    pub fn atg_linalg_multi_dot(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    pub fn atg_linalg_multi_dot_out(out: *mut *mut C_tensor, destination: *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`
    ///
    /// The cross products of the vectors of size 3 along `dim`. The other dimensions broadcast.
    pub fn atg_linalg_cross(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, dim: i64) -> c_int;
    pub fn atg_linalg_cross_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, dim: i64) -> c_int;
    /// `cross(Tensor self, Tensor other, int? dim=None) -> Tensor`
    ///
    /// The cross products of the vectors along `dim`, by default the first dimension of size 3.
    pub fn atg_cross(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, dim: at_number) -> c_int;
    pub fn atg_cross_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, dim: at_number) -> c_int;
    /// `bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`
    ///
    /// `input1 @ weight[o] @ input2 + bias[o]` for each output feature `o`.
    pub fn atg_bilinear(out: *mut *mut C_tensor, input1: *mut C_tensor, input2: *mut C_tensor, weight: *mut C_tensor, bias: *mut C_tensor) -> c_int;
    /// `_bilinear(Tensor input1, Tensor input2, Tensor weight) -> Tensor`
    ///
    /// `einsum('bi,bj,oij->bo')`, a few rows at a time, and without saving what lies between.
    pub fn atg__bilinear(out: *mut *mut C_tensor, input1: *mut C_tensor, input2: *mut C_tensor, weight: *mut C_tensor) -> c_int;
    /// `_bilinear_weight(Tensor grad_output, Tensor input1, Tensor input2) -> Tensor`
    ///
    /// `einsum('bo,bi,bj->oij')`, a few rows at a time, and without saving what lies between.
    pub fn atg__bilinear_weight(out: *mut *mut C_tensor, grad_output: *mut C_tensor, input1: *mut C_tensor, input2: *mut C_tensor) -> c_int;
}

// random
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `_draw(Tensor self, int distribution, float a, float b, Generator? generator=None) -> Tensor`
    ///
    /// Draws each element from a `Distribution` with parameters `a` and `b`, which the caller has checked.
    pub fn atg__draw(out: *mut *mut C_tensor, self_: *mut C_tensor, distribution: i64, a: f64, b: f64, generator: *mut C_generator) -> c_int;
    pub fn atg__draw_(out: *mut *mut C_tensor, self_: *mut C_tensor, distribution: i64, a: f64, b: f64, generator: *mut C_generator) -> c_int;
    /// `_draw_integers(Tensor self, int lowest, int highest, Generator? generator=None) -> Tensor`
    ///
    /// Draws each element from the integers between two bounds, both included.
    pub fn atg__draw_integers(out: *mut *mut C_tensor, self_: *mut C_tensor, lowest: i64, highest: i64, generator: *mut C_generator) -> c_int;
    pub fn atg__draw_integers_(out: *mut *mut C_tensor, self_: *mut C_tensor, lowest: i64, highest: i64, generator: *mut C_generator) -> c_int;
    /// `uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it with numbers drawn uniformly from `from` up to, but not including, `to`.
    pub fn atg_uniform_(out: *mut *mut C_tensor, self_: *mut C_tensor, from: f64, to: f64, generator: *mut C_generator) -> c_int;
    /// `normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it from a normal distribution.
    pub fn atg_normal_(out: *mut *mut C_tensor, self_: *mut C_tensor, mean: f64, std: f64, generator: *mut C_generator) -> c_int;
    /// `log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it with numbers whose logarithms are normal, with this `mean` and `std`.
    pub fn atg_log_normal_(out: *mut *mut C_tensor, self_: *mut C_tensor, mean: f64, std: f64, generator: *mut C_generator) -> c_int;
    /// `exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it from the exponential distribution with rate `lambd`.
    pub fn atg_exponential_(out: *mut *mut C_tensor, self_: *mut C_tensor, lambd: f64, generator: *mut C_generator) -> c_int;
    /// `cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it from a Cauchy distribution.
    pub fn atg_cauchy_(out: *mut *mut C_tensor, self_: *mut C_tensor, median: f64, sigma: f64, generator: *mut C_generator) -> c_int;
    /// `geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it with counts of trials up to and including the first success, whose probability is `p`.
    pub fn atg_geometric_(out: *mut *mut C_tensor, self_: *mut C_tensor, p: f64, generator: *mut C_generator) -> c_int;
    /// `random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly.
    pub fn atg_random_(out: *mut *mut C_tensor, self_: *mut C_tensor, generator: *mut C_generator) -> c_int;
    /// `random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly.
    pub fn atg_random__to(out: *mut *mut C_tensor, self_: *mut C_tensor, to: i64, generator: *mut C_generator) -> c_int;
    /// `random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly.
    pub fn atg_random__from(out: *mut *mut C_tensor, self_: *mut C_tensor, from: i64, to: at_number, generator: *mut C_generator) -> c_int;
    /// `bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it with ones, each with probability `p`, and zeros.
    pub fn atg_bernoulli__tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, p: *mut C_tensor, generator: *mut C_generator) -> c_int;
    /// `bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)`
    ///
    /// Fills it with ones, each with probability `p`, and zeros.
    pub fn atg_bernoulli__float(out: *mut *mut C_tensor, self_: *mut C_tensor, p: f64, generator: *mut C_generator) -> c_int;
    /// `bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`
    ///
    /// Ones, with the probabilities in `input`, and zeros.
    pub fn atg_bernoulli(out: *mut *mut C_tensor, self_: *mut C_tensor, generator: *mut C_generator) -> c_int;
    pub fn atg_bernoulli_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, generator: *mut C_generator) -> c_int;
    /// `bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`
    ///
    /// With `p`, a tensor like `input` in which that is every element's probability.
    pub fn atg_bernoulli_p(out: *mut *mut C_tensor, self_: *mut C_tensor, p: f64, generator: *mut C_generator) -> c_int;
    /// `rand.generator(SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A tensor of numbers drawn uniformly from 0 up to, but not including, 1.
    pub fn atg_rand_generator(out: *mut *mut C_tensor, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    pub fn atg_rand_generator_out(out: *mut *mut C_tensor, destination: *mut C_tensor, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    /// `rand_like.generator(Tensor self, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor like `input`, of numbers drawn uniformly from 0 up to, but not including, 1.
    pub fn atg_rand_like_generator(out: *mut *mut C_tensor, self_: *mut C_tensor, generator: *mut C_generator, options: at_options, memory_format: c_int) -> c_int;
    /// `randn.generator(SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A tensor of numbers from the standard normal distribution.
    pub fn atg_randn_generator(out: *mut *mut C_tensor, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    pub fn atg_randn_generator_out(out: *mut *mut C_tensor, destination: *mut C_tensor, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    /// `randn_like.generator(Tensor self, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor like `input`, of numbers from the standard normal distribution.
    pub fn atg_randn_like_generator(out: *mut *mut C_tensor, self_: *mut C_tensor, generator: *mut C_generator, options: at_options, memory_format: c_int) -> c_int;
    /// `randint.generator(SymInt high, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A tensor of integers drawn uniformly from `low`, or 0, up to but not including `high`.
    pub fn atg_randint_generator(out: *mut *mut C_tensor, high: i64, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    pub fn atg_randint_generator_out(out: *mut *mut C_tensor, destination: *mut C_tensor, high: i64, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    /// `randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// A tensor of integers drawn uniformly from `low`, or 0, up to but not including `high`.
    pub fn atg_randint_low_generator(out: *mut *mut C_tensor, low: i64, high: i64, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    pub fn atg_randint_low_generator_out(out: *mut *mut C_tensor, destination: *mut C_tensor, low: i64, high: i64, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    /// `randint_like.generator(Tensor self, SymInt high, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor like `input`, of integers drawn uniformly from `low`, or 0, up to but not including `high`.
    pub fn atg_randint_like_generator(out: *mut *mut C_tensor, self_: *mut C_tensor, high: i64, generator: *mut C_generator, options: at_options, memory_format: c_int) -> c_int;
    /// `randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    ///
    /// A tensor like `input`, of integers drawn uniformly from `low`, or 0, up to but not including `high`.
    pub fn atg_randint_like_low_generator_dtype(out: *mut *mut C_tensor, self_: *mut C_tensor, low: i64, high: i64, generator: *mut C_generator, options: at_options, memory_format: c_int) -> c_int;
    /// `randperm.generator(SymInt n, *, Generator? generator=None, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// The integers below `n` in a random order.
    pub fn atg_randperm_generator(out: *mut *mut C_tensor, n: i64, generator: *mut C_generator, options: at_options) -> c_int;
    pub fn atg_randperm_generator_out(out: *mut *mut C_tensor, destination: *mut C_tensor, n: i64, generator: *mut C_generator, options: at_options) -> c_int;
    /// `normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor`
    ///
    /// Draws from normal distributions with these means and standard deviations, which broadcast. No gradient flows through the draw.
    pub fn atg_normal_tensor_tensor(out: *mut *mut C_tensor, mean: *mut C_tensor, std: *mut C_tensor, generator: *mut C_generator) -> c_int;
    pub fn atg_normal_tensor_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, mean: *mut C_tensor, std: *mut C_tensor, generator: *mut C_generator) -> c_int;
    /// `normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor`
    ///
    /// Draws from normal distributions with these means and standard deviations, which broadcast. No gradient flows through the draw.
    pub fn atg_normal_tensor_float(out: *mut *mut C_tensor, mean: *mut C_tensor, std: f64, generator: *mut C_generator) -> c_int;
    pub fn atg_normal_tensor_float_out(out: *mut *mut C_tensor, destination: *mut C_tensor, mean: *mut C_tensor, std: f64, generator: *mut C_generator) -> c_int;
    /// `normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`
    ///
    /// Draws from normal distributions with these means and standard deviations, which broadcast. No gradient flows through the draw.
    pub fn atg_normal_float_tensor(out: *mut *mut C_tensor, mean: f64, std: *mut C_tensor, generator: *mut C_generator) -> c_int;
    pub fn atg_normal_float_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, mean: f64, std: *mut C_tensor, generator: *mut C_generator) -> c_int;
    /// `normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// Draws from normal distributions with these means and standard deviations, which broadcast. No gradient flows through the draw.
    pub fn atg_normal_float_float(out: *mut *mut C_tensor, mean: f64, std: f64, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    pub fn atg_normal_float_float_out(out: *mut *mut C_tensor, destination: *mut C_tensor, mean: f64, std: f64, size: *const i64, size_len: i64, generator: *mut C_generator, options: at_options) -> c_int;
    /// `multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor`
    ///
    /// Draws indices into each row, with probabilities in proportion to its elements.
    pub fn atg_multinomial(out: *mut *mut C_tensor, self_: *mut C_tensor, num_samples: i64, replacement: c_int, generator: *mut C_generator) -> c_int;
    pub fn atg_multinomial_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, num_samples: i64, replacement: c_int, generator: *mut C_generator) -> c_int;
}

// rearrange
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `flip(Tensor self, int[] dims) -> Tensor`
    ///
    /// A copy with the order along each of `dims` reversed.
    pub fn atg_flip(out: *mut *mut C_tensor, self_: *mut C_tensor, dims: *const i64, dims_len: i64) -> c_int;
    /// `repeat(Tensor self, SymInt[] repeats) -> Tensor`
    ///
    /// Lays copies side by side, `repeats` of them along each dimension. Extra counts add leading dimensions.
    pub fn atg_repeat(out: *mut *mut C_tensor, self_: *mut C_tensor, repeats: *const i64, repeats_len: i64) -> c_int;
    /// `tile(Tensor self, SymInt[] dims) -> Tensor`
    ///
    /// `repeat`, except that leading dimensions without a count are kept as they are.
    pub fn atg_tile(out: *mut *mut C_tensor, self_: *mut C_tensor, dims: *const i64, dims_len: i64) -> c_int;
    /// `fliplr(Tensor self) -> Tensor`
    ///
    /// Flips dimension 1.
    pub fn atg_fliplr(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `flipud(Tensor self) -> Tensor`
    ///
    /// Flips dimension 0.
    pub fn atg_flipud(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`
    ///
    /// A copy after `k` quarter turns from the first of `dims` towards the second.
    pub fn atg_rot90(out: *mut *mut C_tensor, self_: *mut C_tensor, k: i64, dims: *const i64, dims_len: i64) -> c_int;
    /// `roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`
    ///
    /// Shifts elements along `dims`, or as a flat vector; those that leave one end enter at the other.
    pub fn atg_roll(out: *mut *mut C_tensor, self_: *mut C_tensor, shifts: *const i64, shifts_len: i64, dims: *const i64, dims_len: i64) -> c_int;
    /// `pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`
    ///
    /// Spreads channels over the image, from [*, c * r * r, h, w] to [*, c, h * r, w * r].
    pub fn atg_pixel_shuffle(out: *mut *mut C_tensor, self_: *mut C_tensor, upscale_factor: i64) -> c_int;
    /// `pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`
    ///
    /// Gathers blocks of pixels into channels, from [*, c, h * r, w * r] to [*, c * r * r, h, w].
    pub fn atg_pixel_unshuffle(out: *mut *mut C_tensor, self_: *mut C_tensor, downscale_factor: i64) -> c_int;
    /// `channel_shuffle(Tensor self, SymInt groups) -> Tensor`
    ///
    /// Cuts dimension 1 into `groups`, and takes a channel from each in turn.
    pub fn atg_channel_shuffle(out: *mut *mut C_tensor, self_: *mut C_tensor, groups: i64) -> c_int;
    /// `select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`
    ///
    /// A copy with `src` in the place of `select(dim, index)`.
    pub fn atg_select_scatter(out: *mut *mut C_tensor, self_: *mut C_tensor, src: *mut C_tensor, dim: i64, index: i64) -> c_int;
    /// `slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`
    ///
    /// A copy with `src` in the place of `start:end:step` along `dim`.
    pub fn atg_slice_scatter(out: *mut *mut C_tensor, self_: *mut C_tensor, src: *mut C_tensor, dim: i64, start: at_number, end: at_number, step: i64) -> c_int;
    /// `diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor`
    ///
    /// A copy with `src` in the place of `diagonal(offset, dim1, dim2)`.
    pub fn atg_diagonal_scatter(out: *mut *mut C_tensor, self_: *mut C_tensor, src: *mut C_tensor, offset: i64, dim1: i64, dim2: i64) -> c_int;
}

// recurrent
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)`
    ///
    /// Runs a stack of LSTM layers over `input` of shape (steps, batch, features), from the states `hx = (h_0, c_0)`. Returns the last layer's output at each step, `h_n` and `c_n`. `params` has `w_ih`, `w_hh`, any biases and any projection, for each direction of each layer.
    pub fn atg_lstm_input(out: *mut *mut C_tensor, input: *mut C_tensor, hx: *const *mut C_tensor, hx_len: i64, params: *const *mut C_tensor, params_len: i64, has_biases: c_int, num_layers: i64, dropout: f64, train: c_int, bidirectional: c_int, batch_first: c_int) -> c_int;
    /// `lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)`
    ///
    /// Runs a stack of LSTM layers over packed sequences.
    pub fn atg_lstm_data(out: *mut *mut C_tensor, data: *mut C_tensor, batch_sizes: *mut C_tensor, hx: *const *mut C_tensor, hx_len: i64, params: *const *mut C_tensor, params_len: i64, has_biases: c_int, num_layers: i64, dropout: f64, train: c_int, bidirectional: c_int) -> c_int;
    /// `gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
    ///
    /// Runs a stack of GRU layers, with arguments as for `lstm`. Returns the output and `h_n`.
    pub fn atg_gru_input(out: *mut *mut C_tensor, input: *mut C_tensor, hx: *mut C_tensor, params: *const *mut C_tensor, params_len: i64, has_biases: c_int, num_layers: i64, dropout: f64, train: c_int, bidirectional: c_int, batch_first: c_int) -> c_int;
    /// `gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
    ///
    /// Runs a stack of GRU layers over packed sequences.
    pub fn atg_gru_data(out: *mut *mut C_tensor, data: *mut C_tensor, batch_sizes: *mut C_tensor, hx: *mut C_tensor, params: *const *mut C_tensor, params_len: i64, has_biases: c_int, num_layers: i64, dropout: f64, train: c_int, bidirectional: c_int) -> c_int;
    /// `rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
    ///
    /// Runs a stack of tanh RNN layers, with arguments as for `lstm`. Returns the output and `h_n`.
    pub fn atg_rnn_tanh_input(out: *mut *mut C_tensor, input: *mut C_tensor, hx: *mut C_tensor, params: *const *mut C_tensor, params_len: i64, has_biases: c_int, num_layers: i64, dropout: f64, train: c_int, bidirectional: c_int, batch_first: c_int) -> c_int;
    /// `rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
    ///
    /// Runs a stack of tanh RNN layers over packed sequences.
    pub fn atg_rnn_tanh_data(out: *mut *mut C_tensor, data: *mut C_tensor, batch_sizes: *mut C_tensor, hx: *mut C_tensor, params: *const *mut C_tensor, params_len: i64, has_biases: c_int, num_layers: i64, dropout: f64, train: c_int, bidirectional: c_int) -> c_int;
    /// `rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
    ///
    /// Runs a stack of ReLU RNN layers, with arguments as for `lstm`. Returns the output and `h_n`.
    pub fn atg_rnn_relu_input(out: *mut *mut C_tensor, input: *mut C_tensor, hx: *mut C_tensor, params: *const *mut C_tensor, params_len: i64, has_biases: c_int, num_layers: i64, dropout: f64, train: c_int, bidirectional: c_int, batch_first: c_int) -> c_int;
    /// `rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
    ///
    /// Runs a stack of ReLU RNN layers over packed sequences.
    pub fn atg_rnn_relu_data(out: *mut *mut C_tensor, data: *mut C_tensor, batch_sizes: *mut C_tensor, hx: *mut C_tensor, params: *const *mut C_tensor, params_len: i64, has_biases: c_int, num_layers: i64, dropout: f64, train: c_int, bidirectional: c_int) -> c_int;
    /// `lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)`
    ///
    /// One step of an LSTM, from `hx = (h, c)` to the next two states. The gates are in the order input, forget, cell, output.
    pub fn atg_lstm_cell(out: *mut *mut C_tensor, input: *mut C_tensor, hx: *const *mut C_tensor, hx_len: i64, w_ih: *mut C_tensor, w_hh: *mut C_tensor, b_ih: *mut C_tensor, b_hh: *mut C_tensor) -> c_int;
    /// `gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
    ///
    /// One step of a GRU. The gates are in the order reset, update, new.
    pub fn atg_gru_cell(out: *mut *mut C_tensor, input: *mut C_tensor, hx: *mut C_tensor, w_ih: *mut C_tensor, w_hh: *mut C_tensor, b_ih: *mut C_tensor, b_hh: *mut C_tensor) -> c_int;
    /// `rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
    ///
    /// `tanh(linear(input, w_ih, b_ih) + linear(hx, w_hh, b_hh))`.
    pub fn atg_rnn_tanh_cell(out: *mut *mut C_tensor, input: *mut C_tensor, hx: *mut C_tensor, w_ih: *mut C_tensor, w_hh: *mut C_tensor, b_ih: *mut C_tensor, b_hh: *mut C_tensor) -> c_int;
    /// `rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
    ///
    /// `relu(linear(input, w_ih, b_ih) + linear(hx, w_hh, b_hh))`.
    pub fn atg_rnn_relu_cell(out: *mut *mut C_tensor, input: *mut C_tensor, hx: *mut C_tensor, w_ih: *mut C_tensor, w_hh: *mut C_tensor, b_ih: *mut C_tensor, b_hh: *mut C_tensor) -> c_int;
    /// `_recurrent_layer(Tensor input, Tensor h_0, Tensor? c_0, Tensor w_ih, Tensor w_hh, Tensor? b_ih, Tensor? b_hh, Tensor? w_hr, int[] batch_sizes, int mode, bool reverse, bool save) -> (Tensor output, Tensor h_n, Tensor c_n, Tensor workspace)`
    ///
    /// One direction of one layer. `input` has the rows of each step in turn: `batch_sizes[t]` of them, or the whole batch if that list is empty. With `save`, `workspace` has what the backward pass reads.
    pub fn atg__recurrent_layer(out: *mut *mut C_tensor, input: *mut C_tensor, h_0: *mut C_tensor, c_0: *mut C_tensor, w_ih: *mut C_tensor, w_hh: *mut C_tensor, b_ih: *mut C_tensor, b_hh: *mut C_tensor, w_hr: *mut C_tensor, batch_sizes: *const i64, batch_sizes_len: i64, mode: i64, reverse: c_int, save: c_int) -> c_int;
    /// `_recurrent_layer_backward(Tensor input, Tensor h_0, Tensor? c_0, Tensor w_ih, Tensor w_hh, Tensor? b_ih, Tensor? b_hh, Tensor? w_hr, int[] batch_sizes, int mode, bool reverse, Tensor workspace, Tensor grad_output, Tensor grad_h, Tensor? grad_c, int[] wanted) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)`
    ///
    /// The gradients of those of the first eight arguments for which `wanted` is not 0.
    pub fn atg__recurrent_layer_backward(out: *mut *mut C_tensor, input: *mut C_tensor, h_0: *mut C_tensor, c_0: *mut C_tensor, w_ih: *mut C_tensor, w_hh: *mut C_tensor, b_ih: *mut C_tensor, b_hh: *mut C_tensor, w_hr: *mut C_tensor, batch_sizes: *const i64, batch_sizes_len: i64, mode: i64, reverse: c_int, workspace: *mut C_tensor, grad_output: *mut C_tensor, grad_h: *mut C_tensor, grad_c: *mut C_tensor, wanted: *const i64, wanted_len: i64) -> c_int;
    /// `_pack_padded_sequence(Tensor input, Tensor lengths, bool batch_first) -> (Tensor, Tensor)`
    ///
    /// Drops the padding of sequences whose `lengths` do not increase. Returns the rows of each step in turn, and how many each step has.
    pub fn atg__pack_padded_sequence(out: *mut *mut C_tensor, input: *mut C_tensor, lengths: *mut C_tensor, batch_first: c_int) -> c_int;
    /// `_pad_packed_sequence(Tensor data, Tensor batch_sizes, bool batch_first, Scalar padding_value, int total_length) -> (Tensor, Tensor)`
    ///
    /// Pads packed sequences to `total_length`, or to the longest if that is not positive. Returns them and their lengths.
    pub fn atg__pad_packed_sequence(out: *mut *mut C_tensor, data: *mut C_tensor, batch_sizes: *mut C_tensor, batch_first: c_int, padding_value: at_number, total_length: i64) -> c_int;
    /// `pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor`
    ///
    /// Stacks sequences whose first dimensions differ, padding each to the longest.
    pub fn atg_pad_sequence(out: *mut *mut C_tensor, sequences: *const *mut C_tensor, sequences_len: i64, batch_first: c_int, padding_value: f64, padding_side: *const c_char) -> c_int;
}

// reduction
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// Adds up the elements, of the whole tensor or along `dim`. Integers give int64.
    pub fn atg_sum(out: *mut *mut C_tensor, self_: *mut C_tensor, dtype: c_int) -> c_int;
    /// `sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// Adds up the elements, of the whole tensor or along `dim`. Integers give int64.
    pub fn atg_sum_dim_intlist(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    pub fn atg_sum_dim_intlist_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// The average of the elements, of the whole tensor or along `dim`.
    pub fn atg_mean(out: *mut *mut C_tensor, self_: *mut C_tensor, dtype: c_int) -> c_int;
    /// `mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// The average of the elements, of the whole tensor or along `dim`.
    pub fn atg_mean_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    pub fn atg_mean_dim_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
    ///
    /// The largest element along `dim`. Ties share the gradient.
    pub fn atg_amax(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    pub fn atg_amax_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    /// `amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
    ///
    /// The smallest element along `dim`. Ties share the gradient.
    pub fn atg_amin(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    pub fn atg_amin_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    /// `all.dims(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor`
    ///
    /// Whether every element, of the whole tensor or along `dim`, is true.
    pub fn atg_all_dims(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    pub fn atg_all_dims_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    /// `any.dims(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor`
    ///
    /// Whether some element, of the whole tensor or along `dim`, is true.
    pub fn atg_any_dims(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    pub fn atg_any_dims_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    /// `sum_to_size(Tensor self, SymInt[] size) -> Tensor`
    ///
    /// Sums over the dimensions along which `size` would broadcast to the tensor's shape.
    pub fn atg_sum_to_size(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64) -> c_int;
    /// `logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    ///
    /// `log(sum(exp(input), dim))`, without overflow.
    pub fn atg_logsumexp(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    pub fn atg_logsumexp_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int) -> c_int;
    /// `prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// Multiplies the elements, of the whole tensor or along `dim`. Integers give int64.
    pub fn atg_prod(out: *mut *mut C_tensor, self_: *mut C_tensor, dtype: c_int) -> c_int;
    /// `prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// Multiplies the elements, of the whole tensor or along `dim`. Integers give int64.
    pub fn atg_prod_dim_int(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int, dtype: c_int) -> c_int;
    pub fn atg_prod_dim_int_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// Adds up the elements that are not NaN, of the whole tensor or along `dim`.
    pub fn atg_nansum(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    pub fn atg_nansum_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `_nansum(Tensor self, int[1]? dim, bool keepdim, *, ScalarType? dtype) -> Tensor`
    ///
    /// The kernel of `nansum`, for floats.
    pub fn atg__nansum(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// The average of the elements that are not NaN, of the whole tensor or along `dim`.
    pub fn atg_nanmean(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    pub fn atg_nanmean_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, keepdim: c_int, dtype: c_int) -> c_int;
    /// `count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`
    ///
    /// How many elements are not zero, in the whole tensor or along `dim`.
    pub fn atg_count_nonzero_dim_intlist(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64) -> c_int;
    /// `count_nonzero(Tensor self, int? dim=None) -> Tensor`
    ///
    /// How many elements are not zero, in the whole tensor or along `dim`.
    pub fn atg_count_nonzero(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: at_number) -> c_int;
}

// representation
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `signbit(Tensor self) -> Tensor`
    ///
    /// Whether each element has its sign bit set, as -0.0 does.
    pub fn atg_signbit(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_signbit_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `copysign.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// The magnitude of `input` with the sign of `other`.
    pub fn atg_copysign_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_copysign_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_copysign_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`
    ///
    /// Splits each element into a mantissa, of magnitude from 0.5 up to 1, and an int32 power of 2.
    pub fn atg_frexp_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_frexp_tensor_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `ldexp.Tensor(Tensor self, Tensor other) -> Tensor`
    ///
    /// Multiplies by 2 to the power of `other`.
    pub fn atg_ldexp_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_ldexp_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_ldexp_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `nextafter(Tensor self, Tensor other) -> Tensor`
    ///
    /// The next float after `input` in the direction of `other`.
    pub fn atg_nextafter(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_nextafter_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_nextafter_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `_nextafter(Tensor self, Tensor other, int sign, int infinity) -> Tensor`
    ///
    /// `nextafter` on the bits of floats, read as signed integers, given those of -0.0 and infinity.
    pub fn atg__nextafter(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor, sign: i64, infinity: i64) -> c_int;
}

// resampling
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `interpolate(Tensor input, int[1]? size=None, float[1]? scale_factor=None, str mode="nearest", bool? align_corners=None, bool? recompute_scale_factor=None, bool antialias=False) -> Tensor`
    ///
    /// Resizes the dimensions after the batch and the channels, to `size` or by `scale_factor`.
    pub fn atg_interpolate(out: *mut *mut C_tensor, input: *mut C_tensor, size: *const i64, size_len: i64, scale_factor: *const f64, scale_factor_len: i64, mode: *const c_char, align_corners: at_number, recompute_scale_factor: at_number, antialias: c_int) -> c_int;
    /// `upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in nearest mode, for 3 dimensions.
    pub fn atg_upsample_nearest1d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in nearest mode, for 4 dimensions.
    pub fn atg_upsample_nearest2d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in nearest mode, for 5 dimensions.
    pub fn atg_upsample_nearest3d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in nearest-exact mode, for 3 dimensions.
    pub fn atg__upsample_nearest_exact1d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in nearest-exact mode, for 4 dimensions.
    pub fn atg__upsample_nearest_exact2d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in nearest-exact mode, for 5 dimensions.
    pub fn atg__upsample_nearest_exact3d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in linear mode, for 3 dimensions.
    pub fn atg_upsample_linear1d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in bilinear mode, for 4 dimensions.
    pub fn atg_upsample_bilinear2d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in trilinear mode, for 5 dimensions.
    pub fn atg_upsample_trilinear3d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in bicubic mode, for 4 dimensions.
    pub fn atg_upsample_bicubic2d_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in antialiased bilinear mode, for 4 dimensions.
    pub fn atg__upsample_bilinear2d_aa_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in antialiased bicubic mode, for 4 dimensions.
    pub fn atg__upsample_bicubic2d_aa_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `_upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
    ///
    /// `interpolate` in lanczos mode, for 4 dimensions.
    pub fn atg__upsample_lanczos2d_aa_vec(out: *mut *mut C_tensor, input: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scale_factors: *const f64, scale_factors_len: i64) -> c_int;
    /// `upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
    ///
    /// The form that older archives call.
    pub fn atg_upsample_nearest1d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, scales: at_number) -> c_int;
    /// `upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
    ///
    /// The form that older archives call.
    pub fn atg_upsample_nearest2d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, scales_h: at_number, scales_w: at_number) -> c_int;
    /// `upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    ///
    /// The form that older archives call.
    pub fn atg_upsample_nearest3d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, scales_d: at_number, scales_h: at_number, scales_w: at_number) -> c_int;
    /// `upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor`
    ///
    /// The form that older archives call.
    pub fn atg_upsample_linear1d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scales: at_number) -> c_int;
    /// `upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    ///
    /// The form that older archives call.
    pub fn atg_upsample_bilinear2d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scales_h: at_number, scales_w: at_number) -> c_int;
    /// `upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    ///
    /// The form that older archives call.
    pub fn atg_upsample_trilinear3d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scales_d: at_number, scales_h: at_number, scales_w: at_number) -> c_int;
    /// `upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    ///
    /// The form that older archives call.
    pub fn atg_upsample_bicubic2d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, align_corners: c_int, scales_h: at_number, scales_w: at_number) -> c_int;
    /// `_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
    ///
    /// The form that traces call.
    pub fn atg__upsample_nearest_exact1d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, scales: at_number) -> c_int;
    /// `_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
    ///
    /// The form that traces call.
    pub fn atg__upsample_nearest_exact2d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, scales_h: at_number, scales_w: at_number) -> c_int;
    /// `_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    ///
    /// The form that traces call.
    pub fn atg__upsample_nearest_exact3d(out: *mut *mut C_tensor, self_: *mut C_tensor, output_size: *const i64, output_size_len: i64, scales_d: at_number, scales_h: at_number, scales_w: at_number) -> c_int;
    /// `_resample(Tensor self, int[] input_size, int[] output_size, float[] scale_factors, int filter, bool align_corners, bool transposed) -> Tensor`
    ///
    /// The kernel of `interpolate`. Without `scale_factors` the sizes give the scale. Transposed, it is the gradient.
    pub fn atg__resample(out: *mut *mut C_tensor, self_: *mut C_tensor, input_size: *const i64, input_size_len: i64, output_size: *const i64, output_size_len: i64, scale_factors: *const f64, scale_factors_len: i64, filter: i64, align_corners: c_int, transposed: c_int) -> c_int;
    /// `grid_sample(Tensor input, Tensor grid, str mode="bilinear", str padding_mode="zeros", bool? align_corners=None) -> Tensor`
    ///
    /// Reads images or volumes at the points of `grid`, whose coordinates run from -1 to 1 with x first.
    pub fn atg_grid_sample(out: *mut *mut C_tensor, input: *mut C_tensor, grid: *mut C_tensor, mode: *const c_char, padding_mode: *const c_char, align_corners: at_number) -> c_int;
    /// `grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
    ///
    /// `grid_sample`, with its modes numbered: bilinear, nearest, bicubic; and zeros, border, reflection.
    pub fn atg_grid_sampler(out: *mut *mut C_tensor, input: *mut C_tensor, grid: *mut C_tensor, interpolation_mode: i64, padding_mode: i64, align_corners: c_int) -> c_int;
    /// `grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
    ///
    /// `grid_sampler` for images.
    pub fn atg_grid_sampler_2d(out: *mut *mut C_tensor, input: *mut C_tensor, grid: *mut C_tensor, interpolation_mode: i64, padding_mode: i64, align_corners: c_int) -> c_int;
    /// `grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
    ///
    /// `grid_sampler` for volumes.
    pub fn atg_grid_sampler_3d(out: *mut *mut C_tensor, input: *mut C_tensor, grid: *mut C_tensor, interpolation_mode: i64, padding_mode: i64, align_corners: c_int) -> c_int;
    /// `_grid_sample(Tensor self, Tensor grid, int[] size, int[] orders, int interpolation_mode, int padding_mode, bool align_corners, bool transposed) -> Tensor`
    ///
    /// The kernel of `grid_sample` for images of `size`, differentiated `orders` times along each coordinate. Transposed, it spreads values at the points over the images.
    pub fn atg__grid_sample(out: *mut *mut C_tensor, self_: *mut C_tensor, grid: *mut C_tensor, size: *const i64, size_len: i64, orders: *const i64, orders_len: i64, interpolation_mode: i64, padding_mode: i64, align_corners: c_int, transposed: c_int) -> c_int;
    /// `affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`
    ///
    /// The grid with which `grid_sample` applies a batch of affine maps, for a result of shape `size`.
    pub fn atg_affine_grid_generator(out: *mut *mut C_tensor, theta: *mut C_tensor, size: *const i64, size_len: i64, align_corners: c_int) -> c_int;
}

// reshaping
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `view_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    ///
    /// `view` with the shape of `other`.
    pub fn atg_view_as(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    ///
    /// `reshape` with the shape of `other`.
    pub fn atg_reshape_as(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    ///
    /// `expand` with the shape of `other`.
    pub fn atg_expand_as(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`
    ///
    /// `expand` under NumPy's name.
    pub fn atg_broadcast_to(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64) -> c_int;
    /// `broadcast_tensors(Tensor[] tensors) -> Tensor[]`
    ///
    /// Expands the tensors to their common shape.
    pub fn atg_broadcast_tensors(out: *mut *mut *mut C_tensor, out_len: *mut i64, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `ravel(Tensor(a) self) -> Tensor(a)`
    ///
    /// The elements as a contiguous vector, which is a view if the tensor is contiguous.
    pub fn atg_ravel(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`
    ///
    /// The view with `dim` split into dimensions of `sizes`, one of which may be -1.
    pub fn atg_unflatten_int(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, sizes: *const i64, sizes_len: i64) -> c_int;
    /// `movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)`
    ///
    /// Moves the dimensions in `source` to the places in `destination`. The others keep their order.
    pub fn atg_movedim_int(out: *mut *mut C_tensor, self_: *mut C_tensor, source: i64, destination_: i64) -> c_int;
    /// `movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
    ///
    /// Moves the dimensions in `source` to the places in `destination`. The others keep their order.
    pub fn atg_movedim_intlist(out: *mut *mut C_tensor, self_: *mut C_tensor, source: *const i64, source_len: i64, destination_: *const i64, destination__len: i64) -> c_int;
    /// `adjoint(Tensor(a) self) -> Tensor(a)`
    ///
    /// Swaps the last two dimensions.
    pub fn atg_adjoint(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `atleast_1d(Tensor self) -> Tensor`
    ///
    /// Views a number as a vector. Several tensors give a tuple.
    pub fn atg_atleast_1d(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`
    ///
    /// Views a number as a vector. Several tensors give a tuple.
    pub fn atg_atleast_1d_sequence(out: *mut *mut *mut C_tensor, out_len: *mut i64, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `atleast_2d(Tensor self) -> Tensor`
    ///
    /// Adds leading dimensions of size 1 until there are two. Several tensors give a tuple.
    pub fn atg_atleast_2d(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`
    ///
    /// Adds leading dimensions of size 1 until there are two. Several tensors give a tuple.
    pub fn atg_atleast_2d_sequence(out: *mut *mut *mut C_tensor, out_len: *mut i64, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `atleast_3d(Tensor self) -> Tensor`
    ///
    /// Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple.
    pub fn atg_atleast_3d(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`
    ///
    /// Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple.
    pub fn atg_atleast_3d_sequence(out: *mut *mut *mut C_tensor, out_len: *mut i64, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
    /// `meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]`
    ///
    /// Expands each vector along its own dimension of a grid. Indexing by "xy" swaps the first two dimensions.
    pub fn atg_meshgrid_indexing(out: *mut *mut *mut C_tensor, out_len: *mut i64, tensors: *const *mut C_tensor, tensors_len: i64, indexing: *const c_char) -> c_int;
    /// `meshgrid(Tensor[] tensors) -> Tensor[]`
    ///
    /// Without `indexing`, it is "ij".
    pub fn atg_meshgrid(out: *mut *mut *mut C_tensor, out_len: *mut i64, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
}

// rounding
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `floor(Tensor self) -> Tensor`
    ///
    /// Rounds each element down to an integer.
    pub fn atg_floor(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_floor_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_floor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `ceil(Tensor self) -> Tensor`
    ///
    /// Rounds each element up to an integer.
    pub fn atg_ceil(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_ceil_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_ceil_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `trunc(Tensor self) -> Tensor`
    ///
    /// Rounds each element toward zero.
    pub fn atg_trunc(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_trunc_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_trunc_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `round(Tensor self) -> Tensor`
    ///
    /// Rounds each element to the nearest integer, and ties to the even one.
    pub fn atg_round(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_round_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_round_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `round.decimals(Tensor self, *, int decimals) -> Tensor`
    ///
    /// With `decimals`, rounds to that many places after the point, or if negative before it.
    pub fn atg_round_decimals(out: *mut *mut C_tensor, self_: *mut C_tensor, decimals: i64) -> c_int;
    pub fn atg_round_decimals_(out: *mut *mut C_tensor, self_: *mut C_tensor, decimals: i64) -> c_int;
    pub fn atg_round_decimals_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, decimals: i64) -> c_int;
    /// `_round_scaled(Tensor self, float scale, bool coarse) -> Tensor`
    ///
    /// Rounds to a multiple of `scale` if `coarse`, and otherwise of its reciprocal.
    pub fn atg__round_scaled(out: *mut *mut C_tensor, self_: *mut C_tensor, scale: f64, coarse: c_int) -> c_int;
    /// `frac(Tensor self) -> Tensor`
    ///
    /// The part of each element after the point, with the element's sign.
    pub fn atg_frac(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_frac_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_frac_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
}

// scan
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// The running sum along `dim`. Integers give int64.
    pub fn atg_cumsum(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    pub fn atg_cumsum_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    pub fn atg_cumsum_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    /// `cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// The running product along `dim`. Integers give int64.
    pub fn atg_cumprod(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    pub fn atg_cumprod_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    pub fn atg_cumprod_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    /// `logcumsumexp(Tensor self, int dim) -> Tensor`
    ///
    /// `log(cumsum(exp(input), dim))`, without overflow.
    pub fn atg_logcumsumexp(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    pub fn atg_logcumsumexp_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    /// `_cumsum(Tensor self, int dim, bool reverse) -> Tensor`
    ///
    /// The kernel of `cumsum`, from either end and in the dtype of its input.
    pub fn atg__cumsum(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, reverse: c_int) -> c_int;
    /// `_cumprod(Tensor self, int dim, bool reverse) -> Tensor`
    ///
    /// The kernel of `cumprod`, from either end and in the dtype of its input.
    pub fn atg__cumprod(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, reverse: c_int) -> c_int;
    /// `_recurrence(Tensor self, Tensor factors, int dim, bool reverse) -> Tensor`
    ///
    /// `result[i] = input[i] + factors[i - 1] * result[i - 1]` along `dim`; with `reverse`, `i + 1`.
    pub fn atg__recurrence(out: *mut *mut C_tensor, self_: *mut C_tensor, factors: *mut C_tensor, dim: i64, reverse: c_int) -> c_int;
    /// `cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)`
    ///
    /// The largest element so far along `dim`, and its latest index. A NaN wins.
    pub fn atg_cummax(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    pub fn atg_cummax_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    /// `cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)`
    ///
    /// The smallest element so far along `dim`, and its latest index. A NaN wins.
    pub fn atg_cummin(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    pub fn atg_cummin_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    /// `_running_extreme(Tensor self, int dim, bool largest) -> (Tensor values, Tensor indices)`
    ///
    /// The kernel of `cummax` and `cummin`, for floats and int64.
    pub fn atg__running_extreme(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, largest: c_int) -> c_int;
    /// `diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor`
    ///
    /// The differences of neighbours along `dim`, taken `n` times, after joining on `prepend` and `append`.
    pub fn atg_diff(out: *mut *mut C_tensor, self_: *mut C_tensor, n: i64, dim: i64, prepend: *mut C_tensor, append: *mut C_tensor) -> c_int;
    pub fn atg_diff_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, n: i64, dim: i64, prepend: *mut C_tensor, append: *mut C_tensor) -> c_int;
    /// `trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    ///
    /// The integral along `dim` by the trapezoid rule, for samples at the points `x`.
    pub fn atg_trapezoid_x(out: *mut *mut C_tensor, y: *mut C_tensor, x: *mut C_tensor, dim: i64) -> c_int;
    /// `trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
    ///
    /// The integral along `dim` by the trapezoid rule, for samples `dx` apart.
    pub fn atg_trapezoid_dx(out: *mut *mut C_tensor, y: *mut C_tensor, dx: at_number, dim: i64) -> c_int;
    /// `cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    ///
    /// The running integral along `dim` by the trapezoid rule, for samples at the points `x`.
    pub fn atg_cumulative_trapezoid_x(out: *mut *mut C_tensor, y: *mut C_tensor, x: *mut C_tensor, dim: i64) -> c_int;
    /// `cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
    ///
    /// The running integral along `dim` by the trapezoid rule, for samples `dx` apart.
    pub fn atg_cumulative_trapezoid_dx(out: *mut *mut C_tensor, y: *mut C_tensor, dx: at_number, dim: i64) -> c_int;
}

// scatter
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`
    ///
    /// For each element of `index`, the element of `input` at the same position, except that the index gives the position along `dim`.
    pub fn atg_gather(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, sparse_grad: c_int) -> c_int;
    pub fn atg_gather_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, sparse_grad: c_int) -> c_int;
    /// `scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
    ///
    /// Writes `src`, or one value, to the places that `gather` would read. Of repeated indices, the last wins.
    pub fn atg_scatter_src(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor) -> c_int;
    pub fn atg_scatter_src_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor) -> c_int;
    pub fn atg_scatter_src_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor) -> c_int;
    /// `scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
    ///
    /// Writes `src`, or one value, to the places that `gather` would read. Of repeated indices, the last wins.
    pub fn atg_scatter_value(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: at_number) -> c_int;
    pub fn atg_scatter_value_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: at_number) -> c_int;
    pub fn atg_scatter_value_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: at_number) -> c_int;
    /// `scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor`
    ///
    /// With `reduce`, it adds to or multiplies what is there.
    pub fn atg_scatter_reduce(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor, reduce: *const c_char) -> c_int;
    pub fn atg_scatter_reduce_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor, reduce: *const c_char) -> c_int;
    pub fn atg_scatter_reduce_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor, reduce: *const c_char) -> c_int;
    /// `scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor`
    ///
    /// With `reduce`, it adds to or multiplies what is there.
    pub fn atg_scatter_value_reduce(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: at_number, reduce: *const c_char) -> c_int;
    pub fn atg_scatter_value_reduce_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: at_number, reduce: *const c_char) -> c_int;
    pub fn atg_scatter_value_reduce_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: at_number, reduce: *const c_char) -> c_int;
    /// `scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
    ///
    /// Adds `src` at the places that `gather` would read.
    pub fn atg_scatter_add(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor) -> c_int;
    pub fn atg_scatter_add_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor) -> c_int;
    pub fn atg_scatter_add_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor) -> c_int;
    /// `scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor`
    ///
    /// Combines `src` into the places that `gather` would read, by "sum", "prod", "mean", "amax" or "amin". Without `include_self`, what those places held is left out.
    pub fn atg_scatter_reduce_two(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor, reduce: *const c_char, include_self: c_int) -> c_int;
    pub fn atg_scatter_reduce_two_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor, reduce: *const c_char, include_self: c_int) -> c_int;
    pub fn atg_scatter_reduce_two_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, src: *mut C_tensor, reduce: *const c_char, include_self: c_int) -> c_int;
    /// `index_select(Tensor self, int dim, Tensor index) -> Tensor`
    ///
    /// The slices along `dim` that `index` lists.
    pub fn atg_index_select(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor) -> c_int;
    pub fn atg_index_select_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor) -> c_int;
    /// `index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor`
    ///
    /// Adds the slices of `source`, times `alpha`, to the slices along `dim` that `index` lists.
    pub fn atg_index_add(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor, alpha: at_number) -> c_int;
    pub fn atg_index_add_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor, alpha: at_number) -> c_int;
    pub fn atg_index_add_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor, alpha: at_number) -> c_int;
    /// `index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor`
    ///
    /// Copies the slices of `source` to the slices along `dim` that `index` lists.
    pub fn atg_index_copy(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor) -> c_int;
    pub fn atg_index_copy_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor) -> c_int;
    pub fn atg_index_copy_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor) -> c_int;
    /// `index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor`
    ///
    /// Fills the slices along `dim` that `index` lists with one value.
    pub fn atg_index_fill_int_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: *mut C_tensor) -> c_int;
    pub fn atg_index_fill_int_tensor_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: *mut C_tensor) -> c_int;
    /// `index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
    ///
    /// Fills the slices along `dim` that `index` lists with one value.
    pub fn atg_index_fill_int_scalar(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: at_number) -> c_int;
    pub fn atg_index_fill_int_scalar_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, value: at_number) -> c_int;
    /// `index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor`
    ///
    /// `scatter_reduce` of whole slices along `dim`, which `index` lists.
    pub fn atg_index_reduce(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor, reduce: *const c_char, include_self: c_int) -> c_int;
    pub fn atg_index_reduce_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor, reduce: *const c_char, include_self: c_int) -> c_int;
    pub fn atg_index_reduce_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, index: *mut C_tensor, source: *mut C_tensor, reduce: *const c_char, include_self: c_int) -> c_int;
    /// `take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`
    ///
    /// `gather`, with the other dimensions broadcast. Without `dim`, both tensors are flattened.
    pub fn atg_take_along_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, indices: *mut C_tensor, dim: at_number) -> c_int;
    pub fn atg_take_along_dim_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, indices: *mut C_tensor, dim: at_number) -> c_int;
}

// searching
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
    ///
    /// Where each element would go in the last dimension of `sorted_sequence`, before its equals or with `right` after them.
    pub fn atg_searchsorted_tensor(out: *mut *mut C_tensor, sorted_sequence: *mut C_tensor, self_: *mut C_tensor, out_int32: c_int, right: c_int, side: *const c_char, sorter: *mut C_tensor) -> c_int;
    pub fn atg_searchsorted_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, sorted_sequence: *mut C_tensor, self_: *mut C_tensor, out_int32: c_int, right: c_int, side: *const c_char, sorter: *mut C_tensor) -> c_int;
    /// `bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`
    ///
    /// How many of the sorted `boundaries` are below each element, or with `right` not above it.
    pub fn atg_bucketize_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, boundaries: *mut C_tensor, out_int32: c_int, right: c_int) -> c_int;
    pub fn atg_bucketize_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, boundaries: *mut C_tensor, out_int32: c_int, right: c_int) -> c_int;
    /// `_searchsorted(Tensor sorted_sequence, Tensor self, bool right) -> Tensor`
    ///
    /// The kernel of `searchsorted`, for operands of one dtype.
    pub fn atg__searchsorted(out: *mut *mut C_tensor, sorted_sequence: *mut C_tensor, self_: *mut C_tensor, right: c_int) -> c_int;
    /// `isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`
    ///
    /// Whether each element is among `test_elements`. The result does not depend on `assume_unique`.
    pub fn atg_isin_tensor_tensor(out: *mut *mut C_tensor, elements: *mut C_tensor, test_elements: *mut C_tensor, assume_unique: c_int, invert: c_int) -> c_int;
    pub fn atg_isin_tensor_tensor_out(out: *mut *mut C_tensor, destination: *mut C_tensor, elements: *mut C_tensor, test_elements: *mut C_tensor, assume_unique: c_int, invert: c_int) -> c_int;
    /// `bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`
    ///
    /// How often each integer from 0 up occurs, or the sum of its `weights`.
    pub fn atg_bincount(out: *mut *mut C_tensor, self_: *mut C_tensor, weights: *mut C_tensor, minlength: i64) -> c_int;
    /// `histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`
    ///
    /// How many elements fall in each of `bins` equal parts of the range from `min` to `max`, or if those are equal, of the data's range.
    pub fn atg_histc(out: *mut *mut C_tensor, self_: *mut C_tensor, bins: i64, min: at_number, max: at_number) -> c_int;
    pub fn atg_histc_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, bins: i64, min: at_number, max: at_number) -> c_int;
    /// `_unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
    ///
    /// The distinct elements in order, each element's index among them, and their counts. What is not asked for is empty.
    pub fn atg__unique2(out: *mut *mut C_tensor, self_: *mut C_tensor, sorted: c_int, return_inverse: c_int, return_counts: c_int) -> c_int;
    /// `unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
    ///
    /// The distinct slices along `dim` in order, each slice's index among them, and their counts. What is not asked for is empty.
    pub fn atg_unique_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, sorted: c_int, return_inverse: c_int, return_counts: c_int) -> c_int;
    /// `unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)`
    ///
    /// The first of each run of equal elements or slices, the index of each one's run, and the runs' lengths. What is not asked for is empty.
    pub fn atg_unique_consecutive(out: *mut *mut C_tensor, self_: *mut C_tensor, return_inverse: c_int, return_counts: c_int, dim: at_number) -> c_int;
    /// `_distinct.values(Tensor self, bool sorted=True, *, int? dim=None) -> Tensor`
    ///
    /// The distinct elements, or slices along `dim`. They come in order even without `sorted`.
    pub fn atg__distinct_values(out: *mut *mut C_tensor, self_: *mut C_tensor, sorted: c_int, dim: at_number) -> c_int;
    /// `_distinct(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, int? dim=None) -> Tensor[]`
    ///
    /// The same, then if asked for, the index of each element or slice among them, and their counts.
    pub fn atg__distinct(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, sorted: c_int, return_inverse: c_int, return_counts: c_int, dim: at_number) -> c_int;
    /// `_runs.values(Tensor self, *, int? dim=None) -> Tensor`
    ///
    /// The first of each run of equal elements, or slices along `dim`.
    pub fn atg__runs_values(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: at_number) -> c_int;
    /// `_runs(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> Tensor[]`
    ///
    /// The same, then if asked for, the index of the run that each element or slice is in, and the runs' lengths.
    pub fn atg__runs(out: *mut *mut *mut C_tensor, out_len: *mut i64, self_: *mut C_tensor, return_inverse: c_int, return_counts: c_int, dim: at_number) -> c_int;
}

// softmax
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    ///
    /// Turns scores into probabilities that sum to one along `dim`.
    pub fn atg_softmax_int(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    pub fn atg_softmax_int_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    /// `log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    ///
    /// Turns scores into log-probabilities along `dim`.
    pub fn atg_log_softmax_int(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    pub fn atg_log_softmax_int_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    /// `special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    ///
    /// Turns scores into log-probabilities along `dim`.
    pub fn atg_special_log_softmax(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, dtype: c_int) -> c_int;
    /// `_softmax(Tensor self, int? dim=None, int _stacklevel=3, ScalarType? dtype=None) -> Tensor`
    ///
    /// Turns scores into probabilities along `dim`, which by default is 0 for 0, 1 or 3 dimensions and otherwise 1.
    pub fn atg__softmax(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: at_number, _stacklevel: i64, dtype: c_int) -> c_int;
    /// `_log_softmax(Tensor self, int? dim=None, int _stacklevel=3, ScalarType? dtype=None) -> Tensor`
    ///
    /// Turns scores into log-probabilities along `dim`, which has the default of `softmax`.
    pub fn atg__log_softmax(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: at_number, _stacklevel: i64, dtype: c_int) -> c_int;
    /// `softmin(Tensor self, int? dim=None, int _stacklevel=3, ScalarType? dtype=None) -> Tensor`
    ///
    /// The `softmax` of the negated input.
    pub fn atg_softmin(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: at_number, _stacklevel: i64, dtype: c_int) -> c_int;
    /// `_softmax_along(Tensor self, int dim, bool logarithm) -> Tensor`
    ///
    /// The kernel of `softmax` and `log_softmax`.
    pub fn atg__softmax_along(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, logarithm: c_int) -> c_int;
    /// `_softmax_along_backward(Tensor grad_output, Tensor output, int dim, bool logarithm) -> Tensor`
    ///
    /// The gradient of `softmax` or `log_softmax`, from its result.
    pub fn atg__softmax_along_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, output: *mut C_tensor, dim: i64, logarithm: c_int) -> c_int;
    /// `nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`
    ///
    /// Minus the input, a log-probability, at each target class, scaled by that class's `weight`.
    pub fn atg_nll_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, weight: *mut C_tensor, reduction: i64, ignore_index: i64) -> c_int;
    /// `nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`
    ///
    /// Another name for `nll_loss`.
    pub fn atg_nll_loss_nd(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, weight: *mut C_tensor, reduction: i64, ignore_index: i64) -> c_int;
    /// `_nll_loss_backward(Tensor grad_output, SymInt[] input_sizes, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> Tensor`
    ///
    /// The gradient of `nll_loss`.
    pub fn atg__nll_loss_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, input_sizes: *const i64, input_sizes_len: i64, target: *mut C_tensor, weight: *mut C_tensor, reduction: i64, ignore_index: i64) -> c_int;
    /// `cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`
    ///
    /// The cross entropy between the softmax of the input and the target, which holds class indices or probabilities.
    pub fn atg_cross_entropy_loss(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, weight: *mut C_tensor, reduction: i64, ignore_index: i64, label_smoothing: f64) -> c_int;
    /// `_cross_entropy(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> Tensor`
    ///
    /// `cross_entropy` for class indices without smoothing, as one op and one node that stores no probabilities.
    pub fn atg__cross_entropy(out: *mut *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, weight: *mut C_tensor, reduction: i64, ignore_index: i64) -> c_int;
    /// `_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> Tensor`
    ///
    /// The gradient of `_cross_entropy`, when no second derivative is wanted.
    pub fn atg__cross_entropy_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, self_: *mut C_tensor, target: *mut C_tensor, weight: *mut C_tensor, reduction: i64, ignore_index: i64) -> c_int;
}

// sorting
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`
    ///
    /// The elements in order along `dim`, and where each came from. Ties keep their order, and NaN is the largest.
    pub fn atg_sort(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, descending: c_int) -> c_int;
    pub fn atg_sort_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: i64, descending: c_int) -> c_int;
    /// `sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`
    ///
    /// The same. Every sort is stable.
    pub fn atg_sort_stable(out: *mut *mut C_tensor, self_: *mut C_tensor, stable: at_number, dim: i64, descending: c_int) -> c_int;
    pub fn atg_sort_stable_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, stable: at_number, dim: i64, descending: c_int) -> c_int;
    /// `argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`
    ///
    /// The indices that put the elements in order along `dim`. Ties keep their order, and NaN is the largest.
    pub fn atg_argsort(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, descending: c_int) -> c_int;
    /// `argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor`
    ///
    /// The same. Every sort is stable.
    pub fn atg_argsort_stable(out: *mut *mut C_tensor, self_: *mut C_tensor, stable: c_int, dim: i64, descending: c_int) -> c_int;
    pub fn atg_argsort_stable_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, stable: c_int, dim: i64, descending: c_int) -> c_int;
    /// `msort(Tensor self) -> Tensor`
    ///
    /// The elements in order along the first dimension.
    pub fn atg_msort(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_msort_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)`
    ///
    /// The `k` largest or smallest elements along `dim`, and their indices. They come in order even without `sorted`.
    pub fn atg_topk(out: *mut *mut C_tensor, self_: *mut C_tensor, k: i64, dim: i64, largest: c_int, sorted: c_int) -> c_int;
    pub fn atg_topk_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, k: i64, dim: i64, largest: c_int, sorted: c_int) -> c_int;
    /// `kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
    ///
    /// The `k`th smallest element along `dim`, counting from 1, and its index.
    pub fn atg_kthvalue(out: *mut *mut C_tensor, self_: *mut C_tensor, k: i64, dim: i64, keepdim: c_int) -> c_int;
    pub fn atg_kthvalue_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, k: i64, dim: i64, keepdim: c_int) -> c_int;
    /// `_ranked(Tensor self, int dim, int first, int count, bool descending) -> (Tensor values, Tensor indices)`
    ///
    /// The `count` elements that sorting along `dim` would put from place `first` on.
    pub fn atg__ranked(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, first: i64, count: i64, descending: c_int) -> c_int;
    /// `median(Tensor self) -> Tensor`
    ///
    /// The middle element, or the lower of the middle two; NaN if there is one. Ties share the gradient.
    pub fn atg_median(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    ///
    /// The middle element along `dim`, or the lower of the middle two, and its index. A NaN wins.
    pub fn atg_median_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    pub fn atg_median_dim_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    /// `nanmedian(Tensor self) -> Tensor`
    ///
    /// The median of the elements that are not NaN. Ties share the gradient.
    pub fn atg_nanmedian(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    ///
    /// The median along `dim` of the elements that are not NaN, and its index.
    pub fn atg_nanmedian_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    pub fn atg_nanmedian_dim_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    /// `mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
    ///
    /// The smallest of the most frequent elements along `dim`, and its last index.
    pub fn atg_mode(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    pub fn atg_mode_out(out: *mut *mut C_tensor, destination: *const *mut C_tensor, self_: *mut C_tensor, dim: i64, keepdim: c_int) -> c_int;
    /// `quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
    ///
    /// The values below which the fractions `q` of the elements lie, in the whole tensor or along `dim`.
    pub fn atg_quantile(out: *mut *mut C_tensor, self_: *mut C_tensor, q: *mut C_tensor, dim: at_number, keepdim: c_int, interpolation: *const c_char) -> c_int;
    pub fn atg_quantile_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, q: *mut C_tensor, dim: at_number, keepdim: c_int, interpolation: *const c_char) -> c_int;
    /// `quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
    ///
    /// The value below which the fraction `q` of the elements lies, in the whole tensor or along `dim`.
    pub fn atg_quantile_scalar(out: *mut *mut C_tensor, self_: *mut C_tensor, q: f64, dim: at_number, keepdim: c_int, interpolation: *const c_char) -> c_int;
    pub fn atg_quantile_scalar_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, q: f64, dim: at_number, keepdim: c_int, interpolation: *const c_char) -> c_int;
    /// `nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
    ///
    /// The values below which the fractions `q` of the elements that are not NaN lie, in the whole tensor or along `dim`.
    pub fn atg_nanquantile(out: *mut *mut C_tensor, self_: *mut C_tensor, q: *mut C_tensor, dim: at_number, keepdim: c_int, interpolation: *const c_char) -> c_int;
    pub fn atg_nanquantile_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, q: *mut C_tensor, dim: at_number, keepdim: c_int, interpolation: *const c_char) -> c_int;
    /// `nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
    ///
    /// The value below which the fraction `q` of the elements that are not NaN lies, in the whole tensor or along `dim`.
    pub fn atg_nanquantile_scalar(out: *mut *mut C_tensor, self_: *mut C_tensor, q: f64, dim: at_number, keepdim: c_int, interpolation: *const c_char) -> c_int;
    pub fn atg_nanquantile_scalar_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, q: f64, dim: at_number, keepdim: c_int, interpolation: *const c_char) -> c_int;
    /// `_row_order(Tensor self) -> Tensor`
    ///
    /// The indices that put the rows of a matrix in lexicographic order, for `unique` with a `dim`.
    pub fn atg__row_order(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
}

// special
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `erf(Tensor self) -> Tensor`
    ///
    /// The error function of each element.
    pub fn atg_erf(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_erf_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_erf_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `erfc(Tensor self) -> Tensor`
    ///
    /// `1 - erf(x)`, accurate for large x.
    pub fn atg_erfc(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_erfc_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_erfc_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `erfinv(Tensor self) -> Tensor`
    ///
    /// The inverse of `erf`, for elements from -1 to 1.
    pub fn atg_erfinv(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_erfinv_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_erfinv_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `lgamma(Tensor self) -> Tensor`
    ///
    /// The logarithm of the gamma function's magnitude.
    pub fn atg_lgamma(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_lgamma_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_lgamma_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `digamma(Tensor self) -> Tensor`
    ///
    /// The derivative of `lgamma`.
    pub fn atg_digamma(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_digamma_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_digamma_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `special_psi(Tensor self) -> Tensor`
    ///
    /// Another name for `digamma`.
    pub fn atg_special_psi(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_special_psi_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `polygamma(int n, Tensor self) -> Tensor`
    ///
    /// The `n`th derivative of `digamma`.
    pub fn atg_polygamma(out: *mut *mut C_tensor, n: i64, self_: *mut C_tensor) -> c_int;
    pub fn atg_polygamma_out(out: *mut *mut C_tensor, destination: *mut C_tensor, n: i64, self_: *mut C_tensor) -> c_int;
    /// `_polygamma(Tensor self, int n) -> Tensor`
    ///
    /// `polygamma` for a positive `n`.
    pub fn atg__polygamma(out: *mut *mut C_tensor, self_: *mut C_tensor, n: i64) -> c_int;
    /// `sinc(Tensor self) -> Tensor`
    ///
    /// `sin(pi * x) / (pi * x)`, and 1 at 0.
    pub fn atg_sinc(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sinc_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sinc_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `logit(Tensor self, float? eps=None) -> Tensor`
    ///
    /// `log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1.
    pub fn atg_logit(out: *mut *mut C_tensor, self_: *mut C_tensor, eps: at_number) -> c_int;
    pub fn atg_logit_(out: *mut *mut C_tensor, self_: *mut C_tensor, eps: at_number) -> c_int;
    pub fn atg_logit_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, eps: at_number) -> c_int;
    /// `_logit(Tensor self, float eps) -> Tensor`
    ///
    /// `logit`, where an `eps` of minus infinity stands for none.
    pub fn atg__logit(out: *mut *mut C_tensor, self_: *mut C_tensor, eps: f64) -> c_int;
    /// `_logit_slope(Tensor self, float eps) -> Tensor`
    ///
    /// The derivative of `_logit`.
    pub fn atg__logit_slope(out: *mut *mut C_tensor, self_: *mut C_tensor, eps: f64) -> c_int;
}

// statistics
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`
    ///
    /// The variance along `dim`. The divisor is the count less `correction`, which defaults to 1.
    pub fn atg_var_correction(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, correction: at_number, keepdim: c_int) -> c_int;
    pub fn atg_var_correction_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, correction: at_number, keepdim: c_int) -> c_int;
    /// `var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
    ///
    /// The variance along `dim`. With `unbiased`, the divisor is the count less 1.
    pub fn atg_var_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, unbiased: c_int, keepdim: c_int) -> c_int;
    pub fn atg_var_dim_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, unbiased: c_int, keepdim: c_int) -> c_int;
    /// `var(Tensor self, bool unbiased=True) -> Tensor`
    ///
    /// The variance of all elements. With `unbiased`, the divisor is the count less 1.
    pub fn atg_var(out: *mut *mut C_tensor, self_: *mut C_tensor, unbiased: c_int) -> c_int;
    /// `var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`
    ///
    /// The variance and the mean along `dim`. The divisor is the count less `correction`, which defaults to 1.
    pub fn atg_var_mean_correction(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, correction: at_number, keepdim: c_int) -> c_int;
    /// `var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)`
    ///
    /// The variance and the mean along `dim`. With `unbiased`, the divisor is the count less 1.
    pub fn atg_var_mean_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, unbiased: c_int, keepdim: c_int) -> c_int;
    /// `var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
    ///
    /// The variance and the mean of all elements. With `unbiased`, the divisor is the count less 1.
    pub fn atg_var_mean(out: *mut *mut C_tensor, self_: *mut C_tensor, unbiased: c_int) -> c_int;
    /// `std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`
    ///
    /// The standard deviation along `dim`. The divisor is the count less `correction`, which defaults to 1.
    pub fn atg_std_correction(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, correction: at_number, keepdim: c_int) -> c_int;
    pub fn atg_std_correction_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, correction: at_number, keepdim: c_int) -> c_int;
    /// `std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
    ///
    /// The standard deviation along `dim`. With `unbiased`, the divisor is the count less 1.
    pub fn atg_std_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, unbiased: c_int, keepdim: c_int) -> c_int;
    pub fn atg_std_dim_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, unbiased: c_int, keepdim: c_int) -> c_int;
    /// `std(Tensor self, bool unbiased=True) -> Tensor`
    ///
    /// The standard deviation of all elements. With `unbiased`, the divisor is the count less 1.
    pub fn atg_std(out: *mut *mut C_tensor, self_: *mut C_tensor, unbiased: c_int) -> c_int;
    /// `std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`
    ///
    /// The standard deviation and the mean along `dim`. The divisor is the count less `correction`, which defaults to 1.
    pub fn atg_std_mean_correction(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, correction: at_number, keepdim: c_int) -> c_int;
    /// `std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)`
    ///
    /// The standard deviation and the mean along `dim`. With `unbiased`, the divisor is the count less 1.
    pub fn atg_std_mean_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64, unbiased: c_int, keepdim: c_int) -> c_int;
    /// `std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
    ///
    /// The standard deviation and the mean of all elements. With `unbiased`, the divisor is the count less 1.
    pub fn atg_std_mean(out: *mut *mut C_tensor, self_: *mut C_tensor, unbiased: c_int) -> c_int;
    /// `_moments(Tensor self, float divisor, bool root) -> (Tensor spread, Tensor mean)`
    ///
    /// The variance, or its root, and the mean along the middle one of three dimensions.
    pub fn atg__moments(out: *mut *mut C_tensor, self_: *mut C_tensor, divisor: f64, root: c_int) -> c_int;
    /// `cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor`
    ///
    /// The covariance of each pair of rows. Column `i` counts `fweights[i]` times and has the weight `aweights[i]`.
    pub fn atg_cov(out: *mut *mut C_tensor, self_: *mut C_tensor, correction: i64, fweights: *mut C_tensor, aweights: *mut C_tensor) -> c_int;
    /// `corrcoef(Tensor self) -> Tensor`
    ///
    /// Pearson's correlation coefficient of each pair of rows.
    pub fn atg_corrcoef(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
}

// surrogate
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `_fix_gradient(Tensor self, Tensor value, Tensor gradient) -> Tensor`
    ///
    /// The elements of `value`. Whatever gradient they get, `self` gets `gradient`, as from one of MXNet's loss layers.
    pub fn atg__fix_gradient(out: *mut *mut C_tensor, self_: *mut C_tensor, value: *mut C_tensor, gradient: *mut C_tensor) -> c_int;
}

// triangle
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `tril(Tensor self, SymInt diagonal=0) -> Tensor`
    ///
    /// Zeroes each matrix above the diagonal that lies `diagonal` above the main one.
    pub fn atg_tril(out: *mut *mut C_tensor, self_: *mut C_tensor, diagonal: i64) -> c_int;
    pub fn atg_tril_(out: *mut *mut C_tensor, self_: *mut C_tensor, diagonal: i64) -> c_int;
    pub fn atg_tril_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, diagonal: i64) -> c_int;
    /// `triu(Tensor self, SymInt diagonal=0) -> Tensor`
    ///
    /// Zeroes each matrix below the diagonal that lies `diagonal` above the main one.
    pub fn atg_triu(out: *mut *mut C_tensor, self_: *mut C_tensor, diagonal: i64) -> c_int;
    pub fn atg_triu_(out: *mut *mut C_tensor, self_: *mut C_tensor, diagonal: i64) -> c_int;
    pub fn atg_triu_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, diagonal: i64) -> c_int;
    /// `tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// The row and column indices, as two rows, of the elements that `tril` keeps.
    pub fn atg_tril_indices(out: *mut *mut C_tensor, row: i64, col: i64, offset: i64, options: at_options) -> c_int;
    /// `triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    ///
    /// The row and column indices, as two rows, of the elements that `triu` keeps.
    pub fn atg_triu_indices(out: *mut *mut C_tensor, row: i64, col: i64, offset: i64, options: at_options) -> c_int;
    /// `linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`
    ///
    /// `diagonal`, by default of the last two dimensions.
    pub fn atg_linalg_diagonal(out: *mut *mut C_tensor, A: *mut C_tensor, offset: i64, dim1: i64, dim2: i64) -> c_int;
    /// `diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`
    ///
    /// Square matrices, across `dim1` and `dim2`, that have the last dimension on a diagonal and zeros elsewhere.
    pub fn atg_diag_embed(out: *mut *mut C_tensor, self_: *mut C_tensor, offset: i64, dim1: i64, dim2: i64) -> c_int;
    /// `diag(Tensor self, int diagonal=0) -> Tensor`
    ///
    /// The square matrix with a vector on a diagonal, or a copy of a matrix's diagonal.
    pub fn atg_diag(out: *mut *mut C_tensor, self_: *mut C_tensor, diagonal: i64) -> c_int;
    pub fn atg_diag_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, diagonal: i64) -> c_int;
    /// `diagflat(Tensor self, int offset=0) -> Tensor`
    ///
    /// The square matrix with all the elements on a diagonal.
    pub fn atg_diagflat(out: *mut *mut C_tensor, self_: *mut C_tensor, offset: i64) -> c_int;
    /// `trace(Tensor self) -> Tensor`
    ///
    /// The sum of a matrix's diagonal.
    pub fn atg_trace(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `block_diag(Tensor[] tensors) -> Tensor`
    ///
    /// Zeros, with the matrices corner to corner down the diagonal. A vector is one row.
    pub fn atg_block_diag(out: *mut *mut C_tensor, tensors: *const *mut C_tensor, tensors_len: i64) -> c_int;
}

// trigonometry
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `sin(Tensor self) -> Tensor`
    ///
    /// The sine of each element, in radians.
    pub fn atg_sin(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sin_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sin_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `cos(Tensor self) -> Tensor`
    ///
    /// The cosine of each element, in radians.
    pub fn atg_cos(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_cos_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_cos_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `tan(Tensor self) -> Tensor`
    ///
    /// The tangent of each element, in radians.
    pub fn atg_tan(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_tan_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_tan_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `asin(Tensor self) -> Tensor`
    ///
    /// The inverse sine of each element, in radians.
    pub fn atg_asin(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_asin_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_asin_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `acos(Tensor self) -> Tensor`
    ///
    /// The inverse cosine of each element, in radians.
    pub fn atg_acos(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_acos_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_acos_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `atan(Tensor self) -> Tensor`
    ///
    /// The inverse tangent of each element, in radians.
    pub fn atg_atan(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_atan_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_atan_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `atan2(Tensor self, Tensor other) -> Tensor`
    ///
    /// The angle of the point whose y is `input` and whose x is `other`, from -pi to pi.
    pub fn atg_atan2(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_atan2_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_atan2_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `hypot(Tensor self, Tensor other) -> Tensor`
    ///
    /// `sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way.
    pub fn atg_hypot(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_hypot_(out: *mut *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    pub fn atg_hypot_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor, other: *mut C_tensor) -> c_int;
    /// `sinh(Tensor self) -> Tensor`
    ///
    /// The hyperbolic sine of each element.
    pub fn atg_sinh(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sinh_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_sinh_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `cosh(Tensor self) -> Tensor`
    ///
    /// The hyperbolic cosine of each element.
    pub fn atg_cosh(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_cosh_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_cosh_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `asinh(Tensor self) -> Tensor`
    ///
    /// The inverse hyperbolic sine of each element.
    pub fn atg_asinh(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_asinh_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_asinh_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `acosh(Tensor self) -> Tensor`
    ///
    /// The inverse hyperbolic cosine of each element.
    pub fn atg_acosh(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_acosh_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_acosh_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `atanh(Tensor self) -> Tensor`
    ///
    /// The inverse hyperbolic tangent of each element.
    pub fn atg_atanh(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_atanh_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_atanh_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `deg2rad(Tensor self) -> Tensor`
    ///
    /// Converts degrees to radians.
    pub fn atg_deg2rad(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_deg2rad_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_deg2rad_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `rad2deg(Tensor self) -> Tensor`
    ///
    /// Converts radians to degrees.
    pub fn atg_rad2deg(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_rad2deg_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_rad2deg_out(out: *mut *mut C_tensor, destination: *mut C_tensor, self_: *mut C_tensor) -> c_int;
}

// view
#[allow(non_snake_case)]
unsafe extern "C" {
    /// `alias(Tensor(a) self) -> Tensor(a)`
    ///
    /// A view of the whole tensor.
    pub fn atg_alias(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `detach(Tensor(a) self) -> Tensor(a)`
    ///
    /// The same memory, without history.
    pub fn atg_detach(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `view(Tensor(a) self, SymInt[] size) -> Tensor(a)`
    ///
    /// The same elements in another shape, which their strides must allow. One size may be -1.
    pub fn atg_view(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64) -> c_int;
    /// `view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`
    ///
    /// The same bytes read as another dtype. If its size differs, so does the last dimension's.
    pub fn atg_view_dtype(out: *mut *mut C_tensor, self_: *mut C_tensor, dtype: c_int) -> c_int;
    /// `reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`
    ///
    /// The same elements in another shape, as a view if possible. One size may be -1.
    pub fn atg_reshape(out: *mut *mut C_tensor, self_: *mut C_tensor, shape: *const i64, shape_len: i64) -> c_int;
    /// `flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`
    ///
    /// Merges the dimensions from `start_dim` to `end_dim` into one.
    pub fn atg_flatten_using_ints(out: *mut *mut C_tensor, self_: *mut C_tensor, start_dim: i64, end_dim: i64) -> c_int;
    /// `expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`
    ///
    /// Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size.
    pub fn atg_expand(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64, implicit: c_int) -> c_int;
    /// `permute(Tensor(a) self, int[] dims) -> Tensor(a)`
    ///
    /// Puts the dimensions in the order given.
    pub fn atg_permute(out: *mut *mut C_tensor, self_: *mut C_tensor, dims: *const i64, dims_len: i64) -> c_int;
    /// `transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
    ///
    /// Swaps two dimensions.
    pub fn atg_transpose_int(out: *mut *mut C_tensor, self_: *mut C_tensor, dim0: i64, dim1: i64) -> c_int;
    pub fn atg_transpose_int_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim0: i64, dim1: i64) -> c_int;
    /// `t(Tensor(a) self) -> Tensor(a)`
    ///
    /// Transposes a matrix, and leaves a vector or a number as it is.
    pub fn atg_t(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_t_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`
    ///
    /// Inserts a dimension of size 1.
    pub fn atg_unsqueeze(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    pub fn atg_unsqueeze_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    /// `squeeze(Tensor(a) self) -> Tensor(a)`
    ///
    /// Removes the dimensions of size 1, either all or those among `dim`.
    pub fn atg_squeeze(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    pub fn atg_squeeze_(out: *mut *mut C_tensor, self_: *mut C_tensor) -> c_int;
    /// `squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`
    ///
    /// Removes the dimensions of size 1, either all or those among `dim`.
    pub fn atg_squeeze_dim(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    pub fn atg_squeeze_dim_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64) -> c_int;
    /// `squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`
    ///
    /// Removes the dimensions of size 1, either all or those among `dim`.
    pub fn atg_squeeze_dims(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64) -> c_int;
    pub fn atg_squeeze_dims_(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: *const i64, dim_len: i64) -> c_int;
    /// `select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`
    ///
    /// The view at `index` along `dim`, which is removed.
    pub fn atg_select_int(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, index: i64) -> c_int;
    /// `select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor`
    ///
    /// Zeros, with `grad_output` at `index` along `dim`.
    pub fn atg_select_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, input_sizes: *const i64, input_sizes_len: i64, dim: i64, index: i64) -> c_int;
    /// `slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`
    ///
    /// The view `start:end:step` along `dim`.
    pub fn atg_slice_tensor(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, start: at_number, end: at_number, step: i64) -> c_int;
    /// `slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor`
    ///
    /// Zeros, with `grad_output` at `start:end:step` along `dim`.
    pub fn atg_slice_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, input_sizes: *const i64, input_sizes_len: i64, dim: i64, start: i64, end: i64, step: i64) -> c_int;
    /// `narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)`
    ///
    /// The view of `length` elements from `start` along `dim`.
    pub fn atg_narrow(out: *mut *mut C_tensor, self_: *mut C_tensor, dim: i64, start: i64, length: i64) -> c_int;
    /// `diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`
    ///
    /// The view of the diagonal `offset` above the main one. It replaces `dim1` and `dim2` as the last dimension.
    pub fn atg_diagonal(out: *mut *mut C_tensor, self_: *mut C_tensor, offset: i64, dim1: i64, dim2: i64) -> c_int;
    /// `diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor`
    ///
    /// Zeros, with `grad_output` on a diagonal.
    pub fn atg_diagonal_backward(out: *mut *mut C_tensor, grad_output: *mut C_tensor, input_sizes: *const i64, input_sizes_len: i64, offset: i64, dim1: i64, dim2: i64) -> c_int;
    /// `unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`
    ///
    /// The view of windows of `size` elements, `step` apart, along `dimension`. A new last dimension runs through each.
    pub fn atg_unfold(out: *mut *mut C_tensor, self_: *mut C_tensor, dimension: i64, size: i64, step: i64) -> c_int;
    /// `unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor`
    ///
    /// Adds each window back into the place that `unfold` took it from.
    pub fn atg_unfold_backward(out: *mut *mut C_tensor, grad_in: *mut C_tensor, input_sizes: *const i64, input_sizes_len: i64, dim: i64, size: i64, step: i64) -> c_int;
    /// `as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)`
    ///
    /// A view of the tensor's storage with any sizes, strides and offset.
    pub fn atg_as_strided(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64, stride: *const i64, stride_len: i64, storage_offset: at_number) -> c_int;
    /// `_strided_view(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt offset) -> Tensor(a)`
    ///
    /// A view of a contiguous vector, with an offset from its first element and strides of any sign.
    pub fn atg__strided_view(out: *mut *mut C_tensor, self_: *mut C_tensor, size: *const i64, size_len: i64, stride: *const i64, stride_len: i64, offset: i64) -> c_int;
    /// `_strided_sum(Tensor self, SymInt length, SymInt[] stride, SymInt offset) -> Tensor`
    ///
    /// Adds each element into a vector of zeros, at the place that the strides and offset give it.
    pub fn atg__strided_sum(out: *mut *mut C_tensor, self_: *mut C_tensor, length: i64, stride: *const i64, stride_len: i64, offset: i64) -> c_int;
}
