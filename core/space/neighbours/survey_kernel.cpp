#include "core/space/neighbours/survey.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/neighbours/survey_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/space/neighbours/squads-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

template <bool plain>
HWY_NOINLINE void findNearest(Squads& squad, Candidates batch, Findings& findings)
{
    const SquadView<plain> look(squad);
    const Survey& survey = squad.survey();
    const Quantity radius =
        survey.reach.reaching == Reaching::Discs ? survey.bodies.radius : Quantity{};
    const Floats reaches = squad.reaches();
    Ints count = load(&findings.count[squad.index()]);
    Ints row = load(&findings.row[squad.index()]);
    Vectors nearest = load(findings.offset, squad.index());
    Floats least = hn::IfThenElse(forFloats(count > allInts(0)), squaredLength(nearest),
                                  all(std::numeric_limits<float>::infinity()));
    for (; !batch.empty(); batch = squad.candidates()) {
        for (const std::int32_t other : batch) {
            const Vectors offset = look.offsetTo(other);
            const Floats squared = squaredLength(offset);
            const Floats reach = reaches + all(radius[size_t(other)]);
            const FloatMask near = look.seeing(squared < reach * reach, offset);
            const FloatMask nearer = hn::And(near, squared < least);
            count = hn::IfThenElse(forInts(near), count + allInts(1), count);
            row = hn::IfThenElse(forInts(nearer), allInts(other), row);
            nearest = either(nearer, offset, nearest);
            least = hn::IfThenElse(nearer, squared, least);
        }
    }
    store(count, &findings.count[squad.index()]);
    store(row, &findings.row[squad.index()]);
    store(nearest, findings.offset, squad.index());
}

void findForAll(const Survey& survey, Findings& findings)
{
    for (Squads squad(survey); squad.next();) {
        if (const Candidates batch = squad.candidates(); !batch.empty()) {
            (squad.plain() ? findNearest<true> : findNearest<false>)(squad, batch, findings);
        }
    }
}

template <bool plain>
HWY_NOINLINE void flee(Squads& squad, Candidates batch, float weight, SurveyedVectors& urges)
{
    const SquadView<plain> look(squad);
    const Floats squaredReach = squad.reaches() * squad.reaches();
    const Floats perSquare = all(1) / squaredReach;
    Vectors away{all(0), all(0)};
    for (; !batch.empty(); batch = squad.candidates()) {
        for (const std::int32_t other : batch) {
            const Vectors offset = look.offsetTo(other);
            const Floats squared = squaredLength(offset);
            const FloatMask near =
                look.seeing(hn::And(squared < squaredReach, all(1e-30F) < squared), offset);
            away =
                sum(away, scaled(offset, hn::IfThenElseZero(near, (squared * perSquare - all(1)) /
                                                                      hn::Sqrt(squared))));
        }
    }
    store(sum(load(urges, squad.index()), scaled(cappedAtOne(away), all(weight))), urges,
          squad.index());
}

void fleeForAll(const Survey& survey, float weight, SurveyedVectors& urges)
{
    for (Squads squad(survey); squad.next();) {
        if (const Candidates batch = squad.candidates(); !batch.empty()) {
            (squad.plain() ? flee<true> : flee<false>)(squad, batch, weight, urges);
        }
    }
}

/// False if a list might grow too long.
template <bool plain>
HWY_NOINLINE bool listPairs(Squads& squad, const Listing& listing)
{
    constexpr size_t room = (batchRoom + 1) * laneCount;
    // NOLINTBEGIN(*-member-init): only what is written is read.
    std::array<std::int32_t, room> places;
    std::array<std::int32_t, room> bodies;
    std::array<float, room> dx;
    std::array<float, room> dy;
    // NOLINTEND(*-member-init)

    static_assert(maxSurveyed == 1 << 9);
    const SquadView<plain> look(squad);
    const Floats reach = squad.reaches() * squad.reaches();
    const Ints except = load(listing.except + squad.index());
    Ints place =
        hn::ShiftLeft<9>(load(listing.lengths + squad.index())) +
        hn::IfThenElseZero(forInts(look.looking), allInts(int(squad.index())) + laneNumbers());
    for (Candidates batch = squad.candidates(); !batch.empty(); batch = squad.candidates()) {
        size_t count = 0;
        for (const std::int32_t other : batch) {
            const Vectors offset = look.offsetTo(other);
            const FloatMask near = look.seeing(
                hn::AndNot(forFloats(allInts(other) == except), squaredLength(offset) < reach),
                offset);
            const Packer packer(near);
            packer.store(place, &places[count]);
            packer.store(offset.x, &dx[count]);
            packer.store(offset.y, &dy[count]);
            store(allInts(other), &bodies[count]);
            count += packer.count();
            place = place + hn::IfThenElseZero(forInts(near), allInts(maxSurveyed));
        }
        const auto longest = size_t(hn::GetLane(hn::MaxOfLanes(intLanes, place))) / maxSurveyed;
        if (longest > listing.maxLength) {
            return false;
        }
        listing.take({count, longest, places.data(), bodies.data(), dx.data(), dy.data()});
    }
    store(hn::ShiftRight<9>(place), listing.lengths + squad.index());
    return true;
}

void listForAll(const Survey& survey, const Listing& listing)
{
    for (Squads squad(survey, true); squad.next();) {
        if (squad.rows().size() <= 2 || squad.goesRound() ||
            !(squad.plain() ? listPairs<true> : listPairs<false>)(squad, listing)) {
            listing.decline(squad.rows());
        }
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope {

void Survey::find(Simd simd, Findings& findings) const
{
    BIOTOPE_KERNEL(findForAll, simd)(*this, findings);
}

void Survey::list(Simd simd, const Listing& listing) const
{
    BIOTOPE_KERNEL(listForAll, simd)(*this, listing);
}

void Survey::addFlight(Simd simd, float weight, SurveyedVectors& urges) const
{
    BIOTOPE_KERNEL(fleeForAll, simd)(*this, weight, urges);
}

} // namespace biotope
#endif
