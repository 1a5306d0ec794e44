#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/life/registry.h"
#include "core/scenario/scenario.h"

namespace biotope {

namespace {

void printTable(const std::string& title, const ParameterList& parameters)
{
    printLine(filled("\n## %1\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|", title));
    for (const Parameter& parameter : parameters.all()) {
        printLine(
            filled("| `%1` | %2 | %3 | %4%5 |", parameter.key, parameter.text(parameter.initial),
                   parameter.allowedText(), parameter.help,
                   std::string(parameter.effect == Effect::OnRestart ? " Needs a restart." : "") +
                       (parameter.byPlace ? " May vary by place." : "")));
    }
}

void printStatistics(const KindSpec& kind)
{
    if (!kind.statistics.empty()) {
        printLine("\n| Statistic | Meaning |\n|---|---|");
    }
    for (const Statistic& statistic : kind.statistics) {
        printLine(filled("| `%1` | %2 |", statistic.key, statistic.meaning));
    }
    for (const ExtraStatistic& extra : kind.extras) {
        printLine(filled("| `%1` | %2 Only if it is asked for. |", extra.declared.key,
                         extra.declared.meaning));
    }
    Strings genes;
    for (const Gene& gene : kind.genetics.genes) {
        genes.push_back(gene.key);
    }
    if (!genes.empty()) {
        printLine(filled("\nGenes: `%1`.", joined(genes, "`, `")));
    }
}

constexpr const char* commonStatistics = R"(
## Statistics of every population

| Statistic | Meaning |
|---|---|
| `count` | The living. Cadavers are not counted. |
| `births` | Those born or regrown so far. Founders and those that a user adds are not counted. |
| `deaths` | Those that have died or been eaten so far. Those that a user removes are not counted. |
| `births_refused` | The births that `max_count` has prevented so far. While it rises, the limit sets the numbers, and not food or death. |
| `GENE_mean`, `GENE_min`, `GENE_max` | For each gene, its mean, least and greatest value among the living. |
| `GENE_q1`, `GENE_q3` | Its lower and upper quartile. Only if they are asked for. |
| `count@ZONE`, `GENE_mean@ZONE` | The same of those in a zone, without its soft edge. A solid zone holds nobody. |

A statistic has no value when there is nothing to take it from: a mean or an extreme of the extinct, a
gene that is switched off, or the contrast of an empty trail. It is then an empty cell in CSV, `null`
in JSON and a gap in a chart. A sweep's plot leaves it out of its means, and no condition holds for it.

Some take long, and are measured only if they are asked for: with `--measure`, in a condition, by name
from Python, or by a chart in the window.)";

} // namespace

void declareReference(const Arguments& program)
{
    program.command("reference", "Prints every kind's parameters and statistics as Markdown")
        .then([] {
            printLine("# Parameters\n\n`biotope-cli reference` prints this page from the "
                      "declarations. A full key is `world.KEY` or\n`POPULATION.KEY`. A preset may "
                      "differ from the defaults; `biotope-cli params PRESET` shows its values.");
            printLine(commonStatistics);
            printTable("world", worldParameter);
            printTable("world, only in a zone", groundParameter);
            for (const KindPointer& kind : builtInKinds().all()) {
                printTable(kind->name, kind->parameters);
                printStatistics(*kind);
            }
        });
}

} // namespace biotope
