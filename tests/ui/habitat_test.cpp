#include "core/platform/files.h"
#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace biotope {
namespace {

class Building : public Window {
protected:
    void pressButton(const QString& name, const QObject* within = nullptr)
    {
        QTest::mouseClick(&find<QAbstractButton>(name, within), Qt::LeftButton);
        settle();
    }

    /// Opens a button's menu, and clicks its way through the entries.
    void pick(const QString& button, const QStringList& titles)
    {
        QMenu* menu = find<QPushButton>(button).menu();
        menu->popup(window.mapToGlobal(QPoint(400, 100)));
        for (const QString& title : titles) {
            const QList<QAction*> actions = menu->actions();
            const auto action = std::ranges::find(actions, title, &QAction::text);
            ASSERT_NE(action, actions.end()) << title.toStdString();
            QMenu* inner = (*action)->menu();
            const QPoint point = menu->actionGeometry(*action).center();
            // A menu takes a click without a move for the end of the one that opened it.
            QTest::mouseMove(menu, point);
            until([&] { return menu->activeAction() == *action; }, "the entry");
            QTest::mouseClick(menu, Qt::LeftButton, {}, point);
            menu = inner;
            until([&] { return menu == nullptr || menu->isVisible(); }, "the submenu");
        }
        settle();
    }

    /// Drags a row's slider to one end.
    void slide(const QString& key, bool up)
    {
        auto* slider = find<ParameterRow>(key).findChild<QSlider*>();
        const QPoint handle(6 + (slider->width() - 12) * slider->value() / slider->maximum(),
                            slider->height() / 2);
        const QPoint end(up ? slider->width() : 0, handle.y());
        QTest::mousePress(slider, Qt::LeftButton, {}, handle);
        QTest::mouseMove(slider, end);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, end);
        settle();
    }

    void draw(const QString& tool, Vec2 from, Vec2 to)
    {
        pressButton("zoneTool." + tool);
        drag(from, to);
        settle();
        settle();
    }

    void beginEmpty()
    {
        trigger("newWorld");
        until([&] { return session.frame() && frame().scenario->title == "Empty world"; },
              "the empty world");
        settle();
    }

    const Habitat& habitat() const { return frame().scenario->habitat; }
};

TEST_F(Building, TheIslandLessonIsMadeWithThePointerAndStartsAlikeOnTheCommandLine)
{
    beginEmpty();
    pick("addPopulation", {"Grass"});
    pick("addPopulation", {"Grazers"});
    EXPECT_EQ(frame().scenario->sentence(frame().scenario->links.at(0)), "grazers eats grass");

    draw("rect", {1100, -10}, {1300, 1510});
    QTest::mouseClick(find<ParameterRow>("world.solid@zone_1").findChild<QCheckBox*>(),
                      Qt::LeftButton, {}, {6, 8});
    settle();
    draw("disc", {550, 750}, {550, 1230});
    pick("addSetting", {"grass", "Regrowth"});
    slide("grass.regrowth@zone_2", true);
    pressButton("zoneTool.polygon");
    for (const Vec2 corner :
         {Vec2{1400, 200}, {2300, 150}, {2250, 1350}, {1450, 1250}, {1400, 200}}) {
        click(corner);
    }
    until([&] { return habitat().zones.size() == 3; }, "the polygon");
    settle();
    pick("addSetting", {"grazers", "Cost of moving"});
    slide("grazers.move_cost@zone_3", true);
    pick("addEvent", {"Open zone 1"});
    pick("addCycle", {"grass @ zone 2", "Regrowth"});

    EXPECT_EQ(frame().scenario->entry("grazers.move_cost@zone_3").value, 10);
    EXPECT_EQ(frame().scenario->entry("cycles.1.high").value, 1750);
    EXPECT_EQ(frame().scenario->entry("events.1.world.solid@zone_1").value, 0);
    EXPECT_NEAR(habitat().zones[1].area.radius, 480, 6);
    // The floor's relief shades a solid zone a little.
    EXPECT_NEAR(colourAt({1200, 900}).lightness(), QColor(0x39424f).lightness(), 12);
    if (const QString picture = qEnvironmentVariable("BIOTOPE_LESSON_PICTURE");
        !picture.isEmpty()) {
        screenshot().save(picture);
    }

    const QString path = folder.filePath("lesson.toml");
    answer(path, [&] { trigger("saveScenario"); });
    until([&] { return QFile::exists(path); }, "the scenario");
    QProcess cli;
    cli.start(PROGRAM_FOLDER "/biotope-cli", {"run", path, "--steps=0", "--json"});
    cli.waitForFinished();
    EXPECT_EQ(QJsonDocument::fromJson(cli.readAll()).object()["hash"].toString(), hash());
}

TEST_F(Building, ZonesAreMovedReshapedPaintedAndRemovedWithUndo)
{
    beginEmpty();
    draw("rect", {400, 400}, {800, 700});
    const Area drawn = habitat().zones.at(0).area;
    drag({600, 500}, {1000, 600});
    settle();
    EXPECT_NEAR(habitat().zones[0].area.points[0].x, 800, 8);
    drag(habitat().zones[0].area.points[1], {500, 200});
    settle();
    EXPECT_NEAR(habitat().zones[0].area.points[0].y, 200, 8);
    EXPECT_NEAR(habitat().zones[0].area.points[1].x, 800, 8);

    draw("paint", {1500, 300}, {2000, 300});
    const auto painted = [&](Vec2 place) {
        return PlacedArea(habitat().zones.at(1).area, frame().scenario->arena()).holds(place);
    };
    EXPECT_TRUE(painted({1750, 310}));
    draw("erase", {1750, 100}, {1750, 500});
    EXPECT_FALSE(painted({1750, 310}));
    EXPECT_TRUE(painted({1520, 310}));
    pressButton("zone.remove");
    EXPECT_EQ(habitat().zones.size(), 1);

    for (int change = 0; change < 5; ++change) {
        trigger("undo");
        settle();
    }
    ASSERT_EQ(habitat().zones.size(), 1);
    EXPECT_TRUE(habitat().zones[0].area == drawn);
    // Escape gives the pointer back.
    press(Qt::Key_Escape);
    EXPECT_FALSE(find<QToolButton>("zoneTool.erase").isChecked());
}

TEST_F(Building, WhatWasBuiltSurvivesSavingReopeningResetAndRestore)
{
    beginEmpty();
    pick("addPopulation", {"Grass"});
    pick("addPopulation", {"Grazers"});
    draw("disc", {550, 750}, {550, 1000});
    const QString built = hash();
    runTo(20);
    const QString path = folder.filePath("built.biotope");
    answer(path, [&] { trigger("save"); });
    until([&] { return QFile::exists(path); }, "the save");
    open(path);
    raise("parameters");

    auto& speed = find<ParameterRow>("grazers.speed");
    EXPECT_THAT(speed.findChild<QSlider*>()->value(),
                testing::AllOf(testing::Gt(0), testing::Lt(1000)));
    slide("grazers.speed", true);
    EXPECT_GT(frame().scenario->entry("grazers.speed").value, 220);
    QTest::mouseClick(speed.findChild<QToolButton*>(), Qt::LeftButton);
    settle();
    EXPECT_EQ(frame().scenario->entry("grazers.speed").value, 220);
    session.restoreStart();
    until([&] { return frame().step == 0; }, "the start");
    EXPECT_EQ(hash(), built);
}

TEST_F(Building, AnIslandOnASolidSeaIsOpenWhicheverComesFirst)
{
    beginEmpty();
    draw("rect", {-10, -10}, {2410, 1510});
    draw("disc", {550, 750}, {550, 1000});
    find<QListWidget>("zoneList").setCurrentRow(1);
    settle();
    QTest::mouseClick(find<ParameterRow>("world.solid@zone_1").findChild<QCheckBox*>(),
                      Qt::LeftButton, {}, {6, 8});
    settle();
    draw("disc", {1800, 750}, {1800, 1000});
    const TestWorld world(*frame().scenario);
    EXPECT_TRUE(world.terrain().obstacles().covers({1200, 750}));
    EXPECT_FALSE(world.terrain().obstacles().covers({550, 750}));
    EXPECT_FALSE(world.terrain().obstacles().covers({1800, 750}));
}

TEST_F(Building, NoScenarioIsSavedThatWouldNotOpen)
{
    const QString path = folder.filePath("east.toml");
    const QByteArray text =
        "[plants]\nstart_in = 'east'\n[[zones]]\nname = 'east'\ndisc = [500, 50, 20]\n";
    writeFile(toStd(path), toStd(text));
    open(path);
    runTo(1);
    type(*find<ParameterRow>("world.width").findChild<QDoubleSpinBox*>(), "300");
    settle();
    session.save(path, SaveAs::Scenario);
    EXPECT_THAT(problem(), HasSubstr("nobody can start in the zone \"east\""));
    EXPECT_EQ(QByteArray::fromStdString(contentsOf(toStd(path))), text);
}

TEST_F(Building, ASliderThatACycleDrivesFollowsItAndSaysSo)
{
    open("seasons");
    raise("schedule");
    pick("addCycle", {"grass", "Food"});
    auto& row = find<ParameterRow>("grass.food");
    EXPECT_FALSE(row.isEnabled());
    EXPECT_THAT(row.findChild<QLabel*>()->text().toStdString(), HasSubstr("driven by a cycle"));
    runTo(900);
    until([&] { return row.findChild<QDoubleSpinBox*>()->value() > 43.6; }, "the cycle's peak");
    pressButton("remove", &find<QWidget>("cycles.3"));
    until([&] { return row.isEnabled() && row.findChild<QDoubleSpinBox*>()->value() == 25; },
          "the slider");
}

} // namespace
} // namespace biotope
