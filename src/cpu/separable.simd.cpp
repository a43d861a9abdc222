// Each row of the result takes two steps: the source rows of its window are summed into one, and
// the windows along that are summed with a lane each.
#include "cpu/separable.h"

#include "core/parallel.h"
#include "cpu/window_lanes.h"

namespace opsmith::OPSMITH_ISA {

namespace {

// From this many taps on, a vector runs along one window, and not across several.
constexpr int64_t kWideWindow = 24;

double weight_of(const Taps& taps, int64_t output, int64_t k) {
  if (!taps.weights.empty()) return taps.weights[taps.starts[output] + k];
  const bool divides = taps.transposed && !taps.divisors.empty();
  return divides ? 1 / taps.divisors[taps.windows[output].begin + k] : 1;
}

template <class T>
class Separable {
  using V = Vec<T>;
  using Lanes = WindowLanes<T>;
  static constexpr int64_t kLanes = V::kLanes;

  struct Source {
    const T* row;
    T weight;
  };

 public:
  explicit Separable(const SeparableMap& map)
      : depth_(map[0]),
        height_(map[1]),
        width_(map[2]),
        widest_(width_.widest()),
        blocks_(widest_ < kWideWindow ? ceil_div(width_.outputs(), kLanes) : 0),
        weighted_(!width_.weights.empty() || (width_.transposed && !width_.divisors.empty())),
        divided_(!width_.transposed && !width_.divisors.empty()),
        lanes_(blocks_),
        weights_(weighted_ ? blocks_ * widest_ * kLanes : 0),
        divisors_(divided_ ? blocks_ * kLanes : 0) {
    const int64_t outputs = width_.outputs();
    for (int64_t b = 0; b < blocks_; ++b) {
      new (&lanes_[b]) Lanes(&width_.windows[b * kLanes], outputs - b * kLanes);
      for (int64_t i = 0, o = b * kLanes; i < kLanes; ++i, ++o) {
        const int64_t count = o < outputs ? width_.windows[o].count : 0;
        if (divided_) divisors_[o] = o < outputs ? width_.divisors[o] : 1;
        for (int64_t k = 0; weighted_ && k < widest_; ++k)
          weights_[(b * widest_ + k) * kLanes + i] = k < count ? weight_of(width_, o, k) : 0;
      }
    }
  }

  void run(const Tensor& out, const Tensor& self) const {
    const int64_t length = width_.sources, outputs = width_.outputs();
    const int64_t most_rows = depth_.widest() * height_.widest();
    const T *x = self.data<T>(), *x_end = x + self.numel();
    const int64_t grain = grain_for(length * most_rows + outputs * widest_);
    parallel_for(out.numel() / outputs, grain, [&](int64_t begin, int64_t end) {
      constexpr int64_t slack = kWideWindow + 2 * kLanes;
      const Scratch<T> merged(length + slack);
      const Scratch<Source> sources(most_rows);
      for (int64_t i = 0; i < slack; ++i) merged[length + i] = 0;
      T *y = out.data<T>() + begin * outputs, *const y_end = out.data<T>() + end * outputs;
      for (RowCounter at(begin, depth_.outputs(), height_.outputs()); y < y_end;
           y += outputs, at.advance()) {
        const Window deep = depth_.windows[at.d], high = height_.windows[at.h];
        int64_t count = 0;
        for (int64_t i = 0; i < deep.count; ++i) {
          const double weight = weight_of(depth_, at.d, i);
          const int64_t top = (at.plane * depth_.sources + deep.begin + i) * height_.sources;
          for (int64_t j = 0; j < high.count; ++j)
            sources[count++] = {x + (top + high.begin + j) * length,
                                T(weight * weight_of(height_, at.h, j))};
        }
        merge(merged.data(), sources.data(), count, x_end);
        const T divisor = divided_ ? depth_.divisors[at.d] * height_.divisors[at.h] : 1;
        blocks_ ? across(y, y_end, merged.data(), divisor) : along(y, merged.data(), divisor);
      }
    });
  }

 private:
  // Lanes past the end of a row hold the start of the next, which no window takes in.
  OPSMITH_INLINE void merge(T* merged, const Source* sources, int64_t count, const T* end) const {
    const int64_t length = width_.sources;
    const int64_t readable = count ? end - sources[count - 1].row : 0;
    int64_t i = 0;
    for (; i + kLanes < length && i + 2 * kLanes <= readable; i += 2 * kLanes) {
      V low = V::load(sources[0].row + i) * sources[0].weight;
      V high = V::load(sources[0].row + i + kLanes) * sources[0].weight;
      for (const Source* s = sources + 1; s < sources + count; ++s)
        low += V::load(s->row + i) * s->weight, high += V::load(s->row + i + kLanes) * s->weight;
      low.store(merged + i), high.store(merged + i + kLanes);
    }
    for (; i < length; i += kLanes) {
      const int64_t left = length - i < kLanes ? length - i : kLanes;
      V sum = count ? V::load(sources[0].row + i, left) * sources[0].weight : 0;
      for (int64_t s = 1; s < count; ++s)
        sum += V::load(sources[s].row + i, left) * sources[s].weight;
      sum.store(merged + i);
    }
  }

  OPSMITH_INLINE void across(T* y, const T* end, const T* merged, T divisor) const {
    const bool weighted = weighted_, divided = divided_;
    const T *weights = weights_.data(), *divisors = divisors_.data();
    const Lanes* all = lanes_.data();
    for (int64_t b = 0, blocks = blocks_, widest = widest_; b < blocks; ++b) {
      const Lanes& lanes = all[b];
      const auto term = [&](int64_t k) __attribute__((always_inline)) {
        // A mask, since a weight of 0 would let in a NaN from outside the window.
        const V value = blend(lanes.counts > k, lanes.pick(merged + lanes.base + k), V(0));
        return weighted ? value * V::load(weights + (b * widest + k) * kLanes) : value;
      };
      V sum = lanes.widest ? term(0) : 0;
      for (int64_t k = 1; k < lanes.widest; ++k) sum += term(k);
      if (divided) sum = sum / (V::load(divisors + b * kLanes) * divisor);
      store_before(end, y + b * kLanes, sum);
    }
  }

  void along(T* y, const T* merged, T divisor) const {
    for (int64_t o = 0; o < width_.outputs(); ++o) {
      const T* from = merged + width_.windows[o].begin;
      const int64_t count = width_.windows[o].count;
      double total = 0;
      int64_t k = 0;
      if (!weighted_) {
        V sum = 0;
        for (; k + kLanes <= count; k += kLanes) sum += V::load(from + k);
        total = sum_lanes(sum + V::load(from + k, count - k));
      }
      for (; weighted_ && k < count; ++k) total += from[k] * weight_of(width_, o, k);
      y[o] = divided_ ? total / (width_.divisors[o] * divisor) : total;
    }
  }

  const Taps &depth_, &height_, &width_;
  const int64_t widest_, blocks_;
  const bool weighted_, divided_;
  const Scratch<Lanes> lanes_;
  const Scratch<T> weights_, divisors_;
};

}  // namespace

void separable_rows(const Tensor& out, const Tensor& self, const SeparableMap& map) {
  dispatch_float(self.dtype(), [&]<class T>() { Separable<T>(map).run(out, self); });
}

}  // namespace opsmith::OPSMITH_ISA
