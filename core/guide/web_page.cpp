#include "core/guide/web_page.h"
#include "core/guide/trials.h"
#include "core/io/codecs/base64.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/run/run.h"
#include "core/scenario/memory_estimate.h"

namespace biotope {

namespace {

/// The rest is for its pictures, its past and a second world for repeats.
constexpr double mostWorldBytes = browserMemory / 4;
constexpr size_t mostSnapshotBytes = 100 << 20;

/// The same world with `share` of its agents and cells, as crowded as before.
Scenario shrunk(Scenario scenario, double share)
{
    const auto scale = [](Settings& settings, ParameterHandle handle, double factor) {
        const double low = settings.parameters()[handle.index].allowed.low;
        settings.set(handle, std::max(std::floor(settings.value(handle) * factor), low));
    };
    for (const ParameterHandle side : {worldParameter.width, worldParameter.height}) {
        scale(scenario.world, side, std::sqrt(share));
    }
    for (PopulationPlan& plan : scenario.populations) {
        for (const auto& factors : plan.kind->capacity.demands) {
            scale(plan.settings, factors.front(), share);
        }
    }
    return scenario;
}

} // namespace

WebPlayer WebPlayer::find(const Strings& folders)
{
    Strings paths{environmentVariable("BIOTOPE_PLAYER").value_or("")};
    if (paths.front().empty()) {
        for (const std::string& folder :
             concatenated(folders, {pathIn(programFolder(), "../share/biotope")})) {
            paths.push_back(pathIn(folder, "player.js"));
        }
    }
    const auto found = std::ranges::find_if(paths, isPlainFile);
    if (found == paths.end()) {
        throw Error(Text::tr("%1: the web player has not been built; scripts/build-web builds it"),
                    paths.back());
    }
    return {readFile(*found, 64 << 20)};
}

void checkFitsInBrowser(const Scenario& scenario)
{
    const double needed = bytesNeeded(scenario);
    if (needed <= mostWorldBytes) {
        return;
    }
    double share = mostWorldBytes / needed;
    while (share > 1e-9 && bytesNeeded(shrunk(scenario, share)) > mostWorldBytes) {
        share *= 0.95;
    }
    const Scenario smaller = shrunk(scenario, share);
    Strings settings;
    for (const Scenario::Entry& entry : smaller.entries()) {
        if (entry.value != scenario.entry(entry.key()).value) {
            settings.push_back(entry.key() + '=' + entry.parameter->text(entry.value));
        }
    }
    const std::string problem =
        filled(Text::tr("this world would need %1 of memory, and one in a web page may take %2"),
               byteSizeText(needed), byteSizeText(mostWorldBytes));
    // Zones and events may ask for more than the settings do.
    throw bytesNeeded(smaller) > mostWorldBytes
        ? InputError("%1", problem)
        : InputError(Text::tr("%1; it would fit with %2"), problem, joined(settings, ", "));
}

Snapshot snapshotForPage(const Run& run, const Looks& looks, const Annotations& annotations)
{
    Snapshot page;
    if (!annotations.lesson.empty()) {
        page.world = startOfLesson(run, looks);
    } else if (run.isAtStart()) {
        page.world = run.start();
        page.world.scenario.looks = looks;
    } else {
        page = run.snapshotOfPresent();
        page.world.scenario.looks = looks;
    }
    annotations.giveTo(page.world.scenario);
    checkFitsInBrowser(page.world.scenario);
    page.start = page.world;
    return page;
}

std::string webPage(const Snapshot& snapshot, const WebPlayer& player, ThreadPool& pool)
{
    const std::string world = encodeSnapshot(snapshot, pool);
    if (world.size() > mostSnapshotBytes) {
        throw InputError(
            Text::tr("this world takes %1 when it is saved, and a web page may hold %2"),
            byteSizeText(double(world.size())), byteSizeText(mostSnapshotBytes));
    }
    const bool isLinked = !player.address.empty();
    // The policy holds the page to what it promises: it asks no server for anything.
    return filled(R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:%1; worker-src blob:; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<link rel="icon" href="data:,">
<title>%2</title>
</head>
<body>
<noscript>%3</noscript>
<script id="world" type="application/octet-stream">%4</script>
%5
</body>
</html>
)",
                  isLinked ? " * file:" : "", markupText(snapshot.world.scenario.title),
                  markupText(Text::tr("This world needs JavaScript.")), toBase64(world),
                  isLinked ? "<script src=\"" + markupText(player.address) + "\"></script>"
                           : "<script>" + player.script + "</script>");
}

} // namespace biotope
