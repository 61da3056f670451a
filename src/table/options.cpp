#include "table/options.hpp"

#include "support/option.hpp"

namespace chartlore {

std::string type_option(const std::string& name, FieldType type) {
    return option("types", name + "=" + std::string{name_of(type)});
}

} // namespace chartlore
