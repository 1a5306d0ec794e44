#pragma once

#include <QElapsedTimer>
#include <QString>

#include "core/base/interruption.h"
#include <cstdint>

namespace biotope {

/// A result, to stdout.
void printLine(const QString& line);

/// To stderr.
void warn(const QString& message);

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
    QElapsedTimer m_clock;
    qint64 m_shownAt = 0;
};

} // namespace biotope
