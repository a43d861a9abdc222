#include "core/random.h"

#include <unistd.h>

#include <vector>

#include "core/fork.h"

namespace opsmith {
namespace {

constexpr int kMostGpus = 128;
thread_local uint64_t draws = 0;

// The CPU's, then each GPU's.
const std::vector<Generator*>& default_generators() {
  return made_once([] {
    uint64_t seed;
    OPSMITH_CHECK(getentropy(&seed, sizeof seed) == 0, "the system gave no entropy for a seed");
    auto* all = new std::vector<Generator*>{new Generator({}, seed)};
    for (int index = 0; index < kMostGpus; ++index)
      all->push_back(new Generator({DeviceType::Cuda, static_cast<int8_t>(index)}, seed));
    return all;
  });
}

}  // namespace

RandomStream Generator::reserve(uint64_t blocks) {
  ++draws;
  return {state().seed, __atomic_fetch_add(&state_.first_block, blocks, __ATOMIC_RELAXED)};
}

RandomStream Generator::state() const {
  return {__atomic_load_n(&state_.seed, __ATOMIC_RELAXED),
          __atomic_load_n(&state_.first_block, __ATOMIC_RELAXED)};
}

void Generator::set_state(RandomStream state) {
  __atomic_store_n(&state_.seed, state.seed, __ATOMIC_RELAXED);
  __atomic_store_n(&state_.first_block, state.first_block, __ATOMIC_RELAXED);
}

uint64_t draws_of_this_thread() { return draws; }

Generator& default_generator(Device device) {
  return *default_generators()[device.type == DeviceType::Cuda ? 1 + device.index : 0];
}

void manual_seed(uint64_t seed) {
  for (Generator* generator : default_generators()) generator->set_state({seed, 0});
}

RandomStream reserve_random(Generator* generator, Device device, uint64_t blocks) {
  if (!generator) generator = &default_generator(device);
  OPSMITH_CHECK(generator->device == device, "expected a generator on ", device, ", got one on ",
                generator->device);
  return generator->reserve(blocks);
}

}  // namespace opsmith
