// These hold the results themselves, so a change that was meant to alter none cannot pass if it
// does.

#include "core/life/registry.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QRegularExpression>

namespace biotope {
namespace {

TEST(PinnedHashes, HoldForEveryPresetInEveryShape)
{
    const Strings lines =
        slice(split(trimmed(std::string(contentsOf(dataPath("pinned-hashes.csv")))), '\n'), 1);
    for (const std::string& name : presetNames()) {
        const QRegularExpression shaped(toQt("^" + name + ",world.shape="));
        EXPECT_EQ(toQt(lines).filter(shaped).size(), 3) << name;
    }
    Machine machine(2);
    for (const std::string& line : lines) {
        const Strings cells = split(line, ',');
        biotope::Run run(
            WorldSource{.name = contains(cells[0], '.') ? dataPath(cells[0]) : cells[0],
                        .assignments = splitSkippingEmpty(cells[1], ' ')},
            machine);
        for (int step = 0; step < parseNumber<int>(cells[2]).value_or(0); ++step) {
            run.step();
        }
        EXPECT_EQ(run.world().hash(), cells[3]) << line;
    }
}

TEST(PinnedHashes, HoldForEveryCommandOnEveryKind)
{
    TestWorld world(settingsOf({dataPath("format-1/every-kind.toml")}));
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const std::string name = world.nameOf(index);
        world.place(name, "id,x,y\n3,10,20\n7,12,21\n9,200,100");
        world.apply(UseTool{world[name], "add", {20, 100}, {90, 120}, 12});
        for (const Tool& tool : world.population(index).kind().tools) {
            world.apply(UseTool{world[name], tool.key, {100, 40}, {110, 50}, 15});
        }
        world.apply(UseTool{world[name], "erase", {20, 100}, {30, 100}, 9});
        world.apply(CloneAgent{{world[name], 7}});
        world.apply(MoveAgent{{world[name], 3}, {120, 150}});
        const Heredity heredity = world.inspection(name, 9).heredity;
        world.apply(EditAgents{world[name], {{3, heredity}}});
        world.apply(ReleaseAgent{world[name], heredity, {30, 30}});
        world.apply(RemoveAgent{{world[name], 9}});
    }
    world.set("flock.count=12");
    world.set("plants.count=90");
    world.apply(RemovePopulation{world["algae"]});
    world.apply(AddPopulation{"weed", builtInKinds().named("plants")});
    world.apply(RenamePopulation{world["hunters"], "wolves"});
    world.apply(UseTool{{}, "wall", {10, 140}, {80, 150}, 2});
    EXPECT_EQ(world.hash(), "1ee1b0510e5c8704ca5853f96d56bdaf");
    world.run(30);
    EXPECT_EQ(world.hash(), "7db31f89f6142a09b713eedb02fe3003");
}

} // namespace
} // namespace biotope
