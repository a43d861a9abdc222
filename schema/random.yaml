- op: _uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor
  doc: Draws each element uniformly from `from` up to, but not including, `to`.
  expose: [inplace]
  kernel: {overwrites: true, contiguous: true}
  check: true
  gradient: {self: zero}
  random: true
  samples: ["[3, 17]", "[37], -2, 3"]

- op: uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
  doc: Fills it with numbers drawn uniformly from `from` up to, but not including, `to`.
  expose: [method]
  random: true
  samples: ["[3, 17]", "[37], -2, 3"]
