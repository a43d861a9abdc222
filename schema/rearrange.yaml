- op: flip(Tensor self, int[] dims) -> Tensor
  doc: A copy with the order along each of `dims` reversed.
  expose: [function, method]
  gradient: {self: "flip(grad, dims)"}
  samples: ["[3, 2, 4], [0, -1]", "[3, 19], [1]", "[], [0]", "[0, 2], [0]"]

- op: repeat(Tensor self, SymInt[] repeats) -> Tensor
  doc: Lays copies side by side, `repeats` of them along each dimension. Extra counts add leading dimensions.
  expose: [method]
  gradient: {self: "repeat_gradient(grad, self.sizes(), repeats)"}
  samples: ["[2, 3], [2, 1, 3]", "[2, 1], [1, 3]", "[], [2]", "[2, 3], [0, 2]", "[2], [1]"]

- op: tile(Tensor self, SymInt[] dims) -> Tensor
  doc: "`repeat`, except that leading dimensions without a count are kept as they are."
  expose: [function, method]
  samples: ["[2, 3], [2]", "[2], [2, 2]"]

- op: fliplr(Tensor self) -> Tensor
  doc: Flips dimension 1.
  expose: [function, method]
  samples: ["[2, 3, 2]"]

- op: flipud(Tensor self) -> Tensor
  doc: Flips dimension 0.
  expose: [function, method]
  samples: ["[3, 2]"]

- op: rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
  doc: A copy after `k` quarter turns from the first of `dims` towards the second.
  expose: [function, method]
  samples: ["[2, 3]", "[2, 3], 2", "[2, 3, 4], -1, [2, 0]", "[2, 3], 4"]

- op: roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
  doc: Shifts elements along `dims`, or as a flat vector; those that leave one end enter at the other.
  expose: [function, method]
  gradient: {self: "roll(grad, negated(shifts), dims)"}
  samples: ["[3, 4], [5]", "[3, 4], [-1, 6], [0, -1]", "[3, 4], [1, 2], [1, 1]", "[0, 2], [1], [0]", "[], [1]"]

- op: pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
  doc: Spreads channels over the image, from [*, c * r * r, h, w] to [*, c, h * r, w * r].
  expose: [function, functional]
  gradient: {self: "pixel_unshuffle(grad, upscale_factor)"}
  samples: ["[2, 8, 1, 3], 2", "[9, 2, 1], 3"]

- op: pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
  doc: Gathers blocks of pixels into channels, from [*, c, h * r, w * r] to [*, c * r * r, h, w].
  expose: [function, functional]
  gradient: {self: "pixel_shuffle(grad, downscale_factor)"}
  samples: ["[2, 2, 2, 6], 2", "[1, 6, 3], 3"]

- op: channel_shuffle(Tensor self, SymInt groups) -> Tensor
  doc: Cuts dimension 1 into `groups`, and takes a channel from each in turn.
  expose: [function, functional]
  samples: ["[2, 6, 2], 3", "[1, 4, 2, 2], 1"]

- op: select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor
  doc: A copy with `src` in the place of `select(dim, index)`.
  expose: [function, method]
  gradient: {self: "select_scatter(grad, zeros_like(src), dim, index)", src: "select(grad, dim, index)"}
  samples: ["[3, 4], [3], 1, -2"]

- op: slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
  doc: A copy with `src` in the place of `start:end:step` along `dim`.
  expose: [function, method]
  gradient: {self: "slice_scatter(grad, zeros_like(src), dim, start, end, step)", src: "slice(grad, dim, start, end, step)"}
  samples: ["[2, 7], [2, 3], 1, 1, None, 2", "[2], [2]"]

- op: diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
  doc: A copy with `src` in the place of `diagonal(offset, dim1, dim2)`.
  expose: [function, method]
  gradient: {self: "diagonal_scatter(grad, zeros_like(src), offset, dim1, dim2)", src: "diagonal(grad, offset, dim1, dim2)"}
  samples: ["[3, 4], [3]", "[3, 2, 4], [2, 2], 1, 2, 0"]
