#include "engine/call/definitions.hpp"
#include "engine/layout/layouts.hpp"
#include "layout/results.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

Result run_layout_check(const Call& call) {
    layout::Layout subject = only_layout(call).layout;
    const layout::Model model = model_for(subject, call);
    const auto mention = [&](std::size_t view) { return layout::mention_of(subject, view); };
    return {.json = layout::verdict_json(layout::check(subject, model), subject),
            .details = {{"file", subject.file}, {"views", mapped(indices(subject.views.size()), mention)}}};
}

} // namespace

Definition define::layout_check() {
    using namespace options;
    return {{"layout check", "Say how usual a layout is, and what is typical",
             "chartlore layout check examples/layouts/squeezed.json",
             joined({{layout_source("layout", "FILE"), cell()}, layout_model()})},
            run_layout_check};
}

} // namespace chartlore
