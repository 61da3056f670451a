#include "engine/call/definitions.hpp"
#include "engine/layout/layouts.hpp"
#include "layout/geometry/sketch.hpp"
#include "layout/results.hpp"
#include "support/files.hpp"
#include "support/json_source.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore {
namespace {

LayoutDocument views_to_arrange(const Call& call) {
    if (call.arguments.has("layout")) return only_layout(call);
    std::vector<std::string> types;
    for (const std::string& list : call.arguments.texts("views")) {
        for (const std::string_view type : split(list, ',')) types.emplace_back(type);
    }
    return {layout::layout_of_types(types)};
}

/// As it was written, so that a rearranged copy can keep that.
std::string text_of(const LayoutDocument& document) {
    if (document.layout.file.empty()) return json_text(document.spec);
    const std::string text = read_file(document.layout.file);
    return document.layout.line == 0 ? text : std::string{split(text, '\n')[document.layout.line - 1]};
}

/// Returns the most useful of the files. Earlier ones may have been edited since, so numbering goes on after
/// them.
std::string write_suggestion(const Json& suggestion, const std::string& sketch, const LayoutDocument& source,
                             const std::filesystem::path& folder) {
    const std::string native = suggestion.contains("spec") ? source.format->extension() : ".json";
    const std::string stem = unused_stem(folder, "layout", {".json", ".svg", native});
    Json own{{"views", suggestion["views"]}};
    own.update(Json(source.layout.factors));
    own.erase("cell");
    replace_file(stem + ".json", json_text(own));
    replace_file(stem + ".svg", sketch);
    if (suggestion.contains("spec")) {
        Json spec = suggestion["spec"];
        source.format->move_paths(spec, std::filesystem::path{source.layout.file}.parent_path(), folder);
        replace_file(stem + native, rewritten_json(text_of(source), spec));
    }
    return stem + native;
}

Json suggestion_with_spec(const layout::Suggestion& suggestion, const LayoutDocument& source) {
    Json json = layout::suggestion_json(suggestion);
    if (source.format == nullptr) return json;
    Json spec = at_place({source.layout.file}, [&] {
        return source.format->rearranged(source.spec, source.layout.views, suggestion.views);
    });
    if (!spec.is_null()) json["spec"] = std::move(spec);
    return json;
}

Result run_layout_suggest(const Call& call) {
    const Arguments& arguments = call.arguments;
    LayoutDocument source = views_to_arrange(call);
    const layout::Model model = model_for(source.layout, call);
    layout::Wish wish{.layout = source.layout, .count = arguments["k"]};
    if (arguments.has("viewport")) wish.viewport = {0, 0, arguments["viewport"][0], arguments["viewport"][1]};
    if (arguments.has("focus")) wish.focus = layout::view_called(arguments["focus"], source.layout);

    const std::vector<layout::Suggestion> suggestions = layout::suggest(wish, model);
    Result result{
        mapped(suggestions, [&](const layout::Suggestion& one) { return suggestion_with_spec(one, source); }),
        suggestions.empty() ? Result::Status::refused : Result::Status::done};
    const std::vector<std::string> sketches =
        mapped(suggestions, [](const layout::Suggestion& one) { return layout::sketch_of(one.views); });
    for (std::size_t k = 0; k < suggestions.size() && arguments.has("output"); ++k)
        result.json[k]["file"] =
            write_suggestion(result.json[k], sketches[k], source, *arguments.path("output"));
    result.details["sketches"] = sketches;
    return result;
}

Option viewport_option() {
    Option viewport = options::value("viewport", Option::Type::size, "WxH",
                                     "The room to fill (default: the file's, or 1600x900)");
    viewport.least = 1e-3;
    viewport.most = 1e9;
    return viewport;
}

} // namespace

Definition define::layout_suggest() {
    using namespace options;
    return {{"layout suggest", "Propose arrangements of some views",
             "chartlore layout suggest --view map --view line --view bar --view table --focus map",
             joined({{used(Use::optional, layout_source("layout", "FILE")), cell(),
                      excluding({"layout"},
                                flagged("--view", repeated(value("views", Type::text, "TYPE",
                                                                 "A view's type, in place of a file")))),
                      viewport_option(),
                      value("focus", Type::text, "VIEW",
                            "The view to make largest: its number from 1, name or type"),
                      flagged("-k", number("k", layout::Wish{}.count, 1, 100, "How many arrangements")),
                      output("FOLDER", "Write them here as JSON, as sketches and in the file's own format")},
                     layout_model()})},
            run_layout_suggest};
}

} // namespace chartlore
