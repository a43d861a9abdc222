- op: bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor
  doc: The bitwise AND of integers or bools.
  expose: [function, method, inplace, out]
  operator: and
  numbers: [self, other]
  pointwise: {functor: BitwiseAnd, dtypes: bitwise}
  gradient: none
  samples: ["ints([3, 17]), ints([17])", "mask([37]), mask([37])", "ints([5]), 6"]

- op: bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor
  doc: The bitwise OR of integers or bools.
  expose: [function, method, inplace, out]
  operator: or
  numbers: [self, other]
  pointwise: {functor: BitwiseOr, dtypes: bitwise}
  gradient: none
  samples: ["ints([3, 17]), ints([17])", "mask([37]), mask([37])", "ints([5]), 6"]

- op: bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor
  doc: The bitwise XOR of integers or bools.
  expose: [function, method, inplace, out]
  operator: xor
  numbers: [self, other]
  pointwise: {functor: BitwiseXor, dtypes: bitwise}
  gradient: none
  samples: ["ints([3, 17]), ints([17])", "mask([37]), mask([37])", "ints([5]), 6"]

- op: bitwise_not(Tensor self) -> Tensor
  doc: Flips every bit of integers or bools.
  expose: [function, method, inplace, out]
  operator: invert
  pointwise: {functor: BitwiseNot, dtypes: bitwise}
  gradient: none
  samples: ["ints([3, 17])", "mask([37])"]
