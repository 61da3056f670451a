#include "domain/edit.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore {
namespace {

/// `json` with `filling` for each string that is just `blank`.
Json filled(Json json, const std::string& blank, const Json& filling) {
    if (json == blank) return filling;
    if (json.is_structured()) {
        for (Json& part : json) part = filled(part, blank, filling);
    }
    return json;
}

/// A merge patch, after which no object is left that only held what the patch removed.
void merge(Json& target, const Json& patch) {
    const Json before = target;
    target.merge_patch(patch);
    if (!patch.is_object()) return;
    for (const auto& [key, value] : patch.items()) {
        if (!value.is_object() || !target[key].empty()) continue;
        const bool was_unset = before.is_object() && before.contains(key) && before[key].is_null();
        was_unset ? void(target[key] = nullptr) : void(target.erase(key));
    }
}

Json swapped_word(const Json& word, const Json& pairs) {
    for (const Json& pair : pairs) {
        if (word == pair[0]) return pair[1];
        if (word == pair[1]) return pair[0];
    }
    return word;
}

void swap_values(Json& object, const Json& swap) {
    if (!object.is_object()) return;
    for (const auto& [key, value] : object.items()) {
        const bool is_named = contains(swap.value("also_in", Json::array()), Json(key));
        is_named&& value.is_string() ? void(value = swapped_word(value, swap["words"]))
                                     : swap_values(value, swap);
    }
}

/// The object with its keys swapped as the pairs say, each keeping its position.
Json with_keys_swapped(const Json& object, const Json& pairs) {
    Json result = Json::object();
    for (const auto& [key, value] : object.items())
        result[swapped_word(key, pairs).get<std::string>()] = value;
    return result;
}

} // namespace

std::vector<Edit> edits_of(const JsonView& declaration) {
    declaration.allow_only(
        {"says", "of", "when", "each", "size", "last_resort", "merge", "beside", "move", "swap"});
    Json steps = Json::object();
    for (const char* step : {"merge", "beside", "move", "swap"}) {
        if (declaration.json().contains(step)) steps[step] = declaration.json()[step];
    }
    if (steps.empty()) declaration.fail("the edit changes nothing", "give it merge, beside, move or swap");
    if (declaration.has("move")) (void)declaration["move"].text();
    if (declaration.has("swap")) {
        for (const JsonView& pair : declaration["swap"]["words"].items()) {
            if (mapped(pair.items(), &JsonView::text).size() != 2)
                pair.fail("this is no pair", "list two words");
        }
    }
    const Edit edit{.says = declaration["says"].text(),
                    .size = declaration.has("size")
                                ? static_cast<int>(std::clamp(declaration["size"].number(), 0.0, 1e6))
                                : 1,
                    .is_last_resort = declaration.has("last_resort") && declaration["last_resort"].flag(),
                    .steps = steps};
    if (!declaration.has("each")) return {edit};
    return mapped(declaration.items("each"), [&](const JsonView& word) {
        Edit one = edit;
        one.says = replaced(edit.says, "{}", word.text());
        one.steps = filled(edit.steps, "{}", word.json());
        return one;
    });
}

std::optional<Json> edited(Json spec, const Edit& edit, const std::string& place) {
    const Json::json_pointer pointer{place};
    if (pointer.empty() || !spec.contains(pointer) || !spec[pointer.parent_pointer()].is_object())
        return std::nullopt;
    Json& parent = spec[pointer.parent_pointer()];
    const std::string& key = pointer.back();
    Json steps = edit.steps;
    if (parent[key].is_object()) {
        for (const auto& [name, value] : parent[key].items()) steps = filled(steps, "{" + name + "}", value);
    }

    if (steps.contains("merge"))
        steps["merge"].is_null() ? void(parent.erase(key)) : merge(parent[key], steps["merge"]);
    for (const auto& [name, value] : steps["beside"].items()) {
        if (parent.contains(name)) return std::nullopt;
        parent[name] = value;
    }
    if (steps.contains("move")) {
        if (parent.contains(steps["move"].get<std::string>())) return std::nullopt;
        parent = with_keys_swapped(parent, Json::array({Json::array({key, steps["move"]})}));
    }
    if (steps.contains("swap")) {
        parent = with_keys_swapped(parent, steps["swap"]["words"]);
        swap_values(parent, steps["swap"]);
    }
    return spec;
}

} // namespace chartlore
