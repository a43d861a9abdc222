/* Gradients. See core.h for ownership and errors. */
#ifndef OPSMITH_AUTOGRAD_H
#define OPSMITH_AUTOGRAD_H

#include "opsmith/core.h"

typedef struct C_node* at_node;
typedef struct C_hook* at_hook;

/* Both modes are per thread, and their setters return the previous value. */
AT_API int at_grad_is_enabled(void);
AT_API int at_grad_set_enabled(int enabled);
AT_API int at_inference_is_enabled(void);
AT_API int at_inference_set_enabled(int enabled);

AT_API int at_requires_grad(tensor self);
AT_API int at_is_leaf(tensor self);
AT_API int at_retains_grad(tensor self);
AT_API int64_t at_version(tensor self);
/* These return a status. `out` is null where there is no gradient, or no base. */
AT_API int at_set_requires_grad(tensor self, int required);
AT_API int at_retain_grad(tensor self);
AT_API int at_detach_(tensor self);
AT_API int at_grad(tensor* out, tensor self);
AT_API int at_set_grad(tensor self, tensor grad);
AT_API int at_base(tensor* out, tensor self);
/* Python's `.data`: an alias whose writes autograd does not see, and assignment to it. */
AT_API int at_data(tensor* out, tensor self);
AT_API int at_set_data(tensor self, tensor source);

/* Adds to the gradient of every leaf. `self` has one element. */
AT_API void at_backward(tensor self, int keep_graph, int create_graph);
/* Seeds every root with ones and writes a gradient per input, undefined if it is unused. */
AT_API void at_run_backward(const tensor* roots, int root_count, const tensor* inputs,
                            int input_count, tensor* outputs, int keep_graph, int create_graph);
/* The general form; returns a status. A null seed is 1. With a null `out` it adds to the gradients
 * of `inputs`, or of every leaf if there are none. Otherwise it writes one per input, or null. */
AT_API int at_differentiate(tensor* out, const tensor* roots, const tensor* seeds,
                            int64_t root_count, const tensor* inputs, int64_t input_count,
                            int keep_graph, int create_graph);

/* The tape. Nodes are the caller's to free; `out` is null where there is none. */
AT_API int at_grad_fn(at_node* out, tensor self);
AT_API const char* at_node_name(at_node self);
AT_API int64_t at_node_edge_count(at_node self);
AT_API int at_node_edge(at_node* out, int64_t* output, at_node self, int64_t index);
AT_API void at_node_free(at_node self);

/* `hook` gets the tensor's gradient and may give a replacement. `out` is borrowed, and is valid
 * until the callback is released. */
AT_API int at_add_hook(at_hook* out, tensor self, at_callback hook);
AT_API void at_remove_hook(at_hook hook);

/* Gives a history to `results`, which the program computed from `inputs` without recording, and
 * writes them to `out`. `backward` gets a gradient per result and then `saved`, and gives one per
 * input. Any tensor may be null. There is a flag word per result. */
enum { AT_NON_DIFFERENTIABLE = 1, AT_WRITTEN_IN_PLACE = 2 };
AT_API int at_record_function(tensor* out, const char* name, at_callback backward,
                              const tensor* inputs, int64_t input_count, const tensor* results,
                              const int* flags, int64_t result_count, const tensor* saved,
                              int64_t saved_count, int materialize_grads);

/* For a garbage collector: visits the callbacks that only this tensor keeps alive, and stops at a
 * result other than 0, which it returns. */
AT_API int at_visit_callbacks(tensor self, int (*visit)(at_callback, void*), void* argument);

#endif
