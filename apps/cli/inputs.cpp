#include "cli/learning_commands.hpp"

#include "corpus/read.hpp"
#include "rules/load.hpp"

namespace chartlore::cli {

Inputs::Inputs(const CorpusArguments& arguments, const Observer& observer) {
    // The small inputs come first, so that a slip in them is reported at once.
    const std::optional<Domain> domain =
        arguments.domain ? std::optional{load_domain(*arguments.domain)} : std::nullopt;
    const KnowledgeBase base =
        arguments.base ? load_knowledge_base(*arguments.base, observer) : KnowledgeBase{};
    corpus = read_corpus(arguments.paths, observer, arguments.allowed);
    dataset = prepare(corpus, domain, base, observer);
}

} // namespace chartlore::cli
