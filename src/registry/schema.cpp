#include "registry/schema.h"

#include <algorithm>
#include <charconv>
#include <list>
#include <map>

#include "core/fork.h"
#include "registry/coerce.h"

namespace opsmith::registry {
namespace {

using Type = Parameter::Type;

Type type_named(std::string_view name) {
  constexpr std::string_view kNames[] = {"Tensor", "Scalar",       "int",        "float",
                                         "bool",   "str",          "ScalarType", "Layout",
                                         "Device", "MemoryFormat", "Generator"};
  const auto* found = std::ranges::find(kNames, name == "SymInt" ? "int" : name);
  OPSMITH_CHECK(found != std::end(kNames), "its signature has the unknown type ", name);
  return static_cast<Type>(found - kNames);
}

// The position of the first `wanted` outside brackets and quotes, or the text's size.
size_t find_outside(std::string_view text, char wanted) {
  int depth = 0;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quote) {
      if (c == quote) quote = 0;
    } else if (c == wanted && depth == 0) {
      return i;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else {
      depth += (c == '(' || c == '[') - (c == ')' || c == ']');
    }
  }
  return text.size();
}

// Takes what comes before `separator` off the front of `text`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view front = text.substr(0, find_outside(text, separator));
  text.remove_prefix(std::min(front.size() + 1, text.size()));
  return trimmed(front);
}

// Reads `Type name` or `Type name=default`.
Parameter parse_parameter(std::string_view text) {
  Parameter parameter;
  const std::string_view type = parameter.type_text = take_until(text, ' ');
  parameter.name = take_until(text, '=');
  parameter.type = type_named(type.substr(0, type.find_first_of("(?[")));
  parameter.optional = type.ends_with('?');
  if (const size_t bracket = type.find('['); bracket != type.npos) {
    parameter.is_list = true;
    parameter.has_gaps = type[bracket - 1] == '?';
    std::from_chars(type.data() + bracket + 1, type.end(), parameter.length);
    OPSMITH_CHECK(parameter.length >= 0 && parameter.length <= kMostDims,
                  "its signature has the unknown type ", type);
  }
  if (text = trimmed(text); text.empty()) return parameter;
  parameter.default_value = text[0] == '"' || text[0] == '\''
                                ? IValue(text.substr(1, text.size() - 2))
                                : coerce(text, parameter, Leniency::Strict);
  OPSMITH_CHECK(parameter.default_value, "cannot read the default ", text, " in its signature");
  return parameter;
}

void parse(Schema& schema) {
  std::string_view rest = schema.text, head = take_until(rest, '(');
  take_until(head, '.');
  std::vector<Parameter> parameters;
  bool keyword_only = false;
  for (rest = take_until(rest, ')'); !rest.empty();) {
    const std::string_view part = take_until(rest, ',');
    if (part == "*") {
      keyword_only = true;
      continue;
    }
    const int64_t index = parameters.size();
    Parameter& parameter = parameters.emplace_back(parse_parameter(part));
    if (parameter.type == Type::Layout) schema.options_at = index - 1;
    parameter.keyword_only = keyword_only;
    // The row counts the four options as one.
    const uint64_t bit = index - 3 * (schema.options_at >= 0);
    parameter.takes_number = parameter.type == Type::Tensor && !(schema.in_place && index == 0) &&
                             bit < 64 && schema.row->numbers >> bit & 1;
  }
  OPSMITH_CHECK(schema.options_at < 0 || schema.options_at + 4 <= std::ssize(parameters),
                "its signature has a layout without the other options of a factory");
  schema.parameters = std::move(parameters);
  schema.overload = head.empty() ? "default" : head;  // Last, as it marks the schema as parsed.
}

// add.Tensor(Tensor self, ...) -> Tensor becomes add_.Tensor(Tensor(a!) self, ...) -> Tensor(a!).
std::string in_place_signature(std::string_view text) {
  const size_t name_end = text.find_first_of(".("), open = text.find('('),
               first_name = text.find(' ', open);
  OPSMITH_CHECK(first_name != text.npos, "'", text, "' has no first parameter to write to");
  return join({text.substr(0, name_end), "_", text.substr(name_end, open - name_end), "(Tensor(a!)",
               text.substr(first_name, text.rfind(" -> ") - first_name), " -> Tensor(a!)"});
}

struct Index {
  void add(Schema schema) {
    by_name[schema.text.substr(0, schema.text.find_first_of(".("))].push_back(std::move(schema));
  }

  // Takes in the families that were loaded since the last time.
  void update() {
    const OpFamily* newest = OpFamily::latest();
    for (const OpFamily* family = newest; family != latest; family = family->previous)
      for (const OpRow& row : family->rows) {
        add({&row, false, row.signature});
        if (row.inplace) add({&row, true, in_place_signature(row.signature)});
      }
    latest = newest;
  }

  ForkSafe<> mutex;
  const OpFamily* latest = nullptr;
  std::map<std::string, std::list<Schema>, std::less<>> by_name;
};

Index& the_index() {
  return made_once([] { return new Index; });
}

// Edits between the two, where a swap of neighbours is one and case does not count.
size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [&](size_t i, size_t j) { return (a[i] | 32) == (b[j] | 32); };
  std::vector<size_t> older(b.size() + 1), last(older), row(older);
  for (size_t i = 0; i <= a.size(); ++i) {
    older.swap(last), last.swap(row);
    for (size_t j = 0; j <= b.size(); ++j) {
      row[j] = i == 0 || j == 0
                   ? i + j
                   : std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + !same(i - 1, j - 1)});
      if (i > 1 && j > 1 && same(i - 1, j - 2) && same(i - 2, j - 1))
        row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion(std::string_view name, ArrayRef<std::string_view> candidates) {
  name = name.substr(0, 100);
  std::string_view nearest;
  size_t least = name.size() / 2 + 2;
  for (const std::string_view candidate : candidates)
    if (const size_t distance = edit_distance(name, candidate); distance < least)
      least = distance, nearest = candidate;
  return nearest.empty() ? "" : join({"; did you mean '", nearest, "'?"});
}

Overloads find(std::string_view name) {
  const size_t dot = name.find('.');
  Index& index = the_index();
  const std::lock_guard lock(index.mutex);
  index.update();
  std::vector<std::string_view> known;
  const auto entry = index.by_name.find(name.substr(0, dot));
  if (entry == index.by_name.end()) {
    for (const auto& [other, schemas] : index.by_name) known.push_back(other);
    OPSMITH_FAIL(Value, "there is no such op", suggestion(name.substr(0, dot), known));
  }
  Overloads found;
  for (Schema& schema : entry->second) {
    if (schema.overload.empty()) parse(schema);
    if (dot == name.npos || schema.overload == name.substr(dot + 1)) found.push_back(&schema);
  }
  if (!found.empty()) return found;
  std::string listed;
  for (const Schema& schema : entry->second)
    listed += join({listed.empty() ? "" : ", ", entry->first, ".", schema.overload});
  OPSMITH_FAIL(Value, "there is no such overload, only ", listed);
}

bool has(std::string_view name) {
  Index& index = the_index();
  const std::lock_guard lock(index.mutex);
  index.update();
  return index.by_name.contains(name);
}

std::vector<const char*> names() {
  Index& index = the_index();
  const std::lock_guard lock(index.mutex);
  index.update();
  std::vector<const char*> found;
  for (const auto& [name, schemas] : index.by_name) found.push_back(name.c_str());
  return found;
}

}  // namespace opsmith::registry
