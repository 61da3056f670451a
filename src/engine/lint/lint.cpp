#include "engine/advice/charts.hpp"
#include "engine/call/definitions.hpp"
#include "engine/call/page.hpp"
#include "engine/lint/output.hpp"
#include "engine/lint/scorers.hpp"
#include "report/lint_page.hpp"
#include "support/json_source.hpp"
#include "support/option.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// Charts are read in turn and drawn side by side, this many at a time.
constexpr std::size_t batch_size = 32;

void check_data(const Document& document) {
    for (const std::string& gap : document.reading.not_judged) {
        if (gap.starts_with("the marks"))
            throw InputError{"nothing can be said of " + gap,
                             "correct the spec's data, or give a table with " + option("data")};
    }
}

struct Job {
    InputChart chart;
    Scorer scorer;
    Lint lint;

    /// Keeps the first error, after which no more is done for this chart.
    void attempt(const std::function<void()>& work) {
        try {
            if (!chart.error) work();
        } catch (const InputError& error) {
            chart.error =
                error.place().file == chart.document.name ? error : error.within({chart.document.name});
        }
    }
};

class Linting {
  public:
    Linting(const Call& call, const LintInputs& inputs)
        : call_{&call}, scorers_{call},
          reader_{reader_for(call, inputs.named, inputs.allowed, call.table("data"),
                             !call.arguments.has("no_draw"))} {
        for (const LintInput& input : inputs.inputs) scorers_.check(*input.project);
    }

    void add(const LintInput& input) {
        std::vector<InputChart> charts = charts_of(input, reader_);
        if (charts.empty() && !input.was_found)
            call_->observer.notice(input.name + " has no Vega-Lite chart among its saved outputs");
        for (InputChart& chart : charts) jobs_.push_back({std::move(chart)});
        if (gives_the_spec() && jobs_.size() > 1)
            throw InputError{option("fix") + " takes one chart",
                             "give " + option("in_place") + " too, to fix each in its file"};
        if (jobs_.size() >= batch_size) run_batch();
    }

    Result finish() && {
        run_batch();
        for (const auto& [allow, count] : withheld_)
            call_->observer.notice(fmt::format(
                "the data of {} {}, so no finding quotes it; give {} for fuller findings and more fixes",
                counted(count, "chart"), lies_outside, allow));
        if (call_->arguments.has("html"))
            result_.page = [page = std::move(page_), json = result_.json] { return page.html(json); };
        return std::move(result_);
    }

  private:
    [[nodiscard]] bool gives_the_spec() const {
        return call_->arguments.has("fix") && !call_->arguments.has("in_place");
    }

    void run_batch() {
        // The first chart is drawn while its rules are read.
        parallel_for(jobs_.size() + 1, [&](std::size_t j) {
            if (j > 0) jobs_[j - 1].attempt([&] { jobs_[j - 1].chart.document.see(); });
            if (j == 0) prepare_rules();
        });
        for (Job& job : jobs_) job.attempt([&] { job.scorer = scorers_.of(job.chart); });
        parallel_for(jobs_.size(), [&](std::size_t j) {
            Job& job = jobs_[j];
            job.attempt([&] {
                job.lint = lint(
                    job.chart.document, job.scorer,
                    {job.chart.project->severities, call_->arguments["soft"], call_->arguments["taste"]});
            });
        });
        for (Job& job : jobs_) {
            job.attempt([&] { report(job); });
            if (job.chart.error) report_error(job.chart);
        }
        jobs_.clear();
    }

    void prepare_rules() const {
        const auto is_drawn = [](const Job& job) { return job.chart.document.renderer != nullptr; };
        const auto first = std::ranges::find_if(jobs_, is_drawn);
        if (first == jobs_.end()) return;
        const std::string kind = *first->chart.document.format().domain();
        const DomainPtr domain = call_->resources.domain(kind);
        domain->prepare_checks();
        if (!call_->arguments.has("kb") && !first->chart.project->kb)
            (void)call_->resources.built_in(kind)->finder();
        if (call_->arguments["soft"] > 0) (void)domain->has_edits();
    }

    void report_error(const InputChart& chart) {
        Json json{{"file", chart.file}, {"error", call_->spell(*chart.error).what()}};
        if (chart.notebook) json["cell"] = chart.cell;
        result_.json.push_back(std::move(json));
        result_.status = Result::Status::partly_failed;
        page_.add_none();
    }

    void report(const Job& job) {
        const Document& document = job.chart.document;
        if (call_->arguments.has("require_data") || job.chart.project->requires_data) check_data(document);
        Json json = lint_json(job.chart, job.lint);
        if (call_->arguments.has("in_place")) json["written"] = fix_in_place(job.chart, job.lint.fixed);
        if (gives_the_spec()) give_fixed(job, json);
        if (call_->arguments.has("html"))
            page_.add(document, job.lint.fixed.changes.empty() ? Json{} : job.lint.fixed.outline,
                      call_->spell);
        result_.json.push_back(std::move(json));
        note(job);

        const bool is_fixed = gives_the_spec() || (call_->arguments.has("in_place") && !job.chart.notebook);
        const std::optional<Severity> gravest = is_fixed || job.lint.findings.empty()
                                                    ? job.lint.gravest_left
                                                    : job.lint.findings.front().severity;
        const Severity least = call_->arguments.has("fail_on")
                                   ? severity_named(JsonView{call_->arguments["fail_on"]})
                                   : job.chart.project->fail_on.value_or(Severity::fault);
        if (gravest && gravest <= least) result_.status = std::max(result_.status, Result::Status::refused);
    }

    void give_fixed(const Job& job, Json& json) {
        const Document& document = job.chart.document;
        const bool has_spec = !document.spec.is_null();
        if (!has_spec && call_->arguments.has("output"))
            throw InputError{option("fix") + " needs a spec to edit",
                             "first convert the chart with " + option("to", "vega-lite")};
        const std::string text = has_spec ? fixed_text(document, job.lint.fixed, reader_, *call_) : "null";
        result_.exact_json = "[" + with_json_member(json, "fixed", text) + "]\n";
        result_.details["fixed_text"] = text;
        json = std::move(Json::parse(result_.exact_json)[0]);
    }

    void note(const Job& job) {
        const Document& document = job.chart.document;
        const Paths outside = document.drawing.withheld_files();
        if (!outside.empty() && !job.lint.findings.empty()) ++withheld_[allow_option(outside.front())];
        const std::vector<std::string> ignored = ignored_at(document.outline);
        const std::vector<std::string> names = ignored.empty() ? ignored : scorers_.rule_names(job.scorer);
        for (const std::string& rule : ignored) {
            if (!contains(names, rule))
                call_->observer.notice(fmt::format("{}: there is no rule {} to ignore; {}", document.name,
                                                   excerpt(rule), suggestion(rule, names)));
        }
    }

    const Call* call_;
    Scorers scorers_;
    ChartReader reader_;
    std::vector<Job> jobs_;
    Result result_{Json::array()};
    report::LintPage page_;
    std::map<std::string, std::size_t>
        withheld_; ///< Numbers of charts, by the option that allows their data.
};

Result run_lint(const Call& call) {
    check_page(call);
    Projects projects{call.arguments.path("project")};
    const LintInputs inputs = lint_inputs(call.arguments["charts"], projects, call.observer);
    Linting linting{call, inputs};
    for (std::size_t done = 0; const LintInput& input : inputs.inputs) {
        linting.add(input);
        call.observer.progress("Linting", ++done, inputs.inputs.size());
    }
    Result result = std::move(linting).finish();
    // A hook names each file that has changed, be it excluded or a notebook without charts.
    const auto is_a_file = [](const std::filesystem::path& path) {
        return std::filesystem::is_regular_file(path);
    };
    if (result.json.empty() && std::ranges::none_of(inputs.named, is_a_file))
        throw InputError{
            "no chart was found",
            "name Vega-Lite or Gosling specs or notebooks, or folders with some that are not excluded"};
    return with_page_saved(std::move(result), call);
}

} // namespace

Definition define::lint() {
    using namespace options;
    Options given = charts();
    given.front().help =
        "A Vega-Lite or Gosling spec, a notebook, a folder or a pattern of them, Draco's facts or any JSON tree, or - for standard input";
    return {
        {"lint", "Draw charts, find what is wrong with them, and fix it",
         "chartlore lint examples/loaves-by-day.vl.json",
         joined(
             {given,
              {kb(), domain(),
               value(
                   "project", Type::path, "FILE",
                   "The project file (default: the nearest chartlore.json in or above each chart's folder)"),
               number("soft", LintOptions{}.most_suggestions, 0, 100,
                      "At most this many of the knowledge base's suggestions for a chart"),
               choice("fail_on", {"fault", "warning", "suggestion"},
                      "The mildest finding that makes the exit status 1 (default: the project's, or fault)"),
               flag("require_data", "Refuse a Vega-Lite chart whose data is missing or remote"), no_draw(),
               flag("fix", "Give the spec with its faults and warnings fixed, where that is safe"),
               flag("taste", "Let the fixed spec follow the knowledge base's suggestions too"),
               needing(
                   "fix",
                   output("FILE",
                          "Write it to this file, with data URLs that lead to the same files from there")),
               needing("fix",
                       excluding({"output"}, flag("in_place", "Write each fixed spec over its own file"))),
               used(Use::command_only, defaulting("text", choice("format", {"text", "sarif", "github"},
                                                                 "How to print the findings")))},
              page()})},
        run_lint};
}

} // namespace chartlore
