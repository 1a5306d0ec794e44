#include "app/cli/terminal.h"
#include "app/arguments.h"
#include "core/text/text.h"

#include <atomic>
#include <csignal>
#include <iostream>

#ifdef _WIN32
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

void printLine(const std::string& line)
{
    std::cout << line << '\n';
    checkStandardOutput();
}

void warn(const std::string& message)
{
    std::cerr << "biotope-cli: warning: " << message << '\n';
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
#ifdef SIGBREAK
    std::signal(SIGBREAK, onSignal);
#endif
}

const Interruption& interruption()
{
    return signalled;
}

Progress::Progress(const char* unit) : m_unit(unit), m_onTerminal(isatty(2) != 0) {}

Progress::~Progress()
{
    if (m_shownAt > 0) {
        std::cerr << "\r\033[K";
    }
}

void Progress::show(std::uint64_t done, std::uint64_t total)
{
    const double now = Interruption::now() - m_began;
    if (!m_onTerminal || done == 0 || now - m_shownAt < 0.25) {
        return;
    }
    m_shownAt = now;
    std::string line = filled("%1 %2", done, m_unit);
    if (total > 0) {
        const auto left = std::llround(now / double(done) * double(total - done));
        line = filled("%1 of %2 %3, %4 min %5 s left", done, total, m_unit, left / 60, left % 60);
    }
    std::cerr << "\r\033[K" << line << std::flush;
}

} // namespace biotope
