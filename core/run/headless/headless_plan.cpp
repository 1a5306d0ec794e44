#include "core/run/headless/headless_plan.h"
#include "core/io/export/field_file.h"
#include "core/io/export/lineage_file.h"
#include "core/io/export/links_file.h"
#include "core/io/genome/vcf_file.h"
#include "core/world/world.h"

namespace biotope {

FilePlan HeadlessPlan::checkFiles(const InputFiles& ofSource) const
{
    FilePlan files(ofSource);
    for (const auto* inputs : {&fill, &place, &release}) {
        for (const PopulationFile& file : *inputs) {
            files.reads(file.path);
        }
    }
    files.writesSnapshot(snapshot);
    for (const std::string& path : {statistics, image, video, records.events}) {
        files.writes(path);
    }
    for (const auto* outputs : {&agents, &genomes, &variants, &lineages, &fields, &links,
                                &records.tracks, &records.phylogenies, &records.pedigrees}) {
        for (const PopulationFile& file : *outputs) {
            files.writes(file.path);
        }
    }
    return files;
}

void HeadlessPlan::checkPopulations(const World& world) const
{
    for (const PopulationFile& file : lineages) {
        if (world.population(file.population).parents() == nullptr) {
            throw InputError(Text::tr("%1 have no parents, and so no lineage"), file.population);
        }
        checkLineagePath(file.path);
    }
    for (const auto* files : {&release, &genomes}) {
        for (const PopulationFile& file : *files) {
            if (!world.population(file.population).kind().genetics.inheritsAnything()) {
                throw InputError(Text::tr("%1 have no genes"), file.population);
            }
        }
    }
    for (const PopulationFile& file : variants) {
        checkHasLoci(world.population(file.population), file.population);
    }
    for (const PopulationFile& file : agents) {
        agentsOf(world, file.population);
    }
    for (const auto& [population, agent] : traces) {
        if (const KindSpec& kind = world.population(population).kind();
            !kind.written && kind.traits.empty()) {
            throw InputError(Text::tr("%1 have no written rules to trace"), population);
        }
    }
    for (const PopulationFile& file : fields) {
        checkFieldName(world, file.population);
    }
    for (const PopulationFile& file : links) {
        checkLinksFile(world, file.population, file.path);
    }
}

bool HeadlessPlan::readsWorldAt(std::uint64_t step) const
{
    const bool samples = !statistics.empty() || !records.tracks.empty() || !until.empty();
    return (samples && step % records.every == 0) || (checkpoint > 0 && step % checkpoint == 0);
}

bool HeadlessPlan::writesAnything() const
{
    return !(statistics + snapshot + image + video).empty() || !agents.empty() ||
           !genomes.empty() || !variants.empty() || !lineages.empty() || !fields.empty() ||
           !links.empty() || !records.empty();
}

} // namespace biotope
