// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/statistics.h"

#include "capi/boundary.h"
#include "op/_moments.h"
#include "op/corrcoef.h"
#include "op/cov.h"
#include "op/std.h"
#include "op/std_mean.h"
#include "op/var.h"
#include "op/var_mean.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_var_correction(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim) {
  return guard("var", out, [&] { give(out, opsmith::var(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), optional_number<Scalar>(correction), keepdim != 0)); });
}
int atg_var_correction_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim) {
  return guard("var", out, [&] { give(out, opsmith::var_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), optional_number<Scalar>(correction), keepdim != 0)); });
}

int atg_var_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim) {
  return guard("var", out, [&] { give(out, opsmith::var(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), unbiased != 0, keepdim != 0)); });
}
int atg_var_dim_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim) {
  return guard("var", out, [&] { give(out, opsmith::var_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), unbiased != 0, keepdim != 0)); });
}

int atg_var(tensor* out, tensor self, int unbiased) {
  return guard("var", out, [&] { give(out, opsmith::var(borrow(self, "self"), unbiased != 0)); });
}

int atg_var_mean_correction(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim) {
  return guard("var_mean", out, [&] { give(out, opsmith::var_mean(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), optional_number<Scalar>(correction), keepdim != 0)); });
}

int atg_var_mean_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim) {
  return guard("var_mean", out, [&] { give(out, opsmith::var_mean(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), unbiased != 0, keepdim != 0)); });
}

int atg_var_mean(tensor* out, tensor self, int unbiased) {
  return guard("var_mean", out, [&] { give(out, opsmith::var_mean(borrow(self, "self"), unbiased != 0)); });
}

int atg_std_correction(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim) {
  return guard("std", out, [&] { give(out, opsmith::std(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), optional_number<Scalar>(correction), keepdim != 0)); });
}
int atg_std_correction_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim) {
  return guard("std", out, [&] { give(out, opsmith::std_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), optional_number<Scalar>(correction), keepdim != 0)); });
}

int atg_std_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim) {
  return guard("std", out, [&] { give(out, opsmith::std(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), unbiased != 0, keepdim != 0)); });
}
int atg_std_dim_out(tensor* out, tensor destination, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim) {
  return guard("std", out, [&] { give(out, opsmith::std_out(borrow(destination, "out"), borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), unbiased != 0, keepdim != 0)); });
}

int atg_std(tensor* out, tensor self, int unbiased) {
  return guard("std", out, [&] { give(out, opsmith::std(borrow(self, "self"), unbiased != 0)); });
}

int atg_std_mean_correction(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, at_number correction, int keepdim) {
  return guard("std_mean", out, [&] { give(out, opsmith::std_mean(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), optional_number<Scalar>(correction), keepdim != 0)); });
}

int atg_std_mean_dim(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int unbiased, int keepdim) {
  return guard("std_mean", out, [&] { give(out, opsmith::std_mean(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), unbiased != 0, keepdim != 0)); });
}

int atg_std_mean(tensor* out, tensor self, int unbiased) {
  return guard("std_mean", out, [&] { give(out, opsmith::std_mean(borrow(self, "self"), unbiased != 0)); });
}

int atg__moments(tensor* out, tensor self, double divisor, int root) {
  return guard("_moments", out, [&] { give(out, opsmith::_moments(borrow(self, "self"), divisor, root != 0)); });
}

int atg_cov(tensor* out, tensor self, int64_t correction, tensor fweights, tensor aweights) {
  return guard("cov", out, [&] { give(out, opsmith::cov(borrow(self, "self"), correction, borrow_optional(fweights), borrow_optional(aweights))); });
}

int atg_corrcoef(tensor* out, tensor self) {
  return guard("corrcoef", out, [&] { give(out, opsmith::corrcoef(borrow(self, "self"))); });
}
