#include "core/error.h"

#include <charconv>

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

}  // namespace opsmith
