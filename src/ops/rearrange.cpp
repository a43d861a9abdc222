#include "ops/rearrange.h"
#include "op/channel_shuffle.h"
#include "op/clone.h"
#include "op/diagonal.h"
#include "op/diagonal_scatter.h"
#include "op/empty_like.h"
#include "op/expand.h"
#include "op/flatten.h"
#include "op/flip.h"
#include "op/fliplr.h"
#include "op/flipud.h"
#include "op/movedim.h"
#include "op/narrow.h"
#include "op/pixel_shuffle.h"
#include "op/pixel_unshuffle.h"
#include "op/repeat.h"
#include "op/reshape.h"
#include "op/roll.h"
#include "op/rot90.h"
#include "op/select.h"
#include "op/select_scatter.h"
#include "op/slice.h"
#include "op/slice_scatter.h"
#include "op/sum_to_size.h"
#include "op/tile.h"
#include "op/transpose.h"
#include "op/unflatten.h"
#include "op/view.h"
#include "ops/transfer.h"

namespace opsmith {

namespace {

// The result of `repeat` with each dim split into the copies and what is copied. Sizes of 1 are
// left out, so that there are never too many dims.
struct Repetition {
  Dims whole, single;  // `single` has 1 in place of each count of copies.
};

Repetition repetition(IntList sizes, IntList repeats) {
  Repetition result;
  for (int64_t d = 0, added = repeats.size() - sizes.size(); d < repeats.size(); ++d) {
    const int64_t size = d < added ? 1 : sizes[d - added];
    if (repeats[d] != 1) result.whole.push_back(repeats[d]), result.single.push_back(1);
    if (size != 1) result.whole.push_back(size), result.single.push_back(size);
  }
  return result;
}

// `source` broadcasts to `target`. A long copy in rows of a few elements goes column by column.
void place(const Tensor& target, const Tensor& source) {
  if (target.numel() < 1024 || target.dim() < 2 || target.size(-1) > 4)
    return transfer(target, source);
  const Tensor whole = expand(source, target.sizes());
  const bool is_one_row = whole.stride(-2) == whole.size(-1) * whole.stride(-1) &&
                          target.stride(-2) == target.size(-1) * target.stride(-1);
  if (is_one_row) return transfer(target, source);
  for (int64_t j = 0; j < target.size(-1); ++j)
    transfer(select(target, -1, j), select(whole, -1, j));
}

// Shifts lie in [0, size). Each dim from `dim` on that has one cuts the copy in two.
void roll_into(const Tensor& target, const Tensor& source, IntList shifts, int64_t dim) {
  while (dim < shifts.size() && shifts[dim] == 0) ++dim;
  if (dim == shifts.size()) return place(target, source);
  const int64_t shift = shifts[dim], rest = source.size(dim) - shift;
  roll_into(narrow(target, dim, 0, shift), narrow(source, dim, rest, shift), shifts, dim + 1);
  roll_into(narrow(target, dim, shift, rest), narrow(source, dim, 0, rest), shifts, dim + 1);
}

void check_image(const Tensor& self, int64_t factor) {
  OPSMITH_CHECK(self.dim() >= 3, "expected shape [*, channels, height, width], got ", self.sizes());
  OPSMITH_CHECK(factor > 0, "the factor must be positive, got ", factor);
}

Tensor image_like(const Tensor& self, IntList last_three) {
  Dims sizes(self.sizes().first(self.dim() - 3));
  sizes.append(last_three);
  return Tensor::allocate(sizes, self.dtype(), self.device());
}

// Both views are [*, c, h, r, w, r]: of [*, c * r * r, h, w], and of [*, c, h * r, w * r].
Tensor blocks_in_channels(const Tensor& image, int64_t r) {
  return movedim(unflatten(image, -3, {-1, r, r}), {-4, -3}, {-3, -1});
}
Tensor blocks_in_pixels(const Tensor& image, int64_t r) {
  return unflatten(unflatten(image, -2, {-1, r}), -1, {-1, r});
}

Tensor copy_with(const Tensor& self, const Tensor& src,
                 FunctionRef<Tensor(const Tensor&)> part_of) {
  OPSMITH_CHECK(src.device() == self.device() || (src.dim() == 0 && src.device().is_cpu()),
                "expected all tensors on one device, got ", self.device(), " and ", src.device());
  Tensor result = clone(self);
  const Tensor part = part_of(result);
  OPSMITH_CHECK(src.sizes() == part.sizes(), "expected src of shape ", part.sizes(), ", got ",
                src.sizes());
  transfer(part, src);
  return result;
}

}  // namespace

Tensor flip_composite(const Tensor& self, IntList dims) {
  const uint64_t mask = dim_mask(dims, self.dim());
  Geometry backwards = self.geometry();
  for (int64_t d = 0; d < self.dim(); ++d) {
    if (!(mask >> d & 1) || self.size(d) < 2) continue;
    backwards.offset += (self.size(d) - 1) * self.stride(d);
    backwards.strides[d] = -self.stride(d);
  }
  Tensor result = empty_like(self);
  place(result, self.alias(std::move(backwards)));
  return result;
}

Tensor repeat_composite(const Tensor& self, IntList repeats) {
  const int64_t added = repeats.size() - self.dim();
  OPSMITH_CHECK(added >= 0, "repeats ", repeats, " has fewer dimensions than shape ", self.sizes());
  Dims sizes(repeats);
  for (int64_t d = 0; d < sizes.size(); ++d) {
    OPSMITH_CHECK(repeats[d] >= 0, "negative count in repeats ", repeats);
    if (d >= added) sizes[d] = checked_mul(repeats[d], self.size(d - added));
  }
  Tensor result = Tensor::allocate(sizes, self.dtype(), self.device());
  if (result.numel() == 0) return result;
  const Repetition split = repetition(self.sizes(), repeats);
  place(view(result, split.whole), view(self, split.single));
  return result;
}

Tensor repeat_gradient(const Tensor& grad, IntList sizes, IntList repeats) {
  const Repetition split = repetition(sizes, repeats);
  return reshape(sum_to_size(reshape(grad, split.whole), split.single), sizes);
}

Tensor tile_composite(const Tensor& self, IntList dims) {
  Dims repeats(std::max<int64_t>(self.dim() - dims.size(), 0), 1);
  repeats.append(dims);
  return repeat(self, repeats);
}

Tensor fliplr_composite(const Tensor& self) {
  OPSMITH_CHECK(self.dim() >= 2, "expected at least 2 dimensions, got shape ", self.sizes());
  return flip(self, {1});
}

Tensor flipud_composite(const Tensor& self) {
  OPSMITH_CHECK(self.dim() >= 1, "a 0-dim tensor cannot be flipped");
  return flip(self, {0});
}

Tensor rot90_composite(const Tensor& self, int64_t k, IntList dims) {
  const int64_t rank = self.dim();
  const auto is_dim = [&](int64_t d) { return d >= -rank && d < rank; };
  OPSMITH_CHECK(
      dims.size() == 2 && is_dim(dims[0]) && is_dim(dims[1]) && (dims[0] - dims[1]) % rank,
      "expected two different dimensions of shape ", self.sizes(), ", got ", dims);
  if (k % 2) return transpose(flip(self, {dims[(k & 3) == 1]}), dims[0], dims[1]);
  return k % 4 ? flip(self, dims) : clone(self, MemoryFormat::Contiguous);
}

Tensor roll_composite(const Tensor& self, IntList shifts, IntList dims) {
  OPSMITH_CHECK(shifts.size() == (dims.empty() ? 1 : dims.size()), "shifts ", shifts, " and dims ",
                dims, " must pair up, or there must be one shift and no dims");
  Tensor result = Tensor::allocate(self.sizes(), self.dtype(), self.device());
  if (self.numel() == 0) return result;
  const Tensor source = dims.empty() ? flatten(self) : self;
  Dims total(source.dim(), 0);
  for (int64_t i = 0; i < shifts.size(); ++i) {
    const int64_t dim = dims.empty() ? 0 : dims[i], size = source.size(dim);
    int64_t& shift = total[wrap_dim(dim, source.dim())];
    shift = (shift + shifts[i] % size + size) % size;
  }
  if (!self.device().is_meta()) roll_into(view(result, source.sizes()), source, total, 0);
  return result;
}

Tensor pixel_shuffle_composite(const Tensor& self, int64_t upscale_factor) {
  check_image(self, upscale_factor);
  const int64_t r = upscale_factor, area = checked_mul(r, r);
  OPSMITH_CHECK(self.size(-3) % area == 0, "the channels of shape ", self.sizes(),
                " must be divisible by ", area, ", the square of the factor");
  Tensor result = image_like(
      self, {self.size(-3) / area, checked_mul(self.size(-2), r), checked_mul(self.size(-1), r)});
  if (result.numel()) place(blocks_in_pixels(result, r), blocks_in_channels(self, r));
  return result;
}

Tensor pixel_unshuffle_composite(const Tensor& self, int64_t downscale_factor) {
  check_image(self, downscale_factor);
  const int64_t r = downscale_factor;
  OPSMITH_CHECK(self.size(-2) % r == 0 && self.size(-1) % r == 0, "the height and width of shape ",
                self.sizes(), " must be divisible by ", r);
  Tensor result = image_like(
      self, {checked_mul(self.size(-3), checked_mul(r, r)), self.size(-2) / r, self.size(-1) / r});
  if (result.numel()) transfer(blocks_in_channels(result, r), blocks_in_pixels(self, r));
  return result;
}

Tensor channel_shuffle_composite(const Tensor& self, int64_t groups) {
  OPSMITH_CHECK(self.dim() > 2, "expected at least 3 dimensions, got shape ", self.sizes());
  OPSMITH_CHECK(groups > 0 && self.size(1) % groups == 0, "the channels of shape ", self.sizes(),
                " are not divisible into ", groups, " groups");
  const Tensor in_turn = transpose(unflatten(self, 1, {groups, -1}), 1, 2);
  return view(clone(in_turn, MemoryFormat::Contiguous), self.sizes());
}

Tensor select_scatter_composite(const Tensor& self, const Tensor& src, int64_t dim, int64_t index) {
  return copy_with(self, src, [&](const Tensor& whole) { return select(whole, dim, index); });
}

Tensor slice_scatter_composite(const Tensor& self, const Tensor& src, int64_t dim,
                               std::optional<int64_t> start, std::optional<int64_t> end,
                               int64_t step) {
  return copy_with(self, src,
                   [&](const Tensor& whole) { return slice(whole, dim, start, end, step); });
}

Tensor diagonal_scatter_composite(const Tensor& self, const Tensor& src, int64_t offset,
                                  int64_t dim1, int64_t dim2) {
  return copy_with(self, src,
                   [&](const Tensor& whole) { return diagonal(whole, offset, dim1, dim2); });
}

}  // namespace opsmith
