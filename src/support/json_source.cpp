#include "support/json_source.hpp"

#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <map>
#include <utility>

namespace chartlore {
namespace {

constexpr std::string_view json_blanks = " \t\r\n";

bool is_comment(std::string_view text) { return text.starts_with("//") || text.starts_with("/*"); }

template <class Visit>
void for_each_token(std::string_view text, Visit visit) {
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        end = end_of_json_token(text, at);
        visit(text.substr(at, end - at));
    }
}

/// Takes blanks and comments from the front of `text`.
std::string_view take_padding(std::string_view& text) {
    std::size_t end = 0;
    while (end < text.size() && (contains(json_blanks, text[end]) || is_comment(text.substr(end))))
        end = end_of_json_token(text, end);
    return std::exchange(text, text.substr(end)).substr(0, end);
}

/// Takes the comments that end the current line, if any do.
std::string_view take_remark(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view padding = take_padding(rest);
    std::size_t end = 0;
    while (end < padding.size() && padding[end] != '\n' && padding[end] != '\r')
        end = end_of_json_token(padding, end);
    if (end == padding.size()) return {};
    return std::exchange(text, text.substr(end)).substr(0, end);
}

std::string_view take_value(std::string_view& text) {
    std::size_t end = 0;
    for (int depth = 0; end == 0 || depth > 0; end = end_of_json_token(text, end)) {
        if (text[end] == '{' || text[end] == '[') ++depth;
        if (text[end] == '}' || text[end] == ']') --depth;
    }
    return std::exchange(text, text.substr(end)).substr(0, end);
}

/// One item of a list or member of an object, in the order of its text.
struct WrittenItem {
    std::string_view above, key, colon, value, before_comma, remark;
};

struct WrittenItems {
    std::vector<WrittenItem> items;
    std::string_view end; ///< After the last item, with the closing bracket.
};

WrittenItems items_in(std::string_view text) {
    const bool has_keys = text.front() == '{';
    text.remove_prefix(1);
    WrittenItems written;
    for (std::string_view ahead = text; take_padding(ahead), ahead.size() > 1; ahead = text) {
        WrittenItem& item = written.items.emplace_back(take_padding(text));
        if (has_keys) {
            item.key = take_value(text);
            const std::string_view after_key = text;
            take_padding(text);
            text.remove_prefix(1);
            take_padding(text);
            item.colon = after_key.substr(0, after_key.size() - text.size());
        }
        item.value = take_value(text);
        ahead = text;
        if (const std::string_view padding = take_padding(ahead); ahead.starts_with(',')) {
            item.before_comma = padding;
            text = ahead.substr(1);
        }
        item.remark = take_remark(text);
    }
    written.end = text;
    return written;
}

/// For each item of `now`, the position in `old` of the item that it comes from, if there is one.
std::vector<std::optional<std::size_t>> origins_of(const Json& now, const Json& old) {
    std::vector<std::optional<std::size_t>> origins(now.size());
    std::vector<bool> is_taken(old.size());
    const auto match = [&](auto test) {
        auto item = now.begin();
        for (std::size_t i = 0; i < now.size(); ++i, ++item) {
            auto other = old.begin();
            for (std::size_t o = 0; o < old.size() && !origins[i]; ++o, ++other) {
                if (is_taken[o] || !test(item, other, i == o)) continue;
                origins[i] = o;
                is_taken[o] = true;
            }
        }
    };
    if (now.is_object())
        match([](const auto& item, const auto& other, bool) { return item.key() == other.key(); });
    match([](const auto& item, const auto& other, bool) { return *item == *other; });
    match([](const auto&, const auto&, bool is_in_same_place) { return is_in_same_place; });
    return origins;
}

class Rewriter {
  public:
    explicit Rewriter(std::string_view source)
        : line_break_{source.find("\r\n") == std::string_view::npos ? "\n" : "\r\n"} {
        for_each_token(source, [&](std::string_view token) {
            if (is_comment(token)) unwritten_.emplace(token.data(), token);
            constexpr std::size_t exact_digits = 15;
            if (token.size() > exact_digits && contains(std::string_view{"-123456789"}, token.front()))
                long_numbers_.emplace(Json::parse(token).dump(), token);
        });
    }

    void copy(std::string_view part) {
        if (part.empty()) return;
        unwritten_.erase(unwritten_.lower_bound(part.data()),
                         unwritten_.lower_bound(part.data() + part.size()));
        add(part);
    }

    /// Writes `now`, which is what became of `old`, whose text is `written`.
    void write(const Json& now, const Json& old, std::string_view written) {
        if (now == old) {
            copy(written);
        } else if (now.type() == old.type() && now.is_structured() && !now.empty() && !old.empty()) {
            write_items(now, old, written);
        } else {
            write_new(now);
            keep_comments(written);
        }
    }

    std::string finish() && { return std::move(text_); }

  private:
    void write_items(const Json& now, const Json& old, std::string_view text) {
        const auto [items, end] = items_in(text);
        const auto origins = origins_of(now, old);
        add(text.substr(0, 1));
        auto value = now.begin();
        for (std::size_t i = 0; i < now.size(); ++i, ++value) {
            const WrittenItem item = origins[i] ? items[*origins[i]] : WrittenItem{.colon = ": "};
            const auto before = std::next(old.begin(), static_cast<std::ptrdiff_t>(origins[i].value_or(0)));
            if (origins[i] && (!trimmed(item.above).empty() || (i == 0) == (*origins[i] == 0))) {
                copy(item.above);
            } else {
                add(spacing_like(i == 0 ? items.front() : items.back(), i == 0));
            }
            if (now.is_object()) {
                add(origins[i] && before.key() == value.key() ? item.key : Json(value.key()).dump());
                copy(item.colon);
            }
            if (origins[i]) {
                write(*value, *before, item.value);
            } else {
                write_new(*value);
            }
            copy(item.before_comma);
            if (i + 1 < now.size()) add(",");
            copy(item.remark);
        }
        keep_comments(text.substr(0, text.size() - end.size()));
        copy(end);
    }

    /// The blanks that set an item where `model` is: on a line of its own, or after the one before.
    [[nodiscard]] std::string spacing_like(const WrittenItem& model, bool is_first) const {
        const std::size_t last_break = model.above.rfind('\n');
        if (last_break == std::string_view::npos) return is_first ? "" : " ";
        const std::string_view line = model.above.substr(last_break + 1);
        return line_break_ + std::string{line.substr(0, line.find_first_not_of(json_blanks))};
    }

    /// On one line, since edits add little. A long number that was moved keeps its digits.
    void write_new(const Json& value) {
        const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
        for_each_token(text, [&](std::string_view token) {
            const auto number = long_numbers_.find(token);
            add(number == long_numbers_.end() ? token : number->second);
            if (token == "," || token == ":") add(" ");
        });
    }

    /// Writes the comments of whatever in `part` the edit removed.
    void keep_comments(std::string_view part) {
        const auto is_in_part = [&](auto comment) {
            return comment != unwritten_.end() && comment->first < part.data() + part.size();
        };
        for (auto comment = unwritten_.lower_bound(part.data()); is_in_part(comment);
             comment = unwritten_.erase(comment)) {
            add(" ");
            add(comment->second);
        }
    }

    void add(std::string_view part) {
        if (part.empty()) return;
        if (in_line_comment_ && part.front() != '\n' && part.front() != '\r') text_ += line_break_;
        text_ += part;
        for_each_token(part, [&](std::string_view token) { in_line_comment_ = token.starts_with("//"); });
    }

    std::string line_break_;
    std::map<const char*, std::string_view> unwritten_; ///< Comments, by their place in the source.
    std::map<std::string, std::string_view, std::less<>> long_numbers_; ///< By how the library prints them.
    std::string text_;
    bool in_line_comment_ = false;
};

} // namespace

std::size_t end_of_json_token(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    std::size_t length = 1;
    if (rest.starts_with("//")) {
        length = rest.find_first_of("\r\n");
    } else if (rest.starts_with("/*")) {
        length = std::min(rest.find("*/", 2), rest.size()) + 2;
    } else if (rest.starts_with('"')) {
        while (length < rest.size() && rest[length] != '"') length += rest[length] == '\\' ? 2 : 1;
        ++length;
    } else {
        length = std::max<std::size_t>(1, rest.find_first_of(" \t\r\n,:[]{}\"/"));
    }
    return at + std::min(length, rest.size());
}

std::vector<std::string_view> written_items(std::string_view list) {
    return mapped(items_in(trimmed(list)).items, &WrittenItem::value);
}

JsonPositions::Part JsonPositions::part_at(const Json::json_pointer& pointer) {
    if (pointer.empty()) {
        std::string_view rest = text_;
        take_padding(rest);
        return {rest.data(), rest};
    }
    const Part outer = part_at(pointer.parent_pointer());
    if (!outer.value.starts_with('{') && !outer.value.starts_with('[')) return {outer.start};
    const auto [inner, is_new] = parts_.try_emplace(outer.value.data());
    if (is_new) {
        std::string_view rest = outer.value;
        for (const WrittenItem& item : items_in(take_value(rest)).items) {
            const std::string name = item.key.empty() ? std::to_string(inner->second.size())
                                                      : Json::parse(item.key).get<std::string>();
            inner->second[name] = {(item.key.empty() ? item.value : item.key).data(), item.value};
        }
    }
    const auto found = inner->second.find(pointer.back());
    return found == inner->second.end() ? Part{outer.start} : found->second;
}

std::pair<std::size_t, std::size_t> JsonPositions::of(const std::string& pointer) {
    const std::string_view before{text_.data(), part_at(Json::json_pointer{pointer}).start};
    const auto starts_a_letter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
    return {std::ranges::count(before, '\n') + 1,
            std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_a_letter) + 1};
}

std::string rewritten_json(std::string_view source, const Json& value) {
    const Json old = parse_json(source);
    Rewriter rewriter{source};
    rewriter.copy(take_padding(source));
    rewriter.write(value, old, take_value(source));
    rewriter.copy(source);
    return std::move(rewriter).finish();
}

std::string with_json_member(const Json& object, const std::string& key, std::string_view written) {
    std::string text = json_text(object);
    text.replace(text.rfind("\n}"), std::string::npos, ",\n  " + Json(key).dump() + ": ");
    for_each_token(trimmed(written), [&](std::string_view token) { text += is_comment(token) ? "" : token; });
    return text + "\n}";
}

} // namespace chartlore
