#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/io/codecs/csv.h"
#include "core/run/run.h"
#include "core/scenario/keys.h"

namespace biotope {

void declareParams(const Arguments& program)
{
    const Arguments command = program.command("params", "Lists a source's parameters as CSV");
    const auto source = std::make_shared<WorldSource>();
    command.source(*source);
    command.then([source] {
        const Scenario scenario = settingsOf(*source);
        printLine("key,value,min,max,unit,description");
        for (const Scenario::Entry& entry : allEntries(scenario)) {
            const Parameter& parameter = *entry.parameter;
            const bool numeric = parameter.words().empty();
            std::string help = translated(parameter.help);
            if (parameter.type == ValueType::Choice) {
                help += " One of: " + parameter.allowedText() + '.';
            }
            if (parameter.effect == Effect::OnRestart) {
                help += " Needs a restart.";
            }
            printLine(joined(Strings{csvText(entry.key()), parameter.text(entry.value),
                                     numeric ? toText(parameter.allowed.low) : "",
                                     numeric ? toText(parameter.allowed.high) : "", parameter.unit,
                                     csvText(help)},
                             ','));
        }
    });
}

} // namespace biotope
