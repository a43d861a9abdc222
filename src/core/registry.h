// Every op by name, callable on IValues. Each family adds its rows when its library is loaded.
#pragma once

#include "core/argument.h"

namespace opsmith {

struct OpRow {
  using Entry = void();
  using Caller = IValue(Entry* entry, const IValue* arguments);

  template <class Result, class... Parameters>
  OpRow(const char* signature, Result (*entry)(Parameters...),
        std::type_identity_t<Result (*)(Parameters...)> inplace, uint64_t numbers, void* kernels)
      : signature(signature),
        entry(reinterpret_cast<Entry*>(entry)),
        inplace(reinterpret_cast<Entry*>(inplace)),
        caller(&call<Result, Parameters...>),
        numbers(numbers),
        kernels(kernels) {}

  const char* signature;   // As the schema has it.
  Entry *entry, *inplace;  // The second may be null.
  // Takes one IValue per parameter, as Arg::box makes them: a factory's four options are one tuple.
  Caller* caller;
  uint64_t numbers;  // A bit per Tensor parameter that also takes a number.
  void* kernels;     // The op's KernelSlots, for a device's library to fill; null if it has none.

 private:
  static IValue box(const TensorVector& tensors) { return IValue(TensorList(tensors)); }
  template <size_t N>
  static IValue box(const Tensors<N>& tensors) {
    return IValue::tuple({tensors.begin(), tensors.end()});
  }
  template <class T>
  static IValue box(const T& value) {
    return Arg(value).box();
  }

  // One instance serves all ops of a signature.
  template <class Result, class... Parameters>
  static IValue call(Entry* entry, [[maybe_unused]] const IValue* arguments) {
    return [&]<size_t... index>(std::index_sequence<index...>) {
      return box(reinterpret_cast<Result (*)(Parameters...)>(entry)(
          unbox<std::conditional_t<std::is_same_v<Parameters, const Operand&>, Tensor,
                                   std::remove_cvref_t<Parameters>>>(arguments[index])...));
    }(std::index_sequence_for<Parameters...>());
  }
};

// Defining one at namespace scope registers its rows, which must live as long as the process.
struct OpFamily {
  OpFamily(const OpRow* rows, int64_t count);

  // The family registered last; `previous` leads to the others.
  static const OpFamily* latest();

  ArrayRef<OpRow> rows;
  const OpFamily* previous;
};

}  // namespace opsmith
