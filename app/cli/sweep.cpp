#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/lab/sweep_file.h"

namespace biotope {

namespace {

struct SweepOptions {
    SweepPlan plan{.source = {.name = {}}};
    SweepJob job;
    QStringList toMerge;
};

void sweep(SweepOptions& options)
{
    SweepJob& job = options.job;
    if (!options.toMerge.isEmpty()) {
        if (!options.plan.source.name.isEmpty() || !options.plan.variations.isEmpty()) {
            throw InputError("--merge takes only the shards' files and --out");
        }
        mergeSweeps(options.toMerge, job.path);
        return;
    }
    if (options.plan.source.name.isEmpty()) {
        throw InputError("SOURCE is required; see --help");
    }
    if (options.plan.source.seed) {
        throw InputError("a sweep runs the seeds from 1 to --seeds, and takes no --seed");
    }
    job.path.replace("{shard}", toText(job.shard.index));

    const Sweep sweep(options.plan);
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
    command.source(plan.source, false);
    command.repeated("--vary", "KEY=VALUES",
                     "A list a,b,c or a range FROM:TO:COUNT; may be repeated",
                     [&plan](const QString& text) { plan.variations << text; });
    command.option("--seeds", "N", "Runs each combination with the seeds 1 to N; by default 1",
                   Arguments::into(plan.seeds, 1));
    command.option("--steps", "N", "Steps in each run; by default 600",
                   Arguments::into(plan.steps, 0));
    command.option("--every", "N", "Also writes a row at each multiple of N",
                   Arguments::into(plan.every, 1));
    command.required("--out", "FILE.csv",
                     "The table of results; {shard} becomes the shard's number",
                     Arguments::into(job.path));
    command.threads(job.threads);
    command.flag("--resume", "Keeps the runs that the file already holds", job.resume);
    command.option("--shard", "I/N",
                   "Takes one of N shares, counted from 0; auto asks Slurm or MPI",
                   [&job](const QString& text) { job.shard = Shard::parse(text); });
    command.list("--merge", "FILE.csv", "Runs nothing, and joins these shards' files into --out",
                 [options](const QString& text) { options->toMerge << text; });
    command.then([options] { sweep(*options); });
}

} // namespace biotope
