#pragma once

#include "core/agents/ids.h"
#include "core/io/export/record.h"
#include "core/io/export/spool.h"

#include <map>

namespace biotope {

/// Every life of one population with both its parents, as msprime's `parse_pedigree` reads it.
class PedigreeFile final : public Record {
public:
    PedigreeFile(const World& world, Serial population, const std::string& path);

    void follow(const World& world) override;
    void finish(const World& world) override;

private:
    struct Life {
        Id id = 0;
        std::array<std::optional<Id>, 2> parents;
        double born = 0; ///< A little after its step, if that was a parent's too.
    };
    struct Living {
        double born;
        bool isParent = false;
    };

    void welcome(Life life);
    /// Takes in those that no event has announced.
    void meet(const World& world);

    Serial m_population;
    OutputFile m_file;
    Spool<Life> m_lives;
    std::uint64_t m_count = 0;
    std::map<Id, Living> m_living;
    Id m_firstUnmet = 0;
    double m_latest = 0;
};

} // namespace biotope
