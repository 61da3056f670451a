#include "columnar/parquet.hpp"

#include "chartlore/error.hpp"
#include "columnar/compression.hpp"
#include "columnar/duckdb.hpp"
#include "columnar/ipc.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <boost/algorithm/hex.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <set>

// DuckDB reads the values. What the writer said beyond Parquet's own types, such as a zone or the order of
// categories, is in an Arrow schema that DuckDB passes over.
namespace chartlore::columnar {
namespace {

namespace fs = std::filesystem;

/// Names that start with a dot or an underscore are the bookkeeping of the tool that wrote the parts.
std::vector<fs::path> parts_under(const fs::path& folder) {
    std::vector<fs::path> parts;
    for (fs::recursive_directory_iterator entry{folder}, end; entry != end; ++entry) {
        if (contains(std::string_view{"._"}, entry->path().filename().string().front())) {
            entry.disable_recursion_pending();
        } else if (start_of_file(*entry, parquet_magic.size()) == parquet_magic ||
                   extension_of(*entry) == ".parquet") {
            parts.push_back(*entry);
        }
    }
    if (parts.empty())
        throw InputError{"this folder has no Parquet file", "name a file, or a folder of Parquet parts"};
    std::ranges::sort(parts);
    return parts;
}

/// DuckDB takes a path for a pattern, or for a URL unless it is absolute.
std::string sql_path(const fs::path& file) {
    std::string pattern;
    for (const char c : fs::absolute(file).string())
        pattern += contains(std::string_view{"*?["}, c) ? fmt::format("[{}]", c) : std::string{c};
    return sql_string(pattern);
}

/// DuckDB renames the second of "Price" and "price". Parquet lists its fields depth first.
void restore_names(Field& field, const std::vector<std::vector<std::string>>& elements, std::size_t& next) {
    const std::string& count = elements.at(next++)[1];
    Field unused;
    for (std::size_t c = 0, children = count.empty() ? 0 : std::stoul(count); c < children; ++c) {
        Field& child = field.format == "+s" && c < field.children.size() ? field.children[c] : unused;
        child.name = elements.at(next)[0];
        restore_names(child, elements, next);
    }
}

/// Polars writes "3;low4;high".
std::vector<std::string> polars_categories(std::string_view text) {
    std::vector<std::string> categories;
    for (std::size_t end = 0; (end = text.find(';')) != std::string_view::npos;) {
        const std::size_t length = std::strtoul(std::string{text.substr(0, end)}.c_str(), nullptr, 10);
        categories.emplace_back(Buffer{text}.bytes(end + 1, length));
        text.remove_prefix(end + 1 + length);
    }
    return categories;
}

/// A page's header starts with its kind, its full size and its packed size, in Thrift's compact form: a byte
/// that names the field, and twice the number in groups of seven bits.
std::size_t take_page_field(std::string_view& header) {
    std::size_t twice = 0;
    for (std::size_t group = 0; group < 5; ++group) {
        const auto byte = Buffer{header}.at<std::uint8_t>(1 + group);
        twice |= std::size_t{byte & 0x7FU} << (7 * group);
        if (byte >= 0x80U) continue;
        header.remove_prefix(2 + group);
        return twice / 2;
    }
    fail_as_damaged();
}

/// pandas keeps the order of categories only as that of a column's dictionary page, which DuckDB does not
/// hand out. None if there is no such page, or it is packed with Brotli.
std::vector<std::string> dictionary_page(const Database& database, const fs::path& file,
                                         const std::string& column) {
    static const std::map<std::string, std::optional<Codec>> codecs{{"UNCOMPRESSED", std::nullopt},
                                                                    {"SNAPPY", Codec::snappy},
                                                                    {"GZIP", Codec::gzip},
                                                                    {"ZSTD", Codec::zstd},
                                                                    {"LZ4_RAW", Codec::lz4_block}};
    const auto chunks = database.texts(fmt::format(
        "SELECT compression, dictionary_page_offset, data_page_offset FROM parquet_metadata({}) WHERE "
        "path_in_schema = {} AND dictionary_page_offset BETWEEN 1 AND data_page_offset LIMIT 1",
        sql_path(file), sql_string(column)));
    if (chunks.empty() || !codecs.contains(chunks[0][0])) return {};
    const std::size_t start = std::stoul(chunks[0][1]);
    const std::size_t end = std::stoul(chunks[0][2]);
    if (end > fs::file_size(file)) fail_as_damaged();
    std::string page(end - start, '\0');
    std::ifstream{file, std::ios::binary}
        .seekg(static_cast<std::streamoff>(start))
        .read(page.data(), std::ssize(page));

    std::string_view header = page;
    take_page_field(header);
    const std::size_t size = take_page_field(header);
    const std::size_t packed_size = take_page_field(header);
    const std::string_view packed =
        Buffer{std::string_view{page}}.bytes(page.size() - packed_size, packed_size);
    const std::optional<Codec> codec = codecs.at(chunks[0][0]);
    const std::string entries = codec ? decompressed(*codec, packed, size) : std::string{packed};
    std::vector<std::string> categories;
    for (std::string_view rest = entries; !rest.empty(); rest.remove_prefix(4 + categories.back().size()))
        categories.emplace_back(Buffer{rest}.bytes(4, Buffer{rest}.at<std::uint32_t>(0)));
    return categories;
}

/// Adds to `field` what `stated` knows. `path` names it as `parquet_metadata` does.
void restore_types(Field& field, const Field& stated, const std::string& path,
                   const std::function<std::vector<std::string>(const std::string&)>& dictionary_at) {
    constexpr std::size_t before_zone = 4; // "tsu:"
    field.metadata = stated.metadata;
    field.is_categorical = stated.is_categorical;
    field.is_ordered = stated.is_ordered;
    if (field.format.starts_with("ts") && stated.format.starts_with("ts"))
        field.format = field.format.substr(0, before_zone) + stated.format.substr(before_zone);
    if (field.format == "l" && stated.format.starts_with("tD")) field.format = stated.format;
    if (stated.is_ordered && is_text(field.format)) {
        const auto listed = stated.metadata.find("_PL_ENUM_VALUES2");
        field.categories =
            listed == stated.metadata.end() ? dictionary_at(path) : polars_categories(listed->second);
    }
    for (std::size_t c = 0;
         field.format == "+s" && c < std::min(field.children.size(), stated.children.size()); ++c) {
        const std::string& name = field.children[c].name;
        restore_types(field.children[c], stated.children[c],
                      path.empty() ? name : fmt::format("{}, {}", path, name), dictionary_at);
    }
}

/// DuckDB gives every instant the zone of this machine.
void forget_zones(Field& field) {
    if (field.format.starts_with("ts")) field.format.resize(4);
    std::ranges::for_each(field.children, forget_zones);
}

/// DuckDB makes a column of every `key=value` in a path, also of those above the folder that was named.
void drop_keys_above(const fs::path& folder, std::size_t own_columns, Frame& frame) {
    std::set<std::string> keys;
    for (const fs::path& step : fs::absolute(folder)) {
        if (const std::string name = step.string(); contains(name, '='))
            keys.insert(name.substr(0, name.find('=')));
    }
    for (std::size_t c = frame.schema.children.size(); c-- > own_columns;) {
        if (!keys.contains(frame.schema.children[c].name)) continue;
        const auto position = static_cast<std::ptrdiff_t>(c);
        frame.schema.children.erase(frame.schema.children.begin() + position);
        for (Array& batch : frame.batches) batch.children.erase(batch.children.begin() + position);
    }
}

} // namespace

Frame read_parquet(const fs::path& path, const std::function<void(std::size_t, std::size_t)>& check_size) {
    const bool is_folder = fs::is_directory(path);
    const std::vector<fs::path> parts = is_folder ? parts_under(path) : std::vector{path};
    const std::string all = fmt::format("[{}]", fmt::join(mapped(parts, sql_path), ", "));
    const std::string first = sql_path(parts.front());
    const Database database;
    const auto elements =
        database.texts(fmt::format("SELECT name, num_children FROM parquet_schema({})", first));
    const auto rows = database.texts(
        fmt::format("SELECT least(sum(num_rows), 1e15::BIGINT) FROM parquet_file_metadata({})", all));
    const std::size_t columns = std::stoul(elements.at(0)[1]);
    check_size(columns, std::stoul(rows.at(0)[0]));

    // A folder's name stays text until the table is typed, so that `zip=01234` keeps its zero.
    Frame frame = database.query(fmt::format(
        "FROM read_parquet({0}, union_by_name = {1}, hive_partitioning = {1}, hive_types_autocast = false)",
        all, is_folder));
    std::size_t next = 0;
    restore_names(frame.schema, elements, next);
    forget_zones(frame.schema);
    for (const auto& stored : database.texts(fmt::format(
             "SELECT hex(from_base64(decode(value))) FROM parquet_kv_metadata({}) WHERE key = 'ARROW:schema'",
             first))) {
        restore_types(
            frame.schema, read_ipc_schema(boost::algorithm::unhex(stored[0])), "",
            [&](const std::string& column) { return dictionary_page(database, parts.front(), column); });
    }
    if (is_folder) drop_keys_above(path, columns, frame);
    return frame;
}

} // namespace chartlore::columnar
