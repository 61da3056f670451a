#include "formats/presentation.hpp"

#include "chart/facts.hpp"
#include "draw/fonts.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore {
namespace {

/// Empty if the entity has no such property.
std::string stated_on(const Entity& entity, std::string_view property) {
    const std::optional<Term> value = value_of(entity, key_of(entity.kind, property));
    return value ? value->label() : "";
}

Encoded encoded_by(const Entity& entity, const Chart& chart) {
    const std::optional<Term> bins = value_of(entity, key_of(entity.kind, "binning"));
    Encoded encoded{.channel = stated_on(entity, "channel"),
                    .field = stated_on(entity, "field"),
                    .end_field = stated_on(entity, "end_field"),
                    .aggregate = stated_on(entity, "aggregate"),
                    .time_unit = stated_on(entity, "time_unit"),
                    .stack = stated_on(entity, "stack"),
                    .bins = bins ? static_cast<int>(bins->as_number().value_or(1)) : 0,
                    .is_grouped = !stated_on(entity, "grouped").empty()};
    for (const Entity& scale : chart.entities) {
        if (scale.kind.label() == "scale" && stated_on(scale, "channel") == encoded.channel)
            encoded.scale = stated_on(scale, "type");
    }
    return encoded;
}

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small(char c) { return c >= 'a' && c <= 'z'; }

} // namespace

const Encoded* Encodings::on(std::string_view channel) const {
    const auto found = std::ranges::find(all, channel, &Encoded::channel);
    return found == all.end() ? nullptr : &*found;
}

bool Encodings::is_summarised() const {
    return std::ranges::any_of(all, [](const Encoded& encoded) { return !encoded.aggregate.empty(); });
}

Encodings encodings_of(const Chart& chart) {
    Encodings encodings;
    for (const Entity& entity : chart.entities) {
        const std::string& kind = entity.kind.label();
        if (kind == "encoding" || kind == "facet") encodings.all.push_back(encoded_by(entity, chart));
        if (kind != "mark") continue;
        const std::string coordinates = stated_on(chart.entities[entity.parent], "coordinates");
        const std::string type = stated_on(entity, "type");
        encodings.is_map = coordinates == "geographic";
        if (const std::string purpose = stated_on(entity, "purpose"); !purpose.empty()) {
            encodings.layer = purpose;
        } else {
            encodings.marks.push_back(type == "bar" && coordinates == "polar" ? "arc" : type);
        }
    }
    std::ranges::stable_sort(encodings.all, {}, [](const Encoded& encoded) {
        return std::pair{!encoded.is_axis(), encoded.channel};
    });
    return encodings;
}

Chart without_layer(const Chart& chart) {
    const auto layer = std::ranges::find_if(
        chart.entities, [](const Entity& entity) { return !stated_on(entity, "purpose").empty(); });
    if (layer == chart.entities.end()) return chart;
    std::vector<Fact> facts = facts_of(chart);
    std::erase_if(facts, [&](const Fact& fact) {
        return (fact.predicate == Fact::Predicate::entity ? fact.value : fact.owner) == layer->id;
    });
    return chart_from_facts(facts);
}

int label_width(std::string_view text) {
    constexpr double font_size = 11;
    return static_cast<int>(std::ceil(font_size * draw::text_width("sans", text.substr(0, 400))));
}

int label_width(const Encoded& encoded, const Presentation& presentation) {
    const Column* column = presentation.column_of(encoded);
    int widest = label_width(encoded.time_unit.empty() ? "10,000" : "Mar 28, 2031");
    if (column == nullptr || !encoded.is_discrete()) return widest;
    for (const std::string& label : column->labels | std::views::take(200))
        widest = std::max(widest, label_width(label));
    return widest;
}

std::string readable(const std::string& name) {
    const std::string line = replaced(replaced(one_line(name), "\u2028", " "), "\u2029", " ");
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
        // "tempMax" is two words, but "kWh" and "pH" are not.
        const bool starts_word = i > 1 && i + 1 < line.size() && is_capital(line[i]) &&
                                 is_small(line[i - 1]) && is_small(line[i - 2]) && is_small(line[i + 1]) &&
                                 !contains(line, ' ');
        if (starts_word) text += ' ';
        const char c = starts_word ? static_cast<char>(line[i] - 'A' + 'a') : line[i];
        if ((c != '_' && c != ' ') || !text.ends_with(' ')) text += c == '_' ? ' ' : c;
    }
    std::vector<std::string> words =
        mapped(split(trimmed(text), ' '), [](std::string_view word) { return std::string{word}; });
    for (std::string& word : words) {
        if (is_among(word, "gdp gnp cpi id co2 usd eur gbp bmi url"))
            std::ranges::transform(word, word.begin(),
                                   [](char c) { return is_small(c) ? c - 'a' + 'A' : c; });
    }
    return trimmed(text).empty() ? name : fmt::to_string(fmt::join(words, " "));
}

std::string capitalised(std::string text) {
    const std::string_view word = std::string_view{text}.substr(0, text.find(' '));
    const auto is_code = [](char c) { return is_capital(c) || contains(std::string_view{".[(\\\""}, c); };
    if (!word.empty() && is_small(word[0]) && std::ranges::none_of(word, is_code))
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string phrase_for(const Encoded& encoded, const Presentation& presentation) {
    static const std::map<std::string, std::string> adjectives{{"sum", "total"},
                                                               {"mean", "average"},
                                                               {"median", "median"},
                                                               {"min", "lowest"},
                                                               {"max", "highest"},
                                                               {"stdev", "standard deviation of"},
                                                               {"distinct", "distinct values of"}};
    if (encoded.field.empty() || encoded.aggregate == "count") return "number of rows";
    std::vector<std::string> names{encoded.field};
    if (!encoded.end_field.empty())
        return fmt::format("{} to {}", readable(encoded.field), readable(encoded.end_field));
    if (const auto& fold = presentation.preparation.fold; fold && fold->values == encoded.field)
        names = mapped(fold->columns, &Column::name);
    const std::string text = listed(mapped(names, readable));
    if (encoded.aggregate.empty()) return text;
    const std::string adjective =
        adjectives.contains(encoded.aggregate) ? adjectives.at(encoded.aggregate) : encoded.aggregate + " of";
    if (!contains(words_of(text), adjective)) return adjective + " " + text;
    return fmt::format("{} of {}", encoded.aggregate, text);
}

} // namespace chartlore
