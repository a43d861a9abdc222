- op: linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The norm of order `ord`, of all elements or along `dim`. Order 0 counts those that are not zero.
  expose: [linalg, out]
  python: vector_norm(x:self, ord, dim, keepdim, *, dtype)
  gradient: {self: "norm_gradient(grad, self, result, ord.to_double(), dim, keepdim)"}
  samples: ["[3, 7]", "[3, 7], 1, 0", "[2, 3, 4], inf, [0, 2], True", "[3, 7], -inf, 1", "[3, 7], 3, 1", "positive([7]), -1.5", "positive([7]), 0.5"]

- op: _sum_of_squares(Tensor self, int[1]? dim, bool keepdim) -> Tensor
  doc: The sum of the squares along `dim`.
  reduction: {functor: SumOfSquares, dtypes: floating}
  gradient: {self: "unreduce(grad * 2, self.sizes(), dim, keepdim) * self"}
  samples: ["[3, 17], 1, False"]

- op: _sum_of_magnitudes(Tensor self, int[1]? dim, bool keepdim) -> Tensor
  doc: The sum of the absolute values along `dim`.
  reduction: {functor: SumOfMagnitudes, dtypes: floating}
  gradient: {self: "unreduce(grad, self.sizes(), dim, keepdim) * sign(self)"}
  samples: ["[3, 17], 1, False"]
