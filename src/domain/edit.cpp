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

/// The paths that strings such as "{y/field}" stand for.
void find_blanks(const Json& json, std::vector<std::string>& paths) {
    if (json.is_structured()) {
        for (const Json& part : json) find_blanks(part, paths);
    } else if (json.is_string()) {
        const std::string text = json;
        if (text.size() > 2 && text.starts_with('{') && text.ends_with('}') &&
            text.find('~') == std::string::npos)
            paths.push_back(text.substr(1, text.size() - 2));
    }
}

/// In a grammar such as Gosling, a list's items inherit from the object that holds the list. This moves `key`
/// down to the part at `place` and the items beside it, so that the part can change it alone.
void hand_down(Json& spec, const Json::json_pointer& place, const std::string& key) {
    if (place.empty() || !spec[place.parent_pointer()].is_array() || place.parent_pointer().empty()) return;
    const Json::json_pointer holder = place.parent_pointer().parent_pointer();
    hand_down(spec, holder, key);
    const Json inherited = member(spec[holder], key);
    if (inherited.is_null()) return;
    for (Json& item : spec[place.parent_pointer()]) {
        if (item.is_object()) set_default(item, key, inherited);
    }
    spec[holder].erase(key);
}

/// Puts the items of a part's list in its own place, in a list of the same name.
bool spread(Json& spec, const Json::json_pointer& place, const Json& step) {
    const std::string list = step["list"];
    const Json::json_pointer outer = place.empty() ? place : place.parent_pointer();
    if (outer.empty() || outer.back() != list || !member(spec[place], list).is_array()) return false;
    Json shared = spec[place];
    Json items = shared[list];
    shared.erase(list);
    for (const Json& key : member(step, "without")) shared.erase(key.get<std::string>());
    for (Json& item : items) {
        if (!item.is_object()) return false;
        for (const auto& [key, value] : shared.items()) set_default(item, key, value);
    }
    Json& siblings = spec[outer];
    siblings.insert(siblings.erase(siblings.begin() + std::stoi(place.back())), items.begin(), items.end());
    return true;
}

/// A merge patch, after which no object is left that only held what the patch removed.
void merge(Json& target, const Json& patch) {
    const Json before = target;
    target.merge_patch(patch);
    if (!patch.is_object()) return;
    for (const auto& [key, value] : patch.items()) {
        if (!value.is_object() || !target[key].empty()) continue;
        const bool was_unset = before.is_object() && before.contains(key) && before[key].is_null();
        if (was_unset) {
            target[key] = nullptr;
        } else {
            target.erase(key);
        }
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
        if (is_named && value.is_string()) {
            value = swapped_word(value, swap["words"]);
        } else {
            swap_values(value, swap);
        }
    }
}

/// The object with its keys swapped as the pairs say, each keeping its position.
Json with_keys_swapped(const Json& object, const Json& pairs) {
    Json result = Json::object();
    for (const auto& [key, value] : object.items())
        result[swapped_word(key, pairs).get<std::string>()] = value;
    return result;
}

/// The steps that work on the keys next to the part. False if one of the new keys is taken.
bool edit_around(Json& parent, const std::string& key, const Json& steps) {
    if (!parent.is_object()) return false;
    for (const auto& [name, value] : member(steps, "beside").items()) {
        if (!set_default(parent, name, value)) return false;
    }
    if (steps.contains("move")) {
        if (parent.contains(steps["move"].get<std::string>())) return false;
        parent = with_keys_swapped(parent, Json::array({Json::array({key, steps["move"]})}));
    }
    if (steps.contains("swap")) {
        parent = with_keys_swapped(parent, steps["swap"]["words"]);
        swap_values(parent, steps["swap"]);
    }
    return true;
}

/// Fills the blanks of `steps` with the part's own values, and hands down what they read or change. False if
/// the part lacks one.
bool fill_from_part(Json& steps, Json& spec, const Json::json_pointer& pointer) {
    std::vector<std::string> blanks;
    for (const char* step : {"merge", "beside"}) find_blanks(member(steps, step), blanks);
    for (const auto& [key, value] : member(steps, "merge").items()) {
        if (value.is_null() || value.is_object()) hand_down(spec, pointer, key);
    }
    for (const std::string& path : blanks) {
        hand_down(spec, pointer, std::string{split(path, '/').front()});
        const Json::json_pointer source = pointer / Json::json_pointer{"/" + path};
        if (!spec.contains(source)) return false;
        for (const char* step : {"merge", "beside"}) {
            if (steps.contains(step)) steps[step] = filled(steps[step], "{" + path + "}", spec[source]);
        }
    }
    return true;
}

} // namespace

std::vector<Edit> edits_of(const JsonView& declaration) {
    declaration.allow_only({"says", "of", "when", "each", "size", "last_resort", "degrades", "merge",
                            "beside", "move", "swap", "spread"});
    Json steps = Json::object();
    for (const char* step : {"merge", "beside", "move", "swap", "spread"}) {
        if (declaration.json().contains(step)) steps[step] = declaration.json()[step];
    }
    if (steps.empty())
        declaration.fail("the edit changes nothing", "give it merge, beside, move, swap or spread");
    if (declaration.has("spread")) {
        (void)declaration["spread"]["list"].text();
        (void)mapped(declaration["spread"].items("without"), &JsonView::text);
    }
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
                    .steps = steps,
                    .degrades = declaration.has("degrades") ? declaration["degrades"].text() : ""};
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
    Json steps = edit.steps;
    if (!spec.contains(pointer) || (!edit.is_literal && !fill_from_part(steps, spec, pointer)))
        return std::nullopt;
    if (steps.contains("merge") && steps["merge"].is_null()) {
        if (pointer.empty()) return std::nullopt;
        spec.patch_inplace(Json::array({{{"op", "remove"}, {"path", place}}}));
    } else if (steps.contains("merge")) {
        merge(spec[pointer], steps["merge"]);
    }
    if (steps.contains("spread"))
        return spread(spec, pointer, steps["spread"]) ? std::optional<Json>{spec} : std::nullopt;
    if (!steps.contains("beside") && !steps.contains("move") && !steps.contains("swap")) return spec;
    if (pointer.empty() || !edit_around(spec[pointer.parent_pointer()], pointer.back(), steps))
        return std::nullopt;
    return spec;
}

} // namespace chartlore
