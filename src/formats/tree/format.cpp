#include "formats/tree/format.hpp"

#include "chart/nested.hpp"

namespace chartlore::tree {
namespace {

class Tree final : public Format {
  public:
    [[nodiscard]] std::string name() const override { return "json"; }
    [[nodiscard]] bool recognises(const Json& spec) const override { return spec.is_structured(); }
    [[nodiscard]] bool takes_any_json() const override { return true; }

    [[nodiscard]] Document read(const Json& spec, const SpecOrigin& /*origin*/,
                                ReadContext& context) const override {
        const auto read_variant = [task = context.task](const Json& outline) {
            Reading reading;
            reading.chart = chart_with_task(facts_of_nested(outline, &reading.places), task);
            return reading;
        };
        return {.reading = read_variant(spec), .spec = spec, .outline = spec, .read_variant = read_variant};
    }
};

} // namespace

const Format& format() {
    static const Tree instance;
    return instance;
}

} // namespace chartlore::tree
