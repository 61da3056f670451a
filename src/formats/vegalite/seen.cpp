#include "formats/vegalite/seen.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <ranges>

namespace chartlore::vegalite {

Seen::Seen(const Json& observed, bool has_facts, bool withholds)
    : observed_{&observed}, has_facts_{has_facts}, withholds_{withholds} {
    for (const Json& unit : member(observed, "units")) units_[unit["place"]].push_back(&unit);
    for (auto& [place, units] : units_) std::ranges::reverse(units);
}

const Json& Seen::next_unit(const std::string& view_place) {
    static const Json none;
    std::vector<const Json*>& units = units_[view_place];
    if (units.empty()) return none;
    const Json& unit = *units.back();
    units.pop_back();
    return unit;
}

void Seen::add(const Json& record, Json& entity, Reading& reading) const {
    if (!has_facts_ || record.is_null()) return;
    if (record.contains("facts")) entity.update(record["facts"]);
    Json& figures =
        reading.figures[entity.contains("__id__") ? Term::text(entity["__id__"].get<std::string>())
                                                  : root_term()];
    if (record.contains("figures")) figures.update(record["figures"]);
    if (record.contains("quotes") && !withholds_) figures.update(record["quotes"]);
}

void Seen::add_chart(Json& root, Reading& reading) const {
    for (const Json& lack : member(*observed_, "neverMade")) {
        MissingField missing{lack["place"], lack["field"], lack["known"]};
        missing.is_shown = false;
        missing.loses_rows = lack["losesRows"];
        add_missing(std::move(missing), reading);
    }
    if (!has_facts_) return;
    root["drawn"] = true;
    add(member(*observed_, "chart"), root, reading);
    for (std::size_t count = 0; const Json& record : member(*observed_, "messages")) {
        const std::string id = fmt::format("message{}", ++count);
        Json message{{"__id__", id}, {"kind", record["kind"]}};
        reading.places[Term::text(id)] = record["place"];
        reading.fails_to_draw = reading.fails_to_draw || record["kind"] == "error";
        add(record, message, reading);
        root["message"].push_back(std::move(message));
    }
}

void Seen::note_missing(const Channel& channel, const Source& source, const Json& unit,
                        Reading& reading) const {
    const auto check = [&](const std::string& field, const char* key, bool is_shown) {
        const bool is_lacking =
            unit.contains("lacks") ? contains(unit["lacks"], Json(field)) : is_shown && source.lacks(field);
        if (field.empty() || !is_lacking) return;
        const Words known = unit.contains("names") ? unit["names"].get<Words>() : source.fields();
        add_missing({.place = channel.place + key,
                     .field = field,
                     .known = known,
                     .is_shown = is_shown,
                     .loses_rows = is_shown && channel.name != "tooltip"},
                    reading);
    };
    if (channel.aggregate != "count") check(channel.field, "/field", true);
    const Json& sorted_by = member(member(channel.definition, "sort"), "field");
    if (sorted_by.is_string() && sorted_by != channel.field) check(sorted_by, "/sort/field", false);
}

void Seen::add_missing(MissingField missing, Reading& reading) const {
    const auto is_same = [&](const MissingField& other) {
        return other.place == missing.place && other.field == missing.field;
    };
    if (std::ranges::any_of(reading.missing, is_same)) return;
    // A column's own name may lack the escapes of its dots, or the blanks that its header has.
    const auto is_spelt_so = [&](const std::string& name) {
        return trimmed(field_name(name)) == trimmed(missing.field);
    };
    const auto own = std::ranges::find_if(missing.known, is_spelt_so);
    missing.meant = own != missing.known.end() ? *own : likely_meant(missing.field, missing.known);
    if (withholds_) missing.known = missing.meant ? Words{*missing.meant} : Words{};
    reading.missing.push_back(std::move(missing));
}

void add_claims(const Channel& channel, const Json& unit, Shown& shown) {
    if (!channel.shows_data()) return;
    // A date is written to the day anyway, and that unit is the only way to choose its zone.
    const bool is_written_day =
        is_among(channel.name, "tooltip text") && channel.time_unit == "yearmonthdate";
    const std::string what =
        Json{channel.field, channel.aggregate, channel.has_bins(), is_written_day ? "" : channel.time_unit}
            .dump();
    shown.claims.insert(what);
    if (channel.is_measure()) shown.claims.insert(what + " is a quantity");
    if (channel.is_discrete()) shown.claims.insert(what + " is a category");
    if (member(channel.definition, "stack") == "normalize") shown.claims.insert(what + " is a share");
    if (const Json& digest = member(member(unit, "shown"), channel.name); !digest.is_null())
        shown.claims.insert(what + " has the values " + digest.dump());
}

} // namespace chartlore::vegalite
