- op: exp(Tensor self) -> Tensor
  doc: e to the power of each element.
  expose: [function, method, inplace, out]
  pointwise: {functor: Exp, dtypes: to_floating}
  gradient: {self: grad * result}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: exp2(Tensor self) -> Tensor
  doc: 2 to the power of each element.
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Exp2, dtypes: to_floating}
  gradient: {self: grad * result * math::kLn2}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: expm1(Tensor self) -> Tensor
  doc: "`exp(x) - 1`, accurate near zero."
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Expm1, dtypes: to_floating}
  gradient: {self: grad * (result + 1)}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: log(Tensor self) -> Tensor
  doc: The natural logarithm of each element.
  expose: [function, method, inplace, out]
  pointwise: {functor: Log, dtypes: to_floating}
  gradient: {self: grad / self}
  samples: ["positive([3, 17])", "ints([5], 1, 4)"]

- op: log2(Tensor self) -> Tensor
  doc: The logarithm of each element to base 2.
  expose: [function, method, inplace, out]
  pointwise: {functor: Log2, dtypes: to_floating}
  gradient: {self: grad / (self * math::kLn2)}
  samples: ["positive([3, 17])", "ints([5], 1, 4)"]

- op: log10(Tensor self) -> Tensor
  doc: The logarithm of each element to base 10.
  expose: [function, method, inplace, out]
  pointwise: {functor: Log10, dtypes: to_floating}
  gradient: {self: grad / (self * math::kLn10)}
  samples: ["positive([3, 17])", "ints([5], 1, 4)"]

- op: log1p(Tensor self) -> Tensor
  doc: "`log(1 + x)`, accurate near zero."
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Log1p, dtypes: to_floating}
  gradient: {self: grad / (self + 1)}
  samples: ["positive([3, 17])", "ints([5], 1, 4)"]

- op: logaddexp(Tensor self, Tensor other) -> Tensor
  doc: "`log(exp(input) + exp(other))`, without overflow."
  expose: [function, method, out]
  pointwise: {functor: Logaddexp, dtypes: floating}
  gradient: {self: grad * sigmoid(self - other), other: grad * sigmoid(other - self)}
  samples: ["[3, 17], [17]"]

- op: logaddexp2(Tensor self, Tensor other) -> Tensor
  doc: "`log2(exp2(input) + exp2(other))`, without overflow."
  expose: [function, method, out]
  pointwise: {functor: Logaddexp2, dtypes: floating}
  gradient: {self: grad / (1 + exp2(other - self)), other: grad / (1 + exp2(self - other))}
  samples: ["[3, 17], [17]"]

- op: xlogy.Tensor(Tensor self, Tensor other) -> Tensor
  doc: "`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN."
  expose: [function, method, special, inplace, out]
  numbers: [self, other]
  pointwise: {functor: Xlogy, dtypes: to_floating}
  gradient:
    self: where((self == 0) & (other <= 0), 0, xlogy(grad, other))
    other: grad * self / other
  samples: ["[3, 17], positive([17])", "[9], 2.5", "ints([9], 0, 2), ints([9], 0, 3)"]

- op: sqrt(Tensor self) -> Tensor
  doc: The square root of each element.
  expose: [function, method, inplace, out]
  pointwise: {functor: Sqrt, dtypes: to_floating}
  gradient: {self: grad / (2 * result)}
  samples: ["positive([3, 17])", "ints([5], 1, 4)"]

- op: rsqrt(Tensor self) -> Tensor
  doc: One over the square root of each element.
  expose: [function, method, inplace, out]
  pointwise: {functor: Rsqrt, dtypes: to_floating}
  gradient: {self: -0.5 * grad * (result * result * result)}
  samples: ["positive([3, 17])", "ints([5], 1, 4)"]
