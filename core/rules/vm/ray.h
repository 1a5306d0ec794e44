#pragma once

#include "core/rules/vm/runtime.h"

namespace biotope::rules {

/// One call of look(). It is told of bodies, and keeps the first that it hits.
class Ray {
public:
    /// From the inputs of Op::Look.
    Ray(const Binding& binding, Row asker, const Words& in);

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

} // namespace biotope::rules
