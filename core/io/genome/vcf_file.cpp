#include "core/io/genome/vcf_file.h"
#include "core/agents/agent_store.h"
#include "core/agents/kind_spec.h"
#include "core/platform/files.h"

namespace biotope {

void checkHasLoci(const AgentStore& population, const std::string& name)
{
    if (population.kind().genetics.chromosomes.empty()) {
        throw InputError(Text::tr("%1 have no chromosomes; rules declare one with loci()"), name);
    }
}

void writeVcf(const AgentStore& population, const std::string& path)
{
    std::vector<std::pair<Id, size_t>> rows;
    population.forMembers([&](size_t row) { rows.emplace_back(population.idAt(row), row); });
    std::ranges::sort(rows);
    const std::vector<ChromosomeSpec>& chromosomes = population.kind().genetics.chromosomes;

    OutputFile file(path);
    file.write("##fileformat=VCFv4.2\n##source=Biotope\n");
    for (const ChromosomeSpec& chromosome : chromosomes) {
        file.write(filled("##contig=<ID=%1,length=%2>\n", chromosome.key, chromosome.sites));
    }
    file.write("##INFO=<ID=AC,Number=A,Type=Integer,Description=\"Copies of the allele 1\">\n"
               "##INFO=<ID=AN,Number=1,Type=Integer,Description=\"Copies of the site\">\n"
               "##FORMAT=<ID=GT,Number=1,Type=String,Description=\"Genotype\">\n"
               "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO");
    file.write(rows.empty() ? "" : "\tFORMAT");
    for (const auto& [agent, row] : rows) {
        file.write('\t' + toText(agent));
    }
    file.write("\n");
    for (const ChromosomeSpec& spec : chromosomes) {
        for (size_t site = 0; site < spec.sites; ++site) {
            std::string genotypes = rows.empty() ? "" : "\tGT";
            size_t ones = 0;
            for (const auto& [agent, row] : rows) {
                const Chromosome& own = population[spec.column][row];
                genotypes +=
                    {'\t', own.allele(0, site) ? '1' : '0', '|', own.allele(1, site) ? '1' : '0'};
                ones += size_t(own.dosage(site));
            }
            file.write(filled("%1\t%2\t.\tA\tT\t.\tPASS\tAC=%3;AN=%4", spec.key, site + 1, ones,
                              2 * rows.size()) +
                       genotypes + '\n');
        }
    }
    file.commit();
}

} // namespace biotope
