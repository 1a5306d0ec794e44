#include "core/life/fish/parameters.h"
#include "core/world/herds.h"
#include "core/world/urges.h"

namespace biotope::fish {
namespace {

constexpr Tool schoolTool{
    .key = "school",
    .label = QT_TRANSLATE_NOOP("model", "School"),
    .help = QT_TRANSLATE_NOOP(
        "model",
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

enum class Colouring : std::uint8_t { Hunger, School, Plain };

/// Schools of fish. docs/models.md gives their rules.
class Fish final : public Herds {
public:
    Fish(const Kind& kind, const Settings& settings)
        : Herds(kind, settings,
                {"school", QT_TRANSLATE_NOOP("model", "School"), parameter::schools,
                 parameter::foundingSize, parameter::splitSize, schoolTool, 220})
    {
    }

    float foodValue(size_t row) const override
    {
        return settings()[parameter::food] * square(grown[row]);
    }

    void digest(const Context& /*context*/, const Claim& meal) override
    {
        hunger[meal.eater] =
            std::max(0.F, hunger[meal.eater] - meal.food * settings()[parameter::nourishment]);
        chewing[meal.eater] = settings()[parameter::chewing];
        ++eaten[0];
    }

    void sense(const Context& context) override
    {
        const Instincts instincts{settings(), bodies(), LaneNoise(context.random(0, "panic"))};
        m_wishes.resize(size());
        context.pool.forStrips(size(), 64, [&](Strip strip) {
            Lookup groupOf(*this);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                m_wishes[row] = decide(context, instincts, nearby(strip), row, groupOf(row));
            }
        });
    }

    void act(const Context& context) override
    {
        swim(context);
        breedAndStarve(context);
        splitLarge(context);
        recentre(context, &hunger, &schoolHunger);
        roam(context);
    }

    std::vector<double> measure(const Context& /*context*/) const override
    {
        double sum = 0;
        for (const float each : hunger.values()) {
            sum += each;
        }
        const auto young =
            std::ranges::count_if(grown.values(), [](float share) { return share < 1; });
        return {double(m_groups.size()), double(young), sum / std::max(double(size()), 1.0),
                double(eaten[0]), double(starved[0])};
    }

    void draw(const Context& /*context*/, const Style& style, Rows rows,
              Sprite* sprites) const override
    {
        const float radius = settings()[parameter::size];
        for (size_t row = rows.begin; row < rows.end; ++row) {
            Colour colour = Colouring(style.colourMode) == Colouring::School
                                ? style.palette.distinct(herd[row])
                                : style.colour;
            if (Colouring(style.colourMode) == Colouring::Hunger) {
                colour = heatColour(hunger[row]);
            }
            *sprites++ = {place(row), unit(velocity(row), {1, 0}), radius * grown[row],
                          direction(tail[row]).y, colour};
        }
    }

private:
    struct Instincts {
        const Settings& settings;
        Bodies own;
        LaneNoise noise;
        float speed = settings[parameter::speed];
        float size = settings[parameter::size];
        float sight = settings[parameter::sight];
        float cohesion = settings[parameter::cohesion];
        float alignment = settings[parameter::alignment];
        float separation = settings[parameter::separation];
        float appetite = settings[parameter::hunger];
        float curiosity = settings[parameter::curiosity];
        float divergence = settings[parameter::divergence];
        size_t notice = settings.whole(parameter::notice);
    };

    Build build() const override
    {
        const float radius = settings()[parameter::size];
        return {.radius = {radius, grown.data()},
                .largestRadius = radius,
                .topSpeed = {settings()[parameter::speed]}};
    }

    bool hungry(size_t row) const override { return feeding[row] != 0 && chewing[row] <= 0; }
    float cellSize(const Context& /*context*/, size_t /*count*/) const override
    {
        return 5 * settings()[parameter::size];
    }

    void initialise(const Context& context, Rows rows) override
    {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            Random random = context.random(id[row], "founder");
            hunger[row] = random.between(0.4F, 0.6F);
            age[row] = settings()[parameter::adultAge];
            tail[row] = random.angle();
            setVelocity(row, direction(random.angle()) * (settings()[parameter::speed] / 2));
        }
    }

    void complete(const Context& context, Rows rows, const QStringList& given) override
    {
        Herds::complete(context, rows, given);
        for (size_t row = rows.begin; row < rows.end; ++row) {
            grown[row] = growthAt(age[row] / settings()[parameter::adultAge]);
        }
    }

    static float growthAt(float shareOfYouth)
    {
        return shareOfYouth >= 1 ? 1 : youngest + (0.99F - youngest) * shareOfYouth;
    }

    /// The velocity that it would like.
    Vec2 decide(const Context& context, const Instincts& instincts, Nearby& near, size_t row,
                size_t school)
    {
        const float reach = 5 * instincts.size;
        Vec2 together;
        Vec2 apart;
        Vec2 strangers;
        context.find(near, instincts.own, {place(row), reach, Reaching::Centres, Row(row)});
        for (size_t index = 0; index < near.count; ++index) {
            const Row other = near.row(index);
            const float distance = length(near.offset(index)) + 1e-3F;
            const Vec2 away = near.offset(index) * (-1 / distance);
            apart +=
                away *
                std::max(0.F, 1 - distance / (1.4F * instincts.size * (grown[row] + grown[other])));
            if (herd[other] == herd[row]) {
                together += velocity(other);
            } else {
                strangers += away * (1 - distance / reach);
            }
        }

        const Quarry food =
            hunger[row] > sated ? quarry(context, near, place(row), instincts.sight) : Quarry{};
        feeding[row] = food.count >= instincts.notice ? 1 : 0;
        const float panic = std::max(0.F, schoolHunger[school] - desperate) / (1 - desperate);
        const Vec2 toCentre = context.arena.offset(place(row), centre(school));
        const float spread = 2 * instincts.size * std::sqrt(float(m_groups.count[school]));
        const float clinging = grown[row] < 1 ? 3 : 1 - 0.6F * panic;
        const Vec2 fear = flight(context, near, place(row));
        const Vec2 wish = capped(toCentre / spread, 2) * (instincts.cohesion * clinging) +
                          unit(together) * (instincts.alignment * (1 - 0.7F * panic)) +
                          apart * (4 * instincts.separation) +
                          capped(strangers, 1) * (2 * instincts.divergence) +
                          direction(course[school]) * (0.5F * instincts.curiosity) +
                          unit(food.offset) *
                              (feeding[row] != 0 ? instincts.appetite * (1 + 3 * hunger[row]) : 0) +
                          direction(fullTurn * instincts.noise.uniforms(id[row]).x) * (6 * panic) +
                          fear * 8 + scent(context, place(row), reach) * 2 +
                          context.obstacles.repulsion(place(row), reach) * 6;
        const float haste =
            0.35F + 0.8F * schoolHunger[school] + 0.7F * std::min(length(fear), 1.F);
        return unit(wish, unit(velocity(row))) * (instincts.speed * haste);
    }

    void swim(const Context& context)
    {
        const float agility = std::min(3 * context.dt, 1.F);
        const float appetite = settings()[parameter::metabolism] * context.dt;
        const float perYouth = 1 / settings()[parameter::adultAge];
        const float beat = 1.1F * context.dt / settings()[parameter::size];
        context.pool.forStrips(size(), 512, [&](Strip strip) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                travel(context, row, velocity(row) + (m_wishes[row] - velocity(row)) * agility);
                tail[row] = wrappedAngle(tail[row] +
                                         std::min(length(velocity(row)) * beat / grown[row], 1.F));
                hunger[row] = std::min(hunger[row] + appetite * grown[row], 1.F);
                chewing[row] = std::max(0.F, chewing[row] - context.dt);
                age[row] += context.dt;
                grown[row] = growthAt(age[row] * perYouth);
            }
        });
    }

    void breedAndStarve(const Context& context)
    {
        const float dying = settings()[parameter::starvation] * context.dt;
        const float breeding = settings()[parameter::breeding] * context.dt;
        const LaneNoise dice(context.random(0, "fate"));
        const auto chosen =
            context.pool.collect<size_t>(size(), 4096, [&](Strip strip, std::vector<size_t>& rows) {
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    const float chance =
                        hunger[row] >= 1 ? dying : float(hunger[row] < wellFed) * breeding;
                    if (grown[row] >= 1 && alive(row) && dice.uniform(id[row]) < chance) {
                        rows.push_back(row);
                    }
                }
            });
        const size_t limit = settings().whole(parameter::maxCount);
        for (const size_t row : chosen) {
            if (hunger[row] >= 1) {
                kill(row, Fate::Starved);
                ++starved[0];
            } else if (schoolHunger[m_groups.rowOf(herd[row])] < wellFed && size() < limit) {
                const size_t child = bear(context, row, settings()[parameter::size]);
                hunger[row] += costOfBreeding;
                hunger[child] = wellFed;
                grown[child] = youngest;
            }
        }
    }

    /// Each school's course wanders, and turns from the edge and from obstacles.
    void roam(const Context& context)
    {
        const LaneNoise dice(context.random(0, "roam"));
        const float sight = settings()[parameter::sight];
        for (size_t school = 0; school < m_groups.size(); ++school) {
            const float roll = 2 * dice.uniforms(m_groups.id[school]).x - 1;
            const bool isNew = m_groups.founded[school] + 1.5 * context.dt >= context.time();
            course[school] =
                wrappedAngle(course[school] + roll * (isNew ? pi : 0.8F * std::sqrt(context.dt)));
            const Vec2 ahead = direction(course[school]);
            if (context.arena.edgeAlong(centre(school), ahead) < sight ||
                context.obstacles.freeAlong(centre(school), ahead, sight) < sight) {
                course[school] += (m_groups.id[school] % 2 == 0 ? 2.F : -2.F) * context.dt;
            }
        }
    }

    Column<float>& hunger = m_agents.add<float>(
        {.name = "hunger", .label = QT_TRANSLATE_NOOP("model", "Hunger"), .allowed = {0, 1}});
    Column<Id>& parent = addParents();
    Column<std::int32_t>& children = addChildren();
    Column<float>& age = addAge();
    Column<float>& grown = m_agents.add<float>({.name = "grown",
                                                .label = QT_TRANSLATE_NOOP("model", "Grown"),
                                                .allowed = {0.1, 1},
                                                .initial = 1});
    Column<float>& chewing = m_agents.add<float>({.name = "chewing", .role = ColumnRole::Internal});
    Column<float>& tail =
        m_agents.add<float>({.name = "tail", .role = ColumnRole::Internal, .allowed = {-4, 4}});
    Column<std::uint8_t>& feeding =
        m_agents.add<std::uint8_t>({.name = "feeding", .role = ColumnRole::Internal});
    Column<float>& schoolHunger =
        m_groups.add<float>({.name = "hunger",
                             .label = QT_TRANSLATE_NOOP("model", "Hunger"),
                             .allowed = {0, 1},
                             .initial = 0.5});
    Column<float>& course =
        m_groups.add<float>({.name = "course", .role = ColumnRole::Internal, .allowed = {-4, 4}});
    Column<Id>& eaten = m_totals.add<Id>({.name = "eaten"});
    Column<Id>& starved = m_totals.add<Id>({.name = "starved"});
    std::vector<Vec2> m_wishes;
};

constexpr std::array statistics{
    Statistic{"schools", QT_TRANSLATE_NOOP("model", "Schools")},
    Statistic{"juveniles", QT_TRANSLATE_NOOP("model", "Young"), true},
    Statistic{"hunger_mean", QT_TRANSLATE_NOOP("model", "Hunger, mean"), true},
    Statistic{"eaten", QT_TRANSLATE_NOOP("model", "Bites eaten")},
    Statistic{"starved", QT_TRANSLATE_NOOP("model", "Starved")}};
constexpr std::array tools{schoolTool};
constexpr std::array colourModes{
    ColourMode{"hunger", QT_TRANSLATE_NOOP("model", "Hunger"), ColourMode::Legend::Heat,
               QT_TRANSLATE_NOOP("model", "sated"), QT_TRANSLATE_NOOP("model", "starving")},
    ColourMode{"school", QT_TRANSLATE_NOOP("model", "School"), ColourMode::Legend::Groups},
    ColourMode{"plain", QT_TRANSLATE_NOOP("model", "One colour")}};

} // namespace
} // namespace biotope::fish

namespace biotope {

extern const Kind fishKind{.name = "fish",
                           .label = QT_TRANSLATE_NOOP("model", "Fish"),
                           .parameters = fish::parameter::all,
                           .statistics = fish::statistics,
                           .verbs = everyVerb,
                           .tools = fish::tools,
                           .colourModes = fish::colourModes,
                           .glyph = Glyph::Fish,
                           .colour = Colour::hex(0x6fb7ff),
                           .create = create<fish::Fish>};

} // namespace biotope
