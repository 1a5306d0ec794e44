#include "core/heredity/chromosome.h"
#include "core/rules/maths/distributions.h"
#include "core/rules/maths/elementary.h"

#include <bit>

namespace biotope {

namespace {

using rules::maths::Draws;

/// Each bit is 1 with this chance. The bits compare random numbers with it, one binary digit at a
/// time, until all are settled.
std::uint64_t randomBits(double chance, Draws& draws)
{
    std::uint64_t ones = chance < 1 ? 0 : UINT64_MAX;
    for (std::uint64_t open = ~ones; open != 0 && chance > 0;) {
        const std::uint64_t settled = open & draws.word();
        chance *= 2;
        if (chance >= 1) {
            ones |= settled;
            chance -= 1;
        }
        open &= ~settled;
    }
    return ones;
}

/// Flips each bit with this chance.
void flip(std::span<std::uint64_t> words, double chance, Draws& draws)
{
    constexpr double rare = 0.01;
    if (chance >= rare) {
        for (std::uint64_t& word : words) {
            word ^= randomBits(chance, draws);
        }
    } else if (chance > 0) {
        // The gaps between rare flips are geometric. 1 - chance would lose a tiny chance's digits.
        const double rate =
            chance < 1e-6 ? -chance * (1 + chance / 2) : rules::maths::logarithm(1 - chance);
        const auto gap = [&] {
            return std::floor(rules::maths::logarithm(1 - draws.uniform()) / rate);
        };
        for (double site = gap(); site < 64 * double(words.size());) {
            words[size_t(site) / 64] ^= std::uint64_t(1) << size_t(site) % 64;
            site += 1 + gap();
        }
    }
}

/// `gamete` is all 0 before.
void recombine(const Chromosome& parent, double recombination, Draws& draws,
               std::span<std::uint64_t> gamete)
{
    flip(gamete, recombination, draws);
    std::uint64_t side = 0 - (draws.word() >> 63);
    for (size_t index = 0; index < gamete.size(); ++index) {
        // Each bit becomes the parity of the crossovers up to it.
        std::uint64_t second = gamete[index];
        for (int shift = 1; shift < 64; shift *= 2) {
            second ^= second << shift;
        }
        second ^= side;
        side = 0 - (second >> 63);
        gamete[index] = (parent.words(0)[index] & ~second) | (parent.words(1)[index] & second);
    }
}

} // namespace

void Chromosome::clearSpareBits()
{
    for (size_t number = 0; number < 2 && m_sites % 64 != 0; ++number) {
        strand(number).back() &= (std::uint64_t(1) << m_sites % 64) - 1;
    }
}

Chromosome Chromosome::drawn(size_t sites, double frequency, std::uint64_t key)
{
    Chromosome founder(sites);
    Draws draws(key);
    flip(founder.m_words, frequency, draws);
    founder.clearSpareBits();
    return founder;
}

Chromosome Chromosome::childOf(const Chromosome& mother, const Chromosome* father, Meiosis chances,
                               std::uint64_t key)
{
    Draws draws(key);
    Chromosome child = father != nullptr ? Chromosome(mother.m_sites) : mother;
    if (father != nullptr) {
        recombine(mother, chances.recombination, draws, child.strand(0));
        recombine(*father, chances.recombination, draws, child.strand(1));
    }
    flip(child.m_words, chances.mutation, draws);
    child.clearSpareBits();
    return child;
}

Chromosome Chromosome::parse(const std::array<std::string, 2>& strands)
{
    if (strands[0].size() != strands[1].size() || strands[0].size() > maxSites ||
        (strands[0] + strands[1]).find_first_not_of("01") != std::string::npos) {
        throw InputError(
            Text::tr("a chromosome is two strands of one length, as in [\"0110\", \"0100\"]"));
    }
    Chromosome read(strands[0].size());
    for (size_t number = 0; number < 2; ++number) {
        for (size_t site = 0; site < read.m_sites; ++site) {
            read.strand(number)[site / 64] |= std::uint64_t(strands[number][site] - '0')
                                              << site % 64;
        }
    }
    return read;
}

size_t Chromosome::ones() const
{
    size_t count = 0;
    for (const std::uint64_t word : m_words) {
        count += size_t(std::popcount(word));
    }
    return count;
}

size_t Chromosome::heterozygousSites() const
{
    size_t count = 0;
    for (size_t index = 0; index < words(0).size(); ++index) {
        count += size_t(std::popcount(words(0)[index] ^ words(1)[index]));
    }
    return count;
}

std::string Chromosome::text(size_t strand) const
{
    std::string alleles(m_sites, '0');
    for (size_t site = 0; site < m_sites; ++site) {
        alleles[site] = allele(strand, site) ? '1' : '0';
    }
    return alleles;
}

// Only the bytes that hold sites are stored.
void Chromosome::write(ByteWriter& writer) const
{
    writer.put(std::uint16_t(m_sites));
    for (size_t number = 0; number < 2; ++number) {
        writer.putAll(std::as_bytes(words(number)).first((m_sites + 7) / 8));
    }
}

Chromosome Chromosome::read(ByteReader& reader)
{
    Chromosome stored(reader.get<std::uint16_t>());
    for (size_t number = 0; number < 2; ++number) {
        reader.getAll(
            std::as_writable_bytes(stored.strand(number)).first((stored.m_sites + 7) / 8));
    }
    stored.clearSpareBits();
    return stored;
}

} // namespace biotope
