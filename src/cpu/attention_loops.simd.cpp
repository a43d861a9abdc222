#include "cpu/attention_loops.h"

#include "cpu/gemm_pack.h"
#include "cpu/vec_exp_log.h"

namespace opsmith::OPSMITH_ISA {
namespace {

template <class T>
constexpr T kHidden = -__builtin_inf();

template <class T>
void hide(const ScoreTile<T>& tile, const MatrixRef<const bool>& allowed) {
  using V = Vec<T>;
  for (int64_t i = 0; i < tile.rows; ++i) {
    T* row = tile.data + i * tile.pitch;
    const bool* flags = from(allowed, i, 0).data;
    int64_t j = 0;
    for (; allowed.column_stride == 1 && j + V::kLanes <= tile.columns; j += V::kLanes)
      (V::load(row + j) + blend(V::Mask::load(flags + j), V(0), V(kHidden<T>))).store(row + j);
    for (; j < tile.columns; ++j) row[j] += flags[j * allowed.column_stride] ? 0 : kHidden<T>;
  }
}

// Hides the rest of the last vector that row i sees, and clears those beyond it. Returns its end.
template <class T>
OPSMITH_INLINE int64_t trim(const ScoreTile<T>& tile, int64_t i) {
  using V = Vec<T>;
  T* row = tile.data + i * tile.pitch;
  const int64_t seen = std::clamp<int64_t>(tile.visible + i, 0, tile.columns);
  const int64_t whole = seen & -V::kLanes, end = seen == whole ? whole : whole + V::kLanes;
  if (seen != whole)
    blend(V::iota() < V(seen - whole), V::load(row + whole), V(kHidden<T>)).store(row + whole);
  for (int64_t j = end; j < tile.columns; j += V::kLanes) V(0).store(row + j);
  return end;
}

// While every score is hidden, subtracting the highest would give NaN.
template <class T>
OPSMITH_INLINE T shift_for(T highest) {
  return highest == kHidden<T> ? 0 : highest;
}

template <class T>
void accumulate(const ScoreTile<T>& tile, T* statistics, T* rescale) {
  using V = Vec<T>;
  // This may pass over a NaN, which then reaches the sum.
  const auto higher = [](V a, V b) { return vec_detail::at_least(a, b); };
  for (int64_t i = 0; i < tile.rows; ++i) {
    const T* row = tile.data + i * tile.pitch;
    const int64_t end = trim(tile, i);
    V even(statistics[2 * i]), odd = even;
    for (int64_t j = 0; j < end; j += 2 * V::kLanes) {
      even = higher(even, V::load(row + j));
      odd = higher(odd, V::load(row + std::min(j + V::kLanes, end - V::kLanes)));
    }
    const T highest = fold_lanes(higher(even, odd), higher);
    rescale[i] = statistics[2 * i] - shift_for(highest);
    statistics[2 * i] = highest;
  }
  for (int64_t i = 0; i < tile.rows; i += V::kLanes) {
    const int64_t count = std::min<int64_t>(V::kLanes, tile.rows - i);
    exp(V::load(rescale + i, count)).store(rescale + i, count);
  }
  for (int64_t i = 0; i < tile.rows; ++i) {
    T* row = tile.data + i * tile.pitch;
    const V shift(shift_for(statistics[2 * i]));
    V total(0);
    for (int64_t j = 0, end = std::min(tile.visible + i, tile.columns); j < end; j += V::kLanes) {
      const V weight = exp(V::load(row + j) - shift);
      weight.store(row + j);
      total += weight;
    }
    statistics[2 * i + 1] = statistics[2 * i + 1] * rescale[i] + sum_lanes(total);
  }
}

template <class T>
void normalize(const ScoreTile<T>& tile, const T* statistics) {
  using V = Vec<T>;
  for (int64_t i = 0; i < tile.rows; ++i) {
    T* row = tile.data + i * tile.pitch;
    const V shift(shift_for(statistics[2 * i])), factor(statistics[2 * i + 1]);
    // A score may round differently the second time, which matters if it is huge.
    for (int64_t j = 0, end = trim(tile, i); j < end; j += V::kLanes)
      (exp(vec_detail::at_most(V::load(row + j) - shift, V(0))) * factor).store(row + j);
  }
}

template <class T>
void differentiate(const ScoreTile<T>& weights, const T* row_dots, T* grads) {
  using V = Vec<T>;
  for (int64_t i = 0; i < weights.rows; ++i) {
    const V mean(row_dots[i]);
    for (int64_t j = i * weights.pitch, end = j + weights.columns; j < end; j += V::kLanes)
      (V::load(weights.data + j) * (V::load(grads + j) - mean)).store(grads + j);
  }
}

template <class T>
T dot(const T* a, const T* b, int64_t count) {
  using V = Vec<T>;
  V total(0);
  int64_t j = 0;
  for (; j + V::kLanes <= count; j += V::kLanes) total += V::load(a + j) * V::load(b + j);
  if (j < count) total += V::load(a + j, count - j) * V::load(b + j, count - j);
  return sum_lanes(total);
}

}  // namespace

template <class T>
AttentionLoops<T> attention_loops() {
  return {hide<T>, accumulate<T>, normalize<T>, differentiate<T>, dot<T>, pack<T>};
}

template AttentionLoops<float> attention_loops();
template AttentionLoops<double> attention_loops();

}  // namespace opsmith::OPSMITH_ISA
