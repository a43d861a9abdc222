#include "graph/specializer.h"

#include <algorithm>

#include "autograd/history.h"
#include "graph/values.h"
#include "op/clone.h"
#include "ops/pointwise.h"

namespace opsmith::graph {
namespace {

using Tag = IValue::Tag;

constexpr Device kMeta{DeviceType::Meta};
// Loops are unrolled, and a step takes a few kilobytes.
constexpr size_t kMostSteps = 20'000;

// On the storage of `relative`, if there is one.
Tensor variable_like(const Tensor& real, const Tensor& relative = {}) {
  Ref<Storage> storage = relative.defined() ? relative.impl()->storage
                                            : Storage::allocate(real.storage().bytes, kMeta);
  return Tensor::over(std::move(storage), real.geometry(), real.dtype(), kMeta);
}

bool is_pointwise(const OpRow& row) {
  return row.kernels &&
         static_cast<KernelSlots<void(const PointwiseTask&)>*>(row.kernels)->cpu == pointwise_cpu;
}

IValue on_meta(const IValue& argument) {
  if (argument.tag() == Tag::Device) return kMeta;
  if (argument.tag() == Tag::Tuple)
    return IValue::tuple({argument.to_tuple()[0], kMeta});  // Options.
  return map_tensors(argument,
                     [](const Tensor& x) { return x.is_number() ? x : variable_like(x); });
}

// On meta tensors, an op whose results' shapes do not follow from its arguments' says that it needs
// data.
bool has_fixed_shapes(ObservedCall call) {
  std::ranges::transform(call.arguments, call.arguments.begin(), on_meta);
  try {
    call.run();
  } catch (const Error& error) {
    return std::string_view(error.what()).find("data") == std::string_view::npos;
  }
  return true;
}

bool holds_only_values(const IValue& value, int depth = 0) {
  if (depth > kMostPlannedDepth) return false;
  if (value.tag() == Tag::Dict)
    return std::ranges::all_of(value.to_dict().items(), [&](const auto& item) {
      return item.first.tag() != Tag::Tensor && holds_only_values(item.second, depth + 1);
    });
  if (value.tag() == Tag::Tuple || value.tag() == Tag::GenericList)
    return std::ranges::all_of(
        items_of(value), [&](const IValue& item) { return holds_only_values(item, depth + 1); });
  return value.tag() != Tag::Object && value.tag() != Tag::Generator;
}

}  // namespace

Snapshot::Snapshot(const Tensor& tensor)
    : tensor_(tensor),
      alias_(tensor.alias()),
      writes_(tensor.storage().writes),
      requires_grad_(tensor.requires_grad()) {}

bool Snapshot::holds() const {
  return same_elements(tensor_, alias_) && tensor_.storage().writes == writes_ &&
         !tensor_.storage().is_exposed() && tensor_.requires_grad() == requires_grad_;
}

Specializer::Specializer(TensorList inputs) {
  for (const Tensor& input : inputs) {
    const Tensor& variable = schedule_.inputs.emplace_back(variable_like(input));
    seen_[input.impl()] = {input, variable};
    schedule_.pinned.insert(&variable.storage());
  }
}

const Specializer::Seen& Specializer::see(const Tensor& tensor) {
  const auto [entry, is_new] = seen_.try_emplace(tensor.impl(), Seen{tensor});
  if (!is_new || tensor.is_number()) return entry->second;
  // It came from no op: it is a weight, or a second handle that we could not follow.
  if (tensor.storage().use_count() > 1)
    for (const auto& [impl, other] : seen_)
      failed_ |=
          &other.real.storage() == &tensor.storage() && (other.variable.defined() || other.is_ours);
  failed_ |= !tensor.device().is_cpu() || tensor.storage().is_exposed() ||
             (tensor.requires_grad() && is_grad_enabled());
  weights_.emplace_back(tensor);
  return entry->second;
}

Tensor Specializer::stand_in(const Tensor& tensor) {
  const Seen& seen = see(tensor);
  if (seen.variable.defined()) return seen.variable;
  constants_.emplace_back(tensor);  // A later op of this run must not change it.
  return tensor;
}

void Specializer::escapes(const Tensor& tensor) {
  if (!failed_) failed_ = !tensor.defined() || see(tensor).variable.defined() || failed_;
}

// The run must not need more memory for being watched.
void Specializer::forget_dead() {
  while (std::erase_if(
      seen_, [](const auto& entry) { return entry.second.real.impl()->use_count() == 1; })) {
  }
  bytes_since_forgetting_ = 0;
}

IValue Specializer::observe(ObservedCall& call) {
  if (failed_) return call.run();
  IValue result;
  if (!record(call, result) || schedule_.steps.size() > kMostSteps) failed_ = true;
  if (failed_) seen_.clear();
  if (bytes_since_forgetting_ > 1 << 20) forget_dead();
  return result;
}

// It runs the call in any case.
bool Specializer::record(ObservedCall& call, IValue& result) {
  const ObservedOp op(call);
  const bool in_place = op.name.ends_with('_');
  if (in_place) forget_dead();
  std::vector<Seen> given;
  std::vector<uint32_t> writes;
  for (const IValue& argument : call.arguments) {
    failed_ |= argument.tag() == Tag::Generator;
    for (const Tensor& tensor : tensors_in(argument))
      given.push_back(see(tensor)), writes.push_back(tensor.storage().writes);
  }
  const Seen target = in_place ? given.at(0) : Seen();
  const bool has_views = in_place && target.real.storage().use_count() > 1;
  const Tensor before = in_place ? target.real.alias() : Tensor();
  const Tensor old_values =
      in_place && !target.variable.defined() && target.is_ours ? clone(target.real) : Tensor();
  const uint64_t draws = draws_of_this_thread();

  result = call.run();
  if (result.tag() == Tag::Tensor && result.to_tensor().impl()->base)
    autograd::free_from_base(result.to_tensor());
  const bool varies =
      draws_of_this_thread() != draws ||
      std::ranges::any_of(given, [](const Seen& x) { return x.variable.defined(); });
  bool wrote = false;
  for (size_t i = 0; i < given.size(); ++i) {
    if (given[i].real.storage().writes == writes[i]) continue;
    if (!in_place || &given[i].real.storage() != &target.real.storage() || !target.is_ours)
      return false;
    wrote = true;
  }
  if (in_place && !same_elements(before, target.real)) return false;
  if (result.is_number()) return !varies;
  const TensorVector results = tensors_in(result);
  const auto relative_of = [&](const Tensor& tensor) {
    return std::ranges::find_if(
        given, [&](const Seen& x) { return &x.real.storage() == &tensor.storage(); });
  };
  // It gave back an argument as it was, as `contiguous` and `dropout` may.
  if (!wrote && result.tag() == Tag::Tensor && seen_.contains(results[0].impl())) return true;

  Step step{op.name, op.schema->overload,    {},
            {},      is_pointwise(call.row), call.row.inplace != nullptr};
  if (varies) {
    if (!in_place && !has_fixed_shapes(call)) return false;
    if (old_values.defined()) {  // Each run writes to a copy of its own.
      if (has_views) return false;
      const Tensor copy = seen_.at(target.real.impl()).variable = given[0].variable =
          variable_like(target.real);
      schedule_.steps.push_back({"clone", "default", {{"self", old_values}}, copy});
    }
    for (const auto [parameter, value] : op.arguments)
      step.arguments.push_back({parameter->name,
                                map_tensors(*value, [&](const Tensor& x) { return stand_in(x); }),
                                parameter->keyword_only});
    if (has_views) schedule_.pinned.insert(&target.variable.storage());
  }
  for (size_t i = 0; i < results.size(); ++i) {
    const Tensor& tensor = results[i];
    if (!tensor.device().is_cpu() || (tensor.requires_grad() && is_grad_enabled())) return false;
    if (const auto relative = relative_of(tensor); relative != given.end()) {
      seen_[tensor.impl()] = {
          tensor,
          relative->variable.defined() ? variable_like(tensor, relative->variable) : Tensor(),
          relative->is_ours};
    } else {
      seen_[tensor.impl()] = {tensor, varies ? variable_like(tensor) : Tensor(), true};
      bytes_since_forgetting_ += tensor.storage().bytes;
    }
    given.push_back(seen_[tensor.impl()]);  // Results may be views of one another.
  }
  if (!varies) return true;
  step.result = map_tensors(result, [&](const Tensor& x) { return stand_in(x); });
  if (std::ranges::any_of(tensors_in(step.result), is_variable))
    schedule_.steps.push_back(std::move(step));
  return true;
}

std::optional<Schedule> Specializer::finish(IValue& result) {
  if (failed_ || !holds_only_values(result)) return {};
  // A weight that is returned must stay the same object, which a plan would copy.
  for (const Tensor& tensor : tensors_in(result))
    failed_ |= !see(tensor).variable.defined() && !see(tensor).is_ours;
  schedule_.result = map_tensors(result, [&](const Tensor& x) { return stand_in(x); });
  if (failed_ || !std::ranges::all_of(weights_, &Snapshot::holds) ||
      !std::ranges::all_of(constants_, &Snapshot::holds))
    return {};
  result = map_tensors(result,
                       [&](const Tensor& x) { return see(x).variable.defined() ? x : clone(x); });
  return std::move(schedule_);
}

}  // namespace opsmith::graph
