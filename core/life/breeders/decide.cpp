#include "core/behaviour/steering.h"
#include "core/life/breeders/breeders.h"

namespace biotope::breeders {
namespace {

void findBadges(const Context& context, std::vector<std::int32_t>& badges)
{
    const Tuning tuning{context.settings};
    badges.resize(context.agents.size() + vectorPadding);
    context.pool.forStrips(context.agents.size(), 4096, [&](Strip strip) {
        const Mass* mass = context[column.mass].data();
        const float* age = context[column.age].data();
        const float* pause = context[column.pause].data();
        const std::int32_t* genotype = context[column.genotype].data();
        const std::uint8_t* cadaver = context[column.cadaver].data();
        const Mass least = 2 * tuning.minMass;
        const float youngest = tuning.virginityAge;
        for (size_t row = strip.begin; row < strip.end; ++row) {
            const int fertile =
                int(mass[row] >= least) & int(age[row] >= youngest) & int(pause[row] <= 0);
            const std::int32_t living = 2 * genotype[row] + fertile;
            badges[row] = cadaver[row] != 0 ? Attention::cadaverBadge : living;
        }
    });
}

/// Gives the attention each creature's traits and urges, and `reaches` how far it looks.
void prepare(const ViewContext& context, const Attention::Creatures& creatures, const Bodies& own,
             Rows rows, Attention& attention, Surveyed<float>& reaches)
{
    const Tuning tuning{context.settings};
    const ZonedParameter view = context.local(parameter.view);
    const std::int32_t* genotype = context[column.genotype].data();
    const float* stamina = context[column.stamina].data();
    const float* ages = context[column.age].data();
    Surveyed<float> views{};
    for (size_t row = rows.begin; row < rows.end; ++row) {
        const size_t index = row - rows.begin;
        const Traits traits = tuning.traitsOf(
            Genes::of(genotype[row]), Genes::of(creatures.individual[row]), view(own.place(row)));
        const auto mass = float(creatures.mass[row]);
        const bool looks = creatures.badge[row] != Attention::cadaverBadge && own.gone[row] == 0;
        views[index] = looks ? traits.view : -1;
        reaches[index] = looks ? traits.view + own.radius[row] : -1;
        attention.goal[index] = traits.goal;
        attention.pursuit[index] = traits.pursuit;
        attention.hunting[index] =
            traits.pursuit * float(stamina[row] >= traits.caution * maxStamina(mass));
        attention.courtship[index] = traits.courtship * float(mass >= traits.breedingMass);
        attention.escape[index] = traits.escape;
        // With nothing to attend to it strolls, on a course that changes every few seconds.
        const float age = ages[row];
        attention.course[index] = own.id[row] + (Id(std::uint32_t(age < 1e6F ? age / 3 : 0)) << 40);
    }
    quarries(context, rows, {.each = views.data()}, attention.food);
    flights(context, rows, attention.linked);
    if (context.flees.empty() && context.follows.empty() && context.obstacles.empty()) {
        return;
    }
    for (size_t index = 0; index < rows.size(); ++index) {
        const size_t row = rows.begin + index;
        attention.linked.set(
            index, attention.linked[index] * attention.escape[index] +
                       scent(context, own.place(row), attention.goal[index]) * 0.5F +
                       context.obstacles.repulsion(own.place(row), 3 * own.radius[row]) * 0.5F);
    }
}

} // namespace

void Breeders::sense(const SenseContext& context)
{
    const AgentStore& agents = context.agents;
    findBadges(context, m_badges);
    const Attention::Creatures creatures{m_badges.data(), context[column.individual].data(),
                                         context[column.mass].data(),
                                         context.settings.on(parameter.incest)};
    const Bodies own = agents.bodies();
    const LaneNoise courses = context.lastingNoise("stroll");
    m_efforts.resize(agents.size());
    m_attention.fit(context.pool);
    m_encounters = context.pool.collect<Encounter>(
        agents.size(), 128, [&](Strip strip, std::vector<Encounter>& encounters) {
            Attention& attention = m_attention[strip];
            Surveyed<float> reaches{};
            prepare(context, creatures, own, strip, attention, reaches);
            attention.attend(context.simd,
                             context.survey(strip, own, {0, reaches.data(), Reaching::Discs}),
                             creatures, courses);
            for (size_t index = 0; index < strip.size(); ++index) {
                m_efforts[strip.begin + index] = attention.effort[index];
                if (const auto other = Row(attention.touching[index]); other != noRow) {
                    encounters.push_back({Row(strip.begin + index), other});
                }
            }
        });
}

} // namespace biotope::breeders
