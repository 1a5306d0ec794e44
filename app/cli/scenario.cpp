#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/io/scenario_file.h"
#include "core/run/run.h"

namespace biotope {

void declareScenario(const Arguments& program)
{
    const Arguments command =
        program.command("scenario", "Prints a source's settings as a commented scenario file");
    const auto source = std::make_shared<Source>();
    command.source(*source);
    command.then([source] {
        printLine(
            QString::fromUtf8(scenarioText(settingsOf(*source), Detail::Explained)).trimmed());
    });
}

} // namespace biotope
