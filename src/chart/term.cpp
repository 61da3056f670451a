#include "chart/term.hpp"

#include "support/random.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <limits>
#include <mutex>
#include <unordered_map>

namespace chartlore {
namespace {

constexpr double billion = 1e9;

bool is_constant(std::string_view text) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    constexpr std::string_view rest = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    return text.find_first_of(letters) == 0 && text.find_first_not_of(rest) == std::string_view::npos &&
           text != "not";
}

} // namespace

struct Term::Pool {
    /// About 2 MB of them.
    static constexpr std::size_t permanent_terms = 8192;

    /// It is never destroyed, since a thread that was left behind may outlive main().
    static Pool& instance() {
        static Pool& pool = *new Pool;
        return pool;
    }

    std::mutex mutex;
    std::unordered_map<std::string, Interned> terms;
};

Term::Term(Data data) {
    Pool& pool = Pool::instance();
    const std::scoped_lock lock{pool.mutex};
    const auto [entry, is_new] = pool.terms.try_emplace(data.asp);
    Interned& interned = entry->second;
    if (is_new) {
        interned.hash = hash_text(data.asp);
        interned.is_permanent = pool.terms.size() <= Pool::permanent_terms;
        static_cast<Data&>(interned) = std::move(data);
    }
    if (!interned.is_permanent) ++interned.copies;
    data_ = &interned;
}

// The count only falls to zero under the lock, so no thread can find a term that another is freeing.
void Term::release() noexcept {
    for (std::size_t copies = data_->copies; copies > 1;) {
        if (data_->copies.compare_exchange_weak(copies, copies - 1)) return;
    }
    Pool& pool = Pool::instance();
    decltype(pool.terms)::node_type freed; // outlives the lock, since it releases its parts in turn
    const std::scoped_lock lock{pool.mutex};
    if (--data_->copies == 0) freed = pool.terms.extract(data_->asp);
}

Term::Term() : data_{nullptr} {
    static const Term empty{Data{.asp = "()"}};
    *this = empty;
}

Term Term::text(std::string_view text) {
    return is_constant(text) ? Term{Data{.asp = std::string{text}, .label = std::string{text}}}
                             : string(text);
}

Term Term::string(std::string_view text) {
    std::string asp = "\"";
    for (const char c : text) {
        switch (c) {
        case '"': asp += "\\\""; break;
        case '\\': asp += "\\\\"; break;
        case '\n': asp += "\\n"; break;
        case '\0': asp += "\uFFFD"; break; // clingo's strings end at a NUL
        default: asp += c;
        }
    }
    return Term{Data{.asp = asp + '"', .label = std::string{text}}};
}

Term Term::number(double value) {
    const auto [billions, units, billionths] = number_parts(value);
    const double held = (billions * billion) + units + (billionths / billion);
    if (is_int32(held)) {
        const std::string digits = fmt::to_string(static_cast<std::int32_t>(held));
        return Term{Data{.asp = digits, .label = digits, .number = held}};
    }
    std::string label = fmt::format("{:.{}f}", held, std::abs(held) < 1e6 ? 9 : 3);
    label.erase(label.find_last_not_of('0') + 1);
    if (label.ends_with('.')) label.pop_back();
    return Term{Data{
        .asp = fmt::format("real({},{},{})", billions, units, billionths), .label = label, .number = held}};
}

Term Term::function(std::string_view name, std::vector<Term> arguments) {
    if (!name.empty() && arguments.empty())
        return Term{Data{.asp = std::string{name}, .label = std::string{name}}};
    const bool lone = name.empty() && arguments.size() == 1;
    std::string asp =
        fmt::format("{}({}{})", name, fmt::join(mapped(arguments, &Term::asp), ","), lone ? "," : "");
    std::string label = name.empty() ? fmt::to_string(fmt::join(mapped(arguments, &Term::label), ".")) : asp;
    return Term{Data{.asp = std::move(asp), .label = std::move(label), .parts = std::move(arguments)}};
}

std::strong_ordering Term::operator<=>(const Term& other) const {
    if (*this == other) return std::strong_ordering::equal;
    constexpr double last = std::numeric_limits<double>::infinity();
    const double mine = as_number().value_or(last);
    const double theirs = other.as_number().value_or(last);
    if (mine != theirs) return mine < theirs ? std::strong_ordering::less : std::strong_ordering::greater;
    return asp() <=> other.asp();
}

std::array<std::int32_t, 3> number_parts(double value) {
    const double size = std::min(std::abs(value), 2e18);
    auto whole = static_cast<std::int64_t>(size);
    std::int64_t billionths = std::llround((size - std::floor(size)) * billion);
    constexpr std::int64_t base = 1'000'000'000;
    whole += billionths / base;
    billionths %= base;
    if (size > 0 && whole == 0 && billionths == 0) billionths = 1;
    const auto with_sign = [&](std::int64_t part) {
        return static_cast<std::int32_t>(value < 0 ? -part : part);
    };
    return {with_sign(whole / base), with_sign(whole % base), with_sign(billionths)};
}

bool is_int32(double value) {
    return value == std::floor(value) && std::abs(value) <= std::numeric_limits<std::int32_t>::max();
}

} // namespace chartlore
