#pragma once

#include "core/io/files.h"
#include "core/io/record.h"

namespace biotope {

inline constexpr std::string_view eventsHeader =
    "step,event,population,id,other_population,other_id,cause,x,y\n";

/// Appends a row for each birth, death and meal of the latest step or command.
void appendEvents(const World& world, std::string& rows);

class EventsFile final : public Record {
public:
    explicit EventsFile(const QString& path) : m_file(path), m_rows(eventsHeader) {}

    void follow(const World& world) override;
    void finish(const World& world) override;

private:
    OutputFile m_file;
    std::string m_rows; ///< Those that have not been written.
};

} // namespace biotope
