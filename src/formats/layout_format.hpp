#pragma once

#include "formats/format.hpp"

namespace chartlore {

/// A format that has nothing but boxes. As a chart, such a layout is in the `dashboards` domain.
class LayoutFormat : public Format {
  public:
    /// Boxes cannot be changed one by one, so the document has no spec to edit.
    [[nodiscard]] Document read(const Json& spec, const SpecOrigin& origin, ReadContext& context) const final;

    [[nodiscard]] Json picture(const Drawing& drawing) const final;
};

} // namespace chartlore
