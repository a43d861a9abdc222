// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/reduction.h"

#include "capi/boundary.h"
#include "op/_nansum.h"
#include "op/all.h"
#include "op/amax.h"
#include "op/amin.h"
#include "op/any.h"
#include "op/count_nonzero.h"
#include "op/logsumexp.h"
#include "op/mean.h"
#include "op/nanmean.h"
#include "op/nansum.h"
#include "op/prod.h"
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

int atg_logsumexp(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("logsumexp", out, [&] { give(out, opsmith::logsumexp(borrow(self, "self"), array_from(dim, dim_len), keepdim != 0)); });
}
int atg_logsumexp_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("logsumexp", out, [&] { give(out, opsmith::logsumexp_out(borrow(destination, "out"), borrow(self, "self"), array_from(dim, dim_len), keepdim != 0)); });
}

int atg_prod(tensor* out, tensor self, int dtype) {
  return guard("prod", out, [&] { give(out, opsmith::prod(borrow(self, "self"), optional_code(dtype, dtype_from_code))); });
}

int atg_prod_dim_int(tensor* out, tensor self, int64_t dim, int keepdim, int dtype) {
  return guard("prod", out, [&] { give(out, opsmith::prod(borrow(self, "self"), dim, keepdim != 0, optional_code(dtype, dtype_from_code))); });
}
int atg_prod_dim_int_out(tensor* out, tensor destination, tensor self, int64_t dim, int keepdim, int dtype) {
  return guard("prod", out, [&] { give(out, opsmith::prod_out(borrow(destination, "out"), borrow(self, "self"), dim, keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg_nansum(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("nansum", out, [&] { give(out, opsmith::nansum(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}
int atg_nansum_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("nansum", out, [&] { give(out, opsmith::nansum_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg__nansum(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("_nansum", out, [&] { give(out, opsmith::_nansum(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg_nanmean(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("nanmean", out, [&] { give(out, opsmith::nanmean(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}
int atg_nanmean_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("nanmean", out, [&] { give(out, opsmith::nanmean_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg_count_nonzero_dim_intlist(tensor* out, tensor self, const int64_t* dim, int64_t dim_len) {
  return guard("count_nonzero", out, [&] { give(out, opsmith::count_nonzero(borrow(self, "self"), array_from(dim, dim_len))); });
}

int atg_count_nonzero(tensor* out, tensor self, at_number dim) {
  return guard("count_nonzero", out, [&] { give(out, opsmith::count_nonzero(borrow(self, "self"), optional_number<int64_t>(dim))); });
}
