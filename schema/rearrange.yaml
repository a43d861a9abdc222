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
