- op: sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
  doc: Adds up the elements, of the whole tensor or along `dim`. Integers give int64.
  expose: [function, method]
  reduction: {functor: Sum, dtypes: all, int64: true}
  gradient: {self: "expand(grad, self.sizes())"}
  samples: ["[3, 17]", "[0]", "ints([37])", "mask([37])"]

- op: sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: Adds up the elements, of the whole tensor or along `dim`. Integers give int64.
  expose: [function, method, out]
  python: sum(input, dim=None, keepdim, *, dtype)
  reduction: {functor: Sum, dtypes: all, int64: true}
  gradient: {self: "unreduce(grad, self.sizes(), dim, keepdim)"}
  samples: ["[3, 17], 0", "[3, 4, 9], [0, 2], True", "ints([5, 37]), -1", "[0, 9], 0", "[], 0"]

- op: mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
  doc: The average of the elements, of the whole tensor or along `dim`.
  expose: [function, method]
  samples: ["[3, 17]", "ints([37]), dtype=float64"]

- op: mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The average of the elements, of the whole tensor or along `dim`.
  expose: [function, method, out]
  python: mean(input, dim=None, keepdim, *, dtype)
  gradient: {self: "unreduce(grad / reduced_count(self.sizes(), dim), self.sizes(), dim, keepdim)"}
  samples: ["[3, 17], 0", "[3, 4, 9], [0, 2], True"]

- op: amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
  doc: The largest element along `dim`. Ties share the gradient.
  expose: [function, method, out]
  reduction: {functor: Largest, dtypes: all, identity: false}
  gradient: {self: "extreme_gradient(grad, self, result, dim, keepdim)"}
  samples: ["[3, 17]", "[3, 4, 9], [0, 2], True", "[5, 19], 0", "ints([5, 37]), 1"]

- op: amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
  doc: The smallest element along `dim`. Ties share the gradient.
  expose: [function, method, out]
  reduction: {functor: Smallest, dtypes: all, identity: false}
  gradient: {self: "extreme_gradient(grad, self, result, dim, keepdim)"}
  samples: ["[3, 17]", "[3, 4, 9], [0, 2], True", "[5, 19], 0", "ints([5, 37]), 1"]

- op: all.dims(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
  doc: Whether every element, of the whole tensor or along `dim`, is true.
  expose: [function, method, out]
  reduction: {functor: All, dtypes: logical}
  gradient: none
  samples: ["mask([3, 17])", "mask([2, 19]), 0", "ints([19, 2]), 1, True"]

- op: any.dims(Tensor self, int[1]? dim=None, bool keepdim=False) -> Tensor
  doc: Whether some element, of the whole tensor or along `dim`, is true.
  expose: [function, method, out]
  reduction: {functor: Any, dtypes: logical}
  gradient: none
  samples: ["mask([3, 17])", "mask([2, 19]), 0", "ints([19, 2]), 1, True"]

- op: sum_to_size(Tensor self, SymInt[] size) -> Tensor
  doc: Sums over the dimensions along which `size` would broadcast to the tensor's shape.
  expose: [method]
  samples: ["[3, 4, 5], [4, 1]", "[3, 4], [3, 4]", "[3, 4], []"]

- op: logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
  doc: "`log(sum(exp(input), dim))`, without overflow."
  expose: [function, method, special, out]
  gradient: {self: "unreduce(grad, self.sizes(), dim, keepdim) * exp(self - unreduce(result, self.sizes(), dim, keepdim))"}
  samples: ["[3, 17], 1", "[2, 3, 4], [0, 2], True", "ints([3, 5]), 0", "[0, 3], 0", "[], 0"]

- op: prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
  doc: Multiplies the elements, of the whole tensor or along `dim`. Integers give int64.
  expose: [function, method]
  samples: ["[3, 5]", "[0]", "ints([7], 1, 5)", "values([2.0, 0.0, 3.0])"]

- op: prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: Multiplies the elements, of the whole tensor or along `dim`. Integers give int64.
  expose: [function, method, out]
  reduction: {functor: Product, dtypes: all, int64: true}
  gradient: {self: "product_gradient(grad, self, dim, keepdim)"}
  samples: ["[3, 9], 0", "[3, 9], 1, True", "values([[2.0, 0.0, 3.0], [0.0, 0.0, 1.0]]), 1", "[], 0"]

- op: nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: Adds up the elements that are not NaN, of the whole tensor or along `dim`.
  expose: [function, method, out]
  gradient: {self: "where(isnan(self), 0, unreduce(grad, self.sizes(), dim, keepdim))"}
  samples: ["[3, 17]", "values([[1.0, nan, 2.0], [nan, nan, nan]]), 1", "ints([5, 7]), 0, True"]

- op: _nansum(Tensor self, int[1]? dim, bool keepdim, *, ScalarType? dtype) -> Tensor
  doc: The kernel of `nansum`, for floats.
  reduction: {functor: NanSum, dtypes: floating}
  gradient: {self: "where(isnan(self), 0, unreduce(grad, self.sizes(), dim, keepdim))"}
  samples: ["[3, 17], 1, False, dtype=None"]

- op: nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The average of the elements that are not NaN, of the whole tensor or along `dim`.
  expose: [function, method, out]
  samples: ["[3, 17]", "values([[1.0, nan, 2.0], [nan, 4.0, nan]]), 1, True"]

- op: count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor
  doc: How many elements are not zero, in the whole tensor or along `dim`.
  expose: [function, method]
  gradient: none
  samples: ["ints([3, 4, 5], 0, 2), [0, 2]"]

- op: count_nonzero(Tensor self, int? dim=None) -> Tensor
  doc: How many elements are not zero, in the whole tensor or along `dim`.
  expose: [function, method]
  gradient: none
  samples: ["values([1.0, 0.0, nan])", "mask([3, 17]), 1"]
