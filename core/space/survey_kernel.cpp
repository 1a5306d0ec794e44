#include "core/space/survey.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/space/survey_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/space/squads-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

template <bool plain>
HWY_NOINLINE void findNearest(Squads& squad, Batch batch, Findings& findings)
{
    const Lookout<plain> look(squad);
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
        if (const Batch batch = squad.candidates(); !batch.empty()) {
            (squad.plain() ? findNearest<true> : findNearest<false>)(squad, batch, findings);
        }
    }
}

template <bool plain>
HWY_NOINLINE void flee(Squads& squad, Batch batch, float weight, SurveyedVectors& urges)
{
    const Lookout<plain> look(squad);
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
        if (const Batch batch = squad.candidates(); !batch.empty()) {
            (squad.plain() ? flee<true> : flee<false>)(squad, batch, weight, urges);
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

void Survey::addFlight(Simd simd, float weight, SurveyedVectors& urges) const
{
    BIOTOPE_KERNEL(fleeForAll, simd)(*this, weight, urges);
}

} // namespace biotope
#endif
