#include "cli/chart_inputs.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {

void run(const RankCommand& command, Console& console) {
    const Json ranking = ranking_json(hear(command, console.observer()));
    if (command.json) {
        console.json(ranking);
        return;
    }
    console.line("  cost  chart");
    for (const Json& chart : ranking) {
        const auto faults = chart["faults"].get<std::vector<std::string>>();
        console.line(
            fmt::format("{:>6}  {}{}", chart["cost"].dump(), chart["file"].get<std::string>(),
                        faults.empty() ? "" : fmt::format("  (breaks {}; see lint)", listed(faults))));
    }
}

} // namespace chartlore::cli
