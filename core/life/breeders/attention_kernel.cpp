#include "core/life/breeders/attention.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/breeders/attention_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/space/neighbours/squads-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

using breeders::Attention;

/// Gathers wishes. The nearest within the goal distance silences the rest.
struct Wishes {
    HWY_INLINE explicit Wishes(Floats goal) : nearest(goal) {}

    HWY_INLINE void notice(FloatMask lanes, Vectors wish, Floats distance, Floats weight)
    {
        weight = hn::IfThenElseZero(lanes, weight);
        total = sum(total, scaled(wish, weight));
        weights = weights + weight;
        const FloatMask nearer = hn::And(lanes, distance < nearest);
        nearest = hn::IfThenElse(nearer, distance, nearest);
        only = either(nearer, wish, only);
    }

    HWY_INLINE Vectors result(Floats goal) const
    {
        return either(nearest < goal, only, scaled(total, all(1) / weights));
    }

    Floats nearest;
    Vectors only{all(0), all(0)};
    Vectors total{all(0), all(0)};
    Floats weights = all(0);
};

struct Mind {
    Wishes usual;
    Wishes courting; ///< Leaves out food, which waits while there is a mate in view.
    Floats mates = all(0);
    Vectors elbowRoom{all(0), all(0)};
    Floats touchingAt = all(std::numeric_limits<float>::infinity());
    Ints touching = allInts(int(noRow));
};

/// What the candidates are to the members of a squad.
template <bool plain>
struct Relations {
    struct Sighting {
        Vectors offset;
        Floats squared;
        Floats gap; ///< The distance at which they touch.
        FloatMask seen;
        FloatMask kin;
        FloatMask bystander; ///< Kin that is no mate.
    };

    HWY_INLINE Relations(const Squads& squad, const Attention::Creatures& columns)
        : look(squad), creatures(columns), radius(squad.survey().bodies.radius),
          rows(allInts(int(squad.rows().begin)) + laneNumbers()),
          badge(load(creatures.badge + squad.rows().begin)),
          twin(creatures.incest ? allInts(-1) : load(creatures.individual + squad.rows().begin)),
          ownRadius(all(radius.factor) * load(radius.column + squad.rows().begin)),
          reaches(squad.reaches())
    {
    }

    HWY_INLINE Floats radiusOf(std::int32_t other) const
    {
        return all(radius.factor * radius.column[other]);
    }

    HWY_INLINE Sighting to(std::int32_t other) const
    {
        const Vectors offset = look.offsetTo(other);
        const Floats squared = squaredLength(offset);
        const Floats reach = reaches + radiusOf(other);
        const Ints theirs = allInts(creatures.badge[other]);
        const FloatMask kin = forFloats(hn::ShiftRight<1>(badge) == hn::ShiftRight<1>(theirs));
        const FloatMask willing =
            forFloats(hn::AndNot(twin == allInts(creatures.individual[other]),
                                 hn::TestBit(hn::And(badge, theirs), allInts(1))));
        return {offset,
                squared,
                ownRadius + radiusOf(other),
                look.seeing(hn::AndNot(forFloats(rows == allInts(other)), squared < reach * reach),
                            offset),
                kin,
                hn::AndNot(willing, kin)};
    }

    const SquadView<plain> look;
    const Attention::Creatures creatures;
    const Quantity radius;
    const Ints rows;
    const Ints badge;
    const Ints twin;
    const Floats ownRadius;
    const Floats reaches;
};

// Most neighbours are kin that matter to nobody, so the slow work is done on two short lists.
template <bool plain>
HWY_NOINLINE void attendTo(const Squads& squad, Candidates batch,
                           const Attention::Creatures& creatures, const Attention& own,
                           Mind& shared)
{
    const Relations<plain> relation(squad, creatures);
    const size_t index = squad.index();

    std::array<std::int32_t, batchRoom> crowding;
    std::array<std::int32_t, batchRoom> notable;
    size_t crowders = 0;
    size_t notables = 0;
    // One that is not fertile does not care whether its kin are.
    const Ints heeded = hn::Or(relation.badge, allInts(~1));
    const Ints dull = hn::And(relation.badge, allInts(~1));
    // Not a number is less than nothing, which silences the lanes that do not look.
    const Floats silence =
        hn::IfThenZeroElse(relation.look.looking, all(std::numeric_limits<float>::quiet_NaN()));
    const Floats reaches = relation.reaches + silence;
    const Floats ownRadius = relation.ownRadius + silence;
    for (const std::int32_t other : batch) {
        const Floats squared = squaredLength(relation.look.offsetTo(other));
        const Floats reach = reaches + relation.radiusOf(other);
        const Floats gap = ownRadius + relation.radiusOf(other);
        const FloatMask isDull =
            forFloats(hn::And(allInts(relation.creatures.badge[other]), heeded) == dull);
        crowding[crowders] = notable[notables] = other;
        crowders += hn::AllFalse(floatLanes, squared < all(4) * (gap * gap)) ? 0 : 1;
        notables += hn::AllFalse(floatLanes, hn::AndNot(isDull, squared < reach * reach)) ? 0 : 1;
    }

    Vectors elbowRoom = shared.elbowRoom;
    for (const std::int32_t other : std::span(crowding).first(crowders)) {
        const auto [offset, squared, gap, seen, kin, bystander] = relation.to(other);
        const FloatMask close = hn::And(all(1e-30F) < squared, squared < all(4) * (gap * gap));
        elbowRoom = sum(elbowRoom,
                        scaled(offset, hn::IfThenElseZero(hn::And(close, hn::And(seen, bystander)),
                                                          all(-1) / hn::Sqrt(squared))));
    }

    Mind mind = shared;
    mind.elbowRoom = elbowRoom;
    const Halves mass = Halves::of(creatures.mass + squad.rows().begin);
    for (const std::int32_t other : std::span(notable).first(notables)) {
        const auto [offset, squared, gap, inView, kin, bystander] = relation.to(other);
        const FloatMask seen = hn::AndNot(bystander, inView);
        const Floats distance = hn::Sqrt(squared);
        const FloatMask touches = hn::And(seen, distance < hn::Min(gap, mind.touchingAt));
        mind.touchingAt = hn::IfThenElse(touches, distance, mind.touchingAt);
        mind.touching = hn::IfThenElse(forInts(touches), allInts(other), mind.touching);

        const Halves otherMass = Halves::ofOne(std::uint64_t(creatures.mass[other]));
        Floats effort =
            hn::IfThenElse(otherMass.exceeds(mass), hn::Neg(load(&own.escape[index])),
                           hn::IfThenZeroElse(otherMass.equals(mass), load(&own.hunting[index])));
        effort = hn::IfThenElse(kin, load(&own.courtship[index]), effort);
        effort = hn::IfThenElse(forFloats(allInts(creatures.badge[other]) < allInts(0)),
                                load(&own.pursuit[index]), effort);
        effort = hn::IfThenElseZero(seen, effort);

        const Vectors wish = scaled(offset, effort / (distance + all(1e-6F)));
        const Floats weight = all(1) / (squared + all(1));
        const FloatMask mate = hn::And(kin, effort > all(0));
        mind.usual.notice(effort != all(0), wish, distance, weight);
        mind.courting.notice(hn::Or(mate, effort < all(0)), wish, distance, weight);
        mind.mates = hn::IfThenElse(mate, all(1), mind.mates);
    }
    shared = mind;
}

void attendAll(const Survey& survey, const Attention::Creatures& creatures, LaneNoise courses,
               Attention& own)
{
    for (Squads squad(survey); squad.next();) {
        const size_t index = squad.index();
        const Floats goal = load(&own.goal[index]);
        Mind mind{Wishes(goal), Wishes(goal)};
        for (Candidates batch = squad.candidates(); !batch.empty(); batch = squad.candidates()) {
            (squad.plain() ? attendTo<true> : attendTo<false>)(squad, batch, creatures, own, mind);
        }
        if (const FloatMask fed = forFloats(load(&own.food.count[index]) > allInts(0));
            !hn::AllFalse(floatLanes, fed)) {
            const Vectors offset = load(own.food.offset, index);
            const Floats distance = hn::Sqrt(squaredLength(offset));
            mind.usual.notice(fed,
                              scaled(offset, load(&own.pursuit[index]) / (distance + all(1e-6F))),
                              distance, all(1) / (squaredLength(offset) + all(1)));
        }
        const Vectors stroll =
            scaled(direction(all(fullTurn) * uniforms(courses, &own.course[index]).x), all(0.2F));
        const Vectors wish =
            either(mind.mates > all(0), mind.courting.result(goal),
                   either(mind.usual.weights > all(0), mind.usual.result(goal), stroll));
        const Vectors elbowing = scaled(cappedAtOne(mind.elbowRoom), all(0.15F));
        store(cappedAtOne(sum(sum(wish, elbowing), load(own.linked, index))), own.effort, index);
        store(mind.touching, &own.touching[index]);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void biotope::breeders::Attention::attend(Simd simd, const Survey& survey,
                                          const Creatures& creatures, LaneNoise courses)
{
    BIOTOPE_KERNEL(attendAll, simd)(survey, creatures, courses, *this);
}
#endif
