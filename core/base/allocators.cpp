#include "core/base/allocators.h"
#include "core/platform/system.h"

#include <memory_resource>
#include <mutex>
#include <new>

namespace biotope {
namespace {

constexpr size_t hugePage = size_t(2) << 20;
constexpr size_t page = 4096;

std::align_val_t alignmentFor(size_t bytes)
{
    return std::align_val_t(bytes >= hugePage ? page : 64);
}

class LargeResource : public std::pmr::memory_resource {
    void* do_allocate(size_t bytes, size_t alignment) override
    {
        return alignment <= size_t(alignmentFor(bytes))
                   ? LargeBlocks::allocate(bytes)
                   : ::operator new(bytes, std::align_val_t(alignment));
    }
    void do_deallocate(void* block, size_t bytes, size_t alignment) override
    {
        ::operator delete(block, std::max(std::align_val_t(alignment), alignmentFor(bytes)));
    }
    bool do_is_equal(const memory_resource& other) const noexcept override
    {
        return this == &other;
    }
};

} // namespace

void* LargeBlocks::allocate(size_t bytes)
{
    void* block = ::operator new(bytes, alignmentFor(bytes));
    // Only advice: where it is refused, small pages serve as well.
    if (bytes >= hugePage) {
        preferHugePages(block, bytes / page * page);
    }
    return block;
}

void LargeBlocks::deallocate(void* block, size_t bytes)
{
    ::operator delete(block, alignmentFor(bytes));
}

struct BlockPool::State {
    std::mutex mutex;
    LargeResource chunks;
    std::pmr::unsynchronized_pool_resource pools{
        {.max_blocks_per_chunk = 16384, .largest_required_pool_block = page}, &chunks};
};

BlockPool::BlockPool() : m_state(std::make_unique<State>()) {}
BlockPool::~BlockPool() = default;

void* BlockPool::allocate(size_t bytes)
{
    const std::lock_guard lock(m_state->mutex);
    return m_state->pools.allocate(bytes);
}

void BlockPool::deallocate(void* block, size_t bytes)
{
    const std::lock_guard lock(m_state->mutex);
    m_state->pools.deallocate(block, bytes);
}

} // namespace biotope
