# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/loss.h":
    int atg__mse_loss(Handle*, Handle, Handle, int64_t, Handle)
    int atg__l1_loss(Handle*, Handle, Handle, int64_t, Handle)
    int atg_smooth_l1_loss(Handle*, Handle, Handle, int64_t, double)
    int atg__huber_loss(Handle*, Handle, Handle, int64_t, double, Handle)
    int atg_binary_cross_entropy(Handle*, Handle, Handle, Handle, int64_t)
    int atg_binary_cross_entropy_with_logits(Handle*, Handle, Handle, Handle, Handle, int64_t)
    int atg_multilabel_soft_margin_loss(Handle*, Handle, Handle, Handle, int64_t)
    int atg_soft_margin_loss(Handle*, Handle, Handle, int64_t)
    int atg__kl_div(Handle*, Handle, Handle, int64_t, int)
    int atg_poisson_nll_loss(Handle*, Handle, Handle, int, int, double, int64_t)
    int atg_gaussian_nll_loss(Handle*, Handle, Handle, Handle, int, double, int64_t)
    int atg_margin_ranking_loss(Handle*, Handle, Handle, Handle, double, int64_t)
    int atg_hinge_embedding_loss(Handle*, Handle, Handle, double, int64_t)


cdef call__mse_loss(py_self, py_target, py_reduction, py_weight):
    cdef Handle c_self = to_tensor(py_self, "mse_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "mse_loss(): argument 'target'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "mse_loss(): argument 'reduction'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "mse_loss(): argument 'weight'")
    cdef Handle result = NULL
    status = atg__mse_loss(&result, c_self, c_target, c_reduction, c_weight)
    return adopt(status, result)

cdef call__l1_loss(py_self, py_target, py_reduction, py_weight):
    cdef Handle c_self = to_tensor(py_self, "l1_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "l1_loss(): argument 'target'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "l1_loss(): argument 'reduction'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "l1_loss(): argument 'weight'")
    cdef Handle result = NULL
    status = atg__l1_loss(&result, c_self, c_target, c_reduction, c_weight)
    return adopt(status, result)

cdef call_smooth_l1_loss(py_self, py_target, py_reduction, py_beta):
    cdef Handle c_self = to_tensor(py_self, "smooth_l1_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "smooth_l1_loss(): argument 'target'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "smooth_l1_loss(): argument 'reduction'")
    cdef double c_beta = to_float(py_beta, "smooth_l1_loss(): argument 'beta'")
    cdef Handle result = NULL
    status = atg_smooth_l1_loss(&result, c_self, c_target, c_reduction, c_beta)
    return adopt(status, result)

cdef call__huber_loss(py_self, py_target, py_reduction, py_delta, py_weight):
    cdef Handle c_self = to_tensor(py_self, "huber_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "huber_loss(): argument 'target'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "huber_loss(): argument 'reduction'")
    cdef double c_delta = to_float(py_delta, "huber_loss(): argument 'delta'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "huber_loss(): argument 'weight'")
    cdef Handle result = NULL
    status = atg__huber_loss(&result, c_self, c_target, c_reduction, c_delta, c_weight)
    return adopt(status, result)

cdef call_binary_cross_entropy(py_self, py_target, py_weight, py_reduction):
    cdef Handle c_self = to_tensor(py_self, "binary_cross_entropy(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "binary_cross_entropy(): argument 'target'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "binary_cross_entropy(): argument 'weight'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "binary_cross_entropy(): argument 'reduction'")
    cdef Handle result = NULL
    status = atg_binary_cross_entropy(&result, c_self, c_target, c_weight, c_reduction)
    return adopt(status, result)

cdef call_binary_cross_entropy_with_logits(py_self, py_target, py_weight, py_pos_weight, py_reduction):
    cdef Handle c_self = to_tensor(py_self, "binary_cross_entropy_with_logits(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "binary_cross_entropy_with_logits(): argument 'target'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "binary_cross_entropy_with_logits(): argument 'weight'")
    cdef Handle c_pos_weight = NULL if py_pos_weight is None else to_tensor(py_pos_weight, "binary_cross_entropy_with_logits(): argument 'pos_weight'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "binary_cross_entropy_with_logits(): argument 'reduction'")
    cdef Handle result = NULL
    status = atg_binary_cross_entropy_with_logits(&result, c_self, c_target, c_weight, c_pos_weight, c_reduction)
    return adopt(status, result)

cdef call_multilabel_soft_margin_loss(py_self, py_target, py_weight, py_reduction):
    cdef Handle c_self = to_tensor(py_self, "multilabel_soft_margin_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "multilabel_soft_margin_loss(): argument 'target'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "multilabel_soft_margin_loss(): argument 'weight'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "multilabel_soft_margin_loss(): argument 'reduction'")
    cdef Handle result = NULL
    status = atg_multilabel_soft_margin_loss(&result, c_self, c_target, c_weight, c_reduction)
    return adopt(status, result)

cdef call_soft_margin_loss(py_self, py_target, py_reduction):
    cdef Handle c_self = to_tensor(py_self, "soft_margin_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "soft_margin_loss(): argument 'target'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "soft_margin_loss(): argument 'reduction'")
    cdef Handle result = NULL
    status = atg_soft_margin_loss(&result, c_self, c_target, c_reduction)
    return adopt(status, result)

cdef call__kl_div(py_self, py_target, py_reduction, py_log_target):
    cdef Handle c_self = to_tensor(py_self, "kl_div(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "kl_div(): argument 'target'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum', 'batchmean'), (0, 1, 2, 3), "kl_div(): argument 'reduction'")
    cdef int c_log_target = to_bool(py_log_target, "kl_div(): argument 'log_target'")
    cdef Handle result = NULL
    status = atg__kl_div(&result, c_self, c_target, c_reduction, c_log_target)
    return adopt(status, result)

cdef call_poisson_nll_loss(py_input, py_target, py_log_input, py_full, py_eps, py_reduction):
    cdef Handle c_input = to_tensor(py_input, "poisson_nll_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "poisson_nll_loss(): argument 'target'")
    cdef int c_log_input = to_bool(py_log_input, "poisson_nll_loss(): argument 'log_input'")
    cdef int c_full = to_bool(py_full, "poisson_nll_loss(): argument 'full'")
    cdef double c_eps = to_float(py_eps, "poisson_nll_loss(): argument 'eps'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "poisson_nll_loss(): argument 'reduction'")
    cdef Handle result = NULL
    status = atg_poisson_nll_loss(&result, c_input, c_target, c_log_input, c_full, c_eps, c_reduction)
    return adopt(status, result)

cdef call_gaussian_nll_loss(py_self, py_target, py_var, py_full, py_eps, py_reduction):
    cdef Handle c_self = to_tensor(py_self, "gaussian_nll_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "gaussian_nll_loss(): argument 'target'")
    cdef Tensor c_var = to_operand(py_var, "gaussian_nll_loss(): argument 'var'")
    cdef int c_full = to_bool(py_full, "gaussian_nll_loss(): argument 'full'")
    cdef double c_eps = to_float(py_eps, "gaussian_nll_loss(): argument 'eps'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "gaussian_nll_loss(): argument 'reduction'")
    cdef Handle result = NULL
    status = atg_gaussian_nll_loss(&result, c_self, c_target, c_var.handle, c_full, c_eps, c_reduction)
    return adopt(status, result)

cdef call_margin_ranking_loss(py_input1, py_input2, py_target, py_margin, py_reduction):
    cdef Handle c_input1 = to_tensor(py_input1, "margin_ranking_loss(): argument 'input1'")
    cdef Handle c_input2 = to_tensor(py_input2, "margin_ranking_loss(): argument 'input2'")
    cdef Handle c_target = to_tensor(py_target, "margin_ranking_loss(): argument 'target'")
    cdef double c_margin = to_float(py_margin, "margin_ranking_loss(): argument 'margin'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "margin_ranking_loss(): argument 'reduction'")
    cdef Handle result = NULL
    status = atg_margin_ranking_loss(&result, c_input1, c_input2, c_target, c_margin, c_reduction)
    return adopt(status, result)

cdef call_hinge_embedding_loss(py_self, py_target, py_margin, py_reduction):
    cdef Handle c_self = to_tensor(py_self, "hinge_embedding_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "hinge_embedding_loss(): argument 'target'")
    cdef double c_margin = to_float(py_margin, "hinge_embedding_loss(): argument 'margin'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "hinge_embedding_loss(): argument 'reduction'")
    cdef Handle result = NULL
    status = atg_hinge_embedding_loss(&result, c_self, c_target, c_margin, c_reduction)
    return adopt(status, result)

cdef class _functional:
    @staticmethod
    def mse_loss(input, target, size_average=None, reduce=None, reduction='mean', weight=None):
        return call__mse_loss(input, target, legacy_reduction(size_average, reduce, reduction), weight)

    @staticmethod
    def l1_loss(input, target, size_average=None, reduce=None, reduction='mean', weight=None):
        return call__l1_loss(input, target, legacy_reduction(size_average, reduce, reduction), weight)

    @staticmethod
    def smooth_l1_loss(input, target, size_average=None, reduce=None, reduction='mean', beta=1.0):
        return call_smooth_l1_loss(input, target, legacy_reduction(size_average, reduce, reduction), beta)

    @staticmethod
    def huber_loss(input, target, reduction='mean', delta=1.0, weight=None):
        return call__huber_loss(input, target, reduction, delta, weight)

    @staticmethod
    def binary_cross_entropy(input, target, weight=None, size_average=None, reduce=None, reduction='mean'):
        return call_binary_cross_entropy(input, target, weight, legacy_reduction(size_average, reduce, reduction))

    @staticmethod
    def binary_cross_entropy_with_logits(input, target, weight=None, size_average=None, reduce=None, reduction='mean', pos_weight=None):
        return call_binary_cross_entropy_with_logits(input, target, weight, pos_weight, legacy_reduction(size_average, reduce, reduction))

    @staticmethod
    def multilabel_soft_margin_loss(input, target, weight=None, size_average=None, reduce=None, reduction='mean'):
        return call_multilabel_soft_margin_loss(input, target, weight, legacy_reduction(size_average, reduce, reduction))

    @staticmethod
    def soft_margin_loss(input, target, size_average=None, reduce=None, reduction='mean'):
        return call_soft_margin_loss(input, target, legacy_reduction(size_average, reduce, reduction))

    @staticmethod
    def kl_div(input, target, size_average=None, reduce=None, reduction='mean', log_target=False):
        return call__kl_div(input, target, legacy_reduction(size_average, reduce, reduction), log_target)

    @staticmethod
    def poisson_nll_loss(input, target, log_input=True, full=False, size_average=None, eps=1e-08, reduce=None, reduction='mean'):
        return call_poisson_nll_loss(input, target, log_input, full, eps, legacy_reduction(size_average, reduce, reduction))

    @staticmethod
    def gaussian_nll_loss(input, target, var, full=False, eps=1e-06, reduction='mean'):
        return call_gaussian_nll_loss(input, target, var, full, eps, reduction)

    @staticmethod
    def margin_ranking_loss(input1, input2, target, margin=0.0, size_average=None, reduce=None, reduction='mean'):
        return call_margin_ranking_loss(input1, input2, target, margin, legacy_reduction(size_average, reduce, reduction))

    @staticmethod
    def hinge_embedding_loss(input, target, margin=1.0, size_average=None, reduce=None, reduction='mean'):
        return call_hinge_embedding_loss(input, target, margin, legacy_reduction(size_average, reduce, reduction))

publish("functional", "mse_loss", (<object>_functional).mse_loss, b"mse_loss(input, target, size_average=None, reduce=None, reduction='mean', weight=None)\n--\n\nThe squared difference between input and target. With `weight`, the mean is a weighted one.")
publish("functional", "l1_loss", (<object>_functional).l1_loss, b"l1_loss(input, target, size_average=None, reduce=None, reduction='mean', weight=None)\n--\n\nThe absolute difference between input and target. With `weight`, the mean is a weighted one.")
publish("functional", "smooth_l1_loss", (<object>_functional).smooth_l1_loss, b"smooth_l1_loss(input, target, size_average=None, reduce=None, reduction='mean', beta=1.0)\n--\n\n`l1_loss` with its corner rounded by a parabola, for differences below `beta`.")
publish("functional", "huber_loss", (<object>_functional).huber_loss, b"huber_loss(input, target, reduction='mean', delta=1.0, weight=None)\n--\n\nHalf the squared difference up to a difference of `delta`, and linear beyond, times `weight`.")
publish("functional", "binary_cross_entropy", (<object>_functional).binary_cross_entropy, b"binary_cross_entropy(input, target, weight=None, size_average=None, reduce=None, reduction='mean')\n--\n\nThe cross entropy between two probabilities per element. Logarithms stop at -100.")
publish("functional", "binary_cross_entropy_with_logits", (<object>_functional).binary_cross_entropy_with_logits, b"binary_cross_entropy_with_logits(input, target, weight=None, size_average=None, reduce=None, reduction='mean', pos_weight=None)\n--\n\n`binary_cross_entropy` of the input's sigmoid, without overflow. `pos_weight` scales the positive term.")
publish("functional", "multilabel_soft_margin_loss", (<object>_functional).multilabel_soft_margin_loss, b"multilabel_soft_margin_loss(input, target, weight=None, size_average=None, reduce=None, reduction='mean')\n--\n\n`binary_cross_entropy_with_logits`, averaged over the labels in the last dimension.")
publish("functional", "soft_margin_loss", (<object>_functional).soft_margin_loss, b"soft_margin_loss(input, target, size_average=None, reduce=None, reduction='mean')\n--\n\n`log(1 + exp(-target * input))`, for targets of 1 or -1.")
publish("functional", "kl_div", (<object>_functional).kl_div, b"kl_div(input, target, size_average=None, reduce=None, reduction='mean', log_target=False)\n--\n\nThe Kullback-Leibler divergence of the target from the input, which holds log-probabilities.")
publish("functional", "poisson_nll_loss", (<object>_functional).poisson_nll_loss, b"poisson_nll_loss(input, target, log_input=True, full=False, size_average=None, eps=1e-08, reduce=None, reduction='mean')\n--\n\nMinus the log-likelihood of the target under a Poisson distribution. `full` adds Stirling's estimate of `log(target!)`.")
publish("functional", "gaussian_nll_loss", (<object>_functional).gaussian_nll_loss, b"gaussian_nll_loss(input, target, var, full=False, eps=1e-06, reduction='mean')\n--\n\nMinus the log-likelihood of the target under a normal distribution with mean `input` and variance `var`.")
publish("functional", "margin_ranking_loss", (<object>_functional).margin_ranking_loss, b"margin_ranking_loss(input1, input2, target, margin=0.0, size_average=None, reduce=None, reduction='mean')\n--\n\n`max(0, margin - target * (input1 - input2))`.")
publish("functional", "hinge_embedding_loss", (<object>_functional).hinge_embedding_loss, b"hinge_embedding_loss(input, target, margin=1.0, size_average=None, reduce=None, reduction='mean')\n--\n\nThe input where the target is 1, and `max(0, margin - input)` where it is -1.")
