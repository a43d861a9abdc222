import gzip
import json
import threading

import pytest

import opsmith
from opsmith import jit, nn
from opsmith.profiler import ProfilerActivity, profile, record_function, schedule


def counts(profiled):
    return {row.key: row.count for row in profiled.key_averages()}


def test_ops_nodes_and_labels_nest():
    x = opsmith.ones(3, 2, requires_grad=True)
    with profile(activities=[ProfilerActivity.CPU], record_shapes=True) as profiled:
        with record_function("forward"):
            loss = x.exp().mul(2).relu_().sum()
        loss.backward()
    x.cos()
    forward = profiled.events()[0]
    names = [child.name for child in forward.cpu_children]
    assert names == ["aten::exp", "aten::mul", "aten::relu_", "aten::sum"]
    assert forward.cpu_children[0].input_shapes == [[3, 2]]
    within = sum(child.cpu_time_total for child in forward.cpu_children)
    assert forward.self_cpu_time_total == pytest.approx(forward.cpu_time_total - within)
    (node,) = (event for event in profiled.events() if event.name == "ExpBackward0")
    assert [child.name for child in node.cpu_children] == ["aten::mul"]
    assert "aten::cos" not in counts(profiled)
    assert opsmith.allclose(x.grad, 2 * x.exp())


def test_table_and_chrome_trace(tmp_path):
    with profile(record_shapes=True) as profiled:
        for size in (2, 2, 3):
            opsmith.ones(size).sin().sin()
    rows = profiled.key_averages(group_by_input_shape=True)
    lines = rows.table(sort_by="count", row_limit=1).splitlines()
    assert len(lines) == 6
    assert lines[3].split()[0] == "aten::sin" and lines[3].split()[-2:] == ["4", "[[2]]"]
    with pytest.raises(AttributeError, match=r"sort_by must be one of .* got 'speed'"):
        rows.table(sort_by="speed")
    profiled.export_chrome_trace(tmp_path / "trace.json")
    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    assert [event["name"] for event in events] == ["aten::ones", "aten::sin", "aten::sin"] * 3
    assert events[0]["ts"] + events[0]["dur"] <= events[1]["ts"]
    profiled.export_chrome_trace(tmp_path / "trace.json.gz")
    with gzip.open(tmp_path / "trace.json.gz") as file:
        assert json.load(file)["traceEvents"] == events


@pytest.mark.parametrize("skip_first_wait", [0, 1])
@pytest.mark.parametrize("acc_events", [False, True])
@pytest.mark.filterwarnings("ignore:.*clears events")
def test_scheduled_steps_agree_with_pytorch(torch, skip_first_wait, acc_events):
    def run(lib):
        def note(p):
            total = p.key_averages().total_average()
            seen.append((p.step_num, counts(p), total.key, total.count))

        options = {"wait": 2, "warmup": 1, "active": 2, "repeat": 2, "skip_first": 3}
        plan, seen = lib.profiler.schedule(**options, skip_first_wait=skip_first_wait), []
        with lib.profiler.profile(schedule=plan, on_trace_ready=note, acc_events=acc_events) as p:
            for _ in range(15):
                seen.append(p.current_action.name)
                lib.empty(1)
                p.step()
        return seen

    assert run(opsmith) == run(torch)


def test_events_and_their_total_have_what_scripts_read(torch):
    def run(lib):
        with lib.profiler.profile(activities=[lib.profiler.ProfilerActivity.CPU]) as profiled:
            with lib.profiler.record_function("block"):
                lib.empty(1)
            lib.empty(1)
        block, inner, later = events = profiled.events()
        span, total = block.time_range, profiled.key_averages().total_average()
        assert span.start <= inner.time_range.start <= inner.time_range.end <= span.end
        assert span.elapsed_us() == pytest.approx(block.cpu_time_total)
        assert total.self_cpu_time_total == pytest.approx(block.cpu_time + later.cpu_time)
        assert total.cpu_time == pytest.approx(sum(e.cpu_time for e in events) / 3)
        assert len({e.id for e in events}) == 3 and len({e.thread for e in events}) == 1
        table = events.table(top_level_events_only=True, time_unit="ms")
        assert table.count("aten::empty") == 1 and "us " not in table
        names = "device_time_total", "self_device_time_total", "cpu_memory_usage", "flops"
        return [(e.name, e.is_user_annotation, *(getattr(e, n) for n in names)) for e in events]

    assert run(opsmith) == run(torch)
    assert opsmith.profiler.EventList().total_average().cpu_time == 0


def test_the_trace_handler_writes_a_file_per_cycle(tmp_path):
    handler = opsmith.profiler.tensorboard_trace_handler(tmp_path / "log", "me", use_gzip=True)
    with profile(schedule=schedule(wait=0, warmup=1, active=1), on_trace_ready=handler) as profiled:
        profiled.add_metadata_json("sizes", "[1, 2]")
        for _ in range(4):
            opsmith.ones(1)
            profiled.step()
    files = sorted((tmp_path / "log").glob("me.*.pt.trace.json.gz"))
    traces = [json.loads(gzip.decompress(file.read_bytes())) for file in files]
    names = [[event["name"] for event in trace["traceEvents"]] for trace in traces]
    assert names == [["ProfilerStep#1", "aten::ones"], ["ProfilerStep#3", "aten::ones"]]
    assert traces[0]["sizes"] == [1, 2]


def test_the_older_profile_can_be_left_off():
    older = opsmith.autograd.profiler
    with older.profile(record_shapes=True) as on, older.profile(False, with_stack=True) as off:
        opsmith.ones(2).sin()
    assert off is None and on.total_average().count == 2 and "[[2]]" in str(on)


def test_modules_keep_their_plans_and_tracing_works_within():
    x = opsmith.randn(16, 64)
    model = nn.Sequential(nn.Linear(64, 64), nn.ReLU()).eval()
    with profile() as outer, opsmith.no_grad():
        traced = jit.trace(model, x, check_trace=False)
        for _ in range(3):
            traced(x)
        with profile() as inner:
            result = traced(x)
        x.cos()
    assert opsmith.allclose(result, model(x), atol=1e-5)
    assert counts(inner)["aten::_packed_linear"] == 1 and "aten::relu" not in counts(inner)
    assert counts(outer)["aten::cos"] == 1 and counts(outer)["aten::relu"] >= 3


@pytest.mark.threads
def test_a_profile_belongs_to_one_thread():
    errors = []

    def elsewhere():
        opsmith.zeros(1)
        try:
            profiled.stop()
        except RuntimeError as error:
            errors.append(str(error))

    with profile() as profiled:
        thread = threading.Thread(target=elsewhere)
        thread.start()
        thread.join()
        with pytest.raises(RuntimeError, match="no recording has ended"):
            profiled.events()
        with pytest.raises(RuntimeError, match="broadcast"):
            opsmith.ones(2) + opsmith.ones(3)
    assert errors == ["profile: only the thread that started it can stop it"]
    assert counts(profiled) == {"aten::ones": 2}
