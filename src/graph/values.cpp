#include "graph/values.h"

#include "core/observer.h"

#include <cmath>
#include <cstdio>

#include "core/argument.h"
#include "op/eq.h"
#include "op/to.h"
#include "registry/coerce.h"

namespace opsmith::graph {
namespace {

using Tag = IValue::Tag;

constexpr int64_t kMostPrintedElements = 1000;

void check_depth(int depth) {
  OPSMITH_CHECK(depth < 500, "a value holds itself, or nests deeper than 500");
}

template <class Visitor>
auto visit_list(const IValue& list, const Visitor& visitor) {
  switch (list.tag()) {
    case Tag::IntList: return visitor(list.to_int_list());
    case Tag::DoubleList: return visitor(list.to_double_list());
    case Tag::BoolList: return visitor(list.to_bool_list());
    case Tag::TensorList: return visitor(list.to_tensor_list());
    default: return visitor(list.to_list());
  }
}

bool equal(const IValue& a, const IValue& b, int depth) {
  check_depth(depth);
  if (a.is_number() && b.is_number()) {
    const Scalar x = a.to_scalar(), y = b.to_scalar();
    return x.is_floating() || y.is_floating() ? x.to_double() == y.to_double()
                                              : x.to_int() == y.to_int();
  }
  if (is_list(a) ? !is_list(b) : a.tag() != b.tag()) return false;
  if (a.tag() == Tag::Tensor) return eq(a.to_tensor(), b.to_tensor()).item().to<bool>();
  if (!is_list(a) && a.tag() != Tag::Tuple) return a.same_key(b);
  bool same = length_of(a) == length_of(b);
  for (int64_t i = 0; same && i < length_of(a); ++i)
    same = equal(item_of(a, i), item_of(b, i), depth + 1);
  return same;
}

void append(std::string& text, const IValue& value, int depth) {
  check_depth(depth);
  switch (value.tag()) {
    case Tag::None: text += "None"; return;
    case Tag::Bool: text += value.to_bool() ? "True" : "False"; return;
    case Tag::Int: return append_text(text, value.to_int());
    case Tag::String: text += value.to_string(); return;
    case Tag::Device: return append_text(text, value.to_device());
    case Tag::Generator: text += "<Generator>"; return;
    case Tag::Object: text += join({"<", value.to_object().class_name, " object>"}); return;
    case Tag::Double: {
      const double x = value.to_double();
      char digits[32];
      const bool whole = std::abs(x) < 0x1p63 && x == std::floor(x);
      text.append(digits, std::snprintf(digits, sizeof digits, whole ? "%.0f." : "%.17g", x));
      return;
    }
    case Tag::Tensor: {
      const Tensor& tensor = value.to_tensor();
      const bool shown = tensor.numel() > 0 && tensor.numel() <= kMostPrintedElements &&
                         !tensor.device().is_meta();
      text += join({"tensor(", shown ? to_text(to_lists(tensor)) : "...", ", ", tensor.dtype(),
                    tensor.sizes(), ")"});
      return;
    }
    case Tag::Dict: {
      const char* separator = "";
      text += '{';
      for (const auto& [key, item] : value.to_dict().items()) {
        append(text += std::exchange(separator, ", "), key, depth + 1);
        append(text += ": ", item, depth + 1);
      }
      text += '}';
      return;
    }
    default:
      text += is_list(value) ? '[' : '(';
      for (int64_t i = 0; i < length_of(value); ++i)
        append(text += i ? ", " : "", item_of(value, i), depth + 1);
      text += is_list(value) ? "]" : length_of(value) == 1 ? ",)" : ")";
  }
}

IValue nested_lists(const Tensor& tensor, int64_t dim, int64_t offset) {
  if (dim == tensor.dim())
    return Scalar::load(tensor.bytes() + offset * tensor.item_size(), tensor.dtype());
  std::vector<IValue> items(tensor.size(dim));
  for (int64_t i = 0; i < tensor.size(dim); ++i)
    items[i] = nested_lists(tensor, dim + 1, offset + i * tensor.stride(dim));
  constexpr Tag kTags[] = {Tag::BoolList, Tag::IntList, Tag::DoubleList};
  return make_list(dim + 1 < tensor.dim() ? Tag::GenericList : kTags[category(tensor.dtype())],
                   items);
}

}  // namespace

bool is_list(const IValue& value) {
  return value.tag() >= Tag::IntList && value.tag() <= Tag::GenericList &&
         value.tag() != Tag::String;
}

int64_t length_of(const IValue& sequence) {
  if (sequence.tag() == Tag::Tuple) return sequence.to_tuple().size();
  return visit_list(sequence, [](const auto& list) -> int64_t { return list.size(); });
}

int64_t checked_index(int64_t index, int64_t length) {
  OPSMITH_CHECK_AS(Index, index >= -length && index < length, "index ", index,
                   " is out of range for length ", length);
  return index < 0 ? index + length : index;
}

IValue item_of(const IValue& sequence, int64_t index) {
  index = checked_index(index, length_of(sequence));
  if (sequence.tag() == Tag::Tuple) return sequence.to_tuple()[index];
  return visit_list(sequence, [&](const auto& list) { return IValue(list[index]); });
}

std::vector<IValue> items_of(const IValue& sequence) {
  std::vector<IValue> items(length_of(sequence));
  for (size_t i = 0; i < items.size(); ++i) items[i] = item_of(sequence, i);
  return items;
}

IValue make_list(Tag tag, ArrayRef<IValue> items) {
  IValue list = tag == Tag::IntList      ? IValue(IntList())
                : tag == Tag::DoubleList ? IValue(ArrayRef<double>())
                : tag == Tag::BoolList   ? IValue(ArrayRef<bool>())
                : tag == Tag::TensorList ? IValue(TensorList())
                                         : IValue::list({});
  splice(list, 0, 0, items);
  return list;
}

IValue make_list(ArrayRef<IValue> items) {
  Tag common = items.empty() ? Tag::Tensor : items[0].tag();
  for (const IValue& item : items)
    if (item.tag() != common) common = Tag::None;
  return make_list(common == Tag::Int      ? Tag::IntList
                   : common == Tag::Double ? Tag::DoubleList
                   : common == Tag::Bool   ? Tag::BoolList
                   : common == Tag::Tensor ? Tag::TensorList
                                           : Tag::GenericList,
                   items);
}

void splice(const IValue& target, int64_t start, int64_t stop, ArrayRef<IValue> items) {
  visit_list(target, [&](auto& list) {
    using Item = std::remove_cvref_t<decltype(list[0])>;
    const int64_t length = list.size(), growth = items.size() - (stop - start);
    if (growth > 0) list.resize(length + growth);
    for (int64_t i = length - 1; growth > 0 && i >= stop; --i) list[i + growth] = list[i];
    for (int64_t i = stop; growth < 0 && i < length; ++i) list[i + growth] = list[i];
    if (growth < 0) list.resize(length + growth);
    for (const IValue& item : items) {
      if constexpr (std::is_same_v<Item, IValue>) {
        list[start++] = item;
      } else {
        list[start++] = unbox<Item>(item);
      }
    }
  });
}

const IValue& attribute_of(const IValue& object, std::string_view name) {
  const IValue* found = object.to_object().attributes.find(name);
  OPSMITH_CHECK(found, object.to_object().class_name, " has no attribute '", name, "'");
  return *found;
}

Device device_named(std::string_view name) {
  const std::optional<Device> device = registry::parse_device(name);
  OPSMITH_CHECK(device, "expected the device cpu, cuda, cuda:N or meta, got '", name, "'");
  return *device;
}

bool equal(const IValue& a, const IValue& b) { return equal(a, b, 0); }

std::string to_text(const IValue& value) {
  std::string text;
  append(text, value, 0);
  return text;
}

IValue to_lists(const Tensor& tensor) {
  note_escape(tensor);
  return nested_lists(to(tensor.alias(), Device()), 0, 0);
}

}  // namespace opsmith::graph
