#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/lab/sweep_file.h"
#include "core/lab/sweep_merge.h"

namespace biotope {

namespace {

struct SweepOptions {
    SweepPlan plan{.source = {.name = {}}};
    SweepJob job;

    std::string design;
    Strings toMerge;
};

void sweep(SweepOptions& options)
{
    SweepJob& job = options.job;
    if (!options.toMerge.empty()) {
        if (!options.plan.source.name.empty() || !options.plan.variations.empty() ||
            !options.design.empty()) {
            throw InputError("--merge takes only the shards' files, --out and --summary");
        }
        mergeSweeps(options.toMerge, job.path, job.summary);
        return;
    }
    if (options.plan.source.name.empty()) {
        throw InputError("SOURCE is required; see --help");
    }
    if (job.shard.count > 1 && !job.summary.empty() && contains(job.path, "{shard}") &&
        !contains(job.summary, "{shard}")) {
        throw InputError("a shard summarises only its own runs; put {shard} in --summary, or give "
                         "--summary to --merge");
    }
    job.path = replaced(job.path, "{shard}", toText(job.shard.index));
    job.summary = replaced(job.summary, "{shard}", toText(job.shard.index));

    if (!options.design.empty()) {
        options.plan.design = Design::read(options.design);
    }

    const Sweep sweep(std::move(options.plan));
    std::ranges::for_each(sweep.warnings(), warn);
    job.warn = warn;
    catchInterruptions();
    Progress progress("runs");
    job.run(sweep, [&](size_t done, size_t total) {
        progress.show(done, total);
        return !interruption().requested();
    });
}

} // namespace

void declareSweep(const Arguments& program)
{
    const Arguments command =
        program.command("sweep", "Runs every combination of some settings, with several seeds");
    const auto options = std::make_shared<SweepOptions>();
    SweepPlan& plan = options->plan;
    SweepJob& job = options->job;
    command.source(plan.source, false, true);
    command.rewind(plan.source);
    command.repeated("--vary", "KEY=VALUES",
                     "A list a,b,c or a range FROM:TO:COUNT; may be repeated",
                     [&plan](const std::string& text) { plan.variations.push_back(text); });
    command.option("--design", "FILE.csv", "A column for each key and a row for each setting",
                   Arguments::into(options->design));
    command.option("--seeds", "N|A:B",
                   "Runs each setting with the seeds 1 to N, or A to B; by default 1",
                   [&plan](const std::string& text) { plan.seeds = Seeds::parse(text); });
    command.option("--steps", "N",
                   "Steps in each run; by default 600, or without end if --until is given",
                   Arguments::into(plan.steps, 0));
    command.until(plan.until);
    command.measure(plan.measured);
    command.option("--every", "N", "Also writes a row at each multiple of N",
                   Arguments::into(plan.every, 1));
    command.option("--average", "FROM:TO",
                   "Gives each statistic's mean and deviation over these steps",
                   [&plan](const std::string& text) { plan.average = StepSpan::parse(text); });
    command.required("--out", "FILE.csv",
                     "The table of results; {shard} becomes the shard's number",
                     Arguments::into(job.path));
    command.option("--summary", "FILE.csv",
                   "Each setting's means, deviations and 95% intervals; also with --merge",
                   Arguments::into(job.summary));
    command.threads(job.threads);
    command.flag("--resume", "Refuses a file of another sweep, instead of replacing it",
                 job.resume);
    command.option("--shard", "I/N",
                   "Takes one of N shares, counted from 0; auto asks Slurm or MPI",
                   [&job](const std::string& text) { job.shard = Shard::parse(text); });
    command.list("--merge", "FILE.csv", "Runs nothing, and joins these shards' files into --out",
                 [options](const std::string& text) { options->toMerge.push_back(text); });
    command.then([options] { sweep(*options); });
}

} // namespace biotope
