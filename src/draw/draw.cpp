#include "draw/draw.hpp"

#include "chartlore/error.hpp"
#include "draw/raster.hpp"
#include "draw/runtime.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore::draw {
namespace {

Json answer_to(const Spec& spec, const Json& picture) {
    std::map<std::string, std::string_view> texts;
    const auto data_json = [&](const Data& data) {
        Json json{{"definition", data.definition}};
        if (const SourcePtr& source = data.source) {
            texts[source->id] = source->text;
            json["source"] = {
                {"id", source->id}, {"isTyped", source->is_typed}, {"isSample", source->sample_of > 0}};
        }
        return json;
    };
    Json request{{"outline", spec.outline},
                 {"data", mapped(spec.data, data_json)},
                 {"lookups", Json::object()},
                 {"stages", spec.stages},
                 {"picture", picture}};
    for (const auto& [place, data] : spec.lookups) request["lookups"][place] = data_json(data);
    Json answer =
        Json::parse(ask_script(request.dump(-1, ' ', false, Json::error_handler_t::replace), texts));
    if (answer.contains("refusal")) throw InputError{answer["refusal"], "give it fewer"};
    return answer;
}

} // namespace

Json observe(const Spec& spec) { return answer_to(spec, nullptr); }

Picture picture_of(const Spec& spec, Picture::Kind kind, double scale, const Observer& observer) {
    const Json answer = answer_to(spec, kind == Picture::Kind::svg ? "svg" : "steps");
    if (answer.contains("error"))
        throw InputError{"Vega cannot draw this: " + one_line(answer["error"].get<std::string>()),
                         "`lint` may say where"};
    if (answer["hasImages"] == true) observer.notice("images are not loaded, and are left out");
    return {kind == Picture::Kind::svg ? answer["svg"].get<std::string>()
                                       : painted_png(answer, scale, observer),
            answer["width"], answer["height"]};
}

} // namespace chartlore::draw
