#include "app/arguments.h"
#include "core/platform/system.h"
#include "core/run/run.h"
#include "core/scenario/memory_estimate.h"
#include "ui/arena/controls/window_accelerator.h"
#include "ui/arena/surface.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"
#include "ui/welcome/welcome.h"
#include "ui/widgets/language.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QApplication>

namespace biotope {
namespace {

struct Options {
    WorldSource source{.name = {}};
    bool asksForNothing = false; ///< Of the world, that is.
    int threads = 1;
    bool paused = false;
    std::string language;
    bool onGpu = false;
};

void checkForDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    // Qt would abort.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw Error("there is no display; biotope-cli runs worlds without one");
    }
#endif
}

void declare(const Arguments& program, Options& options)
{
    program.source(options.source, false);
    program.threads(options.threads);
    program.flag("--paused", "Opens the world without running it", options.paused);
    program.option("--lang", "CODE", "The window's language; by default the system's",
                   Arguments::into(options.language));
    program.backend(options.onGpu);
    program.then([&options] {
        checkLanguage(toQt(options.language));
        WorldSource& source = options.source;
        options.asksForNothing = source.name.empty() && !source.seed && !options.paused &&
                                 !options.onGpu && source.assignments.empty() &&
                                 source.events.empty();
        source.name = source.name.empty() ? defaultPreset : source.name;
        // A slip in what was typed is answered where it was typed. A snapshot may be huge, so it is
        // left to the window.
        if (!options.source.isSnapshot()) {
            checkStart(settingsOf(options.source));
        }
        checkForDisplay();
    });
}

} // namespace
} // namespace biotope

int main(int argc, char** argv)
{
    using namespace biotope;
    keepFreedMemory();
    Options options;
    if (const auto status =
            Arguments::parse("biotope", "A workbench for artificial life.", argc, argv,
                             [&](Arguments program) { declare(program, options); })) {
        return *status;
    }

    chooseOpenGlFormat();
    int qtArguments = 1;
    const QApplication application(qtArguments, argv);
    QApplication::setApplicationName("biotope");
    QApplication::setApplicationDisplayName("Biotope");
    QGuiApplication::setDesktopFileName("org.biotope.Biotope");
    useLanguage(toQt(options.language));
    applyTheme(preferredTheme());

    DocumentSession session(options.threads);
    MainWindow window(session);
    window.resume();
    if (options.asksForNothing && Welcome::isDue()) {
        window.greet();
    } else {
        session.open(options.source);
    }
    if (options.onGpu) {
        session.useAccelerator(makeWindowAccelerator(&session));
    }
    session.setTempo(&Tempo::running, !options.paused);
    return QApplication::exec();
}
