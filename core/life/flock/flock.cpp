#include "core/life/flock/flock.h"
#include "core/behaviour/behaviour.h"
#include "core/behaviour/formation.h"
#include "core/behaviour/steering.h"

namespace biotope::flock {
namespace {

const Tool scatterTool{.key = "scatter",
                       .label = Text::mark("Scatter"),
                       .help = Text::mark("Hold the button down to frighten the boids away."),
                       .gesture = Tool::Gesture::Hold,
                       .shortcut = "S"};

/// Small flocks have small strips, so that the threads finish together.
size_t stripOf(const AgentStore& agents)
{
    return std::clamp<size_t>(std::bit_ceil(agents.size() / 16), 64, maxSurveyed);
}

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

float sightOf(const AgentStore& agents, size_t boids)
{
    return std::min(agents[parameter.radius],
                    std::sqrt(agents[parameter.neighbours] * agents.arena().area() /
                              (pi * float(std::max<size_t>(boids, 1)))));
}

/// What links and obstacles ask of each boid of a strip, in units of its speed.
void gatherUrges(const ViewContext& context, Rows rows, float sight, SurveyedVectors& urges)
{
    flights(context, rows, urges);
    for (size_t index = 0; index < rows.size(); ++index) {
        urges.set(index, urges[index] * 2);
    }
    if (!context.eats.empty()) {
        Findings food;
        quarries(context, rows, {2 * sight}, food);
        for (size_t index = 0; index < rows.size(); ++index) {
            if (food.count[index] > 0) {
                urges.set(index, urges[index] + unit(food.offset[index]) * 0.5F);
            }
        }
    }
    if (!context.follows.empty() || !context.obstacles.empty()) {
        for (size_t index = 0; index < rows.size(); ++index) {
            const Vec2 place = context.agents.place(rows.begin + index);
            urges.set(index, urges[index] + scent(context, place, sight) +
                                 context.obstacles.repulsion(place, wallSights * sight) * wallGain);
        }
    }
}

struct Terms {
    SurveyedVectors urges;
    std::array<Surveyed<float>, 5> zoned;
};

/// What links, obstacles and zones mean to each boid of a strip.
Flocking::PerBoid termsOf(const SenseContext& context, const Strip& strip, float sight, Terms& room)
{
    auto& [separation, alignment, cohesion, speed, kick] = room.zoned;
    Flocking::PerBoid own{.separation =
                              context.gather(parameter.separation, strip, separation.data()),
                          .alignment = context.gather(parameter.alignment, strip, alignment.data()),
                          .cohesion = context.gather(parameter.cohesion, strip, cohesion.data()),
                          .speed = context.gather(parameter.speed, strip, speed.data())};
    const float usualSpeed = context[parameter.speed];
    const auto speedOf = [&](size_t index) {
        return own.speed != nullptr ? own.speed[index] : usualSpeed;
    };
    if (const float* noise = context.gather(parameter.noise, strip, kick.data());
        noise != nullptr || own.speed != nullptr) {
        const float usualNoise = context[parameter.noise];
        const float scale = std::sqrt(60 * context.dt);
        for (size_t index = 0; index < strip.size(); ++index) {
            kick[index] = (noise != nullptr ? noise[index] : usualNoise) * speedOf(index) * scale;
        }
        own.kick = kick.data();
    }
    if (!context.flees.empty() || !context.follows.empty() || !context.eats.empty() ||
        !context.obstacles.empty()) {
        gatherUrges(context, strip, sight, room.urges);
        own.urgeX = room.urges.x.data();
        own.urgeY = room.urges.y.data();
    }
    return own;
}

/// Boids. docs/models.md gives their formula.
class Flock final : public Behaviour {
public:
    // The new state goes to the columns' second buffers, so others still see the old one.
    void sense(const SenseContext& context) override
    {
        const AgentStore& agents = context.agents;
        const Flocking job = flocking(context);
        const Flocking::Result next{context.edit(column.vx).next(), context.edit(column.vy).next(),
                                    context.edit(column.density).next()};
        float* nextX = context.nextX();
        float* nextY = context.nextY();
        const Bodies own = agents.bodies();
        m_terms.fit(context.pool);
        context.pool.forStrips(agents.size(), stripOf(agents), [&](Strip strip) {
            job.steer(context.simd, context.survey(strip, own, {job.radius}),
                      termsOf(context, strip, job.radius, m_terms[strip]), next);
            context.moveAll(strip, agents.x().data(), agents.y().data(),
                            {nextX, nextY, next.vx, next.vy});
        });
    }

    void act(const ActContext& context) override
    {
        for (Column<float>* values : {&context.agents.x(), &context.agents.y(), &context[column.vx],
                                      &context[column.vy], &context[column.density]}) {
            values->advance();
        }
    }

    void use(const ActContext& context, const UseTool& stroke) override
    {
        AgentStore& agents = context.agents;
        if (stroke.tool != scatterTool.key) {
            Behaviour::use(context, stroke);
            return;
        }
        const float cruising = context[parameter.speed];
        context.pool.forStrips(agents.size(), 16384, [&](Strip strip) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const Vec2 away = context.arena.offset(stroke.to, agents.place(row));
                if (const float fright = 1 - dot(away, away) / square(stroke.radius); fright > 0) {
                    agents.setVelocity(
                        row, capped(agents.velocity(row) + unit(away) * (cruising * fright),
                                    topSpeeds * cruising));
                }
            }
        });
    }

private:
    PerWorker<Terms> m_terms;
};

BodyPlan body(const AgentStore& agents)
{
    const float radius = bodyShare * sightOf(agents, agents.size());
    return {.radius = {radius}, .largestRadius = radius, .topSpeed = {agents[parameter.speed]}};
}

// A little over the sight. Stored flocks are in the order of these cells.
float cellSize(const AgentStore& agents, size_t boids)
{
    return sightOf(agents, boids) + (agents.arena().width + agents.arena().height) * 0x1p-20F;
}

size_t brushLoad(const AgentStore& agents, float brush)
{
    return size_t(std::clamp(
        agents[parameter.neighbours] * square(brush / sightOf(agents, agents.size())), 1.F, 2e4F));
}

void initialise(const ActContext& context, Rows rows)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        context.agents.setVelocity(
            row, direction(context.random(context.agents.idAt(row), "heading").angle()) *
                     context.at(parameter.speed, row));
    }
}

Measurements measure(const Context& context)
{
    const AgentStore& agents = context.agents;
    const Flocking job = flocking(context);
    const Bodies own = agents.bodies();
    const auto all = context.pool.sum<Tally>(agents.size(), maxSurveyed, [&](Strip strip) {
        Findings seen;
        seen.clear(strip.size());
        context.survey(strip, own, {job.radius}).find(context.simd, seen);
        Tally tally;
        for (size_t row = strip.begin; row < strip.end; ++row) {
            const Vec2 heading = unit(agents.velocity(row));
            tally += {heading.x,
                      heading.y,
                      square(square(heading.x)) + square(square(heading.y)),
                      double(seen.count[row - strip.begin] - 1),
                      std::isfinite(agents.x()[row] + agents.y()[row] + context[column.vx][row] +
                                    context[column.vy][row])
                          ? 0.
                          : 1.,
                      context.arena.contains(agents.place(row)) ? 0. : 1.};
        }
        return tally;
    });
    const size_t boids = agents.size();
    return {{"order",
             meanOf(std::sqrt(all.headingX * all.headingX + all.headingY * all.headingY), boids)},
            {"axis_affinity", meanOf(all.affinity, boids)},
            {"radius_effective", job.radius},
            {"neighbours_mean", meanOf(all.neighbours, boids)},
            {"nonfinite", all.nonfinite},
            {"outside", all.outside}};
}

float drawnRadius(const AgentStore& agents)
{
    return agents[parameter.drawSize] * sightOf(agents, agents.size());
}

void draw(const AgentStore& agents, const Style& style, Rows rows, Sprite* sprites)
{
    const float drawn = drawnRadius(agents);
    const Colour colour{style.colour.red, style.colour.green, style.colour.blue, opacity};
    for (size_t row = rows.begin; row < rows.end; ++row) {
        *sprites++ = {agents.place(row), unit(agents.velocity(row), {1, 0}), drawn, 0, colour};
    }
}

void paintHeading(const AgentStore& /*agents*/, const Style& /*style*/, Rows rows, Sprite* sprites)
{
    for (Sprite& sprite : std::span(sprites, rows.size())) {
        sprite.colour = wheelColour(sprite.heading);
        sprite.colour.alpha = opacity;
    }
}

Colour speedColour(const AgentStore& agents, size_t row, const Style& /*style*/)
{
    return scaleColour(speedContrast * length(agents.velocity(row)) /
                           std::max(agents[parameter.speed], 1e-6F) -
                       1);
}

Colour densityColour(const AgentStore& agents, size_t row, const Style& /*style*/)
{
    const float density = agents[column.density][row];
    return scaleColour(density / (density + agents[parameter.neighbours]) * densityContrast);
}

std::vector<ColourMode> colourModes()
{
    using Legend = ColourMode::Legend;
    return {{"heading", Text::mark("Heading"), paintHeading, Legend::Wheel, "0°", "360°", true},
            {"speed", Text::mark("Speed"), paintEach(speedColour), Legend::Scale,
             Text::mark("slow"), Text::mark("fast")},
            {"density", Text::mark("Density"), paintEach(densityColour), Legend::Scale,
             Text::mark("alone"), Text::mark("crowded")},
            oneColour};
}

} // namespace

Flocking flocking(const Context& context)
{
    const AgentStore& agents = context.agents;
    const Settings& set = context.settings;
    return {context.arena,
            agents.ids().data(),
            context[column.vx].data(),
            context[column.vy].data(),
            sightOf(agents, agents.size()),
            set[parameter.separation],
            set[parameter.alignment],
            set[parameter.cohesion],
            set[parameter.speed],
            set[parameter.noise] * set[parameter.speed] * std::sqrt(60 * context.dt),
            context.dt,
            context.noise(kickPurpose)};
}

KindSpec kind()
{
    return {.name = "flock",
            .label = Text::mark("Flock"),
            .parameters = parameter,
            .columns = column,
            .capacity = {4194304, 90, {{parameter.count}}},
            .verbs = {everyVerb.begin(), everyVerb.end()},
            .tools = {scatterTool},
            .statistics = {{"order", Text::mark("Order"),
                            "The length of the mean heading: 1 when all fly one way.", true},
                           {"axis_affinity", Text::mark("Axis affinity"),
                            "The mean of hx⁴ + hy⁴ for headings h: 0.75 with no favoured "
                            "direction, and 1 when locked to the axes.",
                            true},
                           {"radius_effective", Text::mark("Effective radius"),
                            "How far a boid sees, after `neighbours` has narrowed `radius`.", false,
                            "u"},
                           {"neighbours_mean", Text::mark("Neighbours, mean"),
                            "The mean number of other boids that one sees.", true},
                           {"nonfinite", Text::mark("Not finite"),
                            "The boids whose place or velocity is not a number. It should be 0."},
                           {"outside", Text::mark("Outside the arena"),
                            "The boids outside the arena. It should be 0."}},
            .measure = measure,
            .makeBehaviour = make<Flock>,
            .anatomy = {.body = body,
                        .food = worth(parameter.food),
                        .cellSize = cellSize,
                        .cellSlices = 8},
            .founding = {.count = parameter.count,
                         .regrowth = parameter.regrowth,
                         .initialise = initialise,
                         .brushLoad = brushLoad},
            .appearance = {.glyph = Glyph::Arrow,
                           .lifelike = Glyph::Bird,
                           .colour = Colour::hex(0x8fc7ff),
                           .glows = true,
                           .colourModes = colourModes(),
                           .draw = draw,
                           .radius = drawnRadius},
            .tellingSeconds = 15,
            .extras = formationStatistics()};
}

} // namespace biotope::flock
