#pragma once

#include "core/io/export/file_plan.h"
#include "core/io/load/world_source.h"
#include "core/measure/condition.h"
#include "core/run/records.h"

namespace biotope {

class Accelerator;

/// What `biotope-cli run` is asked for. An empty path asks for nothing.
struct HeadlessPlan {
    std::uint64_t steps = 0;
    std::vector<Condition> until;
    std::vector<PopulationFile> fill; ///< Named as `fields` are.
    std::vector<PopulationFile> place;
    std::vector<PopulationFile> release;
    std::vector<PopulationFile> agents;
    std::vector<PopulationFile> genomes;
    std::vector<PopulationFile> variants; ///< As VCF.
    std::vector<PopulationFile> lineages;
    std::vector<PopulationFile> fields; ///< Their `population` is a name such as "grass.height".
    std::vector<PopulationFile> links;  ///< And theirs one such as "person.friends".
    std::vector<std::pair<std::string, Id>> traces; ///< Those whose last step is wanted.
    std::string statistics;
    Strings measured;   ///< The keys of extra statistics.
    RecordPlan records; ///< Its `every` is also that of the statistics and the video.
    std::string snapshot;
    std::uint64_t checkpoint = 0;
    std::string image;
    std::string video;
    int imageWidth = 0; ///< With 0, the arena's own proportions.
    int imageHeight = 0;
    Viewpoint view; ///< Of the image and the video. With no width, the whole arena.
    bool plain = false;
    bool noWakes = false;
    std::shared_ptr<Accelerator> accelerator; ///< To step and draw with, if it can.

    bool draws() const { return !image.empty() || !video.empty(); }

    /// Both throw an InputError for what cannot be done.
    FilePlan checkFiles(const InputFiles& ofSource) const;
    void checkPopulations(const World& world) const;

    bool writesAnything() const;
    /// Whether anything but the video reads the world at this step.
    bool readsWorldAt(std::uint64_t step) const;
};

} // namespace biotope
