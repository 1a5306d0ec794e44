#include "core/life/flock/flock_kernel.h"
#include "core/life/flock/parameters.h"
#include "core/world/population.h"
#include "core/world/urges.h"

namespace biotope::flock {
namespace {

constexpr Tool scatterTool{
    .key = "scatter",
    .label = QT_TRANSLATE_NOOP("model", "Scatter"),
    .help = QT_TRANSLATE_NOOP("model", "Hold the button down to frighten the boids away."),
    .gesture = Tool::Gesture::Hold,
    .shortcut = "S"};

enum class Colouring : std::uint8_t { Heading, Speed, Density, Plain };

constexpr size_t boidsPerStrip = 512;
/// A boid's body, as a share of the distance that it sees.
constexpr float bodyShare = 0.15F;

struct Tally {
    double headingX = 0;
    double headingY = 0;
    double affinity = 0;
    double neighbours = 0;
    double nonfinite = 0;
    double outside = 0;

    void operator+=(const Tally& other)
    {
        headingX += other.headingX;
        headingY += other.headingY;
        affinity += other.affinity;
        neighbours += other.neighbours;
        nonfinite += other.nonfinite;
        outside += other.outside;
    }
};

/// Boids. docs/models.md gives their formula.
class Flock final : public Movers {
public:
    using Movers::Movers;

    float foodValue(size_t /*row*/) const override { return settings()[parameter::food]; }

    // The new state goes to the columns' second buffers, so others still see the old one.
    void sense(const Context& context) override
    {
        const Flocking job = flocking(context);
        const Flocking::Result next{vx.next(), vy.next(), density.next()};
        float* nextX = x.next();
        float* nextY = y.next();
        const bool urged = !context.flees.empty() || !context.follows.empty() ||
                           !context.eats.empty() || !context.obstacles.empty();
        context.pool.forStrips(size(), boidsPerStrip, [&](Strip strip) {
            if (urged) {
                std::array<float, boidsPerStrip + vectorPadding> urgeX{};
                std::array<float, boidsPerStrip + vectorPadding> urgeY{};
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    const Vec2 urge =
                        urgeAt(context, nearby(strip), place(row), job.radius) * job.speed;
                    urgeX[row - strip.begin] = urge.x;
                    urgeY[row - strip.begin] = urge.y;
                }
                job.steer(context.simd, strip, urgeX.data(), urgeY.data(), next);
            } else {
                job.steer(context.simd, strip, nullptr, nullptr, next);
            }
            context.moveAll(strip, x.data(), y.data(), {nextX, nextY, next.vx, next.vy});
        });
    }

    void act(const Context& context) override
    {
        for (Column<float>* column : {&x, &y, &vx, &vy, &density}) {
            column->advance();
        }
        regrow(context);
    }

    void use(const Context& context, const UseTool& stroke) override
    {
        if (stroke.tool != scatterTool.key) {
            Population::use(context, stroke);
            return;
        }
        const float cruising = settings()[parameter::speed];
        context.pool.forStrips(size(), 16384, [&](Strip strip) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const Vec2 away = context.arena.offset(stroke.to, place(row));
                if (const float fright = 1 - dot(away, away) / square(stroke.radius); fright > 0) {
                    setVelocity(row, capped(velocity(row) + unit(away) * (cruising * fright),
                                            2 * cruising));
                }
            }
        });
    }

    std::vector<double> measure(const Context& context) const override
    {
        const Flocking job = flocking(context);
        const auto all = context.pool.sum<Tally>(size(), 8 * boidsPerStrip, [&](Strip strip) {
            Tally tally{.neighbours = job.countNeighbours(context.simd, strip)};
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const Vec2 heading = unit(velocity(row));
                tally += {heading.x,
                          heading.y,
                          square(square(heading.x)) + square(square(heading.y)),
                          0,
                          std::isfinite(x[row] + y[row] + vx[row] + vy[row]) ? 0. : 1.,
                          context.arena.contains(place(row)) ? 0. : 1.};
            }
            return tally;
        });
        const double boids = std::max(double(size()), 1.0);
        return {std::sqrt(all.headingX * all.headingX + all.headingY * all.headingY) / boids,
                all.affinity / boids,
                job.radius,
                all.neighbours / boids,
                all.nonfinite,
                all.outside};
    }

    float drawnRadius() const override { return settings()[parameter::drawSize] * sightOf(size()); }

    void draw(const Context& /*context*/, const Style& style, Rows rows,
              Sprite* sprites) const override
    {
        const float drawn = drawnRadius();
        const float cruising = std::max(settings()[parameter::speed], 1e-6F);
        const float crowd = settings()[parameter::neighbours];
        for (size_t row = rows.begin; row < rows.end; ++row) {
            const Vec2 heading = unit(velocity(row), {1, 0});
            Colour colour = style.colour;
            switch (Colouring(style.colourMode)) {
            case Colouring::Heading:
                colour = wheelColour(heading);
                break;
            case Colouring::Speed:
                colour = scaleColour(1.6F * length(velocity(row)) / cruising - 1);
                break;
            case Colouring::Density:
                colour = scaleColour(density[row] / (density[row] + crowd) * 1.3F);
                break;
            case Colouring::Plain:
                break;
            }
            colour.alpha = 155;
            *sprites++ = {place(row), heading, drawn, 0, colour};
        }
    }

private:
    float sightOf(size_t boids) const
    {
        return std::min(settings()[parameter::radius],
                        std::sqrt(settings()[parameter::neighbours] * arenaArea() /
                                  (pi * float(std::max<size_t>(boids, 1)))));
    }

    Build build() const override
    {
        const float body = bodyShare * sightOf(size());
        return {
            .radius = {body}, .largestRadius = body, .topSpeed = {settings()[parameter::speed]}};
    }

    // The margin keeps rounding from putting a neighbour two cells away.
    float cellSize(const Context& context, size_t boids) const override
    {
        return sightOf(boids) + (context.arena.width + context.arena.height) * 0x1p-20F;
    }

    size_t brushLoad(const Context& /*context*/, float brush) const override
    {
        return size_t(std::clamp(
            settings()[parameter::neighbours] * square(brush / sightOf(size())), 1.F, 2e4F));
    }

    void initialise(const Context& context, Rows rows) override
    {
        const float cruising = settings()[parameter::speed];
        for (size_t row = rows.begin; row < rows.end; ++row) {
            setVelocity(row, direction(context.random(id[row], "heading").angle()) * cruising);
        }
    }

    Flocking flocking(const Context& context) const
    {
        const Settings& set = settings();
        return {context.arena,
                grid(),
                id.data(),
                x.data(),
                y.data(),
                vx.data(),
                vy.data(),
                sightOf(size()),
                set[parameter::separation],
                set[parameter::alignment],
                set[parameter::cohesion],
                set[parameter::speed],
                set[parameter::noise] * set[parameter::speed] * std::sqrt(60 * context.dt),
                context.dt,
                LaneNoise(context.random(0, "kick"))};
    }

    /// In units of the speed.
    static Vec2 urgeAt(const Context& context, Nearby& near, Vec2 place, float sight)
    {
        return flight(context, near, place) * 2 + scent(context, place, sight) +
               unit(quarry(context, near, place, 2 * sight).offset) * 0.5F +
               context.obstacles.repulsion(place, 2 * sight) * 1.5F;
    }

    Column<float>& density = m_agents.add<float>(
        {.name = "density", .label = QT_TRANSLATE_NOOP("model", "Density"), .allowed = {0, 1e9}});
};

constexpr std::array statistics{
    Statistic{"order", QT_TRANSLATE_NOOP("model", "Order"), true},
    Statistic{"axis_affinity", QT_TRANSLATE_NOOP("model", "Axis affinity"), true},
    Statistic{"radius_effective", QT_TRANSLATE_NOOP("model", "Effective radius")},
    Statistic{"neighbours_mean", QT_TRANSLATE_NOOP("model", "Neighbours, mean"), true},
    Statistic{"nonfinite", QT_TRANSLATE_NOOP("model", "Not finite")},
    Statistic{"outside", QT_TRANSLATE_NOOP("model", "Outside the arena")}};
constexpr std::array tools{scatterTool};
constexpr std::array colourModes{
    ColourMode{"heading", QT_TRANSLATE_NOOP("model", "Heading"), ColourMode::Legend::Wheel, "0°",
               "360°", true},
    ColourMode{"speed", QT_TRANSLATE_NOOP("model", "Speed"), ColourMode::Legend::Scale,
               QT_TRANSLATE_NOOP("model", "slow"), QT_TRANSLATE_NOOP("model", "fast")},
    ColourMode{"density", QT_TRANSLATE_NOOP("model", "Density"), ColourMode::Legend::Scale,
               QT_TRANSLATE_NOOP("model", "alone"), QT_TRANSLATE_NOOP("model", "crowded")},
    ColourMode{"plain", QT_TRANSLATE_NOOP("model", "One colour")}};

} // namespace
} // namespace biotope::flock

namespace biotope {

extern const Kind flockKind{.name = "flock",
                            .label = QT_TRANSLATE_NOOP("model", "Flock"),
                            .parameters = flock::parameter::all,
                            .statistics = flock::statistics,
                            .verbs = everyVerb,
                            .tools = flock::tools,
                            .colourModes = flock::colourModes,
                            .glyph = Glyph::Arrow,
                            .colour = Colour::hex(0x8fc7ff),
                            .glows = true,
                            .create = create<flock::Flock>};

} // namespace biotope
