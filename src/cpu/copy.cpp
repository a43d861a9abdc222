#include "ops/copy_kernels.h"

#include "core/parallel.h"
#include "cpu/cursor.h"

namespace opsmith {
namespace {

constexpr int64_t kCopyGrain = 2 * kGrain;
// Memory is fast only in runs of several cache lines, so a tile has long sides and lives in L2.
constexpr int64_t kTileSide = 128, kTileArea = kTileSide * kTileSide;
constexpr int64_t kLeastTileArea = 16;  // Below it, short rows are quicker a column at a time.
constexpr int64_t kShortRowBytes = 1024, kRowsAhead = 4;

void copy_rows(const Cursor& target, const Cursor& source, int64_t count) {
  const Converter convert = converter(target.dtype(), source.dtype());
  parallel_for(count, kCopyGrain, [&](int64_t begin, int64_t end) {
    Cursor to = target, from = source;
    to.seek(begin);
    from.seek(begin);
    if (from.row_length() < 64 && to.is_direct(to.dtype(), end - begin))
      return from.read(to.pointer(), to.dtype(), end - begin);
    if (to.row_length() < 64 && from.is_direct(from.dtype(), end - begin))
      return to.write(from.pointer(), from.dtype(), end - begin);
    const int64_t row = std::min(to.row_length(), from.row_length());
    const int64_t to_step = to.step_bytes(), from_step = from.step_bytes();
    // Short rows end before the hardware notices them.
    const int64_t prefetched = row * from_step <= kShortRowBytes ? row * from_step : 0;
    while (begin < end) {
      const int64_t run = std::min(end - begin, row - begin % row);
      const Cursor::Pieces out = to.pieces_of(run), in = from.pieces_of(run);
      const int64_t rows =
          run < row ? 1 : std::min((end - begin) / row, std::min(out.count, in.count));
      char* next = to.pointer();
      const char* data = from.pointer();
      for (int64_t r = 0; r < rows; ++r, next += out.step_bytes, data += in.step_bytes) {
        for (int64_t i = 0; i < prefetched; i += kAlignment)
          __builtin_prefetch(data + kRowsAhead * in.step_bytes + i);
        convert(next, to_step, data, from_step, run);
      }
      begin += rows * run;
      to.seek(begin), from.seek(begin);
    }
  });
}

// Transposes the square that has a 16-byte vector for each row.
template <class T, int... lane>
OPSMITH_INLINE void transpose_square(T* to, int64_t to_row, const T* from, int64_t from_row,
                                     std::integer_sequence<int, lane...>) {
  typedef T Row __attribute__((vector_size(16), aligned(sizeof(T))));
  constexpr int size = sizeof...(lane), half = size / 2;
  Row rows[] = {*reinterpret_cast<const Row*>(from + lane * from_row)...};
#pragma GCC unroll 4
  for (int round = 1; round < size; round *= 2) {
    const Row before[] = {rows[lane]...};
#pragma GCC unroll 8
    for (int i = 0; i < half; ++i) {
      const Row a = before[i], b = before[i + half];
      rows[2 * i] = __builtin_shufflevector(a, b, (lane / 2 + lane % 2 * size)...);
      rows[2 * i + 1] = __builtin_shufflevector(a, b, (half + lane / 2 + lane % 2 * size)...);
    }
  }
  ((*reinterpret_cast<Row*>(to + lane * to_row) = rows[lane]), ...);
}

// to[i][j] = from[j][i], for `rows` by `columns` of `to`.
template <class T>
[[gnu::noinline, gnu::optimize("no-tree-vectorize")]] void transpose_tile(
    char* target, int64_t to_row, const char* source, int64_t from_row, int64_t rows,
    int64_t columns) {
  constexpr int size = 16 / sizeof(T);
  T* to = reinterpret_cast<T*>(target);
  const T* from = reinterpret_cast<const T*>(source);
  if (columns < size) {
    for (int64_t j = 0; j < columns; ++j)
      for (int64_t i = 0; i < rows; ++i) to[i * to_row + j] = from[j * from_row + i];
  } else if (rows < size) {
    for (int64_t i = 0; i < rows; ++i)
      for (int64_t j = 0; j < columns; ++j) to[i * to_row + j] = from[j * from_row + i];
  } else {
    // A ragged edge is covered by stepping back over elements that are already done.
    for (int64_t left = 0; left < columns; left += size) {
      for (int64_t top = 0, j = std::min(left, columns - size); top < rows; top += size) {
        const int64_t i = std::min(top, rows - size);
        transpose_square(to + i * to_row + j, to_row, from + j * from_row + i, from_row,
                         std::make_integer_sequence<int, size>());
      }
    }
  }
}

// The target runs along dim `across` and the source along dim `down`.
void copy_tiles(const Tensor& target, const Tensor& source, Dims order, int64_t across,
                int64_t down) {
  for (int64_t i = order.size() - 1; i >= 0; --i)
    if (order[i] == across || order[i] == down) order.erase(i);
  const int64_t width = target.size(across), height = target.size(down), item = target.item_size();
  const int64_t to_row = target.stride(down), from_row = source.stride(across);
  const int64_t most_columns = std::min(width, kTileArea / std::min(height, kTileSide));
  const int64_t most_rows = std::min(height, kTileArea / most_columns);
  const int64_t strips = (width - 1) / most_columns + 1;
  const int64_t tiles = ((height - 1) / most_rows + 1) * strips;
  // Far-apart rows of the target are written whole, from a buffer whose rows spread over the cache.
  const bool buffered = width >= 64 && height >= 16 && width * height > kTileArea / 4;
  const int64_t pitch = most_columns + kAlignment / item;
  decltype(&transpose_tile<uint8_t>) transpose;
  dispatch_size(target.dtype(), [&]<class T>() { transpose = transpose_tile<T>; });
  const auto copy = [&](int64_t begin, int64_t end) {
    const Scratch<char> buffer(buffered ? most_rows * pitch * item : 0);
    Cursor to_plane(target, target.sizes(), order), from_plane(source, target.sizes(), order);
    to_plane.seek(begin / tiles), from_plane.seek(begin / tiles);
    int64_t top = begin % tiles / strips * most_rows, left = begin % strips * most_columns;
    for (; begin < end; ++begin) {
      const int64_t rows = std::min(most_rows, height - top);
      const int64_t columns = std::min(most_columns, width - left);
      char* to = to_plane.pointer() + (top * to_row + left) * item;
      transpose(buffered ? buffer.data() : to, buffered ? pitch : to_row,
                from_plane.pointer() + (left * from_row + top) * item, from_row, rows, columns);
      for (int64_t i = 0; buffered && i < rows; ++i)
        __builtin_memcpy(to + i * to_row * item, &buffer[i * pitch * item], columns * item);
      if ((left += columns) == width) left = 0, top += rows;
      if (top == height) top = 0, to_plane.advance(), from_plane.advance();
    }
  };
  parallel_for(target.numel() / (width * height) * tiles, grain_for(most_rows * most_columns),
               copy);
}

// The dim with unit stride, or -1.
int64_t running_dim(const Tensor& tensor) {
  for (int64_t d = 0; d < tensor.dim(); ++d)
    if (tensor.stride(d) == 1 && tensor.size(d) > 1) return d;
  return -1;
}

// The same elements, with each dim that continues the next in both tensors merged into it. Then an
// image's height and width make one side of a tile.
Tensors<2> merged(const Tensor& target, const Tensor& source, IntList order) {
  Geometry to{{}, {}, target.storage_offset()}, from{{}, {}, source.storage_offset()};
  for (const int64_t d : order) {
    if (target.size(d) == 1) continue;
    if (!to.sizes.empty() && target.stride(d) == to.strides.back() * to.sizes.back() &&
        source.stride(d) == from.strides.back() * to.sizes.back()) {
      to.sizes.back() *= target.size(d);
      continue;
    }
    to.sizes.push_back(target.size(d));
    to.strides.push_back(target.stride(d)), from.strides.push_back(source.stride(d));
  }
  from.sizes = to.sizes;
  return {target.alias(std::move(to)), source.alias(std::move(from))};
}

}  // namespace

void copy_cpu(const Tensor& target, const Tensor& source) {
  const int64_t count = target.numel();
  if (count < kCopyGrain && target.is_contiguous() && source.is_contiguous() &&
      (source.numel() == count || source.numel() == 1))
    return converter(target.dtype(), source.dtype())(
        target.bytes(), target.item_size(), source.bytes(),
        source.numel() == count ? source.item_size() : 0, count);
  const Dims order = stride_order(target.strides());
  if (target.dtype() == source.dtype() && target.sizes() == source.sizes()) {
    const int64_t across = running_dim(target), down = running_dim(source);
    if (across >= 0 && down >= 0 && across != down && source.stride(across) != 0) {
      if (target.dim() == 2) return copy_tiles(target, source, order, across, down);
      const auto [to, from] = merged(target, source, order);
      // Only a tensor that overlaps itself can lose its running dim by that.
      const int64_t wide = running_dim(to), high = running_dim(from);
      if (wide >= 0 && high >= 0 && wide != high &&
          (to.size(wide) >= 8 || to.size(wide) * to.size(high) >= kLeastTileArea))
        return copy_tiles(to, from, stride_order(to.strides()), wide, high);
    }
  }
  copy_rows(Cursor(target, target.sizes(), order), Cursor(source, target.sizes(), order), count);
}

void fill_cpu(const Tensor& target, const Scalar& value) {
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
