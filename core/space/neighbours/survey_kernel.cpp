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

template <bool plain>
HWY_NOINLINE void listSightings(Squads& squad, const Listing& listing)
{
    constexpr size_t width = Encounter::lanesFor(laneCount);
    const SquadView<plain> look(squad);
    const Floats reach = squad.reaches() * squad.reaches();
    const Ints except = load(listing.except + squad.index());
    const std::int32_t firstBody = listing.firstBody;
    Encounters* lists = listing.encounters + squad.index() / width;
    Ints lengths = load(listing.lengths + squad.index());
    for (Candidates batch = squad.candidates();
         !batch.empty() && lists->size() <= listing.maxLength; batch = squad.candidates()) {
        std::array<Encounter*, laneCount / width> ends{};
        for (size_t part = 0; part < ends.size(); ++part) {
            lists[part].makeRoom(batch.size());
            ends[part] = lists[part].end;
        }
        for (const std::int32_t other : batch) {
            const Vectors offset = look.offsetTo(other);
            const FloatMask near = look.seeing(
                hn::AndNot(forFloats(allInts(other) == except), squaredLength(offset) < reach),
                offset);
            lengths = lengths + hn::IfThenElseZero(forInts(near), allInts(1));
            std::array<std::array<float, laneCount>, 2> offsets{};
            store(offset.x, offsets[0].data());
            store(offset.y, offsets[1].data());
            const unsigned bits = bitsOf(near);
            for (size_t part = 0; part < ends.size(); ++part) {
                const unsigned lanes = bits >> (part * width) & ((1U << width) - 1);
                Encounter& next = *ends[part];
                std::memcpy(next.dx.data(), &offsets[0][part * width], width * sizeof(float));
                std::memcpy(next.dy.data(), &offsets[1][part * width], width * sizeof(float));
                next.body = firstBody + other;
                next.lanes = lanes;
                ends[part] += lanes != 0 ? 1 : 0;
            }
        }
        for (size_t part = 0; part < ends.size(); ++part) {
            lists[part].end = ends[part];
        }
    }
    store(lengths, listing.lengths + squad.index());
}

bool listForAll(const Survey& survey, const Listing& listing)
{
    constexpr size_t width = Encounter::lanesFor(laneCount);
    for (Squads squad(survey, true); squad.next();) {
        if (hn::CountTrue(floatLanes, squad.looking()) < 2 || squad.beginsElsewhere()) {
            listing.decline(squad.rows());
        } else {
            (squad.plain() ? listSightings<true> : listSightings<false>)(squad, listing);
        }
        const Encounters* lists = listing.encounters + squad.index() / width;
        if (std::max(lists[0].size(), lists[laneCount / width - 1].size()) > listing.maxLength) {
            return false;
        }
    }
    return true;
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace biotope {

void Survey::find(Simd simd, Findings& findings) const
{
    BIOTOPE_KERNEL(findForAll, simd)(*this, findings);
}

bool Survey::list(Simd simd, const Listing& listing) const
{
    return BIOTOPE_KERNEL(listForAll, simd)(*this, listing);
}

void Survey::addFlight(Simd simd, float weight, SurveyedVectors& urges) const
{
    BIOTOPE_KERNEL(fleeForAll, simd)(*this, weight, urges);
}

} // namespace biotope
#endif
