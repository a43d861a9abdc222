// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/random.h"

#include "capi/boundary.h"
#include "op/_draw.h"
#include "op/_draw_integers.h"
#include "op/bernoulli.h"
#include "op/bernoulli_.h"
#include "op/cauchy_.h"
#include "op/exponential_.h"
#include "op/geometric_.h"
#include "op/log_normal_.h"
#include "op/multinomial.h"
#include "op/normal.h"
#include "op/normal_.h"
#include "op/rand.h"
#include "op/rand_like.h"
#include "op/randint.h"
#include "op/randint_like.h"
#include "op/randn.h"
#include "op/randn_like.h"
#include "op/random_.h"
#include "op/randperm.h"
#include "op/uniform_.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg__draw(tensor* out, tensor self, int64_t distribution, double a, double b, at_generator generator) {
  return guard("_draw", out, [&] { give(out, opsmith::_draw(borrow(self, "self"), distribution, a, b, generator_from(generator))); });
}
int atg__draw_(tensor* out, tensor self, int64_t distribution, double a, double b, at_generator generator) {
  return guard("_draw_", out, [&] { give(out, opsmith::_draw_(borrow(self, "self"), distribution, a, b, generator_from(generator))); });
}

int atg__draw_integers(tensor* out, tensor self, int64_t lowest, int64_t highest, at_generator generator) {
  return guard("_draw_integers", out, [&] { give(out, opsmith::_draw_integers(borrow(self, "self"), lowest, highest, generator_from(generator))); });
}
int atg__draw_integers_(tensor* out, tensor self, int64_t lowest, int64_t highest, at_generator generator) {
  return guard("_draw_integers_", out, [&] { give(out, opsmith::_draw_integers_(borrow(self, "self"), lowest, highest, generator_from(generator))); });
}

int atg_uniform_(tensor* out, tensor self, double from, double to, at_generator generator) {
  return guard("uniform_", out, [&] { give(out, opsmith::uniform_(borrow(self, "self"), from, to, generator_from(generator))); });
}

int atg_normal_(tensor* out, tensor self, double mean, double std, at_generator generator) {
  return guard("normal_", out, [&] { give(out, opsmith::normal_(borrow(self, "self"), mean, std, generator_from(generator))); });
}

int atg_log_normal_(tensor* out, tensor self, double mean, double std, at_generator generator) {
  return guard("log_normal_", out, [&] { give(out, opsmith::log_normal_(borrow(self, "self"), mean, std, generator_from(generator))); });
}

int atg_exponential_(tensor* out, tensor self, double lambd, at_generator generator) {
  return guard("exponential_", out, [&] { give(out, opsmith::exponential_(borrow(self, "self"), lambd, generator_from(generator))); });
}

int atg_cauchy_(tensor* out, tensor self, double median, double sigma, at_generator generator) {
  return guard("cauchy_", out, [&] { give(out, opsmith::cauchy_(borrow(self, "self"), median, sigma, generator_from(generator))); });
}

int atg_geometric_(tensor* out, tensor self, double p, at_generator generator) {
  return guard("geometric_", out, [&] { give(out, opsmith::geometric_(borrow(self, "self"), p, generator_from(generator))); });
}

int atg_random_(tensor* out, tensor self, at_generator generator) {
  return guard("random_", out, [&] { give(out, opsmith::random_(borrow(self, "self"), generator_from(generator))); });
}

int atg_random__to(tensor* out, tensor self, int64_t to, at_generator generator) {
  return guard("random_", out, [&] { give(out, opsmith::random_(borrow(self, "self"), to, generator_from(generator))); });
}

int atg_random__from(tensor* out, tensor self, int64_t from, at_number to, at_generator generator) {
  return guard("random_", out, [&] { give(out, opsmith::random_(borrow(self, "self"), from, optional_number<int64_t>(to), generator_from(generator))); });
}

int atg_bernoulli__tensor(tensor* out, tensor self, tensor p, at_generator generator) {
  return guard("bernoulli_", out, [&] { give(out, opsmith::bernoulli_(borrow(self, "self"), borrow(p, "p"), generator_from(generator))); });
}

int atg_bernoulli__float(tensor* out, tensor self, double p, at_generator generator) {
  return guard("bernoulli_", out, [&] { give(out, opsmith::bernoulli_(borrow(self, "self"), p, generator_from(generator))); });
}

int atg_bernoulli(tensor* out, tensor self, at_generator generator) {
  return guard("bernoulli", out, [&] { give(out, opsmith::bernoulli(borrow(self, "self"), generator_from(generator))); });
}
int atg_bernoulli_out(tensor* out, tensor destination, tensor self, at_generator generator) {
  return guard("bernoulli", out, [&] { give(out, opsmith::bernoulli_out(borrow(destination, "out"), borrow(self, "self"), generator_from(generator))); });
}

int atg_bernoulli_p(tensor* out, tensor self, double p, at_generator generator) {
  return guard("bernoulli", out, [&] { give(out, opsmith::bernoulli(borrow(self, "self"), p, generator_from(generator))); });
}

int atg_rand_generator(tensor* out, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("rand", out, [&] { give(out, opsmith::rand(array_from(size, size_len), generator_from(generator), options_from(options))); });
}
int atg_rand_generator_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("rand", out, [&] { give(out, opsmith::rand_out(borrow(destination, "out"), array_from(size, size_len), generator_from(generator), options_from(options))); });
}

int atg_rand_like_generator(tensor* out, tensor self, at_generator generator, at_options options, int memory_format) {
  return guard("rand_like", out, [&] { give(out, opsmith::rand_like(borrow(self, "self"), generator_from(generator), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_randn_generator(tensor* out, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("randn", out, [&] { give(out, opsmith::randn(array_from(size, size_len), generator_from(generator), options_from(options))); });
}
int atg_randn_generator_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("randn", out, [&] { give(out, opsmith::randn_out(borrow(destination, "out"), array_from(size, size_len), generator_from(generator), options_from(options))); });
}

int atg_randn_like_generator(tensor* out, tensor self, at_generator generator, at_options options, int memory_format) {
  return guard("randn_like", out, [&] { give(out, opsmith::randn_like(borrow(self, "self"), generator_from(generator), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_randint_generator(tensor* out, int64_t high, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("randint", out, [&] { give(out, opsmith::randint(high, array_from(size, size_len), generator_from(generator), options_from(options))); });
}
int atg_randint_generator_out(tensor* out, tensor destination, int64_t high, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("randint", out, [&] { give(out, opsmith::randint_out(borrow(destination, "out"), high, array_from(size, size_len), generator_from(generator), options_from(options))); });
}

int atg_randint_low_generator(tensor* out, int64_t low, int64_t high, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("randint", out, [&] { give(out, opsmith::randint(low, high, array_from(size, size_len), generator_from(generator), options_from(options))); });
}
int atg_randint_low_generator_out(tensor* out, tensor destination, int64_t low, int64_t high, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("randint", out, [&] { give(out, opsmith::randint_out(borrow(destination, "out"), low, high, array_from(size, size_len), generator_from(generator), options_from(options))); });
}

int atg_randint_like_generator(tensor* out, tensor self, int64_t high, at_generator generator, at_options options, int memory_format) {
  return guard("randint_like", out, [&] { give(out, opsmith::randint_like(borrow(self, "self"), high, generator_from(generator), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_randint_like_low_generator_dtype(tensor* out, tensor self, int64_t low, int64_t high, at_generator generator, at_options options, int memory_format) {
  return guard("randint_like", out, [&] { give(out, opsmith::randint_like(borrow(self, "self"), low, high, generator_from(generator), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_randperm_generator(tensor* out, int64_t n, at_generator generator, at_options options) {
  return guard("randperm", out, [&] { give(out, opsmith::randperm(n, generator_from(generator), options_from(options))); });
}
int atg_randperm_generator_out(tensor* out, tensor destination, int64_t n, at_generator generator, at_options options) {
  return guard("randperm", out, [&] { give(out, opsmith::randperm_out(borrow(destination, "out"), n, generator_from(generator), options_from(options))); });
}

int atg_normal_tensor_tensor(tensor* out, tensor mean, tensor std, at_generator generator) {
  return guard("normal", out, [&] { give(out, opsmith::normal(borrow(mean, "mean"), borrow(std, "std"), generator_from(generator))); });
}
int atg_normal_tensor_tensor_out(tensor* out, tensor destination, tensor mean, tensor std, at_generator generator) {
  return guard("normal", out, [&] { give(out, opsmith::normal_out(borrow(destination, "out"), borrow(mean, "mean"), borrow(std, "std"), generator_from(generator))); });
}

int atg_normal_tensor_float(tensor* out, tensor mean, double std, at_generator generator) {
  return guard("normal", out, [&] { give(out, opsmith::normal(borrow(mean, "mean"), std, generator_from(generator))); });
}
int atg_normal_tensor_float_out(tensor* out, tensor destination, tensor mean, double std, at_generator generator) {
  return guard("normal", out, [&] { give(out, opsmith::normal_out(borrow(destination, "out"), borrow(mean, "mean"), std, generator_from(generator))); });
}

int atg_normal_float_tensor(tensor* out, double mean, tensor std, at_generator generator) {
  return guard("normal", out, [&] { give(out, opsmith::normal(mean, borrow(std, "std"), generator_from(generator))); });
}
int atg_normal_float_tensor_out(tensor* out, tensor destination, double mean, tensor std, at_generator generator) {
  return guard("normal", out, [&] { give(out, opsmith::normal_out(borrow(destination, "out"), mean, borrow(std, "std"), generator_from(generator))); });
}

int atg_normal_float_float(tensor* out, double mean, double std, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("normal", out, [&] { give(out, opsmith::normal(mean, std, array_from(size, size_len), generator_from(generator), options_from(options))); });
}
int atg_normal_float_float_out(tensor* out, tensor destination, double mean, double std, const int64_t* size, int64_t size_len, at_generator generator, at_options options) {
  return guard("normal", out, [&] { give(out, opsmith::normal_out(borrow(destination, "out"), mean, std, array_from(size, size_len), generator_from(generator), options_from(options))); });
}

int atg_multinomial(tensor* out, tensor self, int64_t num_samples, int replacement, at_generator generator) {
  return guard("multinomial", out, [&] { give(out, opsmith::multinomial(borrow(self, "self"), num_samples, replacement != 0, generator_from(generator))); });
}
int atg_multinomial_out(tensor* out, tensor destination, tensor self, int64_t num_samples, int replacement, at_generator generator) {
  return guard("multinomial", out, [&] { give(out, opsmith::multinomial_out(borrow(destination, "out"), borrow(self, "self"), num_samples, replacement != 0, generator_from(generator))); });
}
