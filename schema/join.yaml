- op: cat(Tensor[] tensors, int dim=0) -> Tensor
  doc: Joins tensors along a dimension that they already have.
  expose: [function, out]
  aliases: [concat, concatenate]
  kernel: {}
  gradient: {tensors: "cat_gradient(grad, shapes_of(tensors), dim)"}
  samples: ["[[2, 3], [4, 3]]", "[[2, 3], [2, 0], [0], [2, 19]], -1", "[ints([3]), [2]]"]

- op: stack(Tensor[] tensors, int dim=0) -> Tensor
  doc: Joins tensors of one shape along a new dimension.
  expose: [function, out]
  samples: ["[[2, 3], [2, 3]]", "[[2, 3], [2, 3], [2, 3]], -1", "[[], []]"]

- op: split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
  doc: Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed.
  expose: [function, method]
  python: {function: "split(tensor:self, split_size_or_sections:split_size, dim)"}
  samples: ["[7, 3], 2", "[2, 6], 3, 1", "[0, 3], 2"]

- op: split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
  doc: Cuts it into views along `dim`, of one size (the last may be shorter) or of the sizes listed.
  expose: [function, method]
  python: {function: "split(tensor:self, split_size_or_sections:split_size, dim)"}
  samples: ["[7, 3], [2, 0, 5]"]

- op: split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
  doc: Cuts it into views of the sizes listed along `dim`.
  expose: [function, method]
  gradient: {self: "cat(grads, dim)"}
  samples: ["[3, 7], [2, 5], -1"]

- op: chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
  doc: Cuts it into at most `chunks` views of equal size, bar the last.
  expose: [function, method]
  samples: ["[7, 3], 3", "[2, 6], 4, 1", "[0, 2], 3"]

- op: unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
  doc: The view at each index of `dim`.
  expose: [function, method]
  gradient: {self: "stack(grads, dim)"}
  samples: ["[3, 4]", "[3, 4], -1"]
