// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/reduction.h"

#include "capi/boundary.h"
#include "op/all.h"
#include "op/amax.h"
#include "op/amin.h"
#include "op/any.h"
#include "op/mean.h"
#include "op/sum.h"
#include "op/sum_to_size.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_sum(tensor* out, tensor self, int dtype) {
  return guard("sum", out, [&] { give(out, opsmith::sum(borrow(self, "self"), optional_code(dtype, dtype_from_code))); });
}

int atg_sum_dim_intlist(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("sum", out, [&] { give(out, opsmith::sum(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}
int atg_sum_dim_intlist_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("sum", out, [&] { give(out, opsmith::sum_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg_mean(tensor* out, tensor self, int dtype) {
  return guard("mean", out, [&] { give(out, opsmith::mean(borrow(self, "self"), optional_code(dtype, dtype_from_code))); });
}

int atg_mean_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("mean", out, [&] { give(out, opsmith::mean(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}
int atg_mean_dim_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("mean", out, [&] { give(out, opsmith::mean_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg_amax(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("amax", out, [&] { give(out, opsmith::amax(borrow(self, "self"), array_from(dim, dim_len), keepdim != 0)); });
}
int atg_amax_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("amax", out, [&] { give(out, opsmith::amax_out(borrow(destination, "out"), borrow(self, "self"), array_from(dim, dim_len), keepdim != 0)); });
}

int atg_amin(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("amin", out, [&] { give(out, opsmith::amin(borrow(self, "self"), array_from(dim, dim_len), keepdim != 0)); });
}
int atg_amin_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("amin", out, [&] { give(out, opsmith::amin_out(borrow(destination, "out"), borrow(self, "self"), array_from(dim, dim_len), keepdim != 0)); });
}

int atg_all_dims(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("all", out, [&] { give(out, opsmith::all(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0)); });
}
int atg_all_dims_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("all", out, [&] { give(out, opsmith::all_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0)); });
}

int atg_any_dims(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("any", out, [&] { give(out, opsmith::any(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0)); });
}
int atg_any_dims_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("any", out, [&] { give(out, opsmith::any_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0)); });
}

int atg_sum_to_size(tensor* out, tensor self, const int64_t* size, int64_t size_len) {
  return guard("sum_to_size", out, [&] { give(out, opsmith::sum_to_size(borrow(self, "self"), array_from(size, size_len))); });
}
