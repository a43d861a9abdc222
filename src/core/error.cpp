#include "core/error.h"

#include <cxxabi.h>

#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstring>

#include "core/call_host.h"
#include "core/out_of_memory.h"

namespace opsmith {

void Error::add_context(std::string_view name) { message_ = join({name, ": ", message_}); }

void append_text(std::string& text, std::string_view value) { text += value; }

void append_text(std::string& text, int64_t value) { text += std::to_string(value); }

void append_text(std::string& text, double value) {
  char digits[32];
  text.append(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
}

void append_text(std::string& text, IntList value) {
  text += '[';
  for (int64_t i = 0; i < value.size(); ++i) text += (i ? ", " : "") + std::to_string(value[i]);
  text += ']';
}

std::string join(std::initializer_list<Piece> pieces) {
  std::string text;
  for (const Piece& piece : pieces) piece.append_to(text);
  return text;
}

void fail(ErrorKind kind, std::initializer_list<Piece> pieces) { throw Error(kind, join(pieces)); }

void prepare_to_throw() noexcept {
  [[maybe_unused]] thread_local void* volatile runtime_state;  // Touching one of ours allocates
                                                               // them all.
  runtime_state = abi::__cxa_get_globals();
}

void fail_on_file(std::string_view path) {
  const int code = errno;
  throw Error(ErrorKind::File, join({path, ": ", std::strerror(code)}), code);
}

static int (*warning_handler)(const char*) = nullptr;

void warn(const std::string& message) {
  if (!warning_handler)
    return void(std::fprintf(stderr, "opsmith: warning: %s\n", message.c_str()));
  OPSMITH_CHECK_AS(Callback, call_host([&] { return warning_handler(message.c_str()); }) == 0,
                   message);
}

void set_warning_handler(int (*handler)(const char*)) { warning_handler = handler; }

}  // namespace opsmith
