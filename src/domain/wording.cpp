#include "domain/wording.hpp"

namespace chartlore {
namespace {

std::string text_under(const JsonView& json, const std::string& key) {
    return json.has(key) ? json[key].text() : "";
}

/// The texts for unset and for set. One alone is for set.
std::pair<std::string, std::string> texts_under(const JsonView& json, const std::string& key) {
    const std::vector<JsonView> texts = json.items(key);
    if (texts.size() > 2) json[key].fail("there are over two", "give one, or one for unset and one for set");
    return {texts.size() == 2 ? texts.front().text() : "", texts.empty() ? "" : texts.back().text()};
}

Phrase phrase_at(const JsonView& json) {
    const auto [called_unset, called] = texts_under(json, "called");
    const auto [title_unset, title] = texts_under(json, "title");
    return {text_under(json, "set"), text_under(json, "unset"), called, called_unset, title_unset, title};
}

} // namespace

Wording wording_at(const JsonView& json) {
    if (json.json().is_string()) return {.noun = json.text()};
    json.allow_only({"noun", "of", "set", "unset", "called", "title", "values", "among", "cuts"});
    Wording wording{text_under(json, "noun"), text_under(json, "of"), phrase_at(json)};
    for (const auto& [value, phrase] : json.members("values")) {
        if (!phrase.json().is_string()) phrase.allow_only({"set", "unset", "called", "title"});
        wording.values[value] = phrase.json().is_string() ? Phrase{phrase.text()} : phrase_at(phrase);
    }
    for (const JsonView& value : json.items("among")) wording.among.push_back(value.text());
    for (const auto& [words, cut] : json.members("cuts")) wording.cuts[cut.number()] = words;
    return wording;
}

} // namespace chartlore
