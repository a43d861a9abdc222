// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/scatter.h"

#include "capi/boundary.h"
#include "op/gather.h"
#include "op/index_add.h"
#include "op/index_copy.h"
#include "op/index_fill.h"
#include "op/index_reduce.h"
#include "op/index_select.h"
#include "op/scatter.h"
#include "op/scatter_add.h"
#include "op/scatter_reduce.h"
#include "op/take_along_dim.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_gather(tensor* out, tensor self, int64_t dim, tensor index, int sparse_grad) {
  return guard("gather", out, [&] { give(out, opsmith::gather(borrow(self, "self"), dim, borrow(index, "index"), sparse_grad != 0)); });
}
int atg_gather_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, int sparse_grad) {
  return guard("gather", out, [&] { give(out, opsmith::gather_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), sparse_grad != 0)); });
}

int atg_scatter_src(tensor* out, tensor self, int64_t dim, tensor index, tensor src) {
  return guard("scatter", out, [&] { give(out, opsmith::scatter(borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"))); });
}
int atg_scatter_src_(tensor* out, tensor self, int64_t dim, tensor index, tensor src) {
  return guard("scatter_", out, [&] { give(out, opsmith::scatter_(borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"))); });
}
int atg_scatter_src_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor src) {
  return guard("scatter", out, [&] { give(out, opsmith::scatter_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"))); });
}

int atg_scatter_value(tensor* out, tensor self, int64_t dim, tensor index, at_number value) {
  return guard("scatter", out, [&] { give(out, opsmith::scatter(borrow(self, "self"), dim, borrow(index, "index"), scalar_from(value))); });
}
int atg_scatter_value_(tensor* out, tensor self, int64_t dim, tensor index, at_number value) {
  return guard("scatter_", out, [&] { give(out, opsmith::scatter_(borrow(self, "self"), dim, borrow(index, "index"), scalar_from(value))); });
}
int atg_scatter_value_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, at_number value) {
  return guard("scatter", out, [&] { give(out, opsmith::scatter_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), scalar_from(value))); });
}

int atg_scatter_reduce(tensor* out, tensor self, int64_t dim, tensor index, tensor src, const char* reduce) {
  return guard("scatter", out, [&] { give(out, opsmith::scatter(borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"), text_from(reduce, "reduce"))); });
}
int atg_scatter_reduce_(tensor* out, tensor self, int64_t dim, tensor index, tensor src, const char* reduce) {
  return guard("scatter_", out, [&] { give(out, opsmith::scatter_(borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"), text_from(reduce, "reduce"))); });
}
int atg_scatter_reduce_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor src, const char* reduce) {
  return guard("scatter", out, [&] { give(out, opsmith::scatter_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"), text_from(reduce, "reduce"))); });
}

int atg_scatter_value_reduce(tensor* out, tensor self, int64_t dim, tensor index, at_number value, const char* reduce) {
  return guard("scatter", out, [&] { give(out, opsmith::scatter(borrow(self, "self"), dim, borrow(index, "index"), scalar_from(value), text_from(reduce, "reduce"))); });
}
int atg_scatter_value_reduce_(tensor* out, tensor self, int64_t dim, tensor index, at_number value, const char* reduce) {
  return guard("scatter_", out, [&] { give(out, opsmith::scatter_(borrow(self, "self"), dim, borrow(index, "index"), scalar_from(value), text_from(reduce, "reduce"))); });
}
int atg_scatter_value_reduce_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, at_number value, const char* reduce) {
  return guard("scatter", out, [&] { give(out, opsmith::scatter_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), scalar_from(value), text_from(reduce, "reduce"))); });
}

int atg_scatter_add(tensor* out, tensor self, int64_t dim, tensor index, tensor src) {
  return guard("scatter_add", out, [&] { give(out, opsmith::scatter_add(borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"))); });
}
int atg_scatter_add_(tensor* out, tensor self, int64_t dim, tensor index, tensor src) {
  return guard("scatter_add_", out, [&] { give(out, opsmith::scatter_add_(borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"))); });
}
int atg_scatter_add_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor src) {
  return guard("scatter_add", out, [&] { give(out, opsmith::scatter_add_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"))); });
}

int atg_scatter_reduce_two(tensor* out, tensor self, int64_t dim, tensor index, tensor src, const char* reduce, int include_self) {
  return guard("scatter_reduce", out, [&] { give(out, opsmith::scatter_reduce(borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"), text_from(reduce, "reduce"), include_self != 0)); });
}
int atg_scatter_reduce_two_(tensor* out, tensor self, int64_t dim, tensor index, tensor src, const char* reduce, int include_self) {
  return guard("scatter_reduce_", out, [&] { give(out, opsmith::scatter_reduce_(borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"), text_from(reduce, "reduce"), include_self != 0)); });
}
int atg_scatter_reduce_two_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor src, const char* reduce, int include_self) {
  return guard("scatter_reduce", out, [&] { give(out, opsmith::scatter_reduce_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), borrow(src, "src"), text_from(reduce, "reduce"), include_self != 0)); });
}

int atg_index_select(tensor* out, tensor self, int64_t dim, tensor index) {
  return guard("index_select", out, [&] { give(out, opsmith::index_select(borrow(self, "self"), dim, borrow(index, "index"))); });
}
int atg_index_select_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index) {
  return guard("index_select", out, [&] { give(out, opsmith::index_select_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"))); });
}

int atg_index_add(tensor* out, tensor self, int64_t dim, tensor index, tensor source, at_number alpha) {
  return guard("index_add", out, [&] { give(out, opsmith::index_add(borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"), scalar_from(alpha))); });
}
int atg_index_add_(tensor* out, tensor self, int64_t dim, tensor index, tensor source, at_number alpha) {
  return guard("index_add_", out, [&] { give(out, opsmith::index_add_(borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"), scalar_from(alpha))); });
}
int atg_index_add_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor source, at_number alpha) {
  return guard("index_add", out, [&] { give(out, opsmith::index_add_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"), scalar_from(alpha))); });
}

int atg_index_copy(tensor* out, tensor self, int64_t dim, tensor index, tensor source) {
  return guard("index_copy", out, [&] { give(out, opsmith::index_copy(borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"))); });
}
int atg_index_copy_(tensor* out, tensor self, int64_t dim, tensor index, tensor source) {
  return guard("index_copy_", out, [&] { give(out, opsmith::index_copy_(borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"))); });
}
int atg_index_copy_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor source) {
  return guard("index_copy", out, [&] { give(out, opsmith::index_copy_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"))); });
}

int atg_index_fill_int_tensor(tensor* out, tensor self, int64_t dim, tensor index, tensor value) {
  return guard("index_fill", out, [&] { give(out, opsmith::index_fill(borrow(self, "self"), dim, borrow(index, "index"), borrow(value, "value"))); });
}
int atg_index_fill_int_tensor_(tensor* out, tensor self, int64_t dim, tensor index, tensor value) {
  return guard("index_fill_", out, [&] { give(out, opsmith::index_fill_(borrow(self, "self"), dim, borrow(index, "index"), borrow(value, "value"))); });
}

int atg_index_fill_int_scalar(tensor* out, tensor self, int64_t dim, tensor index, at_number value) {
  return guard("index_fill", out, [&] { give(out, opsmith::index_fill(borrow(self, "self"), dim, borrow(index, "index"), scalar_from(value))); });
}
int atg_index_fill_int_scalar_(tensor* out, tensor self, int64_t dim, tensor index, at_number value) {
  return guard("index_fill_", out, [&] { give(out, opsmith::index_fill_(borrow(self, "self"), dim, borrow(index, "index"), scalar_from(value))); });
}

int atg_index_reduce(tensor* out, tensor self, int64_t dim, tensor index, tensor source, const char* reduce, int include_self) {
  return guard("index_reduce", out, [&] { give(out, opsmith::index_reduce(borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"), text_from(reduce, "reduce"), include_self != 0)); });
}
int atg_index_reduce_(tensor* out, tensor self, int64_t dim, tensor index, tensor source, const char* reduce, int include_self) {
  return guard("index_reduce_", out, [&] { give(out, opsmith::index_reduce_(borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"), text_from(reduce, "reduce"), include_self != 0)); });
}
int atg_index_reduce_out(tensor* out, tensor destination, tensor self, int64_t dim, tensor index, tensor source, const char* reduce, int include_self) {
  return guard("index_reduce", out, [&] { give(out, opsmith::index_reduce_out(borrow(destination, "out"), borrow(self, "self"), dim, borrow(index, "index"), borrow(source, "source"), text_from(reduce, "reduce"), include_self != 0)); });
}

int atg_take_along_dim(tensor* out, tensor self, tensor indices, at_number dim) {
  return guard("take_along_dim", out, [&] { give(out, opsmith::take_along_dim(borrow(self, "self"), borrow(indices, "indices"), optional_number<int64_t>(dim))); });
}
int atg_take_along_dim_out(tensor* out, tensor destination, tensor self, tensor indices, at_number dim) {
  return guard("take_along_dim", out, [&] { give(out, opsmith::take_along_dim_out(borrow(destination, "out"), borrow(self, "self"), borrow(indices, "indices"), optional_number<int64_t>(dim))); });
}
