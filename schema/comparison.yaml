- op: eq.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Whether each element is equal to `other`.
  expose: [function, method, inplace, out]
  operator: eq
  numbers: [other]
  pointwise: {functor: Eq, dtypes: all, predicate: true}
  gradient: none
  samples: ["[3, 17], [17]", "ints([37]), 2", "ints([37]), ints([37])"]

- op: ne.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Whether each element is not equal to `other`.
  expose: [function, method, inplace, out]
  aliases: [not_equal]
  operator: ne
  numbers: [other]
  pointwise: {functor: Ne, dtypes: all, predicate: true}
  gradient: none
  samples: ["[3, 17], [17]", "ints([37]), 2", "ints([37]), ints([37])"]

- op: lt.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Whether each element is less than `other`.
  expose: [function, method, inplace, out]
  aliases: [less]
  operator: lt
  numbers: [other]
  pointwise: {functor: Lt, dtypes: all, predicate: true}
  gradient: none
  samples: ["[3, 17], [17]", "ints([37]), 2", "ints([37]), ints([37])"]

- op: le.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Whether each element is at most `other`.
  expose: [function, method, inplace, out]
  aliases: [less_equal]
  operator: le
  numbers: [other]
  pointwise: {functor: Le, dtypes: all, predicate: true}
  gradient: none
  samples: ["[3, 17], [17]", "ints([37]), 2", "ints([37]), ints([37])"]

- op: gt.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Whether each element is greater than `other`.
  expose: [function, method, inplace, out]
  aliases: [greater]
  operator: gt
  numbers: [other]
  pointwise: {functor: Gt, dtypes: all, predicate: true}
  gradient: none
  samples: ["[3, 17], [17]", "ints([37]), 2", "ints([37]), ints([37])"]

- op: ge.Tensor(Tensor self, Tensor other) -> Tensor
  doc: Whether each element is at least `other`.
  expose: [function, method, inplace, out]
  aliases: [greater_equal]
  operator: ge
  numbers: [other]
  pointwise: {functor: Ge, dtypes: all, predicate: true}
  gradient: none
  samples: ["[3, 17], [17]", "ints([37]), 2", "ints([37]), ints([37])"]

- op: isnan(Tensor self) -> Tensor
  doc: Whether each element is NaN.
  expose: [function, method]
  pointwise: {functor: IsNan, dtypes: all, predicate: true}
  gradient: none
  samples: ["values([1.0, nan, inf])"]

- op: isinf(Tensor self) -> Tensor
  doc: Whether each element is infinite.
  expose: [function, method]
  pointwise: {functor: IsInf, dtypes: all, predicate: true}
  gradient: none
  samples: ["values([1.0, -0.0, nan, inf, -inf])", "ints([5])"]

- op: isposinf(Tensor self) -> Tensor
  doc: Whether each element is positive infinity.
  expose: [function, method, out]
  pointwise: {functor: IsPosInf, dtypes: all, predicate: true}
  gradient: none
  samples: ["values([1.0, -0.0, nan, inf, -inf])", "ints([5])"]

- op: isneginf(Tensor self) -> Tensor
  doc: Whether each element is negative infinity.
  expose: [function, method, out]
  pointwise: {functor: IsNegInf, dtypes: all, predicate: true}
  gradient: none
  samples: ["values([1.0, -0.0, nan, inf, -inf])", "ints([5])"]

- op: isfinite(Tensor self) -> Tensor
  doc: Whether each element is neither infinite nor NaN.
  expose: [function, method]
  pointwise: {functor: IsFinite, dtypes: all, predicate: true}
  gradient: none
  samples: ["values([1.0, -0.0, nan, inf, -inf])", "ints([5])"]

- op: isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
  doc: Whether each element is equal to `other`, or finite and within `atol + rtol * abs(other)` of it.
  expose: [function, method]
  samples:
    - "[3, 17], [17], 0.5, 0.25"
    - "values([nan, inf, inf, 1.0]), values([nan, inf, -inf, inf]), equal_nan=True"
    - "ints([37]), ints([37]), 0.0, 2.0"

- op: _isclose(Tensor self, Tensor other, float rtol, float atol, bool equal_nan) -> Tensor
  doc: "`isclose` for floats."
  pointwise: {functor: IsClose, dtypes: floating, predicate: true}
  gradient: none
  samples: ["[3, 17], [17], 0.5, 0.25, False"]

- op: allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
  doc: Whether `isclose` holds for every element.
  expose: [function, method]
  samples: ["[3, 5], [5]", "[3, 5], [5], atol=100.0"]

- op: equal(Tensor self, Tensor other) -> bool
  doc: Whether two tensors have the same shape and equal elements.
  expose: [function, method]
  samples: ["[5], [5]", "values([1, 2]), values([1, 2])", "values([1, 1]), values([1])"]

- op: where.self(Tensor condition, Tensor self, Tensor other) -> Tensor
  doc: Takes `input` where `condition` holds, and `other` elsewhere.
  expose: [function, method, out]
  numbers: [self, other]
  pointwise: {functor: Where, dtypes: all, masks: [condition]}
  gradient: {condition: none, self: "where(condition, grad, 0)", other: "where(condition, 0, grad)"}
  samples: ["mask([3, 17]), [17], [3, 1]", "mask([37]), ints([37]), 2"]

- op: where(Tensor condition) -> Tensor[]
  doc: With one argument, the indices of the elements that are not zero, a tensor per dimension.
  expose: [function]
  samples: ["mask([3, 17])"]

- op: masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
  doc: Puts `value` wherever `mask` is true.
  expose: [function, method, inplace]
  numbers: [value]
  samples: ["[3, 17], mask([17]), 2.5", "[3, 17], mask([3, 17]), []", "ints([9]), mask([9]), 2.5"]
