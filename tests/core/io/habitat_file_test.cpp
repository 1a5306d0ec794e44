#include "core/io/codecs/png_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/platform/files.h"
#include "core/run/scenario_from_run.h"
#include "core/run/undo_stack.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

namespace biotope {
namespace {

std::string samplePath()
{
    return dataPath("format-2/habitat.toml");
}

TEST(HabitatFile, ReadsBackAsItWasWrittenWithItsPicture)
{
    const Scenario sample = settingsOf({samplePath()});
    for (const Detail detail : {Detail::Changes, Detail::Explained}) {
        EXPECT_TRUE(parseScenario(scenarioText(sample, detail), "written") == sample);
    }
    EXPECT_TRUE(scenarioText(sample, Detail::Changes).starts_with("format = 3"));
}

TEST(HabitatFile, APopulationOfFormat1MayBeCalledZones)
{
    EXPECT_EQ(scenarioOf("format = 1\n[zones]\nkind = 'plants'\n[events]\nkind = 'flock'")
                  .entry("events.count")
                  .value,
              8192);
}

TEST(HabitatFile, FaultsNameTheFileTheLineAndTheCause)
{
    const QTemporaryDir folder;
    writeFile(toStd(folder.filePath("huge.png")),
              encodePicture({5000, 2, std::vector<std::uint8_t>(10000)}));
    writeFile(toStd(folder.filePath("text.png")), "no picture");
    Picture grain{600, 600};
    for (int pixel = 0; pixel < 600 * 600; ++pixel) {
        grain.levels.push_back(pixel % 2 == 0 ? 255 : 0);
    }
    writeFile(toStd(folder.filePath("grain.png")), encodePicture(grain));
    // Each begins on line 5, and has its fault on line 7.
    const std::pair<const char*, const char*> faults[]{
        {"[[events]]\nat = 5\nset = {'hunters.cost@nrth' = 1}",
         "no zone \"nrth\"; did you mean \"north\""},
        {"[ants]\n\nstart_in = 'south'", "no zone \"south\""},
        {"[[cycles]]\nlow = 1\nkey = 'hunters.cost@south'", "no zone \"south\""},
        {"\n\nset = {'hunters.size' = 30}", "hunters.size cannot vary by place; these can: count"},
        {"\n\nset = {'world.width' = 30}", "world.width cannot vary by place"},
        {"\n\nset = {'hunters.cots' = 30}", "did you mean \"hunters.cost\""},
        {"\n\nset = {'hunters.cost' = -1}", "hunters.cost@north must be from 0"},
        {"[[events]]\nat = 5\nset = {'hunters.count' = 9}",
         "hunters.count cannot change while the world runs"},
        {"[[events]]\nat = 5\ncull = {hunters = 2}", "must be from 0 to 1"},
        {"[[events]]\n\nat = -1", "must be from 0"},
        {"\n\n[[events]]\nat = 1", "needs set, add, remove or cull"},
        {"[[cycles]]\nkey = 'hunters.cost'\nhigh = -2\nlow = 1\nperiod = 9", "must be from 0"},
        {"[[cycles]]\nkey = 'hunters.cost'\nperiod = 0\nlow = 1\nhigh = 9", "must be from 2"},
        {"\n\n[[cycles]]\nkey = 'hunters.cost'", "lacks low, high, period"},
        {"[[zones]]\nname = 'b'\npolygon = [[0, 0], [1, 1], [2, 2]]", "on one line"},
        {"[[zones]]\nname = 'b'\npolygon = [[0, 0], [9, 9], [9, 0], [0, 7]]", "sides cross"},
        {"[[zones]]\nname = 'b'\npolygon = [[0, 0], [9, 9]]", "from 3 to 1000 corners"},
        {"[[zones]]\nname = 'b'\nrect = [9, 9, 0, 0]", "left less than right"},
        {"[[zones]]\nname = 'b'\nimage = 'gone.png'", "gone.png"},
        {"[[zones]]\nname = 'b'\nimage = 'huge.png'", "huge.png: a picture may have at most 4096"},
        {"[[zones]]\nname = 'b'\nimage = 'text.png'", "text.png: this is not a whole PNG"},
        {"[[zones]]\nname = 'b'\nsolid = true\nimage = 'grain.png'", "too grainy"},
        {"\n\n[[zones]]\nname = 'NORTH'\ndisc = [1, 1, 1]", "appears twice"},
        {"\n\n[events]\nat = 5", "double brackets"}};
    const std::string path = toStd(folder.filePath("bad.toml"));
    for (const auto& [text, cause] : faults) {
        writeFile(path, std::string("[hunters]\n[[zones]]\nname = 'north'\nrect = [0, 0, 9, 9]\n") +
                            text);
        EXPECT_THAT(refusal([&] { settingsOf({path}); }),
                    testing::AllOf(HasSubstr("bad.toml:7: "), HasSubstr(cause)))
            << text;
    }
}

TEST(HabitatFile, ALargePictureIsShrunk)
{
    Picture large{2048, 4, std::vector<std::uint8_t>(8192)};
    large.levels[0] = large.levels[1] = 120;
    const auto small = decodePicture(encodePicture(large));
    EXPECT_EQ(std::pair(small->width, small->height), std::pair(1024, 2));
    EXPECT_EQ(small->levels[0], 60);
}

RC_GTEST_PROP(HabitatFile, MangledTextIsRefusedOrReadsBackTheSame, (std::uint64_t seed))
{
    static const std::string text = scenarioText(settingsOf({samplePath()}), Detail::Changes);
    Random random = randomFrom(seed);
    std::optional<Scenario> read;
    refusal([&] { read = parseScenario(mangled(text, random), "mangled"); });
    // RC_ASSERT would evaluate both sides of an ||.
    if (read) {
        RC_ASSERT(parseScenario(scenarioText(*read, Detail::Complete), "written") == *read);
    }
}

class Retold : public testing::Test {
protected:
    Retold() { run.keepTimeline(1e8); }

    void step(int steps)
    {
        for (; steps > 0; --steps) {
            run.step();
        }
    }
    void set(const std::string& assignment)
    {
        undoStack.change(run, parseAssignment(run.world().scenario(), assignment), 0);
    }
    ScenarioFromRun told()
    {
        return ScenarioFromRun::of(
            decodeSnapshot(encodeSnapshot(run.snapshot(), machine.pool), machine.pool));
    }

    Machine machine{1};
    biotope::Run run{WorldSource{samplePath()}, machine};
    UndoStack undoStack;
};

TEST_F(Retold, AsEventsARunHasTheSameHash)
{
    set("hunters.count=20");
    step(10);
    set("plants.count=50");
    set("plants.count=300");
    set("hunters.cost@seam=1");
    set("events.storm.at=45");
    step(20);
    set("world.solid@dam=true");
    set("cycles.tide.period=12");
    undoStack.change(run, RenamePopulation{run.world().scenario().serialOf("fish"), "cod"}, 0);
    step(10);
    set("hunters.speed@lake=5");
    undoStack.undo(run);
    EXPECT_THAT(told().gaps, ElementsAre(testing::Truly([](const std::string& gap) {
                    return contains(gap, "at step 40");
                })));
    run.seek(39);
    run.leaveTheFuture();
    step(20);
    EXPECT_THAT(told().gaps, IsEmpty());
    TestWorld again(parseScenario(scenarioText(told().scenario, Detail::Explained), "told"));
    again.run(59);
    EXPECT_EQ(again.hash(), run.world().hash());
}

TEST_F(Retold, SaysWhatEventsCannotExpress)
{
    step(7);
    run.apply(UseTool{run.world().scenario().serialOf("plants"), "erase", {9, 9}, {90, 90}, 30});
    EXPECT_THAT(told().gaps,
                ElementsAre("at step 7 it was edited in a way that no event can express"));
}

TEST_F(Retold, UndoingAZonesSettingLeavesNoTraceOfIt)
{
    step(1);
    const Habitat before = run.world().scenario().habitat;
    set("hunters.speed@lake=5");
    undoStack.undo(run);
    EXPECT_TRUE(run.world().scenario().habitat == before);
    undoStack.redo(run);
    EXPECT_EQ(run.world().scenario().entry("hunters.speed@lake").value, 5);
}

TEST(HabitatFile, TheManualsExampleRuns)
{
    const std::string page = contentsOf(SOURCE_FOLDER "/docs/habitats.md");
    TestWorld world(before(after(page, "```toml"), "```"));
    world.run(30);
    EXPECT_GT(world.statistic("hunters.count@north"), 100);
}

} // namespace
} // namespace biotope
