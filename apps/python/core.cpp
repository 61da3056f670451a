// The engine for Python. Options and results cross as JSON text, and the package gives them types.
#include "chartlore/engine.hpp"

#include "support/json.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>

#include <atomic>
#include <future>
#include <thread>

namespace chartlore::python {
namespace {

namespace nb = nanobind;
using namespace std::chrono_literals;

struct HeldTable {
    TableHandle handle;
};

struct HeldRules {
    KnowledgeBaseHandle handle;
};

/// It is never destroyed, since a call that was interrupted may outlive the interpreter.
const Engine& engine() {
    static const Engine& instance = *new Engine;
    return instance;
}

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

void warn(const std::vector<std::string>& notices) {
    const nb::object function = nb::module_::import_("chartlore._inputs").attr("warn");
    for (const std::string& notice : notices) function(text_of(notice));
}

/// Runs `job(observer)` on a thread, and waits without the GIL. After Ctrl-C the job stops at its
/// next report of progress, and nobody waits for that. So it must own all that it uses.
template <class Job>
auto run(const Job& job) {
    struct Shared {
        std::atomic<bool> is_cancelled = false;
        std::mutex mutex;
        std::vector<std::string> notices;
    };
    const auto shared = std::make_shared<Shared>();
    const Observer observer{[shared](const std::string& text) {
                                const std::scoped_lock lock{shared->mutex};
                                shared->notices.push_back(text);
                            },
                            [shared](std::string_view, std::size_t, std::size_t) {
                                if (shared->is_cancelled) throw std::runtime_error{"cancelled"};
                            }};
    std::packaged_task<std::invoke_result_t<Job, Observer>()> task{[=] { return job(observer); }};
    auto result = task.get_future();
    std::thread{std::move(task)}.detach();
    const auto is_ready_within = [&](std::chrono::milliseconds time) {
        const nb::gil_scoped_release release;
        return result.wait_for(time) == std::future_status::ready;
    };
    while (!is_ready_within(50ms)) {
        if (PyErr_CheckSignals() == 0) continue;
        shared->is_cancelled = true;
        const nb::python_error interrupt;
        is_ready_within(1s);
        throw nb::python_error{interrupt};
    }
    warn(shared->notices);
    return result.get();
}

Json option_json(const Option& option) {
    // In the order of the enumerations.
    static const std::array types{"flag",           "integer",  "number", "text",  "path",
                                  "size",           "settings", "json",   "chart", "table",
                                  "knowledge_base", "corpus",   "layout"};
    static const std::array uses{"optional", "required", "required_by_command", "command_only"};
    return {{"name", option.name},
            {"type", types.at(static_cast<std::size_t>(option.type))},
            {"flag", option.flag},
            {"placeholder", option.placeholder},
            {"help", option.help},
            {"default", option.fallback},
            {"range", {option.least, option.most}},
            {"choices", option.choices},
            {"is_list", option.most_items > 1},
            {"use", uses.at(static_cast<std::size_t>(option.use))},
            {"group", option.group},
            {"needs", option.needs},
            {"needs_value", option.needs_value},
            {"excludes", option.excludes}};
}

std::string operations_text() {
    Json all;
    for (const Operation& operation : operations()) {
        all[operation.name]["summary"] = operation.summary;
        for (const Option& option : operation.options)
            all[operation.name]["options"].push_back(option_json(option));
    }
    return text_of(all);
}

Result run_operation(const std::string& operation, const std::string& options,
                     const std::map<std::string, HeldTable>& tables,
                     const std::map<std::string, HeldRules>& knowledge_bases) {
    return run([=](const Observer& observer) {
        Request request{operation, parse_json(options)};
        for (const auto& [name, table] : tables) request.tables[name] = table.handle;
        for (const auto& [name, rules] : knowledge_bases) request.knowledge_bases[name] = rules.handle;
        return engine().run(request, observer);
    });
}

/// This runs on the caller's thread, since the frame's memory belongs to Python.
HeldTable read_frame(const nb::capsule& capsule, const std::string& options, bool as_written) {
    void* stream = capsule.data("arrow_array_stream");
    std::vector<std::string> notices;
    HeldTable table;
    {
        const nb::gil_scoped_release release;
        table.handle =
            engine().read_arrow_stream(stream, parse_json(options), as_written,
                                       {[&](const std::string& notice) { notices.push_back(notice); }});
    }
    warn(notices);
    return table;
}

void bind_handles(nb::module_& module) {
    nb::class_<HeldTable>(module, "Table")
        .def_static("of_frame", read_frame)
        .def_static("read", [](const std::string& options) {
            return run([=](const Observer& observer) {
                return HeldTable{engine().read_table(parse_json(options), observer)};
            });
        });
    nb::class_<HeldRules>(module, "Rules")
        .def_static("load",
                    [](const std::string& path) {
                        return run([=](const Observer& observer) {
                            return HeldRules{engine().load(path, observer)};
                        });
                    })
        .def("save",
             [](const HeldRules& rules, const std::string& path) {
                 run([=](const Observer& observer) { save(rules.handle, path, observer); });
             })
        .def_prop_ro("manifest", [](const HeldRules& rules) { return text_of(manifest_of(rules.handle)); })
        .def_prop_ro("report", [](const HeldRules& rules) { return report_of(rules.handle); });
}

void bind_results(nb::module_& module) {
    nb::class_<Result>(module, "Result")
        .def("take_json",
             [](Result& result) {
                 return result.exact_json.empty() ? text_of(std::exchange(result.json, {}))
                                                  : result.exact_json;
             })
        .def_prop_ro("details", [](const Result& result) { return text_of(result.details); })
        .def_prop_ro("rules", [](const Result& result) { return HeldRules{result.knowledge_base}; })
        .def(
            "page", [](const Result& result) { return result.page(); },
            nb::call_guard<nb::gil_scoped_release>())
        .def("stop", [](Result& result) { result.server.reset(); });
}

} // namespace
} // namespace chartlore::python

NB_MODULE(_core, module) { // NOLINT(performance-unnecessary-value-param)
    using namespace chartlore;
    const nanobind::exception<InputError> input_error{module, "InputError", PyExc_ValueError};
    module.attr("version") = version();
    module.attr("operations") = python::operations_text();
    module.def("run", python::run_operation);
    python::bind_handles(module);
    python::bind_results(module);
}
