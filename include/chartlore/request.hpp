#pragma once

#include "chartlore/json_fwd.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

namespace chartlore {

struct SharedTable;
class SharedKnowledgeBase;

// A table or a knowledge base that has been read once, for any number of requests on any threads. It is
// freed with its last handle.
using TableHandle = std::shared_ptr<const SharedTable>;
using KnowledgeBaseHandle = std::shared_ptr<const SharedKnowledgeBase>;

/// How messages name an option.
enum class Spelling : std::uint8_t {
    keywords,     ///< `date_order="dmy"`
    command_line, ///< `--date-order dmy`
};

struct Request {
    std::string operation;
    Json options = Json::object(); ///< By the names in `operations()`. Null is the same as leaving one out.

    // Further options, by the same names.
    std::map<std::string, TableHandle> tables;
    std::map<std::string, KnowledgeBaseHandle> knowledge_bases;

    Spelling spelling = Spelling::keywords;
};

struct Result {
    /// The command's exit status.
    enum class Status : std::uint8_t {
        done,
        refused,       ///< A chart has faults, or nothing satisfies the request.
        partly_failed, ///< Some items have an `error` in place of their result.
    };

    Json json; ///< What the command prints with --json.
    Status status = Status::done;
    Json details; ///< What else a front may want to show. docs/cpp.md lists the keys.

    /// `json` as text, where that keeps digits or a layout that `json` has lost. Otherwise empty.
    std::string exact_json;

    std::function<std::string()> page;  ///< Makes the page that the option `html` writes, if there is one.
    KnowledgeBaseHandle knowledge_base; ///< What `learn` has learned.
    std::shared_ptr<void> server;       ///< `label` serves for as long as a copy of this lives.
};

} // namespace chartlore
