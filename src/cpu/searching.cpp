#include <cmath>

#include "core/parallel.h"
#include "cpu/cursor.h"
#include "op/_searchsorted.h"
#include "op/aminmax.h"
#include "op/bincount.h"
#include "op/histc.h"
#include "op/zeros.h"
#include "ops/operators.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

constexpr int64_t kChunk = 1024;

// `lanes` binary searches in step and without branches, so that their loads overlap. A NaN in
// `sorted` is above every number, and one in `values` goes at the end.
template <int lanes, bool right, class T>
void search(int64_t* places, const T* values, const T* sorted, int64_t length) {
  const auto before = [](T a, T b) -> int64_t { return right ? a <= b : a < b; };
  int64_t low[lanes] = {};
  for (int64_t left = length, half; (half = left / 2); left -= half)
    for (int j = 0; j < lanes; ++j) low[j] += half & -before(sorted[low[j] + half - 1], values[j]);
  for (int j = 0; j < lanes; ++j)
    places[j] = values[j] != values[j] ? length : low[j] + before(sorted[low[j]], values[j]);
}

template <bool right, class T>
void search_all(int64_t* places, const T* values, int64_t count, const T* sorted, int64_t length) {
  int64_t i = 0;
  for (; i + 8 <= count; i += 8) search<8, right>(places + i, values + i, sorted, length);
  for (; i < count; ++i) search<1, right>(places + i, values + i, sorted, length);
}

// Calls add(bins, count) on the elements as int64, a chunk at a time.
template <class Add>
void each_chunk(const Tensor& self, const Add& add) {
  const HostUnlock unlock(self.numel() >= kGrain);
  int64_t buffer[kChunk];
  Cursor cursor(self);
  for (int64_t left = self.numel(); left > 0; left -= kChunk) {
    const int64_t count = std::min(left, kChunk);
    add(static_cast<const int64_t*>(cursor.view(buffer, DType::Int64, count)), count);
  }
}

}  // namespace

void _searchsorted_cpu(const Tensor& out, const Tensor& sorted_sequence, const Tensor& self,
                       bool right) {
  const int64_t length = sorted_sequence.size(-1);
  if (length == 0) return transfer(out, Scalar(0));
  const int64_t per_row = sorted_sequence.dim() == 1 ? self.numel() : self.size(-1);
  dispatch<float, double, int64_t, int32_t>(self.dtype(), [&]<class T>() {
    const auto run = right ? search_all<true, T> : search_all<false, T>;
    parallel_for(self.numel(), grain_for(16), [&](int64_t begin, int64_t end) {
      for (int64_t row = begin / per_row, stop; begin < end; begin = stop, ++row) {
        stop = std::min(end, (row + 1) * per_row);
        run(out.data<int64_t>() + begin, self.data<T>() + begin, stop - begin,
            sorted_sequence.data<T>() + row * length, length);
      }
    });
  });
}

Tensor bincount_cpu(const Tensor& self, const Tensor& weights, int64_t minlength) {
  OPSMITH_CHECK(self.dim() == 1, "expected a vector, got shape ", self.sizes());
  OPSMITH_CHECK(minlength >= 0, "minlength must not be negative, got ", minlength);
  OPSMITH_CHECK(!weights.defined() || weights.sizes() == self.sizes(),
                "weights must have the input's shape ", self.sizes(), ", got ", weights.sizes());
  if (self.numel() == 0) return zeros({minlength}, {DType::Int64});
  if (!is_integer(self.dtype())) unsupported(self.dtype());
  const auto [lowest, highest] = aminmax(self);
  OPSMITH_CHECK(lowest.item().to_int() >= 0, "elements must not be negative, got ", lowest.item());
  const int64_t size = std::max(minlength, checked_add(highest.item().to_int(), 1));
  const Tensor out = zeros({size}, {weights.defined() ? DType::Float64 : DType::Int64});
  if (!weights.defined()) {
    each_chunk(self, [counts = out.data<int64_t>()](const int64_t* bins, int64_t count) {
      for (int64_t i = 0; i < count; ++i) ++counts[bins[i]];
    });
    return out;
  }
  Cursor cursor(weights);
  each_chunk(self, [&, sums = out.data<double>()](const int64_t* bins, int64_t count) {
    double terms[kChunk];
    cursor.read(terms, DType::Float64, count);
    for (int64_t i = 0; i < count; ++i) sums[bins[i]] += terms[i];
  });
  return weights.dtype() == DType::Float32 ? cast(out, DType::Float32) : out;
}

void histc_cpu(const Tensor& out, const Tensor& self, int64_t bins, const Scalar& min,
               const Scalar& max) {
  double from = min.to_double(), to = max.to_double();
  if (from == to && self.numel() > 0) {
    const auto [lowest, highest] = aminmax(self);
    from = lowest.item().to_double(), to = highest.item().to_double();
  }
  if (from == to) --from, ++to;
  const Tensor totals = zeros({bins}, {DType::Int64});
  dispatch_float(self.dtype(), [&]<class T>() {
    const T low = from, high = to;
    OPSMITH_CHECK(std::isfinite(low) && std::isfinite(high), "the range [", from, ", ", to,
                  "] is not finite");
    // Bins are found in T, so that an edge falls where it was written. Huge ranges shrink first.
    const T scale = std::isfinite((high - low) * bins) ? 1 : 0x1p-70;
    const T origin = low * scale, width = high * scale - origin, parts = bins;
    const HostUnlock unlock(self.numel() >= kGrain);
    int64_t* counts = totals.data<int64_t>();
    for (const T x : ArrayRef<T>(self.data<T>(), self.numel())) {
      if (!(x >= low && x <= high)) continue;
      const T place = width > 0 ? (x * scale - origin) * parts / width : parts / 2;
      ++counts[std::min(static_cast<int64_t>(place), bins - 1)];
    }
  });
  transfer(out, totals);
}

}  // namespace opsmith
