#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace biotope {

// Agents and their brains are visited all over many megabytes, where finding a page costs more
// than reading from it. These keep such data on few, large pages where the system allows.

struct LargeBlocks {
    static void* allocate(size_t bytes);
    static void deallocate(void* block, size_t bytes);
};

template <typename T>
struct LargeAllocator {
    using value_type = T;

    LargeAllocator() = default;
    template <typename Other>
    explicit LargeAllocator(const LargeAllocator<Other>& /*other*/)
    {
    }

    T* allocate(size_t count) { return static_cast<T*>(LargeBlocks::allocate(count * sizeof(T))); }
    void deallocate(T* block, size_t count) { LargeBlocks::deallocate(block, count * sizeof(T)); }
    bool operator==(const LargeAllocator&) const = default;
};

template <typename T>
using LargeVector = std::vector<T, LargeAllocator<T>>;

/// Packs many small blocks side by side, apart from the rest of the heap. Any thread may use it.
class BlockPool {
public:
    BlockPool();
    ~BlockPool();
    BlockPool(const BlockPool&) = delete;
    BlockPool& operator=(const BlockPool&) = delete;

    void* allocate(size_t bytes);
    void deallocate(void* block, size_t bytes);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Allocates from a pool, or from the heap without one. A copy of a container is on the heap, so
/// that it may outlive the pool.
template <typename T>
struct PoolAllocator {
    using value_type = T;
    using propagate_on_container_move_assignment = std::true_type;

    PoolAllocator select_on_container_copy_construction() const
    {
        return {};
    } // NOLINT(readability-identifier-naming)

    T* allocate(size_t count)
    {
        return static_cast<T*>(pool != nullptr ? pool->allocate(count * sizeof(T))
                                               : ::operator new(count * sizeof(T)));
    }
    void deallocate(T* block, size_t count)
    {
        pool != nullptr ? pool->deallocate(block, count * sizeof(T)) : ::operator delete(block);
    }
    bool operator==(const PoolAllocator&) const = default;

    BlockPool* pool = nullptr;
};

} // namespace biotope
