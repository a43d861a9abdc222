// einsum: the operands are viewed with one dim for every label, and then contracted in pairs.
#include "op/einsum.h"
#include "op/diagonal.h"
#include "op/movedim.h"
#include "op/permute.h"
#include "op/squeeze.h"
#include "op/sum.h"
#include "op/view.h"
#include "ops/matmul.h"
#include "ops/operators.h"
#include "ops/view.h"

namespace opsmith {

namespace {

// A label is a letter's code, or kEllipsis + i for the i-th dim from the end of what `...` covers.
constexpr int64_t kEllipsis = 128, kLabels = kEllipsis + kMostDims;

// Above this many operands, looking for the best pair would cost more than it is likely to save.
constexpr size_t kMostToOrder = 32;

// The labels of one term. An ellipsis is a single kEllipsis.
Dims read_term(std::string_view term) {
  Dims labels;
  bool has_ellipsis = false;
  for (size_t i = 0; i < term.size(); ++i) {
    const char c = term[i];
    if (term.substr(i, 3) == "..." && !std::exchange(has_ellipsis, true)) {
      labels.push_back(kEllipsis);
      i += 2;
    } else if (c != ' ') {
      OPSMITH_CHECK((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'),
                    "subscripts are letters and at most one '...', got '", term, "'");
      labels.push_back(c);
    }
  }
  return labels;
}

Dims with_ellipsis_of(IntList labels, int64_t count) {
  Dims result;
  for (const int64_t label : labels) {
    if (label != kEllipsis) result.push_back(label);
    for (int64_t i = label == kEllipsis ? count : 0; i > 0; --i)
      result.push_back(kEllipsis + i - 1);
  }
  return result;
}

std::string name_of(int64_t label) { return label < kEllipsis ? std::string(1, label) : "..."; }

// The equation with each label replaced by its dim. Those of the result come first, in its order.
struct Equation {
  std::vector<Dims> terms;
  Dims labels;  // By dim.
  int64_t result_rank;
};

Equation read_equation(std::string_view text, TensorList tensors) {
  const size_t arrow = text.find("->");
  Equation equation;
  for (std::string_view rest = text.substr(0, arrow);;) {
    const size_t comma = rest.find(',');
    equation.terms.push_back(read_term(rest.substr(0, comma)));
    if (comma == rest.npos) break;
    rest.remove_prefix(comma + 1);
  }
  OPSMITH_CHECK(std::ssize(equation.terms) == tensors.size(), "'", text, "' has ",
                equation.terms.size(), " operands, but ", tensors.size(), " were given");
  int64_t uses[kLabels] = {}, ellipsis_rank = 0;
  for (int64_t i = 0; i < tensors.size(); ++i) {
    Dims& term = equation.terms[i];
    term = with_ellipsis_of(term, tensors[i].dim() - term.size() + 1);
    OPSMITH_CHECK(term.size() == tensors[i].dim(), "the subscripts of operand ", i, " in '", text,
                  "' do not fit its shape ", tensors[i].sizes());
    for (const int64_t label : term) {
      ++uses[label];
      ellipsis_rank = std::max(ellipsis_rank, label - kEllipsis + 1);
    }
  }

  Dims result{kEllipsis};
  if (arrow != text.npos) result = read_term(text.substr(arrow + 2));
  for (int64_t label = 0; arrow == text.npos && label < kEllipsis; ++label)
    if (uses[label] == 1) result.push_back(label);
  result = with_ellipsis_of(result, ellipsis_rank);
  equation.result_rank = result.size();

  int64_t place[kLabels] = {};  // One more than the dim; 0 until it has one.
  const auto assign = [&](int64_t label) {
    equation.labels.push_back(label);
    place[label] = equation.labels.size();
  };
  for (const int64_t label : result) {
    OPSMITH_CHECK(uses[label] && !place[label], "the output subscript ", name_of(label), " of '",
                  text, "' must appear in an operand, and only once in the output");
    assign(label);
  }
  for (Dims& term : equation.terms) {
    for (int64_t& label : term) {
      if (!place[label]) assign(label);
      label = place[label] - 1;
    }
  }
  checked_numel(Dims(equation.labels.size(), 1));  // There is a limit to the number of dims.
  return equation;
}

// A view of `operand` with its dims at `dims`, diagonals where those repeat, and size 1 elsewhere.
Tensor aligned(Tensor operand, Dims dims, IntList labels) {
  for (int64_t a = 0; a < dims.size(); ++a) {
    for (int64_t b = dims.size() - 1; b > a; --b) {
      if (dims[a] != dims[b]) continue;
      OPSMITH_CHECK(operand.size(a) == operand.size(b), "the repeated subscript ",
                    name_of(labels[dims[a]]), " has sizes ", operand.size(a), " and ",
                    operand.size(b));
      operand = movedim(diagonal(operand, 0, a, b), -1, a);
      dims.erase(b);
    }
  }
  Dims sizes(operand.sizes()), places(dims);
  const uint64_t present = dim_mask(dims, labels.size());
  for (int64_t d = 0; d < labels.size(); ++d)
    if (!(present >> d & 1)) places.push_back(d);
  sizes.resize(labels.size(), 1);
  return permute(view(operand, sizes), inverse_permutation(places));
}

// The operands that are left to contract.
class Contraction {
 public:
  Contraction(const Equation& equation, TensorList tensors, bool widens)
      : result_rank_(equation.result_rank),
        sizes_(equation.labels.size(), 1),
        holders_(sizes_.size()) {
    for (int64_t i = 0; i < tensors.size(); ++i) {
      const Tensor& x = tensors[i];
      push(aligned(widens ? widen(x) : x, equation.terms[i], equation.labels));
      for (int64_t d = 0; d < sizes_.size(); ++d) {
        const int64_t size = operands_.back().size(d);
        OPSMITH_CHECK(size == 1 || sizes_[d] == 1 || size == sizes_[d], "subscript ",
                      name_of(equation.labels[d]), " has size ", size, " in operand ", i,
                      ", which does not broadcast with the earlier size ", sizes_[d]);
        if (size != 1) sizes_[d] = size;
      }
    }
  }

  int64_t count() const { return operands_.size(); }

  void merge(int64_t a, int64_t b) {
    const uint64_t summed = finished_by(a, b);
    Tensor result = contract(operands_[a], operands_[b], summed);
    remove(std::max(a, b));
    remove(std::min(a, b));
    push(std::move(result));
  }

  void merge_smallest() {
    if (operands_.size() > kMostToOrder) return merge(count() - 2, count() - 1);
    int64_t first = 0, second = 1;
    double least = __builtin_inf();
    for (int64_t a = 0; a < count(); ++a)
      for (int64_t b = a + 1; b < count(); ++b)
        if (const double numel = merged_numel(a, b); numel < least)
          least = numel, first = a, second = b;
    merge(first, second);
  }

  // For when one operand is left. Only one that was alone from the start has dims still to sum.
  Tensor result(bool alone) const {
    Dims summed;
    for (int64_t d = result_rank_; d < sizes_.size(); ++d) summed.push_back(d);
    if (summed.empty()) return operands_[0];
    return alone ? sum(operands_[0], summed) : squeeze(operands_[0], summed);
  }

 private:
  void push(Tensor operand) {
    for (int64_t d = 0; d < sizes_.size(); ++d) holders_[d] += operand.size(d) != 1;
    operands_.push_back(std::move(operand));
  }
  void remove(int64_t index) {
    for (int64_t d = 0; d < sizes_.size(); ++d) holders_[d] -= operands_[index].size(d) != 1;
    operands_.erase(operands_.begin() + index);
  }

  int64_t holders_among(int64_t a, int64_t b, int64_t d) const {
    return (operands_[a].size(d) != 1) + (operands_[b].size(d) != 1);
  }
  // The dims that neither the result nor another operand needs.
  uint64_t finished_by(int64_t a, int64_t b) const {
    uint64_t mask = 0;
    for (int64_t d = result_rank_; d < sizes_.size(); ++d)
      mask |= uint64_t{holders_[d] == holders_among(a, b, d)} << d;
    return mask;
  }
  double merged_numel(int64_t a, int64_t b) const {
    const uint64_t summed = finished_by(a, b);
    double numel = 1;
    for (int64_t d = 0; d < sizes_.size(); ++d)
      if (!(summed >> d & 1) && holders_among(a, b, d)) numel *= sizes_[d];
    return numel;
  }

  int64_t result_rank_;
  Dims sizes_, holders_;  // By dim: its size, and in how many operands that is not 1.
  TensorVector operands_;
};

}  // namespace

Tensor einsum_composite(std::string_view equation, TensorList tensors, OptionalIntList path) {
  OPSMITH_CHECK(!tensors.empty(), "expected at least one operand");
  const bool alone = tensors.size() == 1;
  OPSMITH_CHECK(!path.has_value() || path.size() == (alone ? 1 : 2 * (tensors.size() - 1)), "path ",
                IntList(path), " must have a pair of positions for each operand but one");
  const DType dtype = tensors[0].dtype();
  bool widens = !alone && is_half(dtype);
  for (const Tensor& tensor : tensors) widens &= tensor.dtype() == dtype;

  Contraction contraction(read_equation(equation, tensors), tensors, widens);
  for (int64_t step = 0; contraction.count() > 1; step += 2) {
    if (!path.has_value()) {
      contraction.merge_smallest();
      continue;
    }
    const int64_t a = std::min(path[step], path[step + 1]),
                  b = std::max(path[step], path[step + 1]);
    OPSMITH_CHECK(a >= 0 && a < b && b < contraction.count(), "path ", IntList(path),
                  " has the pair ", a, ", ", b, " when ", contraction.count(),
                  " operands are left");
    contraction.merge(a, b);
  }
  const Tensor result = contraction.result(alone);
  return widens ? cast(result, dtype) : result;
}

}  // namespace opsmith
