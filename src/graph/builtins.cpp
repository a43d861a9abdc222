// The lookup of builtins, and those that take values of any type.
#include <cstdio>
#include <map>

#include "core/fork.h"
#include "core/observer.h"
#include "core/thread_state.h"
#include "graph/builtins_table.h"
#include "graph/types.h"

namespace opsmith::graph {
namespace {

bool without_tensors(const Given& a) { return !a.is(0, Tag::Tensor) && !a.is(1, Tag::Tensor); }

bool identical(const IValue& a, const IValue& b) { return a.same_key(b); }

IValue raise(const Given& a) {
  const IValue cls = a.get(1, "cls");
  OPSMITH_FAIL(Runtime, cls.is_none() ? "" : cls.to_string() + ": ", a.text(0));
}

IValue print(const Given& a) {
  std::string line;
  for (int64_t i = 0; i < a.size(); ++i) line += (i ? " " : "") + to_text(a[i]);
  line += '\n';
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fflush(stdout);
  return {};
}

IValue unwrap(const IValue& value) {
  OPSMITH_CHECK(!value.is_none(), "the optional value is None");
  return value;
}

IValue make_device(const Given& a) {
  return device_named(a.size() > 1 ? join({a.text(0), ":", a.integer(1)}) : a.text(0));
}

IValue set_grad_enabled(bool enabled) {
  uint32_t& mode = thread_state().mode;
  mode = enabled ? mode & ~kNoGrad : mode | kNoGrad;
  return {};
}

// clang-format off
constexpr BuiltinRow kRows[] = {
    OPSMITH_BUILTIN_IF("aten::eq", without_tensors(a), equal(a[0], a[1])),
    OPSMITH_BUILTIN_IF("aten::ne", without_tensors(a), !equal(a[0], a[1])),
    OPSMITH_BUILTIN_IF("aten::lt", without_tensors(a), less(a[0], a[1])),
    OPSMITH_BUILTIN_IF("aten::gt", without_tensors(a), less(a[1], a[0])),
    OPSMITH_BUILTIN_IF("aten::le", without_tensors(a), less(a[0], a[1]) || equal(a[0], a[1])),
    OPSMITH_BUILTIN_IF("aten::ge", without_tensors(a), less(a[1], a[0]) || equal(a[0], a[1])),
    OPSMITH_BUILTIN("aten::__is__", identical(a[0], a[1])),
    OPSMITH_BUILTIN("aten::__isnot__", !identical(a[0], a[1])),
    OPSMITH_BUILTIN("aten::__not__", !a[0].to_bool()),
    OPSMITH_BUILTIN("aten::hash", a.is(0, Tag::Int) ? a.integer(0) : int64_t(a[0].key_hash())),
    OPSMITH_BUILTIN("prim::id", int64_t(a[0].key_hash())),
    OPSMITH_BUILTIN("aten::str", string_value(to_text(a[0]))),
    OPSMITH_BUILTIN("prim::isinstance", is_instance(a[0], a[1])),
    OPSMITH_BUILTIN("aten::_unwrap_optional", unwrap(a[0])),
    OPSMITH_BUILTIN("prim::unchecked_unwrap_optional", a[0]),
    OPSMITH_BUILTIN("prim::CreateObject", IValue::object(a.text(0))),
    OPSMITH_BUILTIN("prim::RaiseException", raise(a)),
    OPSMITH_BUILTIN("prim::Print", (note_escape({}), print(a))),
    OPSMITH_BUILTIN("aten::warn", (warn(a.text(0)), IValue())),

    // A fork has already run, and its future is its result.
    OPSMITH_BUILTIN("aten::wait", a[0]),
    OPSMITH_BUILTIN("prim::awaitable_wait", a[0]),
    OPSMITH_BUILTIN("prim::awaitable_nowait", a[0]),

    OPSMITH_BUILTIN("aten::device", make_device(a)),
    OPSMITH_BUILTIN("prim::type", string_value(to_text(a[0].to_device()).substr(0, 4))),
    OPSMITH_BUILTIN("prim::index", a[0].to_device().type == DeviceType::Cuda ? IValue(a[0].to_device().index) : IValue()),

    OPSMITH_BUILTIN("aten::is_grad_enabled", is_grad_enabled()),
    OPSMITH_BUILTIN("aten::set_grad_enabled", set_grad_enabled(a[0].to_bool())),
    OPSMITH_BUILTIN("aten::is_scripting", true),
    OPSMITH_BUILTIN("aten::_get_tracing_state", false),
    OPSMITH_BUILTIN("aten::has_torch_function", false),
    OPSMITH_BUILTIN("aten::is_autocast_enabled", false),
    OPSMITH_BUILTIN("aten::is_autocast_cpu_enabled", false),
};
// clang-format on

}  // namespace

const IValue& Given::operator[](int64_t index) const {
  OPSMITH_CHECK_AS(Type, index < size(), "expected at least ", index + 1, " arguments, got ",
                   size());
  return values[index];
}

IValue Given::get(int64_t index, std::string_view name, IValue usual) const {
  if (index < size() && !values[index].is_none()) return values[index];
  for (const registry::Attribute& keyword : keywords)
    if (keyword.name == name && !keyword.value.is_none()) return keyword.value;
  return usual;
}

int64_t Given::integer(int64_t index) const {
  return is(index, Tag::Bool) ? values[index].to_bool() : (*this)[index].to_int();
}

double Given::real(int64_t index) const { return (*this)[index].to_scalar().to_double(); }

const std::string& Given::text(int64_t index) const { return (*this)[index].to_string(); }

IValue call_op(std::string_view name, const Given& arguments) {
  return registry::invoke(registry::find(name), arguments.values, arguments.keywords);
}

IValue string_value(const std::string& text) { return std::string_view(text); }

bool less(const IValue& a, const IValue& b) {
  switch (a.tag()) {
    case Tag::String: return a.to_string() < b.to_string();
    case Tag::Tensor: return call_op("lt", {{a, b}, {}}).to_tensor().item().to<bool>();
    case Tag::Tuple:
      for (int64_t i = 0; i < length_of(a) && i < length_of(b); ++i)
        if (!equal(item_of(a, i), item_of(b, i))) return less(item_of(a, i), item_of(b, i));
      return length_of(a) < length_of(b);
    default:
      const Scalar x = a.to_scalar(), y = b.to_scalar();
      return x.is_floating() || y.is_floating() ? x.to_double() < y.to_double()
                                                : x.to_int() < y.to_int();
  }
}

Builtin* find_builtin(std::string_view name) {
  const auto& by_name = made_once([] {
    auto* all = new std::map<std::string_view, Builtin*>;
    for (const ArrayRef<BuiltinRow> rows :
         {ArrayRef<BuiltinRow>(kRows, std::size(kRows)), number_builtins(), container_builtins(),
          string_builtins(), tensor_builtins()})
      for (const BuiltinRow& row : rows) all->emplace(row.name, row.function);
    return all;
  });
  const auto found = by_name.find(name);
  return found == by_name.end() ? nullptr : found->second;
}

}  // namespace opsmith::graph
