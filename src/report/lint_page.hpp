#pragma once

#include "report/pictures.hpp"

namespace chartlore::report {

/// The page of `lint`. Each item of its result gets one call, in order.
class LintPage {
  public:
    /// `fixed` is the outline after its fixes, or null. `spell` writes out the options in a message.
    void add(const Document& document, const Json& fixed,
             const std::function<std::string(const std::string&)>& spell);

    /// For a file that could not be read.
    void add_none() { sides_.push_back(Json::array()); }

    [[nodiscard]] std::string html(const Json& result) const;

  private:
    Pictures pictures_;
    Json sides_ = Json::array(); ///< For each chart, the positions of its pictures.
};

} // namespace chartlore::report
