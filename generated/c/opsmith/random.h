/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_RANDOM_H
#define OPSMITH_OPS_RANDOM_H

#include "opsmith/core.h"

/* _draw(Tensor self, int distribution, float a, float b, Generator? generator=None) -> Tensor
 * Draws each element from a `Distribution` with parameters `a` and `b`, which the caller has checked. */
AT_API int atg__draw(tensor* out, tensor self, int64_t distribution, double a, double b, at_generator generator);
AT_API int atg__draw_(tensor* out, tensor self, int64_t distribution, double a, double b, at_generator generator);

/* _draw_integers(Tensor self, int lowest, int highest, Generator? generator=None) -> Tensor
 * Draws each element from the integers between two bounds, both included. */
AT_API int atg__draw_integers(tensor* out, tensor self, int64_t lowest, int64_t highest, at_generator generator);
AT_API int atg__draw_integers_(tensor* out, tensor self, int64_t lowest, int64_t highest, at_generator generator);

/* uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with numbers drawn uniformly from `from` up to, but not including, `to`. */
AT_API int atg_uniform_(tensor* out, tensor self, double from, double to, at_generator generator);

/* normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)
 * Fills it from a normal distribution. */
AT_API int atg_normal_(tensor* out, tensor self, double mean, double std, at_generator generator);

/* log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with numbers whose logarithms are normal, with this `mean` and `std`. */
AT_API int atg_log_normal_(tensor* out, tensor self, double mean, double std, at_generator generator);

/* exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
 * Fills it from the exponential distribution with rate `lambd`. */
AT_API int atg_exponential_(tensor* out, tensor self, double lambd, at_generator generator);

/* cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)
 * Fills it from a Cauchy distribution. */
AT_API int atg_cauchy_(tensor* out, tensor self, double median, double sigma, at_generator generator);

/* geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with counts of trials up to and including the first success, whose probability is `p`. */
AT_API int atg_geometric_(tensor* out, tensor self, double p, at_generator generator);

/* random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly. */
AT_API int atg_random_(tensor* out, tensor self, at_generator generator);

/* random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly. */
AT_API int atg_random__to(tensor* out, tensor self, int64_t to, at_generator generator);

/* random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with integers drawn uniformly from `from` up to, but not including, `to`. By default they run from 0 as far as the dtype counts exactly. */
AT_API int atg_random__from(tensor* out, tensor self, int64_t from, at_number to, at_generator generator);

/* bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with ones, each with probability `p`, and zeros. */
AT_API int atg_bernoulli__tensor(tensor* out, tensor self, tensor p, at_generator generator);

/* bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
 * Fills it with ones, each with probability `p`, and zeros. */
AT_API int atg_bernoulli__float(tensor* out, tensor self, double p, at_generator generator);

/* bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
 * Ones, with the probabilities in `input`, and zeros. */
AT_API int atg_bernoulli(tensor* out, tensor self, at_generator generator);
AT_API int atg_bernoulli_out(tensor* out, tensor destination, tensor self, at_generator generator);

/* bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
 * With `p`, a tensor like `input` in which that is every element's probability. */
AT_API int atg_bernoulli_p(tensor* out, tensor self, double p, at_generator generator);

/* rand.generator(SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor of numbers drawn uniformly from 0 up to, but not including, 1. */
AT_API int atg_rand_generator(tensor* out, const int64_t* size, int64_t size_len, at_generator generator, at_options options);
AT_API int atg_rand_generator_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_generator generator, at_options options);

/* rand_like.generator(Tensor self, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor like `input`, of numbers drawn uniformly from 0 up to, but not including, 1. */
AT_API int atg_rand_like_generator(tensor* out, tensor self, at_generator generator, at_options options, int memory_format);

/* randn.generator(SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor of numbers from the standard normal distribution. */
AT_API int atg_randn_generator(tensor* out, const int64_t* size, int64_t size_len, at_generator generator, at_options options);
AT_API int atg_randn_generator_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_generator generator, at_options options);

/* randn_like.generator(Tensor self, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor like `input`, of numbers from the standard normal distribution. */
AT_API int atg_randn_like_generator(tensor* out, tensor self, at_generator generator, at_options options, int memory_format);

/* randint.generator(SymInt high, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor of integers drawn uniformly from `low`, or 0, up to but not including `high`. */
AT_API int atg_randint_generator(tensor* out, int64_t high, const int64_t* size, int64_t size_len, at_generator generator, at_options options);
AT_API int atg_randint_generator_out(tensor* out, tensor destination, int64_t high, const int64_t* size, int64_t size_len, at_generator generator, at_options options);

/* randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * A tensor of integers drawn uniformly from `low`, or 0, up to but not including `high`. */
AT_API int atg_randint_low_generator(tensor* out, int64_t low, int64_t high, const int64_t* size, int64_t size_len, at_generator generator, at_options options);
AT_API int atg_randint_low_generator_out(tensor* out, tensor destination, int64_t low, int64_t high, const int64_t* size, int64_t size_len, at_generator generator, at_options options);

/* randint_like.generator(Tensor self, SymInt high, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor like `input`, of integers drawn uniformly from `low`, or 0, up to but not including `high`. */
AT_API int atg_randint_like_generator(tensor* out, tensor self, int64_t high, at_generator generator, at_options options, int memory_format);

/* randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
 * A tensor like `input`, of integers drawn uniformly from `low`, or 0, up to but not including `high`. */
AT_API int atg_randint_like_low_generator_dtype(tensor* out, tensor self, int64_t low, int64_t high, at_generator generator, at_options options, int memory_format);

/* randperm.generator(SymInt n, *, Generator? generator=None, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * The integers below `n` in a random order. */
AT_API int atg_randperm_generator(tensor* out, int64_t n, at_generator generator, at_options options);
AT_API int atg_randperm_generator_out(tensor* out, tensor destination, int64_t n, at_generator generator, at_options options);

/* normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
 * Draws from normal distributions with these means and standard deviations, which broadcast. No gradient flows through the draw. */
AT_API int atg_normal_tensor_tensor(tensor* out, tensor mean, tensor std, at_generator generator);
AT_API int atg_normal_tensor_tensor_out(tensor* out, tensor destination, tensor mean, tensor std, at_generator generator);

/* normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
 * Draws from normal distributions with these means and standard deviations, which broadcast. No gradient flows through the draw. */
AT_API int atg_normal_tensor_float(tensor* out, tensor mean, double std, at_generator generator);
AT_API int atg_normal_tensor_float_out(tensor* out, tensor destination, tensor mean, double std, at_generator generator);

/* normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
 * Draws from normal distributions with these means and standard deviations, which broadcast. No gradient flows through the draw. */
AT_API int atg_normal_float_tensor(tensor* out, double mean, tensor std, at_generator generator);
AT_API int atg_normal_float_tensor_out(tensor* out, tensor destination, double mean, tensor std, at_generator generator);

/* normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
 * Draws from normal distributions with these means and standard deviations, which broadcast. No gradient flows through the draw. */
AT_API int atg_normal_float_float(tensor* out, double mean, double std, const int64_t* size, int64_t size_len, at_generator generator, at_options options);
AT_API int atg_normal_float_float_out(tensor* out, tensor destination, double mean, double std, const int64_t* size, int64_t size_len, at_generator generator, at_options options);

/* multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor
 * Draws indices into each row, with probabilities in proportion to its elements. */
AT_API int atg_multinomial(tensor* out, tensor self, int64_t num_samples, int replacement, at_generator generator);
AT_API int atg_multinomial_out(tensor* out, tensor destination, tensor self, int64_t num_samples, int replacement, at_generator generator);

#endif
