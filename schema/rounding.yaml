- op: floor(Tensor self) -> Tensor
  doc: Rounds each element down to an integer.
  expose: [function, method, inplace, out]
  pointwise: {functor: Floor, dtypes: numeric}
  gradient: {self: zero}
  samples: ["uniform([3, 17], -9, 9)", "ints([9])"]

- op: ceil(Tensor self) -> Tensor
  doc: Rounds each element up to an integer.
  expose: [function, method, inplace, out]
  pointwise: {functor: Ceil, dtypes: numeric}
  gradient: {self: zero}
  samples: ["uniform([3, 17], -9, 9)", "ints([9])"]

- op: trunc(Tensor self) -> Tensor
  doc: Rounds each element toward zero.
  expose: [function, method, inplace, out]
  aliases: [fix]
  pointwise: {functor: Trunc, dtypes: numeric}
  gradient: {self: zero}
  samples: ["uniform([3, 17], -9, 9)", "ints([9])"]

- op: round(Tensor self) -> Tensor
  doc: Rounds each element to the nearest integer, and ties to the even one.
  expose: [function, method, special, inplace, out]
  pointwise: {functor: Round, dtypes: numeric}
  gradient: {self: zero}
  samples: ["uniform([3, 17], -9, 9)", "fixed(values([0.5, 1.5, -2.5]))"]

- op: round.decimals(Tensor self, *, int decimals) -> Tensor
  doc: With `decimals`, rounds to that many places after the point, or if negative before it.
  expose: [function, method, special, inplace, out]
  samples: ["[19], decimals=2", "uniform([19], -900, 900), decimals=-2", "[5], decimals=0"]

- op: _round_scaled(Tensor self, float scale, bool coarse) -> Tensor
  doc: Rounds to a multiple of `scale` if `coarse`, and otherwise of its reciprocal.
  pointwise: {functor: RoundScaled, dtypes: floating}
  gradient: {self: zero}
  samples: ["[19], 100.0, False"]

- op: frac(Tensor self) -> Tensor
  doc: The part of each element after the point, with the element's sign.
  expose: [function, method, inplace, out]
  pointwise: {functor: Frac, dtypes: floating}
  gradient: {self: grad}
  samples: ["uniform([3, 17], -9, 9)"]
