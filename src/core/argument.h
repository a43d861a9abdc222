// An op's arguments with their types erased, so that one piece of code can check, save or box them
// for every op, and the way back from an IValue to a parameter.
#pragma once

#include "core/ivalue.h"

namespace opsmith {

// Borrows its value, and so lasts no longer than the statement that made it.
class Arg {
 public:
  enum class Kind : int8_t {
    None,
    Tensor,
    TensorList,
    Scalar,
    Int,
    Double,
    Bool,
    Code,
    IntList,
    DoubleList,
    String,
    Device,
    Generator,
    Options
  };

  Arg(const Tensor& tensor) : Arg(tensor.defined() ? Kind::Tensor : Kind::None, &tensor) {}
  Arg(const TensorList& tensors) : Arg(Kind::TensorList, &tensors) {}
  Arg(const Scalar& value) : Arg(Kind::Scalar, &value) {}
  Arg(const int64_t& value) : Arg(Kind::Int, &value) {}
  Arg(const double& value) : Arg(Kind::Double, &value) {}
  Arg(const bool& value) : Arg(Kind::Bool, &value) {}
  Arg(const DType& dtype) : Arg(Kind::Code, &dtype) {}
  Arg(const MemoryFormat& format) : Arg(Kind::Code, &format) {}
  Arg(const IntList& items) : Arg(Kind::IntList, &items) {}
  Arg(const OptionalIntList& items)
      : Arg(items.has_value() ? Kind::IntList : Kind::None, static_cast<const IntList*>(&items)) {}
  Arg(const ArrayRef<double>& items) : Arg(Kind::DoubleList, &items) {}
  Arg(const std::string_view& text) : Arg(Kind::String, &text) {}
  Arg(const Device& device) : Arg(Kind::Device, &device) {}
  Arg(Generator* generator) : Arg(Kind::Generator, generator) {}
  Arg(const Options& options) : Arg(Kind::Options, &options) {}
  template <class T>
  Arg(const std::optional<T>& value) : Arg(value ? Arg(*value) : Arg(Kind::None, nullptr)) {}

  Kind kind() const { return kind_; }
  template <class T>
  const T& as() const {
    return *static_cast<const T*>(value_);
  }
  // The tensors in it, if any. Those of a `Tensor?[]` may be undefined.
  TensorList tensors() const {
    if (kind_ == Kind::Tensor) return TensorList(&as<Tensor>(), 1);
    return kind_ == Kind::TensorList ? as<TensorList>() : TensorList();
  }
  // Options become a tuple of dtype and device.
  IValue box() const;

 private:
  Arg(Kind kind, const void* value) : kind_(kind), value_(value) {}

  Kind kind_;
  const void* value_;
};

using Args = ArrayRef<Arg>;

// The parameter of type T in a value that Arg::box could have made. Lists and strings are borrowed.
template <class T>
T unbox(const IValue& value) {
  return value.is_none() ? T() : T(unbox<typename T::value_type>(value));  // An optional.
}

template <>
Tensor unbox(const IValue& value);
template <>
TensorList unbox(const IValue& value);
template <>
Scalar unbox(const IValue& value);
template <>
int64_t unbox(const IValue& value);
template <>
double unbox(const IValue& value);
template <>
bool unbox(const IValue& value);
template <>
DType unbox(const IValue& value);
template <>
MemoryFormat unbox(const IValue& value);
template <>
IntList unbox(const IValue& value);
template <>
OptionalIntList unbox(const IValue& value);
template <>
ArrayRef<double> unbox(const IValue& value);
template <>
std::string_view unbox(const IValue& value);
template <>
Device unbox(const IValue& value);
template <>
Generator* unbox(const IValue& value);
template <>
Options unbox(const IValue& value);

MemoryFormat memory_format_from_code(int64_t code);

// Fails unless `value` is one of `choices`.
void check_choice(std::string_view name, std::string_view value,
                  ArrayRef<std::string_view> choices);
void check_choice(std::string_view name, int64_t value, IntList choices);

}  // namespace opsmith
