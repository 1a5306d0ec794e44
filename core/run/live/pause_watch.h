#pragma once

#include "core/measure/condition.h"
#include "core/run/live/observer.h"
#include "core/run/live/requests.h"

namespace biotope {

class World;

/// Says when a world is to pause itself, as a Tempo asks.
class PauseWatch final : public Observer {
public:
    explicit PauseWatch(std::function<void(const std::string& reason)> pause)
        : m_pause(std::move(pause))
    {
    }

    /// A condition that holds already pauses the world only when it has become true anew.
    void watch(const Tempo& tempo, const Run& run);

    void stepped(const Run& run, StepReport report) override;
    void changed(const Run& run) override;
    void jumped(const Run& run) override;
    bool needsStep(std::uint64_t step) const override { return step == m_tempo.pauseAtStep; }

private:
    bool holds(const World& world) const;

    std::function<void(const std::string&)> m_pause;
    Tempo m_tempo;
    std::optional<Watch> m_condition;
    bool m_held = false;
};

} // namespace biotope
