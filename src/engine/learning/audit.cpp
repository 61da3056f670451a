#include "engine/call/definitions.hpp"
#include "engine/learning/training.hpp"
#include "evaluate/results.hpp"

namespace chartlore {
namespace {

Result run_audit(const Call& call) {
    const KnowledgeBasePtr kb = call.knowledge_base("kb");
    const TrainingData data{call, nullptr, kb};
    Findings found{data.dataset};
    if (kb) found.rules = audit_rules(kb->kb(), data.corpus, call.observer);
    return {findings_json(found)};
}

} // namespace

Definition define::audit() {
    using namespace options;
    return {{"audit", "Say what a corpus can and cannot teach",
             "chartlore audit examples/channel-rankings.jsonl",
             joined({corpus(),
                     {value("kb", Type::knowledge_base, "KB",
                            "Also list the pairs that this knowledge base ties or gets wrong")}})},
            run_audit};
}

} // namespace chartlore
