// Layer, RMS, group, instance and batch normalization. Sums run in vectors over short stretches and
// in double across them. Variances take two passes, the second around the first one's mean.
#include "ops/normalization.h"

#include "core/parallel.h"
#include "cpu/gemm_pack.h"
#include "cpu/vec.h"
#include "cpu/widened.h"
#include "op/_moving_average.h"
#include "op/_normalize.h"
#include "op/_normalize_backward.h"
#include "ops/transfer.h"

namespace opsmith::OPSMITH_ISA {

namespace {

// With fewer positions than this, vectors run across channels, with a coefficient per element.
constexpr int64_t kFewPositions = 16;
// Terms that one lane adds up before its sum moves to double.
constexpr int64_t kStretch = 64;
// Up to this size, folding a set's lanes would cost more than its elements.
constexpr int64_t kSmallSet = 40;

constexpr int64_t lesser(int64_t a, int64_t b) { return a < b ? a : b; }

template <class T>
struct Pair {
  T first, second;
  OPSMITH_INLINE void operator+=(const Pair& other) {
    first += other.first, second += other.second;
  }
};
using Sums = Pair<double>;

// One vector's place in a run: whole, or the `count` elements of the tail.
template <class T>
struct Place {
  int64_t index, count = 0;
  OPSMITH_INLINE Vec<T> operator()(const T* run) const {
    return count ? Vec<T>::load(run + index, count) : Vec<T>::load(run + index);
  }
  OPSMITH_INLINE void store(T* run, Vec<T> value) const {
    count ? value.store(run + index, count) : value.store(run + index);
  }
};

#define OPSMITH_INLINED __attribute__((always_inline))

template <class T, class Body>
OPSMITH_INLINE void each_place(int64_t length, const Body body) {
  int64_t i = 0;
  for (; i + Vec<T>::kLanes <= length; i += Vec<T>::kLanes) body(Place<T>{i});
  if (i < length) body(Place<T>{i, length - i});
}

struct Runs {
  int64_t count, length, stride;
};

// Sums of the two vectors that `term(place)` gives.
template <class T, class Term>
OPSMITH_INLINE Sums sum_runs(Runs runs, const Term term) {
  using V = Vec<T>;
  constexpr int64_t lanes = V::kLanes;
  Sums total{};
  Pair<V> even{0, 0}, odd{0, 0};
  int64_t pending = 0;
  const auto flush = [&]() OPSMITH_INLINED {
    even += odd;
    total += {sum_lanes(even.first), sum_lanes(even.second)};
    even = odd = {0, 0}, pending = 0;
  };
  for (int64_t run = 0; run < runs.count; ++run) {
    int64_t i = run * runs.stride;
    const int64_t end = i + runs.length;
    for (; i + 2 * lanes <= end; i += 2 * lanes) {
      even += term(Place<T>{i}), odd += term(Place<T>{i + lanes});
      if (++pending >= kStretch) flush();
    }
    if (i + lanes <= end) even += term(Place<T>{i}), i += lanes;
    if (i < end) {
      const Pair<V> tail = term(Place<T>{i, end - i});
      const auto inside = V::iota() < V(end - i);
      odd += {blend(inside, tail.first, V(0)), blend(inside, tail.second, V(0))};
    }
    if (++pending >= kStretch) flush();
  }
  flush();
  return total;
}

// Adds `term(row, place)` over the rows, and over each `fold` adjacent columns, into `totals`.
template <class T, class Term>
void sum_columns(int64_t rows, int64_t width, int64_t fold, Sums* totals, const Term& term) {
  constexpr int64_t kTile = 1024, kMostBands = 16;
  // The bands depend on the shape alone, so that the sums do not depend on the thread count.
  const int64_t bands = lesser(ceil_div(rows, kStretch), kMostBands);
  const int64_t tiles = ceil_div(width, kTile);
  const bool merges = bands != 1 || fold > 1;
  const Scratch<Sums> partial(merges ? bands * width : 0);
  const int64_t grain = grain_for(rows / bands * lesser(width, kTile));
  parallel_for(bands * tiles, grain, [&](int64_t begin, int64_t end) {
    for (int64_t task = begin; task < end; ++task) {
      const int64_t band = task / tiles, left = task % tiles * kTile;
      const int64_t length = lesser(kTile, width - left), last = rows * (band + 1) / bands;
      Sums* sums = merges ? &partial[band * width + left] : totals + left;
      for (int64_t i = 0; i < length; ++i) sums[i] = {};
      for (int64_t row = rows * band / bands; row < last;) {
        alignas(64) T first[kTile], second[kTile];
        for (int64_t i = 0; i < length; i += Vec<T>::kLanes)
          Vec<T>(0).store(first + i), Vec<T>(0).store(second + i);
        for (const int64_t stop = lesser(row + kStretch, last); row < stop; ++row) {
          each_place<T>(length, [&, left, row, term](Place<T> at) OPSMITH_INLINED {
            const Pair<Vec<T>> value = term(row, Place<T>{left + at.index, at.count});
            const Place<T> whole{at.index};
            whole.store(first, whole(first) + value.first);
            whole.store(second, whole(second) + value.second);
          });
        }
        for (int64_t i = 0; i < length; ++i) sums[i] += {first[i], second[i]};
      }
    }
  });
  if (!merges) return;
  for (int64_t i = 0; i < width / fold; ++i) totals[i] = {};
  for (int64_t band = 0; band < bands; ++band)
    for (int64_t j = 0; j < fold; ++j)
      for (int64_t i = 0, count = width / fold; i < count; ++i)
        totals[i] += partial[band * width + i * fold + j];
}

// Standardizes an element as `(x - center) * scale - excess`.
template <class T>
struct Rounded {
  T center, scale, excess;
};

// A set's mean is `center + excess`: x - center is exact for values far from zero, and the excess
// goes into a later term.
template <class T>
struct Standard {
  T center;
  double excess, scale;

  Rounded<T> rounded() const { return {center, T(scale), T(excess * scale)}; }
};

// The gradient of a set's input: `grad * weight * scale + (x - center) * slope + offset`.
struct Correction {
  double slope, offset;
};

template <class T>
struct Normalizer : NormLayout {
  using V = Vec<T>;
  using At = Place<T>;
  const T *x, *weight;
  double *means, *variances, eps;
  int64_t group_size = channels * positions, width = groups * group_size;

  Normalizer(NormLayout layout, const Tensor& input, const Tensor& weights, const Tensor& moments,
             double epsilon)
      : NormLayout(layout),
        x(input.data<T>()),
        weight(data_of(weights)),
        means(moments.data<double>()),
        variances(means + sets()),
        eps(epsilon) {}

  static T* data_of(const Tensor& tensor) { return tensor.defined() ? tensor.data<T>() : nullptr; }
  double weight_of(int64_t channel) const { return weight ? weight[channel] : 1; }
  // The runs that one channel has in a set.
  Runs channel_runs() const { return {spans_batch() ? samples : 1, positions, width}; }
  Standard<T> standard(int64_t set) const {
    const T center = means[set];
    const double excess = __builtin_isfinite(center) ? means[set] - center : 0;
    return {center, excess, 1 / __builtin_sqrt(variances[set] + eps)};
  }

  template <class Body>
  void each_set(const Body& body) const {
    parallel_for(sets(), grain_for(2 * set_size()), [&](int64_t begin, int64_t end) {
      for (int64_t set = begin, group = begin % groups; set < end; ++set) {
        body(set, group);
        if (++group == groups) group = 0;
      }
    });
  }

  // Fills a row of a sample's width with a value per channel.
  template <class Value>
  void spread(T* row, const Value& value_of) const {
    for (int64_t channel = 0, count = groups * channels; channel < count; ++channel)
      row[channel] = value_of(channel);
    stretch(row);
  }
  // Repeats each channel's value, from the start of a row, for all its positions.
  void stretch(T* row) const {
    for (int64_t times = positions, channel = groups * channels; times > 1 && channel-- > 0;) {
      const T value = row[channel];
      for (int64_t i = 0; i < times; ++i) row[channel * times + i] = value;
    }
  }
  // A parameter with an element per column: itself if it has, else a copy in `row`.
  const T* per_column(const T* parameter, T missing, T* row) const {
    if (parameter && positions == 1) return parameter;
    spread(row, [&](int64_t channel) { return parameter ? parameter[channel] : missing; });
    return row;
  }

  // From the sums of x - center and of its square.
  void set_moments(int64_t set, T center, Sums around) const {
    const double excess = statistic == kRms ? 0 : around.first / set_size();
    const double variance = around.second / set_size() - excess * excess;
    means[set] = center + excess;
    variances[set] = variance < 0 ? 0 : variance;
  }

  void measure(int64_t set) const {
    const T* source = x + set * group_size;
    const Runs runs{channel_runs().count, group_size, width};
    const auto value = [=](At at) OPSMITH_INLINED { return Pair<V>{at(source), 0}; };
    const T center = statistic == kRms ? 0 : sum_runs<T>(runs, value).first / set_size();
    set_moments(set, center, sum_runs<T>(runs, [=](At at) OPSMITH_INLINED {
                  const V d = at(source) - center;
                  return Pair<V>{d, d * d};
                }));
  }

  // Up to a vector of sets that are one short run each, a set per lane.
  void measure_small(int64_t first, int64_t count) const {
    const Normalizer own = *this;  // Stores cannot change a copy, so the loops vectorise.
    alignas(64) T tile[kSmallSet][V::kLanes], results[3][V::kLanes];
    const T* source = x + first * group_size;
    for (int64_t j = 0; count < V::kLanes && j < own.group_size; ++j) V(0).store(tile[j]);
    pack<T>({source, 1, own.group_size}, own.group_size, count, tile[0], V::kLanes);
    V center = 0, sum = 0, squares = 0;
    for (int64_t j = 0; statistic != kRms && j < own.group_size; ++j) center += V::load(tile[j]);
    center = center / V(own.group_size);
    for (int64_t j = 0; j < own.group_size; ++j) {
      const V d = V::load(tile[j]) - center;
      sum += d, squares += d * d;
    }
    center.store(results[0]), sum.store(results[1]), squares.store(results[2]);
    for (int64_t i = 0; i < count; ++i)
      own.set_moments(first + i, results[0][i], {results[1][i], results[2][i]});
  }

  // From the sums of weight * grad and of weight * grad * (x - center).
  Correction correction(const Standard<T>& s, Sums sums) const {
    const double share = s.scale / set_size();
    const double slope = -(sums.second - s.excess * sums.first) * s.scale * s.scale * share;
    return {slope, (statistic == kRms ? 0 : -sums.first * share) - s.excess * slope};
  }

  void forward_runs(T* y, const T* bias) const {
    const Runs runs = channel_runs();
    const auto apply = [&](int64_t set, int64_t group, int64_t first_run, int64_t last_run) {
      const Standard<T> s = standard(set);
      for (int64_t c = 0; c < channels; ++c) {
        const int64_t channel = group * channels + c;
        const double gain = s.scale * weight_of(channel);
        const V center = s.center, factor = gain;
        const V shift = (bias ? bias[channel] : 0) - (s.excess ? s.excess * gain : 0);
        for (int64_t run = first_run; run < last_run; ++run) {
          const int64_t start = set * group_size + c * positions + run * width;
          each_place<T>(positions, [=, from = x + start, to = y + start](At at) OPSMITH_INLINED {
            at.store(to, (at(from) - center) * factor + shift);
          });
        }
      }
    };
    if (statistic != kGiven)
      return each_set(
          [&](int64_t set, int64_t group) { measure(set), apply(set, group, 0, runs.count); });
    // With nothing to measure, memory order is the fastest.
    parallel_for(samples * groups, grain_for(positions), [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i)
        apply(i % groups, i % groups, i / groups, i / groups + 1);
    });
  }

  void forward_rows(T* y, const T* bias) const {
    const Scratch<T> rows(2 * width);
    const T *gains = per_column(weight, 1, &rows[0]), *shifts = per_column(bias, 0, &rows[width]);
    // Each step takes a batch of sets, if they fit the cache, so that their latencies overlap.
    const int64_t batch = group_size <= 256 ? V::kLanes : 1;
    parallel_for(sets(), grain_for(2 * group_size), [&](int64_t set, int64_t end) {
      for (int64_t group = set % groups; set < end;) {
        const int64_t count = lesser(batch, end - set);
        if (group_size <= kSmallSet) measure_small(set, count);
        for (int64_t i = 0; group_size > kSmallSet && i < count; ++i) measure(set + i);
        Rounded<T> standards[V::kLanes];
        for (int64_t i = 0; i < count; ++i) standards[i] = standard(set + i).rounded();
        for (int64_t i = 0; i < count; ++i, ++set, group = group + 1 < groups ? group + 1 : 0) {
          const V center = standards[i].center, scale = standards[i].scale,
                  excess = standards[i].excess;
          const T *from = x + set * group_size, *w = gains + group * group_size;
          const T* b = shifts + group * group_size;
          each_place<T>(group_size, [=, to = y + set * group_size](At at) OPSMITH_INLINED {
            at.store(to, ((at(from) - center) * scale - excess) * at(w) + at(b));
          });
        }
      }
    });
  }

  template <class Body>
  void each_sample_place(const Body& body) const {
    parallel_for(samples, grain_for(width), [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row)
        each_place<T>(width,
                      [body, start = row * width](At at) OPSMITH_INLINED { body(start, at); });
    });
  }

  void forward_columns(T* y, const T* bias) const {
    const Scratch<T> rows(3 * width);
    T *centers = &rows[0], *factors = &rows[width], *shifts = &rows[2 * width];
    const T* from = x;
    if (statistic != kGiven) {
      const Scratch<Sums> sums(groups);
      const auto deviation = [=, step = width](int64_t row, At at) OPSMITH_INLINED {
        const V d = at(from + row * step) - at(centers);
        return Pair<V>{d, d * d};
      };
      spread(centers, [](int64_t) { return 0; });
      sum_columns<T>(samples, width, positions, sums.data(), deviation);
      spread(centers, [&, size = set_size()](int64_t c) { return sums[c].first / size; });
      sum_columns<T>(samples, width, positions, sums.data(), deviation);
      const Normalizer own = *this;  // Stores cannot change a copy, so the loop vectorises.
      for (int64_t c = 0; c < own.groups; ++c)
        own.set_moments(c, centers[c * own.positions], sums[c]);
    }
    for (int64_t c = 0; c < groups; ++c) {
      const Standard<T> s = standard(c);
      const double gain = s.scale * weight_of(c);
      centers[c] = s.center, factors[c] = gain;
      shifts[c] = (bias ? bias[c] : 0) - (s.excess ? s.excess * gain : 0);
    }
    for (T* row : {centers, factors, shifts}) stretch(row);
    each_sample_place([=](int64_t start, At at) OPSMITH_INLINED {
      at.store(y + start, (at(from + start) - at(centers)) * at(factors) + at(shifts));
    });
  }

  // The backward passes write `dx` if it is not null, and put in `totals` the gradients of each
  // channel's bias and weight.
  void backward_runs(const T* grad, T* dx, Sums* totals) const {
    const Runs runs = channel_runs();
    const Scratch<Sums> partial(sets() * channels);
    each_set([&](int64_t set, int64_t group) {
      const Standard<T> s = standard(set);
      const V center = s.center;
      Sums weighted{};
      for (int64_t c = 0; c < channels; ++c) {
        const int64_t start = set * group_size + c * positions;
        const T *g = grad + start, *from = x + start;
        const Sums sums = sum_runs<T>(runs, [=](At at) OPSMITH_INLINED {
          return Pair<V>{at(g), at(g) * (at(from) - center)};
        });
        partial[set * channels + c] = {sums.first, (sums.second - s.excess * sums.first) * s.scale};
        const double w = weight_of(group * channels + c);
        weighted += {w * sums.first, w * sums.second};
      }
      const Correction fix = correction(s, weighted);
      const V slope = fix.slope, offset = fix.offset;
      const bool given = statistic == kGiven;
      for (int64_t c = 0; dx && c < channels; ++c) {
        const V factor = s.scale * weight_of(group * channels + c);
        for (int64_t run = 0; run < runs.count; ++run) {
          const int64_t start = set * group_size + c * positions + run * width;
          const T *g = grad + start, *from = x + start;
          each_place<T>(positions, [=, to = dx + start](At at) OPSMITH_INLINED {
            const V direct = at(g) * factor;
            at.store(to, given ? direct : direct + ((at(from) - center) * slope + offset));
          });
        }
      }
    });
    const int64_t count = groups * channels;
    for (int64_t c = 0; c < count; ++c) totals[c] = partial[c];
    for (int64_t start = count; start < sets() * channels; start += count)
      for (int64_t c = 0; c < count; ++c) totals[c] += partial[start + c];
  }

  void backward_rows(const T* grad, T* dx, Sums* totals, bool wants_totals) const {
    const Scratch<T> row(width);
    const Scratch<Rounded<T>> rounded(sets());
    const T* gains = per_column(weight, 1, row.data());
    each_set([&](int64_t set, int64_t group) {
      Standard<T> s = standard(set);
      // One element less its mean is constant. The formula would leave its rounding error.
      if (group_size == 1 && statistic != kRms) s.scale *= 0;
      rounded[set] = s.rounded();
      if (!dx) return;
      const V center = s.center, scale = s.scale;
      const T *g = grad + set * group_size, *from = x + set * group_size;
      const T* w = gains + group * group_size;
      const Correction fix =
          correction(s, sum_runs<T>({1, group_size, 0}, [=](At at) OPSMITH_INLINED {
                       const V weighted = at(g) * at(w);
                       return Pair<V>{weighted, weighted * (at(from) - center)};
                     }));
      const V slope = fix.slope, offset = fix.offset;
      each_place<T>(group_size, [=, to = dx + set * group_size](At at) OPSMITH_INLINED {
        at.store(to, at(g) * at(w) * scale + ((at(from) - center) * slope + offset));
      });
    });
    for (int64_t group = 0; wants_totals && group < groups; ++group) {
      const T *g = grad + group * group_size, *from = x + group * group_size;
      const Rounded<T>* standards = &rounded[group];
      sum_columns<T>(samples, group_size, positions, totals + group * channels,
                     [=, step = width, count = groups](int64_t n, At at) OPSMITH_INLINED {
                       const Rounded<T> s = standards[n * count];
                       const V unit = (at(from + n * step) - s.center) * s.scale - s.excess;
                       return Pair<V>{at(g + n * step), at(g + n * step) * unit};
                     });
    }
  }

  void backward_columns(const T* grad, T* dx, Sums* totals) const {
    const Scratch<T> rows(4 * width);
    T *centers = &rows[0], *factors = &rows[width];
    T *slopes = &rows[2 * width], *offsets = &rows[3 * width];
    const T* from = x;
    spread(centers, [&](int64_t c) { return means[c]; });
    sum_columns<T>(samples, width, positions, totals,
                   [=, step = width](int64_t row, At at) OPSMITH_INLINED {
                     const V g = at(grad + row * step);
                     return Pair<V>{g, g * (at(from + row * step) - at(centers))};
                   });
    for (int64_t c = 0; c < groups; ++c) {
      const Standard<T> s = standard(c);
      const double w = weight_of(c);
      const Correction fix = correction(s, {w * totals[c].first, w * totals[c].second});
      totals[c].second = (totals[c].second - s.excess * totals[c].first) * s.scale;
      factors[c] = s.scale * w, slopes[c] = fix.slope, offsets[c] = fix.offset;
    }
    if (!dx) return;
    for (T* row : {factors, slopes, offsets}) stretch(row);
    each_sample_place([=, given = statistic == kGiven](int64_t start, At at) OPSMITH_INLINED {
      const V direct = at(grad + start) * at(factors);
      const V rest = (at(from + start) - at(centers)) * at(slopes) + at(offsets);
      at.store(dx + start, given ? direct : direct + rest);
    });
  }
};

}  // namespace

void _moving_average_cpu(const Tensor& out, const Tensor& latest, double kept, double gain) {
  dispatch<float, double, Half, BFloat16>(out.dtype(), [&]<class T>() {
    T* average = out.data<T>();
    const double* values = latest.data<double>();
    for (int64_t i = 0, count = out.numel(); i < count; ++i)
      average[i] = average[i] * kept + values[i] * gain;
  });
}

void _normalize_cpu(const Tensors<2>& out, const Tensor& input, const Tensor& weight,
                    const Tensor& bias, const Tensor& mean, const Tensor& var, IntList layout,
                    int64_t statistic, double eps) {
  if (is_half(input.dtype()))
    return run_widened(_normalize_cpu, out, input, weight, bias, mean, var, layout, statistic, eps);
  if (input.numel() == 0) return transfer(out[1], Scalar(0));
  const HostUnlock unlock(input.numel() >= kGrain);
  dispatch_float(input.dtype(), [&]<class T>() {
    const Normalizer<T> norm({layout, statistic}, input, weight, out[1], eps);
    for (int64_t c = 0; statistic == kGiven && c < norm.groups; ++c)
      norm.means[c] = mean.data<T>()[c], norm.variances[c] = var.data<T>()[c];
    T *y = out[0].data<T>(), *shifts = norm.data_of(bias);
    if (norm.positions >= kFewPositions) return norm.forward_runs(y, shifts);
    norm.spans_batch() ? norm.forward_columns(y, shifts) : norm.forward_rows(y, shifts);
  });
}

void _normalize_backward_cpu(const Tensors<3>& out, const Tensor& grad_output, const Tensor& input,
                             const Tensor& weight, const Tensor& moments, IntList layout,
                             int64_t statistic, double eps, bool for_input, bool for_weight,
                             OptionalIntList bias_size) {
  if (is_half(input.dtype()))
    return run_widened(_normalize_backward_cpu, out, grad_output, input, weight, moments, layout,
                       statistic, eps, for_input, for_weight, bias_size);
  if (input.numel() == 0) {
    for (const Tensor& result : out)
      if (result.defined()) transfer(result, Scalar(0));
    return;
  }
  const HostUnlock unlock(input.numel() >= kGrain);
  dispatch_float(input.dtype(), [&]<class T>() {
    const Normalizer<T> norm({layout, statistic}, input, weight, moments, eps);
    const T* grad = grad_output.data<T>();
    T *dx = norm.data_of(out[0]), *dw = norm.data_of(out[1]), *db = norm.data_of(out[2]);
    const int64_t count = norm.groups * norm.channels;
    const Scratch<Sums> totals(count);
    if (norm.positions >= kFewPositions) {
      norm.backward_runs(grad, dx, totals.data());
    } else if (norm.spans_batch()) {
      norm.backward_columns(grad, dx, totals.data());
    } else {
      norm.backward_rows(grad, dx, totals.data(), dw || db);
    }
    for (int64_t c = 0; db && c < count; ++c) db[c] = totals[c].first;
    for (int64_t c = 0; dw && c < count; ++c) dw[c] = totals[c].second;
  });
}

}  // namespace opsmith::OPSMITH_ISA
