#include "draw/heap.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace chartlore::draw {

JSRuntime* Heap::new_runtime() {
    static constexpr JSMallocFunctions functions{allocate, release, resize, size_of};
    return JS_NewRuntime2(&functions, this);
}

void* Heap::take(std::size_t size, std::size_t limit) noexcept {
    const std::size_t bytes = sizeof(Header) + size;
    if (held_ + bytes > limit) return nullptr;
    try {
        void* memory = size > most_kept ? ::operator new(bytes) : small_blocks_.allocate(bytes);
        held_ += bytes;
        return memory;
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

void* Heap::allocate(JSMallocState* state, std::size_t size) noexcept {
    if (size > state->malloc_limit) return nullptr;
    Heap& heap = *static_cast<Heap*>(state->opaque);
    size = (size + step - 1) / step * step;
    Header* freed = size > most_kept ? nullptr : heap.free_[size / step];
    if (freed != nullptr) heap.free_[size / step] = freed->next_free;
    void* memory = freed != nullptr ? freed : heap.take(size, state->malloc_limit);
    if (memory == nullptr) return nullptr;
    heap.in_use_ = state->malloc_size += size; // by which QuickJS knows when to look for cycles
    return new (memory) Header{size, nullptr} + 1;
}

void Heap::release(JSMallocState* state, void* block) noexcept {
    if (block == nullptr) return;
    Heap& heap = *static_cast<Heap*>(state->opaque);
    Header* header = static_cast<Header*>(block) - 1;
    heap.in_use_ = state->malloc_size -= header->size;
    if (header->size > most_kept) {
        heap.held_ -= sizeof(Header) + header->size;
        ::operator delete(header);
    } else {
        header->next_free = std::exchange(heap.free_[header->size / step], header);
    }
}

void* Heap::resize(JSMallocState* state, void* block, std::size_t size) noexcept {
    void* moved = size == 0 ? nullptr : allocate(state, size);
    if (moved == nullptr && size > 0) return nullptr;
    if (moved != nullptr && block != nullptr) std::memcpy(moved, block, std::min(size, size_of(block)));
    release(state, block);
    return moved;
}

std::size_t Heap::size_of(const void* block) noexcept {
    return block == nullptr ? 0 : (static_cast<const Header*>(block) - 1)->size;
}

} // namespace chartlore::draw
