- op: erf(Tensor self) -> Tensor
  doc: The error function of each element.
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Erf, dtypes: to_floating}
  gradient: {self: math::kErfSlope * grad * exp(-(self * self))}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: erfc(Tensor self) -> Tensor
  doc: "`1 - erf(x)`, accurate for large x."
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Erfc, dtypes: to_floating}
  gradient: {self: -math::kErfSlope * grad * exp(-(self * self))}
  samples: ["[3, 17]", "ints([5], 1, 4)"]

- op: erfinv(Tensor self) -> Tensor
  doc: The inverse of `erf`, for elements from -1 to 1.
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Erfinv, dtypes: to_floating}
  gradient: {self: grad * exp(result * result) / math::kErfSlope}
  samples: ["uniform([3, 17], -0.95, 0.95)", "ints([5], -1, 2)"]

- op: lgamma(Tensor self) -> Tensor
  doc: The logarithm of the gamma function's magnitude.
  expose: [function, method, special, inplace, out]
  python: {special: gammaln}
  pointwise: {functor: Lgamma, dtypes: to_floating, simd: false}
  gradient: {self: grad * digamma(self)}
  samples: ["positive([3, 17])", "ints([5], 1, 4)"]

- op: digamma(Tensor self) -> Tensor
  doc: The derivative of `lgamma`.
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Digamma, dtypes: to_floating}
  gradient: {self: "grad * polygamma(1, self)"}
  samples: ["positive([3, 17])", "uniform([9], -2.8, -2.2)", "ints([5], 1, 4)"]

- op: special_psi(Tensor self) -> Tensor
  doc: Another name for `digamma`.
  expose: [special, out]
  python: psi
  samples: ["positive([5])"]

- op: polygamma(int n, Tensor self) -> Tensor
  doc: The `n`th derivative of `digamma`.
  expose: [function, method, special, out]
  samples: ["0, positive([9])", "2, positive([9])", "3, uniform([9], -2.7, -2.3)"]

- op: _polygamma(Tensor self, int n) -> Tensor
  doc: "`polygamma` for a positive `n`."
  pointwise: {functor: Polygamma, dtypes: to_floating, simd: false}
  gradient: {self: "grad * _polygamma(self, n + 1)"}
  samples: ["positive([9]), 1"]

- op: sinc(Tensor self) -> Tensor
  doc: "`sin(pi * x) / (pi * x)`, and 1 at 0."
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Sinc, dtypes: to_floating}
  gradient: {self: grad * sinc_slope(self)}
  samples: ["[3, 17]", "values([0.0, 0.01, -0.025])", "ints([5], 1, 4)"]

- op: logit(Tensor self, float? eps=None) -> Tensor
  doc: "`log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1."
  expose: [function, method, special, inplace, out]
  samples: ["unit([3, 17])", "[19], 0.2", "ints([5], 0, 2), 0.25"]

- op: _logit(Tensor self, float eps) -> Tensor
  doc: "`logit`, where an `eps` of minus infinity stands for none."
  pointwise: {functor: Logit, dtypes: to_floating}
  gradient: {self: "grad * _logit_slope(self, eps)"}
  samples: ["[19], 0.2"]

- op: _logit_slope(Tensor self, float eps) -> Tensor
  doc: The derivative of `_logit`.
  pointwise: {functor: LogitSlope, dtypes: floating}
  gradient: {self: grad * result * result * (2 * self - 1)}
  samples: ["[19], 0.2"]
