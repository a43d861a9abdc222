- op: max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
  doc: The largest element of each window over the last dimension.
  expose: [function]
  samples: ["[2, 2, 9], 2", "[2, 7], 3, 2, 1, 1, True"]

- op: max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
  doc: "`max_pool1d`, and the flat index of each maximum within its channel."
  expose: [function, functional]
  samples: ["[2, 2, 9], 2, 1, 1, 2"]

- op: max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
  doc: The largest element of each window over the last two dimensions.
  expose: [function]
  samples: ["[1, 2, 5, 6], 2", "[1, 4, 5], 3, 2, 1, 1, True"]

- op: max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
  doc: "`max_pool2d`, and the flat index of each maximum within its channel."
  expose: [functional]
  samples: ["[1, 2, 5, 6], 2, 1, 1, 2"]

- op: max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
  doc: The largest element of each window over the last three dimensions.
  expose: [function]
  samples: ["[1, 1, 3, 4, 5], 2", "[1, 3, 3, 4], 3, 2, 1, 1, True"]

- op: max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
  doc: "`max_pool3d`, and the flat index of each maximum within its channel."
  expose: [functional]
  samples: ["[1, 1, 3, 4, 5], 2, 1, 1, 2"]

- op: avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
  doc: The mean of each window over the last dimension.
  expose: [function, functional]
  samples: ["[2, 2, 9], 2", "[2, 7], 3, 2, 1, True", "[2, 7], 3, 1, 1, False, False"]

- op: avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window over the last two dimensions.
  expose: [functional]
  samples: ["[1, 2, 5, 6], 2", "[1, 4, 5], 3, 2, 1, True", "[1, 4, 5], 3, 1, 1, False, False", "[1, 4, 5], [2, 3], divisor_override=5", "ints([1, 4, 5]), 2"]

- op: avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window over the last three dimensions.
  expose: [functional]
  samples: ["[1, 1, 3, 4, 5], 2", "[1, 3, 3, 4], 3, 2, 1, True", "[1, 3, 3, 4], 3, 1, 1, False, False"]

- op: adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)
  doc: The largest element of each of `output_size` windows that cover the last dimension, and its flat index.
  expose: [function, functional]
  python: {functional: adaptive_max_pool1d_with_indices}
  samples: ["[2, 2, 9], 4", "[2, 7], 1"]

- op: adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)
  doc: The largest element of each of `output_size` windows that cover the last two dimensions, and its flat index.
  expose: [functional]
  python: {functional: adaptive_max_pool2d_with_indices}
  samples: ["[1, 2, 5, 6], [3, 4]", "[1, 4, 5], 1"]

- op: adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)
  doc: The largest element of each of `output_size` windows that cover the last three dimensions, and its flat index.
  expose: [functional]
  python: {functional: adaptive_max_pool3d_with_indices}
  samples: ["[1, 1, 3, 4, 5], [2, 5, 3]", "[1, 3, 3, 4], 1"]

- op: adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor
  doc: The mean of each of `output_size` windows that cover the last dimension.
  expose: [function, functional]
  samples: ["[2, 2, 9], 4", "[2, 7], 1"]

- op: adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
  doc: The mean of each of `output_size` windows that cover the last two dimensions.
  expose: [function]
  python: _adaptive_avg_pool2d
  samples: ["[1, 2, 5, 6], [3, 4]", "[1, 4, 5], 1"]

- op: adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
  doc: The mean of each of `output_size` windows that cover the last three dimensions.
  expose: [function]
  python: _adaptive_avg_pool3d
  samples: ["[1, 1, 3, 4, 5], [2, 5, 3]", "[1, 3, 3, 4], 1"]

- op: _max_pool(Tensor self, int[] output_size, int[] window, bool with_indices) -> (Tensor values, Tensor indices)
  doc: >-
    The kernel of max pooling. `window` lists the size, stride, padding and dilation for each pooled dimension, or is
    empty for adaptive windows.
  kernel: {simd: true, contiguous: true, cuda: true}
  check: true
  gradient: {self: "_max_pool_backward(grad, indices, self.sizes().last(output_size.size()), window)"}
  samples: ["[2, 6], [3], [2, 2, 0, 1], True"]

- op: _max_pool_backward(Tensor grad_output, Tensor indices, int[] input_size, int[] window) -> Tensor
  doc: "`_unpool` for indices that `_max_pool` gave. A GPU looks for each only in its window, and so needs no atomics."
  kernel: {contiguous: true, cuda: true}
  gradient: {grad_output: "_unpool(grad, indices, input_size, true)", indices: none}
  samples: ["[2, 3], values([[1, 2, 5], [0, 3, 4]]), [6], [2, 2, 0, 1]"]

- op: _unpool(Tensor self, Tensor indices, int[] size, bool transposed) -> Tensor
  doc: Adds each element into zeros whose last dimensions are `size`, at its flat index. Transposed, it reads from there.
  kernel: {widen: true, contiguous: true, cuda: true}
  gradient: {self: "_unpool(grad, indices, size, !transposed)", indices: none}
  samples: ["[2, 3], ints([2, 3], 0, 6), [6], False"]

- op: _avg_pool(Tensor self, int[] input_size, int[] output_size, int[] window, bool count_include_pad, int? divisor, bool transposed) -> Tensor
  doc: The kernel of average pooling, with the windows of `_max_pool`. Transposed, it is the gradient.
  kernel: {contiguous: true, cuda: true}
  gradient: {self: "_avg_pool(grad, input_size, output_size, window, count_include_pad, divisor, !transposed)"}
  samples: ["[2, 6], [6], [3], [2, 2, 0, 1], True, None, False"]
