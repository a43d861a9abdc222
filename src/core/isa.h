// The instruction sets that hot kernels are compiled for, and the choice among them.
//
// A file named *.simd.cpp is compiled once per set, with OPSMITH_ISA naming the namespace for all
// that it defines. It must have no run-time initialisers: those would run on every processor.
#pragma once

namespace opsmith {

enum class Isa { Baseline, Avx2, Avx512 };

// The best that the processor has, or what OPSMITH_CPU_ISA asks for. Fixed at first use.
Isa cpu_isa() noexcept;
// Its name. Fails if OPSMITH_CPU_ISA is unknown or beyond this processor, and so was not obeyed.
const char* cpu_isa_name();

}  // namespace opsmith

// OPSMITH_PER_ISA declares something in each set's namespace; OPSMITH_PICK is the chosen one of
// them.
#ifdef __x86_64__
#define OPSMITH_PER_ISA(...) \
  namespace baseline {       \
  __VA_ARGS__;               \
  }                          \
  namespace avx2 {           \
  __VA_ARGS__;               \
  }                          \
  namespace avx512 {         \
  __VA_ARGS__;               \
  }
#define OPSMITH_PICK(...)                            \
  (*(cpu_isa() == Isa::Avx512 ? &avx512::__VA_ARGS__ \
     : cpu_isa() == Isa::Avx2 ? &avx2::__VA_ARGS__   \
                              : &baseline::__VA_ARGS__))
#else
#define OPSMITH_PER_ISA(...) \
  namespace baseline {       \
  __VA_ARGS__;               \
  }
#define OPSMITH_PICK(...) baseline::__VA_ARGS__
#endif
