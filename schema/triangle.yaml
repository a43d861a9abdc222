- op: tril(Tensor self, SymInt diagonal=0) -> Tensor
  doc: Zeroes each matrix above the diagonal that lies `diagonal` above the main one.
  expose: [function, method, inplace, out]
  kernel: {contiguous: true}
  gradient: {self: "tril(grad, diagonal)"}
  samples: ["[3, 5]", "[2, 4, 3], -1", "mask([3, 3]), 1", "[2, 2], -9"]

- op: triu(Tensor self, SymInt diagonal=0) -> Tensor
  doc: Zeroes each matrix below the diagonal that lies `diagonal` above the main one.
  expose: [function, method, inplace, out]
  kernel: {contiguous: true}
  gradient: {self: "triu(grad, diagonal)"}
  samples: ["[3, 5]", "[2, 4, 3], -1", "mask([3, 3]), 1", "[2, 2], 9"]
