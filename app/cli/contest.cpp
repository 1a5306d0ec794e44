#include "core/lab/contest.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/run/run.h"

namespace biotope {

namespace {

struct ContestOptions {
    WorldSource source;
    Contest contest;
    std::string against = "naive";
    int threads = 1;
    bool json = false;
    bool keepOthers = false;
};

std::string firstWithBrains(const Scenario& scenario)
{
    for (const PopulationPlan& plan : scenario.populations) {
        if (!plan.kind->genetics.sourcesOfNovelty.empty()) {
            return plan.name;
        }
    }
    throw InputError("no population of this world has brains");
}

void hold(ContestOptions& options)
{
    Contest& contest = options.contest;
    Machine machine(1);
    const Run run(options.source, machine);
    contest.scenario = run.world().present();
    at(options.source.name, [&] {
        if (contest.population.empty()) {
            contest.population = firstWithBrains(contest.scenario);
        }
        contest.champions = contestantsOf(run.world(), contest.population);
    });
    if (options.keepOthers) {
        contest.keepOthers(run.world());
    }
    if (!at("--against", [&] { return contest.chooseHandicap(options.against); })) {
        const Run rivals(WorldSource{options.against}, machine);
        contest.rivals =
            at(options.against, [&] { return contestantsOf(rivals.world(), contest.population); });
        const AgentStore& own = run.world().population(contest.population);
        at(options.against,
           [&] { checkHeredity(own.kind(), own.settings(), contest.rivals.front()); });
        for (const std::string& note :
             adaptationOf(own.kind(), own.settings(), contest.rivals.front())) {
            warn(options.against + ": " + note);
        }
    }

    catchInterruptions();
    const Contest::Result result = [&] {
        Progress progress("rounds");
        return at(options.against, [&] {
            return contest.hold(options.threads, [&](size_t done) {
                progress.show(done, contest.rounds);
                return !interruption().requested();
            });
        });
    }();
    if (result.rounds == 0) {
        return;
    }
    printLine(filled(
        options.json ? R"({"share": %1, "low": %2, "high": %3, "rounds": %4, "draws": %5})"
                     : "share  %1\nlow    %2\nhigh   %3\nrounds %4\ndraws  %5",
        result.share.mean, result.share.low, result.share.high, result.rounds, result.draws));
}

} // namespace

void declareContest(const Arguments& program)
{
    const Arguments command = program.command("contest", "Measures what evolution gained");
    const auto options = std::make_shared<ContestOptions>();
    command.source(options->source);
    command.option("--population", "POP", "By default the first that has brains",
                   Arguments::into(options->contest.population));
    command.option(
        "--against", "RIVALS",
        "naive (the default), no-hidden, a snapshot, or blind:SENSE, such as blind:threat",
        Arguments::into(options->against));
    command.option("--rounds", "N", "By default 20",
                   Arguments::into(options->contest.rounds, 1, Contest::maxRounds));
    command.option("--steps", "N", "Steps in each round; by default 3600",
                   Arguments::into(options->contest.steps, 0));
    command.flag("--keep-others", "Other populations keep their evolved genomes",
                 options->keepOthers);
    command.threads(options->threads);
    command.flag("--json", "Prints the result as one JSON object", options->json);
    command.then([options] { hold(*options); });
}

} // namespace biotope
