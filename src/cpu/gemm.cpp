// Chooses a kernel for a product and shares the work among threads. Whatever affects rounding (the
// kernel, the orientation, the cuts along k) follows from sizes and strides alone.
#include "cpu/gemm.h"

#include <algorithm>

#include "core/allocator.h"
#include "core/parallel.h"
#include "core/thread_state.h"
#include "cpu/gemm_kernels.h"
#include "cpu/gemm_matrix.h"

namespace opsmith {
namespace {

// Costs count float multiply-adds at full speed. This much takes about 5 us on one AVX2 core.
constexpr double kCostPerThread = 1 << 18;
// Above this a thread's share is cut again, so that the others can relieve a slow one.
constexpr double kCostPerTask = 1 << 26;

template <class T>
using Kernel = void (*)(const Gemm<T>&);

template <class T>
double cost(double m, double n, double k) {
  return (m * n * (k + 8) + 8 * (m + n) * k) * (sizeof(T) / 4) + 1000;
}

// The rows [row, row + m) and columns [column, column + n) of one batch.
template <class T>
Gemm<T> piece(const Gemm<T>& p, int64_t batch, int64_t row, int64_t m, int64_t column, int64_t n) {
  const auto part = [batch](auto x, int64_t i, int64_t j) {
    x.data += batch * x.batch_stride;
    return from(x, i, j);
  };
  return {m,
          n,
          p.k,
          part(p.a, row, 0),
          part(p.b, 0, column),
          part(p.c, row, column),
          part(p.addend, row, column),
          p.alpha,
          p.beta};
}

// For products too small or too scattered to vectorise.
template <class T>
void gemm_plain(const Gemm<T>& p) {
  for (int64_t i = 0; i < p.m; ++i) {
    for (int64_t j = 0; j < p.n; ++j) {
      double sum = 0;
      for (int64_t l = 0; l < p.k; ++l) sum += *from(p.a, i, l).data * *from(p.b, l, j).data;
      const T scaled = p.k ? p.alpha * sum : 0;
      finish(&scaled, 0, 1, 1, p.beta, from(p.addend, i, j), from(p.c, i, j));
    }
  }
}

// The same product, as the transpose of c.
template <class T>
void transpose(Gemm<T>& p) {
  std::swap(p.m, p.n);
  std::swap(p.a, p.b);
  for (MatrixRef<const T>* x : {&p.a, &p.b, &p.addend}) *x = transposed(*x);
  p.c = transposed(p.c);
}

// With few rows, reading the weights takes as long as the arithmetic, and is best hidden behind it.
bool suits_panels(const Gemm<float>& p) {
  const bool is_layer =
      p.a.column_stride == 1 && p.b.row_stride == 1 && p.b.column_stride == p.k && p.alpha == 1 &&
      (!p.addend.data || (p.addend.row_stride == 0 && p.addend.column_stride == 1 && p.beta == 1));
  return is_layer && p.m >= 12 && p.m <= 192 && p.n >= 128 && p.k >= 64 && p.k <= 8192 &&
         p.n * p.k >= 1 << 16;
}

// May transpose the product to suit the kernel.
template <class T>
Kernel<T> choose_kernel(Gemm<T>& p) {
  if (p.m * p.n * p.k <= (p.n == 1 ? 48 : 8)) return gemm_plain<T>;
  if constexpr (std::is_same_v<T, float>) {
    if (suits_panels(p)) return OPSMITH_PICK(gemm_panels);
  }
  // Summing the lanes of each element must cost less than the padding or transposing it avoids.
  const auto dots_pay = [&](int64_t few, int64_t most) { return few <= most && p.k >= 16 * few; };
  if (p.b.row_stride == 1 && p.m <= p.n && dots_pay(p.m, 24)) return OPSMITH_PICK(gemm_dots<T>);
  // Rows of c that fill whole vectors have no padding to avoid.
  if (p.a.column_stride == 1 && p.n <= p.m && dots_pay(p.n, 12) && p.n * sizeof(T) % 64) {
    transpose(p);
    return OPSMITH_PICK(gemm_dots<T>);
  }
  if (p.m == 1 && p.n == 1) return gemm_plain<T>;
  // Vectors run along the rows of c, so a narrow c would leave lanes idle.
  if (p.n < 16 && p.m > p.n && (p.n == 1 || (p.a.row_stride == 1 && p.m >= 16 && p.k >= 8 * p.n)))
    transpose(p);
  if (p.m <= 16 && p.n >= 64 && p.b.column_stride == 1 && p.c.column_stride == 1 &&
      p.k * p.n * sizeof(T) > kGemmInPlaceBytes)
    return OPSMITH_PICK(gemm_stream<T>);
  return OPSMITH_PICK(gemm_blocks<T>);
}

// A size in whole units; the last takes what is left, from a half to one and a half.
struct Axis {
  int64_t size, unit;
  int64_t parts = 1;

  int64_t units() const { return std::max<int64_t>(1, (size + unit / 2) / unit); }
  int64_t start(int64_t part) const { return part == parts ? size : units() * part / parts * unit; }
  int64_t length(int64_t part) const { return start(part + 1) - start(part); }
};

template <class T>
void run_threaded(Kernel<T> kernel, const Gemm<T>& p, double total_cost) {
  const int64_t threads = std::min<double>(num_threads(), total_cost / kCostPerThread);
  const int64_t rounds = std::clamp(total_cost / threads / kCostPerTask, 1.0, 4.0);
  const int64_t tasks = threads == 1 ? 1 : threads * rounds;
  if (p.batches % tasks == 0 || p.batches >= 4 * tasks) {
    return parallel_tasks(tasks, [&](int64_t task) {
      for (int64_t i = p.batches * task / tasks; i < p.batches * (task + 1) / tasks; ++i)
        kernel(piece(p, i, 0, p.m, 0, p.n));
    });
  }
  // The grid whose largest piece is cheapest: square pieces read the least.
  const int64_t pieces = p.batches < tasks ? (tasks - 1) / p.batches + 1 : tasks;
  Axis rows{p.m, kGemmRowUnit}, columns{p.n, kGemmColumnUnit};
  double least = cost<T>(p.m, p.n, p.k);
  for (Axis down = rows, across = columns; down.parts <= std::min(pieces, down.units());
       ++down.parts) {
    across.parts = std::min(pieces / down.parts, across.units());
    const double largest =
        cost<T>(down.length(down.parts - 1), across.length(across.parts - 1), p.k);
    if (largest < least) least = largest, rows = down, columns = across;
  }
  parallel_tasks(p.batches * rows.parts * columns.parts, [&](int64_t task) {
    const int64_t i = task % rows.parts, j = task / rows.parts % columns.parts;
    kernel(piece(p, task / rows.parts / columns.parts, rows.start(i), rows.length(i),
                 columns.start(j), columns.length(j)));
  });
}

template <class T>
void multiply(Gemm<T> p);

// How many runs of k to multiply separately. That gives threads work when c is small, and makes a
// long sum a shallow tree, whose error stays small.
int64_t count_runs(int64_t m, int64_t n, int64_t k) {
  if (k < 2048 || m * n > 65536) return 1;
  const int64_t shortest = std::max(m, n) <= 128 && m * n >= 256 ? 1024 : 8192;
  return std::min({k / shortest, (1 << 20) / (m * n), int64_t{64}});
}

template <class T>
void multiply_in_runs(const Gemm<T>& p, int64_t runs) {
  const int64_t size = p.m * p.n, depth = p.k / runs / 16 * 16, done = runs * depth;
  const Scratch<T> partial((runs + 1) * size);
  Gemm<T> each{p.m, p.n, depth, p.a, p.b, {partial.data(), p.n, 1, size}};
  each.a.batch_stride = depth * p.a.column_stride;
  each.b.batch_stride = depth * p.b.row_stride;
  each.batches = runs;
  multiply(each);
  if (done < p.k)
    multiply<T>({p.m,
                 p.n,
                 p.k - done,
                 from(p.a, 0, done),
                 from(p.b, done, 0),
                 {&partial[runs++ * size], p.n, 1}});
  for (; runs > 1; runs = (runs + 1) / 2)
    for (int64_t i = 0; i < runs / 2 * size; ++i) partial[i] += partial[(runs + 1) / 2 * size + i];
  for (int64_t i = 0; i < size; ++i) partial[i] *= p.alpha;
  finish(partial.data(), p.n, p.m, p.n, p.beta, p.addend, p.c);
}

template <class T>
void multiply(Gemm<T> p) {
  if (p.m == 0 || p.n == 0 || p.batches == 0) return;
  if (!p.addend.data || p.beta == 0) p.addend = {};
  const double total_cost = cost<T>(p.m, p.n, p.k) * p.batches;
  if (const int64_t runs = count_runs(p.m, p.n, p.k); runs > 1) {
    const int64_t grain = p.batches * kCostPerThread / total_cost + 1;
    return parallel_for(p.batches, grain, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) multiply_in_runs(piece(p, i, 0, p.m, 0, p.n), runs);
    });
  }
  const Kernel<T> kernel = choose_kernel(p);
  // Within another kernel's task, the pieces would only run one after the other.
  if (total_cost >= 2 * kCostPerThread && !thread_state().in_parallel)
    return run_threaded(kernel, p, total_cost);
  kernel(p);
  for (int64_t i = 1; i < p.batches; ++i) kernel(piece(p, i, 0, p.m, 0, p.n));
}

}  // namespace

void gemm(const Gemm<float>& product) { multiply(product); }
void gemm(const Gemm<double>& product) { multiply(product); }

}  // namespace opsmith
