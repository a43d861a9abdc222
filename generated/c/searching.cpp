// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/searching.h"

#include "capi/boundary.h"
#include "op/_distinct.h"
#include "op/_runs.h"
#include "op/_searchsorted.h"
#include "op/_unique2.h"
#include "op/bincount.h"
#include "op/bucketize.h"
#include "op/histc.h"
#include "op/isin.h"
#include "op/searchsorted.h"
#include "op/unique_consecutive.h"
#include "op/unique_dim.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_searchsorted_tensor(tensor* out, tensor sorted_sequence, tensor self, int out_int32, int right, const char* side, tensor sorter) {
  return guard("searchsorted", out, [&] { give(out, opsmith::searchsorted(borrow(sorted_sequence, "sorted_sequence"), borrow(self, "self"), out_int32 != 0, right != 0, optional_text(side), borrow_optional(sorter))); });
}
int atg_searchsorted_tensor_out(tensor* out, tensor destination, tensor sorted_sequence, tensor self, int out_int32, int right, const char* side, tensor sorter) {
  return guard("searchsorted", out, [&] { give(out, opsmith::searchsorted_out(borrow(destination, "out"), borrow(sorted_sequence, "sorted_sequence"), borrow(self, "self"), out_int32 != 0, right != 0, optional_text(side), borrow_optional(sorter))); });
}

int atg_bucketize_tensor(tensor* out, tensor self, tensor boundaries, int out_int32, int right) {
  return guard("bucketize", out, [&] { give(out, opsmith::bucketize(borrow(self, "self"), borrow(boundaries, "boundaries"), out_int32 != 0, right != 0)); });
}
int atg_bucketize_tensor_out(tensor* out, tensor destination, tensor self, tensor boundaries, int out_int32, int right) {
  return guard("bucketize", out, [&] { give(out, opsmith::bucketize_out(borrow(destination, "out"), borrow(self, "self"), borrow(boundaries, "boundaries"), out_int32 != 0, right != 0)); });
}

int atg__searchsorted(tensor* out, tensor sorted_sequence, tensor self, int right) {
  return guard("_searchsorted", out, [&] { give(out, opsmith::_searchsorted(borrow(sorted_sequence, "sorted_sequence"), borrow(self, "self"), right != 0)); });
}

int atg_isin_tensor_tensor(tensor* out, tensor elements, tensor test_elements, int assume_unique, int invert) {
  return guard("isin", out, [&] { give(out, opsmith::isin(borrow(elements, "elements"), borrow(test_elements, "test_elements"), assume_unique != 0, invert != 0)); });
}
int atg_isin_tensor_tensor_out(tensor* out, tensor destination, tensor elements, tensor test_elements, int assume_unique, int invert) {
  return guard("isin", out, [&] { give(out, opsmith::isin_out(borrow(destination, "out"), borrow(elements, "elements"), borrow(test_elements, "test_elements"), assume_unique != 0, invert != 0)); });
}

int atg_bincount(tensor* out, tensor self, tensor weights, int64_t minlength) {
  return guard("bincount", out, [&] { give(out, opsmith::bincount(borrow(self, "self"), borrow_optional(weights), minlength)); });
}

int atg_histc(tensor* out, tensor self, int64_t bins, at_number min, at_number max) {
  return guard("histc", out, [&] { give(out, opsmith::histc(borrow(self, "self"), bins, scalar_from(min), scalar_from(max))); });
}
int atg_histc_out(tensor* out, tensor destination, tensor self, int64_t bins, at_number min, at_number max) {
  return guard("histc", out, [&] { give(out, opsmith::histc_out(borrow(destination, "out"), borrow(self, "self"), bins, scalar_from(min), scalar_from(max))); });
}

int atg__unique2(tensor* out, tensor self, int sorted, int return_inverse, int return_counts) {
  return guard("_unique2", out, [&] { give(out, opsmith::_unique2(borrow(self, "self"), sorted != 0, return_inverse != 0, return_counts != 0)); });
}

int atg_unique_dim(tensor* out, tensor self, int64_t dim, int sorted, int return_inverse, int return_counts) {
  return guard("unique_dim", out, [&] { give(out, opsmith::unique_dim(borrow(self, "self"), dim, sorted != 0, return_inverse != 0, return_counts != 0)); });
}

int atg_unique_consecutive(tensor* out, tensor self, int return_inverse, int return_counts, at_number dim) {
  return guard("unique_consecutive", out, [&] { give(out, opsmith::unique_consecutive(borrow(self, "self"), return_inverse != 0, return_counts != 0, optional_number<int64_t>(dim))); });
}

int atg__distinct_values(tensor* out, tensor self, int sorted, at_number dim) {
  return guard("unique", out, [&] { give(out, opsmith::_distinct(borrow(self, "self"), sorted != 0, optional_number<int64_t>(dim))); });
}

int atg__distinct(tensor** out, int64_t* out_len, tensor self, int sorted, int return_inverse, int return_counts, at_number dim) {
  return guard("unique", out, [&] { give(out, out_len, opsmith::_distinct(borrow(self, "self"), sorted != 0, return_inverse != 0, return_counts != 0, optional_number<int64_t>(dim))); });
}

int atg__runs_values(tensor* out, tensor self, at_number dim) {
  return guard("unique_consecutive", out, [&] { give(out, opsmith::_runs(borrow(self, "self"), optional_number<int64_t>(dim))); });
}

int atg__runs(tensor** out, int64_t* out_len, tensor self, int return_inverse, int return_counts, at_number dim) {
  return guard("unique_consecutive", out, [&] { give(out, out_len, opsmith::_runs(borrow(self, "self"), return_inverse != 0, return_counts != 0, optional_number<int64_t>(dim))); });
}
