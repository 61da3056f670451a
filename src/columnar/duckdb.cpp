#include "columnar/duckdb.hpp"

#include "chartlore/error.hpp"
#include "columnar/stream.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

#include <dlfcn.h>

#include <filesystem>

namespace chartlore::columnar {
namespace {

/// Looks where the build found the library, and then wherever the system looks for one of that name. It is
/// never closed, because frames hold buffers that it must release.
void* open_duckdb() {
    const std::filesystem::path path{CHARTLORE_DUCKDB};
    if (void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL)) return library;
    const std::string cause = dlerror();
    if (void* library = dlopen(path.filename().c_str(), RTLD_LAZY | RTLD_LOCAL)) return library;
    throw InputError{"reading Parquet needs DuckDB, which cannot be loaded: " + cause,
                     "install libduckdb 1.5 there or on the library path, or give the table as CSV or Arrow"};
}

/// conda-forge's libduckdb comes without its header. These functions of its C API take only opaque handles,
/// and return 0 for success: https://duckdb.org/docs/stable/clients/c/api
struct DuckDbApi {
    int (*create_config)(void** config);
    int (*set_config)(void* config, const char* name, const char* value);
    void (*destroy_config)(void** config);
    int (*open_ext)(const char* path, void** database, void* config, char** error);
    void (*close)(void** database);
    int (*connect)(void* database, void** connection);
    void (*disconnect)(void** connection);
    int (*query_arrow)(void* connection, const char* sql, void** result);
    const char* (*query_arrow_error)(void* result);
    int (*query_arrow_schema)(void* result, ArrowSchema** schema);
    int (*query_arrow_array)(void* result, ArrowArray** array);
    void (*destroy_arrow)(void** result);
};

DuckDbApi load_duckdb() {
    void* library = open_duckdb();
    const auto bind = [&]<class Function>(Function*& function, const std::string& name) {
        function = reinterpret_cast<Function*>(dlsym(library, name.c_str()));
        if (function != nullptr) return;
        throw InputError{"reading Parquet needs DuckDB, and the library that was found lacks " + name,
                         "install libduckdb 1.5, or give the table as CSV or Arrow"};
    };
    DuckDbApi api{};
    bind(api.create_config, "duckdb_create_config");
    bind(api.set_config, "duckdb_set_config");
    bind(api.destroy_config, "duckdb_destroy_config");
    bind(api.open_ext, "duckdb_open_ext");
    bind(api.close, "duckdb_close");
    bind(api.connect, "duckdb_connect");
    bind(api.disconnect, "duckdb_disconnect");
    bind(api.query_arrow, "duckdb_query_arrow");
    bind(api.query_arrow_error, "duckdb_query_arrow_error");
    bind(api.query_arrow_schema, "duckdb_query_arrow_schema");
    bind(api.query_arrow_array, "duckdb_query_arrow_array");
    bind(api.destroy_arrow, "duckdb_destroy_arrow");
    return api;
}

/// Loaded at first use, since linking the library would slow the start of every command.
const DuckDbApi& duckdb() {
    static const DuckDbApi api = load_duckdb();
    return api;
}

} // namespace

Database::Database() {
    const std::map<std::string, std::string> settings{{"autoinstall_known_extensions", "false"},
                                                      {"autoload_known_extensions", "false"},
                                                      {"temp_directory", ""},
                                                      {"threads", std::to_string(thread_count())}};
    void* config = nullptr;
    bool is_ready = duckdb().create_config(&config) == 0;
    for (const auto& [name, value] : settings)
        is_ready = is_ready && duckdb().set_config(config, name.c_str(), value.c_str()) == 0;
    is_ready = is_ready && duckdb().open_ext(nullptr, &database_, config, nullptr) == 0 &&
               duckdb().connect(database_, &connection_) == 0;
    duckdb().destroy_config(&config);
    if (is_ready) return;
    duckdb().close(&database_);
    throw std::runtime_error{"DuckDB does not start"};
}

Database::~Database() { // NOLINT(bugprone-exception-escape): the constructor has loaded the library
    duckdb().disconnect(&connection_);
    duckdb().close(&database_);
}

Frame Database::query(const std::string& sql) const {
    void* result = nullptr;
    const std::unique_ptr<void*, void (*)(void**)> owner{&result, duckdb().destroy_arrow};
    const auto check = [&](int status) {
        if (status == 0) return;
        const char* cause = duckdb().query_arrow_error(result);
        throw InputError{"cannot read it as Parquet: " +
                             std::string{split(cause == nullptr ? "" : cause, '\n')[0]},
                         "check that the file is whole, or export it again"};
    };
    check(duckdb().query_arrow(connection_, sql.c_str(), &result));
    ArrowSchema schema{};
    ArrowSchema* schema_address = &schema;
    check(duckdb().query_arrow_schema(result, &schema_address));
    return import_frame(schema, [&](ArrowArray& batch) {
        ArrowArray* batch_address = &batch;
        check(duckdb().query_arrow_array(result, &batch_address));
    });
}

std::vector<std::vector<std::string>> Database::texts(const std::string& sql) const {
    const Frame frame = query("SELECT COLUMNS(*)::VARCHAR FROM (" + sql + ")");
    std::vector<std::vector<std::string>> rows;
    for (const Array& batch : frame.batches) {
        for (std::size_t row = 0; row < batch.length; ++row) {
            std::vector<std::string>& cells = rows.emplace_back();
            for (const Array& column : batch.children)
                cells.emplace_back(
                    column.is_null(row) ? "" : text_at(frame.schema.children[0].format, column, row));
        }
    }
    return rows;
}

std::string sql_string(std::string_view text) { return "'" + replaced(std::string{text}, "'", "''") + "'"; }

} // namespace chartlore::columnar
