#include "core/lab/shard.h"
#include "core/platform/system.h"
#include "core/text/error.h"

namespace biotope {

namespace {

constexpr size_t maxShards = 1000000;

std::optional<size_t> variable(const char* name)
{
    return parseNumber<size_t>(environmentVariable(name).value_or(""));
}

Shard checked(std::optional<size_t> index, std::optional<size_t> count, const std::string& written)
{
    if (!index || !count || *index >= *count || *count > maxShards) {
        throw InputError(Text::tr("a shard is written I/N, with I from 0 to N − 1, not \"%1\""),
                         written);
    }
    return {*index, *count};
}

std::optional<Shard> ofJobArray()
{
    const auto task = variable("SLURM_ARRAY_TASK_ID");
    const auto count = variable("SLURM_ARRAY_TASK_COUNT");
    if (!task || !count) {
        return std::nullopt;
    }
    const size_t first = variable("SLURM_ARRAY_TASK_MIN").value_or(0);
    const size_t step = std::max<size_t>(variable("SLURM_ARRAY_TASK_STEP").value_or(1), 1);
    if (const auto last = variable("SLURM_ARRAY_TASK_MAX");
        last && *last != first + (*count - 1) * step) {
        throw InputError(Text::tr("this job array has gaps; give --shard I/N instead of auto"));
    }
    // It repeats one task of a larger array, whose size Slurm does not tell.
    if (*count == 1 && *task > 1) {
        throw InputError(
            Text::tr("this job array has only the task %1; give --shard %1/N instead of auto"),
            *task);
    }
    return checked((*task - first) / step, count, filled("%1/%2", *task, *count));
}

std::optional<Shard> ofLauncher()
{
    // A batch script that srun did not start has SLURM_NTASKS, but is one process.
    for (const auto& [rank, size] : {std::pair{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
                                     {"PMI_RANK", "PMI_SIZE"},
                                     {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}}) {
        if (variable(rank) && variable(size)) {
            return checked(variable(rank), variable(size),
                           filled("%1/%2", *variable(rank), *variable(size)));
        }
    }
    if (!variable("SLURM_JOB_ID") && variable("SLURM_PROCID") && variable("SLURM_NTASKS")) {
        return checked(variable("SLURM_PROCID"), variable("SLURM_NTASKS"),
                       "SLURM_PROCID/SLURM_NTASKS");
    }
    return std::nullopt;
}

} // namespace

Shard Shard::parse(const std::string& text)
{
    if (!sameName(text, "auto")) {
        return checked(parseNumber<size_t>(before(text, '/')),
                       parseNumber<size_t>(after(text, '/')), text);
    }
    const std::optional<Shard> task = ofJobArray();
    const std::optional<Shard> rank = ofLauncher();
    if (!task && !rank) {
        throw InputError(Text::tr("auto needs a Slurm job array, srun or an MPI launcher, and none "
                                  "started this program"));
    }
    // Each task of an array may launch several ranks.
    const Shard outer = task.value_or(Shard{});
    const Shard inner = rank.value_or(Shard{});
    return {outer.index * inner.count + inner.index, outer.count * inner.count, true};
}

} // namespace biotope
