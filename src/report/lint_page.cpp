#include "report/lint_page.hpp"

#include "formats/format.hpp"
#include "report/page.hpp"

namespace chartlore::report {

void LintPage::add(const Document& document, const Json& fixed,
                   const std::function<std::string(const std::string&)>& spell) {
    Json sides = Json::array();
    for (const Json* outline : {&document.outline, &fixed}) {
        if (outline == &fixed && fixed.is_null()) continue;
        if (!document.renderer) {
            Drawing drawing = document.drawing;
            if (outline == &fixed && !drawing.outline.empty()) drawing.outline = fixed.dump();
            sides.push_back(pictures_.add(
                outline == &fixed ? document.read_variant(fixed).chart : document.reading.chart, drawing));
            continue;
        }
        std::string svg;
        std::string reason;
        try {
            svg = document.renderer
                      ->picture(*outline, draw::Picture::Kind::svg, 1,
                                {[&](const std::string& text) { reason += text + ". "; }})
                      .bytes;
        } catch (const InputError& error) {
            reason = "Not drawn: " + error.cause() + "; " + error.remedy();
        }
        sides.push_back(pictures_.add_drawn(svg, spell(reason), document.drawing));
    }
    sides_.push_back(std::move(sides));
}

std::string LintPage::html(const Json& result) const {
    Json charts = result;
    for (std::size_t c = 0; c < charts.size(); ++c) {
        // The fixed spec may hold rows, which the page has no use for.
        charts[c].erase("fixed");
        charts[c]["pictures"] = sides_[c];
    }
    return page_of("lint", charts, pictures_);
}

} // namespace chartlore::report
