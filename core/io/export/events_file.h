#pragma once

#include "core/io/export/record.h"
#include "core/io/export/step_table.h"

namespace biotope {

class EventsFile final : public Record {
public:
    EventsFile(const World& world, const std::string& path, const std::optional<FileMark>& earlier);

    void follow(const World& world) override;
    bool checkpoint() override
    {
        m_table.publish();
        return true;
    }
    void finish(const World& /*world*/) override { m_table.publish(); }

private:
    StepTable m_table;
    std::string m_rows; ///< Only kept for its room.
};

} // namespace biotope
