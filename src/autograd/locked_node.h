// Keeps other backward passes out of a node for a scope.
#pragma once

#include <sched.h>

#include "autograd/node.h"
#include "core/fork.h"
#include "core/parallel.h"

namespace opsmith::autograd {

// The node's byte has the holder's fork generation, so a child may take what it inherited locked.
class LockedNode {
 public:
  // Delegating has the destructor run if the host ends the thread as its lock is taken back.
  explicit LockedNode(Node& node) : LockedNode(node.locked) {
    if (try_lock()) return;
    const HostUnlock unlock;  // The holder may need it.
    while (!try_lock()) sched_yield();
  }
  LockedNode(const LockedNode&) = delete;
  ~LockedNode() { __atomic_store_n(&holder_, 0, __ATOMIC_RELEASE); }

 private:
  explicit LockedNode(uint8_t& holder) : holder_(holder) {}
  bool try_lock() {
    return __atomic_exchange_n(&holder_, fork_generation, __ATOMIC_ACQUIRE) != fork_generation;
  }

  uint8_t& holder_;
};

}  // namespace opsmith::autograd
