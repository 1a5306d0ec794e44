#pragma once

#include "core/io/file_plan.h"
#include "core/io/source.h"
#include "core/world/condition.h"

namespace biotope {

struct PopulationFile {
    QString population;
    QString path;

    /// From "POP=FILE".
    static PopulationFile parse(const QString& text);
};

/// What `biotope-cli run` is asked for. An empty path asks for nothing.
struct HeadlessPlan {
    std::uint64_t steps = 0;
    std::vector<Condition> until;
    std::vector<PopulationFile> place;
    std::vector<PopulationFile> release;
    std::vector<PopulationFile> agents;
    std::vector<PopulationFile> genomes;
    std::vector<PopulationFile> lineages;
    std::vector<PopulationFile> fields; ///< Their `population` is a name such as "grass.height".
    QString statistics;
    std::uint64_t every = 1;
    QString snapshot;
    std::uint64_t checkpoint = 0;
    QString image;
    QString video;
    int imageWidth = 0; ///< With 0, the arena's own proportions.
    int imageHeight = 0;

    /// Both throw an InputError for what cannot be done.
    FilePlan checkFiles(const Source& source) const;
    void checkPopulations(const World& world) const;

    bool writesAnything() const;
};

} // namespace biotope
