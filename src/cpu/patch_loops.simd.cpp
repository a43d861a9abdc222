#include "cpu/patch_loops.h"

#include "cpu/gemm_pack.h"
#include "cpu/vec_basic.h"

namespace opsmith::OPSMITH_ISA {
namespace {

template <class T>
OPSMITH_INLINE Vec<T> load_first(const T* data, int64_t count) {
  // Without masked loads, a partial one goes lane by lane.
  if (OPSMITH_X86_BYTES < 32 && count == Vec<T>::kLanes) return Vec<T>::load(data);
  return Vec<T>::load(data, count);
}

// `step` is 1, 2, or 0 for any. Channels go together so that they share the decoding of a move.
template <class T, int step, int channels>
void replay(const Gather& plan, const T* source, int64_t source_stride, T* target,
            int64_t target_stride) {
  using V = Vec<T>;
  for (const Move *move = plan.moves, *end = move + plan.count; move != end; ++move) {
    const int64_t count = move->count;
    const T* from = source + move->from;
    T* to = target + move->to;
#pragma GCC unroll 4
    for (int c = 0; c < channels; ++c, from += source_stride, to += target_stride) {
      if constexpr (step == 1) {
        load_first(from, count).store(to);
      } else if constexpr (step == 2) {
        const int64_t span = count ? 2 * count - 1 : 0, low = std::min<int64_t>(span, V::kLanes);
        const auto even = Vec<typename V::Int>::iota().lanes * 2;
        V(__builtin_shuffle(load_first(from, low).lanes, V::load(from + low, span - low).lanes,
                            even))
            .store(to);
      } else {
        V(0).store(to);
        for (int64_t i = 0; i < count && i < V::kLanes; ++i) to[i] = from[i * plan.step];
      }
    }
  }
}

template <class T>
void gather(const Gather& plan, int64_t channels, const T* source, int64_t source_stride, T* target,
            int64_t target_stride) {
  for (int64_t c = 0, done; c < channels; c += done) {
    done = channels - c >= 4 && plan.step <= 2 ? 4 : 1;
    const auto loop = plan.step == 1   ? (done == 4 ? replay<T, 1, 4> : replay<T, 1, 1>)
                      : plan.step == 2 ? (done == 4 ? replay<T, 2, 4> : replay<T, 2, 1>)
                                       : replay<T, 0, 1>;
    loop(plan, source + c * source_stride, source_stride, target + c * target_stride,
         target_stride);
  }
}

template <class T, int vectors>
OPSMITH_INLINE void filter_vectors(const Stencil& stencil, const T* source, const T* weight, T bias,
                                   T* result) {
  using V = Vec<T>;
  V sums[vectors];
#pragma GCC unroll 8
  for (int v = 0; v < vectors; ++v) sums[v] = V(bias);
  int64_t t = 0;
  do {
    const V factor(weight[t]);
    const T* tap = source + stencil.offsets[t];
#pragma GCC unroll 8
    for (int v = 0; v < vectors; ++v) sums[v] += factor * V::load(tap + v * V::kLanes);
  } while (++t < stencil.taps);
#pragma GCC unroll 8
  for (int v = 0; v < vectors; ++v) sums[v].store(result + v * V::kLanes);
}

template <class T>
void filter(const Stencil& stencil, const T* source, const T* weight, T bias, T* result) {
  constexpr int kLanes = Vec<T>::kLanes;
  int64_t i = 0;
  for (; i + 6 * kLanes < stencil.length; i += 8 * kLanes)
    filter_vectors<T, 8>(stencil, source + i, weight, bias, result + i);
  for (; i < stencil.length; i += 2 * kLanes)
    filter_vectors<T, 2>(stencil, source + i, weight, bias, result + i);
}

template <class T>
void correlate(const Stencil& stencil, const T* source, const T* grad, const T* counted, T* sums,
               int64_t stride) {
  using V = Vec<T>;
  constexpr int kTaps = 5;  // Wastes little on kernels of 9, 25 and 49.
  for (int64_t first = 0; first < stencil.taps; first += kTaps) {
    const T* taps[kTaps];  // Past the end, the last again.
    V totals[kTaps];
#pragma GCC unroll 8
    for (int t = 0; t < kTaps; ++t) {
      taps[t] = source + stencil.offsets[std::min(first + t, stencil.taps - 1)];
      totals[t] = V(0);
    }
    for (int64_t i = 0; i < stencil.length; i += V::kLanes) {
      // Both factors are masked, as zero times an infinity in the other would be NaN.
      const auto mask = V::load(counted + i) != V(0);
      const V factor = vec_detail::keep(mask, V::load(grad + i));
#pragma GCC unroll 8
      for (int t = 0; t < kTaps; ++t)
        totals[t] += factor * vec_detail::keep(mask, V::load(taps[t] + i));
    }
#pragma GCC unroll 8
    for (int t = 0; t < kTaps; ++t)
      if (first + t < stencil.taps) sums[(first + t) * stride] += sum_lanes(totals[t]);
  }
}

template <class T>
void copy(const MatrixRef<const T>& source, int64_t rows, int64_t columns,
          const MatrixRef<T>& target) {
  constexpr int kShort = kSegment<T>;
  const auto [from, down, across, _] = source;
  const auto [to, pitch, step, __] = target;
  if (step == 1 && columns >= Vec<T>::kLanes) return pack(source, rows, columns, to, pitch);
  for (int64_t i = 0; i < rows; ++i) {
    if (step == 1 && across == 1 && columns >= kShort) {
      for (int64_t next = 0; next < columns; next += kShort) {
        const int64_t j = std::min(next, columns - kShort);
        __builtin_memcpy(to + i * pitch + j, from + i * down + j, kShort * sizeof(T));
      }
    } else {
      for (int64_t j = 0; j < columns; ++j) to[i * pitch + j * step] = from[i * down + j * across];
    }
  }
}

}  // namespace

template <class T>
PatchLoops<T> patch_loops() {
  return {Vec<T>::kLanes, gather<T>, filter<T>, correlate<T>, copy<T>};
}

template PatchLoops<float> patch_loops();
template PatchLoops<double> patch_loops();

}  // namespace opsmith::OPSMITH_ISA
