// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/triangle.h"

#include "capi/boundary.h"
#include "op/block_diag.h"
#include "op/diag.h"
#include "op/diag_embed.h"
#include "op/diagflat.h"
#include "op/linalg_diagonal.h"
#include "op/trace.h"
#include "op/tril.h"
#include "op/tril_indices.h"
#include "op/triu.h"
#include "op/triu_indices.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_tril(tensor* out, tensor self, int64_t diagonal) {
  return guard("tril", out, [&] { give(out, opsmith::tril(borrow(self, "self"), diagonal)); });
}
int atg_tril_(tensor* out, tensor self, int64_t diagonal) {
  return guard("tril_", out, [&] { give(out, opsmith::tril_(borrow(self, "self"), diagonal)); });
}
int atg_tril_out(tensor* out, tensor destination, tensor self, int64_t diagonal) {
  return guard("tril", out, [&] { give(out, opsmith::tril_out(borrow(destination, "out"), borrow(self, "self"), diagonal)); });
}

int atg_triu(tensor* out, tensor self, int64_t diagonal) {
  return guard("triu", out, [&] { give(out, opsmith::triu(borrow(self, "self"), diagonal)); });
}
int atg_triu_(tensor* out, tensor self, int64_t diagonal) {
  return guard("triu_", out, [&] { give(out, opsmith::triu_(borrow(self, "self"), diagonal)); });
}
int atg_triu_out(tensor* out, tensor destination, tensor self, int64_t diagonal) {
  return guard("triu", out, [&] { give(out, opsmith::triu_out(borrow(destination, "out"), borrow(self, "self"), diagonal)); });
}

int atg_tril_indices(tensor* out, int64_t row, int64_t col, int64_t offset, at_options options) {
  return guard("tril_indices", out, [&] { give(out, opsmith::tril_indices(row, col, offset, options_from(options))); });
}

int atg_triu_indices(tensor* out, int64_t row, int64_t col, int64_t offset, at_options options) {
  return guard("triu_indices", out, [&] { give(out, opsmith::triu_indices(row, col, offset, options_from(options))); });
}

int atg_linalg_diagonal(tensor* out, tensor A, int64_t offset, int64_t dim1, int64_t dim2) {
  return guard("diagonal", out, [&] { give(out, opsmith::linalg_diagonal(borrow(A, "A"), offset, dim1, dim2)); });
}

int atg_diag_embed(tensor* out, tensor self, int64_t offset, int64_t dim1, int64_t dim2) {
  return guard("diag_embed", out, [&] { give(out, opsmith::diag_embed(borrow(self, "self"), offset, dim1, dim2)); });
}

int atg_diag(tensor* out, tensor self, int64_t diagonal) {
  return guard("diag", out, [&] { give(out, opsmith::diag(borrow(self, "self"), diagonal)); });
}
int atg_diag_out(tensor* out, tensor destination, tensor self, int64_t diagonal) {
  return guard("diag", out, [&] { give(out, opsmith::diag_out(borrow(destination, "out"), borrow(self, "self"), diagonal)); });
}

int atg_diagflat(tensor* out, tensor self, int64_t offset) {
  return guard("diagflat", out, [&] { give(out, opsmith::diagflat(borrow(self, "self"), offset)); });
}

int atg_trace(tensor* out, tensor self) {
  return guard("trace", out, [&] { give(out, opsmith::trace(borrow(self, "self"))); });
}

int atg_block_diag(tensor* out, const tensor* tensors, int64_t tensors_len) {
  return guard("block_diag", out, [&] { give(out, opsmith::block_diag(borrow_list(tensors, tensors_len, "tensors"))); });
}
