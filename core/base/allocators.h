#pragma once

#include <cstddef>
#include <vector>

namespace biotope {

// Agents and their brains are visited all over many megabytes, where finding a page costs more
// than reading from it. These keep such data on few, large pages where the system allows.

struct LargeBlocks {
    static void* allocate(size_t bytes);
    static void deallocate(void* block, size_t bytes);
};

/// Packs many small blocks side by side, apart from everything else on the heap. Any thread may
/// use it.
struct PackedBlocks {
    static void* allocate(size_t bytes);
    static void deallocate(void* block, size_t bytes);
};

template <typename T, typename Blocks>
struct Allocator {
    using value_type = T;

    Allocator() = default;
    template <typename Other>
    explicit Allocator(const Allocator<Other, Blocks>& /*other*/)
    {
    }

    T* allocate(size_t count) { return static_cast<T*>(Blocks::allocate(count * sizeof(T))); }
    void deallocate(T* block, size_t count) { Blocks::deallocate(block, count * sizeof(T)); }
    bool operator==(const Allocator&) const = default;
};

template <typename T>
using LargeVector = std::vector<T, Allocator<T, LargeBlocks>>;

} // namespace biotope
