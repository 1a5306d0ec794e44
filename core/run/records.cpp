#include "core/run/records.h"
#include "core/history/packed_state.h"
#include "core/io/export/events_file.h"
#include "core/io/export/file_marks.h"
#include "core/io/export/pedigree_file.h"
#include "core/io/export/phylogeny_file.h"
#include "core/io/export/step_table.h"
#include "core/io/export/track_file.h"
#include "core/run/run_state.h"

namespace biotope {
namespace {

/// Steps that a graphics card has taken cannot be repeated, so this lies after them.
const Timeline::Keyframe& earliest(const Timeline& timeline, Moment end)
{
    std::uint64_t first = timeline.first();
    for (const Timeline::Gap& gap : timeline.gaps) {
        first = gap.to <= end.step ? gap.to : first;
    }
    return *std::ranges::find_if(timeline.keyframes, [&](const Timeline::Keyframe& keyframe) {
        return keyframe.moment.step >= first;
    });
}

} // namespace

PopulationFile PopulationFile::parse(const std::string& text)
{
    const PopulationFile file{before(text, '='), after(text, '=')};
    if (file.path.empty()) {
        throw InputError(Text::tr("write POPULATION=FILE, not \"%1\""), text);
    }
    return file;
}

const AgentStore& agentsOf(const World& world, const std::string& population)
{
    const AgentStore& agents = world.population(population);
    if (agents.kind().isField()) {
        throw InputError(Text::tr("%1 is a field, and has no agents; --field writes its cells"),
                         population);
    }
    return agents;
}

std::multimap<std::string, std::unique_ptr<Record>>
RecordPlan::open(const World& world, const Ancestry& ancestry, const Names& names,
                 const std::vector<FileMark>& marks) const
{
    std::multimap<std::string, std::unique_ptr<Record>> records;
    if (!events.empty()) {
        records.emplace(events,
                        std::make_unique<EventsFile>(world, events, findMark(marks, events)));
    }
    for (const auto& [population, path] : tracks) {
        records.emplace(path, std::make_unique<TrackFile>(world, agentsOf(world, population),
                                                          columns, path, findMark(marks, path)));
    }
    for (const auto& [population, path] : phylogenies) {
        const AgentStore& agents = agentsOf(world, population);
        records.emplace(path, std::make_unique<PhylogenyFile>(world, agents.serial(),
                                                              ancestry.of(agents).lineage, names,
                                                              path, findMark(marks, path)));
    }
    for (const auto& [population, path] : pedigrees) {
        if (findMark(marks, path)) {
            refuseToReplacePast(path);
        }
        records.emplace(path, std::make_unique<PedigreeFile>(
                                  world, agentsOf(world, population).serial(), path));
    }
    return records;
}

std::uint64_t ReplayableRun::record(RecordPlan plan, Machine& machine,
                                    const std::function<void(double)>& progress) const
{
    std::vector<std::pair<PopulationFile*, Serial>> subjects;
    for (auto* files : {&plan.tracks, &plan.phylogenies, &plan.pedigrees}) {
        for (PopulationFile& file : *files) {
            subjects.emplace_back(&file, scenario.serialOf(file.population));
        }
    }
    const Timeline::Keyframe& keyframe = earliest(timeline, end);
    RunState present(unpacked(*keyframe.state), *keyframe.ancestry, keyframe.moment, machine);
    const World& world = *present.world;
    const auto advance = [&] {
        progress(double(present.moment.step - keyframe.moment.step) /
                 double(end.step - keyframe.moment.step + 1));
        present.advance(timeline);
    };
    // What was done before the first step is part of the start, and a population may come later.
    const auto hasBegun = [&] {
        return timeline.commandAt(present.moment) == nullptr &&
               std::ranges::all_of(subjects,
                                   [&](auto subject) { return world.find(subject.second); });
    };
    while (present.moment < end && !hasBegun()) {
        advance();
    }
    for (const auto& [file, serial] : subjects) {
        file->population = world.scenario().plan(serial).name;
    }

    const std::uint64_t first = world.steps();
    const auto records = plan.open(world, present.ancestry, names);
    for (bool more = true; more;) {
        more = present.moment < end;
        if (!more ||
            (world.steps() % plan.every == 0 && timeline.commandAt(present.moment) == nullptr)) {
            std::ranges::for_each(records,
                                  [&](const auto& record) { record.second->sample(world); });
        }
        if (more) {
            advance();
            std::ranges::for_each(records,
                                  [&](const auto& record) { record.second->follow(world); });
        }
    }
    if (world.hash() != hash) {
        throw InputError(Text::tr("this version of Biotope does not repeat the saved run exactly, "
                                  "so it cannot record it"));
    }
    std::ranges::for_each(records, [&](const auto& record) { record.second->finish(world); });
    return first;
}

} // namespace biotope
