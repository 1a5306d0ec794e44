#pragma once

#include "core/run/frame.h"
#include "core/run/observer.h"

namespace biotope {

class World;

/// The pinned agent, followed from step to step so that its death is never missed.
class Selection final : public Observer {
public:
    void pin(const World& world, const std::optional<AgentKey>& key);
    void stepped(const Run& run, StepReport /*report*/) override { changed(run); }
    void changed(const Run& run) override;
    void jumped(const Run& run) override;
    /// Brings the inspection up to date, if the agent lives.
    void refresh(const World& world, float lag);

    const std::optional<Inspection>& inspection() const { return m_inspection; }
    const std::optional<Obituary>& obituary() const { return m_obituary; }
    /// Nothing once it is dead.
    std::optional<AgentKey> living() const
    {
        return m_inspection && !m_obituary ? std::optional(m_inspection->key) : std::nullopt;
    }

private:
    std::optional<Inspection> m_inspection;
    std::optional<Obituary> m_obituary;
};

} // namespace biotope
