// Follows resources/tour.toml, and checks each thing that it promises.

#include "core/history/species_name.h"
#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/gallery/gallery.h"
#include "ui/help/manual.h"
#include "ui/inspect/brain/network_view.h"
#include "ui/inspect/family/family_view.h"
#include "ui/inspect/species/muller_view.h"
#include "ui/welcome/welcome.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/qt_text.h"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

namespace biotope {
namespace {

class Tour : public Window {
protected:
    void welcome()
    {
        trigger("greet");
        until([&] { return find<Welcome>("welcome").isVisible(); }, "the welcome");
        settle();
    }

    void clickLine(QListWidget& list, int row)
    {
        list.scrollToItem(list.item(row));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(row)).center());
        settle();
    }

    template <typename Question>
    auto ask(Question question)
    {
        std::optional<std::invoke_result_t<Question, const biotope::Run&>> result;
        session.ask(&window, question, [&](const auto& got) { result = got; });
        until([&] { return result.has_value(); }, "an answer");
        return *result;
    }

    void followTheFirstNotable()
    {
        auto& notables = find<QListWidget>("notables");
        until([&] { return notables.count() >= 3; }, "the notables");
        clickLine(notables, 0);
        ASSERT_TRUE(frame().pinned && session.request().follow);
    }
};

TEST_F(Tour, TheWelcomeLeadsToTheTourAndTheGallery)
{
    welcome();
    EXPECT_TRUE(session.tempo().running);
    EXPECT_FALSE(window.isWindowModified());
    QTest::mouseClick(&find<QPushButton>("takeTour"), Qt::LeftButton);
    auto& side = find<QWidget>("lessonSide");
    until([&] { return side.isVisible(); }, "the tour");
    EXPECT_TRUE(find<QTextBrowser>("page", &side).toPlainText().startsWith("Meet the creatures"));
    EXPECT_FALSE(side.geometry().intersects(arena().geometry()));
    EXPECT_GT(frame().time, 250);
    EXPECT_TRUE(session.tempo().running);
    press(Qt::Key_Right, Qt::AltModifier);
    QTest::mouseClick(&find<QPushButton>("workbench"), Qt::LeftButton);
    EXPECT_TRUE(find<QTextBrowser>("page", &find<QDockWidget>("notes"))
                    .toPlainText()
                    .startsWith("Look inside one"));
    welcome();
    inDialog(
        [](QWidget& dialog) {
            EXPECT_NE(qobject_cast<Gallery*>(&dialog), nullptr);
            dialog.close();
        },
        [&] { QTest::mouseClick(&find<QPushButton>("openGallery"), Qt::LeftButton); });
}

TEST_F(Tour, MeetTheCreatures)
{
    welcome();
    press(Qt::Key_Escape);
    press(Qt::Key_Space);
    EXPECT_NEAR(frame().time, 300, 30);
    EXPECT_EQ(frame().history->series({firstPopulation, "count"}).front(), 600);
    EXPECT_EQ(frame().history->series({secondPopulation, "count"}).front(), 3000);
    const auto [small, large] = ask([](const biotope::Run& run) {
        std::pair<double, double> shares;
        const AgentStore& hunters = run.world().population(0);
        for (size_t row = 0; row < hunters.size(); ++row) {
            const double size = hunters.table().find("size")->number(row);
            shares.first += (size < 0.4 ? 1 : 0) / double(hunters.size());
            shares.second += (size > 0.6 ? 1 : 0) / double(hunters.size());
        }
        return shares;
    });
    EXPECT_GT(std::min(small, large), 0.1);

    followTheFirstNotable();
    const AgentKey first = frame().pinned->key;
    EXPECT_GT(frame().pinned->sprite.features.mouth, 128);
    EXPECT_EQ(frame().pinned->rays.size(), 8);
    until([&] { return !fact("Agility").isEmpty(); }, "its genes");
    EXPECT_EQ(fact("One of"), toQt(speciesName(firstPopulation, frame().pinned->group)));
    answer("Ada", [&] { press(Qt::Key_F2); });
    EXPECT_TRUE(find<QWidget>("nameTags").isVisible());
    EXPECT_EQ(frame().nameTags.at(0).name, "Ada");

    press(Qt::Key_F6);
    auto& family = find<FamilyView>({});
    until(
        [&] {
            return find<NetworkView>({}).drawing() != nullptr &&
                   !family.content().tree.members.empty();
        },
        "the brain and the family");
    EXPECT_EQ(family.content().tree.members.front().life.born, 0);
    const std::vector<float> thoughts = frame().pinned->activations;
    press(Qt::Key_Period);
    EXPECT_NE(frame().pinned->activations, thoughts);

    while (frame().pinned->key == first && !frame().obituary) {
        runTo(frame().step + 60);
    }
    EXPECT_FALSE(frame().handover.empty());
}

TEST_F(Tour, HasItReallyLearntAnything)
{
    welcome();
    press(Qt::Key_Escape);
    press(Qt::Key_Space);
    followTheFirstNotable();
    raise("behaviour");
    for (const char* side : {"sentence.0.1", "sentence.1.1"}) {
        until([&] { return find<QLabel>(side).text().contains("prey"); }, side);
    }
    press(Qt::Key_F7);
    auto& muller = find<MullerView>({});
    until([&] { return muller.content().plot.bands.size() > 3; }, "the Muller plot");
    for (int y = 5; session.request().scene.highlightedGroup == 0 && y < muller.height(); y += 7) {
        QTest::mouseClick(&muller, Qt::LeftButton, {}, {muller.width() - 2, y});
        settle();
        settle();
    }
    EXPECT_EQ(frame().pinned->group, session.request().scene.highlightedGroup);

    beatNaiveBrains();
}

TEST_F(Tour, BackInTime)
{
    welcome();
    press(Qt::Key_Escape);
    press(Qt::Key_F5);
    press(Qt::Key_F);
    EXPECT_TRUE(session.request().fit);
    auto& chronicle = find<QListWidget>("tidings");
    until([&] { return chronicle.count() > 5; }, "the chronicle");
    for (const char* news : {"new species", "died out", "record"}) {
        EXPECT_FALSE(chronicle.findItems(news, Qt::MatchContains).isEmpty()) << news;
    }
    const int lines = chronicle.count();
    clickLine(chronicle, lines - 1);
    until([&] { return frame().step < 9000; }, "the jump");
    TestWorld again(preset("evolution"), 2);
    again.run(int(frame().step));
    EXPECT_EQ(hash(), toQt(again.hash())) << "run: scripts/make-pictures welcome";
    EXPECT_GE(chronicle.count(), lines);

    type(find<NumberBox>({}, &find<ParameterRow>("plants.regrowth")), "130");
    runTo(frame().step + 60);
    ASSERT_EQ(frame().journal->branches.size(), 2);
    raise("branches");
    auto& branches = find<QTreeWidget>({}, &find<QDockWidget>("branches"));
    until([&] { return branches.topLevelItemCount() == 2; }, "the branches");
    branches.setCurrentItem(branches.topLevelItem(0));
    QTest::mouseClick(&find<QPushButton>("compare"), Qt::LeftButton);
    until([&] { return frame().compared != nullptr; }, "the comparison");
}

TEST_F(Tour, OtherKindsOfLife)
{
    open("hawks");
    EXPECT_THAT(toStd(find<QTextBrowser>("page", &find<QDockWidget>("notes")).toPlainText()),
                HasSubstr("Pin a hawk"));
    press(Qt::Key_2, Qt::ControlModifier);
    until([&] { return frame().pinned.has_value(); }, "a hawk");
    EXPECT_EQ(session.request().scene.lookOf({frame().pinned->key.population}).shape, Glyph::Hawk);

    open("pond");
    const size_t fish = frame().counts[1];
    hover({800, 500});
    press(Qt::Key_2);
    EXPECT_GT(frame().counts[1], fish);

    open("slime");
    press(Qt::Key_W);
    drag({200, 200}, {400, 300});
    EXPECT_THAT(frame().scenario->obstacles, testing::Not(IsEmpty()));

    press(Qt::Key_F8);
    EXPECT_TRUE(find<QDockWidget>("rules").isVisible());
}

} // namespace
} // namespace biotope
