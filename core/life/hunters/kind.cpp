// How hunters show themselves: statistics, colours and the inspector.

#include "core/life/hunters/hunters.h"

namespace biotope::hunters {
namespace {

constexpr std::array statistics{
    Statistic{"kills", QT_TRANSLATE_NOOP("model", "Kills")},
    Statistic{"restarts", QT_TRANSLATE_NOOP("model", "Restarts")},
    Statistic{"species", QT_TRANSLATE_NOOP("model", "Species")},
    Statistic{"generation_max", QT_TRANSLATE_NOOP("model", "Latest generation")},
    Statistic{"hidden_mean", QT_TRANSLATE_NOOP("model", "Hidden neurons, mean")},
    Statistic{"connections_mean", QT_TRANSLATE_NOOP("model", "Connections, mean")}};

enum class Colouring : std::uint8_t { Genes, Size, Species, Health, Age, Plain };
constexpr std::array colourModes{
    ColourMode{"genes", QT_TRANSLATE_NOOP("model", "Genes"), ColourMode::Legend::Note,
               QT_TRANSLATE_NOOP("model", "red: size, green: agility, blue: sight"), "", true},
    ColourMode{"size", QT_TRANSLATE_NOOP("model", "Size"), ColourMode::Legend::Scale,
               QT_TRANSLATE_NOOP("model", "small"), QT_TRANSLATE_NOOP("model", "large")},
    ColourMode{"species", QT_TRANSLATE_NOOP("model", "Species"), ColourMode::Legend::Groups},
    ColourMode{"health", QT_TRANSLATE_NOOP("model", "Health"), ColourMode::Legend::Scale,
               QT_TRANSLATE_NOOP("model", "starving"), QT_TRANSLATE_NOOP("model", "well fed")},
    ColourMode{"age", QT_TRANSLATE_NOOP("model", "Age"), ColourMode::Legend::Scale,
               QT_TRANSLATE_NOOP("model", "young"), QT_TRANSLATE_NOOP("model", "old")},
    ColourMode{"plain", QT_TRANSLATE_NOOP("model", "One colour")}};

constexpr std::array verbs{Verb::Eats, Verb::Flees, Verb::Marks};
constexpr std::array sourcesOfNovelty{&parameter::mutationRate, &parameter::weightMutation,
                                      &parameter::structureMutation, &parameter::sexual,
                                      &parameter::restart};

QStringList inputNames(const Rules& rules)
{
    const QStringList channels =
        rules.senseGenes ? QStringList{Text::tr("wall"),   Text::tr("food"),  Text::tr("prey"),
                                       Text::tr("threat"), Text::tr("other"), Text::tr("size"),
                                       Text::tr("agility")}
                         : QStringList{Text::tr("kind"), Text::tr("nearness")};
    QStringList names;
    for (size_t ray = 0; ray < rayCount; ++ray) {
        for (const QString& channel : channels) {
            names << filled(Text::tr("ray %1: %2"), ray + 1, channel);
        }
    }
    return names;
}

} // namespace

std::vector<double> Hunters::measure(const Context& /*context*/) const
{
    double hidden = 0;
    double connections = 0;
    std::int32_t latest = 0;
    for (size_t row = 0; row < size(); ++row) {
        hidden += double(brain[row].neuronCount() - 2);
        connections += double(brain[row].connectionCount());
        latest = std::max(latest, generation[row]);
    }
    const double count = std::max(double(size()), 1.0);
    return {double(kills[0]), double(restarts[0]), double(m_groups.size()),
            double(latest),   hidden / count,      connections / count};
}

void Hunters::draw(const Context& /*context*/, const Style& style, Rows rows, Sprite* sprites) const
{
    const Rules rules{settings()};
    const float oldAge = settings()[parameter::lifespan] > 0 ? settings()[parameter::lifespan] : 60;
    for (size_t row = rows.begin; row < rows.end; ++row) {
        const float vigour = std::clamp(health[row] / (2 * rules.health * sizeGene[row]), 0.F, 1.F);
        Colour colour = style.colour;
        switch (Colouring(style.colourMode)) {
        case Colouring::Genes:
            colour = Colour::of(sizeGene[row], agility[row], sight[row]);
            break;
        case Colouring::Size:
            colour = scaleColour(sizeGene[row]);
            break;
        case Colouring::Species:
            colour = style.palette.distinct(species[row]);
            break;
        case Colouring::Health:
            colour = scaleColour(vigour);
            break;
        case Colouring::Age:
            colour = scaleColour(age[row] / oldAge);
            break;
        case Colouring::Plain:
            break;
        }
        *sprites++ = {.place = place(row),
                      .heading = direction(heading[row]),
                      .radius = rules.size / 2 * sizeGene[row],
                      .colour = colour.withOpacity(0.3F + 1.2F * vigour)};
    }
}

void Hunters::inspect(const Context& context, size_t row, Inspection& inspection) const
{
    Population::inspect(context, row, inspection);
    const Rules rules{settings()};
    inspection.sections.front().facts.resize(genesInUse());
    Nearby near;
    const Sight seen = look(context, rules, bodies(), row, near);
    for (size_t ray = 0; ray < rayCount; ++ray) {
        if (seen.has(ray)) {
            inspection.rays.push_back({ray + 1, seen.fan.heading(ray),
                                       float(Sight::offsetOf(ray)) * seen.spacing, seen.reach,
                                       seen.fan.length[ray], seen.sighting[ray]});
        }
    }
    const Inspection::Section traits{
        Text::tr("Traits"),
        {{Text::tr("Diameter"), roughly(sizeGene[row] * rules.size)},
         {Text::tr("Top speed"), roughly(agility[row] * rules.speed)},
         {Text::tr("Top turn rate"), roughly(agility[row] * settings()[parameter::turn])},
         {Text::tr("Ray length"), roughly(seen.reach)},
         {Text::tr("Hidden neurons"), toText(brain[row].neuronCount() - 2)},
         {Text::tr("Connections"), toText(brain[row].connectionCount())}}};
    inspection.sections.insert(inspection.sections.begin() + 2, traits);

    inspection.activations.resize(rules.inputs());
    encode(rules, seen, row, inspection.activations);
    std::ranges::copy(brain[row].activations(), std::back_inserter(inspection.activations));
    inspection.inputNames = inputNames(rules);
    inspection.outputNames = {Text::tr("turn"), Text::tr("throttle")};
}

} // namespace biotope::hunters

namespace biotope {

extern const Kind huntersKind{.name = "hunters",
                              .label = QT_TRANSLATE_NOOP("model", "Hunters"),
                              .parameters = hunters::parameter::all,
                              .statistics = hunters::statistics,
                              .verbs = hunters::verbs,
                              .colourModes = hunters::colourModes,
                              .sourcesOfNovelty = hunters::sourcesOfNovelty,
                              .glyph = Glyph::Creature,
                              .colour = Colour::hex(0xff7a59),
                              .create = create<hunters::Hunters>};

} // namespace biotope
