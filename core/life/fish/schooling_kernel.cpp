#include "core/life/fish/schooling.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/fish/schooling_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/space/neighbours/squads-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

using fish::Schooling;

template <bool plain>
HWY_NOINLINE void school(Squads& squad, const Schooling::Fish& fish, Schooling& sums)
{
    const SquadView<plain> look(squad);
    const size_t first = squad.rows().begin;
    const Quantity radius = squad.survey().bodies.radius;
    const Floats ownRadius = all(radius.factor) * load(radius.column + first);
    const Ints ownRow = allInts(int(first)) + laneNumbers();
    const Halves ownSchool = Halves::of(fish.school + first);
    const Floats reach = squad.reaches();
    const Floats perReach = all(1) / reach;
    Vectors together{all(0), all(0)};
    Vectors apart = together;
    Vectors strangers = together;
    Floats onTheSpot = all(0);
    for (Candidates batch = squad.candidates(); !batch.empty(); batch = squad.candidates()) {
        for (const std::int32_t other : batch) {
            const Vectors offset = look.offsetTo(other);
            const Floats squared = squaredLength(offset);
            const FloatMask near = look.seeing(
                hn::AndNot(forFloats(ownRow == allInts(other)), squared < reach * reach), offset);
            const FloatMask kin = ownSchool.equals(Halves::ofOne(fish.school[other]));
            const Floats inverse = all(1) / (hn::Sqrt(squared) + all(1e-3F));
            const Floats perRoom = all(1 / 1.4F) / (ownRadius + all(radius[size_t(other)]));
            onTheSpot = onTheSpot + hn::IfThenElseZero(squared == all(0), all(1));
            apart =
                sum(apart,
                    scaled(offset, hn::IfThenElseZero(near, hn::Min(perRoom - inverse, all(0)))));
            together = sum(together, scaled({all(fish.vx[other]), all(fish.vy[other])},
                                            hn::IfThenElseZero(hn::And(near, kin), all(1))));
            strangers =
                sum(strangers,
                    scaled(offset, hn::IfThenElseZero(hn::AndNot(kin, near), perReach - inverse)));
        }
    }
    store(together, sums.together, squad.index());
    store(apart, sums.apart, squad.index());
    store(strangers, sums.strangers, squad.index());
    store(onTheSpot, &sums.onTheSpot[squad.index()]);
}

void schoolAll(const Survey& survey, const Schooling::Fish& fish, Schooling& sums)
{
    for (Squads squad(survey); squad.next();) {
        (squad.plain() ? school<true> : school<false>)(squad, fish, sums);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void biotope::fish::Schooling::sum(Simd simd, const Survey& survey, const Fish& fish)
{
    BIOTOPE_KERNEL(schoolAll, simd)(survey, fish, *this);
}
#endif
