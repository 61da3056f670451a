#include "engine/call/definitions.hpp"
#include "engine/learning/training.hpp"
#include "label/server.hpp"

namespace chartlore {
namespace {

Result run_label(const Call& call) {
    const Arguments& arguments = call.arguments;
    label::LabelOptions options{.corpus = *arguments.path("corpus"),
                                .labels = arguments.path("output").value_or(""),
                                .allowed = arguments.paths("allow"),
                                .source = arguments["source"],
                                .ask_all = arguments["all"],
                                .shuffle = arguments["shuffle"],
                                .seed = arguments["seed"],
                                .formats = call.resources.formats()};
    if (const auto name = arguments.optional("domain")) options.domain = load_domain(*name);
    auto labelling = std::make_unique<label::Labelling>(options, call.observer);
    const std::string file = labelling->file().string();
    const auto server =
        std::make_shared<label::Server>(std::move(labelling), arguments["port"], arguments["remote_data"]);
    return {.json = {{"address", server->address()}, {"labels", file}}, .server = server};
}

} // namespace

Definition define::label() {
    using namespace options;
    return {
        {"label",
         "Judge pairs in a browser, the most telling first",
         "chartlore label examples/channel-rankings.jsonl -o labels.jsonl",
         {positional("corpus", Type::path, "CORPUS", "A file of pairs"),
          output("FILE", "The .jsonl file for the answers (default: NAME.labels.jsonl beside the corpus)"),
          defaulting(chartlore::label::LabelOptions{}.source,
                     value("source", Type::text, "NAME", "Who is judging; each source has its own progress")),
          learning_domain(), allow(), flag("all", "Also ask about the pairs that have a label"),
          flag("shuffle", "Ask in random order, as a fair test set needs"),
          flag("remote_data", "Let Gosling charts load their data from the network"),
          number("port", 0, 0, 65535, "The port on 127.0.0.1; 0 means any that is free"),
          seed("Seeds the order and the sides")}},
        run_label};
}

} // namespace chartlore
