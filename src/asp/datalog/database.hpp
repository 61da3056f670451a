#pragma once

#include "asp/datalog/program.hpp"
#include "support/random.hpp"

namespace chartlore::asp::datalog {

/// The atoms that hold so far. All indexes share one hash table, which keeps a small chart cheap.
class Database {
  public:
    /// An atom under one index. A link of 0 ends the list.
    struct Entry {
        std::uint32_t offset = 0; ///< Of its arguments.
        std::uint32_t next = 0;
    };

    explicit Database(const Program& program) : program_{&program} {}

    /// A key starts from its index, and takes in the values at the index's positions in turn.
    [[nodiscard]] static std::uint64_t extended(std::uint64_t key, Value value) {
        return mix(key, static_cast<std::uint64_t>(value));
    }
    [[nodiscard]] static std::uint64_t start_of(std::size_t index) { return mix(0, index); }

    /// The link to the first atom with this key.
    [[nodiscard]] std::uint32_t first(std::uint64_t key) const { return slots_[slot_of(key)].first; }
    [[nodiscard]] const Entry& entry(std::uint32_t link) const { return entries_[link]; }
    [[nodiscard]] const Value* arguments(const Entry& entry) const { return values_.data() + entry.offset; }

    /// Returns whether the atom is new.
    bool add(std::size_t predicate, const Value* arguments);

    [[nodiscard]] std::size_t size() const { return atoms_.size(); }

    /// Each atom's predicate and the offset of its arguments.
    [[nodiscard]] std::span<const std::pair<std::size_t, Entry>> atoms() const { return atoms_; }

  private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t first = 0;
    };

    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = key & mask;
        while (slots_[slot].first != 0 && slots_[slot].key != key) slot = (slot + 1) & mask;
        return slot;
    }
    [[nodiscard]] std::uint64_t key_of(std::size_t index, const Value* arguments) const;
    void grow();

    const Program* program_;
    std::vector<Value> values_;
    std::vector<std::pair<std::size_t, Entry>> atoms_;
    std::vector<Entry> entries_{Entry{}};
    std::vector<Slot> slots_ = std::vector<Slot>(2048); ///< Enough for a chart of one view.
    std::size_t used_slots_ = 0;
};

} // namespace chartlore::asp::datalog
