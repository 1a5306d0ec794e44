#include "core/body/stroke.h"

namespace biotope {

namespace {

/// The drag on a whole body, as a function of its shift in x and y and its turn: what is squared
/// and summed here is least when the net force and torque are zero.
class Resistance {
public:
    /// A drag of `weight` on the motion `grip · (x, y, turn) + own`.
    void add(float weight, const std::array<float, 3>& grip, float own)
    {
        const std::array scaled{weight * grip[0], weight * grip[1], weight * grip[2]};
        m_xx += scaled[0] * grip[0];
        m_xy += scaled[0] * grip[1];
        m_xt += scaled[0] * grip[2];
        m_yy += scaled[1] * grip[1];
        m_yt += scaled[1] * grip[2];
        m_tt += scaled[2] * grip[2];
        m_push = {m_push[0] + scaled[0] * own, m_push[1] + scaled[1] * own,
                  m_push[2] + scaled[2] * own};
        m_own += weight * own * own;
    }

    // By Cramer's rule. The matrix is positive definite, so there is always one answer.
    Glide balance() const
    {
        const auto minor = [](double a, double b, double c, double d) { return a * b - c * d; };
        const double xx = minor(m_yy, m_tt, m_yt, m_yt);
        const double xy = minor(m_xt, m_yt, m_xy, m_tt);
        const double xt = minor(m_xy, m_yt, m_xt, m_yy);
        const double yy = minor(m_xx, m_tt, m_xt, m_xt);
        const double yt = minor(m_xy, m_xt, m_xx, m_yt);
        const double tt = minor(m_xx, m_yy, m_xy, m_xy);
        const double scale = -1 / (m_xx * xx + m_xy * xy + m_xt * xt);
        const auto solved = [&](double a, double b, double c) {
            return float(scale * (a * m_push[0] + b * m_push[1] + c * m_push[2]));
        };
        const Vec2 shift{solved(xx, xy, xt), solved(xy, yy, yt)};
        const float turn = solved(xt, yt, tt);
        return {
            shift, turn,
            std::max(m_own + m_push[0] * shift.x + m_push[1] * shift.y + m_push[2] * turn, 0.F)};
    }

private:
    float m_xx = 0;
    float m_xy = 0;
    float m_xt = 0;
    float m_yy = 0;
    float m_yt = 0;
    float m_tt = 0;
    std::array<float, 3> m_push{};
    float m_own = 0;
};

} // namespace

Pose::Pose(Simd simd, const Body& body, Gait gait) : angle{}
{
    const auto segments = body.segments();
    for (size_t index = 0; index < segments.size(); ++index) {
        angle[index] = gait.clock + segments[index].phase;
    }
    directionsOf(simd, angle.data(), segments.size(), x.data(), y.data());
    // Angles count from straight behind, which keeps a mirrored body's exactly opposite.
    angle[0] = 0;
    for (size_t index = 1; index < segments.size(); ++index) {
        const Body::Segment& segment = segments[index];
        const float swing =
            segment.amplitude * (1 + segment.side * segment.gain * gait.steer) * y[index];
        angle[index] = angle[segment.parent] +
                       (segment.side * (segment.rest + swing) + segment.bend * gait.steer);
    }
    directionsOf(simd, angle.data(), segments.size(), x.data(), y.data());
    for (size_t index = 0; index < segments.size(); ++index) {
        x[index] = -x[index];
        y[index] = -y[index];
    }
}

// Everything is taken at the middle of the step, so a step backward undoes a step forward.
Glide glide(const Body& body, const Pose& from, const Pose& to, float grip)
{
    struct Point {
        Vec2 place;
        Vec2 moved;
    };
    const auto segments = body.segments();
    std::array<Point, Body::maxSegments> ends;
    Resistance resistance;
    for (size_t index = 0; index < segments.size(); ++index) {
        const float size = segments[index].length;
        const Point joint = index > 0 ? ends[segments[index].parent] : Point();
        const Point half{(from.along(index) + to.along(index)) * (size / 4),
                         (to.along(index) - from.along(index)) * (size / 2)};
        const Point centre{joint.place + half.place, joint.moved + half.moved};
        ends[index] = {centre.place + half.place, centre.moved + half.moved};

        const Vec2 along = unit(half.place, from.along(index));
        const Vec2 across{-along.y, along.x};
        resistance.add(size, {along.x, along.y, cross(centre.place, along)},
                       dot(centre.moved, along));
        resistance.add(grip * size, {across.x, across.y, cross(centre.place, across)},
                       dot(centre.moved, across));
        resistance.add(grip * size * size * size / 12, {0, 0, 1},
                       to.angle[index] - from.angle[index]);
    }
    Glide result = resistance.balance();
    result.shift = rotated(result.shift, direction(result.turn / 2));
    return result;
}

Glide wholeStroke(Simd simd, const Body& body, float steer, float grip, int steps)
{
    Glide total;
    Pose pose(simd, body, {0, steer});
    for (int step = 1; step <= steps; ++step) {
        const Pose next(simd, body, {fullTurn * float(step) / float(steps), steer});
        const Glide part = glide(body, pose, next, grip);
        total = {total.shift + rotated(part.shift, direction(total.turn)), total.turn + part.turn,
                 total.effort + part.effort * float(steps)};
        pose = next;
    }
    return total;
}

} // namespace biotope
