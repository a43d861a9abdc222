- op: constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
  doc: Surrounds it with `value`. `pad` has the widths before and after each dimension, the last one first; a negative width crops.
  expose: [function]
  gradient: {self: "constant_pad_nd(grad, negated(pad), 0)"}
  samples: ["[2, 3], [1, 2]", "[2, 3, 4], [-1, 2, 1, -2], 1.5", "[0, 2], [0, 0, 1, 1], 2", "[], []"]
