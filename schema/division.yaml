- op: floor_divide(Tensor self, Tensor other) -> Tensor
  doc: Divides and rounds down, as Python's `//` does. Dividing integers by zero is an error.
  expose: [function, method, inplace, out]
  operator: floordiv
  numbers: [self, other]
  pointwise: {functor: FloorDivide, dtypes: numeric}
  check: true
  gradient: {"self, other": zero}
  samples: ["fixed(normal([3, 17])), fixed(normal([17]))", "ints([37]), ints([37], 1, 5)", "ints([9]), -4"]

- op: _trunc_divide(Tensor self, Tensor other) -> Tensor
  doc: Divides and rounds toward zero.
  pointwise: {functor: TruncDivide, dtypes: numeric}
  check: true
  gradient: {"self, other": zero}
  samples: ["[3, 17], [17]"]

- op: remainder.Tensor(Tensor self, Tensor other) -> Tensor
  doc: What `floor_divide` leaves over, as Python's `%` gives. It has the sign of `other`.
  expose: [function, method, inplace, out]
  operator: mod
  numbers: [self, other]
  pointwise: {functor: Remainder, dtypes: numeric}
  check: true
  gradient: {self: grad, other: "-grad * floor_divide(self, other)"}
  samples: ["[3, 17], positive([17])", "[19], -0.3", "ints([37]), ints([37], -4, 0)"]

- op: fmod.Tensor(Tensor self, Tensor other) -> Tensor
  doc: What division rounded toward zero leaves over. It has the sign of `input`.
  expose: [function, method, inplace, out]
  numbers: [other]
  pointwise: {functor: Fmod, dtypes: numeric}
  check: true
  gradient: {self: grad, other: "-grad * _trunc_divide(self, other)"}
  samples: ["[3, 17], positive([17])", "[19], -0.3", "ints([37]), ints([37], -4, 0)"]

- op: gcd(Tensor self, Tensor other) -> Tensor
  doc: The greatest common divisor of integers.
  expose: [function, method, inplace, out]
  pointwise: {functor: Gcd, dtypes: integer}
  gradient: none
  samples: ["ints([3, 17], -60, 60), ints([17])"]

- op: lcm(Tensor self, Tensor other) -> Tensor
  doc: The least common multiple of integers.
  expose: [function, method, inplace, out]
  pointwise: {functor: Lcm, dtypes: integer}
  gradient: none
  samples: ["ints([3, 17], -60, 60), ints([17])"]
