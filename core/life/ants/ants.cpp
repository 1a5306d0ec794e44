#include "core/life/ants/parameters.h"
#include "core/space/trail_sensors.h"
#include "core/world/population.h"
#include "core/world/urges.h"

namespace biotope::ants {
namespace {

/// The channels. An ant's `seeking` is the one that it reads.
enum Trail : std::uint8_t { Home, Food };
constexpr std::array trails{
    TrailChannel{"home", QT_TRANSLATE_NOOP("model", "home trail"), Colour::hex(0x1d4a8f), false},
    TrailChannel{"food", QT_TRANSLATE_NOOP("model", "food trail"), Colour::hex(0xe8801e)}};

constexpr float bodyRadius = 2.2F;

/// Foragers with two trails. docs/models.md gives their rules.
class Ants final : public Population {
public:
    using Population::Population;

    float foodValue(size_t /*row*/) const override { return settings()[parameter::food]; }
    Vec2 velocity(size_t row) const override
    {
        return direction(heading[row]) * settings()[parameter::speed];
    }

    void digest(const Context& /*context*/, const Claim& meal) override
    {
        carrying[meal.eater] = 1;
        turnBack(meal.eater, Home);
    }

    void sense(const Context& context) override
    {
        TrailSensors sensors{
            context.arena,
            trail()->cells(),
            &context.obstacles,
            settings()[parameter::sensorDistance],
            direction(settings()[parameter::sensorAngle] * degree),
            {{trail()->units(Home), Home, 1, 0}, {trail()->units(Food), Food, 1, 0}},
            x.data(),
            y.data(),
            heading.data(),
            seeking.data()};
        for (const Relation& followed : context.follows) {
            sensors.follow(*followed.trail, followed.weight);
        }
        const Steering steering{settings(), nest(context), LaneNoise(context.random(0, "wander"))};
        context.pool.forStrips(size(), Readings::maxRows, [&](Strip strip) {
            Readings readings;
            sensors.read(context.simd, strip, readings);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                steer(context, steering, readings, strip, row);
            }
        });
    }

    void act(const Context& context) override
    {
        walk(context);
        trail()->topUp(m_trailIndex, m_amounts, context.pool);
        trail()->spreadAndFade(settings()[parameter::diffusion] * context.dt,
                               settings()[parameter::decay] * context.dt, context.pool,
                               context.simd);
        regrow(context);
    }

    std::vector<double> measure(const Context& /*context*/) const override
    {
        return {double(delivered[0]), double(std::ranges::count(carrying.values(), 1))};
    }

    float typicalTrail(const Context& /*context*/) const override
    {
        return 0.3F * settings()[parameter::deposit];
    }

    std::vector<Sprite> landmarks(const Context& context) const override
    {
        return {{.place = nest(context),
                 .radius = settings()[parameter::nestRadius],
                 .form = 0.15F,
                 .colour = Colour::hex(0xf2e3c2)}};
    }

    void draw(const Context& /*context*/, const Style& style, Rows rows,
              Sprite* sprites) const override
    {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            *sprites++ = {place(row), direction(heading[row]), bodyRadius, 0,
                          carrying[row] != 0 && style.colourMode == 0 ? Colour::hex(0x9dff8a)
                                                                      : style.colour};
        }
    }

private:
    struct Steering {
        const Settings& settings;
        Vec2 nest;
        LaneNoise noise;
        float sight = settings[parameter::sensorDistance];
        float nestSight = sight + settings[parameter::nestRadius];
        float turn = settings[parameter::rotation] * degree;
        float wobble = settings[parameter::wander] * degree;
        float faintest = settings[parameter::threshold];
        float scoutShare = settings[parameter::scouts];
    };

    Build build() const override
    {
        return {.radius = {bodyRadius},
                .largestRadius = bodyRadius,
                .topSpeed = {settings()[parameter::speed]}};
    }
    bool usesGrid() const override { return false; }
    bool hungry(size_t row) const override { return carrying[row] == 0; }
    size_t brushLoad(const Context& /*context*/, float /*brush*/) const override { return 8; }

    Vec2 nest(const Context& context) const
    {
        return context.arena.confined({context.arena.width * settings()[parameter::nestX],
                                       context.arena.height * settings()[parameter::nestY]});
    }

    Vec2 startingPlace(const Context& context, Id ant) const override
    {
        return context.moved(
            nest(context), context.random(ant, "place").inDisc(settings()[parameter::nestRadius]));
    }

    void initialise(const Context& context, Rows rows) override
    {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            heading[row] = context.random(id[row], "heading").angle();
        }
    }

    void complete(const Context& context, Rows rows, const QStringList& given) override
    {
        const Vec2 home = nest(context);
        const float reach = 1.01F * settings()[parameter::nestRadius];
        for (size_t row = rows.begin; row < rows.end; ++row) {
            seeking[row] = carrying[row] != 0 ? Home : Food;
            // One that was put down elsewhere does not know the way, and must not mark one.
            if (!given.contains("walked") &&
                length(context.arena.offset(home, place(row))) > reach) {
                walked[row] = 100 * settings()[parameter::memory];
            }
        }
    }

    void turnBack(size_t row, Trail goal)
    {
        seeking[row] = goal;
        walked[row] = 0;
        heading[row] = wrappedAngle(heading[row] + pi);
    }

    void steer(const Context& context, const Steering& steering, const Readings& readings,
               const Strip& strip, size_t row)
    {
        const size_t index = row - strip.begin;
        const Vec2 toNest = context.arena.offset(place(row), steering.nest);
        Vec2 goal = flight(context, nearby(strip), place(row));
        if (goal == Vec2{} && carrying[row] == 0) {
            goal = quarry(context, nearby(strip), place(row), steering.sight).offset;
        }
        if (goal == Vec2{} && seeking[row] == Home &&
            dot(toNest, toNest) < square(steering.nestSight) &&
            !context.obstacles.hides(place(row), toNest)) {
            goal = toNest;
        }
        if (goal != Vec2{}) {
            heading[row] = turnedTowards(heading[row], goal, 2 * steering.turn);
            return;
        }

        const float left = readings.left[index];
        const float right = readings.right[index];
        const bool scouting =
            seeking[row] == Food && LaneNoise().uniforms(id[row]).x < steering.scoutShare;
        const bool drawn = !scouting && std::max(left, right) > readings.ahead[index] &&
                           std::max({std::abs(left), std::abs(right),
                                     std::abs(readings.ahead[index])}) > steering.faintest;
        const float side = right > left ? steering.turn : -steering.turn;
        heading[row] = wrappedAngle(heading[row] + (drawn ? side : 0) +
                                    steering.wobble * (2 * steering.noise.uniforms(id[row]).x - 1));
    }

    void walk(const Context& context)
    {
        const Vec2 home = nest(context);
        const float stride = settings()[parameter::speed] * context.dt;
        const float reach = settings()[parameter::nestRadius];
        const float strength = settings()[parameter::deposit];
        const float forgetting = 1 / settings()[parameter::memory];
        const float longest = settings()[parameter::patience];
        m_trailIndex.resize(size());
        m_amounts.resize(size());
        delivered[0] += context.pool.sum<Id>(size(), 512, [&](Strip strip) {
            Id pieces = 0;
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const Vec2 wanted = direction(heading[row]);
                Vec2 facing = wanted;
                setPlace(row, context.moved(place(row), wanted * stride, facing));
                if (facing != wanted) {
                    heading[row] = angleOf(facing);
                }
                walked[row] += context.dt;
                if (const Vec2 offset = context.arena.offset(home, place(row));
                    alive(row) && dot(offset, offset) < square(reach)) {
                    pieces += std::exchange(carrying[row], 0);
                    if (seeking[row] == Home) {
                        turnBack(row, Food);
                    }
                    walked[row] = 0;
                } else if (walked[row] > longest) {
                    seeking[row] = Home;
                }
                m_trailIndex[row] = trail()->indexOf(carrying[row] != 0 ? Food : Home, place(row));
                m_amounts[row] = strength * exponential(-walked[row] * forgetting);
            }
            return pieces;
        });
    }

    Column<float>& heading = m_agents.add<float>({.name = "heading",
                                                  .label = QT_TRANSLATE_NOOP("model", "Heading"),
                                                  .allowed = {-1e4, 1e4}});
    Column<std::uint8_t>& carrying = m_agents.add<std::uint8_t>(
        {.name = "carrying", .label = QT_TRANSLATE_NOOP("model", "Carrying"), .allowed = {0, 1}});
    Column<float>& walked =
        m_agents.add<float>({.name = "walked",
                             .label = QT_TRANSLATE_NOOP("model", "Time on the way"),
                             .allowed = {0, anyValue.high}});
    Column<std::uint8_t>& seeking = m_agents.add<std::uint8_t>(
        {.name = "seeking", .role = ColumnRole::Internal, .allowed = {0, 1}});
    Column<Id>& delivered = m_totals.add<Id>({.name = "delivered"});
    std::vector<std::int32_t> m_trailIndex;
    std::vector<float> m_amounts;
};

constexpr std::array statistics{
    Statistic{"delivered", QT_TRANSLATE_NOOP("model", "Delivered"), true},
    Statistic{"carrying", QT_TRANSLATE_NOOP("model", "Carrying"), true}};
constexpr std::array colourModes{ColourMode{"load", QT_TRANSLATE_NOOP("model", "Load"),
                                            ColourMode::Legend::Note,
                                            QT_TRANSLATE_NOOP("model", "green when carrying")},
                                 ColourMode{"plain", QT_TRANSLATE_NOOP("model", "One colour")}};

} // namespace
} // namespace biotope::ants

namespace biotope {

extern const Kind antsKind{.name = "ants",
                           .label = QT_TRANSLATE_NOOP("model", "Ants"),
                           .parameters = ants::parameter::all,
                           .statistics = ants::statistics,
                           .verbs = everyVerb,
                           .colourModes = ants::colourModes,
                           .trails = ants::trails,
                           .glyph = Glyph::Ant,
                           .colour = Colour::hex(0xf2e3c2),
                           .create = create<ants::Ants>};

} // namespace biotope
