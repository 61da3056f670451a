#pragma once

#include "engine/call/arguments.hpp"
#include "engine/call/options.hpp"
#include "engine/call/resources.hpp"
#include "engine/call/spelling.hpp"

namespace chartlore {

/// One request, as the operation that runs it sees it.
struct Call {
    const Request& request;
    const Arguments arguments;
    const Resources& resources;
    const Observer& observer;
    const Speller spell; ///< Errors and notices are spelt anyway. This is for messages inside a result.

    [[nodiscard]] TableOptions table_options() const;

    /// The table under an option, or null. With `as_written`, see `TableOptions::is_literal`.
    [[nodiscard]] TablePtr table(const std::string& name, bool as_written = false) const;

    /// The knowledge base under an option, or null.
    [[nodiscard]] KnowledgeBasePtr knowledge_base(const std::string& name) const;

    /// The domain under the option `domain`, or else `usual`.
    [[nodiscard]] DomainPtr domain(const std::string& usual) const;

    /// The object under an option, or in the file that it names. Faults in it lie `at` that place.
    struct JsonInput {
        Json json;
        Place at;
    };
    [[nodiscard]] JsonInput json(const std::string& name) const;
};

/// Throws InputError if the options set the type or role of a column that the table lacks.
[[nodiscard]] TablePtr shared_table(Table table, const std::string& origin, const TableOptions& options,
                                    const std::optional<std::filesystem::path>& path = std::nullopt);

/// An operation with the function that runs it.
struct Definition {
    Operation operation;
    Result (*run)(const Call& call) = nullptr;
};

} // namespace chartlore
