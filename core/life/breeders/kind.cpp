// How breeders show themselves: statistics, colours and the inspector.

#include "core/life/breeders/breeders.h"

namespace biotope::breeders {
namespace {

constexpr std::array statistics{
    Statistic{"mass_total", QT_TRANSLATE_NOOP("model", "Mass, total")},
    Statistic{"cadavers", QT_TRANSLATE_NOOP("model", "Cadavers"), true},
    Statistic{"species", QT_TRANSLATE_NOOP("model", "Species"), true},
    Statistic{"kills", QT_TRANSLATE_NOOP("model", "Kills")},
    Statistic{"generation_max", QT_TRANSLATE_NOOP("model", "Latest generation"), true}};

enum class Colouring : std::uint8_t { Species, Stamina, Age, Generation };
constexpr std::array colourModes{
    ColourMode{"species", QT_TRANSLATE_NOOP("model", "Species"), ColourMode::Legend::Groups},
    ColourMode{"stamina", QT_TRANSLATE_NOOP("model", "Stamina"), ColourMode::Legend::Scale,
               QT_TRANSLATE_NOOP("model", "spent"), QT_TRANSLATE_NOOP("model", "rested")},
    ColourMode{"age", QT_TRANSLATE_NOOP("model", "Age"), ColourMode::Legend::Scale,
               QT_TRANSLATE_NOOP("model", "young"), QT_TRANSLATE_NOOP("model", "old")},
    ColourMode{"generation", QT_TRANSLATE_NOOP("model", "Generation"), ColourMode::Legend::Scale,
               QT_TRANSLATE_NOOP("model", "first"), QT_TRANSLATE_NOOP("model", "latest")}};
constexpr std::array tools{clusterTool};

} // namespace

std::vector<double> Breeders::measure(const Context& /*context*/) const
{
    Mass total = 0;
    for (const Mass each : mass.values()) {
        total += each;
    }
    return {double(total), double(size() - headcount()), double(m_groups.size()), double(kills[0]),
            double(latestGeneration[0])};
}

std::vector<Population::GroupFigure> Breeders::groupFigures() const
{
    GroupFigure masses{Text::tr("Mass"), std::vector<double>(m_groups.size())};
    for (size_t row = 0; row < size(); ++row) {
        if (species[row] != 0) {
            masses.values[m_groups.rowOf(species[row])] += double(mass[row]);
        }
    }
    return {masses};
}

void Breeders::draw(const Context& /*context*/, const Style& style, Rows rows,
                    Sprite* sprites) const
{
    const float perBulk = settings()[parameter::size] / std::sqrt(settings()[parameter::minMass]);
    const float oldAge = 1.5F * settings()[parameter::lifespan] + 0.01F;
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Colour colour;
        switch (Colouring(style.colourMode)) {
        case Colouring::Species:
            colour = style.palette.distinct(Id(genotype[row]));
            break;
        case Colouring::Stamina:
            colour = scaleColour(stamina[row] / maxStamina(row));
            break;
        case Colouring::Age:
            colour = scaleColour(age[row] / oldAge);
            break;
        case Colouring::Generation:
            colour = scaleColour(float(generation[row]) / float(std::max(latestGeneration[0], 1)));
            break;
        }
        *sprites++ = {.place = place(row),
                      .radius = perBulk * bulk[row],
                      .form = float(cadaver[row]),
                      .colour = cadaver[row] != 0 ? Colour::hex(0x737a84) : colour};
    }
}

void Breeders::inspect(const Context& context, size_t row, Inspection& inspection) const
{
    if (cadaver[row] != 0) {
        inspection.sections = {{Text::tr("Cadaver"), {{Text::tr("Mass"), toText(mass[row])}}}};
        return;
    }
    Population::inspect(context, row, inspection);
    auto& state = inspection.sections.front().facts;
    state[1].share = stamina[row] / maxStamina(row);
    std::erase_if(state, [&](const Inspection::Fact& fact) {
        return fact.label == translated(cadaver.spec().label);
    });

    const Traits traits = traitsOf(Rules{settings()}, row);
    const std::array levels{traits.breedingMass, traits.newbornMass, traits.view,   traits.goal,
                            traits.pursuit,      traits.courtship,   traits.escape, traits.caution};
    Inspection::Section values{Text::tr("Traits")};
    Inspection::Section digits{Text::tr("Genes: species · individual")};
    for (size_t gene = 0; gene < Genes::count; ++gene) {
        const int ofSpecies = Genes::of(genotype[row])[Trait(gene)];
        const QString label = translated(traitLabels[gene]);
        values.facts.push_back({label, roughly(levels[gene])});
        digits.facts.push_back(
            {label, filled("%1 · %2", ofSpecies, Genes::of(individual[row])[Trait(gene)]),
             float(ofSpecies) / 9});
    }
    inspection.sections.insert(inspection.sections.begin() + 1, {digits, values});
}

} // namespace biotope::breeders

namespace biotope {

extern const Kind breedersKind{.name = "breeders",
                               .label = QT_TRANSLATE_NOOP("model", "Breeders"),
                               .parameters = breeders::parameter::all,
                               .statistics = breeders::statistics,
                               .verbs = everyVerb,
                               .tools = breeders::tools,
                               .colourModes = breeders::colourModes,
                               .colour = Colour::hex(0xd98cff),
                               .create = create<breeders::Breeders>};

} // namespace biotope
