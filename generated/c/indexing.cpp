// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/indexing.h"

#include "capi/boundary.h"
#include "op/_index.h"
#include "op/_index_put.h"
#include "op/_masked_scatter.h"
#include "op/_repeat_indices.h"
#include "op/_unravel.h"
#include "op/argwhere.h"
#include "op/index.h"
#include "op/index_put.h"
#include "op/index_put_.h"
#include "op/masked_scatter.h"
#include "op/masked_scatter_.h"
#include "op/masked_select.h"
#include "op/nonzero.h"
#include "op/nonzero_numpy.h"
#include "op/put.h"
#include "op/put_.h"
#include "op/repeat_interleave.h"
#include "op/take.h"
#include "op/unravel_index.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_index_tensor(tensor* out, tensor self, const tensor* indices, int64_t indices_len) {
  return guard("index", out, [&] { give(out, opsmith::index(borrow(self, "self"), borrow_optional_list(indices, indices_len))); });
}

int atg__index(tensor* out, tensor self, const tensor* indices, int64_t indices_len) {
  return guard("_index", out, [&] { give(out, opsmith::_index(borrow(self, "self"), borrow_optional_list(indices, indices_len))); });
}

int atg_index_put(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate) {
  return guard("index_put", out, [&] { give(out, opsmith::index_put(borrow(self, "self"), borrow_optional_list(indices, indices_len), borrow(values, "values"), accumulate != 0)); });
}

int atg_index_put_(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate) {
  return guard("index_put_", out, [&] { give(out, opsmith::index_put_(borrow(self, "self"), borrow_optional_list(indices, indices_len), borrow(values, "values"), accumulate != 0)); });
}

int atg__index_put(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate) {
  return guard("_index_put", out, [&] { give(out, opsmith::_index_put(borrow(self, "self"), borrow_optional_list(indices, indices_len), borrow(values, "values"), accumulate != 0)); });
}
int atg__index_put_(tensor* out, tensor self, const tensor* indices, int64_t indices_len, tensor values, int accumulate) {
  return guard("_index_put_", out, [&] { give(out, opsmith::_index_put_(borrow(self, "self"), borrow_optional_list(indices, indices_len), borrow(values, "values"), accumulate != 0)); });
}

int atg_nonzero(tensor* out, tensor self) {
  return guard("nonzero", out, [&] { give(out, opsmith::nonzero(borrow(self, "self"))); });
}
int atg_nonzero_out(tensor* out, tensor destination, tensor self) {
  return guard("nonzero", out, [&] { give(out, opsmith::nonzero_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_nonzero_numpy(tensor** out, int64_t* out_len, tensor self) {
  return guard("nonzero", out, [&] { give(out, out_len, opsmith::nonzero_numpy(borrow(self, "self"))); });
}

int atg_argwhere(tensor* out, tensor self) {
  return guard("argwhere", out, [&] { give(out, opsmith::argwhere(borrow(self, "self"))); });
}

int atg_masked_select(tensor* out, tensor self, tensor mask) {
  return guard("masked_select", out, [&] { give(out, opsmith::masked_select(borrow(self, "self"), borrow(mask, "mask"))); });
}
int atg_masked_select_out(tensor* out, tensor destination, tensor self, tensor mask) {
  return guard("masked_select", out, [&] { give(out, opsmith::masked_select_out(borrow(destination, "out"), borrow(self, "self"), borrow(mask, "mask"))); });
}

int atg_masked_scatter(tensor* out, tensor self, tensor mask, tensor source) {
  return guard("masked_scatter", out, [&] { give(out, opsmith::masked_scatter(borrow(self, "self"), borrow(mask, "mask"), borrow(source, "source"))); });
}

int atg_masked_scatter_(tensor* out, tensor self, tensor mask, tensor source) {
  return guard("masked_scatter_", out, [&] { give(out, opsmith::masked_scatter_(borrow(self, "self"), borrow(mask, "mask"), borrow(source, "source"))); });
}

int atg__masked_scatter(tensor* out, tensor self, tensor mask, tensor source) {
  return guard("_masked_scatter", out, [&] { give(out, opsmith::_masked_scatter(borrow(self, "self"), borrow(mask, "mask"), borrow(source, "source"))); });
}
int atg__masked_scatter_(tensor* out, tensor self, tensor mask, tensor source) {
  return guard("_masked_scatter_", out, [&] { give(out, opsmith::_masked_scatter_(borrow(self, "self"), borrow(mask, "mask"), borrow(source, "source"))); });
}

int atg_take(tensor* out, tensor self, tensor index) {
  return guard("take", out, [&] { give(out, opsmith::take(borrow(self, "self"), borrow(index, "index"))); });
}
int atg_take_out(tensor* out, tensor destination, tensor self, tensor index) {
  return guard("take", out, [&] { give(out, opsmith::take_out(borrow(destination, "out"), borrow(self, "self"), borrow(index, "index"))); });
}

int atg_put(tensor* out, tensor self, tensor index, tensor source, int accumulate) {
  return guard("put", out, [&] { give(out, opsmith::put(borrow(self, "self"), borrow(index, "index"), borrow(source, "source"), accumulate != 0)); });
}

int atg_put_(tensor* out, tensor self, tensor index, tensor source, int accumulate) {
  return guard("put_", out, [&] { give(out, opsmith::put_(borrow(self, "self"), borrow(index, "index"), borrow(source, "source"), accumulate != 0)); });
}

int atg_unravel_index(tensor** out, int64_t* out_len, tensor indices, const int64_t* shape, int64_t shape_len) {
  return guard("unravel_index", out, [&] { give(out, out_len, opsmith::unravel_index(borrow(indices, "indices"), array_from(shape, shape_len))); });
}

int atg__unravel(tensor* out, tensor indices, const int64_t* shape, int64_t shape_len) {
  return guard("_unravel", out, [&] { give(out, opsmith::_unravel(borrow(indices, "indices"), array_from(shape, shape_len))); });
}

int atg_repeat_interleave_self_tensor(tensor* out, tensor self, tensor repeats, at_number dim, at_number output_size) {
  return guard("repeat_interleave", out, [&] { give(out, opsmith::repeat_interleave(borrow(self, "self"), borrow(repeats, "repeats"), optional_number<int64_t>(dim), optional_number<int64_t>(output_size))); });
}

int atg_repeat_interleave_self_int(tensor* out, tensor self, int64_t repeats, at_number dim, at_number output_size) {
  return guard("repeat_interleave", out, [&] { give(out, opsmith::repeat_interleave(borrow(self, "self"), repeats, optional_number<int64_t>(dim), optional_number<int64_t>(output_size))); });
}

int atg_repeat_interleave_tensor(tensor* out, tensor repeats, at_number output_size) {
  return guard("repeat_interleave", out, [&] { give(out, opsmith::repeat_interleave(borrow(repeats, "repeats"), optional_number<int64_t>(output_size))); });
}

int atg__repeat_indices(tensor* out, tensor repeats) {
  return guard("_repeat_indices", out, [&] { give(out, opsmith::_repeat_indices(borrow(repeats, "repeats"))); });
}
