#pragma once

#include "learn/learn.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace chartlore::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A chart from facts, or from nested JSON if the text starts with a brace.
Chart chart_of(const std::string& text);

Domain domain_of(const std::string& json);

/// A message of the library, with its options as the command spells them.
std::string as_printed(const std::string& message);

/// The message of the InputError that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// The judge: plain clingo, with no batching or rewriting. Returns the sorted atoms of every answer.
/// Any message from clingo fails the test.
std::vector<std::vector<std::string>> clingo_answers(const std::string& program);

/// The atoms of `predicate` in the one answer of a program on a chart's facts.
std::vector<std::string> clingo_atoms(const std::string& program, const std::string& facts,
                                      const std::string& predicate);

/// The judge's count of `preference` atoms for each rule of `kb`.
std::vector<int> clingo_counts(const KnowledgeBase& kb, const std::string& facts);

/// A chart in Draco's vocabulary with up to three views, layers, facets, shared scales, repeated
/// channels, missing statistics, decimals, huge numbers and awkward names.
Chart random_chart(Random& random);

/// A tree of no known domain, whose kinds nest in themselves and whose keys may have several values.
Chart random_tree(Random& random);

/// `pairs` pairs from `draw`, in which the chart with the lower `cost` is better. Ties are left out.
Corpus corpus_by_cost(std::size_t pairs, const std::function<Chart()>& draw,
                      const std::function<double(const Chart&)>& cost);

/// A folder that is removed with all that is in it.
class TemporaryFolder {
  public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Writes a file, and the folders above it, and returns its path.
    std::filesystem::path write(const std::string& name, const std::string& text);

  private:
    std::filesystem::path path_;
};

/// An observer that keeps its notices.
struct Notices {
    mutable std::vector<std::string> texts;
    Observer observer{.notice = [this](const std::string& text) { texts.push_back(as_printed(text)); }};
};

} // namespace chartlore::test
