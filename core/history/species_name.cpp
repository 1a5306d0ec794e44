#include "core/history/species_name.h"

#include <array>

namespace biotope {
namespace {

constexpr std::array openings{"Vel",  "Cor",  "Lum",  "Ner", "Tal",  "Mir", "Sol",  "Gal",
                              "Zeph", "Quil", "Bryn", "Or",  "Thal", "Cal", "Del",  "Fer",
                              "Hel",  "Is",   "Lyr",  "Mel", "Nov",  "Pel", "Rhod", "Sil",
                              "Tor",  "Um",   "Xan",  "Ael", "Drac"};
constexpr std::array middles{"",   "id", "or", "an", "ell", "ith", "om", "ur", "et", "ix",
                             "ar", "ol", "im", "ys", "ad",  "en",  "ov", "ic", "al"};
constexpr std::array endings{"a",   "is",   "ia",  "on",    "ax",  "ops",  "ella", "odon", "ora",
                             "ium", "aria", "ina", "ipora", "ula", "acea", "yra",  "ides"};
constexpr std::array epithets{
    "minax",     "velox",    "lucens",  "vagans",  "audax",    "gracilis", "placida",  "tenax",
    "fugax",     "nitida",   "sagax",   "mitis",   "ferox",    "levis",    "errans",   "vigil",
    "mirabilis", "serena",   "callida", "agilis",  "cauta",    "dubia",    "elegans",  "fortis",
    "hilaris",   "insignis", "laeta",   "modesta", "nobilis",  "ornata",   "patiens",  "quieta",
    "rapida",    "simplex",  "tacita",  "undosa",  "varia",    "vivax",    "alacris",  "avida",
    "blanda",    "celer",    "curiosa", "felix",   "festiva",  "gregaria", "inquieta", "lenta",
    "lepida",    "mobilis",  "nova",    "pavida",  "pertinax", "prudens",  "robusta",  "sollers",
    "strenua",   "timida",   "valida"};

} // namespace

// The lists' lengths are four different primes, so their combination repeats only after the
// product.
std::string speciesName(Serial population, Id hue)
{
    const auto pick = [&](const auto& parts) {
        return std::string(parts[(hue % parts.size() * 7 + 5 * Id(population)) % parts.size()]);
    };
    return pick(openings) + pick(middles) + pick(endings) + ' ' + pick(epithets);
}

std::string nameOfGroup(const Names& names, Serial population, Id group, Id hue, bool isSpecies)
{
    const std::string given = names[Names::ofGroup(population, group)];
    return given.empty() && isSpecies && group != 0 ? speciesName(population, hue) : given;
}

} // namespace biotope
