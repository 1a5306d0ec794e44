#include "core/body/portrait.h"
#include "tests/support/worlds.h"

#include <complex>

namespace biotope {
namespace {

/// A chain whose joints each swing `lag` later than the one before.
Body eel(float lag)
{
    std::vector<Limb> limbs{{}};
    for (size_t index = 1; index < 7; ++index) {
        limbs.push_back(
            {.parent = index - 1, .amplitude = 0.6F, .phase = wrappedAngle(-lag * float(index))});
    }
    return Body(limbs);
}

Glide strokeOf(const Body& body, float steer = 0, int steps = 32)
{
    return wholeStroke(bestSimd(), body, steer, usualGrip, steps);
}

TEST(Stroke, OneJointMakesNoHeadway)
{
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random = randomFrom(seed);
        const Body scallop(
            {{.length = random.between(6, 24)},
             {0, random.chance(0.5F), random.between(6, 24), random.between(-2, 2), 1.2F}});
        EXPECT_LT(length(strokeOf(scallop).shift), 1e-3);
        EXPECT_LT(std::abs(strokeOf(scallop).turn), 1e-4);
        // It does move within the stroke.
        EXPECT_GT(length(glide(scallop, Pose(bestSimd(), scallop, {0}),
                               Pose(bestSimd(), scallop, {1}), usualGrip)
                             .shift),
                  0.01);
    }
}

TEST(Stroke, ATravellingWaveSwimsAgainstTheWave)
{
    EXPECT_GT(strokeOf(eel(1)).shift.x, 15);
    EXPECT_LT(strokeOf(eel(-1)).shift.x, -15);
    EXPECT_LT(length(strokeOf(eel(0)).shift), 1e-3);
    // Where the water grips alike both ways, no wave helps.
    EXPECT_LT(length(wholeStroke(bestSimd(), eel(1), 0, 1).shift), 0.5);
}

TEST(Stroke, AMirroredBodySwimsTheMirroredPath)
{
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random = randomFrom(seed);
        const Body body = Body::random(random);
        std::vector<Limb> limbs = body.limbs();
        for (Limb& limb : limbs) {
            limb.rest = -limb.rest;
            limb.phase = wrappedAngle(limb.phase + pi);
            limb.gain = -limb.gain;
        }
        const Glide one = strokeOf(body, 0.5F);
        const Glide other = strokeOf(Body(limbs), -0.5F);
        EXPECT_LT(length(one.shift - Vec2{other.shift.x, -other.shift.y}), 0.01) << seed;
        EXPECT_NEAR(one.turn, -other.turn, 1e-3);
    }
}

// Straight from the manual: the water's force on many short pieces of each segment.
TEST(Stroke, LeavesNoNetForceOrTorque)
{
    using Point = std::complex<double>;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random = randomFrom(seed);
        const Body body = mutated(Body::random(random), 1, 1, random);
        const std::array gaits{Gait{0.3F, 0.4F}, Gait{0.32F, 0.41F}};
        const Glide moved =
            glide(body, Pose(bestSimd(), body, gaits[0]), Pose(bestSimd(), body, gaits[1]), 7);
        const auto pointOf = [&](size_t segment, double share, size_t when) {
            const Gait gait = gaits[when];
            std::vector<double> angles{std::numbers::pi};
            std::vector<Point> joints{0};
            for (const Body::Segment& part : body.segments().subspan(1)) {
                joints.push_back(
                    joints[part.parent] +
                    std::polar(double(body.segments()[part.parent].length), angles[part.parent]));
                angles.push_back(
                    angles[part.parent] +
                    part.side *
                        (part.rest + part.amplitude * (1 + part.side * part.gain * gait.steer) *
                                         std::sin(gait.clock + part.phase)) +
                    part.bend * gait.steer);
            }
            const Point own = joints[segment] +
                              std::polar(share * body.segments()[segment].length, angles[segment]);
            return when == 0 ? own
                             : Point(moved.shift.x, moved.shift.y) +
                                   own * std::polar(1.0, double(moved.turn));
        };
        Point force;
        double torque = 0;
        double drag = 0;
        double work = 0;
        for (size_t segment = 0; segment < body.segments().size(); ++segment) {
            const Point axis = pointOf(segment, 1, 0) - pointOf(segment, 0, 0) +
                               pointOf(segment, 1, 1) - pointOf(segment, 0, 1);
            const Point along = axis / std::abs(axis);
            for (int piece = 0; piece < 20; ++piece) {
                const Point before = pointOf(segment, (piece + 0.5) / 20, 0);
                const Point velocity = (pointOf(segment, (piece + 0.5) / 20, 1) - before) / along;
                const Point pull = Point(velocity.real(), 7 * velocity.imag()) *
                                   (body.segments()[segment].length / 20.0);
                force += pull * along;
                torque += (std::conj(before) * pull * along).imag();
                drag += std::abs(pull);
                work += (std::conj(velocity) * pull).real();
            }
        }
        EXPECT_LT(std::abs(force), 0.01 * drag) << seed;
        EXPECT_LT(std::abs(torque), 0.01 * drag * body.length()) << seed;
        EXPECT_NEAR(moved.effort, work, 0.02 * work) << seed;
    }
}

TEST(Body, APairAppearsTwiceWithAllThatHangsFromIt)
{
    const Body rower(
        {{}, {.paired = true, .rest = 1}, {.parent = 1, .paired = true}, {.parent = 0}});
    EXPECT_EQ(rower.segments().size(), 6);
    EXPECT_EQ(rower.pairs(), 2);
    EXPECT_EQ(rower.length(), 72);
    const Pose pose(bestSimd(), rower, {});
    EXPECT_EQ(pose.along(3), (Vec2{pose.along(4).x, -pose.along(4).y}));
    EXPECT_EQ(withoutLimb(rower.limbs(), 1)[1].parent, 0);
}

RC_GTEST_PROP(Body, AnyLineOfMutantsIsWholeFiniteAndStorable, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Body body = Body::random(random);
    for (int generation = 0; generation < 60; ++generation) {
        body = mutated(body, 0.5F, 1, random);
    }
    RC_ASSERT(body.segments().size() <= Body::maxSegments);
    RC_ASSERT(length(strokeOf(body, 1, 4).shift) < 10 * body.length());
    std::vector<Splat> splats;
    portray(body, Pose(bestSimd(), body, {}), {}, 1, splats);
    RC_ASSERT(std::ranges::all_of(
        splats, [&](const Splat& splat) { return length(splat.to) < 1.2F * body.length(); }));
    Bytes bytes;
    ByteWriter writer(bytes);
    body.write(writer);
    ByteReader reader(bytes);
    RC_ASSERT(Body::read(reader) == body);
    bytes[random.below(bytes.size())] = std::byte(random.bits());
    refusal([&] {
        ByteReader damaged(bytes);
        const Body read = Body::read(damaged);
        RC_ASSERT((read.empty() || std::isfinite(strokeOf(read).turn)));
    });
}

} // namespace
} // namespace biotope
