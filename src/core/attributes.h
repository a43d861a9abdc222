// Compiler attributes, spelled once for the host compiler and nvcc.
#pragma once

#ifdef __CUDACC__
#define OPSMITH_INLINE __host__ __device__ __forceinline__
#else
#define OPSMITH_INLINE inline __attribute__((always_inline))
#endif

#define OPSMITH_EXPORT __attribute__((visibility("default")))
