#include "core/platform/files.h"
#include "tests/ui/window.h"
#include "ui/document/document.h"
#include "ui/document/recovery.h"
#include "ui/edit/rules/breakpoint_margin.h"
#include "ui/edit/rules/line_overlay.h"
#include "ui/edit/rules/rules_page.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

namespace biotope {
namespace {

const QByteArray bugs = "class Bug(Agent):\n    count = param(5)\n    age = state(0)\n\n"
                        "    def step(self):\n        self.age += 1\n";

class RulesWindow : public Window {
protected:
    void openBugs()
    {
        writeFile(toStd(path), toStd(bugs));
        open(path);
        raise("rules");
    }
    RulesPage& page() { return find<RulesPage>({}); }
    std::string state() { return find<QLabel>("state", rulesDock()).text().toStdString(); }
    QString running() { return toQt(frame().scenario->rules->files().front().text); }
    void apply()
    {
        QTest::mouseClick(&find<QPushButton>("apply", rulesDock()), Qt::LeftButton);
        settle();
    }
    QWidget* rulesDock() { return &find<QWidget>("rules"); }

    QString path = folder.filePath("bugs.rules");
};

class DebuggerWindow : public RulesWindow {
protected:
    void openChase()
    {
        writeFile(toStd(path), R"(class Fox(Agent):
    count = param(3)
    seen = state(0)
    def start(self):
        self.place = vec(200 * self.id, 500)
    def step(self):
        for other in self.near(300):
            way = other.offset
            if other.id > self.id:
                self.seen += 10 // (6 - steps)
)");
        open(path);
        raise("rules");
    }

    std::string title() { return toStd(find<QLabel>("traced").text()); }

    /// Empty if the line has not run.
    std::string valuesOn(int line)
    {
        const auto& lines = page().overlay().lines();
        Strings labels;
        for (const auto& label :
             lines.contains(line) ? lines.at(line).labels : std::vector<LineOverlay::Label>()) {
            labels.push_back(toStd(label.text));
        }
        return joined(labels, ", ");
    }

    void runUntilPaused()
    {
        session.setTempo(&Tempo::running, true);
        until([&] { return !session.tempo().running; }, "a pause");
        settle();
    }
};

TEST_F(DebuggerWindow, ShowsThePinnedAgentsStepTurnByTurnAndBackwards)
{
    openChase();
    runTo(3);
    const QString before = hash();
    click({400, 500});
    settle();
    EXPECT_EQ(title(), "fox #2 in step 3");
    EXPECT_EQ(valuesOn(9), "other.id = 1, self.id = 2, → False");
    EXPECT_EQ(valuesOn(10), "");
    find<QSpinBox>("turn0").stepUp();
    EXPECT_EQ(valuesOn(10), "self.seen = 4, steps = 3, self.seen → 7");

    EXPECT_LT(colourAt({520, 500}).lightness(), 200);
    QTest::mouseMove(page().viewport(), page().overlay().rectOf(8, 0).center());
    until([&] { return session.request().traceMarks.pointedAt.has_value(); }, "an arrow");
    settle();
    EXPECT_GT(colourAt({520, 500}).lightness(), 200);
    EXPECT_EQ(hash(), before);

    find<QToolButton>("traceBack").click();
    settle();
    EXPECT_EQ(valuesOn(10), "self.seen = 2, steps = 2, self.seen → 4");
    page().append("# Edited\n");
    EXPECT_EQ(valuesOn(10), "");
}

TEST_F(DebuggerWindow, ABreakpointPausesAndPinsWhoeverMeetsItsCondition)
{
    openChase();
    QTest::mouseClick(page().viewport(), Qt::LeftButton, {}, {5, page().textHeight(0) * 3 / 2});
    EXPECT_EQ(valuesOn(2), "no step can ever stop here");
    page().margin().set(9, "steps == 4 and other.id == 3");
    runUntilPaused();
    EXPECT_EQ(title(), "fox #2 in step 4");
    EXPECT_THAT(valuesOn(9), HasSubstr("other.id = 3"));
    EXPECT_TRUE(page().overlay().lines().at(9).isMarked);
}

TEST_F(DebuggerWindow, AFaultPausesAndOpensItAtTheLine)
{
    openChase();
    rulesDock()->hide();
    runUntilPaused();
    EXPECT_EQ(frame().step, 5);
    EXPECT_TRUE(page().isVisible());
    EXPECT_THAT(title(), HasSubstr("bugs.rules:10: step 6, fox 1: division by zero"));
    EXPECT_EQ(frame().pinned.value_or(Inspection()).key.id, 1);
    EXPECT_EQ(valuesOn(10), "self.seen = 22, steps = 6");
    page().replaceText(page().text().replace("6 -", "60 -"));
    apply();
    runTo(9);
    EXPECT_EQ(title(), "fox #1 in step 9");
}

TEST_F(DebuggerWindow, ACellCanBePinned)
{
    open("life");
    raise("rules");
    runTo(2);
    click({402, 302});
    settle();
    EXPECT_THAT(title(), testing::MatchesRegex("life #[0-9]+ in step 2"));
    EXPECT_THAT(valuesOn(14), HasSubstr("around → "));
}

TEST_F(RulesWindow, ASnapshotWhoseRulesAreRefusedOpensAtTheMistake)
{
    open(toQt(dataPath("format-2/refused.biotope")));
    EXPECT_TRUE(page().isVisible());
    EXPECT_THAT(state(), HasSubstr("old.rules, line 19"));
}

TEST_F(RulesWindow, EveryNewKindWorks)
{
    open("empty");
    press(Qt::Key_F8);
    for (const char* action : {"newAgent", "newAgent", "newField", "newTrait"}) {
        trigger(action);
        settle();
    }
    ASSERT_EQ(frame().scenario->populations.size(), 3);
    QMenu* traits = find<QPushButton>("traits").menu();
    Q_EMIT traits->aboutToShow();
    traits->actions().front()->trigger();
    runTo(30);
    EXPECT_EQ(toQt(frame().scenario->find("critter")->kind->traits), QStringList("glow"));
    EXPECT_NE(frame().scenario->find("critter2"), nullptr);
    EXPECT_EQ(state(), "These rules are running.");
}

TEST_F(RulesWindow, AMistakeShowsAsOneTypesAndLeavesTheWorldAlone)
{
    openBugs();
    const QString before = hash();
    page().goTo(6, 22);
    QTest::keyClicks(&page(), " + spead ");
    until([&] { return state().starts_with("bugs.rules, line 6: unknown name"); }, "the mistake");
    apply();
    EXPECT_EQ(hash(), before);
    EXPECT_EQ(frame().step, 0) << "typing a space does not play";
    EXPECT_TRUE(page().text().contains("spead"));
}

TEST_F(RulesWindow, ALongMessageLeavesTheCursorInView)
{
    openBugs();
    page().replaceText(QString(100, '\n') + bugs);
    page().goTo(107, 1);
    const int room = page().viewport()->height();
    QTest::keyClicks(&page(), "a = qqqqqq ");
    until([&] { return page().viewport()->height() < room; }, "the message");
    EXPECT_GE(page().firstVisibleLine() + page().SendScintilla(RulesPage::SCI_LINESONSCREEN), 107);
}

TEST_F(RulesWindow, ApplyCanBeUndoneAndLeavesTheFileAlone)
{
    openBugs();
    runTo(10);
    const QString before = hash();
    page().replaceText(QByteArray(bugs).replace("+=", "-="));
    apply();
    EXPECT_TRUE(running().contains("-="));
    EXPECT_EQ(QByteArray::fromStdString(contentsOf(toStd(path))), bugs);
    trigger("undo");
    settle();
    EXPECT_EQ(hash(), before);
    EXPECT_EQ(page().text(), bugs);
}

TEST_F(RulesWindow, AFileThatAnotherEditorChangesIsApplied)
{
    openBugs();
    for (const char* change : {"+= 2", "+= 3"}) {
        writeFile(toStd(path), toStd(QByteArray(bugs).replace("+= 1", change)));
        until([&] { return running().contains(change); }, "the changed rules");
    }
}

TEST_F(RulesWindow, ADraftIsNotLostWithoutAQuestion)
{
    openBugs();
    page().replaceText(bugs + "half a thought");
    inDialog([](QWidget& box) { QTest::keyClick(&box, Qt::Key_Escape); },
             [&] { trigger("newWorld"); });
    EXPECT_TRUE(page().text().endsWith("half a thought"));
    EXPECT_EQ(running(), bugs);
}

TEST_F(RulesWindow, ADraftIsSavedAndIsRecoveredWithTheFilesName)
{
    openBugs();
    EXPECT_FALSE(window.isWindowModified());
    const QString saved = folder.filePath("mine.biotope");
    page().replaceText(bugs + "half a thought");
    answer(saved, [&] { trigger("save"); });
    until([&] { return !window.isWindowModified(); }, "the save");
    const auto reopen = [&](const QString& file) {
        open(file);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
    reopen(saved);
    EXPECT_EQ(page().text(), bugs + "half a thought");
    EXPECT_EQ(running(), bugs);
    EXPECT_FALSE(window.isWindowModified());

    page().replaceText(bugs + "a whole thought");
    const QDir left(Recovery::folder());
    const QStringList others = left.entryList({"*.biotope"});
    find<Recovery>({}).saveNow();
    settle();
    QStringList files = left.entryList({"*.biotope"});
    files.removeIf([&](const QString& file) { return others.contains(file); });
    reopen("empty");
    reopen(left.filePath(files.value(0)));
    EXPECT_EQ(page().text(), bugs + "a whole thought");
    EXPECT_EQ(find<Document>({}).file(), saved);
}

TEST_F(RulesWindow, NoOutputReplacesTheRulesThatWereOpened)
{
    openBugs();
    for (const char* action : {"saveAs", "saveScenario"}) {
        QTimer agreeing;
        QObject::connect(&agreeing, &QTimer::timeout, [] {
            const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (box != nullptr && box->button(QMessageBox::Yes) != nullptr) {
                box->button(QMessageBox::Yes)->click();
            }
        });
        agreeing.start(20);
        answer(path, [&] { trigger(action); });
        EXPECT_THAT(problem(), HasSubstr("would overwrite the input"));
        EXPECT_EQ(QByteArray::fromStdString(contentsOf(toStd(path))), bugs);
    }
}

TEST_F(RulesWindow, ReturnMakesANewLineAndTabCompletes)
{
    openBugs();
    page().replaceText("food_max = 1\nx = ");
    page().goTo(2, 5);
    QTest::keyClicks(&page(), "2 * food");
    ASSERT_TRUE(page().isListActive());
    QTest::keyClick(&page(), Qt::Key_Return);
    QTest::keyClicks(&page(), "food");
    QTest::keyClick(&page(), Qt::Key_Tab);
    EXPECT_EQ(page().text(), "food_max = 1\nx = 2 * food\nfood_max");
}

TEST_F(RulesWindow, PopulationsWithAndWithoutATraitShareTheirKindsTools)
{
    writeFile(toStd(path), "class Glow(Trait):\n    shine = state(0)\n");
    const QString scenario = folder.filePath("two.toml");
    writeFile(toStd(scenario),
              "format = 2\nrules = ['bugs.rules']\n[plain]\nkind = 'fish'\nschools = 0\n"
              "[glowing]\nkind = 'fish'\nschools = 0\ntraits = ['glow']\n");
    open(scenario);
    QTest::keyClick(&find<QComboBox>("toolPopulation"), Qt::Key_Down);
    hover({400, 400});
    press(Qt::Key_2);
    settle();
    until([&] { return frame().counts[1] > 0; }, "a school of the glowing");
    EXPECT_EQ(frame().counts[0], 0);
}

TEST_F(RulesWindow, EveryPanelTakesEveryModelOfTheLibrary)
{
    for (const char* name : {"life", "wolf-sheep", "camouflage", "epidemic"}) {
        open(name);
        runTo(20);
        for (const Qt::Key layout : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F8}) {
            press(layout);
            trigger("oldest");
            click({40, 40});
            settle();
        }
        EXPECT_EQ(running(), QByteArray::fromStdString(contentsOf(toStd(
                                 SOURCE_FOLDER "/resources/presets/" + QString(name) + ".rules"))));
        until([&] { return page().text() == running(); }, "the model's text");
    }
}

} // namespace
} // namespace biotope
