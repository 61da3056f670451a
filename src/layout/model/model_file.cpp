#include "layout/model/model_file.hpp"

#include "chartlore/error.hpp"
#include "support/embedded.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::layout {
namespace {

namespace fs = std::filesystem;

constexpr const char* model_kind = "chartlore layout model";

template <std::size_t N>
Json counts_json(const std::array<std::vector<double>, N>& counts,
                 const std::array<std::string_view, N>& names) {
    Json json = Json::object();
    for (std::size_t i = 0; i < N; ++i)
        json[names.at(i)] =
            mapped(counts.at(i), [](double count) { return static_cast<std::int64_t>(count); });
    return json;
}

double amount_at(const JsonView& number, double least) {
    if (number.number() < least || number.number() > 1e12)
        number.fail("this is out of range", fmt::format("give from {} to 10^12", least));
    return number.number();
}

template <std::size_t N>
std::array<std::vector<double>, N> counts_at(const JsonView& owner,
                                             const std::array<std::string_view, N>& names,
                                             const std::array<std::size_t, N>& sizes) {
    std::array<std::vector<double>, N> counts;
    for (std::size_t i = 0; i < N; ++i) {
        const JsonView list = owner[std::string{names.at(i)}];
        counts.at(i) = mapped(list.items(), [](const JsonView& count) { return amount_at(count, 0); });
        if (counts.at(i).size() != sizes.at(i))
            list.fail(fmt::format("this needs {} counts", sizes.at(i)), "fit the model again");
    }
    return counts;
}

Model model_at(const JsonView& root) {
    if (member(root.json(), "kind") != model_kind)
        root.fail("this is no layout model", "name a file that `layout fit` wrote");
    root.check_format(model_format);
    Model model{.prior = amount_at(root["prior"], 1e-3),
                .has_stored_metrics = root["metrics"].text() == "stored",
                .credit = root["credit"].text(),
                .scores = mapped(root.items("scores"), &JsonView::number)};
    for (std::size_t m = 0; m < metric_names.size(); ++m) {
        for (const auto& [factor, strength] : root["pooling"].members(std::string{metric_names.at(m)}))
            model.pooling.at(m).push_back({factor, amount_at(strength, 1e-3)});
    }
    for (const JsonView& group : root.items("counts")) {
        Factors factors;
        for (const auto& [factor, level] : group.members("given")) factors[factor] = level.text();
        model.counts[factors] = counts_at(group, metric_names, bin_counts);
    }
    for (const auto& [type, traits] : root.members("traits"))
        model.traits[type] = counts_at(traits, trait_names, trait_bins);
    return model;
}

void check_given(const Factors& given, const Model& model) {
    const auto levels = model.levels();
    for (const auto& [factor, level] : given) {
        if (!levels.contains(factor))
            throw InputError{
                "the model has no factor " + excerpt(factor),
                suggestion(factor, mapped(levels, [](const auto& entry) { return entry.first; }))};
        if (!contains(levels.at(factor), level))
            throw InputError{fmt::format("the model has seen no {} {}", factor, excerpt(level)),
                             suggestion(level, levels.at(factor))};
    }
}

} // namespace

Json pooling_json(const Model& model) {
    Json json = Json::object();
    for (std::size_t m = 0; m < metric_names.size(); ++m) {
        Json& steps = json[metric_names.at(m)] = Json::object();
        for (const auto& [factor, strength] : model.pooling.at(m)) steps[factor] = strength;
    }
    return json;
}

void check_model_destination(const fs::path& path, bool force) {
    if (force) return;
    Json old;
    check_replaceable(path, "layout model",
                      [&] { return member(old = read_json(path), "kind") == model_kind; });
    if (!old.is_null()) at_place({path.string()}, [&] { JsonView{old}.check_format(model_format); });
}

void save_model(const Model& model, const fs::path& path, bool force) {
    check_model_destination(path, force);
    Json json{{"kind", model_kind},     {"format", model_format},
              {"credit", model.credit}, {"metrics", model.has_stored_metrics ? "stored" : "measured"},
              {"prior", model.prior},   {"pooling", pooling_json(model)},
              {"scores", model.scores}, {"traits", Json::object()}};
    for (const auto& [type, traits] : model.traits) json["traits"][type] = counts_json(traits, trait_names);
    // One group to a line keeps the file short enough to read.
    std::vector<std::string> lines;
    for (const auto& [key, value] : json.items())
        lines.push_back(fmt::format("{}: {}", Json(key).dump(), value.dump()));
    const std::vector<std::string> groups = mapped(model.counts, [](const auto& entry) {
        Json group{{"given", entry.first}};
        group.update(counts_json(entry.second, metric_names));
        return group.dump();
    });
    replace_file(path, fmt::format("{{\n{},\n\"counts\": [\n{}\n]}}\n", fmt::join(lines, ",\n"),
                                   fmt::join(groups, ",\n")));
}

Model load_model(const std::string& name_or_path) {
    const auto built_in = embedded_files().find(fmt::format("models/{}.json", name_or_path));
    const bool is_file = fs::is_regular_file(name_or_path);
    if (!is_file && built_in == embedded_files().end())
        throw InputError{
            {name_or_path}, "no such layout model", "name mv, dashboards, or a file that `layout fit` wrote"};
    const Json json = is_file ? read_json(name_or_path) : parse_json(built_in->second);
    return at_place({name_or_path}, [&] { return model_at(JsonView{json}); });
}

Model model_for(Layout& layout, const std::optional<std::string>& name, const Factors& given,
                const Observer& observer) {
    Model model = load_model(name.value_or(layout.usual_model));
    check_given(given, model);
    for (const auto& [factor, level] : given) layout.factors[factor] = level;
    for (const auto& [factor, levels] : model.levels()) {
        if (layout.factors.contains(factor) && !contains(levels, layout.factors.at(factor)))
            observer.notice(fmt::format("the model has seen no {} {}, so that is not heeded; {}", factor,
                                        excerpt(layout.factors.at(factor)),
                                        suggestion(layout.factors.at(factor), levels)));
    }
    if (model.has_stored_metrics && !layout.views.empty())
        observer.notice(
            "the model was fitted to stored metrics, which are not measured as this layout's are");
    return model;
}

} // namespace chartlore::layout
