# What the graph passes put in place of a layer whose weights are fixed: float32, on the CPU, with no
# gradient. The result is activation(layer(input) + bias + residual); ops/epilogue.h has the codes.

- op: _convolution_method(int[] input_size, int[] weight_size, int[] stride, int[] padding, int[] dilation, int groups) -> int
  doc: Which way of packing suits a 2-dim convolution, or -1 if the ordinary kernel is as fast. It is 0 for the plain sum, or 2 for Winograd's tiles of that side.
  samples: ["[1, 8, 9, 9], [16, 8, 3, 3], [1, 1], [1, 1], [1, 1], 1"]

- op: _pack_convolution(Tensor weight, int groups, int method) -> Tensor
  doc: The weight of a `conv2d` in a loaded or traced module, in the order that `_packed_convolution` reads it on this processor.
  kernel: {contiguous: true}
  gradient: none
  samples: ["[16, 8, 3, 3], 1, 0"]

- op: _packed_convolution(Tensor input, Tensor packed, Tensor? bias, Tensor? residual, int activation, float low, float high, int[] weight_size, int[] stride, int[] padding, int[] dilation, int groups, int method) -> Tensor
  doc: A `conv2d` with a packed weight. Inputs may have any layout, and the result is channels-last.
  kernel: {}
  gradient: none
  samples: ["[1, 8, 9, 9], [1, 16, 72], None, None, 0, 0.0, 0.0, [16, 8, 3, 3], [1, 1], [1, 1], [1, 1], 1, 0"]
