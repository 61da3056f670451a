#pragma once

#include "support/json.hpp"
#include "table/read.hpp"

#include <memory>

namespace chartlore::vegalite {

/// A table, and what has been worked out from it. Linting reads the same spec in many variants.
struct Store {
    Table table;
    std::map<std::string, Json> findings;
    std::map<std::string, std::vector<std::size_t>> selections; ///< Rows, by the filters that they pass.
};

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
    explicit DataReader(TableOptions options = {}) : options_{std::move(options)} {}

    /// From now on, `store` replaces the outermost data of every spec.
    void replace_data(std::shared_ptr<Store> store) { replacement_ = std::move(store); }

    [[nodiscard]] const std::shared_ptr<Store>& replacement() const { return replacement_; }

    /// A relative URL is sought from `folder`, from the folder above it, and from the current one.
    [[nodiscard]] BoundSpec bind(const Json& spec, const std::filesystem::path& folder,
                                 const Observer& observer);

    [[nodiscard]] bool has_read(const std::filesystem::path& canonical) const;

  private:
    struct Binding;

    Json bound_copy(const JsonView& node, Binding& binding);
    std::shared_ptr<Store> store_of(const JsonView& data, const Binding& binding);
    std::shared_ptr<Store> file_at(const JsonView& data, TableOptions options, const Binding& binding);

    TableOptions options_;
    std::shared_ptr<Store> replacement_;
    std::map<std::pair<std::filesystem::path, TableOptions>, std::shared_ptr<Store>> files_;
};

} // namespace chartlore::vegalite
