#pragma once

#include "core/agents/ids.h"
#include "core/io/export/record.h"
#include "core/io/export/step_table.h"

namespace biotope {

class AgentStore;

/// A population's agents at each sampled step.
class TrackFile final : public Record {
public:
    /// With no `columns`, it has all those of an agents file.
    TrackFile(const World& world, const AgentStore& population, const Strings& columns,
              const std::string& path, const std::optional<FileMark>& earlier);

    void sample(const World& world) override;
    bool checkpoint() override
    {
        m_table.publish();
        return true;
    }
    void finish(const World& /*world*/) override { m_table.publish(); }

private:
    Serial m_population;
    Strings m_columns;
    StepTable m_table;
    std::optional<std::uint64_t> m_lastStep;
};

} // namespace biotope
