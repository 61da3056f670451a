#include "asp/datalog/database.hpp"

#include <utility>

namespace chartlore::asp::datalog {

std::uint64_t Database::key_of(std::size_t index, const Value* arguments) const {
    std::uint64_t key = start_of(index);
    for (const std::size_t position : program_->indexes[index].positions)
        key = extended(key, arguments[position]);
    return key;
}

bool Database::add(std::size_t predicate, const Value* arguments) {
    const std::vector<std::size_t>& indexes = program_->indexes_of[predicate];
    const std::size_t arity = program_->predicates[predicate].arity;
    for (std::uint32_t link = first(key_of(indexes.front(), arguments)); link != 0; link = entry(link).next) {
        if (std::equal(arguments, arguments + arity, this->arguments(entry(link)))) return false;
    }
    const auto offset = static_cast<std::uint32_t>(values_.size());
    values_.insert(values_.end(), arguments, arguments + arity);
    atoms_.emplace_back(predicate, Entry{offset});
    for (const std::size_t index : indexes) {
        if (2 * used_slots_ >= slots_.size()) grow();
        const std::uint64_t key = key_of(index, arguments);
        Slot& slot = slots_[slot_of(key)];
        if (slot.first == 0) ++used_slots_;
        entries_.push_back({offset, slot.first});
        slot = {key, static_cast<std::uint32_t>(entries_.size() - 1)};
    }
    return true;
}

void Database::grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.first != 0) slots_[slot_of(slot.key)] = slot;
    }
}

} // namespace chartlore::asp::datalog
