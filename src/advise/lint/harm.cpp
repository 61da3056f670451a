#include "advise/lint/harm.hpp"

namespace chartlore {

std::vector<std::string> places_of_loss(const Reading& before, const Reading& after) {
    std::vector<std::string> places = places_of_fewer_marks(before, after);
    for (const auto& [place, shown] : before.shown) {
        const auto now = after.shown.find(place);
        if (now == after.shown.end() || !std::ranges::includes(now->second.claims, shown.claims))
            places.push_back(place);
    }
    return places;
}

std::vector<std::string> places_of_fewer_marks(const Reading& before, const Reading& after) {

    std::vector<std::string> places;
    for (const auto& [place, shown] : before.shown) {
        const auto now = after.shown.find(place);
        if (now != after.shown.end() && now->second.marks < shown.marks) places.push_back(place);
    }
    return places;
}

std::vector<const Finding*> new_findings(const std::vector<Finding>& before,
                                         const std::vector<Finding>& after,
                                         const std::function<std::string(const std::string&)>& part_of) {
    std::map<std::pair<std::string, std::string>, int> allowance;
    for (const Finding& finding : before) ++allowance[{finding.rule, part_of(finding.place)}];
    std::vector<const Finding*> added;
    for (const Finding& finding : after) {
        if (--allowance[{finding.rule, part_of(finding.place)}] < 0) added.push_back(&finding);
    }
    return added;
}

bool is_harmless(const Inspected& before, const Inspected& after) {
    return places_of_loss(before.variant.reading, after.variant.reading).empty() &&
           new_findings(before.findings, after.findings, [](const std::string&) { return ""; }).empty();
}

} // namespace chartlore
