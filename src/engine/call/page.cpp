#include "engine/call/page.hpp"

#include "report/page.hpp"

namespace chartlore {

void check_page(const Call& call) {
    report::check_page_destination(call.arguments.path("html"), call.arguments["force"]);
}

Result with_page_saved(Result result, const Call& call) {
    if (const auto path = call.arguments.path("html"))
        report::save_page(result.page(), *path, call.arguments["force"]);
    return result;
}

} // namespace chartlore
