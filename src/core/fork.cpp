#include "core/fork.h"

#include <pthread.h>

namespace opsmith {
namespace {

// It prefers readers, so a holder never waits behind the fork that waits for it.
pthread_rwlock_t fork_gate = PTHREAD_RWLOCK_INITIALIZER;

[[gnu::constructor]] void watch_forks() {
  pthread_atfork([] { pthread_rwlock_wrlock(&fork_gate); }, ForkDelay::unlock,
                 [] {
                   fork_gate = PTHREAD_RWLOCK_INITIALIZER;  // Its owner had another thread id.
                   fork_generation = fork_generation % UINT8_MAX + 1;
                 });
}

}  // namespace

uint8_t fork_generation = 1;

void ForkDelay::lock() { pthread_rwlock_rdlock(&fork_gate); }
void ForkDelay::unlock() { pthread_rwlock_unlock(&fork_gate); }

}  // namespace opsmith
