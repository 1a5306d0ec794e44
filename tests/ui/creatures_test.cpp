#include "core/io/genome/brain_file.h"
#include "core/platform/files.h"
#include "tests/ui/window.h"
#include "ui/widgets/qt_text.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace biotope {

namespace {

TEST_F(Window, ACreatureIsEditedClonedMovedAndRemovedAndAllIsUndone)
{
    open("arena", {"hunters.count=5"});
    const QString atStart = hash();
    press(Qt::Key_2, Qt::ControlModifier);
    until([&] { return frame().pinned.has_value(); }, "the largest");
    trigger("fit");
    inDialog([&](QWidget& dialog) { type(find<QDoubleSpinBox>("agility", &dialog), "0.125"); },
             [&] { press(Qt::Key_G, Qt::ControlModifier); });
    EXPECT_EQ(frame().pinned->heredity.genes.at("agility"), 0.125);
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(frame().counts, ElementsAre(6));
    drag(frame().pinned->sprite.place, {300, 300});
    EXPECT_LT(length(frame().pinned->sprite.place - Vec2{300, 300}), 4);
    press(Qt::Key_M);
    click({900, 500});
    EXPECT_LT(length(frame().pinned->sprite.place - Vec2{900, 500}), 4);
    press(Qt::Key_Delete);
    EXPECT_THAT(frame().counts, ElementsAre(5));
    for (int change = 0; change < 5; ++change) {
        press(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(hash(), atStart);
}

TEST_F(Window, ACreatureGoesThroughTheLibraryIntoAnotherWorld)
{
    open("arena");
    press(Qt::Key_1, Qt::ControlModifier);
    until([&] { return frame().pinned.has_value(); }, "the oldest");
    const Heredity kept = frame().pinned->heredity;
    answer("<i>Ada", [&] { press(Qt::Key_F2); });
    until([&] { return find<QLabel>("inspected").text().startsWith("<i>Ada #"); }, "the name");
    answer("<i>Ada", [&] { pickFromMenu({"Creature", "Keep in My Library…"}); });
    answer(folder.filePath("brain"), [&] { trigger("exportBrain"); });
    EXPECT_EQ(readBrain(toStd(folder.filePath("brain.json"))), *kept.brain);

    open("arena", {"hunters.count=0"});
    pickFromMenu({"Creature", "Release from My Library", "<i>Ada"});
    click({400, 400});
    until([&] { return find<QLabel>("inspected").text() == "<i>Ada #1"; }, "the newcomer");
    EXPECT_EQ(frame().pinned->heredity.genes, kept.genes);

    drop(toQt(dataPath("format-1/hunter.genome")));
    click({800, 400});
    until([&] { return frame().pinned->key.id == 2; }, "the second");
    answer(folder.filePath("brain.json"), [&] { trigger("importBrain"); });
    EXPECT_EQ(*frame().pinned->heredity.brain, *kept.brain);
}

TEST_F(Window, ADamagedGenomeOrBrainIsNamedAndChangesNothing)
{
    open("evolution");
    session.pin(AgentKey{firstPopulation, 1});
    const QString before = hash();
    writeFile(
        toStd(folder.filePath("cut.genome")),
        toStd(QByteArray::fromStdString(contentsOf(dataPath("format-1/hunter.genome"))).left(60)));
    writeFile(toStd(folder.filePath("empty.json")), "{}");
    writeFile(toStd(folder.filePath("one.json")),
              R"({"input": 1, "output": 1, "connections": [], "nodes": [
                  {"type": "input", "bias": 0, "squash": "LOGISTIC", "index": 0},
                  {"type": "output", "bias": 0, "squash": "LOGISTIC", "index": 1}]})");
    settle();
    for (const auto& [path, message] : std::map<QString, const char*>{
             {folder.filePath("cut.genome"), "this is not JSON"},
             {folder.filePath("empty.json"), "empty.json: \"nodes\" must be a list"},
             {folder.filePath("one.json"), "one.json: this brain has 1 inputs"}}) {
        drop(path);
        EXPECT_THAT(problem(), HasSubstr(message));
    }
    EXPECT_EQ(hash(), before);
}

TEST_F(Window, AReleasedGenomeTakesItsNameInAWorldThatIsBreeding)
{
    open("arena");
    drop(toQt(dataPath("format-1/hunter.genome")));
    // Births between the frame that is shown and the release would spoil a guess at the id.
    session.apply(CloneAgent{{firstPopulation, 1}});
    session.apply(CloneAgent{{firstPopulation, 2}});
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, pointAt({400, 400}));
    until([&] { return frame().pinned && !frame().names->byKey.empty(); }, "the name");
    EXPECT_EQ(frame().pinned->key.id, 153);
    EXPECT_EQ(frame().names->byKey.begin()->first.id, 153);
}

} // namespace

} // namespace biotope
