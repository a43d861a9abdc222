// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/distance.h"

#include "capi/boundary.h"
#include "op/_cdist.h"
#include "op/_distances.h"
#include "op/_distances_backward.h"
#include "op/_distances_by_product.h"
#include "op/cdist.h"
#include "op/cosine_embedding_loss.h"
#include "op/cosine_similarity.h"
#include "op/normalize.h"
#include "op/pairwise_distance.h"
#include "op/triplet_margin_loss.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_normalize(tensor* out, tensor self, double p, const int64_t* dim, int64_t dim_len, double eps) {
  return guard("normalize", out, [&] { give(out, opsmith::normalize(borrow(self, "self"), p, optional_array<OptionalIntList>(dim, dim_len), eps)); });
}
int atg_normalize_out(tensor* out, tensor destination, tensor self, double p, const int64_t* dim, int64_t dim_len, double eps) {
  return guard("normalize", out, [&] { give(out, opsmith::normalize_out(borrow(destination, "out"), borrow(self, "self"), p, optional_array<OptionalIntList>(dim, dim_len), eps)); });
}

int atg_pairwise_distance(tensor* out, tensor x1, tensor x2, double p, double eps, int keepdim) {
  return guard("pairwise_distance", out, [&] { give(out, opsmith::pairwise_distance(borrow(x1, "x1"), borrow(x2, "x2"), p, eps, keepdim != 0)); });
}

int atg_cosine_similarity(tensor* out, tensor x1, tensor x2, int64_t dim, double eps) {
  return guard("cosine_similarity", out, [&] { give(out, opsmith::cosine_similarity(borrow(x1, "x1"), borrow(x2, "x2"), dim, eps)); });
}

int atg_cosine_embedding_loss(tensor* out, tensor input1, tensor input2, tensor target, double margin, int64_t reduction) {
  return guard("cosine_embedding_loss", out, [&] { give(out, opsmith::cosine_embedding_loss(borrow(input1, "input1"), borrow(input2, "input2"), borrow(target, "target"), margin, reduction)); });
}

int atg_triplet_margin_loss(tensor* out, tensor anchor, tensor positive, tensor negative, double margin, double p, double eps, int swap, int64_t reduction) {
  return guard("triplet_margin_loss", out, [&] { give(out, opsmith::triplet_margin_loss(borrow(anchor, "anchor"), borrow(positive, "positive"), borrow(negative, "negative"), margin, p, eps, swap != 0, reduction)); });
}

int atg_cdist(tensor* out, tensor x1, tensor x2, double p, at_number compute_mode) {
  return guard("cdist", out, [&] { give(out, opsmith::cdist(borrow(x1, "x1"), borrow(x2, "x2"), p, optional_number<int64_t>(compute_mode))); });
}

int atg__cdist(tensor* out, tensor x1, tensor x2, double p, int64_t compute_mode) {
  return guard("cdist", out, [&] { give(out, opsmith::_cdist(borrow(x1, "x1"), borrow(x2, "x2"), p, compute_mode)); });
}

int atg__distances_by_product(tensor* out, tensor x1, tensor x2) {
  return guard("_distances_by_product", out, [&] { give(out, opsmith::_distances_by_product(borrow(x1, "x1"), borrow(x2, "x2"))); });
}

int atg__distances(tensor* out, tensor rows, tensor columns, double p) {
  return guard("_distances", out, [&] { give(out, opsmith::_distances(borrow(rows, "rows"), borrow(columns, "columns"), p)); });
}

int atg__distances_backward(tensor* out, tensor grad_output, tensor rows, tensor columns, tensor distances, double p) {
  return guard("_distances_backward", out, [&] { give(out, opsmith::_distances_backward(borrow(grad_output, "grad_output"), borrow(rows, "rows"), borrow(columns, "columns"), borrow(distances, "distances"), p)); });
}
