#include "core/life/slime/parameters.h"
#include "core/life/slime/slime_kernel.h"
#include "core/space/scatter.h"
#include "core/world/population.h"
#include "core/world/urges.h"

namespace biotope::slime {
namespace {

constexpr Tool trailTool{
    .key = "trail",
    .label = QT_TRANSLATE_NOOP("model", "Trail"),
    .help = QT_TRANSLATE_NOOP("model", "Drag to paint trail, which draws the mould."),
    .shortcut = "T",
    .argument = QT_TRANSLATE_NOOP("model", "Species, or empty for all")};
constexpr Tool speciesTool{
    .key = "particles",
    .label = QT_TRANSLATE_NOOP("model", "Particles"),
    .help = QT_TRANSLATE_NOOP("model", "Drag to paint particles of one species."),
    .shortcut = "P",
    .argument = QT_TRANSLATE_NOOP("model", "Species, or empty for all")};

constexpr std::array trails{
    TrailChannel{"trail0", QT_TRANSLATE_NOOP("model", "trail of species 0"), Colour::hex(0xffb02e)},
    TrailChannel{"trail1", QT_TRANSLATE_NOOP("model", "trail of species 1"), Colour::hex(0x2ec5ff)},
    TrailChannel{"trail2", QT_TRANSLATE_NOOP("model", "trail of species 2"), Colour::hex(0xff4fa3)},
    TrailChannel{"trail3", QT_TRANSLATE_NOOP("model", "trail of species 3"),
                 Colour::hex(0x6dff7a)}};

/// A whole number of vectors, which the kernels rely on.
constexpr size_t particlesPerStrip = 8 * Readings::maxRows;

/// Jones's Physarum model. docs/models.md gives its rules.
class Slime final : public Population {
public:
    using Population::Population;

    float foodValue(size_t /*row*/) const override { return settings()[parameter::food]; }
    Vec2 velocity(size_t row) const override
    {
        return direction(heading[row]) * (moving[row] != 0 ? settings()[parameter::speed] : 0);
    }

    void populate(const Context& context) override
    {
        using parameter::Start;
        const auto start = settings().choice<Start>(parameter::start);
        const Rows rows = spawn(context, settings().whole(parameter::count), [&](Id particle) {
            return start == Start::Random ? startingPlace(context, particle)
                                          : arranged(context, start, particle);
        });
        for (size_t row = rows.begin;
             row < rows.end && (start == Start::RingIn || start == Start::RingOut); ++row) {
            heading[row] = angleOf((place(row) - context.arena.centre()) *
                                   (start == Start::RingIn ? -1.F : 1.F));
        }
    }

    void sense(const Context& context) override
    {
        m_trailIndex.resize(size() + vectorPadding);
        m_occupancy.resize(trail()->cells().count());
        const Crawling job{context.arena,
                           trail()->cells(),
                           id.data(),
                           x.data(),
                           y.data(),
                           species.data(),
                           m_occupancy.data(),
                           int(settings().whole(parameter::crowding)),
                           settings()[parameter::rotation] * degree,
                           settings()[parameter::speed] * context.dt,
                           LaneNoise(context.random(0, "crawl"))};
        countOccupants(context, job);
        const TrailSensors sensors = sensorsOf(context);
        const Crawling::Result next{x.next(), y.next(), heading.data(), moving.data(),
                                    m_trailIndex.data()};
        context.pool.forStrips(size(), particlesPerStrip, [&](Strip strip) {
            Readings readings;
            for (size_t first = strip.begin; first < strip.end; first += Readings::maxRows) {
                const Rows rows{first, std::min(strip.end, first + Readings::maxRows)};
                if (!context.flees.empty()) {
                    flee(context, nearby(strip), rows, job.rotation);
                }
                sensors.read(context.simd, rows, readings);
                job.crawl(context.simd, rows, readings, next);
                meetWalls(context, rows, next);
            }
        });
    }

    void act(const Context& context) override
    {
        x.advance();
        y.advance();
        trail()->deposit(std::span(m_trailIndex).first(size()),
                         settings()[parameter::deposit] * context.dt, context.pool);
        trail()->spreadAndFade(settings()[parameter::diffusion] * context.dt,
                               settings()[parameter::decay] * context.dt, context.pool,
                               context.simd);
        regrow(context);
    }

    void use(const Context& context, const UseTool& stroke) override
    {
        if (stroke.tool != trailTool.key && stroke.tool != speciesTool.key) {
            Population::use(context, stroke);
            return;
        }
        const Parameter choice{.type = ValueType::Whole,
                               .allowed = {0, double(trail()->channels() - 1)}};
        const int chosen = stroke.argument.trimmed().isEmpty()
                               ? -1
                               : int(choice.parse(Text::tr("The species"), stroke.argument));
        if (stroke.tool == trailTool.key) {
            for (size_t channel = 0; channel < trail()->channels(); ++channel) {
                if (chosen < 0 || int(channel) == chosen) {
                    trail()->paint(channel, stroke.from, stroke.to, stroke.radius,
                                   40 * typicalTrail(context));
                }
            }
            return;
        }
        const size_t first = size();
        Population::use(context,
                        {stroke.population, addTool.key, stroke.from, stroke.to, stroke.radius});
        for (size_t row = first; row < size() && chosen >= 0; ++row) {
            species[row] = std::uint8_t(chosen);
        }
    }

    std::vector<double> measure(const Context& context) const override
    {
        const auto [total, contrast] = trail()->summarise(context.pool);
        return {total, contrast};
    }

    // What the trail settles at where a particle crosses a cell in every eighth step or so.
    float typicalTrail(const Context& /*context*/) const override
    {
        return 0.12F * settings()[parameter::deposit] /
               std::max(settings()[parameter::decay], 0.3F);
    }

    void draw(const Context& /*context*/, const Style& style, Rows rows,
              Sprite* sprites) const override
    {
        const float radius = drawnRadius();
        for (size_t row = rows.begin; row < rows.end; ++row) {
            Colour colour = style.colourMode == 0 ? style.colour : trails[species[row]].colour;
            colour.alpha = style.colourMode == 0 ? 34 : 160;
            *sprites++ = {.place = place(row), .radius = radius, .colour = colour};
        }
    }

private:
    Build build() const override
    {
        const float radius = 0.45F / trail()->cells().perX;
        return {.radius = {radius},
                .largestRadius = radius,
                .topSpeed = {settings()[parameter::speed]},
                .grazed = true};
    }

    bool usesGrid() const override { return false; }
    size_t brushLoad(const Context& /*context*/, float brush) const override
    {
        return size_t(std::clamp(0.4F * square(brush * trail()->cells().perX), 1.F, 2e4F));
    }

    void initialise(const Context& context, Rows rows) override
    {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            heading[row] = context.random(id[row], "heading").angle();
            species[row] = std::uint8_t(id[row] % trail()->channels());
        }
    }

    void validate() const override
    {
        for (size_t row = 0; row < size(); ++row) {
            if (species[row] >= trail()->channels()) {
                throw InputError(
                    Text::tr("particle %1 is of species %2, but the species are 0 to %3"), id[row],
                    species[row], trail()->channels() - 1);
            }
        }
    }

    Vec2 arranged(const Context& context, parameter::Start start, Id particle) const
    {
        using parameter::Start;
        Random random = context.random(particle, "place");
        const float room = context.arena.radius();
        const size_t kinds = trail()->channels();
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

    TrailSensors sensorsOf(const Context& context) const
    {
        TrailSensors sensors{context.arena,
                             trail()->cells(),
                             &context.obstacles,
                             settings()[parameter::sensorDistance],
                             direction(settings()[parameter::sensorAngle] * degree),
                             {},
                             x.data(),
                             y.data(),
                             heading.data(),
                             species.data()};
        for (size_t channel = 0; channel < trail()->channels(); ++channel) {
            sensors.sources.push_back(
                {trail()->units(channel), int(channel), 1, -settings()[parameter::avoidance]});
        }
        for (const Relation& followed : context.follows) {
            sensors.follow(*followed.trail, followed.weight);
        }
        return sensors;
    }

    void countOccupants(const Context& context, const Crawling& job)
    {
        context.pool.forStrips(size(), 8 * particlesPerStrip, [&](Strip strip) {
            job.locate(context.simd, strip, m_trailIndex.data());
        });
        context.pool.forStrips(m_occupancy.size(), 262144, [&](Strip strip) {
            std::fill_n(&m_occupancy[strip.begin], strip.size(), 0);
        });
        scatter(std::span(m_trailIndex).first(size()), std::span(m_occupancy), context.pool,
                [](std::uint8_t& count, size_t) { count += count < 255 ? 1 : 0; });
    }

    void flee(const Context& context, Nearby& near, Rows rows, float rotation)
    {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            if (const Vec2 away = flight(context, near, place(row)); away != Vec2{}) {
                heading[row] = turnedTowards(heading[row], away, 2 * rotation * length(away));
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
        const float stride = settings()[parameter::speed] * context.dt;
        for (size_t row = rows.begin; row < rows.end; ++row) {
            if (moving[row] == 0 || (context.arena.contains({next.x[row], next.y[row]}) &&
                                     !context.obstacles.mayLieWithin(place(row), stride))) {
                continue;
            }
            const Vec2 wanted = direction(heading[row]);
            Vec2 facing = wanted;
            const Vec2 to = context.moved(place(row), wanted * stride, facing);
            if (facing != wanted) {
                heading[row] = angleOf(facing);
            }
            next.x[row] = to.x;
            next.y[row] = to.y;
            // One that bounces lays nothing, or the mould would line the walls.
            m_trailIndex[row] =
                facing == wanted ? trail()->indexOf(species[row], to) : TrailField::noCell;
        }
    }

    Column<float>& heading = m_agents.add<float>({.name = "heading",
                                                  .label = QT_TRANSLATE_NOOP("model", "Heading"),
                                                  .allowed = {-1e4, 1e4}});
    Column<std::uint8_t>& species = m_agents.add<std::uint8_t>(
        {.name = "species", .label = QT_TRANSLATE_NOOP("model", "Species"), .allowed = {0, 3}});
    Column<std::uint8_t>& moving = m_agents.add<std::uint8_t>(
        {.name = "moving", .role = ColumnRole::Internal, .allowed = {0, 1}, .initial = 1});
    LargeVector<std::int32_t> m_trailIndex;
    LargeVector<std::uint8_t> m_occupancy;
};

constexpr std::array statistics{
    Statistic{"trail_total", QT_TRANSLATE_NOOP("model", "Trail, total"), true},
    Statistic{"trail_contrast", QT_TRANSLATE_NOOP("model", "Trail contrast"), true}};
constexpr std::array tools{speciesTool, trailTool};
constexpr std::array colourModes{ColourMode{"plain", QT_TRANSLATE_NOOP("model", "One colour")},
                                 ColourMode{"species", QT_TRANSLATE_NOOP("model", "Species"),
                                            ColourMode::Legend::Note,
                                            QT_TRANSLATE_NOOP("model", "as their trails")}};

} // namespace
} // namespace biotope::slime

namespace biotope {

extern const Kind slimeKind{.name = "slime",
                            .label = QT_TRANSLATE_NOOP("model", "Slime mould"),
                            .parameters = slime::parameter::all,
                            .statistics = slime::statistics,
                            .verbs = everyVerb,
                            .tools = slime::tools,
                            .colourModes = slime::colourModes,
                            .trails = slime::trails,
                            .trailCount = &slime::parameter::species,
                            .colour = Colour::hex(0xfff2d9),
                            .glows = true,
                            .create = create<slime::Slime>};

} // namespace biotope
