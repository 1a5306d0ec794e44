#include "core/life/algae/parameters.h"
#include "core/world/herds.h"

namespace biotope::algae {
namespace {

constexpr Tool colonyTool{
    .key = "colony",
    .label = QT_TRANSLATE_NOOP("model", "Colony"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "Click to start a colony of algae, or press the key with the pointer over the arena."),
    .gesture = Tool::Gesture::Click,
    .shortcut = "1"};

constexpr float cellRadius = 2.4F;
/// How far cells repel each other.
constexpr float reach = 11;
constexpr float topSpeed = 40;
/// Within this of the edge, the water carries a colony back.
constexpr float shore = 120;

/// Colonies of cyanobacteria. docs/models.md gives their rules.
class Algae final : public Herds {
public:
    Algae(const Kind& kind, const Settings& settings)
        : Herds(kind, settings,
                {"colony", QT_TRANSLATE_NOOP("model", "Colony"), parameter::colonies,
                 parameter::foundingSize, parameter::splitSize, colonyTool, 36})
    {
    }

    float foodValue(size_t /*row*/) const override { return settings()[parameter::food]; }

    // Water is thick at this scale, so forces give a velocity and not an acceleration.
    void sense(const Context& context) override
    {
        const Bodies own = bodies();
        const float pull = settings()[parameter::cohesion];
        const float push = settings()[parameter::separation];
        const float shove = settings()[parameter::divergence];
        const float current = settings()[parameter::drift];
        const auto phase = float(std::fmod(context.time() / 40, fullTurn));
        context.pool.forStrips(size(), 256, [&](Strip strip) {
            Nearby& near = nearby(strip);
            Lookup groupOf(*this);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                context.find(near, own, {place(row), reach, Reaching::Centres, Row(row)});
                const Vec2 middle = centre(groupOf(row));
                Vec2 force = context.arena.offset(place(row), middle) * pull;
                for (size_t index = 0; index < near.count; ++index) {
                    const Vec2 offset = near.offset(index);
                    // Softened within a cell's radius, and shifted to end smoothly at the reach.
                    const float squared = dot(offset, offset) + square(cellRadius);
                    const float inverse = 1 / std::sqrt(squared);
                    const float peer =
                        push * (square(inverse) - 1 / (square(reach) + square(cellRadius)));
                    force -=
                        offset *
                        (inverse * (peer + (herd[near.row(index)] != herd[row]
                                                ? shove * (1 - dot(offset, offset) / square(reach))
                                                : 0)));
                }
                const Vec2 course = LaneNoise().uniforms(herd[row] + context.seed);
                force +=
                    direction(fullTurn * course.x + (course.y < 0.5F ? phase : -phase)) * current;
                // Or the current would press most colonies against the edge.
                if (const float nearness = 1 - context.arena.edgeDistance(middle) / shore;
                    nearness > 0) {
                    force += unit(context.arena.centre() - middle) * (3 * nearness * current);
                }
                setVelocity(row, capped(force, topSpeed));
            }
        });
    }

    void act(const Context& context) override
    {
        const size_t limit = settings().whole(parameter::maxCount);
        const float nutrients =
            std::max(0.F, 1 - float(size()) / float(std::max<size_t>(limit, 1)));
        const float division = settings()[parameter::growth] * nutrients * context.dt;
        const float death = settings()[parameter::mortality] * context.dt;
        const float perCell = 1 / settings()[parameter::splitSize];
        const LaneNoise dice(context.random(0, "divide"));
        auto dividing =
            context.pool.collect<size_t>(size(), 1024, [&](Strip strip, std::vector<size_t>& rows) {
                Lookup groupOf(*this);
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    travel(context, row, velocity(row));
                    age[row] += context.dt;
                    const float fullness = float(m_groups.count[groupOf(row)]) * perCell;
                    const float roll = dice.uniform(id[row]);
                    if (1 - roll <= death * fullness) {
                        kill(row, Fate::OldAge);
                    } else if (alive(row) && roll < division * (1 - 0.6F * fullness)) {
                        rows.push_back(row);
                    }
                }
            });
        dividing.resize(std::min(dividing.size(), limit - std::min(limit, size())));
        for (const size_t row : dividing) {
            bear(context, row, cellRadius);
        }
        splitLarge(context);
        recentre(context);
    }

    std::vector<double> measure(const Context& /*context*/) const override
    {
        return {double(m_groups.size())};
    }

    void draw(const Context& /*context*/, const Style& style, Rows rows,
              Sprite* sprites) const override
    {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            const Colour own = style.palette.distinct(herd[row]);
            const Colour colour = style.colourMode == 0 ? mixed(style.colour, own, 0.16F) : own;
            *sprites++ = {.place = place(row),
                          .radius = cellRadius * std::min(0.5F + age[row] / 4, 1.F),
                          .colour = colour.withOpacity(0.65F + 0.05F * float(id[row] % 6))};
        }
    }

private:
    Build build() const override
    {
        return {.radius = {cellRadius}, .largestRadius = cellRadius, .grazed = true};
    }
    float cellSize(const Context& /*context*/, size_t /*count*/) const override { return reach; }

    void initialise(const Context& /*context*/, Rows rows) override
    {
        std::fill_n(&age[rows.begin], rows.size(), 2);
    }

    Column<float>& age = addAge();
};

constexpr std::array statistics{Statistic{"colonies", QT_TRANSLATE_NOOP("model", "Colonies")}};
constexpr std::array verbs{Verb::Marks};
constexpr std::array tools{colonyTool};
constexpr std::array colourModes{
    ColourMode{"plain", QT_TRANSLATE_NOOP("model", "One colour")},
    ColourMode{"colony", QT_TRANSLATE_NOOP("model", "Colony"), ColourMode::Legend::Groups}};

} // namespace
} // namespace biotope::algae

namespace biotope {

extern const Kind algaeKind{.name = "algae",
                            .label = QT_TRANSLATE_NOOP("model", "Algae"),
                            .parameters = algae::parameter::all,
                            .statistics = algae::statistics,
                            .verbs = algae::verbs,
                            .tools = algae::tools,
                            .colourModes = algae::colourModes,
                            .colour = Colour::hex(0x2fc98f),
                            .create = create<algae::Algae>};

} // namespace biotope
