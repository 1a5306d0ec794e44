#pragma once

#include "core/history/journal.h"

namespace biotope {

class OutputFile;

/// A CSV file whose rows begin with their step, and that grows while a world runs.
class StepTable {
public:
    /// If the file is this run's own past, as `earlier` says, its rows before the step `first`
    /// stay.
    StepTable(const std::string& path, const std::string& header,
              const std::optional<FileMark>& earlier, std::uint64_t first);
    ~StepTable();
    StepTable(const StepTable&) = delete;
    StepTable& operator=(const StepTable&) = delete;

    void add(std::string_view rows);
    /// Makes the rows so far safe from a kill. The first time, this replaces any older file.
    void publish();

private:
    void write();

    std::string m_path;
    std::unique_ptr<OutputFile> m_draft; ///< Until it is published.
    std::string m_rows;                  ///< Those that have not been written.
};

/// For a file of the run's own past that cannot be continued.
[[noreturn]] void refuseToReplacePast(const std::string& path);

} // namespace biotope
