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

- op: bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Shifts integers left. A count that is negative or too large shifts every bit out.
  expose: [function, method, inplace, out]
  operator: lshift
  numbers: [self, other]
  pointwise: {functor: LeftShift, dtypes: integer}
  gradient: none
  samples: ["ints([3, 17]), ints([17], 0, 5)", "ints([5]), 2", "ints([4]), values([-1, 63, 64, 200])"]

- op: bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Shifts integers right, keeping their sign. A count that is negative or too large shifts every bit out.
  expose: [function, method, inplace, out]
  operator: rshift
  numbers: [self, other]
  pointwise: {functor: RightShift, dtypes: integer}
  gradient: none
  samples: ["ints([3, 17]), ints([17], 0, 5)", "ints([5]), 2", "ints([4]), values([-1, 63, 64, 200])"]

- op: logical_and(Tensor self, Tensor other) -> Tensor
  doc: Whether both elements of each pair are nonzero.
  expose: [function, method, inplace, out]
  pointwise: {functor: BitwiseAnd, dtypes: logical}
  gradient: none
  samples: ["mask([3, 17]), mask([17])", "ints([4], -1, 2), values([0.0, 0.5, nan, -0.0])"]

- op: logical_or(Tensor self, Tensor other) -> Tensor
  doc: Whether either element of each pair is nonzero.
  expose: [function, method, inplace, out]
  pointwise: {functor: BitwiseOr, dtypes: logical}
  gradient: none
  samples: ["mask([3, 17]), mask([17])", "ints([4], -1, 2), values([0.0, 0.5, nan, -0.0])"]

- op: logical_xor(Tensor self, Tensor other) -> Tensor
  doc: Whether exactly one element of each pair is nonzero.
  expose: [function, method, inplace, out]
  pointwise: {functor: BitwiseXor, dtypes: logical}
  gradient: none
  samples: ["mask([3, 17]), mask([17])", "ints([4], -1, 2), values([0.0, 0.5, nan, -0.0])"]

- op: logical_not(Tensor self) -> Tensor
  doc: Whether each element is zero.
  expose: [function, method, inplace, out]
  pointwise: {functor: BitwiseNot, dtypes: logical}
  gradient: none
  samples: ["mask([3, 17])", "values([0.0, 0.5, nan, -0.0])"]
