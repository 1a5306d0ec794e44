#include "core/platform/files.h"
#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"
#include "ui/shell/layout_file.h"
#include "ui/shell/layouts.h"
#include "ui/widgets/language.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>
#include <QWindow>
#include <rapidcheck/gtest.h>
#include <set>

namespace biotope {

namespace {

bool inFront(const QWidget& widget)
{
    return widget.isVisible() && !widget.visibleRegion().isEmpty();
}

TEST_F(Window, EveryLayoutFitsASmallScreenInEveryLanguage)
{
    for (const Language& language : languages) {
        useLanguage(language.code);
        DocumentSession other(1);
        MainWindow translated(other);
        translated.setGeometry(0, 0, 1366, 720);
        translated.show();
        other.open({"evolution"});
        until([&] { return other.frame() != nullptr; }, "a frame");
        EXPECT_EQ(translated.menuBar()->actions()[1]->text() == "&Run",
                  language.code == QString("en"));
        for (const char* layout : {"inspect", "analyse", "watch"}) {
            SCOPED_TRACE(language.code + std::string(" ") + layout);
            translated.findChild<QAction*>(layout)->trigger();
            skipDelays(translated);
            EXPECT_EQ(translated.size(), QSize(1366, 720));
            const QSize arena = translated.findChild<ArenaView*>()->size();
            for (const QDockWidget* dock : translated.findChildren<QDockWidget*>()) {
                EXPECT_TRUE(!inFront(*dock) ||
                            dock->width() * dock->height() < arena.width() * arena.height())
                    << dock->objectName().toStdString();
            }
            for (const QAbstractButton* button : translated.findChildren<QAbstractButton*>()) {
                EXPECT_TRUE(!inFront(*button) || button->text().isEmpty() ||
                            button->width() >= button->minimumSizeHint().width())
                    << button->text().toStdString();
            }
        }
    }
    useLanguage("en");
}

TEST_F(Window, LayoutsAreSavedSwitchedExportedAndDeleted)
{
    open("arena");
    press(Qt::Key_F7);
    EXPECT_TRUE(inFront(find<QDockWidget>("experiments")));
    find<QDockWidget>("genes").setFloating(true);
    answer("Mine & more", [&] { pickFromMenu({"Layout", "Save Layout…"}); });
    answer(folder.filePath("shared"), [&] { trigger("exportLayout"); });
    pickFromMenu({"Layout", "Reset"});
    EXPECT_FALSE(find<QDockWidget>("genes").isVisible());
    pickFromMenu({"Layout", "My Layouts", "Mine & more"});
    EXPECT_TRUE(find<QDockWidget>("genes").isFloating());
    press(Qt::Key_F6);
    drop(folder.filePath("shared.layout"));
    EXPECT_TRUE(inFront(find<QDockWidget>("experiments")));
    inDialog([](QWidget& box) { static_cast<QMessageBox&>(box).button(QMessageBox::Yes)->click(); },
             [&] { pickFromMenu({"Layout", "Delete", "Mine & more"}); });
    EXPECT_THAT(UserFolder("layouts", ".layout").names(), IsEmpty());
}

TEST_F(Window, ALetterInAMenuIsTheMenusAndNotATools)
{
    open("arena");
    press(Qt::Key_L, Qt::AltModifier);
    until([] { return QApplication::activePopupWidget() != nullptr; }, "the menu");
    QTest::keyClick(QApplication::activePopupWidget()->windowHandle(), Qt::Key_A);
    until([&] { return inFront(find<QDockWidget>("experiments")); }, "the layout");
    EXPECT_FALSE(find<QAction>("add").isChecked());
}

TEST_F(Window, TheLastLayoutReturnsThoughItsMonitorHasGone)
{
    open("arena");
    press(Qt::Key_F6);
    find<QDockWidget>("network").setFloating(true);
    find<QDockWidget>("network").move(9000, 300);
    window.move(8000, 100);
    window.close();

    DocumentSession later(1);
    MainWindow next(later);
    next.resume();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&next));
    EXPECT_TRUE(inFront(find<QDockWidget>("family", &next)));
    EXPECT_TRUE(find<QDockWidget>("network", &next).isFloating());
    EXPECT_EQ(find<QDockWidget>("network", &next).windowHandle()->transientParent(),
              next.windowHandle())
        << "which keeps it in front";
    for (const QWidget* shown :
         std::initializer_list<QWidget*>{&next, &find<QDockWidget>("network", &next)}) {
        EXPECT_TRUE(shown->isVisible() &&
                    next.screen()->geometry().contains(shown->geometry().center()));
    }
    QFile::remove(dataFolder() + "/last.layout");
}

TEST_F(Window, ADamagedLayoutIsNamedAndChangesNothing)
{
    open("arena");
    const QByteArray before = window.saveState();
    QByteArray text = QByteArray::fromStdString(contentsOf(dataPath("format-1/analyse.layout")));
    writeFile(toStd(folder.filePath("bad.layout")),
              toStd(text.replace(text.size() / 2, 4, "zzzz")));
    drop(folder.filePath("bad.layout"));
    EXPECT_THAT(problem(), HasSubstr("bad.layout: the layout is damaged"));
    writeFile(toStd(folder.filePath("other.layout")), toStd(LayoutFile{"not a state"}.text()));
    drop(folder.filePath("other.layout"));
    EXPECT_THAT(problem(), HasSubstr("other.layout: this layout is not for"));
    EXPECT_EQ(window.saveState(), before);
}

TEST_F(Window, ALayoutOfFormat1StillOpens)
{
    open("arena");
    drop(toQt(dataPath("format-1/analyse.layout")));
    EXPECT_TRUE(inFront(find<QDockWidget>("muller")));
    EXPECT_FALSE(find<QDockWidget>("inspector").isVisible());
}

RC_GTEST_PROP(LayoutFile, ADamagedOneIsRefusedOrTheSame, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const LayoutFile whole{"some state", "some geometry"};
    refusal([&] {
        RC_ASSERT(
            LayoutFile::parse(QByteArray::fromStdString(mangled(toStd(whole.text()), random)), "a")
                .state == whole.state);
    });
}

TEST_F(Window, EveryControlHasANameAndNoKeyHasTwoMeanings)
{
    open("foodweb");
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const bool isControl = button != nullptr ||
                               qobject_cast<const QSlider*>(widget) != nullptr ||
                               qobject_cast<const QComboBox*>(widget) != nullptr ||
                               qobject_cast<const QAbstractSpinBox*>(widget) != nullptr;
        const bool isQts =
            widget->objectName().startsWith("qt_") || widget->parent()->inherits("QTabBar") ||
            widget->parent()->inherits("QLineEdit") || widget->parent()->inherits("QTableView");
        EXPECT_TRUE(!isControl || isQts || !widget->accessibleName().isEmpty() ||
                    (button != nullptr && !button->text().isEmpty()))
            << widget->metaObject()->className() << " in "
            << widget->parent()->metaObject()->className();
    }
    std::set<QKeySequence> keys;
    for (const QAction* action : window.findChildren<QAction*>()) {
        EXPECT_TRUE(action->shortcut().isEmpty() || keys.insert(action->shortcut()).second)
            << action->text().toStdString();
    }
}

} // namespace

} // namespace biotope
