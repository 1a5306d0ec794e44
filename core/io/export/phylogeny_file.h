#pragma once

#include "core/agents/life_event.h"
#include "core/history/journal.h"
#include "core/history/lineage.h"
#include "core/history/names.h"
#include "core/io/codecs/newick.h"
#include "core/io/export/record.h"
#include "core/io/export/spool.h"
#include "core/platform/files.h"

namespace biotope {

class AgentStore;

/// Every life of one population, as a table or as a Newick tree, by the path's ending. Only the
/// living are in memory.
class PhylogenyFile final : public Record {
public:
    /// `past` says when those were born who are there already.
    PhylogenyFile(const World& world, Serial population, const Lineage& past, Names names,
                  const std::string& path, const std::optional<FileMark>& earlier);

    void follow(const World& world) override;
    void finish(const World& world) override;

private:
    struct Life {
        TreeNode node;
        std::uint64_t index = 0; ///< In the order of arrival.
        Id group = 0;
        std::string ancestors = "[none]";
        // As cells, each after a comma.
        std::string genes;
        std::string birthplace;
        std::string genotypes;
    };

    /// Keeps the dead of the run's earlier table, and goes on with its living.
    void resume(const World& world, const std::string& path, const std::string& header,
                const FileMark& earlier);
    void welcome(Id agent, const Lineage::Life& origin);
    /// Takes in those that no event has announced, and notes the genes of all who are new.
    void meet(const World& world, const Lineage* past);
    void write(const Life& life, std::uint64_t step, Fate fate);
    void writeAll(std::uint64_t step, Fate fate);

    Serial m_population;
    Names m_names;
    Strings m_genes;
    Strings m_chromosomes;
    OutputFile m_file;
    std::optional<Spool<TreeNode>> m_tree;
    std::map<Id, Life> m_living;
    std::uint64_t m_lives = 0;
    std::uint64_t m_lastFounder = TreeNode::none;
    Id m_firstUnmet = 0;
};

} // namespace biotope
