#include "registry/coerce.h"

#include "core/gpu.h"

#include <charconv>
#include <cstdlib>

namespace opsmith::registry {
namespace {

using Tag = IValue::Tag;
using Type = Parameter::Type;
using Coerced = std::optional<IValue>;

// A word, and the code that it stands for in a parameter of that type.
struct Word {
  Type type;
  std::string_view text;
  int code;
};

// clang-format off
constexpr Word kWords[] = {
    {Type::DType, "uint8", 0}, {Type::DType, "int8", 1}, {Type::DType, "int16", 2},
    {Type::DType, "int32", 3}, {Type::DType, "int64", 4}, {Type::DType, "float16", 5},
    {Type::DType, "float32", 6}, {Type::DType, "float64", 7}, {Type::DType, "bool", 11},
    {Type::DType, "bfloat16", 15}, {Type::DType, "short", 2}, {Type::DType, "int", 3},
    {Type::DType, "long", 4}, {Type::DType, "half", 5}, {Type::DType, "float", 6},
    {Type::DType, "double", 7},
    {Type::MemoryFormat, "contiguous_format", 0}, {Type::MemoryFormat, "preserve_format", 1},
    {Type::MemoryFormat, "channels_last", 2}, {Type::MemoryFormat, "channels_last_3d", 3},
    {Type::Layout, "strided", 0},
    // For a loss's `int reduction`.
    {Type::Int, "none", 0}, {Type::Int, "mean", 1}, {Type::Int, "Mean", 1}, {Type::Int, "sum", 2},
};
// clang-format on

Coerced parse_number(std::string_view text) {
  if (text == "True" || text == "true") return true;
  if (text == "False" || text == "false") return false;
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const char *begin = text.data(), *end = begin + text.size();
  int64_t integer;
  // Python 2 wrote 3L, and MXNet's files still hold that.
  if (const auto read = std::from_chars(begin, end, integer);
      read.ec == std::errc() && read.ptr == end - text.ends_with('L'))
    return integer;
  double real;
  const auto read = std::from_chars(begin, end, real);
  if (read.ptr != end || read.ec == std::errc::invalid_argument) return {};
  return read.ec == std::errc() ? real : std::strtod(std::string(text).c_str(), nullptr);
}

// None, a number, or numbers in brackets.
Coerced parse_literal(std::string_view text) {
  if (text == "None") return IValue();
  if (!(text.starts_with('(') && text.ends_with(')')) &&
      !(text.starts_with('[') && text.ends_with(']')))
    return parse_number(text);
  std::vector<IValue> items;
  for (text = trimmed(text.substr(1, text.size() - 2)); !text.empty();) {
    const size_t comma = text.find(',');
    const Coerced item = parse_number(trimmed(text.substr(0, comma)));
    if (!item) return {};
    items.push_back(*item);
    text = comma == text.npos ? "" : trimmed(text.substr(comma + 1));
  }
  return IValue::list(std::move(items));
}

Coerced parse_word(std::string_view text, const Parameter& parameter) {
  if (parameter.type == Type::Device) return parse_device(text);
  if (parameter.type == Type::Int && parameter.name != "reduction") return {};
  for (const std::string_view package : {"opsmith.", "torch."})
    if (text.starts_with(package)) text.remove_prefix(package.size());
  for (const Word& word : kWords)
    if (word.type == parameter.type && word.text == text) return word.code;
  return {};
}

Coerced coerce_item(const IValue& value, const Parameter& parameter, Leniency leniency) {
  const Tag tag = value.tag();
  const auto only = [&](bool suits) { return suits ? Coerced(value) : Coerced(); };
  const bool wants_number = parameter.type >= Type::Scalar && parameter.type <= Type::Bool;
  if (wants_number && tag == Tag::Tensor && leniency == Leniency::Loose) {
    const Tensor& tensor = value.to_tensor();
    if (tensor.dim() > 0 || tensor.requires_grad() || tensor.device().is_meta()) return {};
    return coerce_item(tensor.item(), parameter, leniency);
  }
  switch (parameter.type) {
    case Type::Tensor:
      if (parameter.takes_number && value.is_number()) return Tensor::number(value.to_scalar());
      return only(tag == Tag::Tensor || (parameter.has_gaps && value.is_none()));
    case Type::Scalar: return only(value.is_number());
    case Type::Float: return value.is_number() ? value.to_scalar().to_double() : Coerced();
    case Type::Bool:
      if (tag == Tag::Int && leniency == Leniency::Loose && (value.to_int() & ~1) == 0)
        return value.to_int() == 1;
      return only(tag == Tag::Bool);
    case Type::Int:
    case Type::DType:
    case Type::MemoryFormat: return only(tag == Tag::Int);
    case Type::Layout: return only(tag == Tag::Int && value.to_int() == 0);
    case Type::String: return only(tag == Tag::String);
    case Type::Device: return only(tag == Tag::Device);
    case Type::Generator: return only(tag == Tag::Generator);
  }
  return {};
}

template <class List>
std::vector<IValue> boxed(const List& list) {
  return {list.begin(), list.end()};
}

template <class T>
Coerced typed_list(const std::vector<IValue>& items, const Parameter& parameter,
                   Leniency leniency) {
  SmallVector<T, 8> list;
  for (const IValue& item : items) {
    const Coerced coerced = coerce_item(item, parameter, leniency);
    if (!coerced) return {};
    list.push_back(unbox<T>(*coerced));
  }
  return IValue(ArrayRef<T>(list));
}

Coerced coerce_list(const IValue& value, const Parameter& parameter, Leniency leniency) {
  std::vector<IValue> items;
  switch (value.tag()) {
    case Tag::Tuple: items = value.to_tuple(); break;
    case Tag::GenericList: items = value.to_list(); break;
    case Tag::IntList: items = boxed(value.to_int_list()); break;
    case Tag::DoubleList: items = boxed(value.to_double_list()); break;
    case Tag::TensorList: items = boxed(value.to_tensor_list()); break;
    default:
      if (parameter.length == 0) return {};
      items.assign(parameter.length, value);
  }
  return parameter.type == Type::Tensor ? typed_list<Tensor>(items, parameter, leniency)
         : parameter.type == Type::Int  ? typed_list<int64_t>(items, parameter, leniency)
                                        : typed_list<double>(items, parameter, leniency);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

std::optional<Device> parse_device(std::string_view text) {
  if (text == "cpu" || text == "cpu:0") return Device();
  if (text == "meta") return Device{DeviceType::Meta};
  if (text == "cuda") return current_gpu();
  if (!text.starts_with("cuda:")) return {};
  int8_t index = -1;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 5, end, index).ptr != end || index < 0) return {};
  return Device{DeviceType::Cuda, index};
}

Coerced coerce(const IValue& value, const Parameter& parameter, Leniency leniency) {
  if (value.tag() == Tag::String) {
    const std::string_view text = trimmed(value.to_string());
    Coerced read = parse_literal(text);
    const bool is_absent = read && read->is_none() && parameter.optional;
    if (parameter.type == Type::String && !is_absent)
      return !read || leniency == Leniency::Loose ? value : Coerced();
    if (!read) read = parse_word(text, parameter);
    return read ? coerce(*read, parameter, leniency) : read;
  }
  if (value.is_none() && parameter.optional) return value;
  if (const Coerced& usual = parameter.default_value; value.is_none() && usual)  // `stride=None`
    return usual->tag() == Tag::IntList && usual->to_int_list().empty() ? usual : Coerced();
  if (value.is_none()) return {};
  return (parameter.is_list ? coerce_list : coerce_item)(value, parameter, leniency);
}

}  // namespace opsmith::registry
