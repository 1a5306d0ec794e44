#include "core/life/algae/jostling.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/algae/jostling_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/space/neighbours/squads-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

template <bool plain>
HWY_NOINLINE void jostle(Squads& squad, const Id* colonies, algae::Jostling& sums)
{
    using algae::cellRadius, algae::reach;
    const SquadView<plain> look(squad);
    const Halves colony = Halves::of(colonies + squad.rows().begin);
    Vectors peers{all(0), all(0)};
    Vectors strangers = peers;
    Floats onTheSpot = all(0);
    BatchValues inverses;
    for (Candidates batch = squad.candidates(); !batch.empty(); batch = squad.candidates()) {
        // Two short loops overlap their rounds better than one long one.
        for (size_t index = 0; index < batch.size(); ++index) {
            const Vectors offset = look.offsetTo(batch[index]);
            const Floats squared = squaredLength(offset);
            onTheSpot = onTheSpot + hn::IfThenElseZero(squared == all(0), all(1));
            // Softened within a cell's radius.
            store(hn::IfThenElseZero(look.unhidden(squared < all(square(reach)), offset),
                                     all(1) / hn::Sqrt(squared + all(square(cellRadius)))),
                  inverses[index].data());
        }
        for (size_t index = 0; index < batch.size(); ++index) {
            const Vectors offset = look.offsetTo(batch[index]);
            const Floats inverse = load(inverses[index].data());
            // Shifted to end smoothly at the reach.
            const Floats push = inverse * inverse - all(1 / (square(reach) + square(cellRadius)));
            const Floats shove = all(1) - squaredLength(offset) * all(1 / square(reach));
            const FloatMask kin = colony.equals(Halves::ofOne(colonies[batch[index]]));
            peers = sum(peers, scaled(offset, inverse * push));
            strangers = sum(strangers, scaled(offset, hn::IfThenZeroElse(kin, inverse * shove)));
        }
    }
    store(peers, sums.peers, squad.index());
    store(strangers, sums.strangers, squad.index());
    store(onTheSpot, &sums.onTheSpot[squad.index()]);
}

void jostleAll(const Survey& survey, const Id* colonies, algae::Jostling& sums)
{
    for (Squads squad(survey); squad.next();) {
        (squad.plain() ? jostle<true> : jostle<false>)(squad, colonies, sums);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void biotope::algae::Jostling::sum(Simd simd, const Survey& survey, const Id* colonies)
{
    BIOTOPE_KERNEL(jostleAll, simd)(survey, colonies, *this);
}
#endif
