#pragma once

#include <array>
#include <atomic>
#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chartlore {

/// A ground ASP term: an id, a kind, a key or a value. Terms are interned, so copying and equality
/// cost a pointer, and the only way from a user's text to ASP is `asp()`, which is always one term.
///
/// The first few thousand terms that a process makes stay for good. They hold the words that all charts use,
/// which threads can then copy without touching a counter. Any later term is freed with its last copy.
class Term {
  public:
    /// The empty tuple.
    Term();

    Term(const Term& other) noexcept : data_{other.data_} {
        if (is_counted()) data_->copies.fetch_add(1, std::memory_order_relaxed);
    }
    Term(Term&& other) noexcept : data_{other.data_} {
        if (is_counted()) other.data_ = nullptr;
    }
    Term& operator=(Term other) noexcept {
        std::swap(data_, other.data_);
        return *this;
    }
    ~Term() {
        if (is_counted()) release();
    }

    /// A constant if `text` is spelt like one, and otherwise a string.
    [[nodiscard]] static Term text(std::string_view text);
    [[nodiscard]] static Term string(std::string_view text);

    /// An integer if clingo has it. Any other number is `real(Billions,Units,Billionths)`, whose
    /// parts share its sign. Rounding to billionths never turns a number into zero.
    [[nodiscard]] static Term number(double value);

    /// `name(arguments)`, where `name` is a constant; a tuple if it is empty.
    [[nodiscard]] static Term function(std::string_view name, std::vector<Term> arguments);
    [[nodiscard]] static Term tuple(std::vector<Term> parts) { return function("", std::move(parts)); }

    [[nodiscard]] const std::string& asp() const { return data_->asp; }

    /// For people: a string's content, a number's digits, a tuple's parts joined by dots.
    [[nodiscard]] const std::string& label() const { return data_->label; }

    [[nodiscard]] std::optional<double> as_number() const { return data_->number; }
    [[nodiscard]] bool is_tuple() const { return data_->asp.starts_with('('); }
    [[nodiscard]] std::span<const Term> parts() const { return data_->parts; }

    /// Depends on the term alone, so it is the same in every run.
    [[nodiscard]] std::uint64_t hash() const { return data_->hash; }

    bool operator==(const Term&) const = default;

    /// Numbers by value, then all other terms by spelling.
    std::strong_ordering operator<=>(const Term& other) const;

  private:
    struct Data {
        std::string asp;
        std::string label;
        std::optional<double> number;
        std::vector<Term> parts;
    };
    struct Interned : Data {
        std::uint64_t hash = 0;
        bool is_permanent = false;
        mutable std::atomic<std::size_t> copies = 0;
    };
    struct Pool;

    explicit Term(Data data);

    [[nodiscard]] bool is_counted() const { return data_ != nullptr && !data_->is_permanent; }
    void release() noexcept;

    const Interned* data_;
};

/// The billions, units and billionths of `value`. Such triples sort as their numbers do.
[[nodiscard]] std::array<std::int32_t, 3> number_parts(double value);

/// Whether clingo holds `value` as a plain integer.
[[nodiscard]] bool is_int32(double value);

} // namespace chartlore

template <>
struct std::hash<chartlore::Term> {
    std::size_t operator()(const chartlore::Term& term) const { return term.hash(); }
};
