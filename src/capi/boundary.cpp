#include "capi/boundary.h"

#include <cxxabi.h>
#include <pthread.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "autograd/history.h"
#include "core/gpu.h"
#include "core/out_of_memory.h"

namespace {

// Not a thread_local: registering its destructor aborts the process if memory has run out.
const pthread_key_t last_error = [] {
  pthread_key_t key;
  pthread_key_create(&key, std::free);
  return key;
}();

}  // namespace

char* get_and_reset_last_err() {
  void* const message = pthread_getspecific(last_error);
  pthread_setspecific(last_error, nullptr);
  return static_cast<char*>(message);
}

namespace opsmith::capi {

// A forced unwind has no object, so its handler binds a null reference.
[[gnu::no_sanitize("null")]] int store_error(const char* name) {
  const auto store = [&](const char* cause, int status) {
    char* message;
    std::free(get_and_reset_last_err());
    if (status == AT_OUT_OF_MEMORY) release_cached_blocks();  // With all that unwinding has freed.
    if (asprintf(&message, "%s: %s", name, cause) >= 0 && pthread_setspecific(last_error, message))
      std::free(message);
    return status;
  };
  try {
    throw;
  } catch (const Error& error) {
    const int status = store(error.what(), static_cast<int>(error.kind()));
    if (status == AT_FILE_ERROR) errno = error.system_code();
    return status;
  } catch (const std::bad_alloc&) {
    return store("not enough memory", AT_OUT_OF_MEMORY);
  } catch (const std::exception& error) {
    return store(error.what(), AT_RUNTIME_ERROR);
  } catch (const abi::__forced_unwind&) {
    throw;  // The thread is being ended, as Python ends daemon threads; stopping that would abort.
  } catch (...) {
    return store("unknown exception", AT_RUNTIME_ERROR);
  }
}

void null_argument(const char* name) {
  OPSMITH_FAIL(Value, "argument '", name, "' is null or undefined");
}

const Tensor& borrow_optional(const tensor& handle) {
  static constexpr tensor none = nullptr;
  return reinterpret_cast<const Tensor&>(is_defined(handle) ? handle : none);
}

TensorList borrow_list(const tensor* handles, int64_t count, const char* name) {
  for (const tensor& handle : array_from(handles, count)) borrow(handle, name);
  return TensorList(reinterpret_cast<const Tensor*>(handles), count);
}

TensorVector borrow_optional_list(const tensor* handles, int64_t count) {
  TensorVector tensors;
  for (const tensor& handle : array_from(handles, count))
    tensors.push_back(borrow_optional(handle));
  return tensors;
}

void check_array(const void* items, int64_t count) {
  OPSMITH_CHECK_AS(Value, count >= 0, "a list cannot have length ", count);
  OPSMITH_CHECK_AS(Value, items || count == 0, "a list of length ", count, " is null");
}

Scalar scalar_from(const at_number& number) {
  OPSMITH_CHECK_AS(NotImplemented, number.imaginary == 0, "complex numbers are not supported");
  switch (number.dtype) {
    case AT_INT64: return number.integer;
    case AT_FLOAT64: return number.real;
    case AT_BOOL: return number.integer != 0;
    default: OPSMITH_FAIL(Type, "expected a number made by at_int, at_float or at_bool");
  }
}

at_number number_from(const Scalar& value) {
  return value.is_floating()            ? at_float(value.to_double())
         : value.dtype() == DType::Bool ? at_bool(value.to<bool>())
                                        : at_int(value.to_int());
}

template <class T>
std::optional<T> optional_number(const at_number& number) {
  if (number.dtype == AT_NONE) return {};
  const Scalar value = scalar_from(number);
  if constexpr (std::is_same_v<T, Scalar>) {
    return value;
  } else {
    OPSMITH_CHECK_AS(Type, can_cast(value.dtype(), kDTypeOf<T>), "expected a number of type ",
                     kDTypeOf<T>, ", got ", value);
    return value.to<T>();
  }
}
template std::optional<Scalar> optional_number(const at_number&);
template std::optional<int64_t> optional_number(const at_number&);
template std::optional<double> optional_number(const at_number&);
template std::optional<bool> optional_number(const at_number&);

Device device_from_code(int code) {
  if (code == AT_CUDA) return current_gpu();
  OPSMITH_CHECK_AS(Value, code >= AT_META && code <= INT8_MAX, "unknown device code ", code);
  return code == AT_CPU    ? Device()
         : code == AT_META ? Device{DeviceType::Meta}
                           : Device{DeviceType::Cuda, static_cast<int8_t>(code)};
}

int device_code(Device device) {
  return device.is_cpu() ? AT_CPU : device.is_meta() ? AT_META : static_cast<int>(device.index);
}

Options options_from(at_options options) {
  return {optional_code(options.dtype, dtype_from_code),
          optional_code(options.device, device_from_code)};
}

std::string_view text_from(const char* text, const char* name) {
  if (!text) null_argument(name);
  return text;
}

char* malloc_text(std::string_view text) {
  char* copy = static_cast<char*>(std::calloc(text.size() + 1, 1));
  if (!copy) throw std::bad_alloc();
  text.copy(copy, text.size());
  return copy;
}

Ref<Callback> callback_from(at_callback callback) {
  return make_ref<Callback>(reinterpret_cast<Callback::Call*>(callback.call), callback.context,
                            callback.release);
}

void give(tensor* out, Tensor&& value) {
  if (value.defined() && value.impl()->base) autograd::free_from_base(value);
  *out = reinterpret_cast<tensor>(value.leak());
}

void give(tensor** out, int64_t* out_len, TensorVector&& values) {
  if (!out_len) null_argument("out_len");
  tensor* handles = static_cast<tensor*>(std::calloc(values.size() + 1, sizeof(tensor)));
  if (!handles) throw std::bad_alloc();
  *out = handles;
  *out_len = values.size();
  for (Tensor& value : values) give(handles++, std::move(value));
}

}  // namespace opsmith::capi
