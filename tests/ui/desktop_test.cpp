#include "core/platform/files.h"
#include "core/run/run.h"
#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"
#include "ui/document/recovery.h"
#include "ui/gallery/gallery.h"
#include "ui/help/manual.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/user_folder.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

namespace biotope {

namespace {

auto pressing(QMessageBox::StandardButton button)
{
    return [button](QWidget& box) {
        QTest::mouseClick(static_cast<QMessageBox&>(box).button(button), Qt::LeftButton);
    };
}

QStringList recoveryFiles()
{
    return QDir(Recovery::folder()).entryList(QDir::Files);
}

TEST_F(Window, TheGalleryShowsPicturesAndOpensAPreset)
{
    open("pond");
    press(Qt::Key_N, Qt::ControlModifier);
    auto& list = find<QListWidget>({}, &find<Gallery>({}));
    until([&] { return !list.item(2)->data(Qt::UserRole + 3).value<QImage>().isNull(); },
          "a thumbnail");
    EXPECT_FALSE(list.item(2)->data(Qt::UserRole + 3).value<QImage>().allGray());
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(2)).center());
    QTest::keyClick(&list, Qt::Key_Return);
    until([&] { return frame().scenario->title == "Arena"; }, "the preset");
}

TEST_F(Window, TheGalleryIsSearchedByWordsAndBySubject)
{
    open("pond");
    press(Qt::Key_N, Qt::ControlModifier);
    auto& gallery = find<Gallery>({});
    auto& list = find<QListWidget>({}, &gallery);
    auto& search = find<QLineEdit>({}, &gallery);
    find<QComboBox>({}, &gallery).setCurrentText("Networks");
    EXPECT_EQ(list.currentItem()->text(), "Contagion");
    search.setText("sheep");
    EXPECT_EQ(list.currentItem(), nullptr);
    QTest::keyClick(&search, Qt::Key_Return);
    search.setText("STROGATZ links");
    QTest::keyClick(&search, Qt::Key_Return);
    until([&] { return frame().scenario->title == "Small world"; }, "the preset");
}

TEST_F(Window, UnsavedEditsAreNotLostWithoutAQuestion)
{
    open("arena");
    answer(folder.filePath("mine"), [&] { press(Qt::Key_S, Qt::ControlModifier); });
    press(Qt::Key_W);
    drag({200, 200}, {600, 300});
    const QString scenario = toQt(dataPath("format-1/every-kind.toml"));
    inDialog(pressing(QMessageBox::Cancel), [&] { drop(scenario); });
    inDialog(pressing(QMessageBox::Cancel), [&] { window.close(); });
    EXPECT_TRUE(window.isVisible());
    EXPECT_THAT(frame().scenario->obstacles, testing::Not(IsEmpty()));

    const size_t walls = frame().scenario->obstacles.size();
    inDialog(pressing(QMessageBox::Save), [&] { drop(scenario); });
    until([&] { return frame().counts.size() == 8; }, "the dropped world");
    pickFromMenu({"File", "Open Recent", folder.filePath("mine.biotope")});
    EXPECT_EQ(frame().scenario->obstacles.size(), walls);

    press(Qt::Key_W);
    drag({200, 600}, {600, 700});
    inDialog(pressing(QMessageBox::Discard), [&] { window.close(); });
    until([&] { return !window.isVisible(); }, "the window to close");
}

TEST_F(Window, AFailedSaveKeepsTheWindowOpen)
{
    open("arena");
    QDir(folder.path()).mkdir("gone");
    answer(folder.filePath("gone/mine"), [&] { trigger("save"); });
    QDir(folder.filePath("gone")).removeRecursively();
    session.apply(SetParameter{{firstPopulation, "cost"}, 11});
    settle();
    inDialog(pressing(QMessageBox::Save), [&] { window.close(); });
    EXPECT_THAT(problem(), HasSubstr("cannot be written"));
    EXPECT_TRUE(window.isVisible() && window.isWindowModified());
}

TEST_F(Window, AWorldIsRecoveredAfterACrashAndOnlyThen)
{
    open("arena");
    runTo(40);
    const QString then = hash();
    find<Recovery>({}).saveNow();
    settle();
    const QString held = Recovery::folder() + '/' + recoveryFiles().front();
    {
        DocumentSession later(1);
        MainWindow next(later);
        find<Recovery>({}, &next).offer(&next);
        EXPECT_EQ(later.frame(), nullptr) << "a running program's file is not offered";
    }
    // What a crash leaves: the file, and nobody who holds it.
    QFile::copy(held, Recovery::folder() + "/crashed.biotope");
    open("pond");
    inDialog([](QWidget& box) { QTest::keyClick(&box, Qt::Key_Return); },
             [&] { find<Recovery>({}).offer(&window); });
    EXPECT_TRUE(window.isWindowModified());
    EXPECT_EQ(hash(), then);
}

TEST_F(Window, RecoveryHoldsTheWorldThatIsOpenThoughItsStepIsTheSame)
{
    for (const char* name : {"arena", "pond"}) {
        open(name);
        runTo(40);
        find<Recovery>({}).saveNow();
        settle();
        EXPECT_EQ(settingsOf({toStd(Recovery::folder() + '/' + recoveryFiles().front())}).title,
                  presetScenario(name).title);
    }
}

TEST_F(Window, RecoveryHoldsNotesThatWereWrittenInAPause)
{
    open("arena");
    for (const char* notes : {"first", "second"}) {
        session.annotate([&](Annotations& annotations) { annotations.notes = notes; });
        find<Recovery>({}).saveNow();
        settle();
        EXPECT_EQ(settingsOf({toStd(Recovery::folder() + '/' + recoveryFiles().front())}).notes,
                  notes);
    }
}

TEST_F(Window, WhatWasToFollowAFailedOpeningIsDropped)
{
    QStringList followed;
    session.open({"missing.toml"}, [&] { followed << "missing"; });
    EXPECT_THAT(problem(), HasSubstr("missing.toml"));
    session.open({"pond"}, [&] { followed << "pond"; });
    until([&] { return !followed.isEmpty(); }, "the pond to open");
    EXPECT_THAT(followed, ElementsAre("pond"));
}

TEST_F(Window, UndoBringsBackAPopulationsColour)
{
    open("evolution");
    const Look hidden{.visible = false};
    session.changeRequest(
        [&](FrameRequest& request) { request.scene.looks[{secondPopulation}] = hidden; });
    for (const Command& command : {Command(RenamePopulation{secondPopulation, "grass"}),
                                   Command(RemovePopulation{secondPopulation})}) {
        session.apply(command);
        settle();
        EXPECT_EQ(frame().scenario->find("plants"), nullptr);
        session.undo();
        settle();
        EXPECT_EQ(session.request().scene.lookOf({frame().scenario->serialOf("plants")}), hidden);
    }
}
TEST(Closing, IsCleanDuringALoadASweepAndAStepOfFourMillion)
{
    const QTemporaryDir folder;
    const QString large = folder.filePath("large.biotope");
    const auto closeDuring = [](const std::function<void(DocumentSession&, MainWindow&)>& begin) {
        DocumentSession session(2);
        MainWindow window(session);
        window.show();
        begin(session, window);
        EXPECT_TRUE(window.close());
    };
    const auto show = [](DocumentSession& session, const WorldSource& source) {
        session.open(source);
        ASSERT_TRUE(QTest::qWaitFor([&] { return session.frame() != nullptr; }, 120000));
    };
    closeDuring([&](DocumentSession& session, MainWindow& window) {
        show(session, {"murmuration", 1, {"flock.count=4194304"}});
        session.setTempo(&Tempo::running, true);
        ASSERT_TRUE(QTest::qWaitFor([&] { return session.frame()->step > 0; }, 120000));
        window.findChild<Recovery*>()->saveNow();
        session.save(large, SaveAs::Snapshot);
    });
    EXPECT_EQ(settingsOf({toStd(large)}).entry("flock.count").value, 4194304);
    closeDuring([&](DocumentSession& session, MainWindow&) { session.open({toStd(large)}); });
    closeDuring([&](DocumentSession& session, MainWindow& window) {
        show(session, {"evolution"});
        auto* dock = window.findChild<QDockWidget*>("experiments");
        dock->findChild<QWidget*>("steps")->setProperty("value", 100000000);
        dock->findChild<QPushButton*>("start")->click();
        ASSERT_TRUE(QTest::qWaitFor(
            [&] { return dock->findChild<QProgressBar*>()->isVisibleTo(dock); }, 60000));
    });
    EXPECT_THAT(recoveryFiles(), IsEmpty());
    QFile::remove(dataFolder() + "/last.layout");
}

TEST_F(Window, ThemesPalettesScreenshotsAndHelp)
{
    open("evolution");
    const QColor dark = screenshot().pixelColor(700, 5);
    pickFromMenu({"View", "Light Theme"});
    until([&] { return screenshot().pixelColor(700, 5).lightness() > dark.lightness() + 100; },
          "the light theme");
    pickFromMenu({"View", "Light Theme"});

    const auto colours = [&] { return frame().scene.image.pixels; };
    const std::vector<Colour> usual = colours();
    pickFromMenu({"View", "Colour-Blind-Safe Palette"});
    EXPECT_TRUE(colours() != usual);
    pickFromMenu({"View", "Colour-Blind-Safe Palette"});

    answer(folder.filePath("shot"), [&] {
        press(Qt::Key_F12);
        until([&] { return QFile::exists(folder.filePath("shot.png")); }, "the picture");
    });
    EXPECT_EQ(QImage(folder.filePath("shot.png")).size(), arena().size());
    EXPECT_FALSE(QImage(folder.filePath("shot.png")).allGray());
    press(Qt::Key_F11);
    EXPECT_TRUE(window.isFullScreen());
    press(Qt::Key_F, Qt::ControlModifier);
    EXPECT_EQ(QApplication::focusWidget()->accessibleName(), "Search parameters");

    press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_EQ(find<QTreeWidget>({}, &find<QDialog>({}))
                  .findItems("Clone", Qt::MatchRecursive)
                  .front()
                  ->text(1),
              "Ctrl+D");
    press(Qt::Key_F1, Qt::ShiftModifier);
    auto& manual = find<QTextBrowser>({}, &find<Manual>({}));
    EXPECT_TRUE(manual.toPlainText().startsWith("Biotope"));
    Q_EMIT manual.anchorClicked(QUrl("docs/models.md#flock"));
    EXPECT_TRUE(manual.toPlainText().startsWith("Models"));
}

} // namespace

} // namespace biotope
