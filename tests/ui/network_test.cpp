#include "tests/ui/window.h"
#include "ui/inspect/brain/network_view.h"

#include <QToolButton>

namespace biotope {
namespace {

TEST_F(Window, ShowsAndExportsThePinnedHuntersBrain)
{
    open("evolution");
    trigger("step");
    session.pin(AgentKey{firstPopulation, 7});
    raise("network");
    const auto& view = find<NetworkView>({});
    until([&] { return view.drawing() != nullptr; }, "the layout");
    const QString tip = view.description(view.pointOf(view.drawing()->layout.nodes.back().place));
    EXPECT_THAT(tip.toStdString(),
                testing::AllOf(HasSubstr("Node 57: throttle"), HasSubstr("Squeezes"),
                               HasSubstr("Activation"), HasSubstr("56 in")));
    answer(folder.filePath("brain.png"),
           [&] { QTest::mouseClick(&find<QToolButton>("exportNetwork"), Qt::LeftButton); });
    EXPECT_GT(QImage(folder.filePath("brain.png")).height(), 1000);
}

} // namespace

} // namespace biotope
