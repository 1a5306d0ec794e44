#include "core/platform/files.h"
#include "tests/support/kinds.h"
#include "tests/ui/window.h"
#include "ui/analyse/charts/time_chart.h"
#include "ui/arena/arena_view.h"
#include "ui/document/document.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

namespace biotope {
namespace {

void chooseFrom(const QMenu& menu, const QString& text)
{
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            chooseFrom(*action->menu(), text);
        } else if (action->text() == text) {
            action->trigger();
        }
    }
}

TEST_F(Window, RunsToTheSameHashAsHeadless)
{
    open("evolution");
    press(Qt::Key_U);
    press(Qt::Key_Space);
    until([&] { return frame().step > 300; }, "steps");
    press(Qt::Key_Space);
    TestWorld headless(preset("evolution"));
    const QString atStart = toQt(headless.hash());
    headless.run(int(frame().step));
    EXPECT_EQ(hash(), toQt(headless.hash()));
    until([&] { return find<TimeChart>("gene.size").latest() > frame().time - 0.3; }, "the chart");
    EXPECT_LE(find<TimeChart>("gene.size").latest(), frame().time);

    trigger("reseed");
    EXPECT_NE(frame().scenario->seed, 1);
    answer("1", [&] { trigger("seed"); });
    EXPECT_EQ(hash(), atStart);
}

TEST_F(Window, SlidersChangeTheWorldAndResetToThePreset)
{
    open("evolution");
    const auto value = [&] { return frame().scenario->entry("hunters.speed").value; };
    const auto& row = find<QWidget>("hunters.speed");
    auto& slider = find<QSlider>({}, &row);
    QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&slider, &wheel);
    settle();
    EXPECT_EQ(value(), 128);
    QTest::keyClick(&slider, Qt::Key_Home);
    settle();
    EXPECT_EQ(value(), 64) << "a preset under the usual range can still be lowered";
    QTest::keyClick(&slider, Qt::Key_End);
    settle();
    EXPECT_EQ(value(), 550);
    EXPECT_EQ(find<QDoubleSpinBox>({}, &row).value(), 550);
    type(find<QDoubleSpinBox>({}, &row), "-4");
    EXPECT_THAT(problem(), HasSubstr("hunters.speed must be from 0"));
    EXPECT_EQ(find<QDoubleSpinBox>({}, &row).value(), 550);
    QTest::mouseClick(&find<QToolButton>({}, &row), Qt::LeftButton);
    settle();
    EXPECT_EQ(value(), 128);

    type(find<QDoubleSpinBox>({}, &row), "123,5");
    trigger("restart");
    EXPECT_EQ(value(), 123.5);
}

TEST_F(Window, ARestartSettingWaitsAndTheInitialStateComesBack)
{
    open("arena");
    const QString atStart = hash();
    type(find<QDoubleSpinBox>({}, &find<QWidget>("hunters.cost")), "20");
    type(find<QDoubleSpinBox>({}, &find<QWidget>("hunters.count")), "80");
    EXPECT_THAT(frame().counts, ElementsAre(150));
    trigger("restoreStart");
    EXPECT_EQ(hash(), atStart);
    type(find<QDoubleSpinBox>({}, &find<QWidget>("hunters.count")), "80");
    trigger("restart");
    EXPECT_THAT(frame().counts, ElementsAre(80));
}

TEST_F(Window, SpacePlaysAndNeverPressesTheFocusedControl)
{
    open("arena");
    find<QCheckBox>({}, &find<QWidget>("hunters.sexual")).setFocus();
    press(Qt::Key_Space);
    EXPECT_TRUE(session.tempo().running);
    EXPECT_EQ(frame().scenario->entry("hunters.sexual").value, 0);
    find<QDoubleSpinBox>({}, &find<QWidget>("hunters.cost")).setFocus();
    press(Qt::Key_Space);
    EXPECT_FALSE(session.tempo().running);
}

TEST_F(Window, WhatIsPaintedCanBeSavedAsAPreset)
{
    open("slime", {"slime.count=0"});
    press(Qt::Key_P);
    drag({200, 200}, {400, 200});
    EXPECT_GT(frame().counts[0], 100);
    press(Qt::Key_T);
    drag({200, 400}, {400, 400});
    until([&] { return colourAt({300, 400}).red() > 200; }, "the trail");
    press(Qt::Key_W);
    drag({600, 100}, {600, 500});
    until([&] { return colourAt({600, 300}) == QColor(0x6b7686); }, "the wall");
    const QString drawn = hash();
    answer("My/<b>", [&] { trigger("savePreset"); });

    press(Qt::Key_W, Qt::ShiftModifier);
    drag({600, 100}, {600, 500});
    press(Qt::Key_E);
    drag({180, 200}, {420, 200});
    EXPECT_THAT(frame().scenario->obstacles, IsEmpty());
    EXPECT_EQ(frame().counts[0], 0);
    open(Document::presets().path() + "/My%2F%3Cb%3E.biotope");
    EXPECT_EQ(hash(), drawn);
}

TEST_F(Window, HoldingThePointerScattersBoids)
{
    open("murmuration", {"flock.count=2000"});
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, pointAt({1200, 1200}));
    until([&] { return session.request().outline.has_value(); }, "the hold");
    trigger("step");
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, pointAt({1200, 1200}));
    TestWorld undisturbed(preset("murmuration", {"flock.count=2000"}));
    undisturbed.step();
    EXPECT_EQ(frame().step, 1);
    EXPECT_NE(hash(), toQt(undisturbed.hash()));
}

TEST_F(Window, KeysAndButtonsStockThePond)
{
    open("pond", {"algae.colonies=0", "fish.schools=0"});
    hover({400, 400});
    press(Qt::Key_1);
    press(Qt::Key_2);
    EXPECT_THAT(frame().counts, ElementsAre(120, 30));
    QTest::mouseMove(window.windowHandle(), {5, 5});
    trigger("school");
    click({1000, 600});
    EXPECT_THAT(frame().counts, ElementsAre(120, 60));
}

TEST_F(Window, ATypedOrPickedGenotypeIsScatteredCopiedAndHighlighted)
{
    open("vivarium", {"breeders.count=0"});
    press(Qt::Key_C);
    type(find<QLineEdit>("toolArgument"), "12x");
    drag({500, 500}, {600, 500});
    EXPECT_THAT(problem(), HasSubstr("not \"12x\""));
    EXPECT_EQ(frame().counts[0], 0);
    type(find<QLineEdit>("toolArgument"), "12345678");
    drag({500, 500}, {600, 500});
    const size_t cluster = frame().counts[0];
    EXPECT_GT(cluster, 10);

    trigger("select");
    click({500, 500});
    until([&] { return fact("Genotype") == "12345678"; }, "the inspector");
    for (QToolButton* button : find<QDockWidget>("inspector").findChildren<QToolButton*>()) {
        if (button->isVisible() && button->accessibleName() == "Copy") {
            button->click();
        }
    }
    EXPECT_EQ(QApplication::clipboard()->text(), "12345678");

    raise("groups");
    auto& table = find<QTableView>({}, &find<QDockWidget>("groups"));
    until([&] { return table.model()->rowCount() == 1; }, "the species");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {20, 5});
    EXPECT_NE(session.request().scene.highlightedGroup, 0);
    find<QLineEdit>("toolArgument").clear();
    for (QPushButton* button : find<QDockWidget>("groups").findChildren<QPushButton*>()) {
        if (button->text() == "Place More") {
            button->click();
        }
    }
    drag({1500, 500}, {1600, 500});
    until([&] { return table.model()->index(0, 1).data().toULongLong() == frame().counts[0]; },
          "one larger species");
    EXPECT_GT(frame().counts[0], cluster);
}

TEST_F(Window, TheWorldDockEditsARunningWorldAndSavesAScenario)
{
    open("arena");
    raise("world");
    press(Qt::Key_Space);
    const auto fresh = [&] {
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
    chooseFrom(find<QMenu>("bareKinds"), "Plants");
    fresh();
    chooseFrom(*find<QPushButton>("addLink").menu(), "hunters eats plants");
    fresh();
    type(find<QLineEdit>({}, &find<QWidget>("population.plants")), "Hunters");
    EXPECT_THAT(problem(), HasSubstr("already a population"));
    fresh();
    type(find<QLineEdit>({}, &find<QWidget>("population.plants")), "moss");
    fresh();
    find<QCheckBox>({}, &find<QWidget>("population.moss")).click();
    answer(folder.filePath("mine.toml"), [&] { trigger("saveScenario"); });
    const Scenario saved = settingsOf({toStd(folder.filePath("mine.toml"))});
    EXPECT_EQ(saved.links, std::vector{saved.parseLink("hunters eats moss")});
    EXPECT_FALSE(saved.looks.at({saved.serialOf("moss")}).visible);

    find<QToolButton>("remove", &find<QWidget>("population.hunters")).click();
    fresh();
    EXPECT_EQ(frame().counts.size(), 1);
}

TEST_F(Window, AKindMadeAtRunTimeGetsSlidersChartsLinksAndSnapshots)
{
    WorldSource source{toStd(folder.filePath("blobs.toml"))};
    source.kinds.add(growingKind("blobs"));
    writeFile(source.name, "[blobs]\n[flock]\ncount = 0\n");
    session.open(source);
    settle();

    QTest::keyClick(&find<QSlider>({}, &find<QWidget>("blobs.growth")), Qt::Key_End);
    raise("world");
    chooseFrom(*find<QPushButton>("addLink").menu(), "flock eats blobs");
    runTo(60);
    until([&] { return find<TimeChart>("blobs.mass_total").latest() > 0.5; }, "the chart");

    source.name = toStd(folder.filePath("blobs.biotope"));
    session.save(toQt(source.name), SaveAs::Snapshot);
    until([&] { return QFile::exists(toQt(source.name)); }, "the snapshot");
    ThreadPool pool(1);
    const TestWorld saved(load(source, pool).world);
    EXPECT_EQ(saved.scenario().links.size(), 1);
    EXPECT_NEAR(saved.statistic("blobs.mass_total") / (40 * (1 + 10 * saved.time())), 1, 1e-3);
}

} // namespace

} // namespace biotope
