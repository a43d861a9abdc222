#include "core/argument.h"

namespace opsmith {

IValue Arg::box() const {
  switch (kind_) {
    case Kind::None: break;
    case Kind::Tensor: return as<Tensor>();
    case Kind::TensorList: return IValue(as<TensorList>());
    case Kind::Scalar: return as<Scalar>();
    case Kind::Int: return as<int64_t>();
    case Kind::Double: return as<double>();
    case Kind::Bool: return as<bool>();
    case Kind::Code: return as<int8_t>();
    case Kind::IntList: return IValue(as<IntList>());
    case Kind::DoubleList: return IValue(as<ArrayRef<double>>());
    case Kind::String: return as<std::string_view>();
    case Kind::Device: return as<Device>();
    case Kind::Generator: return static_cast<Generator*>(const_cast<void*>(value_));
    case Kind::Options:
      return IValue::tuple({Arg(as<Options>().dtype).box(), Arg(as<Options>().device).box()});
  }
  return {};
}

template <>
Tensor unbox(const IValue& value) {
  return value.is_none() ? Tensor() : value.to_tensor();
}
template <>
TensorList unbox(const IValue& value) {
  return value.to_tensor_list();
}
template <>
Scalar unbox(const IValue& value) {
  return value.to_scalar();
}
template <>
int64_t unbox(const IValue& value) {
  return value.to_int();
}
template <>
double unbox(const IValue& value) {
  return value.to_double();
}
template <>
bool unbox(const IValue& value) {
  return value.to_bool();
}
template <>
DType unbox(const IValue& value) {
  return dtype_from_code(value.to_int());
}
template <>
MemoryFormat unbox(const IValue& value) {
  return memory_format_from_code(value.to_int());
}
template <>
IntList unbox(const IValue& value) {
  return value.to_int_list();
}
template <>
OptionalIntList unbox(const IValue& value) {
  return value.is_none() ? OptionalIntList() : OptionalIntList(value.to_int_list());
}
template <>
ArrayRef<double> unbox(const IValue& value) {
  return value.to_double_list();
}
template <>
std::string_view unbox(const IValue& value) {
  return value.to_string();
}
template <>
Device unbox(const IValue& value) {
  return value.to_device();
}
template <>
Generator* unbox(const IValue& value) {
  return value.is_none() ? nullptr : value.to_generator();
}
template <>
Options unbox(const IValue& value) {
  return {unbox<std::optional<DType>>(value.to_tuple().at(0)),
          unbox<std::optional<Device>>(value.to_tuple().at(1))};
}

MemoryFormat memory_format_from_code(int64_t code) {
  OPSMITH_CHECK_AS(Value, code >= 0 && code <= 3, "unknown memory format code ", code);
  return static_cast<MemoryFormat>(code);
}

void check_choice(std::string_view name, std::string_view value,
                  ArrayRef<std::string_view> choices) {
  for (const std::string_view choice : choices)
    if (value == choice) return;
  std::string listed;
  for (const std::string_view choice : choices)
    listed += join({listed.empty() ? "'" : ", '", choice, "'"});
  OPSMITH_FAIL(Runtime, name, " must be one of ", listed, ", got '", value, "'");
}

void check_choice(std::string_view name, int64_t value, IntList choices) {
  for (const int64_t choice : choices)
    if (value == choice) return;
  OPSMITH_FAIL(Value, name, " must be one of ", choices, ", got ", value);
}

}  // namespace opsmith
