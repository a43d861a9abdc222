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
  kernel: {widen: true, contiguous: true, cuda: true}
  gradient: {self: "logcumsumexp_gradient(grad, self, result, dim)"}
  samples: ["[3, 7], 1", "[2, 3, 4], -2", "[], 0"]

- op: _cumsum(Tensor self, int dim, bool reverse) -> Tensor
  doc: The kernel of `cumsum`, from either end and in the dtype of its input.
  kernel: {widen: true, contiguous: true, cuda: true}
  gradient: {self: "_cumsum(grad, dim, !reverse)"}
  samples: ["[3, 7], 1, True"]

- op: _cumprod(Tensor self, int dim, bool reverse) -> Tensor
  doc: The kernel of `cumprod`, from either end and in the dtype of its input.
  kernel: {widen: true, contiguous: true, cuda: true}
  gradient: {self: "shifted(result, dim, reverse, 1) * _recurrence(grad, self, dim, !reverse)"}
  samples: ["[3, 7], 1, True"]

- op: _recurrence(Tensor self, Tensor factors, int dim, bool reverse) -> Tensor
  doc: "`result[i] = input[i] + factors[i - 1] * result[i - 1]` along `dim`; with `reverse`, `i + 1`."
  kernel: {widen: true, contiguous: true, cuda: true}
  gradient: {"self, factors": "recurrence_gradient(grad, factors, result, dim, reverse)"}
  samples: ["[3, 7], [3, 7], 1, True"]

- op: cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)
  doc: The largest element so far along `dim`, and its latest index. A NaN wins.
  expose: [function, method, out]
  samples: ["[3, 7], 1", "ints([9, 4]), 0", "mask([9]), 0", "[], 0"]

- op: cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
  doc: The smallest element so far along `dim`, and its latest index. A NaN wins.
  expose: [function, method, out]
  samples: ["[3, 7], 1", "ints([9, 4]), 0", "mask([9]), 0", "[], 0"]

- op: _running_extreme(Tensor self, int dim, bool largest) -> (Tensor values, Tensor indices)
  doc: The kernel of `cummax` and `cummin`, for floats and int64.
  kernel: {widen: true, contiguous: true, cuda: true}
  gradient: {self: "picked_gradient(grad, self.sizes(), dim, indices)"}
  samples: ["[3, 7], 1, True"]

- op: diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
  doc: The differences of neighbours along `dim`, taken `n` times, after joining on `prepend` and `append`.
  expose: [function, method, out]
  samples: ["[3, 7]", "[4, 3], 2, 0, [1, 3], [2, 3]", "mask([9])", "[3], 5", "[3], 0"]

- op: trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
  doc: The integral along `dim` by the trapezoid rule, for samples at the points `x`.
  expose: [function]
  aliases: [trapz]
  samples: ["[3, 5], [5]", "[4, 3], [4, 1], dim=0", "ints([5]), ints([5])"]

- op: trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
  doc: The integral along `dim` by the trapezoid rule, for samples `dx` apart.
  expose: [function]
  aliases: [trapz]
  samples: ["[3, 5]", "[4, 3], dx=0.5, dim=0"]

- op: cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
  doc: The running integral along `dim` by the trapezoid rule, for samples at the points `x`.
  expose: [function]
  samples: ["[3, 5], [5]", "[4, 3], [4, 1], dim=0"]

- op: cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
  doc: The running integral along `dim` by the trapezoid rule, for samples `dx` apart.
  expose: [function]
  samples: ["[3, 5]", "ints([4, 3]), dx=0.5, dim=0"]
