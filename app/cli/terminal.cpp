#include "app/cli/terminal.h"

#include "app/arguments.h"
#include "core/base/text.h"

#include <atomic>
#include <csignal>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace biotope {
namespace {

// A signal handler can reach nothing but a global.
Interruption signalled;

void onSignal(int signal)
{
    signalled.request();
    // Batch systems and `timeout` may send SIGTERM twice; only a person repeats Ctrl-C.
    if (signal == SIGINT && isatty(0) != 0) {
        std::signal(SIGINT, SIG_DFL);
    }
}

} // namespace

void printLine(const QString& line)
{
    std::cout << line.toStdString() << '\n';
    checkStandardOutput();
}

void warn(const QString& message)
{
    std::cerr << "biotope-cli: warning: " << message.toStdString() << '\n';
}

void catchInterruptions()
{
    std::signal(SIGINT, onSignal);
    std::signal(SIGTERM, onSignal);
#ifdef SIGHUP
    // Under nohup it stays ignored.
    if (std::signal(SIGHUP, onSignal) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
    std::signal(SIGXCPU, onSignal);

#endif
}

const Interruption& interruption()
{
    return signalled;
}

Progress::Progress(const char* unit) : m_unit(unit), m_onTerminal(isatty(2) != 0)
{
    m_clock.start();
}

Progress::~Progress()
{
    if (m_shownAt > 0) {
        std::cerr << "\r\033[K";
    }
}

void Progress::show(std::uint64_t done, std::uint64_t total)
{
    if (!m_onTerminal || done == 0 || m_clock.elapsed() - m_shownAt < 250) {
        return;
    }
    m_shownAt = m_clock.elapsed();
    QString line = filled("%1 %2", done, m_unit);
    if (total > 0) {
        const auto left =
            std::llround(double(m_shownAt) / 1000 / double(done) * double(total - done));
        line = filled("%1 of %2 %3, %4 min %5 s left", done, total, m_unit, left / 60, left % 60);
    }
    std::cerr << "\r\033[K" << line.toStdString() << std::flush;
}

} // namespace biotope
