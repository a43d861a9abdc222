// The kernels that list, read or write the places where a mask is true.
#include "core/parallel.h"
#include "cpu/cursor.h"
#include "op/_masked_scatter.h"
#include "op/masked_select.h"
#include "op/nonzero.h"
#include "ops/indexing.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

// The true places of a stretch of a mask, counted from its `start`, and how many came `before`.
struct Hits {
  const uint16_t* places;
  int64_t count, start, before;
};

// Counts a mask by blocks, so that threads know where each block's results go.
class CountedMask {
 public:
  // A copy, so that another thread's writes cannot change the counts between the two passes.
  explicit CountedMask(const Tensor& mask)
      : flags_(packed_copy(mask, DType::Bool)),
        blocks_(ceil_div(mask.numel(), kBlock)),
        before_(blocks_ + 1) {
    parallel_for(blocks_, 4 * kGrain / kBlock, [&](int64_t begin, int64_t end) {
      for (int64_t block = begin; block < end; ++block) {
        const uint8_t* flags = flags_.data<uint8_t>() + block * kBlock;
        uint16_t count = 0;
        for (int64_t i = 0, n = length(block); i < n; ++i) count += flags[i] != 0;
        before_[block + 1] = count;
      }
    });
    before_[0] = 0;
    for (int64_t block = 0; block < blocks_; ++block) before_[block + 1] += before_[block];
  }

  int64_t count() const { return before_[blocks_]; }

  void for_hits(FunctionRef<void(const Hits&)> body) const {
    parallel_for(blocks_, kGrain / kBlock, [&](int64_t begin, int64_t end) {
      for (int64_t block = begin; block < end; ++block) {
        if (before_[block] == before_[block + 1]) continue;
        const uint8_t* flags = flags_.data<uint8_t>() + block * kBlock;
        uint16_t places[kBlock];
        int64_t count = 0;  // Without a branch, as masks are often unpredictable.
#pragma GCC unroll 4
        for (int64_t i = 0, n = length(block); i < n; ++i)
          places[count] = i, count += flags[i] != 0;
        body({places, count, block * kBlock, before_[block]});
      }
    });
  }

  static constexpr int64_t kBlock = 2048;

 private:
  int64_t length(int64_t block) const { return std::min(kBlock, flags_.numel() - block * kBlock); }

  Tensor flags_;
  int64_t blocks_;
  Scratch<int64_t> before_;
};

}  // namespace

Tensor nonzero_cpu(const Tensor& self) {
  const CountedMask mask(self);
  const int64_t rank = self.dim();
  const Tensor out = Tensor::allocate({mask.count(), rank}, DType::Int64);
  if (out.numel() == 0) return out;
  mask.for_hits([&, sizes = self.sizes()](const Hits& hits) {
    int64_t* rows = out.data<int64_t>() + hits.before * rank;
    // A dim at a time, from the last. The coordinate is that of the block's start plus an offset
    // so small that a multiplication divides it exactly.
    uint32_t offsets[CountedMask::kBlock];
    std::copy(hits.places, hits.places + hits.count, offsets);
    int64_t start = hits.start;
    for (int64_t d = rank - 1; d > 0; --d) {
      const int64_t size = sizes[d], first = start % size;
      start /= size;
      if (size >= CountedMask::kBlock) {
        for (int64_t i = 0; i < hits.count; ++i) {
          const int64_t sum = first + offsets[i], carry = sum >= size;
          rows[i * rank + d] = sum - (size & -carry), offsets[i] = carry;
        }
      } else {
        const int64_t inverse = (int64_t{1} << 32) / size + 1;
        for (int64_t i = 0; i < hits.count; ++i) {
          const int64_t sum = first + offsets[i], carry = sum * inverse >> 32;
          rows[i * rank + d] = sum - size * carry, offsets[i] = carry;
        }
      }
    }
    for (int64_t i = 0; i < hits.count; ++i) rows[i * rank] = start + offsets[i];
  });
  return out;
}

Tensor masked_select_cpu(const Tensor& self, const Tensor& mask) {
  check_mask(mask);
  const Dims sizes = broadcast_sizes(self.sizes(), mask.sizes());
  checked_numel(sizes);
  const CountedMask counted(repeated(mask, sizes));
  const Tensor out = Tensor::allocate({counted.count()}, self.dtype());
  if (out.numel() == 0) return out;
  const Cursor source(repeated(self, sizes));
  dispatch_size(self.dtype(), [&]<class T>() {
    counted.for_hits([&](const Hits& hits) {
      T buffer[CountedMask::kBlock], *next = out.data<T>() + hits.before;
      Cursor cursor = source;
      cursor.seek(hits.start);
      const auto* values =
          static_cast<const T*>(cursor.view(buffer, self.dtype(), hits.places[hits.count - 1] + 1));
      for (int64_t i = 0, n = hits.count; i < n; ++i) next[i] = values[hits.places[i]];
    });
  });
  return out;
}

void _masked_scatter_cpu(const Tensor& out, const Tensor& mask, const Tensor& source) {
  const CountedMask counted(repeated(mask, out.sizes()));
  check_source_suffices(counted.count(), source);
  dispatch_size(out.dtype(), [&]<class T>() {
    counted.for_hits([&](const Hits& hits) {
      T *targets = out.data<T>() + hits.start, *values = source.data<T>() + hits.before;
      for (int64_t i = 0, n = hits.count; i < n; ++i) targets[hits.places[i]] = values[i];
    });
  });
}

}  // namespace opsmith
