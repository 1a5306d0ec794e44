#include "core/io/scenario/scenario_file.h"
#include "tests/support/kinds.h"
#include "tests/support/worlds.h"

namespace biotope {
namespace {

TEST(KindRegistry, AKindMadeAtRunTimeHasParametersStatisticsLinksAndSnapshots)
{
    KindRegistry kinds = builtInKinds();
    kinds.add(growingKind("blobs"));
    TestWorld world(parseScenario("links=['hunters eats blobs']\n[hunters]\n[blobs]\ngrowth=0",
                                  "a.toml", kinds));
    world.run(60);
    const double left = world.statistic("blobs.count");
    EXPECT_LT(left, 40);
    EXPECT_EQ(world.statistic("blobs.mass_total"), left);

    world.apply(SetLinks{});
    world.set("blobs.growth=3");
    world.run(60);
    EXPECT_NEAR(world.statistic("blobs.mass_total"), 4 * left, 0.01);

    ThreadPool pool(1);
    const std::string file = encodeSnapshot({world.store(), world.store()}, pool);
    EXPECT_EQ(TestWorld(decodeSnapshot(file, pool, kinds).world).hash(), world.hash());
    EXPECT_THAT(refusal([&] { decodeSnapshot(file, pool); }), HasSubstr("unknown kind \"blobs\""));
}

TEST(KindRegistry, RefusesAKindThatLacksOrRepeatsADeclaration)
{
    const std::pair<const char*, void (*)(KindSpec&)> slips[]{
        {"must declare capacity.bytesEach", [](KindSpec& kind) { kind.capacity.bytesEach = 0; }},
        {"must declare capacity.agents", [](KindSpec& kind) { kind.capacity.agents = 0; }},
        {"must declare capacity.demands", [](KindSpec& kind) { kind.capacity.demands = {{{7}}}; }},
        {"must declare makeRules", [](KindSpec& kind) { kind.makeBehaviour = {}; }},
        {"must declare anatomy.body", [](KindSpec& kind) { kind.anatomy.body = {}; }},
        {"must declare appearance.draw", [](KindSpec& kind) { kind.appearance.draw = {}; }},
        {"must declare measure", [](KindSpec& kind) { kind.measure = {}; }},
        {"must declare trails.typical", [](KindSpec& kind) { kind.trails.channels = {{"scent"}}; }},
        {"must declare genetics.genes",
         [](KindSpec& kind) { kind.columns.add<float>({"pace", "", ColumnRole::Gene}); }},
        {"declares \"x\" twice", [](KindSpec& kind) { kind.columns.add<float>({"x"}); }},
        {"declares \"Count\" twice", [](KindSpec& kind) { kind.parameters.add({"Count"}); }},
        {"blobs.pace must be from 0 to 1",
         [](KindSpec& kind) { kind.parameters.add({.key = "pace", .initial = 2}); }},
        {"already a kind", [](KindSpec& kind) { kind.name = "Fish"; }}};
    for (const auto& [message, slip] : slips) {
        KindRegistry kinds = builtInKinds();
        KindSpec kind = growingKind("blobs");
        slip(kind);
        EXPECT_THAT(refusal([&] { kinds.add(kind); }), HasSubstr(message));
        EXPECT_EQ(kinds, builtInKinds());
    }
}

// The compiler keeps the rules of the phases.
template <typename Phase>
constexpr bool mayKill = requires(const Phase& context) { context.agents.kill(0, Fate::Killed); };
template <typename Phase>
constexpr bool seesOthers = requires(const Phase& context) { context.eats; };
static_assert(mayKill<ActContext> && !mayKill<SenseContext> && !mayKill<ViewContext>);
static_assert(seesOthers<SenseContext> && !seesOthers<ActContext>);

} // namespace

} // namespace biotope
