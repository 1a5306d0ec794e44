#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/platform/system.h"

int main(int argc, char** argv)
{
    using namespace biotope;
    keepFreedMemory();
    const auto status = Arguments::parse("biotope-cli", "Runs Biotope's worlds without a display.",
                                         argc, argv, [&](Arguments program) {
                                             program.needsCommand();
                                             declarePresets(program);
                                             declareParams(program);
                                             declareScenario(program);
                                             declareReference(program);
                                             declareRun(program, {argv + 1, argv + argc});
                                             declareExport(program);
                                             declareSweep(program);
                                             declareFit(program);
                                             declareExplore(program);
                                             declareRepeat(program);
                                             declareContest(program);
                                             declareBrain(program);
                                         });
    return status.value_or(interruption().requested() ? Interrupted : Done);
}
