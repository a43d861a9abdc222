// The properties of tensors, their making from lists, and autograd.
#include "autograd/engine.h"
#include "autograd/history.h"
#include "core/gpu.h"
#include "core/observer.h"
#include "core/thread_state.h"
#include "graph/builtins_table.h"
#include "op/all.h"
#include "op/masked_fill.h"
#include "op/permute.h"
#include "op/slice.h"
#include "op/to.h"
#include "op/transpose.h"
#include "op/unsqueeze.h"
#include "ops/call.h"
#include "ops/operators.h"

namespace opsmith::graph {
namespace {

// TransformerEncoder packs a padded batch into a nested tensor, for its layers alone to read. Here
// that is an object with the batch as it was, and the mask of its padding.
constexpr std::string_view kNested = "NestedTensor";

IValue nested(const IValue& batch, const IValue& padding) {
  IValue object = IValue::object(kNested);
  object.to_object().attributes.set(std::string_view("batch"), batch);
  object.to_object().attributes.set(std::string_view("padding"), padding);
  return object;
}

bool is_nested(const Given& a) {
  return a.is(0, Tag::Object) && a[0].to_object().class_name == kNested;
}

const Tensor& self(const Given& a) {
  return (is_nested(a) ? attribute_of(a[0], "batch") : a[0]).to_tensor();
}

bool is_left_aligned(const Tensor& kept) {
  return all(slice(kept, 1, 0, -1) >= slice(kept, 1, 1)).item().to<bool>();
}

IValue nested_encoder_layer(const Given& a) {
  constexpr int kMaskAt = 18;
  const IValue& padding = attribute_of(a[0], "padding");
  std::vector<IValue> values = {self(a)};
  for (int i = 1; i < kMaskAt; ++i) values.push_back(a[i]);
  values.insert(values.end(), {padding, 1});
  return nested(call_op("_transformer_encoder_layer_fwd", {values, {}}), padding);
}

IValue unnest(const Given& a) {
  return masked_fill(self(a), unsqueeze(attribute_of(a[0], "padding").to_tensor(), -1), a.real(1));
}

void flatten_into(std::vector<Scalar>& numbers, const IValue& value, IntList sizes) {
  OPSMITH_CHECK_AS(
      Value, sizes.empty() ? value.is_number() : is_list(value) && length_of(value) == sizes[0],
      "expected lists of one length at each depth, with numbers at the last");
  if (sizes.empty()) return numbers.push_back(value.to_scalar());
  for (int64_t i = 0; i < sizes[0]; ++i) flatten_into(numbers, item_of(value, i), sizes.from(1));
}

Tensor from_lists(const IValue& data, std::optional<DType> dtype) {
  Dims sizes;
  DType natural = default_dtype();
  IValue first = data;
  for (; is_list(first); first = length_of(first) ? item_of(first, 0) : IValue()) {
    OPSMITH_CHECK_AS(Value, sizes.size() < kMostDims, "the lists nest deeper than ", kMostDims);
    sizes.push_back(length_of(first));
    if (first.tag() == Tag::IntList) natural = DType::Int64;
    if (first.tag() == Tag::BoolList) natural = DType::Bool;
  }
  if (first.is_number()) natural = first.to_scalar().tensor_dtype();
  std::vector<Scalar> numbers;
  flatten_into(numbers, data, sizes);
  const Tensor result = Tensor::allocate(sizes, dtype.value_or(natural));
  for (size_t i = 0; i < numbers.size(); ++i)
    numbers[i].store(result.bytes() + i * result.item_size(), result.dtype());
  return result;
}

Tensor make_tensor(const Given& a) {
  const auto dtype = unbox<std::optional<DType>>(a.get(1, "dtype"));
  const auto device = unbox<std::optional<Device>>(a.get(2, "device"));
  const Tensor made = to(a.is(0, Tag::Tensor) ? self(a) : from_lists(a[0], dtype), device, dtype);
  if (a.get(3, "requires_grad", false).to_bool()) autograd::set_requires_grad(made, true);
  return made;
}

// The second argument is the type that the source gives the result.
IValue to_list(const Given& a) {
  IValue type = a[1];
  int64_t depth = 0;
  for (; item_of(type, 0).to_string() == "List"; ++depth) type = item_of(type, 1);
  OPSMITH_CHECK(depth == self(a).dim(), "expected a tensor of ", depth, " dims, got shape ",
                self(a).sizes());
  const std::string name = item_of(type, 0).to_string();
  const DType dtype = name == "float" ? DType::Float64 : name == "int" ? DType::Int64 : DType::Bool;
  OPSMITH_CHECK(category(dtype) == category(self(a).dtype()), "expected elements of type ", name,
                ", got ", self(a).dtype());
  return to_lists(self(a));
}

IValue one_or_all(const Given& a, IntList all) {
  return a.size() > 1 ? IValue(all[checked_index(a.integer(1), all.size())]) : IValue(all);
}

Tensor reversed_dims(const Tensor& tensor) {
  Dims dims;
  for (int64_t d = tensor.dim(); d-- > 0;) dims.push_back(d);
  return permute(tensor, dims);
}

DType common_dtype(const Given& a) {
  const auto operand = [&](int i) {
    return a[i].is_number() ? Tensor::number(a[i].to_scalar()) : a[i].to_tensor();
  };
  return result_type({operand(0), operand(1)});
}

TensorVector tensors_in(const IValue& value) {
  TensorVector tensors;
  for (const IValue& item : is_list(value) ? items_of(value) : std::vector{value})
    tensors.push_back(unbox<Tensor>(item));
  return tensors;
}

// The seeds are at `index`, and retain_graph and create_graph follow them.
std::pair<TensorVector, autograd::BackwardOptions> pass_from(const Given& a, int64_t index) {
  const IValue seeds = a.get(index, "gradient"), create = a.get(index + 2, "create_graph", false);
  return {seeds.is_none() ? TensorVector(tensors_in(a[0]).size()) : tensors_in(seeds),
          {a.get(index + 1, "retain_graph", create).to_bool(), create.to_bool()}};
}

void check_roots(const TensorVector& roots, const TensorVector& seeds) {
  for (const Tensor& root : roots) OPSMITH_CHECK(root.defined(), "expected tensors, got None");
  OPSMITH_CHECK(roots.size() == seeds.size(), "got ", seeds.size(), " gradients for ", roots.size(),
                " tensors");
}

IValue backward(const Given& a) {
  const auto [seeds, options] = pass_from(a, 1);
  check_roots(tensors_in(a[0]), seeds);
  autograd::backward(tensors_in(a[0]), seeds, {}, options);
  return {};
}

IValue gradients(const Given& a) {
  const auto [seeds, options] = pass_from(a, 2);
  const TensorVector roots = tensors_in(a[0]), inputs = tensors_in(a[1]);
  check_roots(roots, seeds);
  check_roots(inputs, inputs);
  const TensorVector found = autograd::grad(roots, seeds, inputs, options);
  for (const Tensor& gradient : found)
    OPSMITH_CHECK(gradient.defined() || a.get(5, "allow_unused", false).to_bool(),
                  "an input was not used; pass allow_unused=True if that is intended");
  return IValue::list({found.begin(), found.end()});
}

IValue without_grad(std::string_view name, const Given& a) {
  const GradMode off(false);
  return call_op(name, a);
}

// `sparse=True` only picks how a gradient is stored, which must not keep a model from running.
bool is_sparse(const Given& a, int64_t flag) { return a.is(flag, Tag::Bool) && a[flag].to_bool(); }

IValue dense(std::string_view name, const Given& a, int64_t flag) {
  std::vector<IValue> values(a.values.begin(), a.values.end());
  values[flag] = false;
  return call_op(name, {values, a.keywords});
}

IValue broadcast_shapes(const Given& a) {
  const auto sizes = [&](int i) { return make_list(Tag::IntList, items_of(a[i])).to_int_list(); };
  return IValue(IntList(broadcast_sizes(sizes(0), sizes(1))));
}

IValue first_two(const IValue& results) {
  return IValue::tuple({item_of(results, 0), item_of(results, 1)});
}

// It reads or changes state that is no tensor's elements, which a plan would not do again.
#define UNPLANNED(name, ...) OPSMITH_BUILTIN(name, (note_escape({}), __VA_ARGS__))
#define NEVER(name) OPSMITH_BUILTIN(name, (self(a), false))

// clang-format off
constexpr BuiltinRow kRows[] = {
    OPSMITH_BUILTIN("aten::size", one_or_all(a, self(a).sizes())),
    OPSMITH_BUILTIN("aten::stride", one_or_all(a, self(a).strides())),
    OPSMITH_BUILTIN("prim::shape", IValue(self(a).sizes())),
    OPSMITH_BUILTIN("aten::dim", self(a).dim()),
    OPSMITH_BUILTIN("aten::numel", self(a).numel()),
    OPSMITH_BUILTIN("aten::storage_offset", (note_escape(self(a)), self(a).storage_offset())),
    OPSMITH_BUILTIN("aten::element_size", self(a).item_size()),
    OPSMITH_BUILTIN("prim::itemsize", self(a).item_size()),
    OPSMITH_BUILTIN("prim::nbytes", self(a).item_size() * self(a).numel()),
    OPSMITH_BUILTIN("aten::is_same_size", self(a).sizes() == a[1].to_tensor().sizes()),
    OPSMITH_BUILTIN("aten::is_contiguous", self(a).is_contiguous(unbox<MemoryFormat>(a.get(1, "memory_format", 0)))),
    OPSMITH_BUILTIN("aten::_infer_size", broadcast_shapes(a)),
    OPSMITH_BUILTIN("aten::broadcast_shapes", broadcast_shapes(a)),

    OPSMITH_BUILTIN("prim::dtype", int(self(a).dtype())),
    OPSMITH_BUILTIN("prim::layout", (self(a), 0)),
    OPSMITH_BUILTIN("aten::is_floating_point", self(a).is_floating()),
    OPSMITH_BUILTIN("aten::is_signed", self(a).dtype() != DType::UInt8 && self(a).dtype() != DType::Bool),
    OPSMITH_BUILTIN("aten::result_type", int(common_dtype(a))),
    OPSMITH_BUILTIN("aten::promote_types", int(promote_types(unbox<DType>(a[0]), unbox<DType>(a[1])))),
    NEVER("aten::is_complex"), NEVER("aten::is_conj"), NEVER("aten::is_neg"),
    NEVER("prim::is_sparse"), NEVER("prim::is_sparse_csr"), NEVER("prim::is_quantized"),
    NEVER("prim::is_mkldnn"), NEVER("prim::is_mps"), NEVER("prim::is_xla"), NEVER("prim::is_xpu"),
    NEVER("prim::is_vulkan"), NEVER("prim::is_ipu"), NEVER("prim::is_mtia"), NEVER("prim::is_maia"),

    OPSMITH_BUILTIN("prim::device", self(a).device()),
    OPSMITH_BUILTIN("prim::is_cpu", self(a).device().is_cpu()),
    OPSMITH_BUILTIN("prim::is_cuda", self(a).device().type == DeviceType::Cuda),
    OPSMITH_BUILTIN("prim::is_meta", self(a).device().is_meta()),
    OPSMITH_BUILTIN("aten::get_device", self(a).device().type == DeviceType::Cuda ? self(a).device().index : -1),
    OPSMITH_BUILTIN("aten::cpu", to(self(a), Device())),
    OPSMITH_BUILTIN("aten::cuda", self(a).device().is_cuda() ? self(a) : to(self(a), current_gpu())),

    OPSMITH_BUILTIN("aten::item", self(a).item()),
    OPSMITH_BUILTIN("aten::is_nonzero", self(a).item().to<bool>()),
    OPSMITH_BUILTIN("prim::tolist", to_list(a)),
    OPSMITH_BUILTIN("aten::tensor", make_tensor(a)),
    OPSMITH_BUILTIN("aten::as_tensor", make_tensor(a)),
    OPSMITH_BUILTIN("prim::NumToTensor", from_lists(a[0], a[0].to_scalar().dtype())),
    OPSMITH_BUILTIN("prim::WriteOut", (check_out({self(a), a[1].to_tensor()}), write_out(self(a), a[1].to_tensor()))),

    OPSMITH_BUILTIN("aten::numpy_T", reversed_dims(self(a))),
    OPSMITH_BUILTIN("aten::matrix_H", reversed_dims(self(a))),
    OPSMITH_BUILTIN("aten::mT", transpose(self(a), -2, -1)),
    OPSMITH_BUILTIN("aten::mH", transpose(self(a), -2, -1)),
    OPSMITH_BUILTIN_IF("aten::embedding", is_sparse(a, 4), dense("embedding", a, 4)),
    OPSMITH_BUILTIN_IF("aten::embedding_bag", is_sparse(a, 5), dense("embedding_bag", a, 5)),
    OPSMITH_BUILTIN("aten::_unique", first_two(call_op("_unique2", a))),

    OPSMITH_BUILTIN("prim::requires_grad", self(a).requires_grad()),
    UNPLANNED("prim::grad", autograd::grad_of(self(a))),
    OPSMITH_BUILTIN("prim::data", self(a).alias()),
    OPSMITH_BUILTIN("aten::is_leaf", autograd::is_leaf(self(a))),
    UNPLANNED("aten::requires_grad_", (autograd::set_requires_grad(self(a), a.get(1, "requires_grad", true).to_bool()), a[0])),
    UNPLANNED("aten::detach_", (autograd::detach_in_place(self(a)), a[0])),
    UNPLANNED("aten::retain_grad", (autograd::retain_grad(self(a)), IValue())),
    UNPLANNED("aten::backward", backward(a)),
    UNPLANNED("aten::grad", gradients(a)),
    UNPLANNED("aten::manual_seed", (manual_seed(a.integer(0)), IValue())),
    OPSMITH_BUILTIN("aten::_no_grad_embedding_renorm_", without_grad("embedding_renorm_", a)),
    OPSMITH_BUILTIN("aten::_no_grad_fill_", without_grad("fill_", a)),
    OPSMITH_BUILTIN("aten::_no_grad_zero_", without_grad("zero_", a)),
    OPSMITH_BUILTIN("aten::_no_grad_normal_", without_grad("normal_", {{a[0], a[1], a[2]}, {{"generator", a.get(3, "generator")}}})),
    OPSMITH_BUILTIN("aten::_no_grad_uniform_", without_grad("uniform_", {{a[0], a[1], a[2]}, {{"generator", a.get(3, "generator")}}})),

    OPSMITH_BUILTIN("prim::is_nested", is_nested(a)),
    OPSMITH_BUILTIN("aten::_nested_tensor_from_mask_left_aligned", is_left_aligned(a[1].to_tensor())),
    OPSMITH_BUILTIN("aten::_nested_tensor_from_mask", nested(self(a), ~a[1].to_tensor())),
    OPSMITH_BUILTIN_IF("aten::_transformer_encoder_layer_fwd", is_nested(a), nested_encoder_layer(a)),
    OPSMITH_BUILTIN("aten::to_padded_tensor", unnest(a)),
};
// clang-format on

}  // namespace

ArrayRef<BuiltinRow> tensor_builtins() { return {kRows, std::size(kRows)}; }

}  // namespace opsmith::graph
