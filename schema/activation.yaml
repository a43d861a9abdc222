- op: relu(Tensor self) -> Tensor
  doc: Replaces negative elements with zero.
  expose: [function, method, functional, inplace]
  pointwise: {functor: Relu, dtypes: numeric}
  gradient: {self: "threshold_backward(grad, result, 0)"}
  samples: ["[3, 17]", "ints([9])"]

- op: threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor
  doc: Zeroes the gradient wherever the input is at most `threshold`.
  pointwise: {functor: ThresholdBackward, dtypes: floating}
  gradient: {grad_output: "threshold_backward(grad, self, threshold)", self: zero}
  samples: ["[3, 17], [3, 17], 0.25"]

- op: leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
  doc: Keeps positive elements and scales the others by `negative_slope`.
  expose: [functional, inplace]
  pointwise: {functor: LeakyRelu, dtypes: floating}
  gradient: {self: "where(self > 0, grad, grad * negative_slope)"}
  samples: ["[3, 17]", "[3, 17], negative_slope=2.0"]

- op: sigmoid(Tensor self) -> Tensor
  doc: The logistic function, `1 / (1 + exp(-x))`.
  expose: [function, method, functional, special, inplace, out]
  python: {functional: sigmoid(input), special: expit}
  pointwise: {functor: Sigmoid, dtypes: to_floating}
  gradient: {self: "sigmoid_backward(grad, result)"}
  samples: ["[3, 17]", "ints([5])"]

- op: sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor
  doc: The gradient of `sigmoid`, from its result.
  pointwise: {functor: SigmoidBackward, dtypes: floating}
  gradient: {grad_output: "sigmoid_backward(grad, output)", output: grad * grad_output * (1 - 2 * output)}
  samples: ["[3, 17], unit([3, 17])"]

- op: tanh(Tensor self) -> Tensor
  doc: The hyperbolic tangent of each element.
  expose: [function, method, functional, inplace, out]
  python: {functional: tanh(input)}
  pointwise: {functor: Tanh, dtypes: to_floating}
  gradient: {self: "tanh_backward(grad, result)"}
  samples: ["[3, 17]", "ints([5])"]

- op: tanh_backward(Tensor grad_output, Tensor output) -> Tensor
  doc: The gradient of `tanh`, from its result.
  pointwise: {functor: TanhBackward, dtypes: floating}
  gradient: {grad_output: "tanh_backward(grad, output)", output: -2 * grad * grad_output * output}
  samples: ["[3, 17], unit([3, 17])"]
