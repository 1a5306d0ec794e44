#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"
#include "ui/widgets/qt_text.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QPointer>
#include <QTest>
#include <QTimer>
#include <QToolButton>

namespace biotope {

namespace {

/// Not what would end the test, take hours, ask for millions of agents, or depend on the clock.
bool isSafe(const QObject* object)
{
    if (const auto* button = qobject_cast<const QToolButton*>(object);
        button != nullptr && !isSafe(button->defaultAction())) {
        return false;
    }
    for (; object != nullptr; object = object->parent()) {
        const QString name = object->objectName();
        if (name == "quit" || name == "reseed" || name == "start" || name == "language" ||
            name == "lightTheme" || name == "safePalette" || name.contains("count") ||
            name.startsWith("world.") || name.endsWith("colonies") || name.endsWith("schools")) {
            return false;
        }
    }
    return true;
}

class Monkey : public Window, public testing::WithParamInterface<const char*> {
protected:
    template <typename T>
    T* any(const std::function<bool(const T&)>& usable)
    {
        QList<T*> all = window.findChildren<T*>();
        all.removeIf([&](const T* each) { return !isSafe(each) || !usable(*each); });
        return all[qsizetype(random.below(size_t(all.size())))];
    }

    QPoint within(const QWidget& widget)
    {
        return {int(random.below(size_t(widget.width()))),
                int(random.below(size_t(widget.height())))};
    }

    void act()
    {
        const size_t choice = random.below(10);
        if (choice < 3) {
            any<QAction>([](const QAction& action) {
                return action.menu() == nullptr && action.isEnabled();
            })->trigger();
            return;
        }
        const QPointer<QWidget> widget =
            choice < 6 ? &arena() : any<QWidget>([](const QWidget& each) {
                return each.isVisible() && each.isEnabled() && !each.size().isEmpty() &&
                       !each.inherits("QDockWidget") && !each.inherits("QToolBar") &&
                       !each.isWindow();
            });
        if (choice == 9) {
            constexpr std::array keys{Qt::Key_Up,   Qt::Key_Down, Qt::Key_Return, Qt::Key_End,
                                      Qt::Key_Home, Qt::Key_7,    Qt::Key_Minus};
            QTest::keyClick(widget, keys[random.below(keys.size())]);
            return;
        }
        const QPoint from = within(*widget);
        const QPoint to = random.chance(0.5F) ? from : within(*widget);
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        if (widget) {
            QTest::mouseMove(widget, to);
        }
        if (widget) {
            QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
        }
    }

    static QWidget* obstruction()
    {
        return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                            : QApplication::activeModalWidget();
    }

    static void dismiss()
    {
        if (QWidget* open = obstruction()) {
            open->close();
        }
    }

    /// Whatever sets the world going takes a fixed number of steps, so that a seed repeats.
    void pauseSoonAfter(std::uint64_t step) { session.setTempo(&Tempo::pauseAtStep, step + 4); }

    Random random = randomFrom(qEnvironmentVariableIntValue("BIOTOPE_MONKEY_SEED"));
};

TEST_P(Monkey, LeavesAWorldThatSavesAndReplays)
{
    open(GetParam());
    QTimer dismisser;
    QObject::connect(&dismisser, &QTimer::timeout, dismiss);
    dismisser.start(10);
    QObject::connect(&session, &Session::opened, &dismisser,
                     [this](const Opened& world) { pauseSoonAfter(world.step); });
    for (int action = 0; action < 150; ++action) {
        pauseSoonAfter(frame().step);
        if (random.chance(0.2F)) {
            session.setTempo(&Tempo::running, true);
        } else {
            act();
        }
        until([&] { return obstruction() == nullptr && !session.tempo().running; }, "a pause");
        refreshPanels();
    }
    session.hold(std::nullopt);
    session.useAccelerator(nullptr);
    session.seek(UINT64_MAX);
    settle();
    const QString atEnd = hash();
    RecordProperty("hash", toStd(atEnd));
    for (const std::uint64_t step : {std::uint64_t(0), UINT64_MAX}) {
        session.seek(step);
        settle();
    }
    EXPECT_EQ(hash(), atEnd);
}

INSTANTIATE_TEST_SUITE_P(In, Monkey,
                         testing::Values("evolution", "vivarium", "foodweb", "anthill"));

} // namespace

} // namespace biotope
