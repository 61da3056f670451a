#include "draw/source.hpp"

#include "support/json.hpp"
#include "support/json_source.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::draw {
namespace {

std::vector<std::string_view> written_records(std::string_view text, char delimiter) {
    std::vector<std::string_view> records;
    RecordReader reader{text, delimiter};
    for (Record record; reader.read(record);) records.push_back(record.text);
    return records;
}

} // namespace

Source source_of(std::string text) {
    return {fmt::format("{:x}-{}", std::hash<std::string>{}(text), text.size()), std::move(text)};
}

Source sampled_source(std::string text, std::optional<char> delimiter, std::size_t most_rows) {
    const bool is_json = !delimiter;
    const auto may_be_long = [&](char separator) {
        return std::cmp_greater_equal(std::ranges::count(text, separator), most_rows);
    };
    if (!may_be_long(is_json ? ',' : '\n') ||
        (is_json && !(trimmed(text).starts_with('[') && Json::accept(text))))
        return source_of(std::move(text));
    const std::vector<std::string_view> records =
        delimiter ? written_records(text, *delimiter) : written_items(text);
    const std::span rows = std::span{records}.subspan(is_json ? 0 : 1);
    if (rows.size() <= most_rows) return source_of(std::move(text));
    const auto kept = mapped(sample_of(rows.size(), most_rows), [&](std::size_t row) { return rows[row]; });
    Source sample = source_of(is_json ? fmt::format("[{}]", fmt::join(kept, ","))
                                      : fmt::format("{}\n{}\n", records.front(), fmt::join(kept, "\n")));
    sample.sample_of = rows.size();
    return sample;
}

} // namespace chartlore::draw
