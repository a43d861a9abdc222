// The first largest or smallest element of each line. Indices count from the start of a tile, so
// they fit the lanes of a vector however long the line is.
#include "cpu/convert.h"
#include "cpu/tiles.h"
#include "cpu/vec_basic.h"
#include "op/_extreme.h"
#include "ops/math.h"

namespace opsmith::OPSMITH_ISA {
namespace {

constexpr int64_t kRun = 4096, kRows = 1024, kColumns = 1024, kShortLine = 16;

template <class T>
class Search {
  using V = Vec<T>;
  using Int = typename V::Int;
  static constexpr int64_t kLanes = V::kLanes;

 public:
  Search(const Tensor& self, Split shape, bool largest)
      : data_(self.bytes()),
        item_size_(self.item_size()),
        shape_(shape),
        is_native_(self.dtype() == kDTypeOf<T>),
        convert_(converter(kDTypeOf<T>, self.dtype())),
        flip_(largest              ? 0
              : math::kFloating<T> ? math::lowest<Int>()
                                   : -1) {}

  void run(int64_t* indices) const {
    const int64_t lines = shape_.outer * shape_.inner;
    if (shape_.inner == 1 && lines * shape_.size <= kRun) {  // Too little to be worth tiling.
      T best;
      for (int64_t i = 0; i < lines; ++i)
        along({i * shape_.size, 0, 0, i, shape_.size, 1}, best, indices[i]);
      return;
    }
    if (shape_.size < kShortLine && shape_.inner < kLanes / 2) return short_lines(indices);
    const Tiles tiles(shape_, shape_.inner == 1 ? kRun : kRows, kColumns);
    const int64_t bands = tiles.bands();
    const Scratch<T> bests(bands * lines);
    const Scratch<int64_t> partial(bands > 1 ? bands * lines : 0);
    int64_t* places = bands > 1 ? partial.data() : indices;
    tiles.each([&](const Tile& tile) {
      const int64_t slot = tile.band * lines + tile.line;
      shape_.inner == 1 ? along(tile, bests[slot], places[slot])
                        : across(tile, shape_.inner, 1, &bests[slot], places + slot);
    });
    if (bands == 1) return;
    for (int64_t band = 0; band < bands; ++band) {
      for (int64_t line = 0, slot = band * lines; line < lines; ++line, ++slot)
        if (band == 0 || beats(bests[slot], bests[line]))
          bests[line] = bests[slot], indices[line] = places[slot];
    }
  }

 private:
  template <class U>
  static OPSMITH_INLINE math::Mask<U> beats(U x, U best) {
    return !(x <= best) && best == best;
  }
  // Reverses the order for a minimum, so that one search serves both.
  OPSMITH_INLINE V oriented(V x) const { return Register<T>(Register<Int>(x.lanes) ^ flip_); }

  OPSMITH_INLINE const T* elements(int64_t offset, int64_t count, T* buffer,
                                   int64_t step = 1) const {
    const char* source = data_ + offset * item_size_;
    if (is_native_ && step == 1) return reinterpret_cast<const T*>(source);
    convert_(reinterpret_cast<char*>(buffer), sizeof(T), source, step * item_size_, count);
    return buffer;
  }

  // Finds the best value, then where it is: the second pass reads from the cache.
  void along(const Tile& tile, T& best, int64_t& place) const {
    T buffer[kRun];
    const int64_t count = tile.rows, whole = count / kLanes * kLanes;
    const T* x = elements(tile.offset, count, buffer);
    const auto at = [&](int64_t i) { return oriented(V::load(x + i)); };
    const auto larger = [](V a, V b) -> V { return a.lanes > b.lanes ? a.lanes : b.lanes; };
    const V tail = oriented(V::load(x + whole, count - whole, x[0]));
    V top = tail, second = tail;
    auto nans = tail != tail;
    int64_t i = 0;
    for (; i + 4 * kLanes <= whole; i += 4 * kLanes) {
      const V a = at(i), b = at(i + kLanes), c = at(i + 2 * kLanes), d = at(i + 3 * kLanes);
      top = larger(top, larger(a, b)), second = larger(second, larger(c, d));
      nans = nans || a != a || b != b || c != c || d != d;
    }
    for (; i < whole; i += kLanes) top = larger(top, at(i)), nans = nans || at(i) != at(i);
    best = fold_lanes(larger(top, second), larger);
    if constexpr (math::kFloating<T>)
      if (any_lane(nans)) best = math::kNaN;
    const auto matches = [wanted = V(best)](V v) { return (v == wanted || v != v).lane_bits(); };
    unsigned found = 0;
    for (i = 0; i < whole && !(found = matches(at(i)));) i += kLanes;
    place = tile.row + i + __builtin_ctz(found ? found : matches(tail));
  }

  void across(const Tile& tile, int64_t row_step, int64_t column_step, T* best,
              int64_t* places) const {
    T buffer[kColumns], tops[kColumns];
    Int rows[kColumns];
    const int64_t width = tile.columns;
    for (int64_t j = 0; j < width; j += kLanes)
      math::lowest<V>().store(tops + j), Vec<Int>(0).store(rows + j);
    for (int64_t row = 0; row < tile.rows; ++row) {
      const T* x = elements(tile.offset + row * row_step, width, buffer, column_step);
      const auto update = [&](int64_t j, V value) {
        const V top = V::load(tops + j);
        const auto better = beats(value, top);
        blend(better, value, top).store(tops + j);
        blend(better, Vec<Int>(row), Vec<Int>::load(rows + j)).store(rows + j);
      };
      int64_t j = 0;
      for (; j + kLanes <= width; j += kLanes) update(j, oriented(V::load(x + j)));
      if (j < width) update(j, oriented(V::load(x + j, width - j)));
    }
    for (int64_t j = 0; j < width; ++j) best[j] = tops[j], places[j] = tile.row + rows[j];
  }

  // Lines too short to fill a vector take a lane each, from many slabs at once.
  void short_lines(int64_t* indices) const {
    const int64_t size = shape_.size, inner = shape_.inner, slab = size * inner;
    const int64_t most = kRun / slab < kColumns ? kRun / slab : kColumns;
    parallel_for(shape_.outer, grain_for(2 * slab), [&](int64_t begin, int64_t end) {
      T bests[kColumns];
      int64_t places[kColumns];
      for (int64_t count; begin < end; begin += count) {
        count = end - begin < most ? end - begin : most;
        for (int64_t j = 0; j < inner; ++j) {
          across({begin * slab + j, 0, 0, 0, size, count}, inner, slab, bests, places);
          for (int64_t i = 0; i < count; ++i) indices[(begin + i) * inner + j] = places[i];
        }
      }
    });
  }

  const char* data_;
  int64_t item_size_;
  Split shape_;
  bool is_native_;
  Converter convert_;
  Int flip_;
};

}  // namespace

void _extreme_cpu(const Tensors<2>& out, const Tensor& self, int64_t dim, bool, bool largest) {
  const Split shape = split_at(self.sizes(), wrap_dim(dim, self.dim()));
  int64_t* indices = out[1].data<int64_t>();
  const bool is_narrow_integer = !self.is_floating() && self.dtype() != DType::Int64;
  dispatch<float, double, int32_t, int64_t>(
      is_narrow_integer ? DType::Int32 : widened(self.dtype()),
      [&]<class T>() { Search<T>(self, shape, largest).run(indices); });
  dispatch_size(self.dtype(), [&]<class T>() {
    const T* slab = self.data<T>();
    T* values = out[0].data<T>();
    for (int64_t i = 0; i < shape.outer; ++i, slab += shape.size * shape.inner)
      for (int64_t j = 0; j < shape.inner; ++j) *values++ = slab[*indices++ * shape.inner + j];
  });
}

}  // namespace opsmith::OPSMITH_ISA
