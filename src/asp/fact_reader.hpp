#pragma once

#include "chart/facts.hpp"

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace chartlore::asp {

/// Reads Draco facts as data. Nothing is grounded or run. A reader remembers the facts that it has
/// parsed, since a corpus repeats most of them.
class FactReader {
  public:
    /// Appends the facts in `text`, which may have comments and may lack its last full stop.
    /// `attribute(key,id)`, Draco's spelling of a flag, has the value `true`. Throws InputError
    /// for rules, directives, intervals, arithmetic and numbers that clingo would misread.
    void read(std::string_view text, std::vector<Fact>& facts);

  private:
    std::unordered_map<std::string, Fact> known_;
};

/// The ground term that `text` spells. Throws InputError for anything else.
[[nodiscard]] Term parse_term(const std::string& text);

} // namespace chartlore::asp
