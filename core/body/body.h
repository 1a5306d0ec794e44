#pragma once

#include "core/base/bytes.h"
#include "core/base/parameter.h"

#include <memory>

namespace biotope {

class Random;

/// One part of a jointed body, as it is inherited. The first is the head, which has only a length.
struct Limb {
    size_t parent = 0;   ///< An earlier limb, from whose far end it hangs.
    bool paired = false; ///< On the midline, it then appears twice with all that hangs from it.
    float length = 12;
    float rest = 0; ///< The angle from its parent that it swings about.
    float amplitude = 0;
    float phase = 0;
    float bend = 0; ///< How far steering shifts the swing.
    float gain =
        0; ///< How much steering widens the swing on one side, and narrows it on the other.

    /// One of the numbers above, for files, editors and mutation.
    struct Number {
        const char* key;
        const char* label;
        float Limb::* member;
        Range range;
    };
    static const std::array<Number, 6> numbers;

    bool operator==(const Limb&) const = default;
};

/// A tree of limbs. It never changes, so copies share it.
class Body {
public:
    static constexpr size_t maxLimbs = 12;
    static constexpr size_t maxSegments = 2 * maxLimbs;

    /// A limb as it is grown. Its `parent` is a segment.
    struct Segment : Limb {
        float side = 1; ///< -1 on the mirrored side of a pair.
        bool inPair = false;
    };

    /// No body at all.
    Body() = default;
    /// An InputError, which names the limb, unless they make a body.
    explicit Body(std::vector<Limb> limbs);

    static Body random(Random& random);

    bool empty() const { return m_shape == nullptr; }
    const std::vector<Limb>& limbs() const { return m_shape->limbs; }
    /// A parent comes before its children.
    std::span<const Segment> segments() const { return m_shape->segments; }
    /// Of all the segments.
    float length() const { return m_shape->length; }
    /// How many limbs appear twice.
    size_t pairs() const { return segments().size() - limbs().size(); }
    double bytes() const
    {
        return empty() ? 0 : double(sizeof(Shape) + 2 * sizeof(Segment) * segments().size());
    }

    void write(ByteWriter& writer) const;
    static Body read(ByteReader& reader);
    bool operator==(const Body& other) const;

private:
    struct Shape {
        std::vector<Segment> segments;
        float length = 0;
        std::vector<Limb> limbs;
    };

    std::shared_ptr<const Shape> m_shape;
};

/// Without one limb that is not the head. What hung from it then hangs from its parent.
std::vector<Limb> withoutLimb(std::vector<Limb> limbs, size_t limb);
/// What happens to a body at a birth: each number changes with one chance, and the plan with the
/// other.
Body mutated(const Body& body, float numberChance, float planChance, Random& random);
/// 0 for equal bodies, and about 1 for one more pair of limbs.
float bodyDistance(const Body& first, const Body& second);

} // namespace biotope
