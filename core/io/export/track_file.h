#pragma once

#include "core/agents/ids.h"
#include "core/io/export/record.h"
#include "core/io/export/step_table.h"
#include "core/io/export/unwrapping.h"

namespace biotope {

class AgentStore;

/// A population's agents at each sampled step.
class TrackFile final : public Record {
public:
    /// With no `columns`, it has all those of an agents file.
    TrackFile(const World& world, const AgentStore& population, const Strings& columns,
              const std::string& path, const std::optional<FileMark>& earlier);

    void follow(const World& world) override;
    void sample(const World& world) override;
    bool checkpoint() override
    {
        m_table.publish();
        return true;
    }
    void finish(const World& /*world*/) override { m_table.publish(); }

private:
    /// From the rows of the run's past.
    void resumeUnwrapping(Unwrapping& unwrapping, const std::string& path, const FileMark& earlier,
                          std::uint64_t now) const;

    Serial m_population;
    Strings m_columns;
    std::optional<Unwrapping> m_unwrapping; ///< Only if its columns are wanted.
    StepTable m_table;
    std::optional<std::uint64_t> m_lastStep;
};

} // namespace biotope
