#include "advise/recommend/subjects.hpp"

#include "advise/recommend/sums.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/keys.hpp"
#include "table/roles.hpp"

namespace chartlore {
namespace {

/// search.lp lets any legend have this many.
constexpr std::size_t most_in_a_legend = 6;

constexpr std::size_t most_side_by_side = 20;

struct Fields {
    const SharedTable& data;
    const FieldSet& all;
    std::span<const Constraint> constraints;

    template <class Test>
    [[nodiscard]] FieldSet whose_role(Test test) const {
        FieldSet found;
        std::ranges::copy_if(all, std::back_inserter(found),
                             [&](const Column* field) { return test(data.role_of(*field)); });
        return found;
    }

    [[nodiscard]] FieldSet measures() const { return whose_role(is_quantity); }
    [[nodiscard]] FieldSet sequences() const { return whose_role(is_sequence); }
    [[nodiscard]] FieldSet names() const {
        return whose_role([](Role role) { return role >= Role::place && role <= Role::ordered; });
    }

    /// The summary that the search will take of a measure.
    [[nodiscard]] std::string aggregate_of(const Column& measure) const {
        for (const Constraint& constraint : constraints) {
            if (!constraint.is_prohibition && constraint.tests.contains("aggregate") &&
                is_among(constraint.tests.at("aggregate"), "sum mean median min max"))
                return constraint.tests.at("aggregate");
        }
        return data.role_of(measure) == Role::amount || is_whole(data, measure) ? "sum" : "mean";
    }
};

std::string unused_name(std::string name, const Table& table) {
    while (table.find(name) != nullptr || contains(table.skipped, name)) name += '_';
    return name;
}

/// None if a constraint is about one of the measures, which the fold would take away.
std::optional<Preparation::Fold> fold_of(const Fields& fields) {
    const FieldSet measures = fields.measures();
    const auto is_about_one = [&](const Constraint& constraint) {
        return constraint.field() && contains(measures, fields.data.table.find(*constraint.field()));
    };
    if (measures.size() < 2 || std::ranges::any_of(fields.constraints, is_about_one)) return std::nullopt;
    return Preparation::Fold{measures, unused_name("measure", fields.data.table),
                             unused_name("value", fields.data.table), share_units(fields.data, measures)};
}

/// The category with most values keeps `first` of them, and the others `rest`.
std::vector<Preparation::Top> tops_of(const Fields& fields, std::size_t limit, std::size_t first,
                                      std::size_t rest) {
    FieldSet names = fields.names();
    std::erase_if(names, [&](const Column* name) {
        return fields.data.unique_in(*name) <=
               (fields.data.role_of(*name) == Role::ordered ? std::max(limit, Brief{}.most_names) : limit);
    });
    std::ranges::stable_sort(names, std::greater{},
                             [&](const Column* name) { return fields.data.unique_in(*name); });
    const FieldSet measures = fields.measures();
    std::vector<Preparation::Top> tops = mapped(names, [&](const Column* name) {
        return Preparation::Top{name, measures.empty() ? nullptr : measures.front(),
                                measures.empty() ? "count" : fields.aggregate_of(*measures.front()),
                                name == names.front() ? first : rest};
    });
    std::erase_if(
        tops, [&](const Preparation::Top& top) { return fields.data.unique_in(*top.category) <= top.count; });
    return tops;
}

void add_subject(std::vector<Subject>& subjects, const TablePtr& data, const FieldSet& fields,
                 const Preparation& preparation) {
    if (preparation.is_empty()) {
        subjects.push_back({preparation, data, fields});
        return;
    }
    const TablePtr shown = prepared_table(*data, fields, preparation);
    const FieldSet columns = addresses_of(shown->table.columns);
    if (has_full_row(columns)) subjects.push_back({preparation, shown, columns});
}

} // namespace

std::vector<Subject> subjects_of(const TablePtr& data, const FieldSet& named, const Brief& brief) {
    const Fields fields{*data, named, brief.constraints};
    const std::optional<std::string>& task = brief.task;
    const bool is_ranking = task == "ranking";
    const bool has_sequence = !fields.sequences().empty();
    Preparation plain = preparation_for_sums(*data, named);
    std::vector<Subject> subjects;

    // A line for each name, or a point, needs no axis for the names.
    std::vector<Preparation::Top> tops = tops_of(fields, brief.most_names, brief.top, brief.top);
    std::erase_if(tops, [&](const Preparation::Top& top) { return top.category == plain.clock; });
    const FieldSet coordinates =
        fields.whose_role([](Role role) { return role == Role::longitude || role == Role::latitude; });
    const bool is_asked_for = brief.top == brief.most_names;
    const bool needs_top = brief.top > 0 && !tops.empty() &&
                           (is_ranking || is_asked_for ||
                            (!has_sequence && fields.measures().size() < 2 && coordinates.size() < 2));
    if (needs_top) plain.tops = tops;
    add_subject(subjects, data, named, plain);
    if (subjects.empty()) add_subject(subjects, data, named, {});
    // Boxes add nothing up, so they can show how a stock varies over all the times.
    if (plain.latest && !plain.once && plain.tops.empty() && named.size() > 1) {
        add_subject(subjects, data, named, {plain.totals, plain.unit});
        subjects.back().constraints = {{"summaries", true, {{"aggregate", "any"}}},
                                       {"points", true, {{"mark", "point"}}},
                                       {"ticks", true, {{"mark", "tick"}}}};
    }

    const bool has_names_axis =
        named.size() == fields.measures().size() + 1 && fields.names().size() == 1 && is_key(fields.names());
    plain.fold = fold_of(fields);
    const bool are_parts = plain.fold && plain.fold->shares_units && plain.fold->columns.size() > 2 &&
                           fields.names().size() == 1;
    if (plain.fold && task != "relation" &&
        (has_sequence || has_names_axis || are_parts || is_ranking || task == "distribution")) {
        // A budget and what was spent belong on one axis, and neither on a legend.
        if (plain.fold->shares_units && has_names_axis && data->table.rows <= most_side_by_side)
            subjects.front().constraints = {{"colour", true, {{"channel", "color"}}},
                                            {"points", true, {{"mark", "point"}}}};
        add_subject(subjects, data, named, plain);
    }
    return subjects;
}

std::vector<Subject> reduced_subjects_of(const TablePtr& data, const FieldSet& named, const Brief& brief) {
    const Fields fields{*data, named, brief.constraints};
    std::vector<Subject> subjects;
    for (const std::size_t first : {brief.top, most_in_a_legend}) {
        Preparation reduced = preparation_for_sums(*data, named);
        if (brief.top > 0) reduced.tops = tops_of(fields, most_in_a_legend, first, most_in_a_legend);
        std::erase_if(reduced.tops,
                      [&](const Preparation::Top& top) { return top.category == reduced.clock; });
        if (!reduced.tops.empty()) add_subject(subjects, data, named, reduced);
        reduced.fold = fold_of(fields);
        if (reduced.fold) add_subject(subjects, data, named, reduced);
    }
    return subjects;
}

} // namespace chartlore
