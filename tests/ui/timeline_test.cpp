#include "tests/ui/window.h"

#include <QSlider>

namespace biotope {
namespace {

TEST_F(Window, PausesItselfRewindsAndUndoes)
{
    open("arena");
    const QString atStart = hash();
    answer("hunters.births > 20", [&] { trigger("pauseWhen"); });
    QTest::keyClick(window.windowHandle(), Qt::Key_U);
    session.setTempo(&Tempo::running, true);
    until([&] { return !session.tempo().running; }, "the pause");
    settle();
    TestWorld headless(preset("arena"));
    while (headless.statistic("hunters.births") <= 20) {
        headless.step();
    }
    EXPECT_EQ(frame().step, headless.steps());

    press(Qt::Key_W);
    drag({200, 200}, {600, 300});
    EXPECT_NE(hash(), headless.hash());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(hash(), headless.hash());

    auto& timeline = find<QSlider>("timeline");
    until([&] { return std::uint64_t(timeline.value()) == headless.steps(); }, "the timeline");
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {2, 10});
    settle();
    EXPECT_EQ(hash(), atStart);
    QTest::keyClick(&timeline, Qt::Key_End);
    settle();
    EXPECT_EQ(hash(), headless.hash());
}

} // namespace

} // namespace biotope
