// Random bits for a kernel's elements, a chunk at a time and on any number of threads.
#pragma once

#include "core/parallel.h"
#include "cpu/cursor.h"
#include "cpu/random_kernels.h"

namespace opsmith {

// Reserves one `Word` of the generator's stream for each of `count` elements.
template <class Word>
class RandomSource {
 public:
  RandomSource(Generator* generator, int64_t count)
      : count_(count), stream_(reserve_random(generator, {}, blocks(count))) {}

  // The words of up to kRandomChunk elements, from a multiple of kRandomGroup.
  void fill(Word* chunk, int64_t begin, int64_t length) const {
    OPSMITH_PICK(random_words)(stream_, blocks(begin), blocks(length), chunk);
  }

  // Calls body(words, begin, length) for each chunk. The body may overwrite the words.
  void for_chunks(FunctionRef<void(Word*, int64_t, int64_t)> body, bool threaded = true) const {
    const int64_t chunks = ceil_div(count_, kRandomChunk);
    parallel_for(chunks, threaded ? grain_for(4 * kRandomChunk) : chunks,
                 [&](int64_t first, int64_t last) {
                   alignas(kAlignment) Word words[kRandomChunk];
                   for (; first < last; ++first) {
                     const int64_t begin = first * kRandomChunk;
                     const int64_t length = std::min(kRandomChunk, count_ - begin);
                     fill(words, begin, length);
                     body(words, begin, length);
                   }
                 });
  }

 private:
  static int64_t blocks(int64_t count) { return random_blocks(count, sizeof(Word)); }

  int64_t count_;
  RandomStream stream_;
};

inline Cursor seeked(Cursor cursor, int64_t index) {
  cursor.seek(index);
  return cursor;
}

// Walks `tensor` in the order in which `layout`, of the same shape, lies in memory.
inline Cursor in_memory_order(const Tensor& tensor, const Tensor& layout) {
  return layout.is_contiguous() ? Cursor(tensor)
                                : Cursor(tensor, layout.sizes(), stride_order(layout.strides()));
}

}  // namespace opsmith
