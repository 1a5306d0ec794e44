#include "core/base/allocators.h"

#include <memory_resource>
#include <mutex>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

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

/// One for the process, as the heap is.
struct Packing {
    std::mutex mutex;
    LargeResource chunks;
    std::pmr::unsynchronized_pool_resource pools{
        {.max_blocks_per_chunk = 16384, .largest_required_pool_block = page}, &chunks};

    static Packing& shared()
    {
        static Packing packing;
        return packing;
    }
};

} // namespace

void* LargeBlocks::allocate(size_t bytes)
{
    void* block = ::operator new(bytes, alignmentFor(bytes));
#ifdef __linux__
    // Only advice: where it is refused, small pages serve as well.
    if (bytes >= hugePage) {
        madvise(block, bytes / page * page, MADV_HUGEPAGE);
    }
#endif
    return block;
}

void LargeBlocks::deallocate(void* block, size_t bytes)
{
    ::operator delete(block, alignmentFor(bytes));
}

void* PackedBlocks::allocate(size_t bytes)
{
    const std::lock_guard lock(Packing::shared().mutex);
    return Packing::shared().pools.allocate(bytes);
}

void PackedBlocks::deallocate(void* block, size_t bytes)
{
    const std::lock_guard lock(Packing::shared().mutex);
    Packing::shared().pools.deallocate(block, bytes);
}

} // namespace biotope
