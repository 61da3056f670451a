#include "rules/feature_json.hpp"

#include "asp/fact_reader.hpp"
#include "chartlore/error.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

// In the order of their enumerations.
const std::vector<std::string> move_names{"root", "parent", "child", "link"};
const std::vector<std::string> test_names{"exists", "has", "equals", "within"};
const std::vector<std::string> origin_names{"stated", "derived", "measured"};

template <class Enum>
const std::string& name_among(const std::vector<std::string>& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

template <class Enum>
Enum enum_at(const JsonView& name, const std::vector<std::string>& names) {
    return static_cast<Enum>(std::ranges::find(names, name.one_of(names, "word")) - names.begin());
}

Json step_json(const Step& step) {
    Json json{{"to", name_among(move_names, step.move)}, {"name", step.name.asp()}};
    if (step.tag) json.update({{"tag", step.tag->key.asp()}, {"value", step.tag->value.asp()}});
    return json;
}

Json condition_json(const Condition& condition) {
    const Test& test = condition.test;
    Json json{{"test", name_among(test_names, test.form)}};
    if (condition.negated) json["negated"] = true;
    if (!condition.path.empty()) json["path"] = mapped(condition.path, step_json);
    if (test.form == Test::Form::exists) return json;
    json.update(
        {{"origin", name_among(origin_names, test.property.origin)}, {"property", test.property.key.asp()}});
    if (!test.values.empty()) json["values"] = mapped(test.values, &Term::asp);
    if (test.low) json["min"] = test.low->asp();
    if (test.high) json["below"] = test.high->asp();
    if (!test.steps.empty()) json["steps"] = mapped(test.steps, &Term::asp);
    return json;
}

Term asp_term_at(const JsonView& text) {
    const std::string written = text.text();
    return at_place({.part = "at " + text.path()}, [&] { return asp::parse_term(written); });
}

Step step_at(const JsonView& json) {
    Step step{enum_at<Step::Move>(json["to"], move_names), asp_term_at(json["name"])};
    if (json.has("tag")) step.tag = {asp_term_at(json["tag"]), asp_term_at(json["value"])};
    return step;
}

Condition condition_at(const JsonView& json) {
    Condition condition{mapped(json.items("path"), step_at),
                        {enum_at<Test::Form>(json["test"], test_names)},
                        json.has("negated") && json["negated"].flag()};
    Test& test = condition.test;
    if (test.form == Test::Form::exists) return condition;
    test.property = {enum_at<Property::Origin>(json["origin"], origin_names), asp_term_at(json["property"])};
    test.values = mapped(json.items("values"), asp_term_at);
    if (json.has("min")) test.low = asp_term_at(json["min"]);
    if (json.has("below")) test.high = asp_term_at(json["below"]);
    test.steps = mapped(json.items("steps"), asp_term_at);
    return condition;
}

} // namespace

Json feature_json(const Feature& feature) {
    Json json{{"subject", feature.subject.asp()}, {"conditions", mapped(feature.conditions, condition_json)}};
    if (feature.skips_uncounted) json["skips_uncounted"] = true;
    return json;
}

Feature feature_at(const JsonView& json) {
    return {asp_term_at(json["subject"]), mapped(json.items("conditions"), condition_at),
            json.has("skips_uncounted") && json["skips_uncounted"].flag()};
}

} // namespace chartlore
