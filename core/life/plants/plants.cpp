#include "core/world/population.h"

namespace biotope {
namespace {

constexpr Parameter count{
    .key = "count",
    .label = QT_TRANSLATE_NOOP("model", "Count"),
    .help = QT_TRANSLATE_NOOP("model", "How many plants there are when none has been eaten."),
    .type = ValueType::Whole,
    .initial = 500,
    .slider = {0, 5000},
    .allowed = {0, 4194304},
    .bytesEach = 50};
constexpr Parameter radius{.key = "radius",
                           .label = QT_TRANSLATE_NOOP("model", "Radius"),
                           .help = QT_TRANSLATE_NOOP("model", "The size of a plant."),
                           .initial = 5,
                           .slider = {1, 20},
                           .allowed = {0.01, 1e4}};
constexpr Parameter food{
    .key = "food",
    .label = QT_TRANSLATE_NOOP("model", "Food"),
    .help = QT_TRANSLATE_NOOP("model", "What a plant is worth to whoever eats it."),
    .initial = 25,
    .slider = {0, 100},
    .allowed = {0, 1e6}};
constexpr Parameter patches{
    .key = "patches",
    .label = QT_TRANSLATE_NOOP("model", "Patches"),
    .help = QT_TRANSLATE_NOOP(
        "model", "The number of places where plants grow. With 0 they grow everywhere."),
    .type = ValueType::Whole,
    .initial = 0,
    .slider = {0, 40},
    .allowed = {0, 1e6}};
constexpr Parameter patchRadius{.key = "patch_radius",
                                .label = QT_TRANSLATE_NOOP("model", "Patch radius"),
                                .help = QT_TRANSLATE_NOOP("model", "The size of a patch."),
                                .initial = 60,
                                .slider = {2, 300},
                                .allowed = {0, 1e6}};
constexpr Parameter patchLife{
    .key = "patch_life",
    .label = QT_TRANSLATE_NOOP("model", "Patch life"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "How long plants regrow in one place before the patch moves. With 0 it never moves."),
    .unit = "s",
    .initial = 0,
    .slider = {0, 600},
    .allowed = {0, 1e9}};

/// Food that stands still.
class Plants final : public Population {
public:
    using Population::Population;

    float foodValue(size_t /*row*/) const override { return settings()[food]; }
    void act(const Context& context) override { regrow(context); }

    void draw(const Context& /*context*/, const Style& style, Rows rows,
              Sprite* sprites) const override
    {
        const float size = settings()[radius];
        for (size_t row = rows.begin; row < rows.end; ++row) {
            const float shade = 0.6F + 0.05F * float(id[row] % 7);
            *sprites++ = {
                .place = place(row), .radius = size, .colour = style.colour.withOpacity(shade)};
        }
    }

private:
    Build build() const override
    {
        return {
            .radius = {settings()[radius]}, .largestRadius = settings()[radius], .grazed = true};
    }

    size_t brushLoad(const Context& /*context*/, float brush) const override
    {
        return size_t(std::clamp(brush / settings()[radius], 1.F, 10.F));
    }

    Vec2 startingPlace(const Context& context, Id plant) const override
    {
        const size_t patchCount = settings().whole(patches);
        if (patchCount == 0) {
            return Population::startingPlace(context, plant);
        }
        const Id patch = plant % patchCount;
        // Patches move in turn, not all at once.
        const double life = settings().value(patchLife);
        const auto move = life > 0
                              ? std::uint64_t(context.time() / std::max(life, double(context.dt)) +
                                              double(patch) / double(patchCount))
                              : 0;
        Random ofPatch(context.seed, move, patch, "patch");
        Vec2 centre = context.openPlace(ofPatch);
        for (int attempt = 0;
             attempt < 8 && context.arena.edgeDistance(centre) < 2 * settings()[patchRadius];
             ++attempt) {
            centre = context.openPlace(ofPatch);
        }
        return context.moved(centre,
                             context.random(plant, "place").inDisc(settings()[patchRadius]));
    }
};

constexpr std::array parameters{&count,   &regrowth,    &food,     &radius,
                                &patches, &patchRadius, &patchLife};
constexpr std::array verbs{Verb::Marks};
constexpr std::array colourModes{ColourMode{"plain", QT_TRANSLATE_NOOP("model", "One colour")}};

} // namespace

extern const Kind plantsKind{.name = "plants",
                             .label = QT_TRANSLATE_NOOP("model", "Plants"),
                             .parameters = parameters,
                             .verbs = verbs,
                             .colourModes = colourModes,
                             .colour = Colour::hex(0x4fae62),
                             .create = create<Plants>};

} // namespace biotope
