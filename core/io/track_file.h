#pragma once

#include "core/io/files.h"
#include "core/io/record.h"
#include "core/world/serial.h"

namespace biotope {

class AgentStore;

/// A population's agents at each sampled step.
class TrackFile final : public Record {
public:
    /// With no `columns`, it has all those of an agents file.
    TrackFile(const AgentStore& population, const QStringList& columns, const QString& path);

    void sample(const World& world) override;
    void finish(const World& /*world*/) override { m_file.commit(); }

private:
    Serial m_population;
    QStringList m_columns;
    OutputFile m_file;
    std::optional<std::uint64_t> m_lastStep;
};

} // namespace biotope
