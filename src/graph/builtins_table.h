// What the files that define builtins share.
#pragma once

#include "graph/builtins.h"
#include "graph/values.h"

namespace opsmith::graph {

using Outcome = std::optional<IValue>;  // Nothing leaves the call to the op of that name.
using Tag = IValue::Tag;

// A builtin's arguments. Asking for one that is missing, or of another kind, is an error.
struct Given {
  const IValue& operator[](int64_t index) const;
  // By position or by name; `usual` if it is absent or None.
  IValue get(int64_t index, std::string_view name, IValue usual = {}) const;

  int64_t size() const { return values.size(); }
  bool is(int64_t index, Tag tag) const { return index < size() && values[index].tag() == tag; }
  bool is_list(int64_t index) const { return index < size() && graph::is_list(values[index]); }
  bool all_numbers() const {
    for (const IValue& value : values)
      if (!value.is_number()) return false;
    return size() > 0 && keywords.empty();
  }
  int64_t integer(int64_t index) const;
  double real(int64_t index) const;
  const std::string& text(int64_t index) const;

  ArrayRef<IValue> values;
  ArrayRef<registry::Attribute> keywords;
};

struct BuiltinRow {
  std::string_view name;
  Builtin* function;
};

// A row that gives the expression, in which `a` is the arguments, if the condition holds.
#define OPSMITH_BUILTIN_IF(name, condition, ...)                                        \
  BuiltinRow {                                                                          \
    name, [](ArrayRef<IValue> values, ArrayRef<registry::Attribute> named) -> Outcome { \
      [[maybe_unused]] const Given a{values, named};                                    \
      if (!(condition)) return Outcome();                                               \
      return Outcome(__VA_ARGS__);                                                      \
    }                                                                                   \
  }
#define OPSMITH_BUILTIN(name, ...) OPSMITH_BUILTIN_IF(name, true, __VA_ARGS__)

// A name has one row in all of these.
ArrayRef<BuiltinRow> number_builtins();
ArrayRef<BuiltinRow> container_builtins();
ArrayRef<BuiltinRow> string_builtins();
ArrayRef<BuiltinRow> tensor_builtins();

IValue call_op(std::string_view name, const Given& arguments);
IValue string_value(const std::string& text);
// `<` on numbers, strings, tuples and tensors of one element.
bool less(const IValue& a, const IValue& b);

// The string forms of names that lists have too.
int64_t count_in_string(const Given& a);
int64_t find_in_string(const Given& a, bool from_right, bool required);

}  // namespace opsmith::graph
