#include "chart/nested.hpp"

#include "support/json.hpp"

#include <cmath>

namespace chartlore {
namespace {

class Flattener {
  public:
    explicit Flattener(std::map<Term, std::string>* places) : places_{places} {}

    /// `path` holds the owner's kind, unless that is the root, and then the keys that led to `value`.
    void add(const Json& value, Term owner, const std::vector<Term>& path) {
        if (value.is_object()) {
            for (const auto& [key, part] : value.items()) {
                if (key.starts_with("__")) continue;
                std::vector<Term> longer = path;
                longer.push_back(Term::text(key));
                here_.push_back(key);
                add(part, owner, longer);
                here_.pop_back();
            }
        } else if (value.is_array()) {
            for (std::size_t i = 0; i < value.size(); ++i) {
                here_ /= i;
                if (value[i].is_object()) {
                    add_entity(value[i], owner, path.back());
                } else {
                    add(value[i], owner, path);
                }
                here_.pop_back();
            }
        } else if (!value.is_null() && value != Json(false)) {
            const Term key = path.size() == 1 ? path.front() : Term::tuple(path);
            facts_.push_back({Fact::Predicate::attribute, key, owner, scalar_term(value)});
        }
    }

    [[nodiscard]] const std::vector<Fact>& facts() const { return facts_; }

  private:
    void add_entity(const Json& object, Term parent, Term kind) {
        // Made-up ids are function terms, so that they cannot meet an id from the JSON.
        const bool has_id = object.contains("__id__") && object["__id__"].is_primitive();
        const Term id =
            has_id ? scalar_term(object["__id__"]) : Term::function("id", {Term::number(++entities_)});
        facts_.push_back({Fact::Predicate::entity, kind, parent, id});
        if (places_ != nullptr) (*places_)[id] = here_.to_string();
        add(object, id, {kind});
    }

    std::map<Term, std::string>* places_;
    Json::json_pointer here_;
    std::vector<Fact> facts_;
    int entities_ = 0;
};

} // namespace

Term scalar_term(const Json& scalar) {
    if (scalar.is_number()) return Term::number(scalar.get<double>());
    return Term::text(scalar.is_string() ? scalar.get<std::string>() : scalar.dump());
}

Json scalar_json(Term term) {
    const std::optional<double> number = term.as_number();
    if (!number) return term == true_term() ? Json(true) : Json(term.label());
    return std::trunc(*number) == *number ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
}

Json nested_json(const Chart& chart) {
    std::vector<Json> objects(chart.entities.size(), Json::object());
    for (std::size_t e = 0; e < objects.size(); ++e) {
        for (const auto& [key, value] : chart.entities[e].attributes) {
            Json& slot = objects[e][property_of(key)];
            if (slot.is_null()) {
                slot = scalar_json(value);
                continue;
            }
            if (!slot.is_array()) slot = Json::array({slot});
            slot.push_back(scalar_json(value));
        }
    }
    // Children follow their parents, so going backwards each is whole before it is moved.
    for (std::size_t e = objects.size(); e-- > 1;) {
        Json& siblings = objects[chart.entities[e].parent][chart.entities[e].kind.label()];
        if (!siblings.is_array()) siblings = Json::array();
        siblings.insert(siblings.begin(), std::move(objects[e]));
    }
    return std::move(objects.front());
}

std::vector<Fact> facts_of_nested(const Json& object, std::map<Term, std::string>* places) {
    if (places != nullptr) (*places)[root_term()] = "";
    Flattener flattener{places};
    // A list needs a key, to name the kind of its entities.
    flattener.add(object, root_term(),
                  object.is_array() ? std::vector{Term::text("item")} : std::vector<Term>{});
    return flattener.facts();
}

} // namespace chartlore
