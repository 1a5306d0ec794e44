#pragma once

#include "core/history/lineage.h"
#include "core/run/live/frame.h"
#include "core/run/live/observer.h"

#include <deque>

namespace biotope {

class World;

/// The pinned agent, followed from step to step so that its death is never missed.
class Selection final : public Observer {
public:
    void pin(const World& world, const std::optional<AgentKey>& key);
    /// When a followed agent dies, its killer is pinned in its place, or else its youngest child.
    void setFollowed(bool followed) { m_followed = followed; }
    void stepped(const Run& run, StepReport /*report*/) override { changed(run); }
    void changed(const Run& run) override;
    void jumped(const Run& run) override;
    /// Brings the inspection up to date, if the agent lives.
    void refresh(const World& world, float lag);

    const std::optional<Inspection>& inspection() const { return m_inspection; }
    const std::optional<Obituary>& obituary() const { return m_obituary; }
    /// Says whose place it has taken, if anybody's.
    const std::string& handover() const { return m_handover; }
    /// Its meals and children: their totals, and the latest since it was pinned.
    std::vector<Inspection::Section> story(const Run& run);
    std::optional<AgentKey> pinned() const
    {
        return m_inspection ? std::optional(m_inspection->key) : std::nullopt;
    }
    /// Nothing once it is dead.
    std::optional<AgentKey> living() const
    {
        return m_inspection && !m_obituary ? std::optional(m_inspection->key) : std::nullopt;
    }

private:
    void note(const World& world, const std::string& what);
    void handOver(const Run& run, const LifeEvent& death);

    bool m_followed = false;
    std::string m_handover;
    std::optional<Inspection> m_inspection;
    std::optional<Obituary> m_obituary;
    std::optional<Lineage::Life>
        m_life; ///< It is kept, because a lineage forgets the childless dead.
    std::deque<Inspection::Fact> m_diary;
    std::uint64_t m_noted = 0; ///< The step whose events the diary has.
};

} // namespace biotope
