#include "app/cli/commands.h"
#include "app/cli/terminal.h"

namespace biotope {

void declarePresets(const Arguments& program)
{
    program.command("presets", "Lists the built-in worlds").then([] {
        for (const std::string& name : presetNames()) {
            printLine(padded(name, 14) + ' ' + presetScenario(name).description);
        }
    });
}

} // namespace biotope
