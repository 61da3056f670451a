#include "formats/document.hpp"

#include "chartlore/error.hpp"
#include "support/text.hpp"

namespace chartlore {

std::string Reading::place_of(Term id) const {
    if (places.empty()) return id.asp();
    // A rule from elsewhere may be about several entities at once.
    if (id.is_tuple() && !id.parts().empty()) return place_of(id.parts().back());
    if (const auto place = places.find(id); place != places.end()) return place->second;
    const auto entity = std::ranges::find(chart.entities, id, &Entity::id);
    return entity == chart.entities.end() || id == root_term() ? ""
                                                               : place_of(chart.entities[entity->parent].id);
}

std::optional<std::string> Reading::field_of(Term id) const {
    const auto entity = std::ranges::find(chart.entities, id, &Entity::id);
    if (entity == chart.entities.end()) return std::nullopt;
    const std::optional<Term> field = value_of(*entity, key_of(entity->kind, "field"));
    return field ? std::optional{field->label()} : std::nullopt;
}

std::vector<std::filesystem::path> Drawing::withheld_files() const {
    if (outside_file) return {*outside_file};
    std::vector<std::filesystem::path> files = outside_data;
    for (const TablePtr& table : tables) {
        if (table && table->outside_file) files.push_back(*table->outside_file);
    }
    return files;
}

bool Drawing::withholds(Term key) const {
    return key.label().starts_with("field.") &&
           !is_among(property_of(key), "name type unique interesting guess") && !withheld_files().empty();
}

void Document::see() {
    if (renderer) reading = at_place({name}, [&] { return renderer->see(outline); });
}

void check_fields(const Reading& reading) {
    const auto missing = std::ranges::find_if(reading.missing, &MissingField::is_shown);
    if (missing == reading.missing.end()) return;
    throw InputError{{.part = "at " + missing->place},
                     "the data has no field " + excerpt(missing->field),
                     suggestion(missing->field, missing->known)};
}

} // namespace chartlore
