// How kernels go through a Survey. Each lane holds one agent of a squad, and the bodies around the
// squad pass by all the lanes in the order of storage. One that is out of a lane's reach must add
// exactly zero to it; then no result depends on who shares a squad, or on the vectors' width.
// Highway includes this once a target.
#if defined(BIOTOPE_SQUADS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BIOTOPE_SQUADS_INL
#undef BIOTOPE_SQUADS_INL
#else
#define BIOTOPE_SQUADS_INL
#endif

#include "core/space/neighbours/neighbour_grid.h"
#include "core/space/neighbours/occlusion-inl.h"
#include "core/space/neighbours/survey.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

/// The walls that each member of a squad has in sight, a lane to a member.
class Walls {
public:
    HWY_INLINE void gather(const Survey& survey, Rows squad, size_t origin, float radius)
    {
        m_walls.clear();
        for (size_t row = squad.begin; row < squad.end && !survey.obstacles.empty(); ++row) {
            const size_t lane = row - origin;
            survey.obstacles.listAround({survey.x[row], survey.y[row]}, radius, m_found);
            m_walls.resize(std::max(m_walls.size(), m_found.size()));
            for (size_t index = 0; index < m_found.size(); ++index) {
                Lanes& lanes = m_walls[index];
                lanes.fromX[lane] = m_found[index].from.x;
                lanes.fromY[lane] = m_found[index].from.y;
                lanes.toX[lane] = m_found[index].to.x;
                lanes.toY[lane] = m_found[index].to.y;
                lanes.radius[lane] = m_found[index].radius;
            }
        }
    }
    HWY_INLINE bool empty() const { return m_walls.empty(); }
    HWY_INLINE FloatMask hide(Vectors offset) const
    {
        const Segments sight(offset);
        FloatMask hidden = hn::FirstN(floatLanes, 0);
        for (const Lanes& wall : m_walls) {
            hidden = hn::Or(hidden, cuts({load(wall.fromX.data()), load(wall.fromY.data())},
                                         {load(wall.toX.data()), load(wall.toY.data())},
                                         load(wall.radius.data()), sight));
        }
        return hidden;
    }

private:
    /// A lane of zeros hides nothing.
    struct Lanes {
        using Values = std::array<float, laneCount>;
        Values fromX{};
        Values fromY{};
        Values toX{};
        Values toY{};
        Values radius{};
    };

    std::vector<Lanes> m_walls;
    std::vector<Obstacle> m_found;
};

/// Few enough that what is worked out for a batch of candidates stays in the first cache.
inline constexpr size_t batchSize = 96;
inline constexpr size_t batchRoom = batchSize + laneCount;
using Candidates = std::span<const std::int32_t>;
/// A vector for each candidate of a batch. Of floats, because GCC has no arrays of NEON's vectors.
struct alignas(64) BatchValues : std::array<std::array<float, laneCount>, batchRoom> {};

/// Cuts a survey's rows into squads, and lists the candidates of each.
class Squads {
public:
    /// With `listing`, bodies beyond a torus's upper seam come first, as in a Nearby, and the
    /// survey's rows keep their places in whole vectors, whichever squad they are in.
    explicit Squads(const Survey& survey, bool listing = false)
        : m_survey(survey), m_isListing(listing), m_rows{survey.rows.begin, survey.rows.begin},
          m_margin((survey.arena.width + survey.arena.height) * 0x1p-20F)
    {
    }

    /// False after the last.
    HWY_NOINLINE bool next()
    {
        const size_t first = m_rows.end;
        if (first == m_survey.rows.end) {
            return false;
        }
        m_survey.pool.checkInterruption();
        const size_t rowEnd = endOfRow(first);
        m_origin = first - (m_isListing ? (first - m_survey.rows.begin) % laneCount : 0);
        m_rows = {first,
                  std::min({m_survey.rows.end, m_origin + laneCount, std::max(rowEnd, first + 1)})};
        for (enclose(); m_rows.size() > 1 && isTooScattered(); enclose()) {
            m_rows.end -= m_rows.size() / 2;
        }
        m_run = 0;
        m_next = m_end = 0;
        m_giant = toDiscs() && m_reach >= 0 ? 0 : m_survey.bodies.giants.size();
        m_walls.gather(m_survey, m_rows, m_origin,
                       m_reach + (toDiscs() ? m_survey.bodies.largestRadius : 0));
        return true;
    }

    /// The next bodies that may be in reach of the squad; none after the last. Here a lane holds a
    /// body, to be tried against the box around the squad.
    HWY_NOINLINE Candidates candidates()
    {
        const Bodies& bodies = m_survey.bodies;
        const Vectors centre{all(m_centre.x), all(m_centre.y)};
        const Vectors half{all(m_half.x), all(m_half.y)};
        const Floats usualRadius = all(toDiscs() ? bodies.usualRadius : 0);
        const Floats reach = all(m_reach + m_margin) + usualRadius;
        const bool hasGiants = toDiscs() && !bodies.giants.empty();
        const bool atSeam = m_atSeam;
        size_t count = 0;
        size_t next = m_next;
        size_t end = m_end;
        while (count < batchSize && (next < end || m_run < m_runs)) {
            if (next >= end) {
                const Rows rows = run(m_run++);
                next = rows.begin;
                end = rows.end;
            }
            Vectors offset{load(bodies.x + next) - centre.x, load(bodies.y + next) - centre.y};
            if (HWY_UNLIKELY(atSeam)) {
                offset = {shortWay(offset.x, m_survey.arena.width),
                          shortWay(offset.y, m_survey.arena.height)};
            }
            const Vectors gap{hn::Max(hn::Abs(offset.x) - half.x, all(0)),
                              hn::Max(hn::Abs(offset.y) - half.y, all(0))};
            const Ints rows = allInts(int(next)) + laneNumbers();
            FloatMask kept =
                hn::And(squaredLength(gap) < reach * reach,
                        forFloats(hn::And(rows < allInts(int(end)),
                                          loadBytes(bodies.gone + next) == allInts(0))));
            if (HWY_UNLIKELY(hasGiants)) {
                kept =
                    hn::And(kept, all(bodies.radius.factor) * load(bodies.radius.column + next) <=
                                      usualRadius);
            }
            const Packer packer(kept);
            packer.store(rows, &m_batch[count]);
            count += packer.count();
            next += laneCount;
        }
        m_next = next;
        m_end = end;
        // The giants come last for everyone, wherever they are.
        for (; count < batchSize && m_giant < bodies.giants.size(); ++m_giant) {
            m_batch[count] = std::int32_t(bodies.giants[m_giant]);
            count += bodies.gone[bodies.giants[m_giant]] == 0 ? 1 : 0;
        }
        return {m_batch.data(), count};
    }

    const Survey& survey() const { return m_survey; }
    Rows rows() const { return m_rows; }
    /// The row of the first lane.
    size_t origin() const { return m_origin; }
    /// Of that, in what is Surveyed.
    size_t index() const { return m_origin - m_survey.rows.begin; }
    const Walls& walls() const { return m_walls; }
    /// Whether its search goes right round a torus while a member's own may not, so that the two
    /// meet the bodies in different orders.
    HWY_INLINE bool beginsElsewhere() const
    {
        return m_survey.arena.wraps() && m_block.down.count == m_block.rows &&
               !hn::AllFalse(floatLanes,
                             hn::And(looking(), reaches() < all(m_survey.arena.height / 2)));
    }
    /// Whether there is no seam and no wall to reckon with.
    bool plain() const { return !m_atSeam && m_walls.empty(); }

    HWY_INLINE Floats reaches() const
    {
        return loadOr(m_survey.reach.each, index(), m_survey.reach.usual);
    }
    /// The lanes of the members that look.
    HWY_INLINE FloatMask looking() const
    {
        return hn::And(hn::AndNot(hn::FirstN(floatLanes, m_rows.begin - m_origin),
                                  hn::FirstN(floatLanes, m_rows.end - m_origin)),
                       reaches() >= all(0));
    }

private:
    bool toDiscs() const { return m_survey.reach.reaching == Reaching::Discs; }

    /// Where those that look go on to another row of cells.
    HWY_INLINE size_t endOfRow(size_t first) const
    {
        if (const NeighbourGrid* grid = m_survey.grid) {
            return grid->start((grid->cells().rowOf(m_survey.y[first]) + 1) *
                               grid->cells().columns);
        }
        const float stepBack = m_survey.arena.width / 4;
        size_t end = first + 1;
        while (end < std::min(m_survey.rows.end, first + laneCount) &&
               m_survey.x[end] > m_survey.x[end - 1] - stepBack) {
            ++end;
        }
        return end;
    }

    HWY_INLINE void enclose()
    {
        const FloatMask members = looking();
        const auto greatest = [&](Floats values) HWY_ATTR {
            return hn::GetLane(
                hn::MaxOfLanes(floatLanes, hn::IfThenElse(members, values, all(-1e30F))));
        };
        if (hn::AllFalse(floatLanes, members)) {
            m_reach = -1;
            m_runs = 0;
            m_atSeam = false;
            return;
        }
        m_reach = m_survey.reach.each != nullptr ? greatest(reaches()) : m_survey.reach.usual;
        const Vectors place{load(m_survey.x + m_origin), load(m_survey.y + m_origin)};
        const Vec2 high{greatest(place.x), greatest(place.y)};
        const Vec2 low{-greatest(hn::Neg(place.x)), -greatest(hn::Neg(place.y))};
        m_centre = (low + high) * 0.5F;
        m_half = (high - low) * 0.5F;
        const Bodies& bodies = m_survey.bodies;
        const float reach = m_reach + m_margin + (toDiscs() ? bodies.usualRadius : 0);
        const Vec2 corner{reach, reach};
        const Arena& arena = m_survey.arena;
        m_atSeam =
            arena.wraps() && (!arena.contains(low - corner) || !arena.contains(high + corner) ||
                              (toDiscs() && !bodies.giants.empty()));
        m_block = bodies.grid->cells().block(low - corner, high + corner);
        m_runs = m_block.runs();
    }

    /// Whether its members would mostly be shown bodies that lie between them.
    HWY_INLINE bool isTooScattered() const
    {
        if (m_runs == 0) {
            return false;
        }
        const Cells& cells = m_survey.bodies.grid->cells();
        const auto members = float(m_rows.size());
        const float searched = (2 * m_reach * cells.perX + 2) * (2 * m_reach * cells.perY + 2);
        if (float(m_block.across.count) * float(m_block.down.count) < 4 * members * searched) {
            return false;
        }
        size_t bodies = 0;
        for (int index = 0; index < m_runs; ++index) {
            bodies += run(index).size();
        }
        return bodies > 24 * m_rows.size();
    }

    /// The block's runs in the order of storage, so those past the lower seam come first.
    HWY_INLINE Rows run(int index) const
    {
        const int past = m_block.down.first + m_block.down.count - m_block.rows;
        if (HWY_UNLIKELY(past > 0 && !m_isListing)) {
            index = (index + m_runs - past * (m_runs / m_block.down.count)) % m_runs;
        }
        const auto [first, end] = m_block.run(index);
        return {m_survey.bodies.grid->start(first), m_survey.bodies.grid->start(end)};
    }

    const Survey& m_survey;
    bool m_isListing;
    size_t m_origin = 0;
    Rows m_rows;
    float m_margin; ///< Covers rounding, which could put a body in reach just outside the box.
    float m_reach = 0;
    Vec2 m_centre;
    Vec2 m_half;
    bool m_atSeam = false;
    Cells::Block m_block{};
    int m_runs = 0;
    int m_run = 0;
    size_t m_next = 0;
    size_t m_end = 0;
    size_t m_giant = 0;
    Walls m_walls;
    std::array<std::int32_t, batchRoom> m_batch;
};

/// What a squad sees of one candidate. A kernel has a version for `plain` squads, which are most.
template <bool plain>
class SquadView {
public:
    HWY_INLINE explicit SquadView(const Squads& squad)
        : place{load(squad.survey().x + squad.origin()), load(squad.survey().y + squad.origin())},
          looking(squad.looking()), m_x(squad.survey().bodies.x), m_y(squad.survey().bodies.y),
          m_arena(squad.survey().arena), m_walls(squad.walls())
    {
    }

    HWY_INLINE Vectors offsetTo(std::int32_t other) const
    {
        const Vectors offset{all(m_x[other]) - place.x, all(m_y[other]) - place.y};
        if (!plain && m_arena.wraps()) {
            return {shortWay(offset.x, m_arena.width), shortWay(offset.y, m_arena.height)};
        }
        return offset;
    }

    /// Those of the lanes that look, and from which no wall hides it.
    HWY_INLINE FloatMask seeing(FloatMask lanes, Vectors offset) const
    {
        return unhidden(hn::And(lanes, looking), offset);
    }
    /// For a kernel in which all look, and whose spare lanes are overwritten or never stored.
    HWY_INLINE FloatMask unhidden(FloatMask lanes, Vectors offset) const
    {
        return plain || m_walls.empty() ? lanes : hn::AndNot(m_walls.hide(offset), lanes);
    }

    const Vectors place;
    const FloatMask looking;

private:
    const float* m_x;
    const float* m_y;
    Arena m_arena;
    const Walls& m_walls;
};

HWY_INLINE Vectors load(const SurveyedVectors& from, size_t index)
{
    return {load(&from.x[index]), load(&from.y[index])};
}

/// It writes whole vectors, whose spare lanes the next squad overwrites.
HWY_INLINE void store(Vectors vectors, SurveyedVectors& to, size_t index)
{
    store(vectors.x, &to.x[index]);
    store(vectors.y, &to.y[index]);
}

/// Values of 64 bits, a lane to each.
struct Halves {
    template <typename T>
    HWY_INLINE static Halves of(const T* values)
    {
        static_assert(sizeof(T) == 8);
        // On ARM, GCC cannot default-construct a struct of vectors.
        Ints lows;
        Ints highs;
        hn::LoadInterleaved2(intLanes, reinterpret_cast<const std::int32_t*>(values), lows, highs);
        return {lows, highs};
    }
    /// The same one in every lane.
    HWY_INLINE static Halves ofOne(std::uint64_t value)
    {
        return {allInts(int(std::uint32_t(value))), allInts(int(std::uint32_t(value >> 32)))};
    }

    HWY_INLINE FloatMask equals(const Halves& other) const
    {
        return forFloats(hn::And(low == other.low, high == other.high));
    }
    HWY_INLINE FloatMask exceeds(const Halves& other) const
    {
        const Ints sign = allInts(INT32_MIN);
        return forFloats(
            hn::Or(high > other.high,
                   hn::And(high == other.high, hn::Xor(low, sign) > hn::Xor(other.low, sign))));
    }

    Ints low;
    Ints high;
};

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
