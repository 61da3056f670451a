#include "helpers/helpers.hpp"

namespace chartlore::test {
namespace {

class Builder {
  public:
    explicit Builder(Random& random) : random_{&random} {}

    EntityIndex add(const std::string& kind, EntityIndex parent) {
        const auto index = static_cast<EntityIndex>(chart_.entities.size());
        chart_.entities.push_back({Term::text(kind), Term::text("e" + std::to_string(index)), parent});
        return index;
    }

    /// With the given chance, gives `entity` one of `values`.
    template <class Value>
    void maybe(double chance, EntityIndex entity, const std::string& property,
               std::initializer_list<Value> values) {
        if (random_->unit() >= chance) return;
        const Value value = values.begin()[random_->below(values.size())];
        Entity& owner = chart_.entities[entity];
        if constexpr (std::is_arithmetic_v<Value>) {
            owner.attributes.push_back({key_of(owner.kind, property), Term::number(value)});
        } else {
            owner.attributes.push_back({key_of(owner.kind, property), Term::text(value)});
        }
    }

    [[nodiscard]] Chart finish() const { return canonical(chart_); }

  private:
    Random* random_;
    Chart chart_;
};

void add_scale(Builder& chart, EntityIndex parent) {
    const EntityIndex scale = chart.add("scale", parent);
    chart.maybe(1, scale, "channel", {"x", "y", "color", "size"});
    chart.maybe(0.9, scale, "type", {"linear", "log", "ordinal", "categorical"});
    chart.maybe(0.4, scale, "zero", {"true"});
}

} // namespace

Chart random_chart(Random& random) {
    const std::initializer_list<const char*> names{"Price", "price", "say \"not\"\\"};
    Builder chart{random};
    chart.maybe(0.9, root_index, "task", {"value", "summary"});
    chart.maybe(0.8, root_index, "number_rows", {9.0, 60.0, 4000.0, 5e9});
    for (const char* name : names) {
        const EntityIndex field = chart.add("field", root_index);
        chart.maybe(1, field, "name", {name});
        chart.maybe(1, field, "type", {"number", "string", "datetime"});
        chart.maybe(0.8, field, "unique", {2.0, 9.0, 60.0, 70'000.0, 3e9});
        chart.maybe(0.5, field, "min", {-4e9, -0.5, 0.0, 0.02, 0.25, 7.0});
        chart.maybe(0.4, field, "interesting", {"true"});
    }
    if (random.unit() < 0.4) add_scale(chart, root_index);
    for (std::size_t v = random.below(3); v < 3; v += 1 + random.below(3)) {
        const EntityIndex view = chart.add("view", root_index);
        chart.maybe(0.9, view, "coordinates", {"cartesian", "polar"});
        for (std::size_t s = random.below(4); s > 0; --s) add_scale(chart, view);
        for (std::size_t f = random.below(5) / 2; f > 0; --f) {
            const EntityIndex facet = chart.add("facet", view);
            chart.maybe(1, facet, "channel", {"row", "col"});
            chart.maybe(1, facet, "field", names);
        }
        for (std::size_t m = 1 + random.below(2); m > 0; --m) {
            const EntityIndex mark = chart.add("mark", view);
            chart.maybe(0.9, mark, "type", {"point", "bar", "line"});
            for (std::size_t e = random.below(4); e > 0; --e) {
                const EntityIndex encoding = chart.add("encoding", mark);
                chart.maybe(1, encoding, "channel", {"x", "y", "color", "size"});
                chart.maybe(0.9, encoding, "field", names);
                chart.maybe(0.2, encoding, "aggregate", {"mean", "count"});
                chart.maybe(0.2, encoding, "binning", {10, 25});
            }
        }
    }
    return chart.finish();
}

Chart random_tree(Random& random) {
    Builder chart{random};
    chart.maybe(0.7, root_index, "Dark mode", {"true"});
    for (std::size_t count = 1; count < 7; ++count) {
        const EntityIndex node = chart.add(random.unit() < 0.6 ? "group" : "Sub-Plot",
                                           static_cast<EntityIndex>(random.below(count)));
        chart.maybe(0.7, node, "style", {"plain", "Two words", "not", "%* \"\n#include"});
        chart.maybe(0.3, node, "style", {"plain", "dashed"});
        chart.maybe(0.7, node, "opacity", {-2.5, -1e-12, 0.0, 0.1, 0.35, 1.0, 2147483647.0, 2.5e9, 7e12});
        chart.maybe(0.2, node, "opacity", {"auto"});
    }
    return chart.finish();
}

} // namespace chartlore::test
