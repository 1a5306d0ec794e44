#include "app/cli/commands.h"
#include "app/cli/terminal.h"

namespace biotope {

void declarePresets(const Arguments& program)
{
    program.command("presets", "Lists the built-in worlds").then([] {
        for (const std::string& name : concatenated(presetNames(), lessonNames())) {
            printLine(padded(name, 16) + ' ' + presetScenario(name).description);
        }
    });
}

} // namespace biotope
