#pragma once

#include "asp/fact_reader.hpp"
#include "chartlore/observer.hpp"
#include "support/access.hpp"
#include "table/options.hpp"
#include "table/shared_table.hpp"

#include <set>

namespace chartlore {

/// Where one spec comes from.
struct SpecOrigin {
    std::filesystem::path folder; ///< From which the files that it names are sought.
    std::string name;             ///< Its file, or what stands for that. It may be empty.
    Observer observer;
};

/// What holds for all the charts of a request or a corpus, and what is remembered from one to the next.
struct ReadContext {
    AllowedFiles allowed;
    TableOptions table_options;      ///< For the tables that specs hold or name.
    TablePtr table;                  ///< If set, every chart shows it in place of its own data.
    std::optional<std::string> task; ///< If set, every chart has it in place of its own.
    Json statistics;                 ///< What is known of data that is not read, or null.
    bool draws = false; ///< Whether documents get a renderer. The caller is then to have them `see`.

    std::set<std::filesystem::path> files; ///< All that have been read, by their canonical paths.
    std::map<std::pair<std::filesystem::path, TableOptions>, TablePtr> tables;
    asp::FactReader facts;
    std::size_t respelt = 0; ///< Charts that spelt `unique` as `unqiue`, as Draco's public data does.

    /// The table in a file that a spec names, which is read only once.
    [[nodiscard]] TablePtr table_at(const std::filesystem::path& path, const TableOptions& options);
};

/// The chart of some facts, with `task` in place of its own if that is set. Throws InputError.
[[nodiscard]] Chart chart_with_task(std::vector<Fact> facts, const std::optional<std::string>& task);

} // namespace chartlore
