#include "core/life/slime/slime.h"
#include "core/behaviour/behaviour.h"
#include "core/behaviour/steering.h"
#include "core/behaviour/trail_spreader.h"
#include "core/space/scatter.h"

namespace biotope::slime {
namespace {

const Tool trailTool{.key = "trail",
                     .label = Text::mark("Trail"),
                     .help = Text::mark("Drag to paint trail, which draws the mould."),
                     .shortcut = "T",
                     .argument = Text::mark("Species, or empty for all")};
const Tool speciesTool{.key = "particles",
                       .label = Text::mark("Particles"),
                       .help = Text::mark("Drag to paint particles of one species."),
                       .shortcut = "P",
                       .argument = Text::mark("Species, or empty for all")};

/// A whole number of vectors, which the kernels rely on.
constexpr size_t particlesPerStrip = 8 * Readings::maxRows;

// What the trail settles at where a particle crosses a cell in every eighth step or so.
float typicalTrail(const Settings& settings)
{
    return 0.12F * settings[parameter.deposit] / std::max(settings[parameter.decay], 0.3F);
}

Vec2 arranged(const Context& context, Start start, Id particle)
{

    Random random = context.random(particle, "place");
    const float room = context.arena.radius();
    const size_t kinds = context.agents.trail()->channels();
    Vec2 offset;
    if (start == Start::Disc) {
        offset = random.inDisc(0.7F * room);
    } else if (start == Start::Separate) {
        offset = direction(fullTurn * float(particle % kinds) / float(kinds)) *
                     (kinds > 1 ? 0.55F * room : 0) +
                 random.inDisc(0.38F * room);
    } else if (start != Start::Point) {
        const float distance = room * (start == Start::RingIn ? random.between(0.75F, 0.95F)
                                                              : random.between(0.2F, 0.5F));
        offset = direction(random.angle()) * distance;
    }
    return context.arena.confined(context.arena.centre() + offset);
}

TrailSensors sensorsOf(const ViewContext& context)
{
    const AgentStore& agents = context.agents;
    TrailSensors sensors{context.arena,
                         agents.trail()->cells(),
                         &context.obstacles,
                         context[parameter.sensorDistance],
                         direction(context[parameter.sensorAngle] * degree),
                         {},
                         agents.x().data(),
                         agents.y().data(),
                         context[column.heading].data(),
                         context[column.species].data()};
    for (size_t channel = 0; channel < agents.trail()->channels(); ++channel) {
        sensors.sources.push_back(
            {agents.trail()->units(channel), int(channel), 1, -context[parameter.avoidance]});
    }
    for (const Relation& followed : context.follows) {
        sensors.follow(*followed.trail, followed.weight);
    }
    return sensors;
}

void flee(const SenseContext& context, Nearby& near, Rows rows)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        if (const Vec2 away = flight(context, near, context.agents.place(row)); away != Vec2{}) {
            context.edit(column.heading)[row] =
                turnedTowards(context.edit(column.heading)[row], away,
                              2 * (context.at(parameter.rotation, row) * degree) * length(away));
        }
    }
}

/// Does again, with care, the moves of the few that meet an edge or an obstacle.
void meetWalls(const Context& context, Rows rows, const Crawling::Result& next)
{
    if (context.obstacles.empty() &&
        context.arena.containsAll(next.x + rows.begin, next.y + rows.begin, rows.size())) {
        return;
    }
    const ZonedParameter speed = context.local(parameter.speed);
    for (size_t row = rows.begin; row < rows.end; ++row) {
        const float stride = speed(context.agents.place(row)) * context.dt;
        if (context[column.moving][row] == 0 ||
            (context.arena.contains({next.x[row], next.y[row]}) &&
             !context.obstacles.mayLieWithin(context.agents.place(row), stride))) {
            continue;
        }
        const Vec2 wanted = direction(next.heading[row]);
        Vec2 facing = wanted;
        const Vec2 to = context.moved(context.agents.place(row), wanted * stride, facing);
        if (facing != wanted) {
            next.heading[row] = angleOf(facing);
        }
        next.x[row] = to.x;
        next.y[row] = to.y;
        // One that bounces lays nothing, or the mould would line the walls.
        next.trailIndex[row] =
            facing == wanted ? context.agents.trail()->indexOf(context[column.species][row], to)
                             : TrailField::noCell;
    }
}

/// Jones's Physarum model. docs/models.md gives its rules.
class Slime final : public Behaviour {
public:
    void start(const ActContext& context) override
    {

        const auto start = context.settings.choice<Start>(parameter.start);
        const Rows rows = spawn(context, context.settings.whole(parameter.count), [&](Id particle) {
            return start == Start::Random ? anyPlace(context, particle)
                                          : arranged(context, start, particle);
        });
        for (size_t row = rows.begin;
             row < rows.end && (start == Start::RingIn || start == Start::RingOut); ++row) {
            context[column.heading][row] =
                angleOf((context.agents.place(row) - context.arena.centre()) *
                        (start == Start::RingIn ? -1.F : 1.F));
        }
    }

    void sense(const SenseContext& context) override
    {
        m_trailIndex.resize(context.agents.size() + vectorPadding);
        m_occupancy.resize(context.agents.trail()->cells().count());
        const Crawling job = crawling(context, m_occupancy.data());
        countOccupants(context, job);
        const TrailSensors sensors = sensorsOf(context);
        const Crawling::Result next{context.nextX(), context.nextY(),
                                    context.edit(column.heading).data(),
                                    context.edit(column.moving).data(), m_trailIndex.data()};
        context.pool.forStrips(context.agents.size(), particlesPerStrip, [&](Strip strip) {
            Readings readings;
            Readings::Values rotations;
            Readings::Values strides;
            for (size_t first = strip.begin; first < strip.end; first += Readings::maxRows) {
                const Rows rows{first, std::min(strip.end, first + Readings::maxRows)};
                if (!context.flees.empty()) {
                    flee(context, context.nearby(strip), rows);
                }
                readSensors(context, sensors, {parameter.sensorDistance, parameter.sensorAngle},
                            rows, readings);
                job.crawl(context.simd, rows, readings, next,
                          {context.gather(parameter.rotation, rows, rotations.data(), degree),
                           context.gather(parameter.speed, rows, strides.data(), context.dt)});
                meetWalls(context, rows, next);
            }
        });
    }

    void act(const ActContext& context) override
    {
        AgentStore& agents = context.agents;
        agents.x().advance();
        agents.y().advance();
        deposit(context);
        m_spreader.spread(context, parameter.diffusion, parameter.decay);
    }

    void use(const ActContext& context, const UseTool& stroke) override
    {
        AgentStore& agents = context.agents;
        if (stroke.tool != trailTool.key && stroke.tool != speciesTool.key) {
            Behaviour::use(context, stroke);
            return;
        }
        const Parameter choice{.type = ValueType::Whole,
                               .allowed = {0, double(agents.trail()->channels() - 1)}};
        const int chosen = trimmed(stroke.argument).empty()
                               ? -1
                               : int(choice.parse(Text::tr("The species"), stroke.argument));
        if (stroke.tool == trailTool.key) {
            for (size_t channel = 0; channel < agents.trail()->channels(); ++channel) {
                if (chosen < 0 || int(channel) == chosen) {
                    agents.trail()->paint(channel, stroke.from, stroke.to, stroke.radius,
                                          40 * typicalTrail(context.settings));
                }
            }
            return;
        }
        const size_t first = agents.size();
        Behaviour::use(context,
                       {stroke.population, addTool.key, stroke.from, stroke.to, stroke.radius});
        for (size_t row = first; row < agents.size() && chosen >= 0; ++row) {
            context[column.species][row] = std::uint8_t(chosen);
        }
    }

private:
    void deposit(const ActContext& context)
    {
        AgentStore& agents = context.agents;
        const auto indices = std::span(m_trailIndex).first(agents.size());
        if (context.local(parameter.deposit).zoned == nullptr) {
            agents.trail()->deposit(indices, context[parameter.deposit] * context.dt, context.pool);
            return;
        }
        m_amounts.resize(agents.size() + vectorPadding);
        context.pool.forStrips(agents.size(), particlesPerStrip, [&](Strip strip) {
            context.gather(parameter.deposit, strip, &m_amounts[strip.begin], context.dt);
        });
        agents.trail()->deposit(indices, m_amounts, context.pool);
    }

    void countOccupants(const Context& context, const Crawling& job)
    {
        context.pool.forStrips(context.agents.size(), 8 * particlesPerStrip, [&](Strip strip) {
            job.locate(context.simd, strip, m_trailIndex.data());
        });
        context.pool.forStrips(m_occupancy.size(), 262144, [&](Strip strip) {
            std::fill_n(&m_occupancy[strip.begin], strip.size(), 0);
        });
        scatter(std::span(m_trailIndex).first(context.agents.size()), std::span(m_occupancy),
                context.pool, [](std::uint8_t& count, size_t) { count += count < 255 ? 1 : 0; });
    }

    LargeVector<std::int32_t> m_trailIndex;
    LargeVector<std::uint8_t> m_occupancy;
    LargeVector<float> m_amounts;
    TrailSpreader m_spreader;
};

BodyPlan body(const AgentStore& agents)
{
    const float radius = 0.45F / agents.trail()->cells().perX;
    return {.radius = {radius}, .largestRadius = radius, .topSpeed = {agents[parameter.speed]}};
}

Vec2 velocity(const AgentStore& agents, size_t row)
{
    return direction(agents[column.heading][row]) *
           (agents[column.moving][row] != 0 ? agents.local(parameter.speed)(agents.place(row)) : 0);
}

size_t brushLoad(const AgentStore& agents, float brush)
{
    return size_t(std::clamp(0.4F * square(brush * agents.trail()->cells().perX), 1.F, 2e4F));
}

void initialise(const ActContext& context, Rows rows)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        context[column.heading][row] = context.random(context.agents.idAt(row), "heading").angle();
        context[column.species][row] =
            std::uint8_t(context.agents.idAt(row) % context.agents.trail()->channels());
    }
}

void validate(const AgentStore& agents)
{
    for (size_t row = 0; row < agents.size(); ++row) {
        if (agents[column.species][row] >= agents.trail()->channels()) {
            throw InputError(Text::tr("particle %1 is of species %2, but the species are 0 to %3"),
                             agents.idAt(row), agents[column.species][row],
                             agents.trail()->channels() - 1);
        }
    }
}

Measurements measure(const Context& context)
{
    const auto [total, contrast] = context.agents.trail()->summarise(context.pool);
    return {{"trail_total", total}, {"trail_contrast", contrast}};
}

void draw(const AgentStore& agents, const Style& style, Rows rows, Sprite* sprites)
{
    const float radius = body(agents).largestRadius;
    const Colour colour{style.colour.red, style.colour.green, style.colour.blue, plainOpacity};
    for (size_t row = rows.begin; row < rows.end; ++row) {
        *sprites++ = {.place = agents.place(row), .radius = radius, .colour = colour};
    }
}

void paintSpecies(const AgentStore& agents, const Style& /*style*/, Rows rows, Sprite* sprite)
{
    for (size_t row = rows.begin; row < rows.end; ++row, ++sprite) {
        sprite->colour = agents.kind().trails.channels[agents[column.species][row]].colour;
        sprite->colour.alpha = speciesOpacity;
    }
}

std::vector<ColourMode> colourModes()
{
    using Legend = ColourMode::Legend;
    return {oneColour,
            {"species", Text::mark("Species"), paintSpecies, Legend::Note,
             Text::mark("as their trails")}};
}

} // namespace

Crawling crawling(const Context& context, const std::uint8_t* occupancy)
{
    const AgentStore& agents = context.agents;
    return {context.arena,
            agents.trail()->cells(),
            agents.ids().data(),
            agents.x().data(),
            agents.y().data(),
            context[column.species].data(),
            occupancy,
            int(context.settings.whole(parameter.crowding)),
            context[parameter.rotation] * degree,
            context[parameter.speed] * context.dt,
            context.noise(crawlPurpose)};
}

KindSpec kind()
{
    return {
        .name = "slime",
        .label = Text::mark("Slime mould"),
        .parameters = parameter,
        .columns = column,
        .capacity = {4194304, 62, {{parameter.count}}},
        .verbs = {everyVerb.begin(), everyVerb.end()},
        .tools = {speciesTool, trailTool},
        .statistics = {{"trail_total", Text::mark("Trail, total"),
                        "The trail in all open cells, of all species.", true},
                       {"trail_contrast", Text::mark("Trail contrast"),
                        "The standard deviation of the trail in those cells, over its mean.",
                        true}},
        .measure = measure,
        .wholeOnly = {"trail_total", "trail_contrast"},
        .makeBehaviour = make<Slime>,
        .anatomy = {.body = body,
                    .food = worth(parameter.food),
                    .velocity = velocity,
                    .findsOwnKind = false,
                    .grazed = true},
        .founding = {.count = parameter.count,
                     .regrowth = parameter.regrowth,
                     .initialise = initialise,
                     .validate = validate,
                     .brushLoad = brushLoad},
        .trails = {.channels = {{"trail0", Text::mark("trail of species 0"), Colour::hex(0xffb02e)},
                                {"trail1", Text::mark("trail of species 1"), Colour::hex(0x2ec5ff)},
                                {"trail2", Text::mark("trail of species 2"), Colour::hex(0xff4fa3)},
                                {"trail3", Text::mark("trail of species 3"),
                                 Colour::hex(0x6dff7a)}},
                   .count = parameter.species,
                   .typical = typicalTrail},
        .appearance = {.colour = Colour::hex(0xfff2d9),
                       .glows = true,
                       .colourModes = colourModes(),
                       .draw = draw}};
}

} // namespace biotope::slime
