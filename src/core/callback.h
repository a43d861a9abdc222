// A function of the host's, such as a hook, that the core holds and calls with tensors.
#pragma once

#include "core/call_host.h"
#include "core/tensor.h"

namespace opsmith {

class Callback : public Object {
 public:
  // Borrows `inputs`, fills `outputs` with owned handles or nulls, and returns 0 on success.
  using Call = int(void* context, TensorImpl* const* inputs, int64_t input_count,
                   TensorImpl** outputs, int64_t output_count);
  using Release = void(void* context);

  // Without a `call`, it only keeps `context` alive.
  Callback(Call* call, void* context, Release* release)
      : call(call), context(context), release_context(release) {}
  ~Callback() override {
    if (release_context) call_host([&] { return release_context(context), 0; });
  }

  // `outputs` must be undefined. Never call this under a lock.
  void operator()(TensorList inputs, Tensor* outputs, int64_t output_count) const {
    const int status = call(context, reinterpret_cast<TensorImpl* const*>(inputs.data()),
                            inputs.size(), reinterpret_cast<TensorImpl**>(outputs), output_count);
    OPSMITH_CHECK_AS(Callback, status == 0, "a callback failed with status ", status);
  }

  // It is not to be called again. Any thread may say so.
  void cancel() { __atomic_store_n(&cancelled_, true, __ATOMIC_RELAXED); }
  bool is_cancelled() const { return __atomic_load_n(&cancelled_, __ATOMIC_RELAXED); }

  Call* const call;
  void* const context;
  Release* const release_context;

 private:
  bool cancelled_ = false;
};

}  // namespace opsmith
