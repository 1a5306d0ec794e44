#pragma once

#include "core/rules/vm/runtime.h"

namespace biotope::rules {

/// An item is a reference and perhaps its offset or its link's weight, or any other value's parts.
/// Machine code uses the members directly, which it could not do with a std::vector.
struct ItemList {
    ItemList() = default;
    ~ItemList() { delete[] items; }
    ItemList(const ItemList&) = delete;
    ItemList& operator=(const ItemList&) = delete;

    std::span<Words> all() const { return {items, length}; }

    /// For so many more.
    void makeRoom(size_t more)
    {
        if (length + more > room) {
            grow(std::max(length + more, 2 * room));
        }
    }

    void add(const Words& item)
    {
        makeRoom(1);
        items[length++] = item;
    }

    /// With their offsets.
    void add(const Nearby& found, Word firstReference)
    {
        const size_t count = found.count;
        makeRoom(count);
        const std::int32_t* rows = found.rows.data();
        const float* dx = found.dx.data();
        const float* dy = found.dy.data();
        Words* added = items + std::exchange(length, length + count);
        for (size_t index = 0; index < count; ++index) {
            added[index][0] = firstReference + rows[index];
            added[index][1] = wordOf(dx[index]);
            added[index][2] = wordOf(dy[index]);
        }
    }

    Words* items = nullptr;
    size_t length = 0;
    size_t room = 0;

private:
    [[gnu::noinline]] void grow(size_t wanted)
    {
        auto* larger = new Words[wanted]();
        std::copy_n(items, length, larger);
        delete[] std::exchange(items, larger);
        room = wanted;
    }
};

} // namespace biotope::rules
