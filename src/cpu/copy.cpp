#include "cpu/copy.h"

#include "core/parallel.h"
#include "cpu/cursor.h"

namespace opsmith {
namespace {

constexpr int64_t kCopyGrain = 2 * kGrain;
// Both sides of a tile stay in L1, so each cache line is fetched once.
constexpr int64_t kTile = 32;

void copy_rows(const Cursor& target, const Cursor& source, int64_t count) {
  const Converter convert = converter(target.dtype(), source.dtype());
  parallel_for(count, kCopyGrain, [&](int64_t begin, int64_t end) {
    Cursor to = target, from = source;
    to.seek(begin);
    from.seek(begin);
    for (int64_t run; begin < end; begin += run) {
      run = std::min(end - begin, std::min(to.left_in_row(), from.left_in_row()));
      convert(to.pointer(), to.step_bytes(), from.pointer(), from.step_bytes(), run);
      to.advance(run);
      from.advance(run);
    }
  });
}

// The target runs along dim `across` and the source along dim `down`.
void copy_tiles(const Tensor& target, const Tensor& source, Dims order, int64_t across,
                int64_t down) {
  for (int64_t i = order.size() - 1; i >= 0; --i)
    if (order[i] == across || order[i] == down) order.erase(i);
  const int64_t width = target.size(across), height = target.size(down),
                bands = (height + kTile - 1) / kTile;
  const int64_t to_row = target.stride(down), from_column = source.stride(across);
  dispatch_size(target.dtype(), [&]<class T>() {
    parallel_for(target.numel() / (width * height) * bands, grain_for(kTile * width),
                 [&](int64_t begin, int64_t end) {
                   Cursor to_plane(target, target.sizes(), order),
                       from_plane(source, target.sizes(), order);
                   for (int64_t item = begin; item < end; ++item) {
                     to_plane.seek(item / bands);
                     from_plane.seek(item / bands);
                     const int64_t top = item % bands * kTile, rows = std::min(kTile, height - top);
                     for (int64_t left = 0; left < width; left += kTile) {
                       const int64_t columns = std::min(kTile, width - left);
                       const T* from = &from_plane.at<T>() + left * from_column + top;
                       T* to = &to_plane.at<T>() + top * to_row + left;
                       // Through a buffer: with a power-of-two stride, a tile's rows share one
                       // cache set.
                       T tile[kTile][kTile];
                       for (int64_t j = 0; j < columns; ++j)
                         for (int64_t i = 0; i < rows; ++i) tile[j][i] = from[j * from_column + i];
                       for (int64_t i = 0; i < rows; ++i)
                         for (int64_t j = 0; j < columns; ++j) to[i * to_row + j] = tile[j][i];
                     }
                   }
                 });
  });
}

// The dim with unit stride and enough elements to tile, or -1.
int64_t running_dim(const Tensor& tensor) {
  for (int64_t d = 0; d < tensor.dim(); ++d)
    if (tensor.stride(d) == 1 && tensor.size(d) >= 8) return d;
  return -1;
}

}  // namespace

void copy_elements(const Tensor& target, const Tensor& source) {
  const int64_t count = target.numel();
  if (count < kCopyGrain && target.is_contiguous() && source.is_contiguous() &&
      (source.numel() == count || source.numel() == 1))
    return converter(target.dtype(), source.dtype())(
        target.bytes(), target.item_size(), source.bytes(),
        source.numel() == count ? source.item_size() : 0, count);
  const Dims order = stride_order(target.strides());
  if (target.dtype() == source.dtype() && target.sizes() == source.sizes()) {
    const int64_t across = running_dim(target), down = running_dim(source);
    if (across >= 0 && down >= 0 && across != down && source.stride(across) != 0)
      return copy_tiles(target, source, order, across, down);
  }
  copy_rows(Cursor(target, target.sizes(), order), Cursor(source, target.sizes(), order), count);
}

void fill_elements(const Tensor& target, const Scalar& value) {
  alignas(8) char element[8];
  value.store(element, target.dtype());
  const int64_t count = target.numel();
  if (count < kCopyGrain && target.is_contiguous())
    return converter(target.dtype(), target.dtype())(target.bytes(), target.item_size(), element, 0,
                                                     count);
  copy_rows(Cursor(target, target.sizes(), stride_order(target.strides())),
            Cursor(element, target.dtype(), {count}, {0}), count);
}

}  // namespace opsmith
