#pragma once

#include "core/base/interruption.h"
#include "core/text/strings.h"

#include <cstdint>

namespace biotope {

/// A result, to stdout.
void printLine(const std::string& line);

/// To stderr.
void warn(const std::string& message);

/// From now on Ctrl-C, SIGTERM, SIGHUP and SIGXCPU only request interruption(). A second Ctrl-C
/// ends the program.
void catchInterruptions();
const Interruption& interruption();

/// One line on stderr, rewritten a few times a second, and only on a terminal.
class Progress {
public:
    explicit Progress(const char* unit);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// `total` is 0 where it is not known.
    void show(std::uint64_t done, std::uint64_t total);

private:
    const char* m_unit;

    bool m_onTerminal;
    double m_began = Interruption::now();
    double m_shownAt = 0; ///< In seconds since then.
};

} // namespace biotope
