// The library for Python. Arguments and results cross as JSON text, and python/chartlore gives them types.
// A frame crosses as an Arrow stream, and is read beforehand.

#include "advise/results.hpp"
#include "columnar/stream.hpp"
#include "corpus/read.hpp"
#include "evaluate/results.hpp"
#include "formats/reader/chart_reader.hpp"
#include "layout/model_file.hpp"
#include "layout/read.hpp"
#include "layout/results.hpp"
#include "layout/sketch.hpp"
#include "report/page.hpp"
#include "report/report.hpp"
#include "rules/load.hpp"
#include "rules/manifest.hpp"
#include "rules/save.hpp"
#include "support/json_source.hpp"
#include "support/sequence.hpp"
#include "table/statistics.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>

#include <atomic>
#include <future>
#include <thread>

namespace chartlore::python {
namespace {

namespace nb = nanobind;
using namespace std::chrono_literals;

/// A knowledge base, and its report if it was learned just now.
struct Rules {
    KnowledgeBase kb;
    std::string report;
};

using OptionalRules = std::optional<Rules>;

/// A frame that has been read.
struct Frame {
    std::shared_ptr<vegalite::Store> store;
};

using OptionalFrame = std::optional<Frame>;

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

void warn(const std::vector<std::string>& notices) {
    const nb::object function = nb::module_::import_("chartlore._inputs").attr("warn");
    for (const std::string& notice : notices) function(text_of(notice));
}

/// Runs `job(arguments, observer)` on a thread, and waits without the GIL. After Ctrl-C the job stops at its
/// next report of progress, and nobody waits for that. So it must own all that it uses.
template <class Job>
auto run(const std::string& arguments, const Job& job) {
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
    std::packaged_task<std::invoke_result_t<Job, Json, Observer>()> task{
        [=] { return job(parse_json(arguments), observer); }};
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

template <class T = std::string>
std::optional<T> given(const Json& arguments, const char* key) {
    return member(arguments, key).is_null() ? std::nullopt : std::optional{arguments[key].get<T>()};
}

TableOptions table_options(const Json& arguments) {
    TableOptions options;
    for (const auto& [name, type] : JsonView{arguments}.members("types"))
        options.types[name] =
            *field_type_named(type.one_of({"number", "string", "boolean", "datetime"}, "type"));
    const JsonView view{arguments};
    if (view.has("delimiter")) {
        const std::string text = view["delimiter"].text();
        if (text.size() != 1) view["delimiter"].fail("this is not one character", "give one, such as \";\"");
        options.delimiter = text[0];
    }
    if (view.has("decimal_mark"))
        options.decimal_mark = view["decimal_mark"].one_of({".", ","}, "decimal mark")[0];
    if (view.has("date_order"))
        options.day_first = view["date_order"].one_of({"dmy", "mdy"}, "date order") == "dmy";
    if (view.has("encoding")) options.encoding = view["encoding"].text();
    if (view.has("sheet")) options.sheet = view["sheet"].text();
    options.is_literal = view.has("factors"); // whose levels are named as they are written
    return options;
}

/// This runs on the caller's thread, since the frame's memory belongs to Python.
Frame read_frame(const std::string& text, const nb::capsule& capsule) {
    auto* stream = static_cast<columnar::ArrowArrayStream*>(capsule.data("arrow_array_stream"));
    const columnar::Frame frame = columnar::read_stream(*stream);
    std::vector<std::string> notices;
    Table table = [&] {
        const nb::gil_scoped_release release;
        return table_of_frame(frame, table_options(parse_json(text)),
                              {[&](const std::string& notice) { notices.push_back(notice); }});
    }();
    warn(notices);
    return {std::make_shared<vegalite::Store>(std::move(table), "a data frame")};
}

/// The `frame` if there is one, or else the path or the rows under `key`. Null if there is no table.
std::shared_ptr<vegalite::Store> store_from(const Json& arguments, const OptionalFrame& frame,
                                            const Observer& observer, const char* key = "data") {
    const Json& table = member(arguments, key);
    if (table.is_null()) return nullptr;
    const TableOptions options = table_options(arguments);
    auto store =
        frame ? frame->store
        : table.is_string()
            ? vegalite::store_of_file(table.get<std::string>(), options, observer)
            : std::make_shared<vegalite::Store>(table_of_rows(table, options, observer), "a list of rows");
    for (const auto& [name, type] : options.types) (void)column_called(name, store->table);
    return store;
}

std::shared_ptr<vegalite::Store> required_store(const Json& arguments, const OptionalFrame& frame,
                                                const Observer& observer) {
    if (auto store = store_from(arguments, frame, observer)) return store;
    throw InputError{"there is no table", "give a frame, a list of rows or a path"};
}

Paths allowed_in(const Json& arguments) { return given<Paths>(arguments, "allow").value_or(Paths{}); }

std::vector<Document> documents_from(const Json& arguments, const std::shared_ptr<vegalite::Store>& data,
                                     const Observer& observer) {
    const Paths named = mapped(arguments["charts"], [](const Json& chart) {
        return std::filesystem::path{chart.is_string() ? chart.get<std::string>() : "."};
    });
    ChartReader reader{observer, table_options(arguments), {named, allowed_in(arguments)}};
    if (data) reader.use_table(data);
    if (const auto task = given(arguments, "task")) reader.use_task(*task);
    at_place({.part = "stats"}, [&] { reader.use_statistics(member(arguments, "stats")); });
    return mapped(indices(arguments["charts"].size()), [&](std::size_t c) {
        const Json& chart = arguments["charts"][c];
        const std::string name = "chart " + std::to_string(c + 1);
        return chart.is_string() ? reader.open(chart.get<std::string>())
                                 : at_place({name}, [&] { return reader.open(chart, "", name); });
    });
}

std::optional<KnowledgeBase> kb_of(const OptionalRules& rules) {
    return rules ? std::optional{rules->kb} : std::nullopt;
}

/// A function of Python's that hears charts and returns the text of `answer(hearing, arguments)`.
template <class Answer>
auto advice(Answer answer, bool with_edits = false) {
    return [answer, with_edits](const std::string& text, const OptionalRules& rules,
                                const OptionalFrame& frame) {
        return run(text, [answer, with_edits, frame, kb = kb_of(rules)](const Json& arguments,
                                                                        const Observer& observer) {
            const Hearing hearing{documents_from(arguments, store_from(arguments, frame, observer), observer),
                                  kb, given(arguments, "domain"), given(arguments, "task"), with_edits};
            return answer(hearing, arguments);
        });
    };
}

/// A chart that is no file comes with its `text`, which has all the digits of its numbers.
std::string lint_one(const Hearing& hearing, const Json& arguments) {
    const Document& document = hearing.documents.front();
    const Lint found = lint(document, hearing.judge, arguments["soft"]);
    const std::string fixed = document.spec.is_null()
                                  ? "null"
                                  : rewritten_json(given(arguments, "text").value_or(document.text),
                                                   found.mended.spec_from(document));
    return with_json_member(lint_json(document, found), "fixed", fixed);
}

Json recommend_from(const Json& arguments, const OptionalFrame& frame, const KnowledgeBase& kb,
                    const Observer& observer) {
    const auto data = required_store(arguments, frame, observer);
    Request request{.fields = arguments["fields"],
                    .task = given(arguments, "task"),
                    .count = arguments["k"],
                    .partial = arguments["partial"],
                    .types = table_options(arguments).types};
    if (request.task) check_task(request.task, kb, load_domain("general"));
    for (const bool is_prohibition : {false, true}) {
        for (const Json& text : arguments[is_prohibition ? "forbid" : "require"])
            request.demands.push_back(parse_demand(text, is_prohibition, data->table));
    }
    const std::vector<Document> near = documents_from(arguments, data, observer);
    if (!near.empty()) request.near = &near.front();
    const Recommendations found = recommend(data, request, kb);
    const Json charts = mapped(found.charts, recommendation_json);
    return {{"charts", charts}, {"clash", found.clash}, {"html", web::gallery_of(charts, data)}};
}

LearnOptions learn_options(const Json& arguments) {
    const bool as_paper = JsonView{arguments}["method"].one_of({"greedy", "paper"}, "method") == "paper";
    return {.train = {.method = as_paper ? Method::paper : Method::greedy,
                      .max_rules = given<std::size_t>(arguments, "max_rules"),
                      .balance_sources = arguments["balance_sources"],
                      .penalties_only = arguments["penalties_only"],
                      .seed = arguments["seed"]},
            .holdout = arguments["holdout"]};
}

/// Calls `use` on the dataset of a list of paths or of pairs.
template <class Use>
auto with_dataset(const Json& arguments, const std::optional<KnowledgeBase>& base, const Observer& observer,
                  Use use) {
    const auto name = given(arguments, "domain");
    const std::optional<Domain> domain = name ? std::optional{load_domain(*name)} : std::nullopt;
    const Json& pairs = arguments["corpus"];
    const bool are_paths = !pairs.empty() && std::ranges::all_of(pairs, &Json::is_string);
    const Corpus corpus = are_paths ? read_corpus(pairs.get<Paths>(), observer, allowed_in(arguments))
                                    : corpus_of(pairs, observer, allowed_in(arguments));
    return use(prepare(corpus, domain, base.value_or(KnowledgeBase{}), observer));
}

void bind_learning(nb::module_& module) {
    nb::class_<Rules>(module, "Rules")
        .def_ro("report", &Rules::report)
        .def_prop_ro("manifest", [](const Rules& rules) { return manifest_text(rules.kb); });
    module.def("load", [](const std::string& text) {
        return run(text, [](const Json& path, const Observer& observer) {
            return Rules{load_knowledge_base(path.get<std::string>(), observer)};
        });
    });
    module.def("save", [](const std::string& text, const Rules& rules) {
        run(text, [rules](const Json& path, const Observer& observer) {
            save_knowledge_base(rules.kb, path.get<std::string>(), observer, rules.report);
        });
    });
    module.def(
        "learn",
        [](const std::string& text, const OptionalRules& base) {
            return run(text, [kb = kb_of(base)](const Json& arguments, const Observer& observer) {
                return with_dataset(arguments, kb, observer, [&](const Dataset& dataset) {
                    Learned learned = learn(dataset, learn_options(arguments), observer);
                    learned.kb.origin = json_text(summary_json(learned, dataset));
                    return Rules{learned.kb, web::report_of(learned, dataset, observer)};
                });
            });
        },
        nb::arg(), nb::arg().none());
    module.def(
        "evaluate",
        [](const std::string& text, const OptionalRules& against) {
            return run(text, [kb = kb_of(against)](const Json& arguments, const Observer& observer) {
                const TrialOptions options{learn_options(arguments), given(arguments, "splits"),
                                           given(arguments, "leave_out"), arguments["repeats"], kb};
                return with_dataset(arguments, std::nullopt, observer, [&](const Dataset& dataset) {
                    return text_of(trial_json(run_trial(dataset, options, observer)));
                });
            });
        },
        nb::arg(), nb::arg().none());
}

void bind_advice(nb::module_& module) {
    const nb::class_<Frame> frame_class{module, "Frame"};
    module.def("read_frame", read_frame);
    const auto bind = [&](const char* name, auto function) {
        module.def(name, function, nb::arg(), nb::arg().none(), nb::arg().none());
    };
    bind("rank", advice([](const Hearing& hearing, const Json&) { return text_of(ranking_json(hearing)); }));
    bind("explain",
         advice([](const Hearing& hearing, const Json&) { return text_of(explanation_json(hearing)); }));
    bind("lint", advice(lint_one, true));
    bind("recommend", [](const std::string& text, const OptionalRules& rules, const OptionalFrame& frame) {
        return run(text, [frame, kb = kb_of(rules)](const Json& arguments, const Observer& observer) {
            return text_of(
                recommend_from(arguments, frame, kb ? *kb : built_in_knowledge_base("general"), observer));
        });
    });
    module.def(
        "schema",
        [](const std::string& text, const OptionalFrame& frame) {
            return run(text, [frame](const Json& arguments, const Observer& observer) {
                return text_of(schema_json(required_store(arguments, frame, observer)->table));
            });
        },
        nb::arg(), nb::arg().none());
}

/// A layout as JSON, or the path of a file with one.
Json layout_source(const Json& arguments) {
    return arguments["layout"].is_string() ? read_json(arguments["layout"].get<std::string>())
                                           : arguments["layout"];
}

layout::Model model_from(const Json& arguments, layout::Layout& subject, const Observer& observer) {
    layout::Factors factors;
    for (const auto& [factor, words] : arguments["given"].items())
        factors[factor] = layout::level_of(factor, words);
    return layout::model_for(subject, given(arguments, "model"), factors, observer);
}

Json fit_layouts(const Json& arguments, const OptionalFrame& frame, const Observer& observer) {
    std::vector<layout::Layout> layouts;
    for (const Json& one : arguments["layouts"])
        append(layouts, one.is_string() ? layout::read_layouts(one.get<std::string>(), observer)
                                        : std::vector{layout::layout_of(one, observer)});
    const auto factors = store_from(arguments, frame, observer, "factors");
    const bool is_stored = arguments["stored_metrics"];
    const auto observations = layout::observe(
        std::move(layouts), {factors ? &factors->table : nullptr, is_stored, arguments["by"]}, observer);
    layout::Model model = layout::fit(observations, arguments["prior"]);
    model.has_stored_metrics = is_stored;
    layout::save_model(model, arguments["output"].get<std::string>(), arguments["force"]);
    return layout::fit_json(model, observations, arguments["seed"]);
}

Json suggest_layouts(const Json& arguments, const Observer& observer) {
    const Json source = layout_source(arguments);
    const bool is_types = source.is_array();
    layout::Wish wish{is_types ? layout::layout_of_types(source) : layout::layout_of(source, observer)};
    if (const auto size = given<std::pair<double, double>>(arguments, "viewport"))
        wish.viewport = {0, 0, size->first, size->second};
    if (const auto focus = given(arguments, "focus")) wish.focus = layout::view_called(*focus, wish.layout);
    wish.count = arguments["k"];
    const layout::Model model = model_from(arguments, wish.layout, observer);
    return mapped(layout::suggest(wish, model), [&](const layout::Suggestion& suggestion) {
        Json json = layout::suggestion_json(suggestion, wish.layout, source);
        json["svg"] = layout::sketch_of(suggestion.views);
        return json;
    });
}

void bind_layouts(nb::module_& module) {
    const auto bind = [&](const char* name, Json (*answer)(const Json&, const Observer&)) {
        module.def(name, [answer](const std::string& text) {
            return run(text, [answer](const Json& arguments, const Observer& observer) {
                return text_of(answer(arguments, observer));
            });
        });
    };
    bind("measure_layout", [](const Json& arguments, const Observer& observer) {
        return layout::measure_json(layout::layout_of(layout_source(arguments), observer));
    });
    bind("check_layout", [](const Json& arguments, const Observer& observer) {
        layout::Layout subject = layout::layout_of(layout_source(arguments), observer);
        const layout::Model model = model_from(arguments, subject, observer);
        return layout::verdict_json(layout::check(subject, model), subject);
    });
    bind("show_model", [](const Json& arguments, const Observer& observer) {
        layout::Layout subject;
        const layout::Model model = model_from(arguments, subject, observer);
        return layout::belief_json(model, subject.factors);
    });
    module.def(
        "fit_layouts",
        [](const std::string& text, const OptionalFrame& frame) {
            return run(text, [frame](const Json& arguments, const Observer& observer) {
                return text_of(fit_layouts(arguments, frame, observer));
            });
        },
        nb::arg(), nb::arg().none());
    bind("suggest_layouts", suggest_layouts);
}

} // namespace
} // namespace chartlore::python

NB_MODULE(_core, module) { // NOLINT(performance-unnecessary-value-param)
    const nanobind::exception<chartlore::InputError> input_error{module, "InputError", PyExc_ValueError};
    module.attr("version") = CHARTLORE_VERSION;
    chartlore::python::bind_learning(module);
    chartlore::python::bind_advice(module);
    chartlore::python::bind_layouts(module);
}
