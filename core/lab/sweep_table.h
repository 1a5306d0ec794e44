#pragma once

#include "core/platform/files.h"

#include <optional>
#include <vector>

namespace biotope {

/// Where each run's rows lie in a sweep's file, which may be larger than the memory.
class SweepTable {
public:
    struct Block {
        size_t run;
        std::uint64_t seed;
        size_t line;
        std::uint64_t begin;
        std::uint64_t end = 0;
        std::uint64_t lastStep = 0;
        std::optional<bool> stopped; ///< Known only in a sweep with conditions.

        /// Whether it has the last row of its run.
        bool isWhole(std::uint64_t sweepsLastStep) const
        {
            return stopped.value_or(lastStep == sweepsLastStep);
        }
    };

    /// An InputError if this is no sweep's file. A last line without an end was cut short, and is
    /// left out.
    explicit SweepTable(const std::string& path);

    const std::string& path() const { return m_path; }
    /// Empty if the file was cut short within it.
    const std::string& header() const { return m_header; }
    const std::vector<Block>& blocks() const { return m_blocks; }
    /// With line ends as Biotope writes them.
    std::string text(const Block& block);
    /// Windows does not replace a file that is open.
    void close() { m_file = File(); }

private:
    std::string m_path;
    File m_file;
    std::string m_header;
    std::vector<Block> m_blocks;
};

} // namespace biotope
