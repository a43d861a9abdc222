- op: hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
  doc: Clamps each element between `min_val` and `max_val`. The gradient is zero at both ends.
  expose: [functional, inplace]
  python: hardtanh(input, min_val=-1.0, max_val=1.0, inplace)
  samples: ["[3, 17]", "[3, 17], -0.25, 2", "ints([9]), -2.5, 3.5"]

- op: _hardtanh(Tensor self, Scalar min_val, Scalar max_val) -> Tensor
  doc: "`hardtanh`, for limits that suit the dtype."
  pointwise: {functor: Hardtanh, dtypes: numeric}
  gradient: {self: "hardtanh_backward(grad, self, min_val, max_val)"}
  samples: ["[3, 17], -1, 1"]

- op: hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor
  doc: Zeroes the gradient wherever the input is not strictly between the limits.
  pointwise: {functor: HardtanhBackward, dtypes: floating}
  gradient: {grad_output: "hardtanh_backward(grad, self, min_val, max_val)", self: zero}
  samples: ["[3, 17], [3, 17], -1, 1"]

- op: relu6(Tensor self) -> Tensor
  doc: Clamps each element between 0 and 6.
  expose: [functional, inplace]
  pointwise: {functor: Relu6, dtypes: numeric}
  gradient: {self: "hardtanh_backward(grad, result, 0, 6)"}
  samples: ["uniform([3, 17], -3, 9)", "ints([19])"]

- op: hardsigmoid(Tensor self) -> Tensor
  doc: "`relu6(x + 3) / 6`."
  expose: [functional, inplace]
  pointwise: {functor: Hardsigmoid, dtypes: floating}
  gradient: {self: "hardsigmoid_backward(grad, self)"}
  samples: ["uniform([3, 17], -5, 5)"]

- op: hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor
  doc: The gradient of `hardsigmoid`.
  pointwise: {functor: HardsigmoidBackward, dtypes: floating}
  gradient: {grad_output: "hardsigmoid_backward(grad, self)", self: zero}
  samples: ["[3, 17], [3, 17]"]

- op: hardswish(Tensor self) -> Tensor
  doc: "`x * hardsigmoid(x)`."
  expose: [functional, inplace]
  pointwise: {functor: Hardswish, dtypes: floating}
  gradient: {self: "hardswish_backward(grad, self)"}
  samples: ["uniform([3, 17], -5, 5)"]

- op: hardswish_backward(Tensor grad_output, Tensor self) -> Tensor
  doc: The gradient of `hardswish`.
  pointwise: {functor: HardswishBackward, dtypes: floating}
  gradient: {grad_output: "hardswish_backward(grad, self)", self: "hardsigmoid_backward(2 * grad * grad_output, self)"}
  samples: ["[3, 17], [3, 17]"]

- op: hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
  doc: Zeroes the elements that are within `lambd` of zero.
  expose: [function, method, functional, out]
  pointwise: {functor: Hardshrink, dtypes: floating}
  gradient: {self: "hardshrink_backward(grad, self, lambd)"}
  samples: ["[3, 17]", "[3, 17], 1.25"]

- op: hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor
  doc: The gradient of `hardshrink` and `softshrink`.
  pointwise: {functor: ShrinkBackward, dtypes: floating}
  gradient: {grad_out: "hardshrink_backward(grad, self, lambd)", self: zero}
  samples: ["[3, 17], [3, 17], 0.5"]

- op: softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
  doc: Moves each element towards zero by `lambd`, stopping at zero.
  expose: [functional]
  pointwise: {functor: Softshrink, dtypes: floating}
  check: true
  gradient: {self: "hardshrink_backward(grad, self, lambd)"}
  samples: ["[3, 17]", "[3, 17], 1.25"]

- op: threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
  doc: Replaces the elements that are at most `threshold` with `value`.
  expose: [function, functional, inplace, out]
  samples: ["[3, 17], 0.25, -4", "ints([9]), 2.5, 7"]

- op: _threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
  doc: "`threshold`, for numbers that suit the dtype."
  pointwise: {functor: Threshold, dtypes: numeric}
  gradient: {self: "threshold_backward(grad, self, threshold)"}
  samples: ["[3, 17], 0.25, -4"]

- op: prelu(Tensor self, Tensor weight) -> Tensor
  doc: Keeps positive elements and scales the others by `weight`, which has one slope, or one per channel (dim 1).
  expose: [function, method, functional]
  samples: ["[3, 7], [1]", "[2, 3, 4], [3]", "[5], []", "[], [1]"]

- op: _prelu(Tensor self, Tensor slope, Tensor selector) -> Tensor
  doc: Scales by `slope` wherever `selector` is not positive.
  pointwise: {functor: Prelu, dtypes: floating}
  gradient: {self: "_prelu(grad, slope, selector)", slope: "_prelu_slope_backward(grad, self, selector)", selector: none}
  samples: ["[3, 7], [7], fixed(normal([3, 7]))"]

- op: _prelu_slope_backward(Tensor grad_output, Tensor self, Tensor selector) -> Tensor
  doc: The gradient of `_prelu` for its slope.
  pointwise: {functor: PreluSlopeBackward, dtypes: floating}
  gradient: {grad_output: "_prelu_slope_backward(grad, self, selector)", self: "_prelu_slope_backward(grad, grad_output, selector)", selector: none}
  samples: ["[3, 7], [3, 7], fixed(normal([3, 7]))"]
