- op: add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: Adds `other`, scaled by `alpha`.
  expose: [function, method, inplace, out]
  operator: add
  numbers: [self, other]
  pointwise: {functor: Add, dtypes: all}
  gradient: {self: grad, other: "scaled(grad, alpha)"}
  samples: ["[3, 17], [3, 17]", "[5, 1], [19], alpha=2.5", "ints([4]), 1.5", "ints([37]), ints([]), alpha=3"]

- op: sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: Subtracts `other`, scaled by `alpha`.
  expose: [function, method, inplace, out]
  aliases: [subtract]
  operator: sub
  numbers: [self, other]
  pointwise: {functor: Sub, dtypes: numeric}
  check: true
  gradient: {self: grad, other: "scaled(grad, -alpha)"}
  samples: ["[3, 17], [17]", "[5, 1], [19], alpha=2.5", "ints([37]), 3"]

- op: rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: Subtracts `input`, scaled by `alpha`, from `other`.
  expose: [function]
  python: rsub(input, other, alpha=1)
  numbers: [other]
  samples: ["[3, 17], [17]", "[9], 2.5, alpha=3"]

- op: mul.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Multiplies element by element.
  expose: [function, method, inplace, out]
  aliases: [multiply]
  operator: mul
  numbers: [self, other]
  pointwise: {functor: Mul, dtypes: all}
  gradient: {self: grad * other, other: grad * self}
  samples: ["[3, 17], [3, 1]", "[9], 2.5", "ints([37]), ints([37])", "mask([5]), mask([5])"]

- op: div.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Divides element by element. Integers give floats.
  expose: [function, method, inplace, out]
  aliases: [divide, true_divide]
  operator: truediv
  numbers: [self, other]
  pointwise: {functor: Div, dtypes: to_floating}
  gradient: {self: grad / other, other: -grad * (self / other / other)}
  samples: ["[3, 17], positive([17])", "ints([9]), 4"]

- op: div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
  doc: With a `rounding_mode`, rounds the quotient toward zero or down. Integers stay integers.
  expose: [function, method, inplace, out]
  aliases: [divide]
  numbers: [self, other]
  choices: {rounding_mode: [trunc, floor]}
  samples:
    - "[3, 17], positive([17]), rounding_mode='floor'"
    - "[19], -0.3, rounding_mode='trunc'"
    - "ints([37]), ints([37], -4, 0), rounding_mode='trunc'"
    - "ints([9]), 4, rounding_mode=None"

- op: addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  doc: Adds `value * tensor1 * tensor2`.
  expose: [function, method, inplace, out]
  pointwise: {functor: Addcmul, dtypes: numeric}
  gradient:
    self: grad
    tensor1: scaled(grad * tensor2, value)
    tensor2: scaled(grad * tensor1, value)
  samples: ["[2, 9], [9], [2, 1], value=0.5", "ints([9]), ints([9]), ints([9]), value=2"]

- op: addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  doc: Adds `value * tensor1 / tensor2`.
  expose: [function, method, inplace, out]
  pointwise: {functor: Addcdiv, dtypes: floating}
  check: true
  gradient:
    self: grad
    tensor1: scaled(grad / tensor2, value)
    tensor2: scaled(grad * (tensor1 / tensor2 / tensor2), -value)
  samples: ["[2, 9], [9], positive([2, 1]), value=0.5"]

- op: lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor
  doc: Goes from `input`, at a `weight` of 0, in a straight line to `end`, at 1.
  expose: [function, method, inplace, out]
  numbers: [weight]
  pointwise: {functor: Lerp, dtypes: floating}
  check: true
  gradient: {self: grad * (1 - weight), end: grad * weight, weight: grad * (end - self)}
  samples: ["[2, 9], [9], [2, 9]", "[19], [19], 0.3"]

- op: positive(Tensor(a) self) -> Tensor(a)
  doc: The tensor itself, as unary `+` gives.
  expose: [function, method]
  operator: pos
  samples: ["[3, 5]"]

- op: neg(Tensor self) -> Tensor
  doc: Negates each element.
  expose: [function, method, inplace, out]
  aliases: [negative]
  operator: neg
  pointwise: {functor: Neg, dtypes: numeric}
  gradient: {self: -grad}
  samples: ["[3, 17]", "ints([9])"]

- op: abs(Tensor self) -> Tensor
  doc: The magnitude of each element.
  expose: [function, method, inplace, out]
  aliases: [absolute]
  operator: abs
  pointwise: {functor: Abs, dtypes: numeric}
  gradient: {self: grad * sign(self)}
  samples: ["[3, 17]", "ints([9])"]

- op: sign(Tensor self) -> Tensor
  doc: 1 for a positive element, -1 for a negative one, and otherwise 0.
  expose: [function, method, inplace, out]
  aliases: [sgn]
  pointwise: {functor: Sign, dtypes: all}
  gradient: {self: zero}
  samples: ["[3, 17]", "ints([9])"]

- op: reciprocal(Tensor self) -> Tensor
  doc: One over each element.
  expose: [function, method, inplace, out]
  pointwise: {functor: Reciprocal, dtypes: to_floating}
  gradient: {self: -grad * (result * result)}
  samples: ["positive([3, 17])"]

- op: pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
  doc: Raises each element to a power.
  expose: [function, method, inplace, out]
  operator: pow
  numbers: [self, exponent]
  gradient:
    self: pow_base_gradient(grad, self, exponent)
    exponent: pow_exponent_gradient(grad, self, exponent, result)
  samples: ["positive([3, 17]), [17]", "[19], 2", "[19], 3", "positive([19]), -0.5", "ints([9]), ints([9], 0, 4)"]

- op: _pow(Tensor self, Tensor exponent) -> Tensor
  doc: The general case of `pow`.
  pointwise: {functor: Pow, dtypes: numeric}
  gradient: none
  samples: ["positive([3, 17]), [17]"]

- op: float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
  doc: Raises each element to a power, in float64.
  expose: [function, method, inplace, out]
  numbers: [self, exponent]
  samples: ["positive([3, 5]), [5]", "ints([9], 1, 5), -2"]

- op: square(Tensor self) -> Tensor
  doc: Squares each element.
  expose: [function, method, inplace, out]
  samples: ["[3, 17]", "ints([9])"]

- op: maximum(Tensor self, Tensor other) -> Tensor
  doc: The larger of each pair of elements; NaN if either is.
  expose: [function, method, out]
  pointwise: {functor: Maximum, dtypes: all}
  gradient:
    self: winner_gradient(grad, self < other, self == other)
    other: winner_gradient(grad, other < self, self == other)
  samples: ["[3, 17], [17]", "ints([9]), ints([9])"]

- op: minimum(Tensor self, Tensor other) -> Tensor
  doc: The smaller of each pair of elements; NaN if either is.
  expose: [function, method, out]
  pointwise: {functor: Minimum, dtypes: all}
  gradient:
    self: winner_gradient(grad, self > other, self == other)
    other: winner_gradient(grad, other > self, self == other)
  samples: ["[3, 17], [17]", "ints([9]), ints([9])"]
