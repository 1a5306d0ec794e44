#include "core/platform/files.h"
#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"

#include <QAction>
#include <QToolButton>

namespace biotope {
namespace {

TEST_F(Window, ADroppedPatternFillsTheFieldAndCanBeUndone)
{
    open("lenia");
    writeFile(toStd(folder.filePath("a.rle")), "x = 3, y = 1\n3o!");
    const QString before = hash();
    drop(folder.filePath("a.rle"));
    until([&] { return !frame().journal->undoText.empty(); }, "the filling");
    EXPECT_NE(hash(), before);
    session.undo();
    settle();
    EXPECT_EQ(hash(), before);
}

TEST_F(Window, ArrangingANetworkMovesNobody)
{
    open("contagion");
    const QString before = hash();
    const auto linked = [&] {
        float sum = 0;
        for (const Sprite& line : frame().scene.layers.front().sprites) {
            sum += line.form * line.radius;
        }
        return sum;
    };
    const float tangled = linked();
    QTest::mouseClick(arena().findChild<QToolButton*>(), Qt::LeftButton);
    until([&] { return session.request().scene.arrangement != nullptr; }, "the arrangement");
    settle();
    EXPECT_LE(linked(), tangled / 2);
    EXPECT_EQ(hash(), before);
}

} // namespace
} // namespace biotope
