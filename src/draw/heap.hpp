#pragma once

#include <quickjs/quickjs.h>

#include <array>
#include <memory_resource>

namespace chartlore::draw {

/// The memory of one QuickJS runtime, which this must outlive. Vega makes and drops so many small objects
/// that a general allocator takes a fifth of its time, so freed ones wait here in a list for each size.
class Heap {
  public:
    [[nodiscard]] JSRuntime* new_runtime();

    /// The bytes in use or waiting. The runtime's limit on memory applies to these.
    [[nodiscard]] std::size_t held() const { return held_; }

    [[nodiscard]] std::size_t in_use() const { return in_use_; }

  private:
    static constexpr std::size_t step = 16;
    static constexpr std::size_t most_kept = 512;

    /// Stands before each block.
    struct alignas(step) Header {
        std::size_t size;
        Header* next_free;
    };

    /// Memory that has not been used before, or null.
    void* take(std::size_t size, std::size_t limit) noexcept;

    static void* allocate(JSMallocState* state, std::size_t size) noexcept;
    static void release(JSMallocState* state, void* block) noexcept;
    static void* resize(JSMallocState* state, void* block, std::size_t size) noexcept;
    static std::size_t size_of(const void* block) noexcept;

    std::pmr::monotonic_buffer_resource small_blocks_;
    std::array<Header*, most_kept / step + 1> free_{};
    std::size_t held_ = 0;
    std::size_t in_use_ = 0;
};

} // namespace chartlore::draw
