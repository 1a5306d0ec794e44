#pragma once

#include "core/run/accelerator.h"
#include "core/run/run.h"

namespace biotope {

/// The accelerator has failed. The run is whole, as it was when it last caught up.
class AcceleratorFailed : public Error {
public:
    using Error::Error;
};

/// Lets an Accelerator run ahead of a Run, and brings the run up to date when someone needs it.
class Offload {
public:
    explicit Offload(std::shared_ptr<Accelerator> accelerator)
        : m_accelerator(std::move(accelerator))
    {
    }

    Accelerator& accelerator() const { return *m_accelerator; }
    /// How many steps the accelerator is ahead.
    std::uint64_t lead() const { return m_lead; }

    /// An Error if the accelerator cannot take this world.
    void load(const Run& run);
    void step(const Run& run);
    Image picture(const Run& run, const SceneRequest& request);
    /// Afterwards the run may be read or changed. Says whether it has moved on.
    bool catchUp(Run& run);
    /// Whether this is one of the steps at which the statistics and the timeline are brought up to
    /// date. They are `rarity` times as far apart as usual, and further where a copy costs more.
    bool catchUpIsDue(const Run& run, std::uint64_t rarity = 1) const;
    /// For a run that has been replaced.
    void discard()
    {
        m_lead = 0;
        m_loaded = false;
    }

private:
    std::shared_ptr<Accelerator> m_accelerator;
    bool m_loaded = false;
    std::uint64_t m_lead = 0;
};

} // namespace biotope
