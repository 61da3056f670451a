#include "cli/chart_inputs.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {

void run(const RankCommand& command, Console& console) {
    const Hearing hearing{command, console.observer()};
    const std::vector<Judgement> judgements = hearing.judgements();
    std::vector<std::size_t> order = indices(judgements.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t c) { return judgements[c].cost; });

    Json ranking = Json::array();
    if (!command.json) console.line("  cost  chart");
    for (const std::size_t c : order) {
        std::vector<std::string> faults = mapped(judgements[c].faults, &Fault::rule);
        sort_unique(faults);
        const std::string& file = hearing.documents[c].name;
        ranking.push_back({{"file", file}, {"cost", judgements[c].cost}, {"faults", faults}});
        const std::string warning =
            faults.empty() ? "" : fmt::format("  (breaks {}; see lint)", listed(faults));
        if (!command.json) console.line(fmt::format("{:>6}  {}{}", judgements[c].cost, file, warning));
    }
    if (command.json) console.json(ranking);
}

} // namespace chartlore::cli
