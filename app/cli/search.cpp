// The commands fit, explore and repeat.
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/version.h"
#include "core/lab/search/exploration.h"
#include "core/lab/search/fit.h"
#include "core/lab/search/miniature.h"
#include "core/lab/search/repeat.h"
#include "core/lab/search/search_job.h"
#include "core/platform/files.h"
#include "core/platform/paths.h"
#include "core/run/run.h"

namespace biotope {

namespace {

struct SearchOptions {
    std::string out;
    std::string companion;
    int threads = 1;
    bool json = false;
};

/// A line for each value, under its path through the objects.
void printFacts(const Json& facts, const std::string& path)
{
    for (const auto& [name, value] : facts.items()) {
        const std::string key = path.empty() ? name : path + '.' + name;
        if (value.is_object()) {
            printFacts(value, key == "parameters" || key == "axes" ? std::string() : key);
        } else {
            printLine(padded(key + ' ', 32) +
                      (value.is_string() ? textOf(value) : jsonLine(value)));
        }
    }
}

void perform(SettingsSearch& search, const SearchOptions& options)
{
    SearchJob job(search, options.out, options.companion);
    const Strings told = search.warnings();
    std::ranges::for_each(told, warn);
    catchInterruptions();
    {
        Progress progress("runs");
        size_t resumed = 0;
        const auto proceed = [&] {
            progress.show(search.done() - resumed, search.runs() - resumed);
            return !interruption().requested();
        };
        bool goesOn = job.resume(options.threads, proceed);
        for (resumed = search.done(); goesOn && search.done() < search.runs();) {
            goesOn = job.advance(options.threads, proceed);
        }
    }
    if (search.done() < search.runs()) {
        warn(filled("stopped after %1 of %2 runs; with --out, the same command goes on from there",
                    search.done(), search.runs()));
        return;
    }
    std::ranges::for_each(slice(search.warnings(), told.size()), warn);
    job.finish(options.threads);
    if (!leadsToStandardOutput(options.out) && !leadsToStandardOutput(options.companion)) {
        options.json ? printLine(jsonLine(search.summary())) : printFacts(search.summary(), {});
    }
}

void declareSearch(const Arguments& command, SearchPlan& plan, SearchOptions& options,
                   const char* outHelp)
{
    command.source(plan.source);
    command.rewind(plan.source);
    command.repeated("--free", "KEY=LOW:HIGH",
                     "A parameter to choose; without a range, its slider's; may be repeated",
                     [&plan](const std::string& text) { plan.free.push_back(text); });
    command.option("--runs", "N", "By default 1000", Arguments::into(plan.runs, 1, maxStudyRuns));
    command.option("--out", "FILE.csv", outHelp, Arguments::into(options.out));
    command.threads(options.threads);
    command.flag("--json", "Prints the summary as one JSON object", options.json);
}

void requireEnding(const char* flag, const std::string& path, const char* ending)
{
    if (!path.empty() && !isStream(path) && extensionOf(path) != ending) {
        throw InputError("%1: \"%2\" must end in .%3", flag, path, ending);
    }
}

} // namespace

void declareFit(const Arguments& program)
{
    const Arguments command = program.command("fit", "Finds the settings that explain some data");
    const auto plan = std::make_shared<FitPlan>();
    const auto options = std::make_shared<SearchOptions>();
    declareSearch(command, *plan, *options, "A weighted sample of the settings that fit");
    command.required("--target", "FILE.csv", "A step or a time, and a column for each statistic",
                     Arguments::into(plan->targetName));
    command.option("--save", "FILE.toml", "The scenario of the best run",
                   Arguments::into(options->companion));
    command.then([plan, options] {
        if (plan->free.empty()) {
            throw InputError("--free is required; see --help");
        }
        requireEnding("--save", options->companion, "toml");
        plan->targetBytes = readFile(plan->targetName, Target::maxBytes);
        Fit fit(*plan);
        perform(fit, *options);
    });
}

void declareExplore(const Arguments& program)
{
    const Arguments command = program.command("explore", "Maps what a world can do");
    const auto plan = std::make_shared<ExplorePlan>();
    const auto options = std::make_shared<SearchOptions>();
    const auto isSmall = std::make_shared<bool>();
    declareSearch(command, *plan, *options, "A row for each bin that is filled");
    command.repeated("--axis", "STAT[=LOW:HIGH]",
                     "Up to two; by default picture.detail and picture.motion",
                     [plan](const std::string& text) { plan->axes.push_back(text); });
    command.option("--best", "STAT", "A bin keeps the run with the most of it",
                   Arguments::into(plan->best));
    command.option("--bins", "N", "Along each axis; by default 8",
                   Arguments::into(plan->bins, 2, ExplorePlan::maxBins));
    command.option("--steps", "N", "Steps in each run; by default 600",
                   Arguments::into(plan->steps, 0));
    command.option("--image", "FILE.png", "A picture of each bin's world",
                   Arguments::into(options->companion));
    command.flag("--small", "Runs a small part of the world, as dense as the whole", *isSmall);
    command.flag("--random", "Only draws random settings, as a control", plan->isRandom);
    command.then([plan, options, isSmall] {
        requireEnding("--image", options->companion, "png");
        if (*isSmall) {
            append(plan->source.assignments, miniatureOf(settingsOf(plan->source)));
        }
        plan->keepsPictures = !options->companion.empty();
        Exploration exploration(*plan);
        perform(exploration, *options);
    });
}

void declareRepeat(const Arguments& program)
{
    const Arguments command =
        program.command("repeat", "Runs a sweep or a search again, and compares every hash");
    const auto options = std::make_shared<SearchOptions>();
    command.required("NOTE", "", "The .json file beside its table", Arguments::into(options->out));
    command.threads(options->threads);
    command.then([options] {
        const bool isTable =
            extensionOf(options->out) == "csv" && pathExists(notePath(options->out));
        const std::string path = isTable ? notePath(options->out) : options->out;
        const Json note = readNote(path);
        catchInterruptions();
        const auto agrees = at(path, [&] {
            Progress progress("runs");
            return repeatStudy(note, options->threads, [&](size_t done, size_t total) {
                progress.show(done, total);
                return !interruption().requested();
            });
        });
        if (agrees == false) {
            throw Error("%1: the hashes differ. The note is from Biotope %2, and this is %3", path,
                        optionalTextIn(note, "version"), buildVersion());
        }
        if (agrees) {
            printLine("every hash agrees");
        }
    });
}

} // namespace biotope
