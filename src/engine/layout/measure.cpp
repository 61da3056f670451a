#include "engine/call/definitions.hpp"
#include "engine/layout/layouts.hpp"
#include "layout/results.hpp"

namespace chartlore {
namespace {

Result run_layout_measure(const Call& call) {
    Result result;
    for (const LayoutDocument& document : layouts_in(call.arguments["layout"], call)) {
        result.json.push_back(layout::measure_json(document.layout));
        result.details["sources"].push_back({{"file", document.layout.file}, {"line", document.layout.line}});
    }
    if (result.json.size() == 1) result.json = Json(result.json[0]);
    return result;
}

} // namespace

Definition define::layout_measure() {
    using namespace options;
    return {{"layout measure",
             "Print a layout's metrics",
             "chartlore layout measure examples/layouts/squeezed.json",
             {layout_source("layout", "FILE"), cell()}},
            run_layout_measure};
}

} // namespace chartlore
