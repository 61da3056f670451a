#include "table/options.hpp"

#include "support/text.hpp"

namespace chartlore {

std::string type_option(const std::string& name, FieldType type) {
    return "--type " + shell_quoted(name + "=" + std::string{name_of(type)});
}

} // namespace chartlore
