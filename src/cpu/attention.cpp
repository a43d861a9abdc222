// Attention a tile of scores at a time, with a softmax that is corrected as higher scores turn up.
// The backward pass computes each tile again, so neither keeps more than a tile per thread.
#include <algorithm>
#include <numeric>

#include "core/parallel.h"
#include "cpu/attention_loops.h"
#include "cpu/gemm_kernels.h"
#include "cpu/gemm_matrix.h"
#include "cpu/widened.h"
#include "op/_attention.h"
#include "op/_attention_backward.h"
#include "ops/layout.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

// Multiply-adds that are worth a thread.
constexpr double kWorkPerThread = 1 << 18;
// Fewer queries, or wider heads, leave the keys and values to the general product.
constexpr int64_t kQueriesToPack = 5, kWidestToPack = 512;
constexpr int64_t kForwardTileRows = 24, kFewTilesPerBand = 4, kMostTilesPerBand = 32;

// The matrix that `tensor` has at a place in `batch`. A dim of the tensor that is smaller than the
// batch's repeats each of its entries, which covers both broadcasting and shared heads.
template <class T>
MatrixRef<T> matrix_at(const Tensor& tensor, IntList batch, IntList place) {
  if (!tensor.defined()) return {};
  const IntList sizes = tensor.sizes(), strides = tensor.strides();
  const int64_t rank = sizes.size();
  const auto stride = [&](int64_t d) { return d < 0 || sizes[d] == 1 ? 0 : strides[d]; };
  T* data = tensor.data<T>();
  for (int64_t d = rank - 3, b = batch.size() - 1; d >= 0; --d, --b)
    data += (sizes[d] == batch[b] ? place[b] : place[b] / (batch[b] / sizes[d])) * strides[d];
  return {data, stride(rank - 2), stride(rank - 1)};
}

// For a result, whose rows the product needs to be contiguous even if they have one element.
template <class T>
MatrixRef<T> result_at(const Tensor& tensor, IntList batch, IntList place) {
  if (!tensor.defined()) return {};
  return {matrix_at<T>(tensor, batch, place).data, tensor.stride(-2), 1};
}

Dims unravel(int64_t index, IntList sizes) {
  Dims place(sizes);
  for (int64_t d = sizes.size() - 1; d >= 0; index /= sizes[d--]) place[d] = index % sizes[d];
  return place;
}

template <class T>
struct Head {
  MatrixRef<const T> q, k, v, added;
  MatrixRef<const bool> allowed;
};

template <class T>
struct Attention {
  Attention(const Tensor& query, const Tensor& key, const Tensor& value, const Tensor& given_mask,
            const Tensor& output, bool is_causal, double scale, int64_t most_rows)
      : query(wide_input(query)),
        key(wide_input(key)),
        value(wide_input(value)),
        mask(given_mask),
        batch(output.sizes().first(output.dim() - 2)),
        queries(query.size(-2)),
        keys(key.size(-2)),
        width(query.size(-1)),
        value_width(value.size(-1)),
        is_causal(is_causal),
        scale(scale),
        tile_rows(std::min(queries, most_rows)),
        tile_columns(std::min<int64_t>(keys, 1024 / sizeof(T))),
        pitch((((tile_columns - 1) / kCacheLine<T> + 1) | 1) * kCacheLine<T>) {
    if (mask.defined() && mask.is_floating() && mask.dtype() != kDTypeOf<T>)
      mask = packed_copy(mask, kDTypeOf<T>);
  }

  double work() const { return 1.0 * product(batch) * queries * keys * (width + value_width + 32); }
  // How many keys, from the first, the queries before `end` can see.
  int64_t keys_seen(int64_t end) const { return is_causal ? std::min(keys, end) : keys; }

  int64_t room_for_turned(int64_t depth) const {
    return packs() ? gemm_prepack_room(depth, tile_columns) : 0;
  }
  int64_t room_for_rows(int64_t columns) const {
    return packs() ? gemm_prepack_room(tile_columns, columns) : 0;
  }
  bool packs() const {
    return queries >= kQueriesToPack && std::min(width, value_width) > 0 &&
           std::max(width, value_width) <= kWidestToPack;
  }
  // A right operand as `multiply` takes it.
  MatrixRef<const T> prepare(const MatrixRef<const T>& b, int64_t k, int64_t n, T* room) const {
    return packs() ? prepack(b, k, n, room) : b;
  }
  void multiply(const Gemm<T>& product) const { packs() ? prepacked(product) : gemm(product); }
  // The product of some rows and a prepared, transposed block of keys or values.
  void fill(const ScoreTile<T>& tile, int64_t depth, const MatrixRef<const T>& left,
            const MatrixRef<const T>& turned, T alpha) const {
    const int64_t n = packs() ? (tile.columns + loops.lanes - 1) & -loops.lanes : tile.columns;
    multiply({tile.rows, n, depth, left, turned, {tile.data, pitch, 1}, {}, alpha});
  }

  Head<T> head_at(IntList place) const {
    const bool is_bool = mask.defined() && !mask.is_floating();
    const auto read = [&](const Tensor& x) { return matrix_at<const T>(x, batch, place); };
    return {read(query), read(key), read(value), is_bool ? MatrixRef<const T>{} : read(mask),
            is_bool ? matrix_at<const bool>(mask, batch, place) : MatrixRef<const bool>{}};
  }

  ScoreTile<T> scores(T* data, const Head<T>& head, int64_t row, int64_t rows, int64_t column,
                      int64_t columns, const MatrixRef<const T>& turned_keys) const {
    const ScoreTile<T> tile{data, pitch, rows, columns, is_causal ? row + 1 - column : columns};
    fill(tile, width, from(head.q, row, 0), turned_keys, scale);
    if (head.added.data) loops.add(tile, from(head.added, row, column));
    if (head.allowed.data) loops.hide(tile, from(head.allowed, row, column));
    return tile;
  }

  Tensor query, key, value, mask;
  IntList batch;
  int64_t queries, keys, width, value_width;
  bool is_causal;
  T scale;
  int64_t tile_rows, tile_columns, pitch;
  AttentionLoops<T> loops = OPSMITH_PICK(attention_loops<T>)();
  decltype(&baseline::gemm_prepack<T>) prepack = OPSMITH_PICK(gemm_prepack<T>);
  void (*prepacked)(const Gemm<T>&) = OPSMITH_PICK(gemm_prepacked<T>);
};

// The padding of tiles and panels is computed on, where stray subnormals would slow the loops.
template <class T>
struct ClearScratch : Scratch<T> {
  explicit ClearScratch(int64_t size) : Scratch<T>(size) { std::fill_n(this->data(), size, 0); }
};

// A band is some tiles of queries, which share the cost of packing the keys and values.
template <class T>
void attend_band(const Attention<T>& a, const Head<T>& head, int64_t begin, int64_t end,
                 const MatrixRef<T>& out, T* statistics, T* scratch) {
  T* key_room = scratch + a.tile_rows * a.pitch;
  T* value_room = key_room + a.room_for_turned(a.width);
  for (int64_t column = 0; column < a.keys_seen(end); column += a.tile_columns) {
    const int64_t most = std::min(a.tile_columns, a.keys_seen(end) - column);
    const auto keys = a.prepare(transposed(from(head.k, column, 0)), a.width, most, key_room);
    const auto values = a.prepare(from(head.v, column, 0), most, a.value_width, value_room);
    for (int64_t row = begin; row < end; row += a.tile_rows) {
      const int64_t rows = std::min(a.tile_rows, end - row),
                    left = a.keys_seen(row + rows) - column;
      if (left <= 0) continue;
      const auto tile = a.scores(scratch, head, row, rows, column, std::min(most, left), keys);
      const MatrixRef<T> sums = from(out, row, 0), so_far = column ? sums : MatrixRef<T>{};
      a.loops.accumulate(tile, statistics + 2 * row, so_far, a.value_width);
      a.multiply({rows,
                  a.value_width,
                  tile.columns,
                  {scratch, a.pitch, 1},
                  values,
                  sums,
                  as_addend(so_far)});
      if (left <= most) a.loops.conclude(rows, statistics + 2 * row, sums, a.value_width);
    }
  }
}

template <class T>
void attend(const Attention<T>& a, const Tensor& output, const Tensor& statistics) {
  // Causal bands differ in cost, so there are several tasks per thread. Results are the same for
  // any cut between tiles.
  const int64_t wanted =
      num_threads() == 1 ? 1 : std::clamp<double>(a.work() / kWorkPerThread, 1, 8 * num_threads());
  const int64_t heads = product(a.batch), tiles = (a.queries - 1) / a.tile_rows + 1;
  const int64_t bands =
      std::max((tiles - 1) / kMostTilesPerBand + 1,
               std::min((wanted - 1) / heads + 1, (tiles - 1) / kFewTilesPerBand + 1));
  const int64_t items = heads * bands, tasks = std::min(wanted, items);
  const HostUnlock unlock(a.work() > kWorkPerThread);
  const auto run = [&](int64_t task) {
    const ClearScratch<T> scratch(a.tile_rows * a.pitch + a.room_for_turned(a.width) +
                                  a.room_for_rows(a.value_width));
    for (int64_t item = items * task / tasks; item < items * (task + 1) / tasks; ++item) {
      const Dims place = unravel(item / bands, a.batch);
      const int64_t band = bands - 1 - item % bands;
      attend_band(a, a.head_at(place), tiles * band / bands * a.tile_rows,
                  std::min(tiles * (band + 1) / bands * a.tile_rows, a.queries),
                  result_at<T>(output, a.batch, place),
                  result_at<T>(statistics, a.batch, place).data, scratch.data());
    }
  };
  tasks == 1 ? run(0) : parallel_tasks(tasks, run);
}

// Adds one head's share to each of `grads` that is defined.
template <class T>
void differentiate_head(const Attention<T>& a, IntList place, const Tensor& grad_output,
                        const Tensor& output, const Tensor& statistics, const Tensors<4>& grads,
                        T* scratch) {
  const int64_t pitch = a.pitch;
  T *weights = scratch, *of_scores = weights + a.tile_rows * pitch;
  T *key_room = of_scores + a.tile_rows * pitch,
    *value_room = key_room + a.room_for_turned(a.width);
  T* row_room = value_room + a.room_for_turned(a.value_width);
  T* row_dots = row_room + a.room_for_rows(a.width);
  const auto read = [&](const Tensor& x) { return matrix_at<const T>(x, a.batch, place); };
  const Head<T> head = a.head_at(place);
  const auto g = read(grad_output), out = read(output), totals = read(statistics);
  const auto dq = result_at<T>(grads[0], a.batch, place),
             dk = result_at<T>(grads[1], a.batch, place);
  const auto dv = result_at<T>(grads[2], a.batch, place),
             dm = matrix_at<T>(grads[3], a.batch, place);
  const auto add_product = [](int64_t m, int64_t n, int64_t depth, const MatrixRef<const T>& left,
                              const MatrixRef<const T>& right, const MatrixRef<T>& sum, T alpha) {
    if (sum.data) gemm(Gemm<T>{m, n, depth, left, right, sum, as_addend(sum), alpha});
  };
  // A row's weights times their gradients add up to its output times that one's gradient.
  for (int64_t i = 0; i < a.queries; ++i)
    row_dots[i] = a.loops.dot(from(g, i, 0).data, from(out, i, 0).data, a.value_width);
  for (int64_t column = 0; column < a.keys_seen(a.queries); column += a.tile_columns) {
    const int64_t most = std::min(a.tile_columns, a.keys_seen(a.queries) - column);
    const auto k = from(head.k, column, 0), v = from(head.v, column, 0);
    const auto turned_keys = a.prepare(transposed(k), a.width, most, key_room);
    const auto turned_values = a.prepare(transposed(v), a.value_width, most, value_room);
    const auto keys = a.prepare(k, most, a.width, row_room);
    for (int64_t row = a.is_causal ? column : 0; row < a.queries; row += a.tile_rows) {
      const int64_t rows = std::min(a.tile_rows, a.queries - row);
      const int64_t columns = std::min(most, a.keys_seen(row + rows) - column);
      const auto tile = a.scores(weights, head, row, rows, column, columns, turned_keys);
      a.loops.normalize(tile, from(totals, row, 0).data);
      add_product(columns, a.value_width, rows, {weights, 1, pitch}, from(g, row, 0),
                  from(dv, column, 0), 1);
      if (!dq.data && !dk.data && !dm.data) continue;
      a.fill({of_scores, pitch, rows, columns, columns}, a.value_width, from(g, row, 0),
             turned_values, 1);
      a.loops.differentiate(tile, row_dots + row, of_scores);
      if (const auto sums = from(dq, row, 0); dq.data)
        a.multiply(
            {rows, a.width, columns, {of_scores, pitch, 1}, keys, sums, as_addend(sums), a.scale});
      add_product(columns, a.width, rows, {of_scores, 1, pitch}, from(head.q, row, 0),
                  from(dk, column, 0), a.scale);
      for (int64_t i = 0; i < rows && dm.data; ++i) {
        T* sums = from(dm, row + i, column).data;
        for (int64_t j = 0; j < columns; ++j)
          sums[j * dm.column_stride] += of_scores[i * pitch + j];
      }
    }
  }
}

template <class T>
void differentiate(const Attention<T>& a, const Tensor& grad_output, const Tensor& output,
                   const Tensor& statistics, const Tensors<4>& grads) {
  // Heads that add to the same part of a gradient go to one thread, in order.
  Dims apart(a.batch), together(a.batch);
  for (int64_t d = 0; d < a.batch.size(); ++d) {
    const int64_t from_end = a.batch.size() + 2 - d;
    for (const Tensor& grad : grads)
      if (grad.defined())
        apart[d] = std::gcd(apart[d], grad.dim() < from_end ? 1 : grad.size(-from_end));
    together[d] /= apart[d];
  }
  const int64_t items = product(apart);
  const HostUnlock unlock(a.work() > kWorkPerThread);
  parallel_for(items, items * kWorkPerThread / 2 / a.work() + 1, [&](int64_t begin, int64_t end) {
    const ClearScratch<T> scratch(
        checked_add(2 * a.tile_rows * a.pitch + a.room_for_turned(a.width) +
                        a.room_for_turned(a.value_width) + a.room_for_rows(a.width),
                    a.queries));
    for (int64_t item = begin; item < end; ++item) {
      const Dims outer = unravel(item, apart);
      for (int64_t head = 0; head < product(together); ++head) {
        Dims place = unravel(head, together);
        for (int64_t d = 0; d < place.size(); ++d) place[d] += outer[d] * together[d];
        differentiate_head(a, place, grad_output, output, statistics, grads, scratch.data());
      }
    }
  });
}

Tensor with_dense_rows(const Tensor& x) {
  return x.stride(-1) == 1 ? x : packed_copy(x, x.dtype());
}

}  // namespace

void _attention_cpu(const Tensors<2>& out, const Tensor& query, const Tensor& key,
                    const Tensor& value, const Tensor& attn_mask, bool is_causal, double scale,
                    bool) {
  if (key.size(-2) == 0) return transfer(out[0], Scalar(0)), transfer(out[1], Scalar(0));
  dispatch_float(out[0].dtype(), [&]<class T>() {
    attend(Attention<T>(query, key, value, attn_mask, out[0], is_causal, scale, kForwardTileRows),
           out[0], out[1]);
  });
}

void _attention_backward_cpu(const Tensors<4>& out, const Tensor& grad_output, const Tensor& query,
                             const Tensor& key, const Tensor& value, const Tensor& attn_mask,
                             const Tensor& output, const Tensor& statistics, bool is_causal,
                             double scale, bool, IntList) {
  Tensors<4> grads;
  for (int i = 0; i < 4; ++i)
    if (out[i].defined()) transfer(grads[i] = wide_result(out[i]), Scalar(0));
  dispatch_float(output.dtype(), [&]<class T>() {
    if (output.numel() == 0 || key.size(-2) == 0) return;
    // Half of a tile on the diagonal is wasted, so short causal sequences get low ones.
    const int64_t tile_rows = is_causal && query.size(-2) <= 512 ? 48 : 96;
    differentiate(Attention<T>(query, key, value, attn_mask, output, is_causal, scale, tile_rows),
                  with_dense_rows(grad_output), with_dense_rows(output), as_contiguous(statistics),
                  grads);
  });
  for (int i = 0; i < 4; ++i)
    if (out[i].defined()) transfer(out[i], grads[i]);
}

}  // namespace opsmith
