- op: alias(Tensor(a) self) -> Tensor(a)
  doc: A view of the whole tensor.
  view: true
  gradient: {self: grad}
  samples: ["[3, 4]"]

- op: detach(Tensor(a) self) -> Tensor(a)
  doc: The same memory, without history.
  expose: [function, method]
  gradient: none
  samples: ["[3, 4]"]

- op: view(Tensor(a) self, SymInt[] size) -> Tensor(a)
  doc: The same elements in another shape, which their strides must allow. One size may be -1.
  expose: [method]
  view: true
  gradient: {self: "reshape(grad, self.sizes())"}
  samples: ["[3, 4], [2, -1, 3]", "[], [1, 1]", "[0, 3], [3, 0]"]

- op: view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
  doc: The same bytes read as another dtype. If its size differs, so does the last dimension's.
  expose: [method]
  gradient: none
  samples: ["ints([3, 4]), int16", "ints([3, 4]), int64"]

- op: reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
  doc: The same elements in another shape, as a view if possible. One size may be -1.
  expose: [function, method]
  samples: ["[3, 4], [2, -1, 3]", "[3, 4], [12]"]

- op: flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
  doc: Merges the dimensions from `start_dim` to `end_dim` into one.
  expose: [function, method]
  samples: ["[2, 3, 4]", "[2, 3, 4], 1", "[]"]

- op: expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
  doc: Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size.
  expose: [method]
  python: expand(input, size)
  view: true
  gradient: {self: "sum_to_size(grad, self.sizes())"}
  samples: ["[3, 1], [2, -1, 4]", "[], [2]"]

- op: permute(Tensor(a) self, int[] dims) -> Tensor(a)
  doc: Puts the dimensions in the order given.
  expose: [function, method]
  view: true
  gradient: {self: "permute(grad, inverse_permutation(dims))"}
  samples: ["[2, 3, 4], [2, 0, -2]"]

- op: transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
  doc: Swaps two dimensions.
  expose: [function, method, inplace]
  aliases: [swapdims, swapaxes]
  view: true
  gradient: {self: "transpose(grad, dim0, dim1)"}
  samples: ["[2, 3, 4], 0, -1"]

- op: t(Tensor(a) self) -> Tensor(a)
  doc: Transposes a matrix, and leaves a vector or a number as it is.
  expose: [function, method, inplace]
  view: true
  gradient: {self: t(grad)}
  samples: ["[3, 4]", "[3]"]

- op: unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
  doc: Inserts a dimension of size 1.
  expose: [function, method, inplace]
  view: true
  gradient: {self: "squeeze(grad, dim)"}
  samples: ["[3, 4], 1", "[3, 4], -1", "[], 0"]

- op: squeeze(Tensor(a) self) -> Tensor(a)
  doc: Removes the dimensions of size 1, either all or those among `dim`.
  expose: [function, method, inplace]
  view: true
  gradient: {self: "reshape(grad, self.sizes())"}
  samples: ["[1, 3, 1, 4]"]

- op: squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
  doc: Removes the dimensions of size 1, either all or those among `dim`.
  expose: [function, method, inplace]
  samples: ["[1, 3, 1, 4], 2", "[1, 3], 1"]

- op: squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
  doc: Removes the dimensions of size 1, either all or those among `dim`.
  expose: [function, method, inplace]
  view: true
  gradient: {self: "reshape(grad, self.sizes())"}
  samples: ["[1, 3, 1, 4], [0, 1]"]

- op: select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)
  doc: The view at `index` along `dim`, which is removed.
  expose: [function, method]
  view: true
  gradient: {self: "select_backward(grad, self.sizes(), dim, index)"}
  samples: ["[3, 4], 1, -2", "[3], 0, 0"]

- op: select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
  doc: Zeros, with `grad_output` at `index` along `dim`.
  gradient: {grad_output: "select(grad, dim, index)"}
  samples: ["[3], [3, 4], 1, 2"]

- op: slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
  doc: The view `start:end:step` along `dim`.
  view: true
  gradient: {self: "slice_backward(grad, self.sizes(), dim, start.value_or(0), end.value_or(INT64_MAX), step)"}
  samples: ["[3, 9], 1, 1, -1, 2", "[3, 9], 0, 5"]

- op: slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor
  doc: Zeros, with `grad_output` at `start:end:step` along `dim`.
  gradient: {grad_output: "slice(grad, dim, start, end, step)"}
  samples: ["[3, 2], [3, 9], 1, 1, 5, 2"]

- op: narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)
  doc: The view of `length` elements from `start` along `dim`.
  expose: [function, method]
  samples: ["[3, 9], 1, 2, 4", "[3, 9], 0, -2, 2"]

- op: diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
  doc: The view of the diagonal `offset` above the main one. It replaces `dim1` and `dim2` as the last dimension.
  expose: [function, method]
  view: true
  gradient: {self: "diagonal_backward(grad, self.sizes(), offset, dim1, dim2)"}
  samples: ["[3, 4]", "[3, 2, 4], -1, 2, 0", "[3, 4], 5"]

- op: diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
  doc: Zeros, with `grad_output` on a diagonal.
  gradient: {grad_output: "diagonal(grad, offset, dim1, dim2)"}
  samples: ["[3], [3, 4], 1, 0, 1"]

- op: unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
  doc: The view of windows of `size` elements, `step` apart, along `dimension`. A new last dimension runs through each.
  expose: [method]
  view: true
  gradient: {self: "unfold_backward(grad, self.sizes(), dimension, size, step)"}
  samples: ["[7, 2], 0, 3, 2", "[2, 7], -1, 2, 3", "[], 0, 1, 1", "[3], 0, 0, 1"]

- op: unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor
  doc: Adds each window back into the place that `unfold` took it from.
  samples: ["[3, 3], [7], 0, 3, 2"]

- op: as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
  doc: A view of the tensor's storage with any sizes, strides and offset.
  expose: [function, method]
  view: true
  gradient: {self: "strided_gradient(grad, self.geometry(), result.geometry())"}
  samples: ["[12], [3, 2], [2, 5], 1", "[6], [3, 3], [1, 1]"]

- op: _strided_view(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt offset) -> Tensor(a)
  doc: A view of a contiguous vector, with an offset from its first element and strides of any sign.
  view: true
  gradient: {self: "_strided_sum(grad, self.numel(), stride, offset)"}
  samples: ["[12], [3, 2], [2, -1], 1"]

- op: _strided_sum(Tensor self, SymInt length, SymInt[] stride, SymInt offset) -> Tensor
  doc: Adds each element into a vector of zeros, at the place that the strides and offset give it.
  kernel: {widen: true, cuda: true}
  gradient: {self: "_strided_view(contiguous(grad), self.sizes(), stride, offset)"}
  samples: ["[3, 3], 7, [1, 1], 1"]
