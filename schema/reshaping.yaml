- op: view_as(Tensor(a) self, Tensor other) -> Tensor(a)
  doc: "`view` with the shape of `other`."
  expose: [method]
  samples: ["[3, 4], ints([3, 1, 4])"]

- op: reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
  doc: "`reshape` with the shape of `other`."
  expose: [method]
  samples: ["[3, 4], ints([2, 6])"]

- op: expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
  doc: "`expand` with the shape of `other`."
  expose: [method]
  samples: ["[3, 1], ints([2, 3, 4])"]

- op: broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
  doc: "`expand` under NumPy's name."
  expose: [function, method]
  samples: ["[3, 1], [2, 3, 4]"]

- op: broadcast_tensors(Tensor[] tensors) -> Tensor[]
  doc: Expands the tensors to their common shape.
  expose: [function]
  samples: ["[[3, 1], [4], []]"]

- op: ravel(Tensor(a) self) -> Tensor(a)
  doc: The elements as a contiguous vector, which is a view if the tensor is contiguous.
  expose: [function, method]
  samples: ["[3, 4]", "[]"]

- op: unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)
  doc: The view with `dim` split into dimensions of `sizes`, one of which may be -1.
  expose: [function, method]
  samples: ["[2, 6], 1, [2, -1]", "[0, 6], -1, [-1, 3]"]

- op: movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
  doc: Moves the dimensions in `source` to the places in `destination`. The others keep their order.
  expose: [function, method]
  aliases: [moveaxis]
  samples: ["[2, 3, 4], 0, -1", "[], 0, 0"]

- op: movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
  doc: Moves the dimensions in `source` to the places in `destination`. The others keep their order.
  expose: [function, method]
  aliases: [moveaxis]
  samples: ["[2, 3, 4, 1], [0, -1], [2, 0]"]

- op: adjoint(Tensor(a) self) -> Tensor(a)
  doc: Swaps the last two dimensions.
  expose: [function, method]
  samples: ["[2, 3, 4]"]

- op: atleast_1d(Tensor self) -> Tensor
  doc: Views a number as a vector. Several tensors give a tuple.
  expose: [function]
  samples: ["[]", "[3]", "[3, 2]"]

- op: atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]
  doc: Views a number as a vector. Several tensors give a tuple.
  expose: [function]
  samples: ["[[], [3], [2, 1, 3]]"]

- op: atleast_2d(Tensor self) -> Tensor
  doc: Adds leading dimensions of size 1 until there are two. Several tensors give a tuple.
  expose: [function]
  samples: ["[]", "[3]", "[3, 2]"]

- op: atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]
  doc: Adds leading dimensions of size 1 until there are two. Several tensors give a tuple.
  expose: [function]
  samples: ["[[], [3], [2, 1, 3]]"]

- op: atleast_3d(Tensor self) -> Tensor
  doc: Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple.
  expose: [function]
  samples: ["[]", "[3]", "[3, 2]"]

- op: atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]
  doc: Views a number as [1, 1, 1], a vector as [1, n, 1] and a matrix as [m, n, 1]. Several tensors give a tuple.
  expose: [function]
  samples: ["[[], [3], [2, 1, 3]]"]

- op: meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]
  doc: Expands each vector along its own dimension of a grid. Indexing by "xy" swaps the first two dimensions.
  expose: [function]
  samples: ["[[2], [3], []], indexing='ij'", "[[2], [3], [4]], indexing='xy'"]

- op: meshgrid(Tensor[] tensors) -> Tensor[]
  doc: Without `indexing`, it is "ij".
  expose: [function]
  samples: ["[[2], [3]]"]
