#pragma once

#include "core/base/bytes.h"
#include "core/base/random.h"

#include <array>
#include <optional>

namespace biotope {

/// Two strands of sites, each of which has the allele 0 or 1.
class Chromosome {
public:
    static constexpr size_t maxSites = 10'000;

    /// Chances, for each site and for each two neighbouring ones.
    struct Meiosis {
        double mutation = 0;
        double recombination = 0.5;
    };

    Chromosome() = default;
    /// Each allele is 1 with this chance.
    static Chromosome drawn(size_t sites, double frequency, std::uint64_t key);
    /// The first strand comes from the mother. Without a father it is her clone, but for mutations.
    static Chromosome childOf(const Chromosome& mother, const Chromosome* father, Meiosis chances,
                              std::uint64_t key);
    /// From two strings of 0 and 1. An InputError for any others.
    static Chromosome parse(const std::array<std::string, 2>& strands);

    size_t sites() const { return m_sites; }
    bool allele(size_t strand, size_t site) const
    {
        return (words(strand)[site / 64] >> site % 64 & 1) != 0;
    }
    /// 0, 1 or 2. It is 0 beyond the end.
    int dosage(size_t site) const
    {
        return site < m_sites ? int(allele(0, site)) + int(allele(1, site)) : 0;
    }
    /// The sum of all dosages.
    size_t ones() const;
    size_t heterozygousSites() const;
    std::string text(size_t strand) const;
    /// A bit for each site, from the lowest. Those beyond the end are 0.
    std::span<const std::uint64_t> words(size_t strand) const
    {
        return std::span(m_words).subspan(strand * m_words.size() / 2, m_words.size() / 2);
    }

    void write(ByteWriter& writer) const;
    static Chromosome read(ByteReader& reader);
    bool operator==(const Chromosome&) const = default;

private:
    explicit Chromosome(size_t sites) : m_words((sites + 63) / 64 * 2), m_sites(sites) {}
    std::span<std::uint64_t> strand(size_t number)
    {
        return std::span(m_words).subspan(number * m_words.size() / 2, m_words.size() / 2);
    }
    void clearSpareBits();

    std::vector<std::uint64_t> m_words;
    size_t m_sites = 0;
};

} // namespace biotope
