#include "support/json.hpp"

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore {
namespace {

Place place_of(std::string_view text, std::size_t byte) {
    const std::string_view before = text.substr(0, byte == 0 ? 0 : byte - 1);
    const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
    return {.line = line, .column = before.size() - (before.rfind('\n') + 1) + 1};
}

/// The parser's message without its code, its position and its echo of the input.
std::string cause_of(const Json::exception& error) {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    const std::size_t dash = cause.find(" - ");
    return std::string{cause.substr(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3)};
}

} // namespace

Json parse_json(std::string_view text, const std::function<void(const Json&)>& take) {
    using Event = Json::parse_event_t;
    bool in_list = false;
    std::vector<std::set<std::string>> open_objects;
    const auto watch = [&](int depth, Event event, const Json& value) {
        if (depth > max_json_depth) {
            throw InputError{fmt::format("the JSON is nested more than {} deep", max_json_depth),
                             "flatten it"};
        }
        if (depth == 0 && event == Event::array_start) in_list = true;
        if (event == Event::object_start) open_objects.emplace_back();
        if (event == Event::key && !open_objects.back().insert(value.get<std::string>()).second) {
            throw InputError{
                fmt::format("the key {} occurs twice in one object", excerpt(value.get<std::string>())),
                "keep one"};
        }
        if (event == Event::key && open_objects.back().size() > max_json_keys)
            throw InputError{
                fmt::format("an object has more than {} keys, which is the limit", max_json_keys),
                "make it a list"};
        if (event == Event::object_end) open_objects.pop_back();
        const bool is_complete =
            event == Event::object_end || event == Event::array_end || event == Event::value;
        if (!take || !in_list || depth != 1 || !is_complete) return true;
        take(value);
        return false;
    };
    try {
        return Json::parse(text, watch, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
        throw InputError{place_of(text, error.byte), "this is not valid JSON: " + cause_of(error),
                         error.byte > text.size() ? "the text seems to be cut off" : "correct it there"};
    } catch (const Json::out_of_range& error) {
        throw InputError{cause_of(error), "write a smaller number"};
    }
}

Json parse_json(std::string_view text) { return parse_json(text, nullptr); }

Json read_json(const std::filesystem::path& path) {
    const std::string text = read_file(path);
    return at_place({path.string()}, [&] { return parse_json(text); });
}

bool is_json_lines(const std::filesystem::path& path) {
    return extension_of(path) == ".jsonl" || extension_of(path) == ".ndjson";
}

std::vector<std::pair<Json, std::size_t>> read_json_lines(const std::filesystem::path& path) {
    const std::string text = read_file(path);
    std::vector<std::pair<Json, std::size_t>> values;
    for (std::size_t number = 0; const std::string_view line : split(text, '\n')) {
        ++number;
        try {
            if (!trimmed(line).empty()) values.emplace_back(parse_json(line), number);
        } catch (const InputError& error) {
            throw error.moved_to({path.string(), number, error.place().column});
        }
    }
    return values;
}

std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

const Json& member(const Json& json, std::string_view key) {
    static const Json null;
    const auto found = json.find(key);
    return found == json.end() ? null : *found;
}

bool set_default(Json& object, const std::string& key, Json value) {
    return object.emplace(key, std::move(value)).second;
}

bool JsonView::has(const std::string& key) const {
    expect(json_->is_object(), "an object");
    return json_->contains(key) && !json_->at(key).is_null();
}

JsonView JsonView::operator[](const std::string& key) const {
    if (!has(key)) fail(fmt::format("\"{}\" is missing", key), "add it");
    return JsonView{json_->at(key), fmt::format("{}/{}", path_, key)};
}

std::string JsonView::text() const {
    expect(json_->is_string(), "text in double quotes");
    return json_->get<std::string>();
}

double JsonView::number() const {
    expect(json_->is_number(), "a number");
    return json_->get<double>();
}

bool JsonView::flag() const {
    expect(json_->is_boolean(), "true or false");
    return json_->get<bool>();
}

std::string JsonView::one_of(const std::vector<std::string>& known, std::string_view noun) const {
    std::string word = text();
    if (!contains(known, word))
        fail(fmt::format("unknown {} {}", noun, excerpt(word)), suggestion(word, known));
    return word;
}

std::vector<JsonView> JsonView::items() const {
    if (!json_->is_array()) return {*this};
    return mapped(indices(json_->size()),
                  [&](std::size_t i) { return JsonView{(*json_)[i], fmt::format("{}/{}", path_, i)}; });
}

std::vector<JsonView> JsonView::items(const std::string& key) const {
    return has(key) ? (*this)[key].items() : std::vector<JsonView>{};
}

std::vector<std::pair<std::string, JsonView>> JsonView::members(const std::string& key) const {
    std::vector<std::pair<std::string, JsonView>> members;
    if (!has(key)) return members;
    const JsonView object = (*this)[key];
    object.expect(object.json().is_object(), "an object");
    for (const auto& [name, value] : object.json().items()) {
        members.emplace_back(name, JsonView{value, fmt::format("{}/{}", object.path_, name)});
    }
    return members;
}

void JsonView::allow_only(const std::vector<std::string>& keys) const {
    expect(json_->is_object(), "an object");
    for (const auto& item : json_->items()) {
        if (!contains(keys, item.key()))
            fail("unknown key " + excerpt(item.key()), suggestion(item.key(), keys));
    }
}

void JsonView::check_format(int newest) const {
    const double format = (*this)["format"].number();
    if (format > newest) {
        fail(fmt::format("format {} is newer than format {}, which this Chartlore reads", format, newest),
             "upgrade Chartlore");
    }
}

void JsonView::fail(const std::string& cause, const std::string& remedy) const {
    throw InputError{{.part = path_.empty() ? "" : "at " + path_}, cause, remedy};
}

void JsonView::expect(bool found, std::string_view wanted) const {
    if (!found)
        fail(fmt::format("found a JSON {}", json_->type_name()), fmt::format("write {} here", wanted));
}

} // namespace chartlore
