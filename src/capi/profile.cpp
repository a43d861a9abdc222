#include "graph/profile.h"

#include <atomic>

#include "capi/ivalue.h"
#include "core/timeline.h"
#include "graph/plans.h"
#include "opsmith/trace.h"

using namespace opsmith;
using namespace opsmith::capi;

struct C_timeline : Timeline {
  using Timeline::Timeline;
};

static std::atomic<int> profiling_mode = 0;

int atm_get_profiling_mode() { return profiling_mode; }
void atm_set_profiling_mode(int mode) { graph::set_profiling((profiling_mode = mode) != 0); }

int atm_set_optimizing(int on) {
  const bool before = graph::is_optimizing();
  graph::set_optimizing(on);
  return before;
}

int atm_profile(ivalue* out, int reset) {
  return guard("profile", out, [&] {
    std::vector<IValue> rows;
    for (const graph::OpTime& time : graph::profile(reset))
      rows.push_back(
          IValue::tuple({std::string_view(time.name), time.calls, time.nanoseconds * 1e-9}));
    *out = new_handle(IValue::list(std::move(rows)));
  });
}

int at_timeline_begin(at_timeline* out, int with_shapes) {
  return guard("profile", out, [&] { *out = new C_timeline(with_shapes); });
}

int at_timeline_end(ivalue* out, at_timeline self) {
  return guard("profile", out, [&] {
    if (!self) null_argument("self");
    OPSMITH_CHECK(self->is_on_this_thread(), "only the thread that started it can stop it");
    std::vector<IValue> rows;
    for (const Timeline::Event& event : self->events) {
      std::vector<IValue> shapes;
      for (const IntList shape : event.shapes) shapes.push_back(Arg(shape).box());
      rows.push_back(IValue::tuple({std::string_view(event.name), event.is_op, event.start,
                                    event.end, IValue::list(std::move(shapes))}));
    }
    *out = new_handle(IValue::list(std::move(rows)));
    delete self;
  });
}
