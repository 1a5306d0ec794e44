#include "core/body/body.h"

#include "core/base/random.h"

namespace biotope {

const std::array<Limb::Number, 6> Limb::numbers{
    {{"length", Text::mark("Length"), &Limb::length, {6, 24}},
     {"rest", Text::mark("Rest angle"), &Limb::rest, {-2, 2}},
     {"amplitude", Text::mark("Amplitude"), &Limb::amplitude, {0, 1.2F}},
     {"phase", Text::mark("Phase"), &Limb::phase, {-3.1416F, 3.1416F}},
     {"bend", Text::mark("Bend"), &Limb::bend, {-1, 1}},
     {"gain", Text::mark("Gain"), &Limb::gain, {-1, 1}}}};

namespace {

std::vector<Body::Segment> grown(std::span<const Limb> limbs)
{
    std::vector<Body::Segment> segments{{limbs.front()}};
    // The first segment of each limb. A second, if it has one, follows that.
    std::vector<size_t> firstOf{0};
    for (const Limb& limb : limbs.subspan(1)) {
        const size_t parent = firstOf[limb.parent];
        const bool onPair = segments[parent].inPair;
        firstOf.push_back(segments.size());
        for (size_t copy = 0; copy < (onPair || limb.paired ? 2 : 1); ++copy) {
            segments.push_back({limb, copy == 0 ? 1.F : -1.F, onPair || limb.paired});
            segments.back().parent = parent + (onPair ? copy : 0);
        }
    }
    return segments;
}

void checkLimb(const Limb& limb, size_t index)
{
    if (limb.parent >= std::max<size_t>(index, 1)) {
        throw InputError(Text::tr("its parent must be an earlier limb, not %1"), limb.parent);
    }
    for (const Limb::Number& number : Limb::numbers) {
        if (!number.range.contains(limb.*number.member)) {
            throw InputError(Text::tr("%1 must be from %2 to %3, not %4"), number.key,
                             float(number.range.low), float(number.range.high),
                             limb.*number.member);
        }
    }
}

Limb randomLimb(size_t parent, Random& random)
{
    Limb limb{parent, random.chance(0.25F)};
    for (const Limb::Number& number : Limb::numbers) {
        limb.*number.member = random.between(float(number.range.low), float(number.range.high));
    }
    return limb;
}

void changePlan(std::vector<Limb>& limbs, Random& random)
{
    const size_t chosen = random.below(limbs.size());
    // At odds of 6 to 5 to 3.
    const size_t roll = random.below(14);
    if (roll < 3 && chosen > 0) {
        Limb copy = limbs[chosen];
        copy.parent = chosen;
        copy.phase = wrappedAngle(copy.phase - 1);
        limbs.push_back(copy);
    } else if (roll < 6) {
        limbs.push_back(randomLimb(chosen, random));
    } else if (roll < 11 && limbs.size() > 2) {
        limbs = withoutLimb(limbs, 1 + random.below(limbs.size() - 1));
    } else if (roll >= 11 && limbs.size() > 1) {
        Limb& limb = limbs[1 + random.below(limbs.size() - 1)];
        limb.paired = !limb.paired;
    }
}

} // namespace

Body::Body(std::vector<Limb> limbs)
{
    if (limbs.empty() || limbs.size() > maxLimbs) {
        throw InputError(Text::tr("a body has from 1 to %1 limbs, not %2"), maxLimbs, limbs.size());
    }
    for (size_t index = 0; index < limbs.size(); ++index) {
        try {
            checkLimb(limbs[index], index);
        } catch (const InputError& error) {
            throw InputError(Text::tr("limb %1: %2"), index, error.message());
        }
    }
    limbs.front() = {.length = limbs.front().length};
    Shape shape{grown(limbs)};
    for (const Segment& segment : shape.segments) {
        shape.length += segment.length;
    }
    shape.limbs = std::move(limbs);
    m_shape = std::make_shared<const Shape>(std::move(shape));
}

Body Body::random(Random& random)
{
    std::vector<Limb> limbs;
    for (size_t left = 3 + random.below(3); left > 0; --left) {
        limbs.push_back(randomLimb(random.below(limbs.size()), random));
    }
    return Body(std::move(limbs));
}

void Body::write(ByteWriter& writer) const
{
    writer.put(std::uint8_t(empty() ? 0 : limbs().size()));
    for (size_t index = 0; !empty() && index < limbs().size(); ++index) {
        const Limb& limb = limbs()[index];
        writer.put(std::array{std::uint8_t(limb.parent), std::uint8_t(limb.paired)});
        for (const Limb::Number& number : Limb::numbers) {
            writer.put(limb.*number.member);
        }
    }
}

Body Body::read(ByteReader& reader)
{
    std::vector<Limb> limbs(reader.get<std::uint8_t>());
    for (Limb& limb : limbs) {
        limb = {reader.get<std::uint8_t>(), reader.get<std::uint8_t>() != 0};
        for (const Limb::Number& number : Limb::numbers) {
            limb.*number.member = reader.get<float>();
        }
    }
    return limbs.empty() ? Body() : Body(std::move(limbs));
}

bool Body::operator==(const Body& other) const
{
    return m_shape == other.m_shape || (!empty() && !other.empty() && limbs() == other.limbs());
}

std::vector<Limb> withoutLimb(std::vector<Limb> limbs, size_t limb)
{
    const size_t grandparent = limbs[limb].parent;
    limbs.erase(limbs.begin() + std::ptrdiff_t(limb));
    for (Limb& other : limbs) {
        other.parent =
            other.parent == limb ? grandparent : other.parent - (other.parent > limb ? 1 : 0);
    }
    return limbs;
}

Body mutated(const Body& body, float numberChance, float planChance, Random& random)
{
    std::vector<Limb> limbs = body.limbs();
    for (Limb& limb : limbs) {
        for (const Limb::Number& number : Limb::numbers) {
            if (random.chance(numberChance)) {
                const auto [low, high] =
                    std::pair{float(number.range.low), float(number.range.high)};
                const float value = limb.*number.member + 0.08F * (high - low) * random.normal();
                limb.*number.member = std::clamp(
                    number.member == &Limb::phase ? wrappedAngle(value) : value, low, high);
            }
        }
    }
    if (random.chance(planChance)) {
        changePlan(limbs, random);
    }
    limbs.resize(std::min(limbs.size(), Body::maxLimbs));
    return limbs == body.limbs() ? body : Body(std::move(limbs));
}

float bodyDistance(const Body& first, const Body& second)
{
    const auto apart = [](size_t one, size_t other) { return std::abs(float(one) - float(other)); };
    const size_t common = std::min(first.limbs().size(), second.limbs().size());
    float difference = 0;
    for (size_t index = 0; index < common; ++index) {
        const Limb& one = first.limbs()[index];
        const Limb& other = second.limbs()[index];
        difference += std::abs(one.length - other.length) / 18 + std::abs(one.rest - other.rest) +
                      std::abs(one.amplitude - other.amplitude) +
                      (one.parent != other.parent ? 2.F : 0.F);
    }
    return 0.5F * apart(first.limbs().size(), second.limbs().size()) +
           0.5F * apart(first.pairs(), second.pairs()) + difference / float(common);
}

} // namespace biotope
