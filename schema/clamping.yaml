- op: clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
  doc: Limits each element to the range from `min` to `max`. Where they cross, `max` wins.
  expose: [function, method, inplace, out]
  aliases: [clip]
  samples: ["[3, 17], [17], [3, 1]", "[19], max=[19]", "ints([9]), ints([9])"]

- op: clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
  doc: The bounds are both tensors or both numbers, and one may be left out.
  expose: [function, method, inplace, out]
  aliases: [clip]
  samples: ["[3, 17], -0.5, 0.25", "[19], max=0.5", "ints([37]), -2, 3", "ints([9]), 0.5"]

- op: _clamp(Tensor self, Tensor min, Tensor max) -> Tensor
  doc: "`clamp` with both bounds."
  pointwise: {functor: Clamp, dtypes: numeric}
  gradient:
    self: _clamp_backward(grad, self, min, max)
    min: where((self < min) & (min < max), grad, 0)
    max: where((self > max) | (max < min), grad, 0)
  samples: ["[3, 17], [17], [3, 1]"]

- op: _clamp_backward(Tensor grad_output, Tensor self, Tensor min, Tensor max) -> Tensor
  doc: "`grad_output` where `self` is within the bounds, and 0 elsewhere."
  pointwise: {functor: ClampBackward, dtypes: floating}
  gradient: {grad_output: "_clamp_backward(grad, self, min, max)", "self, min, max": zero}
  samples: ["[3, 17], [3, 17], [17], [3, 1]"]

- op: clamp_min.Tensor(Tensor self, Tensor min) -> Tensor
  doc: Raises the elements below `min` to it.
  expose: [function, method, inplace, out]
  numbers: [min]
  pointwise: {functor: Maximum, dtypes: all}
  check: true
  gradient: {self: "where(self >= min, grad, 0)", min: "where(self < min, grad, 0)"}
  samples: ["[3, 17], 0.25", "[3, 17], [17]"]

- op: clamp_max.Tensor(Tensor self, Tensor max) -> Tensor
  doc: Lowers the elements above `max` to it.
  expose: [function, method, inplace, out]
  numbers: [max]
  pointwise: {functor: Minimum, dtypes: all}
  check: true
  gradient: {self: "where(self <= max, grad, 0)", max: "where(self > max, grad, 0)"}
  samples: ["[3, 17], 0.25", "[3, 17], [17]"]

- op: fmax(Tensor self, Tensor other) -> Tensor
  doc: The larger of each pair of elements; NaN only if both are.
  expose: [function, method, out]
  pointwise: {functor: Fmax, dtypes: all}
  gradient:
    self: where((self >= other) | isnan(other), grad, 0)
    other: where((self >= other) | isnan(other), 0, grad)
  samples: ["[3, 17], [17]", "[2], fixed(values([nan, 0.0]))", "ints([9]), ints([9])"]

- op: fmin(Tensor self, Tensor other) -> Tensor
  doc: The smaller of each pair of elements; NaN only if both are.
  expose: [function, method, out]
  pointwise: {functor: Fmin, dtypes: all}
  gradient:
    self: where((self <= other) | isnan(other), grad, 0)
    other: where((self <= other) | isnan(other), 0, grad)
  samples: ["[3, 17], [17]", "[2], fixed(values([nan, 0.0]))", "ints([9]), ints([9])"]

- op: nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
  doc: Replaces NaN and the infinities, by default with 0 and the dtype's finite extremes.
  expose: [function, method, inplace, out]
  samples:
    - "[19]"
    - "fixed(values([1.0, nan, inf, -inf]))"
    - "fixed(values([1.0, nan, inf, -inf])), 2.0, 3.0, -4.0"
    - "ints([9])"

- op: _nan_to_num(Tensor self, float nan, float posinf, float neginf) -> Tensor
  doc: "`nan_to_num` with every replacement given."
  pointwise: {functor: NanToNum, dtypes: floating}
  gradient: {self: grad * isfinite(self)}
  samples: ["[19], 0.0, 1.0, -1.0"]

- op: heaviside(Tensor self, Tensor values) -> Tensor
  doc: 1 for a positive element, `values` for a zero, and otherwise 0.
  expose: [function, method, inplace, out]
  pointwise: {functor: Heaviside, dtypes: all}
  check: true
  gradient: {self: zero, values: "where(self == 0, grad, 0)"}
  samples: ["fixed(values([-1.5, 0.0, 2.0])), fixed(normal([3]))", "ints([37], -1, 2), ints([37])"]
