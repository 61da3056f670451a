#include "formats/reader/built_in.hpp"

#include "formats/boxes/format.hpp"
#include "formats/draco/format.hpp"
#include "formats/gosling/format.hpp"
#include "formats/grafana/format.hpp"
#include "formats/tree/format.hpp"
#include "formats/vegalite/format.hpp"

namespace chartlore {

const Formats& built_in_formats() {
    // The more a format accepts, the later it comes.
    static const Formats formats{
        &gosling::format(), &grafana::format(), &vegalite::format(),
        &boxes::format(),   &draco::format(),   &tree::format(),
    };
    return formats;
}

} // namespace chartlore
