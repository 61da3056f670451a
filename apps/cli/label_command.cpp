#include "cli/learning_commands.hpp"
#include "label/server.hpp"
#include "support/json.hpp"

#include <fmt/format.h>

namespace chartlore::cli {

void run(const LabelCommand& command, Console& console) {
    web::LabelOptions options = command.options;
    if (command.domain) options.domain = load_domain(*command.domain);
    web::Labelling labelling{options, console.observer()};
    web::serve(labelling, command.port, command.remote_data, [&](const std::string& address) {
        const std::string file = labelling.file().string();
        command.json
            ? console.line(Json{{"address", address}, {"labels", file}}.dump())
            : console.line(fmt::format(
                  "Open {} to judge the pairs. Each answer is saved in {}. Ctrl-C stops.", address, file));
        std::fflush(stdout);
    });
}

} // namespace chartlore::cli
