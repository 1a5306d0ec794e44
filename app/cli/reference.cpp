#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/life/registry.h"
#include "core/world/scenario.h"

namespace biotope {

namespace {

void printTable(const QString& title, const ParameterList& parameters)
{
    printLine(filled("\n## %1\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|", title));
    for (const Parameter& parameter : parameters.all()) {
        printLine(filled("| `%1` | %2 | %3 | %4%5 |", parameter.key,
                         parameter.text(parameter.initial), parameter.allowedText(), parameter.help,
                         parameter.effect == Effect::OnRestart ? " Needs a restart." : ""));
    }
}

} // namespace

void declareReference(const Arguments& program)
{
    program.command("reference", "Prints every kind's parameters and statistics as Markdown")
        .then([] {
            printLine("# Parameters\n\n`biotope-cli reference` prints this page from the "
                      "declarations. A full key is `world.KEY` or\n`POPULATION.KEY`. A preset may "
                      "differ from the defaults; `biotope-cli params PRESET` shows its values.");
            printTable("world", worldParameter);
            for (const KindPointer& kind : builtInKinds().all()) {
                printTable(kind->name, kind->parameters);
                QStringList statistics{"count", "births", "deaths"};
                for (const Statistic& statistic : kind->statistics) {
                    statistics << statistic.key;
                }
                printLine(filled("\nStatistics: `%1`.", statistics.join("`, `")));
            }
        });
}

} // namespace biotope
