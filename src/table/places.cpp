#include "table/places.hpp"

#include "support/text.hpp"

#include <unicode/locid.h>

#include <algorithm>
#include <set>

namespace chartlore {
namespace {

/// ICU has no subdivisions, and only the formal names of some countries.
constexpr std::string_view other_places =
    "africa,americas,asia,europe,oceania,north america,south america,usa,us,uk,england,scotland,wales,"
    "alabama,alaska,arizona,arkansas,california,colorado,connecticut,delaware,florida,hawaii,idaho,illinois,"
    "indiana,iowa,kansas,kentucky,louisiana,maine,maryland,massachusetts,michigan,minnesota,mississippi,"
    "missouri,montana,nebraska,nevada,new hampshire,new jersey,new mexico,new york,north carolina,"
    "north dakota,ohio,oklahoma,oregon,pennsylvania,rhode island,south carolina,south dakota,tennessee,texas,"
    "utah,vermont,virginia,washington,west virginia,wisconsin,wyoming";

std::set<std::string> place_names() {
    std::set<std::string> names;
    for (const std::string_view name : split(other_places, ',')) names.emplace(name);
    for (const char* const* code = icu::Locale::getISOCountries(); *code != nullptr; ++code) {
        icu::UnicodeString name;
        std::string text;
        icu::Locale{"", *code}.getDisplayCountry(icu::Locale::getEnglish(), name).toUTF8String(text);
        names.insert(lowercase(text));
    }
    return names;
}

} // namespace

bool are_places(std::span<const std::string> labels) {
    constexpr std::size_t enough = 200;
    static const std::set<std::string> names = place_names();
    const auto first = labels.first(std::min(labels.size(), enough));
    const auto known = std::ranges::count_if(
        first, [](const std::string& label) { return names.contains(lowercase(label)); });
    return 2 * static_cast<std::size_t>(known) > first.size();
}

} // namespace chartlore
