// Reduces in blocks of a fixed size and merges their totals pairwise. The error grows with the
// logarithm of the length, and the order of operations does not depend on the number of threads.
#include "ops/reduce.h"

#include "core/parallel.h"
#include "cpu/cursor.h"
#include "ops/copy_kernels.h"

namespace opsmith {
namespace {

constexpr int64_t kRunBlock = 2048;  // Elements that one horizontal fold takes.
constexpr int64_t kRowBlock = 128;   // Rows that one vertical fold takes...
constexpr int64_t kColumns = 2048;   // ...over this many results at a time.
// Rows of fewer elements would leave lanes idle, so this many of them are taken as one.
constexpr int64_t kNarrow = 64, kJoined = 16;

class Reducer {
 public:
  explicit Reducer(const ReductionTask& task)
      : out_(task.out),
        input_(task.input),
        loop_(task.op.table.loops[task.compute]),
        dtype_(dtype_of(task.compute)),
        size_(item_size(dtype_)),
        results_(out_.numel()),
        length_(input_.numel() / results_),
        mask_(task.mask) {}

  void run() {
    const bool direct = out_.dtype() == dtype_;
    if (length_ == 0) {
      Scratch<char> identities(results_ * size_);
      loop_.fold_rows(identities.data(), nullptr, 0, 0, results_, true);
      return emit(identities.data());
    }
    const int64_t inner = inner_size();
    const bool leading = inner == results_, trailing = inner == 1;
    // Rows of one block each, and small matrices, need no cursors.
    if (direct && trailing && length_ <= kRunBlock && (length_ >= 8 || results_ < 16))
      return fold_each_row();
    if (direct && leading && input_.numel() <= kRunBlock && length_ <= kRowBlock)
      return loop_.fold_rows(out_.bytes(), input_.bytes(), results_ * size_, length_, results_,
                             true);
    const bool few_columns = inner > 1 && inner < kNarrow;
    const bool narrow = few_columns && leading && length_ > kRowBlock;
    const bool slabs = few_columns && !narrow && length_ * inner >= 16;

    Dims kept, reduced;
    for (int64_t d = input_.dim() - 1; d >= 0; --d)
      if (!(mask_ >> d & 1)) kept.push_back(d);
    for (const int64_t d : stride_order(input_.strides()))
      if (mask_ >> d & 1) reduced.push_back(d);
    kept_ = Cursor(input_, input_.sizes(), kept);
    reduced_ = Cursor(input_, input_.sizes(), reduced);
    // Vectors lie along whichever side is denser in memory, unless that side is too short to fill
    // them.
    const bool across = results_ >= 8 && (length_ < 8 || std::abs(kept_.step_bytes()) <
                                                             std::abs(reduced_.step_bytes()));
    const int64_t blocks = ceil_div(length_, narrow            ? kJoined * kRowBlock
                                             : across || slabs ? kRowBlock
                                                               : kRunBlock);
    const bool in_place = direct && blocks == 1;
    Scratch<char> scratch(in_place ? 0 : blocks * results_ * size_);
    char* totals = in_place ? out_.bytes() : scratch.data();
    narrow   ? fold_narrow(totals, blocks)
    : slabs  ? fold_slabs(totals, blocks, inner)
    : across ? fold_across(totals, blocks)
             : fold_along(totals, blocks);
    for (int64_t left = blocks; left > 1; left -= left / 2)
      loop_.merge(totals, totals + (left - left / 2) * results_ * size_, left / 2 * results_);
    if (!in_place) emit(totals);
  }

 private:
  // If the input can be read where it lies as [outer, reduced, inner], that last size. Else 0.
  int64_t inner_size() const {
    if (input_.dtype() != dtype_ || !input_.is_contiguous()) return 0;
    int64_t inner = 1;
    bool any_reduced = false;
    for (int64_t d = 0; d < input_.dim(); ++d) {
      const int64_t size = input_.sizes()[d];
      if (size > 1 && mask_ >> d & 1) {
        if (inner > 1) return 0;
        any_reduced = true;
      } else if (any_reduced) {
        inner *= size;
      }
    }
    return any_reduced ? inner : results_;
  }

  void emit(const char* totals) const {
    converter(out_.dtype(), dtype_)(out_.bytes(), out_.item_size(), totals, size_, results_);
  }

  void fold_each_row() const {
    const auto fold = [this](int64_t begin, int64_t end) {
      const auto one = loop_.fold;
      const int64_t size = size_, length = length_;
      char *total = out_.bytes(), *rows = input_.bytes();
      for (int64_t i = begin; i < end; ++i) one(total + i * size, rows + i * length * size, length);
    };
    if (input_.numel() <= kRunBlock) return fold(0, results_);
    parallel_for(results_, grain_for(length_ / 2 + 16), fold);
  }

  // These fill totals[block][result].
  void fold_narrow(char* totals, int64_t blocks) const {
    const int64_t row_bytes = results_ * size_, most = kJoined * kRowBlock;
    parallel_for(blocks, grain_for(most * results_ / 2), [&](int64_t begin, int64_t end) {
      alignas(kAlignment) char joined[kJoined * kNarrow * 8];
      for (int64_t block = begin; block < end; ++block) {
        const char* data = input_.bytes() + block * most * row_bytes;
        const int64_t rows = std::min(most, length_ - block * most), rest = rows % kJoined;
        loop_.fold_rows(joined, data, kJoined * row_bytes, rows / kJoined, kJoined * results_,
                        true);
        loop_.fold_rows(joined, data + (rows - rest) * row_bytes, 0, 1, rest * results_, false);
        for (int64_t half = kJoined / 2; half > 0; half /= 2)
          loop_.merge(joined, joined + half * row_bytes, half * results_);
        __builtin_memcpy(totals + block * row_bytes, joined, row_bytes);
      }
    });
  }

  void fold_slabs(char* totals, int64_t blocks, int64_t inner) const {
    const int64_t row_bytes = inner * size_, work = std::min(length_, kRowBlock) * inner / 2 + 16;
    parallel_for(results_ / inner * blocks, grain_for(work), [&](int64_t begin, int64_t end) {
      for (int64_t slab = begin / blocks, block = begin % blocks; begin < end; ++begin) {
        const int64_t row = block * kRowBlock;
        loop_.fold_rows(totals + block * results_ * size_ + slab * row_bytes,
                        input_.bytes() + (slab * length_ + row) * row_bytes, row_bytes,
                        std::min(kRowBlock, length_ - row), inner, true);
        if (++block == blocks) block = 0, ++slab;
      }
    });
  }

  void fold_along(char* totals, int64_t blocks) const {
    parallel_for(results_ * blocks, grain_for(std::min(length_, kRunBlock) / 2 + 16),
                 [&](int64_t begin, int64_t end) {
                   alignas(kAlignment) char buffer[kRunBlock * 8];
                   Cursor kept = kept_, reduced = reduced_;
                   int64_t result = begin / blocks, block = begin % blocks;
                   kept.seek(result);
                   reduced.seek(block * kRunBlock);
                   reduced.shift(kept.pointer() - input_.bytes());
                   for (; begin < end; ++begin) {
                     const int64_t count = std::min(kRunBlock, length_ - block * kRunBlock);
                     loop_.fold(totals + (block * results_ + result) * size_,
                                reduced.view(buffer, dtype_, count), count);
                     if (++block < blocks) continue;
                     const char* previous = kept.pointer();
                     kept.advance();
                     reduced.shift(kept.pointer() - previous);
                     block = 0, ++result;
                   }
                 });
  }

  void fold_across(char* totals, int64_t blocks) const {
    // A strip ends with a long row of results, so that it can be read where it lies.
    const int64_t row = kept_.row_length() >= 16 ? kept_.row_length() : results_;
    const int64_t strips_per_row = ceil_div(row, kColumns),
                  strips = results_ / row * strips_per_row;
    parallel_for(
        blocks * strips, grain_for(std::min(length_, kRowBlock) * std::min(row, kColumns) / 2),
        [&](int64_t begin, int64_t end) {
          alignas(kAlignment) char buffer[kColumns * 8];
          Cursor kept = kept_, reduced = reduced_;
          for (int64_t item = begin; item < end; ++item) {
            const int64_t block = item / strips, strip = item % strips,
                          column = strip % strips_per_row * kColumns;
            const int64_t first = strip / strips_per_row * row + column,
                          width = std::min(kColumns, row - column);
            const int64_t rows = std::min(kRowBlock, length_ - block * kRowBlock);
            char* total = totals + (block * results_ + first) * size_;
            reduced.seek(block * kRowBlock);
            for (int64_t done = 0, run; done < rows; done += run) {
              const int64_t offset = reduced.pointer() - input_.bytes();
              kept.seek(first);
              kept.shift(offset);
              run =
                  kept.is_direct(dtype_, width) ? std::min(rows - done, reduced.left_in_row()) : 1;
              loop_.fold_rows(total, static_cast<const char*>(kept.view(buffer, dtype_, width)),
                              reduced.step_bytes(), run, width, done == 0);
              kept.shift(-offset);
              reduced.advance(run);
            }
          }
        });
  }

  const Tensor &out_, &input_;
  const ReductionLoop& loop_;
  const DType dtype_;
  const int64_t size_, results_, length_;
  const uint64_t mask_;
  Cursor kept_, reduced_;
};

// Sorts the dims by stride, so that memory is read in order, and puts the results in theirs after.
[[gnu::noinline]] void reduce_in_memory_order(const ReductionTask& task) {
  const Tensor& input = task.input;
  Dims out_strides(input.dim(), 0);
  for (int64_t d = input.dim() - 1, stride = 1; d >= 0; --d)
    if (!(task.mask >> d & 1)) out_strides[d] = stride, stride *= input.size(d);
  Geometry sorted{{}, {}, input.storage_offset()}, results{{}, {}, task.out.storage_offset()};
  uint64_t mask = 0;
  const Dims fastest_first = stride_order(input.strides());
  for (int64_t i = 0; i < input.dim(); ++i) {
    const int64_t d = fastest_first[input.dim() - 1 - i];
    sorted.sizes.push_back(input.size(d)), sorted.strides.push_back(input.stride(d));
    if (task.mask >> d & 1) {
      mask |= uint64_t{1} << i;
    } else {
      results.sizes.push_back(input.size(d)), results.strides.push_back(out_strides[d]);
    }
  }
  const Tensor place = task.out.alias(std::move(results));
  const Tensor totals =
      place.is_contiguous() ? place : Tensor::allocate(place.sizes(), place.dtype());
  Reducer({task.op, totals, input.alias(std::move(sorted)), mask, task.compute}).run();
  if (!totals.is(place)) copy_cpu(place, totals);
}

}  // namespace

void reduction_cpu(const ReductionTask& task) {
  const bool in_order = task.input.is_contiguous() || task.input.numel() <= kRunBlock;
  in_order ? Reducer(task).run() : reduce_in_memory_order(task);
}

}  // namespace opsmith
