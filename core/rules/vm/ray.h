#pragma once

#include "core/rules/vm/runtime.h"

namespace biotope::rules {

/// One call of look(). It is told of bodies, and keeps the first that it hits.
class Ray {
public:
    /// From the inputs of Op::Look.
    Ray(const Binding& binding, Row asker, const Words& in);
    /// Where the direction of its angle is at hand.
    Ray(const Binding& binding, Row asker, const Words& in, Vec2 heading);

    /// Meets all that it can hit among some populations.
    const Ray& cast(Word populationRef, Nearby& nearby);
    const Found& first() const { return m_first; }

    /// A circle in which lie the centres of all that it can hit.
    Search around(const Binding::Group& group) const;
    /// `offset` is from that circle's centre.
    void meet(const Binding::Group& group, Row row, Vec2 offset);

    /// The outputs of Op::Look.
    Words result() const
    {
        return {m_first.reference, wordOf(m_first.offset.x), wordOf(m_first.offset.y)};
    }
    Vec2 heading() const { return m_heading; }
    /// As far as the walls let it go.
    float length() const { return m_length; }

private:
    const Binding& m_binding;
    Row m_asker;
    Vec2 m_origin;
    Vec2 m_heading;
    float m_length;
    Found m_first{-1, {}};
    std::pair<float, std::uint64_t> m_rank{std::numeric_limits<float>::infinity(), 0};
};

/// The bodies around one agent. From its second ray of the same origin and reach on, they spare it
/// a search for each, and the results are those of Ray::cast.
class Panorama {
public:
    /// What it knows holds while `batch` stays the same.
    Found look(const Binding& binding, Word populationRef, Row asker, const Words& in, Vec2 heading,
               size_t batch, Nearby& nearby);

private:
    /// A few bodies side by side, which the compiler tries against a ray at once.
    struct Bundle {
        static constexpr size_t size = 8;
        std::array<float, size> dx{};
        std::array<float, size> dy{};
        std::array<float, size> radius{-1, -1, -1, -1,
                                       -1, -1, -1, -1}; ///< With a margin for rounding.
        std::array<Row, size> rows{};

        /// A bit for each that the ray may hit.
        unsigned inLine(Vec2 heading) const;
    };

    /// False where it would not serve: in a crowd, or where a ray goes far round a torus.
    bool survey(const Binding& binding, const Binding::Group& group, Row asker, const Words& in,
                Nearby& nearby);

    size_t m_batch = 0;
    Vec2 m_origin;
    Word m_reach = 0;
    size_t m_rays = 0;
    bool m_serves = false;
    std::vector<Bundle> m_bundles;
};

} // namespace biotope::rules
