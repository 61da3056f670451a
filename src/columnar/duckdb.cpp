#include "columnar/duckdb.hpp"

#include "columnar/stream.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

// conda-forge's libduckdb comes without its header. These functions of its C API take only opaque handles,
// and return 0 for success: https://duckdb.org/docs/stable/clients/c/api
extern "C" {
int duckdb_create_config(void** config);
int duckdb_set_config(void* config, const char* name, const char* value);
void duckdb_destroy_config(void** config);
int duckdb_open_ext(const char* path, void** database, void* config, char** error);
void duckdb_close(void** database);
int duckdb_connect(void* database, void** connection);
void duckdb_disconnect(void** connection);
int duckdb_query_arrow(void* connection, const char* sql, void** result);
const char* duckdb_query_arrow_error(void* result);
int duckdb_query_arrow_schema(void* result, chartlore::columnar::ArrowSchema** schema);
int duckdb_query_arrow_array(void* result, chartlore::columnar::ArrowArray** array);
void duckdb_destroy_arrow(void** result);
}

namespace chartlore::columnar {

Database::Database() {
    const std::map<std::string, std::string> settings{{"autoinstall_known_extensions", "false"},
                                                      {"autoload_known_extensions", "false"},
                                                      {"temp_directory", ""},
                                                      {"threads", std::to_string(thread_count())}};
    void* config = nullptr;
    bool is_ready = duckdb_create_config(&config) == 0;
    for (const auto& [name, value] : settings)
        is_ready = is_ready && duckdb_set_config(config, name.c_str(), value.c_str()) == 0;
    is_ready = is_ready && duckdb_open_ext(nullptr, &database_, config, nullptr) == 0 &&
               duckdb_connect(database_, &connection_) == 0;
    duckdb_destroy_config(&config);
    if (is_ready) return;
    duckdb_close(&database_);
    throw std::runtime_error{"DuckDB does not start"};
}

Database::~Database() {
    duckdb_disconnect(&connection_);
    duckdb_close(&database_);
}

Frame Database::query(const std::string& sql) const {
    void* result = nullptr;
    const std::unique_ptr<void*, void (*)(void**)> owner{&result, duckdb_destroy_arrow};
    const auto check = [&](int status) {
        if (status == 0) return;
        const char* cause = duckdb_query_arrow_error(result);
        throw InputError{"cannot read it as Parquet: " +
                             std::string{split(cause == nullptr ? "" : cause, '\n')[0]},
                         "check that the file is whole, or export it again"};
    };
    check(duckdb_query_arrow(connection_, sql.c_str(), &result));
    ArrowSchema schema{};
    ArrowSchema* schema_address = &schema;
    check(duckdb_query_arrow_schema(result, &schema_address));
    return import_frame(schema, [&](ArrowArray& batch) {
        ArrowArray* batch_address = &batch;
        check(duckdb_query_arrow_array(result, &batch_address));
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
