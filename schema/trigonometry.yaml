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

- op: tan(Tensor self) -> Tensor
  doc: The tangent of each element, in radians.
  expose: [function, method, inplace, out]
  pointwise: {functor: Tan, dtypes: to_floating}
  gradient: {self: grad * (1 + result * result)}
  samples: ["uniform([3, 17], -0.9, 0.9)", "ints([5], 1, 4)"]

- op: asin(Tensor self) -> Tensor
  doc: The inverse sine of each element, in radians.
  expose: [function, method, inplace, out]
  aliases: [arcsin]
  pointwise: {functor: Asin, dtypes: to_floating}
  gradient: {self: grad * rsqrt(1 - self * self)}
  samples: ["uniform([3, 17], -0.9, 0.9)", "ints([5], -1, 2)"]

- op: acos(Tensor self) -> Tensor
  doc: The inverse cosine of each element, in radians.
  expose: [function, method, inplace, out]
  aliases: [arccos]
  pointwise: {functor: Acos, dtypes: to_floating}
  gradient: {self: -grad * rsqrt(1 - self * self)}
  samples: ["uniform([3, 17], -0.9, 0.9)", "ints([5], -1, 2)"]

- op: atan(Tensor self) -> Tensor
  doc: The inverse tangent of each element, in radians.
  expose: [function, method, inplace, out]
  aliases: [arctan]
  pointwise: {functor: Atan, dtypes: to_floating}
  gradient: {self: grad / (1 + self * self)}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: atan2(Tensor self, Tensor other) -> Tensor
  doc: The angle of the point whose y is `input` and whose x is `other`, from -pi to pi.
  expose: [function, method, inplace, out]
  aliases: [arctan2]
  pointwise: {functor: Atan2, dtypes: to_floating}
  gradient:
    self: grad * over_squared_radius(other, self)
    other: -grad * over_squared_radius(self, other)
  samples: ["[3, 17], [17]", "ints([9]), ints([9])"]

- op: hypot(Tensor self, Tensor other) -> Tensor
  doc: "`sqrt(input ** 2 + other ** 2)`, without overflow or underflow on the way."
  expose: [function, method, inplace, out]
  pointwise: {functor: Hypot, dtypes: floating}
  gradient: {self: grad * (self / result), other: grad * (other / result)}
  samples: ["[3, 17], [17]"]

- op: sinh(Tensor self) -> Tensor
  doc: The hyperbolic sine of each element.
  expose: [function, method, inplace, out]
  pointwise: {functor: Sinh, dtypes: to_floating}
  gradient: {self: grad * cosh(self)}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: cosh(Tensor self) -> Tensor
  doc: The hyperbolic cosine of each element.
  expose: [function, method, inplace, out]
  pointwise: {functor: Cosh, dtypes: to_floating}
  gradient: {self: grad * sinh(self)}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: asinh(Tensor self) -> Tensor
  doc: The inverse hyperbolic sine of each element.
  expose: [function, method, inplace, out]
  aliases: [arcsinh]
  pointwise: {functor: Asinh, dtypes: to_floating}
  gradient: {self: grad * rsqrt(self * self + 1)}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: acosh(Tensor self) -> Tensor
  doc: The inverse hyperbolic cosine of each element.
  expose: [function, method, inplace, out]
  aliases: [arccosh]
  pointwise: {functor: Acosh, dtypes: to_floating}
  gradient: {self: grad * rsqrt(self * self - 1)}
  samples: ["uniform([3, 17], 1.2, 5)", "ints([5], 1, 4)"]

- op: atanh(Tensor self) -> Tensor
  doc: The inverse hyperbolic tangent of each element.
  expose: [function, method, inplace, out]
  aliases: [arctanh]
  pointwise: {functor: Atanh, dtypes: to_floating}
  gradient: {self: grad / (1 - self * self)}
  samples: ["uniform([3, 17], -0.9, 0.9)", "ints([5], -1, 2)"]

- op: deg2rad(Tensor self) -> Tensor
  doc: Converts degrees to radians.
  expose: [function, method, inplace, out]
  samples: ["[3, 5]", "ints([5])"]

- op: rad2deg(Tensor self) -> Tensor
  doc: Converts radians to degrees.
  expose: [function, method, inplace, out]
  samples: ["[3, 5]", "ints([5])"]
