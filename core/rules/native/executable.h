#pragma once

#include "core/rules/ir/word.h"

#include <asmjit/x86.h>
#include <functional>
#include <memory>
#include <vector>

namespace biotope::rules {

/// Machine code in pages of its own. They are written first, and only then made executable.
class Executable {
public:
    /// It writes some functions, and returns the labels of their entries.
    using Writer = std::function<std::vector<asmjit::Label>(asmjit::x86::Compiler&)>;

    /// The same key must stand for the same code, which is then shared among all worlds and
    /// threads. Null if the system allows no such pages.
    static std::shared_ptr<const Executable> of(const std::vector<Word>& key, const Writer& write);

    explicit Executable(const Writer& write);
    ~Executable();
    Executable(const Executable&) = delete;
    Executable& operator=(const Executable&) = delete;

    template <typename Function>
    Function* entry(size_t index) const
    {
        return reinterpret_cast<Function*>(static_cast<char*>(m_pages) + m_entries[index]);
    }

private:
    void* m_pages = nullptr;
    size_t m_size = 0;
    std::vector<size_t> m_entries; ///< Empty if it has failed.
};

} // namespace biotope::rules
