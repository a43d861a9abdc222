// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/sorting.h"

#include "capi/boundary.h"
#include "op/_ranked.h"
#include "op/_row_order.h"
#include "op/argsort.h"
#include "op/kthvalue.h"
#include "op/median.h"
#include "op/mode.h"
#include "op/msort.h"
#include "op/nanmedian.h"
#include "op/nanquantile.h"
#include "op/quantile.h"
#include "op/sort.h"
#include "op/topk.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_sort(tensor* out, tensor self, int64_t dim, int descending) {
  return guard("sort", out, [&] { give(out, opsmith::sort(borrow(self, "self"), dim, descending != 0)); });
}
int atg_sort_out(tensor* out, const tensor* destination, tensor self, int64_t dim, int descending) {
  return guard("sort", out, [&] { give(out, opsmith::sort_out(borrow_all<2>(destination), borrow(self, "self"), dim, descending != 0)); });
}

int atg_sort_stable(tensor* out, tensor self, at_number stable, int64_t dim, int descending) {
  return guard("sort", out, [&] { give(out, opsmith::sort(borrow(self, "self"), optional_number<bool>(stable), dim, descending != 0)); });
}
int atg_sort_stable_out(tensor* out, const tensor* destination, tensor self, at_number stable, int64_t dim, int descending) {
  return guard("sort", out, [&] { give(out, opsmith::sort_out(borrow_all<2>(destination), borrow(self, "self"), optional_number<bool>(stable), dim, descending != 0)); });
}

int atg_argsort(tensor* out, tensor self, int64_t dim, int descending) {
  return guard("argsort", out, [&] { give(out, opsmith::argsort(borrow(self, "self"), dim, descending != 0)); });
}

int atg_argsort_stable(tensor* out, tensor self, int stable, int64_t dim, int descending) {
  return guard("argsort", out, [&] { give(out, opsmith::argsort(borrow(self, "self"), stable != 0, dim, descending != 0)); });
}
int atg_argsort_stable_out(tensor* out, tensor destination, tensor self, int stable, int64_t dim, int descending) {
  return guard("argsort", out, [&] { give(out, opsmith::argsort_out(borrow(destination, "out"), borrow(self, "self"), stable != 0, dim, descending != 0)); });
}

int atg_msort(tensor* out, tensor self) {
  return guard("msort", out, [&] { give(out, opsmith::msort(borrow(self, "self"))); });
}
int atg_msort_out(tensor* out, tensor destination, tensor self) {
  return guard("msort", out, [&] { give(out, opsmith::msort_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_topk(tensor* out, tensor self, int64_t k, int64_t dim, int largest, int sorted) {
  return guard("topk", out, [&] { give(out, opsmith::topk(borrow(self, "self"), k, dim, largest != 0, sorted != 0)); });
}
int atg_topk_out(tensor* out, const tensor* destination, tensor self, int64_t k, int64_t dim, int largest, int sorted) {
  return guard("topk", out, [&] { give(out, opsmith::topk_out(borrow_all<2>(destination), borrow(self, "self"), k, dim, largest != 0, sorted != 0)); });
}

int atg_kthvalue(tensor* out, tensor self, int64_t k, int64_t dim, int keepdim) {
  return guard("kthvalue", out, [&] { give(out, opsmith::kthvalue(borrow(self, "self"), k, dim, keepdim != 0)); });
}
int atg_kthvalue_out(tensor* out, const tensor* destination, tensor self, int64_t k, int64_t dim, int keepdim) {
  return guard("kthvalue", out, [&] { give(out, opsmith::kthvalue_out(borrow_all<2>(destination), borrow(self, "self"), k, dim, keepdim != 0)); });
}

int atg__ranked(tensor* out, tensor self, int64_t dim, int64_t first, int64_t count, int descending) {
  return guard("_ranked", out, [&] { give(out, opsmith::_ranked(borrow(self, "self"), dim, first, count, descending != 0)); });
}

int atg_median(tensor* out, tensor self) {
  return guard("median", out, [&] { give(out, opsmith::median(borrow(self, "self"))); });
}

int atg_median_dim(tensor* out, tensor self, int64_t dim, int keepdim) {
  return guard("median", out, [&] { give(out, opsmith::median(borrow(self, "self"), dim, keepdim != 0)); });
}
int atg_median_dim_out(tensor* out, const tensor* destination, tensor self, int64_t dim, int keepdim) {
  return guard("median", out, [&] { give(out, opsmith::median_out(borrow_all<2>(destination), borrow(self, "self"), dim, keepdim != 0)); });
}

int atg_nanmedian(tensor* out, tensor self) {
  return guard("nanmedian", out, [&] { give(out, opsmith::nanmedian(borrow(self, "self"))); });
}

int atg_nanmedian_dim(tensor* out, tensor self, int64_t dim, int keepdim) {
  return guard("nanmedian", out, [&] { give(out, opsmith::nanmedian(borrow(self, "self"), dim, keepdim != 0)); });
}
int atg_nanmedian_dim_out(tensor* out, const tensor* destination, tensor self, int64_t dim, int keepdim) {
  return guard("nanmedian", out, [&] { give(out, opsmith::nanmedian_out(borrow_all<2>(destination), borrow(self, "self"), dim, keepdim != 0)); });
}

int atg_mode(tensor* out, tensor self, int64_t dim, int keepdim) {
  return guard("mode", out, [&] { give(out, opsmith::mode(borrow(self, "self"), dim, keepdim != 0)); });
}
int atg_mode_out(tensor* out, const tensor* destination, tensor self, int64_t dim, int keepdim) {
  return guard("mode", out, [&] { give(out, opsmith::mode_out(borrow_all<2>(destination), borrow(self, "self"), dim, keepdim != 0)); });
}

int atg_quantile(tensor* out, tensor self, tensor q, at_number dim, int keepdim, const char* interpolation) {
  return guard("quantile", out, [&] { give(out, opsmith::quantile(borrow(self, "self"), borrow(q, "q"), optional_number<int64_t>(dim), keepdim != 0, text_from(interpolation, "interpolation"))); });
}
int atg_quantile_out(tensor* out, tensor destination, tensor self, tensor q, at_number dim, int keepdim, const char* interpolation) {
  return guard("quantile", out, [&] { give(out, opsmith::quantile_out(borrow(destination, "out"), borrow(self, "self"), borrow(q, "q"), optional_number<int64_t>(dim), keepdim != 0, text_from(interpolation, "interpolation"))); });
}

int atg_quantile_scalar(tensor* out, tensor self, double q, at_number dim, int keepdim, const char* interpolation) {
  return guard("quantile", out, [&] { give(out, opsmith::quantile(borrow(self, "self"), q, optional_number<int64_t>(dim), keepdim != 0, text_from(interpolation, "interpolation"))); });
}
int atg_quantile_scalar_out(tensor* out, tensor destination, tensor self, double q, at_number dim, int keepdim, const char* interpolation) {
  return guard("quantile", out, [&] { give(out, opsmith::quantile_out(borrow(destination, "out"), borrow(self, "self"), q, optional_number<int64_t>(dim), keepdim != 0, text_from(interpolation, "interpolation"))); });
}

int atg_nanquantile(tensor* out, tensor self, tensor q, at_number dim, int keepdim, const char* interpolation) {
  return guard("nanquantile", out, [&] { give(out, opsmith::nanquantile(borrow(self, "self"), borrow(q, "q"), optional_number<int64_t>(dim), keepdim != 0, text_from(interpolation, "interpolation"))); });
}
int atg_nanquantile_out(tensor* out, tensor destination, tensor self, tensor q, at_number dim, int keepdim, const char* interpolation) {
  return guard("nanquantile", out, [&] { give(out, opsmith::nanquantile_out(borrow(destination, "out"), borrow(self, "self"), borrow(q, "q"), optional_number<int64_t>(dim), keepdim != 0, text_from(interpolation, "interpolation"))); });
}

int atg_nanquantile_scalar(tensor* out, tensor self, double q, at_number dim, int keepdim, const char* interpolation) {
  return guard("nanquantile", out, [&] { give(out, opsmith::nanquantile(borrow(self, "self"), q, optional_number<int64_t>(dim), keepdim != 0, text_from(interpolation, "interpolation"))); });
}
int atg_nanquantile_scalar_out(tensor* out, tensor destination, tensor self, double q, at_number dim, int keepdim, const char* interpolation) {
  return guard("nanquantile", out, [&] { give(out, opsmith::nanquantile_out(borrow(destination, "out"), borrow(self, "self"), q, optional_number<int64_t>(dim), keepdim != 0, text_from(interpolation, "interpolation"))); });
}

int atg__row_order(tensor* out, tensor self) {
  return guard("_row_order", out, [&] { give(out, opsmith::_row_order(borrow(self, "self"))); });
}
