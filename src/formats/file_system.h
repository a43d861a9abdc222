// What reading and writing files share.
#pragma once

#include <unistd.h>
#include <zlib.h>

#include <cerrno>

#include "core/error.h"

namespace opsmith::formats {

// Bytes are summed in pieces of this size, while they are still in the cache from being copied.
inline constexpr int64_t kChunk = 256 << 10;

inline uint32_t add_to_crc(uint32_t crc, const char* data, int64_t count) {
  return crc32_z(crc, reinterpret_cast<const Bytef*>(data), count);
}

inline std::string checked_path(std::string_view path) {
  OPSMITH_CHECK_AS(Value, path.find('\0') == path.npos, "the path holds a null byte");
  return std::string(path);
}

// Repeats a system call that a signal interrupts.
template <class Call>
int64_t system_call(std::string_view path, const Call& call) {
  for (;;) {
    if (const int64_t result = call(); result >= 0) return result;
    if (errno != EINTR) fail_on_file(path);
  }
}

struct Descriptor {
  ~Descriptor() {
    if (number >= 0) close(number);
  }
  int number = -1;
};

}  // namespace opsmith::formats
