#include "support/json.hpp"

#include "chartlore/error.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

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

/// Builds a value from the parser's events. The library's own builder seeks each key among all those before
/// it, which takes hours for an object with a key for each row of a table.
class ValueBuilder : public nlohmann::json_sax<Json> {
  public:
    ValueBuilder(std::string_view text, const JsonOptions& options) : text_{text}, options_{&options} {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(/*is_list=*/true); }

    bool key(string_t& key) override {
        std::vector<std::string>& keys = open_.back().keys;
        if (keys.size() == options_->most_keys) {
            throw InputError{fmt::format("an object has more than {} keys, which is the limit", keys.size()),
                             "make it a list"};
        }
        keys.push_back(key);
        return true;
    }

    bool end_object() override {
        Open done = close();
        check_distinct(done.keys);
        Json object = Json::object();
        auto& members = object.get_ref<Json::object_t&>();
        members.reserve(done.keys.size());
        for (std::size_t i = 0; i < done.keys.size(); ++i)
            members.emplace_back(std::move(done.keys[i]), std::move(done.values[i]));
        return add(std::move(object));
    }

    bool end_array() override { return add(close().values); }

    bool parse_error(std::size_t byte, const std::string& /*token*/, const Json::exception& error) override {
        if (dynamic_cast<const Json::out_of_range*>(&error) != nullptr)
            throw InputError{place_of(text_, byte), cause_of(error), "write a smaller number"};
        throw InputError{place_of(text_, byte), "this is not valid JSON: " + cause_of(error),
                         byte > text_.size() ? "the text seems to be cut off" : "correct it there"};
    }

    Json finish() && { return std::move(result_); }

  private:
    struct Open {
        bool is_list = false;
        std::vector<std::string> keys;
        Json::array_t values;
    };

    static void check_distinct(const std::vector<std::string>& keys) {
        std::vector<std::string_view> sorted{keys.begin(), keys.end()};
        std::ranges::sort(sorted);
        if (const auto twin = std::ranges::adjacent_find(sorted); twin != sorted.end())
            throw InputError{fmt::format("the key {} occurs twice in one object", excerpt(*twin)),
                             "keep one"};
    }

    bool open(bool is_list = false) {
        if (open_.size() > max_json_depth)
            throw InputError{fmt::format("the JSON is nested more than {} deep", max_json_depth),
                             "flatten it"};
        open_.push_back({is_list});
        return true;
    }

    Open close() {
        Open done = std::move(open_.back());
        open_.pop_back();
        return done;
    }

    bool add(Json value) {
        if (open_.empty()) {
            result_ = std::move(value);
        } else if (options_->take && open_.size() == 1 && open_.back().is_list) {
            options_->take(value);
        } else {
            open_.back().values.push_back(std::move(value));
        }
        return true;
    }

    std::string_view text_;
    const JsonOptions* options_;
    std::vector<Open> open_;
    Json result_;
};

} // namespace

Json parse_json(std::string_view text, const JsonOptions& options) {
    ValueBuilder builder{text, options};
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return std::move(builder).finish();
}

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
