// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/rearrange.h"

#include "capi/boundary.h"
#include "op/channel_shuffle.h"
#include "op/diagonal_scatter.h"
#include "op/flip.h"
#include "op/fliplr.h"
#include "op/flipud.h"
#include "op/pixel_shuffle.h"
#include "op/pixel_unshuffle.h"
#include "op/repeat.h"
#include "op/roll.h"
#include "op/rot90.h"
#include "op/select_scatter.h"
#include "op/slice_scatter.h"
#include "op/tile.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_flip(tensor* out, tensor self, const int64_t* dims, int64_t dims_len) {
  return guard("flip", out, [&] { give(out, opsmith::flip(borrow(self, "self"), array_from(dims, dims_len))); });
}

int atg_repeat(tensor* out, tensor self, const int64_t* repeats, int64_t repeats_len) {
  return guard("repeat", out, [&] { give(out, opsmith::repeat(borrow(self, "self"), array_from(repeats, repeats_len))); });
}

int atg_tile(tensor* out, tensor self, const int64_t* dims, int64_t dims_len) {
  return guard("tile", out, [&] { give(out, opsmith::tile(borrow(self, "self"), array_from(dims, dims_len))); });
}

int atg_fliplr(tensor* out, tensor self) {
  return guard("fliplr", out, [&] { give(out, opsmith::fliplr(borrow(self, "self"))); });
}

int atg_flipud(tensor* out, tensor self) {
  return guard("flipud", out, [&] { give(out, opsmith::flipud(borrow(self, "self"))); });
}

int atg_rot90(tensor* out, tensor self, int64_t k, const int64_t* dims, int64_t dims_len) {
  return guard("rot90", out, [&] { give(out, opsmith::rot90(borrow(self, "self"), k, array_from(dims, dims_len))); });
}

int atg_roll(tensor* out, tensor self, const int64_t* shifts, int64_t shifts_len, const int64_t* dims, int64_t dims_len) {
  return guard("roll", out, [&] { give(out, opsmith::roll(borrow(self, "self"), array_from(shifts, shifts_len), array_from(dims, dims_len))); });
}

int atg_pixel_shuffle(tensor* out, tensor self, int64_t upscale_factor) {
  return guard("pixel_shuffle", out, [&] { give(out, opsmith::pixel_shuffle(borrow(self, "self"), upscale_factor)); });
}

int atg_pixel_unshuffle(tensor* out, tensor self, int64_t downscale_factor) {
  return guard("pixel_unshuffle", out, [&] { give(out, opsmith::pixel_unshuffle(borrow(self, "self"), downscale_factor)); });
}

int atg_channel_shuffle(tensor* out, tensor self, int64_t groups) {
  return guard("channel_shuffle", out, [&] { give(out, opsmith::channel_shuffle(borrow(self, "self"), groups)); });
}

int atg_select_scatter(tensor* out, tensor self, tensor src, int64_t dim, int64_t index) {
  return guard("select_scatter", out, [&] { give(out, opsmith::select_scatter(borrow(self, "self"), borrow(src, "src"), dim, index)); });
}

int atg_slice_scatter(tensor* out, tensor self, tensor src, int64_t dim, at_number start, at_number end, int64_t step) {
  return guard("slice_scatter", out, [&] { give(out, opsmith::slice_scatter(borrow(self, "self"), borrow(src, "src"), dim, optional_number<int64_t>(start), optional_number<int64_t>(end), step)); });
}

int atg_diagonal_scatter(tensor* out, tensor self, tensor src, int64_t offset, int64_t dim1, int64_t dim2) {
  return guard("diagonal_scatter", out, [&] { give(out, opsmith::diagonal_scatter(borrow(self, "self"), borrow(src, "src"), offset, dim1, dim2)); });
}
