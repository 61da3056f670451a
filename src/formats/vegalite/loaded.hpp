#pragma once

#include "formats/vegalite/import.hpp"

namespace chartlore::vegalite {

/// A spec with its data. It reads and draws the spec, and edits of it, and has Vega run only when it must.
class LoadedSpec final : public Renderer {
  public:
    /// With `draws`, it keeps what it takes to draw the spec even if reading it needs no Vega.
    LoadedSpec(const Json& spec, BoundSpec bound, bool draws);

    [[nodiscard]] const BoundSpec& bound() const { return bound_; }

    /// Whether some of its statistics take Vega.
    [[nodiscard]] bool needs_run() const { return needs_run_; }

    /// Without Vega, and so with no statistics after a transform.
    [[nodiscard]] Imported glance() const;

    /// With the rows that Vega's run of the original spec gave for its transforms, but with nothing that is
    /// seen.
    [[nodiscard]] Imported read(const Json& outline) const;

    /// Why some data has no rows, for each such data.
    [[nodiscard]] Words unknown_data() const;

    [[nodiscard]] Paths outside_files() const;

    [[nodiscard]] Reading see(const Json& outline) const override;
    [[nodiscard]] draw::Picture picture(const Json& outline, draw::Picture::Kind kind, double scale,
                                        const Observer& observer) const override;

  private:
    struct Run {
        Json observed;
        Stages stages;
    };

    [[nodiscard]] draw::SourcePtr source_of(const DataOrigin& origin, const TablePtr& table,
                                            std::size_t most_rows) const;
    [[nodiscard]] draw::Spec with_sources(std::size_t most_rows) const;
    [[nodiscard]] const draw::Spec& measured_spec() const;
    [[nodiscard]] Run run(const Json& outline) const;
    [[nodiscard]] const Run& original_run() const;
    [[nodiscard]] Words not_judged(const Json& observed) const;

    BoundSpec bound_;
    bool needs_run_ = false;
    bool withholds_ = false;
    std::map<std::string, std::string> held_; ///< The text of the rows that the spec holds, by their place.
    Lazy<draw::Spec> measured_spec_;
    Lazy<Run> original_run_;
};

} // namespace chartlore::vegalite
