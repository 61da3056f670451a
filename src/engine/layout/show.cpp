#include "engine/call/definitions.hpp"
#include "engine/layout/layouts.hpp"
#include "layout/results.hpp"

namespace chartlore {
namespace {

Result run_layout_show(const Call& call) {
    layout::Layout subject;
    const layout::Model model = model_for(subject, call);
    return {.json = layout::belief_json(model, subject.factors), .details = {{"credit", model.credit}}};
}

} // namespace

Definition define::layout_show() {
    using namespace options;
    return {{"layout show", "Print a model's distributions, given some factors",
             "chartlore layout show --coordination comparison --given has_line=yes", layout_model()},
            run_layout_show};
}

} // namespace chartlore
