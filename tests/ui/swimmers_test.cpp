#include "core/body/body_part.h"
#include "core/picture/network_drawing.h"
#include "tests/support/brains.h"
#include "tests/ui/window.h"
#include "ui/inspect/brain/network_view.h"
#include "ui/widgets/body_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace biotope {
namespace {

TEST_F(Window, ASwimmersBodyIsShownEditedAndUndone)
{
    open("swimmers");
    session.pin(AgentKey{firstPopulation, 5});
    settle();
    const Body before = bodyOf(frame().pinned->heredity);
    auto* view = find<QDockWidget>("inspector").findChild<BodyView*>();
    until([&] { return view->isVisible() && view->body() == before; }, "the portrait");
    const QImage first = view->grab().toImage();
    until([&] { return view->grab().toImage() != first; }, "its stroke");

    inDialog(
        [](QWidget& dialog) {
            dialog.findChild<QPushButton*>("addLimb")->click();
            dialog.findChild<QDoubleSpinBox*>("length.0")->setValue(23);
            qobject_cast<QDialog*>(&dialog)->accept();
        },
        [&] { trigger("editLimbs"); });
    settle();
    EXPECT_EQ(bodyOf(frame().pinned->heredity).limbs().size(), before.limbs().size() + 1);
    EXPECT_EQ(bodyOf(frame().pinned->heredity).limbs()[0].length, 23);
    trigger("undo");
    settle();
    EXPECT_TRUE(bodyOf(frame().pinned->heredity) == before);

    raise("groups");
    const QAbstractItemModel* species =
        find<QDockWidget>("groups").findChild<QTableView*>()->model();
    until(
        [&] {
            return species->index(0, 0).data(Qt::DecorationRole).typeId() == QMetaType::QPixmap;
        },
        "the species' bodies");
}

TEST_F(Window, TheBehaviourAndBrainViewsSayWhatAHunterDoesAndWhy)
{
    open("evolution", {"hunters.lifespan=0", "hunters.cost=0", "hunters.cannibal=false"});
    session.apply(EditAgents{
        firstPopulation,
        {{7, {"hunters", {{"sight", 1}, {"agility", 1}}, wiredBrain(56, turningTo(1, 9), 2)}}}});
    session.pin(AgentKey{firstPopulation, 7});
    raise("behaviour");
    const QString before = hash();
    until([&] { return find<QLabel>("sentence.0.0").text() == "Turns towards food."; },
          "the sentence");
    EXPECT_EQ(find<QLabel>("sentence.0.2").text(), "Ignores threats.");
    EXPECT_FALSE(find<QLabel>("sentence.1.0").text().isEmpty());
    EXPECT_EQ(hash(), before);

    runTo(300);
    raise("inspector");
    until([&] { return fact("Meals of plants").toInt() > 0; }, "its meals");

    raise("network");
    auto* view = window.findChild<NetworkView*>();
    until([&] { return view->drawing() != nullptr; }, "the drawing");
    const auto& nodes = view->drawing()->layout.nodes;
    // From its left, through straight ahead, to its right.
    EXPECT_TRUE(nodes[6 * 7].place.y < nodes[0].place.y && nodes[0].place.y < nodes[1].place.y &&
                nodes[1].place.y < nodes[2 * 7].place.y);
    EXPECT_TRUE(find<QCheckBox>("onlyDriving").isChecked());
    find<QCheckBox>("onlyDriving").click();
    EXPECT_THAT(view->litEdges(), IsEmpty());
    QTest::mouseMove(view, view->pointOf(nodes[7 + 1].place).toPoint());
    until([&] { return std::ranges::count(view->litEdges(), true) == 1; }, "the lit path");
    QTest::mouseMove(view, {2, 2});
    find<QCheckBox>("onlyDriving").click();
    until(
        [&] {
            return view->litEdges().size() == 6 && std::ranges::count(view->litEdges(), true) < 6;
        },
        "the driving edges");
}

} // namespace
} // namespace biotope
