#include "chartlore/engine.hpp"

#include "columnar/stream.hpp"
#include "engine/call/definitions.hpp"
#include "formats/reader/built_in.hpp"
#include "rules/manifest.hpp"
#include "rules/save.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/read.hpp"

namespace chartlore {
namespace {

const std::vector<Definition>& definitions() {
    static const std::vector<Definition> all = [] {
        std::vector<Definition> list{
            define::recommend(),    define::dashboard(),      define::lint(),       define::draw(),
            define::pairs(),        define::rank(),           define::explain(),    define::schema(),
            define::convert(),      define::learn(),          define::eval(),       define::audit(),
            define::label(),        define::layout_measure(), define::layout_fit(), define::layout_show(),
            define::layout_check(), define::layout_suggest()};
        Option threads = options::number(
            "threads", 0, 0, 1e9,
            "At most this many threads, which never changes the result; 0 means one for each core");
        threads.group = "Every command";
        for (Definition& definition : list) definition.operation.options.push_back(threads);
        return list;
    }();
    return all;
}

const Definition& definition_called(const std::string& name) {
    for (const Definition& definition : definitions()) {
        if (definition.operation.name == name) return definition;
    }
    throw InputError{"there is no operation " + excerpt(name),
                     suggestion(name, mapped(operations(), &Operation::name))};
}

/// Calls `work` with an observer that spells options, and spells those in any error.
template <class Work>
auto spelling_options(const Speller& spell, const Observer& observer, Work work) {
    try {
        return work(
            Observer{[&](const std::string& text) { observer.notice(spell(text)); }, observer.progress});
    } catch (const InputError& error) {
        throw spell(error);
    }
}

template <class Work>
auto with_call(const Request& request, const Resources& resources, const Observer& observer, Work work) {
    const Operation& operation = definition_called(request.operation).operation;
    const Speller spell{request.spelling, &operation};
    return spelling_options(spell, observer, [&](const Observer& spelling) {
        return work(Call{request, {operation, request}, resources, spelling, spell});
    });
}

Formats before_built_ins(Formats formats) {
    append(formats, built_in_formats());
    return formats;
}

} // namespace

const std::vector<Operation>& operations() {
    static const std::vector<Operation> all = mapped(definitions(), &Definition::operation);
    return all;
}

Engine::Engine(const std::vector<const Format*>& formats)
    : resources_{std::make_shared<Resources>(before_built_ins(formats))} {}

Result Engine::run(const Request& request, const Observer& observer) const {
    return with_call(request, *resources_, observer, [&](const Call& call) {
        Result result;
        with_threads(call.arguments["threads"],
                     [&] { result = definition_called(request.operation).run(call); });
        return result;
    });
}

TableHandle Engine::read_table(const Json& options, const Observer& observer) const {
    return with_call({"schema", options}, *resources_, observer,
                     [](const Call& call) { return call.table("table"); });
}

TableHandle Engine::read_arrow_stream(void* stream, const Json& options, bool as_written,
                                      const Observer& observer) const {
    Request request{"schema", options};
    request.options["table"] = Json::array();
    return with_call(request, *resources_, observer, [&](const Call& call) {
        TableOptions reading = call.table_options();
        reading.is_literal = as_written;
        const columnar::Frame frame =
            columnar::read_stream(*static_cast<columnar::ArrowArrayStream*>(stream));
        return shared_table(table_of_frame(frame, reading, call.observer), "a data frame", reading);
    });
}

KnowledgeBaseHandle Engine::load(const std::filesystem::path& folder_or_name,
                                 const Observer& observer) const {
    return spelling_options({}, observer, [&](const Observer& spelling) {
        return resources_->knowledge_base(folder_or_name, spelling);
    });
}

void save(const KnowledgeBaseHandle& knowledge_base, const std::filesystem::path& folder,
          const Observer& observer) {
    spelling_options({}, observer, [&](const Observer& spelling) {
        save_knowledge_base(knowledge_base->kb(), folder, spelling, knowledge_base->report());
    });
}

Json manifest_of(const KnowledgeBaseHandle& knowledge_base) {
    return parse_json(manifest_text(knowledge_base->kb()));
}

const std::string& report_of(const KnowledgeBaseHandle& knowledge_base) { return knowledge_base->report(); }

std::string version() { return CHARTLORE_VERSION; }

} // namespace chartlore
