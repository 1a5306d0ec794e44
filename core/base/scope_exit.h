#pragma once

#include <utility>

namespace biotope {

/// Does something at the end of its scope, however that is left.
template <typename Action>
class ScopeExit {
public:
    explicit ScopeExit(Action action) : m_action(std::move(action)) {}
    ~ScopeExit()
    {
        if (m_active) {
            m_action();
        }
    }
    ScopeExit(const ScopeExit&) = delete;
    ScopeExit& operator=(const ScopeExit&) = delete;

    void dismiss() { m_active = false; }

private:
    Action m_action;
    bool m_active = true;
};

} // namespace biotope
