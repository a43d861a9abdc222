// Counter-based random numbers (Philox 4x32-10). Any stretch of a stream can be computed alone, so
// threads and devices share the work and the values depend on the seed only.
#pragma once

#include "core/device.h"
#include "core/ref.h"

namespace opsmith {

struct RandomStream {
  uint64_t seed, first_block;

  // Writes 4 random words per block, for `count` blocks from block `index` of this stream.
  OPSMITH_INLINE void fill(uint32_t* words, uint64_t index, int64_t count) const {
    for (int64_t i = 0; i < count; ++i) {
      const uint64_t counter = first_block + index + i;
      uint32_t a = counter, b = counter >> 32, c = 0, d = 0, key0 = seed, key1 = seed >> 32;
      for (int round = 0; round < 10; ++round, key0 += 0x9E3779B9, key1 += 0xBB67AE85) {
        const uint64_t left = uint64_t{0xD2511F53} * a, right = uint64_t{0xCD9E8D57} * c;
        a = static_cast<uint32_t>(right >> 32) ^ b ^ key0;
        c = static_cast<uint32_t>(left >> 32) ^ d ^ key1;
        b = right;
        d = left;
      }
      words[4 * i] = a, words[4 * i + 1] = b, words[4 * i + 2] = c, words[4 * i + 3] = d;
    }
  }
};

class Generator : public Object {
 public:
  Generator(Device device, uint64_t seed) : device(device), state_{seed, 0} {}

  // Any thread may call these. `reserve` takes the next `blocks` blocks for the caller's own use.
  RandomStream reserve(uint64_t blocks);
  RandomStream state() const;
  void set_state(RandomStream state);

  const Device device;

 private:
  RandomStream state_;
};

// How often this thread has drawn from any generator, whatever other threads do to them.
uint64_t draws_of_this_thread();

// Unpredictably seeded until manual_seed is called.
Generator& default_generator(Device device);
// Seeds the default generator of every device.
void manual_seed(uint64_t seed);

// `blocks` blocks from `generator`, which must be on `device`, or from its default one if null.
RandomStream reserve_random(Generator* generator, Device device, uint64_t blocks);

}  // namespace opsmith
