// The windows of adjacent outputs, one in each lane of a vector.
#pragma once

#include "cpu/vec.h"
#include "ops/pooling.h"

namespace opsmith::OPSMITH_ISA {

template <class T>
struct WindowLanes {
  using V = Vec<T>;
  using Ints = Vec<typename V::Int>;
  static constexpr int64_t kLanes = V::kLanes;

  Ints offsets = 0, counts = 0;  // Lane i's window begins at base + offsets[i].
  int64_t base = 0, widest = 0, span = 0;

  // Of the `available` windows, as many as there are lanes.
  WindowLanes(const Window* windows, int64_t available) {
    const int64_t used = available < kLanes ? available : kLanes;
    for (int64_t i = 0; i < used; ++i) {
      if (windows[i].count && (!widest || windows[i].begin < base)) base = windows[i].begin;
      if (windows[i].count > widest) widest = windows[i].count;
    }
    typename V::Int begins[kLanes] = {}, lengths[kLanes] = {};
    for (int64_t i = 0; i < used; ++i) {
      if (!windows[i].count) continue;
      begins[i] = windows[i].begin - base, lengths[i] = windows[i].count;
      if (begins[i] >= span) span = begins[i] + 1;
    }
    offsets = Ints::load(begins), counts = Ints::load(lengths);
  }

  // from[offsets[i]] in each lane. It may read `span` elements, or two vectors if that is more.
  OPSMITH_INLINE V pick(const T* from) const {
    if constexpr (OPSMITH_X86_BYTES != 16) {  // SSE2 has no shuffle by a register.
      if (span <= kLanes) return __builtin_shuffle(V::load(from).lanes, offsets.lanes);
      if (span <= 2 * kLanes)
        return __builtin_shuffle(V::load(from).lanes, V::load(from + kLanes).lanes, offsets.lanes);
    }
    V picked = 0;
#pragma GCC unroll 16
    for (int i = 0; i < kLanes; ++i) picked.lanes[i] = from[offsets[i]];
    return picked;
  }
};

// Stores a whole vector, which is faster than a masked store, unless that would pass `end`. Lanes
// beyond a row's end land where the same thread writes next.
template <class T>
OPSMITH_INLINE void store_before(const T* end, T* to, Vec<T> value) {
  end - to >= Vec<T>::kLanes ? value.store(to) : value.store(to, end - to);
}

// A row of the result, counted through planes, depth and height without dividing.
struct RowCounter {
  int64_t depth, height, plane, d, h;
  RowCounter(int64_t row, int64_t depths, int64_t heights)
      : depth(depths),
        height(heights),
        plane(row / height / depth),
        d(row / height % depth),
        h(row % height) {}
  void advance() {
    if (++h < height) return;
    h = 0;
    if (++d == depth) d = 0, ++plane;
  }
};

}  // namespace opsmith::OPSMITH_ISA
