#include "core/behaviour/formation.h"
#include "core/behaviour/herds.h"
#include "core/behaviour/steering.h"
#include "core/life/fish/parameters.h"
#include "core/life/fish/schooling.h"

namespace biotope::fish {
namespace {

const Tool schoolTool{
    .key = "school",
    .label = Text::mark("School"),
    .help = Text::mark(
        "Click to release a school of fish, or press the key with the pointer over the arena."),
    .gesture = Tool::Gesture::Click,
    .shortcut = "2"};

// Marks on the scale of hunger, which runs from 0 to 1.
constexpr float sated = 0.15F;
constexpr float wellFed = 0.3F;
constexpr float desperate = 0.7F;
constexpr float costOfBreeding = 0.3F;
/// A newborn's share of an adult's size.
constexpr float youngest = 0.35F;

struct Columns : HerdSchema {
    Columns() : HerdSchema("school", Text::mark("School")) {}

    ColumnHandle<float> hunger =
        add<float>({.name = "hunger", .label = Text::mark("Hunger"), .allowed = {0, 1}});
    ColumnHandle<Id> parent = addParent();
    ColumnHandle<std::int32_t> children = addChildren();
    ColumnHandle<float> age = addAge();
    ColumnHandle<float> grown = add<float>(
        {.name = "grown", .label = Text::mark("Grown"), .allowed = {0.1, 1}, .initial = 1});
    ColumnHandle<float> chewing = addInternal<float>("chewing");
    ColumnHandle<float> tail = addInternal<float>("tail", {-4, 4});
    ColumnHandle<std::uint8_t> feeding = addInternal<std::uint8_t>("feeding");
    ColumnHandle<float> schoolHunger = add<float>(
        {.name = "hunger", .label = Text::mark("Hunger"), .allowed = {0, 1}, .initial = 0.5},
        Per::Group);
    ColumnHandle<float> course = addInternal<float>("course", {-4, 4}, Per::Group);
    ColumnHandle<Id> eaten = add<Id>({"eaten"}, Per::Population);
    ColumnHandle<Id> starved = add<Id>({"starved"}, Per::Population);
};
const Columns column;

const Herding herding{
    column, parameter.schools, parameter.foundingSize, parameter.splitSize, schoolTool, 220};

struct Instincts {
    const Context& context;
    Bodies own;
    LaneNoise noise;
    float size = context[parameter.size];
    float reach = 5 * size;
    size_t notice = context.settings.whole(parameter.notice);
    ZonedParameter speed = context.local(parameter.speed);
    ZonedParameter sight = context.local(parameter.sight);
    ZonedParameter cohesion = context.local(parameter.cohesion);
    ZonedParameter alignment = context.local(parameter.alignment);
    ZonedParameter separation = context.local(parameter.separation);
    ZonedParameter appetite = context.local(parameter.hunger);
    ZonedParameter curiosity = context.local(parameter.curiosity);
    ZonedParameter divergence = context.local(parameter.divergence);
};

float growthAt(float shareOfYouth)
{
    return shareOfYouth >= 1 ? 1 : youngest + (0.99F - youngest) * shareOfYouth;
}

/// What the fish of a strip have around them.
struct Company {
    Company(const ViewContext& context, const Instincts& instincts, Rows strip) : first(strip.begin)
    {
        neighbours.sum(
            context.simd, context.survey(strip, instincts.own, {instincts.reach}),
            {context[column.herd].data(), context[column.vx].data(), context[column.vy].data()});
        Surveyed<float> sights{};
        for (size_t row = strip.begin; row < strip.end; ++row) {
            sights[row - first] = context[column.hunger][row] > sated
                                      ? instincts.sight(context.agents.place(row))
                                      : -1;
        }
        quarries(context, strip, {.each = sights.data()}, food);
        flights(context, strip, fears);
    }

    size_t first;
    Schooling neighbours;
    Findings food;
    SurveyedVectors fears;
};

/// The velocity that it would like.
Vec2 decide(const SenseContext& context, const Instincts& instincts, const Company& company,
            Nearby& near, size_t row, size_t school)
{
    const AgentStore& agents = context.agents;
    const size_t index = row - company.first;
    const Vec2 here = agents.place(row);
    const auto& grown = context[column.grown];
    const float reach = instincts.reach;
    Vec2 apart = company.neighbours.apart[index];
    if (company.neighbours.onTheSpot[index] > 1) {
        context.see(near, instincts.own, {here, reach, Reaching::Centres, Row(row)});
        apart += context.parting(near, row);
    }
    context.edit(column.feeding)[row] =
        size_t(company.food.count[index]) >= instincts.notice ? 1 : 0;
    const float panic =
        std::max(0.F, context[column.schoolHunger][school] - desperate) / (1 - desperate);
    const Vec2 toCentre = context.sightLine(here, column.centre(agents, school));
    const float spread = 2 * instincts.size * std::sqrt(float(agents.groups().count(school)));
    const float clinging = grown[row] < 1 ? 3 : 1 - 0.6F * panic;
    const Vec2 fear = company.fears[index];
    const Vec2 wish =
        capped(toCentre / spread, 2) * (instincts.cohesion(here) * clinging) +
        unit(company.neighbours.together[index]) *
            (instincts.alignment(here) * (1 - 0.7F * panic)) +
        apart * (4 * instincts.separation(here)) +
        capped(company.neighbours.strangers[index], 1) * (2 * instincts.divergence(here)) +
        direction(context[column.course][school]) * (0.5F * instincts.curiosity(here)) +
        unit(company.food.offset[index]) *
            (context.edit(column.feeding)[row] != 0
                 ? instincts.appetite(here) * (1 + 3 * context[column.hunger][row])
                 : 0) +
        direction(fullTurn * instincts.noise.uniforms(agents.idAt(row)).x) * (6 * panic) +
        fear * 8 + scent(context, here, reach) * 2 + context.obstacles.repulsion(here, reach) * 6;
    const float haste =
        0.35F + 0.8F * context[column.schoolHunger][school] + 0.7F * std::min(length(fear), 1.F);
    return unit(wish, unit(agents.velocity(row))) * (instincts.speed(here) * haste);
}

void swim(const ActContext& context, const std::vector<Vec2>& wishes)
{
    AgentStore& agents = context.agents;
    auto& grown = context[column.grown];
    const float agility = std::min(3 * context.dt, 1.F);
    const ZonedParameter metabolism = context.local(parameter.metabolism);
    const float perYouth = 1 / context[parameter.adultAge];
    const float beat = 1.1F * context.dt / context[parameter.size];
    context.pool.forStrips(agents.size(), 512, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            context.travel(row,
                           agents.velocity(row) + (wishes[row] - agents.velocity(row)) * agility);
            context[column.tail][row] =
                wrappedAngle(context[column.tail][row] +
                             std::min(length(agents.velocity(row)) * beat / grown[row], 1.F));
            context[column.hunger][row] =
                std::min(context[column.hunger][row] +
                             metabolism(agents.place(row)) * context.dt * grown[row],
                         1.F);
            context[column.chewing][row] = std::max(0.F, context[column.chewing][row] - context.dt);
            context[column.age][row] += context.dt;
            grown[row] = growthAt(context[column.age][row] * perYouth);
        }
    });
}

void breedAndStarve(const ActContext& context)
{
    AgentStore& agents = context.agents;
    auto& hunger = context[column.hunger];
    const ZonedParameter dying = context.local(parameter.starvation);
    const ZonedParameter breeding = context.local(parameter.breeding);
    const LaneNoise dice = context.noise("fate");
    const auto chosen = context.pool.collect<size_t>(
        agents.size(), 4096, [&](Strip strip, std::vector<size_t>& rows) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const float chance =
                    context.dt * (hunger[row] >= 1
                                      ? dying(agents.place(row))
                                      : float(hunger[row] < wellFed) * breeding(agents.place(row)));
                if (context[column.grown][row] >= 1 && agents.alive(row) &&
                    dice.uniform(agents.idAt(row)) < chance) {
                    rows.push_back(row);
                }
            }
        });
    std::vector<Birth> queue;
    for (const size_t row : chosen) {
        if (hunger[row] >= 1) {
            agents.kill(row, Fate::Starved);
            ++context[column.starved][0];
        } else if (context[column.schoolHunger][agents.groups().rowOf(context[column.herd][row])] <
                   wellFed) {
            queue.push_back({Row(row)});
        }
    }
    const Rows born = breed(context, queue, context.settings.whole(parameter.maxCount));
    for (size_t child = born.begin; child < born.end; ++child) {
        const Row parent = queue[child - born.begin].parent;
        herding.adopt(context, child, parent, context[parameter.size]);
        hunger[parent] += costOfBreeding;
        hunger[child] = wellFed;
        context[column.grown][child] = youngest;
    }
}

/// Each school's course wanders, and turns from the edge and from obstacles.
void roam(const ActContext& context)
{
    AgentStore& agents = context.agents;
    auto& course = context[column.course];
    const LaneNoise dice = context.noise("roam");

    for (size_t school = 0; school < agents.groups().size(); ++school) {
        const float roll = 2 * dice.uniforms(agents.groups().id(school)).x - 1;
        const bool isNew = agents.groups().founded(school) + 1.5 * context.dt >= context.time();
        course[school] =
            wrappedAngle(course[school] + roll * (isNew ? pi : 0.8F * std::sqrt(context.dt)));
        const Vec2 ahead = direction(course[school]);
        const float sight = context.local(parameter.sight)(column.centre(agents, school));
        if (context.arena.edgeAlong(column.centre(agents, school), ahead) < sight ||
            context.obstacles.freeAlong(column.centre(agents, school), ahead, sight) < sight) {
            course[school] += (agents.groups().id(school) % 2 == 0 ? 2.F : -2.F) * context.dt;
        }
    }
}

/// Schools of fish. docs/models.md gives their rules.
class Fish final : public HerdBehaviour {
public:
    Fish() : HerdBehaviour(herding) {}

    std::vector<Claim> claim(const SenseContext& context) override
    {
        return claimNearest(context, [&](size_t row) {
            return context[column.feeding][row] != 0 && context[column.chewing][row] <= 0;
        });
    }

    void digest(const ActContext& context, const Claim& meal) override
    {
        context[column.hunger][meal.eater] =
            std::max(0.F, context[column.hunger][meal.eater] -
                              meal.food * context.at(parameter.nourishment, meal.eater));
        context[column.chewing][meal.eater] = context.at(parameter.chewing, meal.eater);
        ++context[column.eaten][0];
    }

    void sense(const SenseContext& context) override
    {
        const AgentStore& agents = context.agents;
        const Instincts instincts{context, agents.bodies(), context.noise("panic")};
        m_wishes.resize(agents.size());
        context.pool.forStrips(agents.size(), 32, [&](Strip strip) {
            const Company company(context, instincts, strip);
            HerdLookup groupOf(agents);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                m_wishes[row] =
                    decide(context, instincts, company, context.nearby(strip), row, groupOf(row));
            }
        });
    }

    void act(const ActContext& context) override
    {
        swim(context, m_wishes);
        breedAndStarve(context);
        herding.splitLarge(context);
        herding.recentre(context, &context[column.hunger], &context[column.schoolHunger]);
        roam(context);
    }

private:
    std::vector<Vec2> m_wishes;
};

BodyPlan body(const AgentStore& agents)
{
    const float radius = agents[parameter.size];
    return {.radius = {radius, agents[column.grown].data()},
            .largestRadius = radius,
            .topSpeed = {agents[parameter.speed]}};
}

float food(const AgentStore& agents, size_t row)
{
    return agents.local(parameter.food)(agents.place(row)) * square(agents[column.grown][row]);
}

void initialise(const ActContext& context, Rows rows)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Random random = context.random(context.agents.idAt(row), "founder");
        context[column.hunger][row] = random.between(0.4F, 0.6F);
        context[column.age][row] = context[parameter.adultAge];
        context[column.tail][row] = random.angle();
        context.agents.setVelocity(row, direction(random.angle()) *
                                            (context.at(parameter.speed, row) / 2));
    }
}

void complete(const ActContext& context, Rows rows, const ImportedValues& /*given*/)
{
    herding.gather(context, rows);
    for (size_t row = rows.begin; row < rows.end; ++row) {
        context[column.grown][row] =
            growthAt(context[column.age][row] / context[parameter.adultAge]);
    }
}

Measurements measure(const Context& context)
{
    double sum = 0;
    for (const float each : context[column.hunger].values()) {
        sum += each;
    }
    const auto young = std::ranges::count_if(context[column.grown].values(),
                                             [](float share) { return share < 1; });
    return {{"schools", context.agents.groups().size()},
            {"juveniles", young},
            {"hunger_mean", meanOf(sum, context.agents.size())},
            {"eaten", context[column.eaten][0]},
            {"starved", context[column.starved][0]}};
}

void draw(const AgentStore& agents, const Style& style, Rows rows, Sprite* sprites)
{
    const float radius = agents[parameter.size];
    for (size_t row = rows.begin; row < rows.end; ++row) {

        *sprites++ = {agents.place(row), unit(agents.velocity(row), {1, 0}),
                      radius * agents[column.grown][row], direction(agents[column.tail][row]).y,
                      style.colour};
    }
}

std::vector<ColourMode> colourModes()
{
    using Legend = ColourMode::Legend;
    return {{"hunger", Text::mark("Hunger"),
             paintEach([](const AgentStore& agents, size_t row, const Style&) {
                 return heatColour(agents[column.hunger][row]);
             }),
             Legend::Heat, Text::mark("sated"), Text::mark("starving")},
            {"school", Text::mark("School"),
             paintEach([](const AgentStore& agents, size_t row, const Style& style) {
                 return style.palette.distinct(agents[column.herd][row]);
             }),
             Legend::Groups},
            oneColour};
}

} // namespace

KindSpec kind()
{
    KindSpec spec{
        .name = "fish",
        .label = Text::mark("Fish"),
        .parameters = parameter,
        .columns = column,
        .capacity = {2000000, 140, {{parameter.maxCount}}},
        .verbs = {everyVerb.begin(), everyVerb.end()},
        .statistics =
            {{"schools", Text::mark("Schools"), "The schools that have living fish."},
             {"juveniles", Text::mark("Young"), "The fish younger than `adult_age`.", true},
             {"hunger_mean", Text::mark("Hunger, mean"), "The mean hunger, from 0 to 1.", true},
             {"eaten", Text::mark("Bites eaten"), "The bites that the fish have taken so far."},
             {"starved", Text::mark("Starved"), "The fish that have starved so far."}},
        .measure = measure,
        .wholeOnly = {"eaten", "starved"},
        .makeBehaviour = make<Fish>,
        .anatomy = {.body = body,
                    .food = food,
                    .cellSize = [](const AgentStore& agents,
                                   size_t) { return 5 * agents[parameter.size]; }},
        .founding = {.initialise = initialise},
        .appearance = {.glyph = Glyph::Fish,
                       .lifelike = Glyph::Trout,
                       .colour = Colour::hex(0x6fb7ff),
                       .colourModes = colourModes(),
                       .draw = draw}};
    spec.tellingSeconds = 180;
    spec.extras = formationStatistics();
    herding.declareIn(spec);
    spec.founding.complete = complete;
    return spec;
}

} // namespace biotope::fish
