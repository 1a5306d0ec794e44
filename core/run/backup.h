#pragma once

#include "core/world/world.h"

namespace biotope {

/// Makes a world's steps all or nothing. It keeps a recent state and the commands since, from which
/// a world that a failed step has torn is made again.
class Backup {
public:
    /// If the step throws, the world is as it was before it.
    void step(World& world);
    /// After a command has been carried out.
    void log(const World& world, const Command& command);

private:
    void renew(const World& world);
    void restore(World& world, std::uint64_t step) const;

    std::optional<WorldState> m_state;
    std::vector<std::pair<std::uint64_t, Command>> m_commands;
    double m_copySeconds = 0;
    double m_secondsSince = 0; ///< Of the steps that would have to be repeated.
    double m_stepSeconds = 0;
};

} // namespace biotope
