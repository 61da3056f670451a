#pragma once

#include "formats/document.hpp"

// What a layer asks of its inline rows and its assembly, and does not find there.
namespace chartlore::gosling {

/// The fields that a resolved layer names and its inline rows lack.
[[nodiscard]] std::vector<MissingField> missing_fields(const Json& layer, const Json& spec);

/// Something about a chromosome, for the domain's rules to judge.
struct Message {
    std::string kind;
    std::string place;
    Json figures;
};

[[nodiscard]] std::vector<Message> chromosome_messages(const Json& layer, const Json& spec);

} // namespace chartlore::gosling
