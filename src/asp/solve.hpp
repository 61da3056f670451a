#pragma once

#include "asp/atom.hpp"
#include "chart/chart.hpp"

namespace chartlore::asp {

/// Every answer of a program on the facts of `given`, as its atoms of the `wanted` predicates. None if there
/// are more than `most`. Throws InputError if the search runs past its time limit.
[[nodiscard]] std::optional<std::vector<std::vector<Atom>>> all_answers(const std::string& program,
                                                                        const Chart& given,
                                                                        const std::vector<Predicate>& wanted,
                                                                        std::size_t most);

/// The best answers of a program on the facts of `given`, best first and at most `count` of them. Each is
/// the best that lacks some `_trait/1` of every earlier one, and is given as its atoms of the `wanted`
/// predicates. The program comes in `stages`, each of which reads only from itself and earlier ones.
/// Throws InputError if the search runs past its time limit.
[[nodiscard]] std::vector<std::vector<Atom>> best_answers(const std::vector<std::string>& stages,
                                                          const Chart& given,
                                                          const std::vector<Predicate>& wanted,
                                                          std::size_t count);

} // namespace chartlore::asp
