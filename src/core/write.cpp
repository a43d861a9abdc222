#include "core/write.h"

namespace opsmith {
namespace {

struct Span {
  const char *begin, *end;
};

Span span_of(const Tensor& tensor) {
  const Extent reach = tensor.is_contiguous() ? Extent{0, tensor.numel() - 1}
                                              : extent(tensor.sizes(), tensor.strides());
  return {tensor.bytes() + reach.lowest * tensor.item_size(),
          tensor.bytes() + (reach.highest + 1) * tensor.item_size()};
}

}  // namespace

void begin_write(const Tensor& target) {
  OPSMITH_CHECK(!target.storage().read_only,
                "the tensor's memory is read-only; clone() it to write to it");
  if (!target.is_contiguous())
    for (int64_t d = 0; d < target.dim(); ++d)
      OPSMITH_CHECK(target.size(d) == 1 || target.stride(d) != 0,
                    "more than one element of the written-to tensor refers to a single memory "
                    "location (shape ",
                    target.sizes(), ", strides ", target.strides(), "); clone() it first");
  target.storage().count(target.version());
  target.storage().count_write();
}

bool may_overlap(const Tensor& a, const Tensor& b) {
  if (a.numel() == 0 || b.numel() == 0 || a.device() != b.device() || a.device().is_meta())
    return false;
  const Span first = span_of(a), second = span_of(b);
  return first.begin < second.end && second.begin < first.end;
}

bool clobbers(const Tensor& target, const Tensor& input) {
  if (!may_overlap(target, input)) return false;
  const bool aligned = target.bytes() == input.bytes() && target.item_size() == input.item_size() &&
                       target.sizes() == input.sizes() && target.strides() == input.strides();
  return !aligned ||
         (!target.is_contiguous() && may_overlap_itself(target.sizes(), target.strides()));
}

}  // namespace opsmith
