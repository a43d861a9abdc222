- op: cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
  doc: The running sum along `dim`. Integers give int64.
  expose: [function, method, inplace, out]
  samples: ["[3, 7], 1", "[2, 3, 4], -2", "ints([5, 7]), 0", "[], 0"]

- op: cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
  doc: The running product along `dim`. Integers give int64.
  expose: [function, method, inplace, out]
  samples: ["[3, 7], 1", "[2, 3, 4], -2", "values([2.0, 0.0, 3.0, 0.0, 1.5]), 0", "ints([5, 7]), 0", "[], 0"]

- op: logcumsumexp(Tensor self, int dim) -> Tensor
  doc: "`log(cumsum(exp(input), dim))`, without overflow."
  expose: [function, method, out]
  kernel: {widen: true, contiguous: true}
  gradient: {self: "logcumsumexp_gradient(grad, self, result, dim)"}
  samples: ["[3, 7], 1", "[2, 3, 4], -2", "[], 0"]

- op: _cumsum(Tensor self, int dim, bool reverse) -> Tensor
  doc: The kernel of `cumsum`, from either end, for floats and int64.
  kernel: {widen: true, contiguous: true}
  gradient: {self: "_cumsum(grad, dim, !reverse)"}
  samples: ["[3, 7], 1, True"]

- op: _cumprod(Tensor self, int dim, bool reverse) -> Tensor
  doc: The kernel of `cumprod`, from either end, for floats and int64.
  kernel: {widen: true, contiguous: true}
  gradient: {self: "shifted(result, dim, reverse, 1) * _recurrence(grad, self, dim, !reverse)"}
  samples: ["[3, 7], 1, True"]

- op: _recurrence(Tensor self, Tensor factors, int dim, bool reverse) -> Tensor
  doc: "`result[i] = input[i] + factors[i - 1] * result[i - 1]` along `dim`; with `reverse`, `i + 1`."
  kernel: {widen: true, contiguous: true}
  gradient: {"self, factors": "recurrence_gradient(grad, factors, result, dim, reverse)"}
  samples: ["[3, 7], [3, 7], 1, True"]
