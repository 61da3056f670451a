#include "domain/rule_body.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace chartlore {
namespace {

using Literals = std::vector<std::string>;

std::string joined(const Literals& literals) { return fmt::to_string(fmt::join(literals, ", ")); }

class BodyWriter {
  public:
    BodyWriter(Term kind, bool skips_uncounted)
        : skips_uncounted_{skips_uncounted}, kind_{kind},
          subject_{kind == root_term() ? "root" : fresh(kind.label())} {}

    RuleBody write(std::span<const Condition> conditions) {
        // Positive conditions go first, so that negated ones can use the ancestors that those name.
        std::vector<std::string> lines;
        for (const bool negated : {false, true}) {
            for (const Condition& condition : conditions) {
                if (condition.negated == negated) lines.push_back(line_of(condition));
            }
        }
        if (kind_ != root_term() && ancestors_.empty()) {
            lines.insert(lines.begin(), fmt::format("entity({},_,{})", kind_.asp(), subject_));
        }
        if (kind_ != root_term()) demand_counted(subject_, lines);
        std::erase(lines, "");
        return {steps_.empty() ? subject_ : fmt::format("({},{})", subject_, fmt::join(steps_, ",")), lines};
    }

  private:
    std::string fresh(std::string_view meaning) {
        std::string name;
        for (std::string word : words_of(meaning)) {
            std::erase_if(word, [](char c) { return c < 'a'; }); // digits are kept for numbering
            if (!word.empty()) name += static_cast<char>(word.front() - 'a' + 'A') + word.substr(1);
        }
        if (name.empty()) name = "Entity";
        const int uses = ++uses_[name];
        return uses == 1 ? name : name + std::to_string(uses);
    }

    std::string line_of(const Condition& condition) {
        Literals literals;
        const std::size_t variables_before = variable_count();
        add_test(condition.test, follow(condition, literals), literals);
        if (!condition.negated) return joined(literals);
        if (literals.empty()) return "#false";
        const bool is_one_atom = literals.size() == 1 && variable_count() == variables_before;
        if (is_one_atom && condition.test.values.size() <= 1) return "not " + literals.front();
        return fmt::format("#count {{ 1 : {} }} = 0", joined(literals));
    }

    /// Adds the literals that walk the condition's path, and returns the variable at its end.
    std::string follow(const Condition& condition, Literals& literals) {
        std::string here = subject_;
        std::string kind = kind_.asp();
        Path walked;
        bool only_upwards = true;
        for (const Step& step : condition.path) {
            walked.push_back(step);
            only_upwards = only_upwards && step.move == Step::Move::parent;
            if (step.move == Step::Move::root) {
                here = "root";
            } else if (const auto named = ancestors_.find(walked); named != ancestors_.end()) {
                here = named->second;
            } else {
                here = take_step(step, here, kind, literals);
                // An entity has one parent, so conditions can share it. Each needs its own child.
                if (only_upwards && !condition.negated) ancestors_.emplace(walked, here);
            }
            kind = step.move == Step::Move::parent || step.move == Step::Move::child ? step.name.asp() : "_";
        }
        return here;
    }

    std::string take_step(const Step& step, const std::string& from, const std::string& kind,
                          Literals& literals) {
        const std::string to = fresh(step.name.label());
        if (step.move == Step::Move::parent) {
            literals.push_back(fmt::format("entity({},{},{})", kind, to, from));
            literals.push_back(fmt::format("entity({},_,{})", step.name.asp(), to));
        } else {
            const char* predicate = step.move == Step::Move::child ? "entity" : "linked";
            literals.push_back(fmt::format("{}({},{},{})", predicate, step.name.asp(), from, to));
            if (step.move == Step::Move::child) demand_counted(to, literals);
        }
        if (step.tag)
            literals.push_back(
                fmt::format("attribute({},{},{})", step.tag->key.asp(), to, step.tag->value.asp()));
        return to;
    }

    void demand_counted(const std::string& entity, Literals& literals) const {
        if (skips_uncounted_)
            literals.push_back(fmt::format("not derived({},{},true)", uncounted_term().asp(), entity));
    }

    void add_test(const Test& test, const std::string& entity, Literals& literals) {
        const auto atom = [&](std::string_view predicate, std::string_view value) {
            literals.push_back(
                fmt::format("{}({},{},{})", predicate, test.property.key.asp(), entity, value));
        };
        const bool is_stated = test.property.origin == Property::Origin::stated;
        const char* worked_out = test.property.origin == Property::Origin::derived ? "derived" : "measure";
        const char* predicate = is_stated ? "attribute" : worked_out;
        if (test.form == Test::Form::has) atom(predicate, "_");
        if (test.form == Test::Form::equals) {
            const std::string values = fmt::to_string(fmt::join(mapped(test.values, &Term::asp), ";"));
            atom(predicate, test.values.size() == 1 ? values : "(" + values + ")");
        }
        if (test.form != Test::Form::within) return;

        // Rounding a value down never carries it across an integer, so most bounds need no more.
        const auto is_plain = [](const std::optional<Term>& end) {
            return !end || is_int32(std::abs(end->as_number().value_or(0)) + 1);
        };
        const bool exact =
            !is_plain(test.low) || !is_plain(test.high) || !std::ranges::all_of(test.steps, is_plain);
        const auto bound = [&](Term end) {
            return exact ? fmt::format("({})", fmt::join(number_parts(end.as_number().value_or(0)), ","))
                         : end.asp();
        };
        std::string number = fresh("n");
        if (is_stated) {
            atom(exact ? "exact" : "whole", number);
        } else {
            atom(predicate, number);
            if (exact) number = fmt::format("({0}/1000000000,{0}\\1000000000,0)", number);
        }
        for (const auto& [end, sign] : {std::pair{test.low, ">="}, std::pair{test.high, "<"}}) {
            if (!end) continue;
            std::string cut = bound(*end);
            if (!test.steps.empty()) {
                steps_.push_back(fresh("step"));
                literals.push_back(fmt::format("{} = ({};{})", steps_.back(), cut,
                                               fmt::join(mapped(test.steps, bound), ";")));
                cut = steps_.back();
            }
            literals.push_back(fmt::format("{} {} {}", number, sign, cut));
        }
    }

    [[nodiscard]] std::size_t variable_count() const {
        std::size_t count = 0;
        for (const auto& [name, uses] : uses_) count += static_cast<std::size_t>(uses);
        return count;
    }

    std::map<std::string, int> uses_;
    std::map<Path, std::string> ancestors_;
    std::vector<std::string> steps_; ///< The variable of each condition with steps.
    bool skips_uncounted_;
    Term kind_;
    std::string subject_;
};

} // namespace

RuleBody rule_body(Term kind, std::span<const Condition> conditions, bool skips_uncounted) {
    return BodyWriter{kind, skips_uncounted}.write(conditions);
}

std::string rule_text(std::string_view head, const RuleBody& body) {
    if (body.lines.empty()) return fmt::format("{}.", head);
    return fmt::format("{} :-\n    {}.", head, fmt::join(body.lines, ",\n    "));
}

} // namespace chartlore
