- op: exp(Tensor self) -> Tensor
  doc: e to the power of each element.
  expose: [function, method, inplace, out]
  pointwise: {functor: Exp, dtypes: to_floating}
  gradient: {self: grad * result}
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

- op: log1p(Tensor self) -> Tensor
  doc: "`log(1 + x)`, accurate near zero."
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Log1p, dtypes: to_floating}
  gradient: {self: grad / (self + 1)}
  samples: ["positive([3, 17])", "ints([5], 1, 4)"]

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

- op: sin(Tensor self) -> Tensor
  doc: The sine of each element, in radians.
  expose: [function, method, inplace, out]
  pointwise: {functor: Sin, dtypes: to_floating}
  gradient: {self: grad * cos(self)}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: cos(Tensor self) -> Tensor
  doc: The cosine of each element, in radians.
  expose: [function, method, inplace, out]
  pointwise: {functor: Cos, dtypes: to_floating}
  gradient: {self: -grad * sin(self)}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: erf(Tensor self) -> Tensor
  doc: The error function of each element.
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Erf, dtypes: to_floating}
  gradient: {self: "1.1283791670955126 * grad * exp(-(self * self))"}
  samples: ["[3, 17]", "ints([5], 1, 4)"]
