#include "layout/geometry/view_types.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <map>

namespace chartlore::layout {
namespace {

/// Each type's other names, in lower case and without punctuation.
const std::map<std::string, std::string>& synonyms() {
    static const std::map<std::string, std::string> all{
        {"area", "areachart stackedarea"},
        {"bar",
         "barchart bargauge stackedbar column toplist change funnel statetimeline statushistory eventtimeline"},
        {"circle", "pie piechart donut arc gauge sunburst circos"},
        {"diagram", "diag canvas flamegraph sankey custom"},
        {"distribution", "distri histogram boxplot errorbar errorband candlestick"},
        {"grid", "gridmatrix matrix heatmap hostmap treemap rect"},
        {"line", "linechart timeseries graph trend alertgraph trail rule"},
        {"map", "geomap geoshape worldmap"},
        {"network", "net tree treeandnetworkgraph nodegraph servicemap withinlink betweenlink"},
        {"panel", "note freetext sectionheader image iframe legend controls dashlist news"},
        {"point", "scatter scatterplot xychart square tick"},
        {"scivis", ""},
        {"table",
         "querytable timeseriestable list logs logspanel logstream liststream eventstream incidentlist "
         "alertlist annolist managestatus traces tableold"},
        {"text", "textbased stat singlestat value queryvalue scorecard alertvalue checkstatus number kpi"}};
    return all;
}

} // namespace

const std::vector<std::string>& view_types() {
    static const std::vector<std::string> types =
        mapped(synonyms(), [](const auto& entry) { return entry.first; });
    return types;
}

std::optional<std::string> type_named(std::string_view name) {
    std::string key; // "xyChart:LINE" is a line
    for (const std::string& word : words_of(split(name, ':').back())) key += word;
    for (const auto& [type, others] : synonyms()) {
        if (key == type || (!key.empty() && contains(split(others, ' '), key))) return type;
    }
    return std::nullopt;
}

} // namespace chartlore::layout
