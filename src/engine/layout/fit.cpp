#include "engine/call/definitions.hpp"
#include "engine/call/page.hpp"
#include "engine/layout/layouts.hpp"
#include "layout/model/model_file.hpp"
#include "layout/results.hpp"
#include "report/page.hpp"

namespace chartlore {
namespace {

Result run_layout_fit(const Call& call) {
    const Arguments& arguments = call.arguments;
    layout::check_model_destination(*arguments.path("output"), arguments["force"]);
    check_page(call);
    const TablePtr factors = call.table("factors", /*as_written=*/true); // since their levels are names
    std::vector<layout::Layout> layouts;
    for (const Json& source : arguments["layouts"]) {
        for (LayoutDocument& document : layouts_in(source, call))
            layouts.push_back(std::move(document.layout));
    }
    const layout::Sampling sampling{factors ? &factors->table : nullptr, arguments["metrics"] == "stored",
                                    arguments.texts("by")};
    const std::vector<layout::Observation> observations =
        layout::observe(std::move(layouts), sampling, call.observer);

    layout::Model model = layout::fit(observations, arguments["prior"]);
    model.has_stored_metrics = sampling.stored_metrics;
    model.credit = arguments.optional("credit").value_or("");
    Result result{layout::fit_json(model, observations, arguments["seed"])};
    layout::save_model(model, *arguments.path("output"), arguments["force"]);
    result.page = [json = result.json] { return report::page_of("layout", json); };
    return with_page_saved(std::move(result), call);
}

} // namespace

Definition define::layout_fit() {
    using namespace options;
    return {
        {"layout fit", "Fit a model to layouts, and test which factors matter",
         "chartlore layout fit examples/layouts/samples.jsonl -o model.json",
         joined(
             {{layout_source("layouts", "LAYOUTS", Option::many), cell(),
               used(Use::required, output("MODEL", "The JSON file to save it in")),
               value("factors", Type::table, "TABLE", "A table with further factors of each layout"),
               repeated(value("by", Type::text, "FACTOR",
                              "Keep only these factors, beside the views' types and number")),
               defaulting("measured",
                          choice("metrics", {"measured", "stored"},
                                 "Whether metrics and view types are measured, or stored in the table")),
               number("prior", layout::Model{}.prior, 1e-3, 1e6, "The Dirichlet prior's alpha for each bin"),
               value("credit", Type::text, "TEXT", "Whose data it is, to be saved in the model"),
               seed("Seeds the folds and permutations")},
              page(),
              table_reading()})},
        run_layout_fit};
}

} // namespace chartlore
