// Calling the host from where the stack must not be unwound.
#pragma once

#include <unistd.h>

#include <exception>

namespace opsmith {

// At exit, Python ends a daemon thread that asks for the GIL by unwinding its stack. That aborts
// the process in a destructor, or if a HostUnlock on the way asks again. This stops the unwinding
// and leaves the thread asleep, as Python itself does from 3.14 on.
// Inlined into a destructor, its cleanup could be dropped.
template <class Call>
[[gnu::noinline]] auto call_host(const Call& call) {
  struct Trap {
    ~Trap() {
      while (armed && std::uncaught_exceptions() == errors) pause();  // A C++ exception passes.
    }
    const int errors = std::uncaught_exceptions();
    bool armed = true;
  } trap;
  const auto result = call();
  trap.armed = false;
  return result;
}

}  // namespace opsmith
