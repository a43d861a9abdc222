// Feeds a pointwise loop, which knows only whole blocks of one contiguous type. Whatever is
// strided, of another dtype or short of a block goes through buffers that stay in L1.
#include "ops/pointwise.h"

#include <cstring>

#include "core/parallel.h"
#include "cpu/cursor.h"
#include "cpu/short_copy.h"
#include "ops/copy_kernels.h"

namespace opsmith {
namespace {

constexpr int64_t kBlock = kPointwiseBlock, kChunk = 512, kChunkBlocks = kChunk / kBlock;
// Shorter rows are gathered several at a time, as a call per row would cost more than the copy.
constexpr int64_t kLongRow = 64;

struct Buffer {
  alignas(kAlignment) char bytes[kChunk * 8];

  char* block(int64_t index) { return bytes + index * kBlock * 8; }
  // Spare lanes must not hold subnormals, which are slow.
  void clear_block() { std::memset(bytes, 0, kBlock * 8); }
  [[gnu::flatten]] void repeat(const char* element, DType from, DType as, int64_t index = 0) {
    char* const lanes = block(index);
    if (from != as) {
      converter(as, from)(lanes, 0, element, 0, 1);
      element = lanes;
    }
    dispatch_size(as, [&]<class T>() {
      const T value = *reinterpret_cast<const T*>(element);
      for (int64_t i = 0; i < kBlock; ++i) reinterpret_cast<T*>(lanes)[i] = value;
    });
  }
};

class Runner {
 public:
  explicit Runner(const PointwiseTask& task)
      : task_(task),
        out_(*task.out),
        loop_(task.op.table.loops[task.compute]),
        out_dtype_(task.op.is_predicate ? DType::Bool : dtype_of(task.compute)) {}

  OPSMITH_INLINE void run() const {
    bool flat = out_.is_contiguous() && out_.dtype() == out_dtype_;
    for (int i = 0; i < task_.input_count; ++i)
      flat &=
          input(i).numel() == 1 || (input(i).is_contiguous() && input(i).numel() == out_.numel() &&
                                    input(i).dtype() == input_dtype(i));
    if (flat && out_.numel() < kGrain) return run_flat(0, out_.numel());
    // Threads split at blocks, so that only the very last block is partial.
    parallel_for(ceil_div(out_.numel(), kBlock), kGrain / kBlock, [&](int64_t begin, int64_t end) {
      end = std::min(end * kBlock, out_.numel());
      flat ? run_flat(begin * kBlock, end) : run_strided(begin * kBlock, end);
    });
  }

 private:
  const Tensor& input(int i) const { return *task_.inputs[i]; }
  DType input_dtype(int i) const {
    return task_.op.masks >> i & 1 ? DType::Bool : dtype_of(task_.compute);
  }

  void run_flat(int64_t begin, int64_t end) const {
    Buffer buffers[kMostOperands], result;
    const void* pointers[kMostOperands];
    unsigned repeated = 0;
    for (int i = 0; i < task_.input_count; ++i) {
      if (input(i).numel() == 1) {
        buffers[i].repeat(input(i).bytes(), input(i).dtype(), input_dtype(i));
        pointers[i] = buffers[i].bytes;
        repeated |= 1 << i;
      } else {
        pointers[i] = input(i).bytes() + begin * input(i).item_size();
      }
    }
    const int64_t rest = (end - begin) % kBlock, tail = end - rest, out_size = out_.item_size();
    if (tail > begin)
      loop_(out_.bytes() + begin * out_size, pointers, repeated, tail - begin, task_.parameters);
    if (rest == 0) return;
    for (int i = 0; i < task_.input_count; ++i) {
      if (repeated >> i & 1) continue;
      buffers[i].clear_block();
      short_copy(buffers[i].bytes, input(i).bytes() + tail * input(i).item_size(),
                 rest * input(i).item_size());
      pointers[i] = buffers[i].bytes;
    }
    loop_(result.bytes, pointers, repeated, kBlock, task_.parameters);
    short_copy(out_.bytes() + tail * out_size, result.bytes, rest * out_size);
  }

  void run_strided(int64_t begin, int64_t end) const {
    const int count = task_.input_count;
    const Dims order = stride_order(out_.strides());
    Cursor cursors[kMostOperands + 1];
    Buffer buffers[kMostOperands + 1];
    for (int i = 0; i <= count; ++i) {
      cursors[i] = Cursor(i < count ? input(i) : out_, out_.sizes(), order);
      cursors[i].seek(begin);
      buffers[i].clear_block();
    }
    Cursor& out = cursors[count];
    // Only a buffer limits the length of a run.
    bool buffered = !out.is_direct(out_dtype_, 1);
    int64_t row = out.row_length();
    for (int i = 0; i < count; ++i) {
      buffered |= cursors[i].step_bytes() != 0 && !cursors[i].is_direct(input_dtype(i), 1);
      row = std::min(row, cursors[i].row_length());
    }
    buffered |= row < kLongRow;
    const int64_t longest_run = buffered ? kChunk : end;
    for (int64_t run; begin < end; begin += run) {
      if (!buffered && end - begin >= row && begin % row == 0) {
        run = row * run_rows(cursors, buffers, (end - begin) / row, row);
        for (int i = 0; i <= count; ++i) cursors[i].seek(begin + run);
        continue;
      }
      run = std::min(end - begin, longest_run);
      for (int i = 0; i <= count; ++i)
        if (cursors[i].row_length() >= kLongRow) run = std::min(run, cursors[i].left_in_row());
      const bool whole = run >= kBlock;
      if (whole) run -= run % kBlock;

      const void* pointers[kMostOperands];
      unsigned repeated = 0;
      for (int i = 0; i < count; ++i) {
        Cursor& cursor = cursors[i];
        pointers[i] = buffers[i].bytes;
        if (cursor.step_bytes() == 0 && run <= cursor.left_in_row()) {
          buffers[i].repeat(cursor.pointer(), cursor.dtype(), input_dtype(i));
          cursor.advance(run);
          repeated |= 1 << i;
        } else if (whole) {
          pointers[i] = cursor.view(buffers[i].bytes, input_dtype(i), run);
        } else {
          cursor.read(buffers[i].bytes, input_dtype(i), run);
        }
      }
      const bool direct = whole && out.is_direct(out_dtype_, run);
      loop_(direct ? out.pointer() : buffers[count].bytes, pointers, repeated, whole ? run : kBlock,
            task_.parameters);
      direct ? out.advance(run) : out.write(buffers[count].bytes, out_dtype_, run);
    }
  }

  // Up to `rows` rows, in each of which every operand is direct or one element. Returns how many.
  int64_t run_rows(const Cursor* cursors, Buffer* buffers, int64_t rows, int64_t length) const {
    const int count = task_.input_count;
    const int64_t whole = length - length % kBlock, block_bytes = kBlock * out_.item_size();
    int64_t steps[kMostOperands + 1], to_last_block[kMostOperands + 1];
    unsigned repeated = 0;
    bool in_place = false;
    for (int i = 0; i <= count; ++i) {
      const Cursor::Pieces pieces = cursors[i].pieces_of(length);
      rows = std::min(rows, pieces.count), steps[i] = pieces.step_bytes;
      to_last_block[i] = (length - kBlock) * cursors[i].step_bytes();
      repeated |= (cursors[i].step_bytes() == 0) << i;
      in_place |= i < count && input(i).bytes() == out_.bytes();
    }
    for (int64_t r = 0; r < rows; ++r) {
      const void *first[kMostOperands], *last[kMostOperands];
      for (int i = 0; i < count; ++i) {
        const char* data = cursors[i].pointer() + r * steps[i];
        if (repeated >> i & 1) {
          // Many rows ahead, as a wide load waits long for the narrow stores just before it.
          for (int64_t b = 0; r % kChunkBlocks == 0 && b < std::min(kChunkBlocks, rows - r); ++b)
            buffers[i].repeat(data + b * steps[i], cursors[i].dtype(), input_dtype(i), b);
          data = buffers[i].block(r % kChunkBlocks);
        }
        first[i] = data, last[i] = data + to_last_block[i];
      }
      char* const results = cursors[count].pointer() + r * steps[count];
      char* const tail = results + to_last_block[count];
      // A ragged end is a block that overlaps the one before. In place, it is read before that one
      // is written.
      if (whole < length && in_place)
        loop_(buffers[count].bytes, last, repeated, kBlock, task_.parameters);
      loop_(results, first, repeated, whole, task_.parameters);
      if (whole == length) continue;
      in_place ? short_copy(tail, buffers[count].bytes, block_bytes)
               : loop_(tail, last, repeated, kBlock, task_.parameters);
    }
    return rows;
  }

  const PointwiseTask& task_;
  const Tensor& out_;
  const PointwiseLoop loop_;
  const DType out_dtype_;
};

// Whether reading `input` in the order of `out` would use one element of each cache line at a time.
bool runs_across(const Tensor& input, const Tensor& out) {
  if (!(input.sizes() == out.sizes())) return false;
  bool jumps = false, runs = false;
  for (int64_t d = 0; d < out.dim(); ++d) {
    jumps |= out.stride(d) == 1 && out.size(d) >= kLongRow && input.stride(d) >= kLongRow;
    runs |= input.stride(d) == 1 && out.size(d) >= kLongRow;
  }
  return jumps && runs;
}

// A copy by tiles and a pass in order beat one pass across.
[[gnu::noinline]] void run_large(PointwiseTask task) {
  const Tensor& out = *task.out;
  Tensor copies[kMostOperands];
  for (int i = 0; i < task.input_count; ++i) {
    if (!runs_across(*task.inputs[i], out)) continue;
    copies[i] = Tensor::allocate(out.sizes(), strides_like(out, MemoryFormat::Preserve),
                                 task.inputs[i]->dtype());
    copy_cpu(copies[i], *task.inputs[i]);
    task.inputs[i] = &copies[i];
  }
  Runner(task).run();
}

}  // namespace

void pointwise_cpu(const PointwiseTask& task) {
  task.out->numel() < kGrain ? Runner(task).run() : run_large(task);
}

}  // namespace opsmith
