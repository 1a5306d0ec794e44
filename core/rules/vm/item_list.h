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

    /// Adds many, with its place in registers, and with no branch that the processor must guess.
    class Sieve {
    public:
        explicit Sieve(ItemList& list) : m_list(list) { resume(); }
        ~Sieve() { m_list.length = size_t(m_next - m_list.items); }
        Sieve(const Sieve&) = delete;
        Sieve& operator=(const Sieve&) = delete;

        /// The item's other parts are left as they were.
        template <typename... Parts>
        [[gnu::always_inline]] void addIf(bool wanted, Parts... parts)
        {
            if (m_next == m_end) [[unlikely]] {
                m_list.length = m_list.room;
                m_list.makeRoom(16);
                resume();
            }
            Word* part = m_next->data();
            ((*part++ = parts), ...);
            m_next += wanted ? 1 : 0;
        }

    private:
        void resume()
        {
            m_next = m_list.items + m_list.length;
            m_end = m_list.items + m_list.room;
        }

        ItemList& m_list;
        Words* m_next = nullptr;
        Words* m_end = nullptr;
    };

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
