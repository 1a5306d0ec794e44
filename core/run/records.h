#pragma once

#include "core/base/machine.h"
#include "core/history/journal.h"
#include "core/io/export/record.h"

namespace biotope {

struct PopulationFile {
    std::string population;
    std::string path;

    /// From "POP=FILE".
    static PopulationFile parse(const std::string& text);
};

/// The files that follow a run step by step. An empty path asks for nothing.
struct RecordPlan {
    std::vector<PopulationFile> tracks;
    Strings columns; ///< Of the tracks; none for all.
    std::string events;
    std::vector<PopulationFile> phylogenies;
    std::vector<PopulationFile> pedigrees;
    std::uint64_t every = 1; ///< Steps between samples.

    bool empty() const { return tracks.empty() && !needsEvents(); }
    bool needsEvents() const
    {
        return !events.empty() || !phylogenies.empty() || !pedigrees.empty();
    }
    /// By their paths. They begin with the world as it is, or go on from the file that one of the
    /// `marks` knows. An InputError for what cannot be done.
    std::multimap<std::string, std::unique_ptr<Record>>
    open(const World& world, const Ancestry& ancestry, const Names& names,
         const std::vector<FileMark>& marks = {}) const;
};

/// An InputError for a field.
const AgentStore& agentsOf(const World& world, const std::string& population);

/// A copy of a run's past, which another thread can repeat while the run goes on.
struct ReplayableRun {
    Timeline timeline;
    Moment end;
    Names names;
    Scenario scenario; ///< At the end, for the populations' names.
    std::string hash;  ///< At the end.

    /// Repeats it from as early as it can, and writes its records. Returns that first step.
    /// `progress` is told the share that is done, and may throw Abandoned.
    std::uint64_t record(RecordPlan plan, Machine& machine,
                         const std::function<void(double)>& progress) const;
};

} // namespace biotope
