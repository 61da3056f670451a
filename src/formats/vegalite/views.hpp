#pragma once

#include "formats/vegalite/channel.hpp"

namespace chartlore::vegalite {

/// One mark, with all the channels and the data that reach it.
struct Unit {
    std::string mark;
    std::string place;      ///< Of the mark's type.
    std::string view_place; ///< Of the spec that has the mark.
    Json properties;        ///< The mark's, or an empty object.
    std::vector<Channel> channels;
    Source source;
    std::set<std::string> own_scales; ///< Channels whose scale its layer does not share.

    [[nodiscard]] const Channel* find(std::string_view name) const;
};

struct Facet {
    Channel channel;
    Source source;
};

/// Marks that are drawn over one another, perhaps once for each panel of some facets.
struct View {
    std::string place;
    std::vector<Facet> facets;
    std::vector<Unit> units;
};

struct Views {
    std::vector<View> views;
    Words opaque; ///< The places of transforms after which no statistics are known.
    Words slips;  ///< Keys and words that Vega-Lite passes over, and that look misspelt.
};

/// The key of a concatenation's list of views. Null for any other spec.
[[nodiscard]] const char* concat_key(const Json& spec);

/// `outline` is the bound spec, or an edit of it.
/// Flattens layers, facets, concatenations and repeats. `outermost` is the data if the spec has none.
/// Throws InputError with the place of what is not Vega-Lite.
[[nodiscard]] Views views_of(const Json& outline, const BoundSpec& bound, const Stages& stages,
                             const Source& outermost);

} // namespace chartlore::vegalite
