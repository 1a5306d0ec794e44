#include "app/cli/commands.h"
#include "core/guide/web_page.h"
#include "core/platform/files.h"
#include "core/run/run.h"

namespace biotope {

namespace {

struct ExportOptions {
    WorldSource source;
    std::string out;
    std::string player;
};

void exportPage(const ExportOptions& options)
{
    checkWritable(options.out);
    const WebPlayer player =
        options.player.empty() ? WebPlayer::find() : WebPlayer{.address = options.player};
    // Before any of it is allocated.
    if (!options.source.isSnapshot()) {
        const Scenario settings = settingsOf(options.source);
        at(options.source.name, [&] { checkFitsInBrowser(settings); });
    }
    Machine machine;
    const Run run(options.source, machine);
    run.inputs().protectFrom(options.out);
    const Scenario& scenario = run.world().scenario();
    writeFile(options.out, at(options.source.name, [&] {
                  return webPage(snapshotForPage(run, scenario.looks, Annotations::of(scenario)),
                                 player, machine.pool);
              }));
}

} // namespace

void declareExport(const Arguments& program)
{
    const Arguments command =
        program.command("export", "Writes a world or a lesson as one web page that runs it");
    const auto options = std::make_shared<ExportOptions>();
    command.source(options->source);
    command.required("--out", "FILE.html", "The page", Arguments::into(options->out));
    command.option("--player", "URL",
                   "Where the page loads player.js from, so that many can share it",
                   Arguments::into(options->player));
    command.then([options] { exportPage(*options); });
}

} // namespace biotope
