- op: index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
  doc: Gathers elements by index tensors and masks, one per dimension or None, as brackets do.
  samples: ["[5, 4], [ints([7], -5, 5)]", "[3, 4, 5], [None, mask([4, 5])]", "[3, 4, 5], [ints([2, 1], 0, 3), None, ints([6], 0, 5)]"]

- op: _index(Tensor self, Tensor?[] indices) -> Tensor
  doc: The kernel of `index`, for int64 indices.
  kernel: {}
  gradient: {self: "_index_put(zeros_like(self), indices, grad, true)", indices: none}
  samples: ["[5, 4], [None, ints([7], -4, 4)]"]

- op: index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
  doc: Writes `values` at the places that `indices` pick, or with `accumulate` adds them there.
  expose: [function, method]
  samples: ["[5, 4], [values([3, 0])], [4]", "[5, 4], [ints([7], 0, 5)], [7, 4], True", "[5, 4], [mask([5, 4])], []"]

- op: index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)
  doc: Writes `values` at the places that `indices` pick, or with `accumulate` adds them there. Works in place.
  expose: [function, method]
  samples: ["[5, 4], [values([3, 0])], [4]", "[5, 4], [mask([5, 4])], []"]

- op: _index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate) -> Tensor
  doc: The kernel of `index_put`, for int64 indices.
  expose: [inplace]
  kernel: {updates: true}
  check: true
  gradient:
    self: "accumulate ? grad : _index_put(grad, indices, zeros({}, grad.options()), false)"
    indices: none
    values: _index(grad, indices)
  samples: ["[5, 4], [ints([7], 0, 5)], [7, 4], True"]

- op: nonzero(Tensor self) -> Tensor
  doc: The indices of the elements that are not zero, a row for each.
  expose: [function, method, out]
  kernel: {data_dependent: true, contiguous: true}
  gradient: none
  samples: ["mask([3, 17])", "ints([2, 3, 4], 0, 2)", "[]"]
