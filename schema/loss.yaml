- op: _mse_loss(Tensor self, Tensor target, int reduction=Mean, Tensor? weight=None) -> Tensor
  doc: The squared difference between input and target. With `weight`, the mean is a weighted one.
  expose: [functional]
  python: mse_loss(input, target, size_average, reduce, reduction, weight)
  choices: {reduction: {none: 0, mean: 1, sum: 2}}
  samples: ["[3, 7], [3, 7]", "[3, 7], [3, 7], 0", "[5], [5], 2", "[2, 3], [2, 3], weight=positive([2, 3])", "[5], ints([5])"]

- op: mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
  doc: The squared difference between input and target.
  choices: {reduction: {none: 0, mean: 1, sum: 2}}
  gradient:
    self: _squared_error_backward(grad, self, target, loss_share(self.sizes(), target.sizes(), reduction))
    target: _squared_error_backward(grad, target, self, loss_share(self.sizes(), target.sizes(), reduction))
  samples: ["[3, 7], [7]"]

- op: _squared_error(Tensor self, Tensor target) -> Tensor
  doc: The square of each difference.
  pointwise: {functor: SquaredError, dtypes: floating}
  gradient: {self: "_squared_error_backward(grad, self, target, 1)", target: "_squared_error_backward(grad, target, self, 1)"}
  samples: ["[3, 7], [7]"]

- op: _squared_error_backward(Tensor grad_output, Tensor self, Tensor target, float share) -> Tensor
  doc: The gradient of `share` times the squared error.
  pointwise: {functor: SquaredErrorBackward, dtypes: floating}
  gradient:
    grad_output: _squared_error_backward(grad, self, target, share)
    self: grad * (grad_output * (2 * share))
    target: grad * (grad_output * (-2 * share))
  samples: ["[], [3, 7], [7], 0.5"]
