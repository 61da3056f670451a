#include "formats/gosling/rows.hpp"

#include "formats/gosling/vocabulary.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::gosling {
namespace {

using Names = std::vector<std::string>;

/// What a template made has no place of its own.
std::string place_of(const Json& part, const std::string& otherwise = "") {
    return member(part, place_key).is_string() ? part[place_key].get<std::string>() : otherwise;
}

/// The place of the nearest of `keys` in the layer or around it, since a layer inherits.
std::string nearest_place(const Json& layer, const Json& spec, const Names& keys) {
    const std::string own = place_of(layer);
    for (Json::json_pointer place{own};; place.pop_back()) {
        for (const std::string& key : keys) {
            if (spec.contains(place / Json::json_pointer{key})) return place.to_string() + key;
        }
        if (place.empty()) return own;
    }
}

/// Those of the rows, and those that transforms make. None if they cannot be listed.
std::optional<Names> fields_of(const Json& layer) {
    const Json& distinct = member(member(layer, "data"), "distinct");
    if (distinct.empty()) return std::nullopt;
    Names fields;
    for (const auto& item : distinct.items()) fields.push_back(item.key());
    for (const Json& transform : member(layer, "dataTransform")) {
        if (transform["type"] == "exonSplit" || transform["type"] == "subjson") return std::nullopt;
        const Json& made = member(transform, "newField");
        const std::string name = made.is_string() ? made.get<std::string>() : "coverage";
        if (made.is_string() || transform["type"] == "coverage") fields.push_back(name);
        if (transform["type"] == "displace")
            append(fields, Names{name + "Start", name + "Etart"}); // as Gosling spells it
    }
    return fields;
}

Names chromosomes_of(const Json& assembly) {
    if (assembly.is_array() && !assembly.empty())
        return mapped(assembly, [](const Json& entry) { return entry[0].get<std::string>(); });
    const std::string name = assembly.is_string() && assembly != "unknown" ? assembly : "hg38";
    Names names;
    for (int number = 1; number <= (name.starts_with("mm") ? 19 : 22); ++number)
        names.push_back(fmt::format("chr{}", number));
    append(names, Names{"chrX", "chrY"});
    if (name != "hg38") names.emplace_back("chrM");
    return names;
}

std::string some_of(const Names& names) {
    const Names first = mapped(std::span{names}.first(std::min<std::size_t>(names.size(), 3)), excerpt);
    return names.size() > 3 ? fmt::format("{}, {} and {} more", first[0], first[1], names.size() - 2)
                            : listed(first);
}

} // namespace

std::vector<MissingField> missing_fields(const Json& layer, const Json& spec) {
    const std::optional<Names> known = fields_of(layer);
    std::vector<MissingField> missing;
    if (!known) return missing;
    const auto check = [&](const Json& field, const std::string& place) {
        if (field.is_string() && !contains(*known, field.get<std::string>()))
            missing.push_back({place, field, *known, likely_meant(field.get<std::string>(), *known), false});
    };
    for (const char* name : channel_names) {
        if (encodes(layer, name))
            check(member(layer[name], "field"), place_of(layer[name], place_of(layer)) + "/field");
    }
    const std::string data = nearest_place(layer, spec, {"/data"});
    check(member(layer["data"], "chromosomeField"), data + "/chromosomeField");
    for (std::size_t i = 0; const Json& field : member(layer["data"], "genomicFields"))
        check(field, fmt::format("{}/genomicFields/{}", data, i++));
    return missing;
}

std::vector<Message> chromosome_messages(const Json& layer, const Json& spec) {
    const Json& assembly = member(layer, "assembly");
    if (assembly == "unknown") return {};
    const Names known = chromosomes_of(assembly);
    const Json figures{{"assembly", assembly.is_array()    ? "the assembly"
                                    : assembly.is_string() ? assembly.get<std::string>()
                                                           : "hg38"},
                       {"known", some_of(known)}};
    std::vector<Message> messages;
    const auto add = [&](const char* kind, const Names& keys, const Names& names) {
        messages.push_back({kind, nearest_place(layer, spec, keys), figures});
        messages.back().figures["chromosome"] = some_of(names);
    };
    const Json& stated = member(member(layer, "data"), "chromosomes");
    Names in_rows = stated.is_array() ? stated.get<Names>() : Names{};
    for (std::string& name : in_rows) {
        if (!assembly.is_array() && name.find("chr") == std::string::npos)
            name.insert(0, "chr"); // as Gosling does
    }
    Names strange = in_rows;
    std::erase_if(strange, [&](const std::string& name) { return contains(known, name); });
    if (!strange.empty()) add("rows_off_assembly", {"/data"}, strange);
    for (const std::string axis : {"x", "y"}) {
        const Json& shown = member(member(member(layer, axis), "domain"), "chromosome");
        if (!shown.is_string()) continue;
        const Names keys{"/" + axis + "/domain/chromosome", "/" + axis + "Domain/chromosome"};
        if (!contains(known, shown.get<std::string>())) {
            add("domain_off_assembly", keys, {shown});
            messages.back().figures["is_view"] = true;
        } else if (!in_rows.empty() && strange.empty() && !contains(in_rows, shown.get<std::string>())) {
            add("domain_without_rows", keys, {shown});
        }
    }
    return messages;
}

} // namespace chartlore::gosling
