#pragma once

#include "support/access.hpp"
#include "support/json.hpp"
#include "table/read.hpp"

#include <memory>

namespace chartlore::vegalite {

/// A table, and what has been worked out from it. Linting reads the same spec in many variants.
struct Store {
    Table table;
    std::string origin; ///< What a page calls the file that it comes from. Empty for rows inside a spec.
    std::optional<std::filesystem::path> outside_file; ///< That file, if its content may not be shown.
    std::map<std::string, Json> findings;
    std::map<std::string, std::vector<std::size_t>> selections; ///< Rows, by the filters that they pass.
};

/// The table in a file that the user named.
[[nodiscard]] std::shared_ptr<Store> store_of_file(const std::filesystem::path& path,
                                                   const TableOptions& options, const Observer& observer);

/// A spec whose data has been read. It is small, because each `data` in it is only a position in
/// `stores`, where null stands for data that cannot be known.
struct BoundSpec {
    Json spec;
    std::vector<std::shared_ptr<Store>> stores;
};

/// What a spec cannot say in Vega-Lite's own terms is kept under `usermeta.chartlore`.
[[nodiscard]] Json notes_of(const Json& spec);
void set_note(Json& spec, const std::string& key, const Json& value);

/// Reads the data that specs hold or name, each file once. Nothing is fetched.
class DataReader {
  public:
    DataReader(TableOptions options, AllowedFiles allowed)
        : options_{std::move(options)}, allowed_{std::move(allowed)} {
        options_.is_literal = true;
    }

    [[nodiscard]] const AllowedFiles& allowed() const { return allowed_; }

    /// From now on, `store` replaces the outermost data of every spec.
    void replace_data(std::shared_ptr<Store> store);

    [[nodiscard]] const std::shared_ptr<Store>& replacement() const { return replacement_; }

    /// `folder` is where the spec is.
    [[nodiscard]] BoundSpec bind(const Json& spec, const std::filesystem::path& folder,
                                 const Observer& observer);

    [[nodiscard]] bool has_read(const std::filesystem::path& canonical) const;

  private:
    struct Binding;

    Json bound_copy(const JsonView& node, Binding& binding);
    std::shared_ptr<Store> store_of(const JsonView& data, const Binding& binding);
    std::shared_ptr<Store> file_at(const JsonView& data, TableOptions options, const Binding& binding);

    TableOptions options_;
    AllowedFiles allowed_;
    std::shared_ptr<Store> replacement_;
    std::map<std::pair<std::filesystem::path, TableOptions>, std::shared_ptr<Store>> files_;
};

} // namespace chartlore::vegalite
