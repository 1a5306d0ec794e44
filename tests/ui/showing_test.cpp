#include "core/picture/painter.h"
#include "tests/ui/window.h"
#include "ui/analyse/capture/capture_settings.h"
#include "ui/analyse/charts/time_chart.h"
#include "ui/arena/arena_view.h"
#include "ui/welcome/welcome.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSlider>
#include <QTextBrowser>

namespace biotope {
namespace {

// These also run with OpenGL.
class Drawing : public Window {};

TEST_F(Drawing, TheScreenShowsWhatThePainterPaints)
{
    open("empty");
    trigger("showLegend");
    for (const char* source : {"evolution", "foodweb", "hawks", "vivarium", "anthill"}) {
        open(source);
        runTo(120);
        // Both would need the same afterglow.
        session.changeRequest([](FrameRequest& request) {
            request.scene.ornaments = {.moments = false, .wakes = false};
        });
        arena().zoom(6);
        settle();
        settle();
        Image expected;
        session.ask(
            &window,
            [view = session.request().scene](const biotope::Run& run) {
                return Painter().picture(run.world(), view);
            },
            [&](const Image& picture) { expected = picture; });
        until([&] { return expected.width > 0; }, "the picture");
        const QImage shown =
            screenshot().copy({arena().mapTo(&window, QPoint()) * window.devicePixelRatioF(),
                               QSize(expected.width, expected.height)});
        int worst = 0;
        for (int y = 0; y < expected.height; ++y) {
            for (int x = 0; x < expected.width; ++x) {
                const int green =
                    expected.pixels[size_t(y) * size_t(expected.width) + size_t(x)].green;
                worst += int(std::abs(qGreen(shown.pixel(x, y)) - green) > 8);
            }
        }
        EXPECT_LT(worst, 200) << source;
    }
}

TEST_F(Window, NoLookChangesTheHash)
{
    open("foodweb");
    runTo(100);
    const QString lively = hash();
    open("foodweb");
    for (const char* ornament : {"bodies", "depth", "moments", "wakes"}) {
        runTo(frame().step + 25);
        const QImage with = screenshot();
        trigger(ornament);
        until(
            [&] {
                return screenshot().copy(arena().geometry()) != with.copy(arena().geometry()) ||
                       ornament == QString("moments");
            },
            ornament);
    }
    EXPECT_EQ(session.request().scene.ornaments, Ornaments::none());
    EXPECT_EQ(hash(), lively);
    for (const char* ornament : {"bodies", "depth", "moments", "wakes"}) {
        trigger(ornament);
    }
}

TEST_F(Window, NotesAreSavedWithTheWorldAndOutliveARestart)
{
    open("pond");
    EXPECT_THAT(toStd(find<QTextBrowser>("page", &find<QDockWidget>("notes")).toPlainText()),
                HasSubstr("release a school"));
    auto& notes = find<QPlainTextEdit>("ownNotes");
    notes.setFocus();
    QTest::keyClicks(&notes, "Feed <them> twice");
    EXPECT_TRUE(window.isWindowModified());
    trigger("restart");
    for (const auto& [name, form] :
         {std::pair{"a.biotope", SaveAs::Snapshot}, {"a.toml", SaveAs::Scenario}}) {
        session.save(folder.filePath(name), form);
        open("arena");
        EXPECT_EQ(notes.toPlainText(), "");
        open(folder.filePath(name));
        EXPECT_EQ(notes.toPlainText(), "Feed <them> twice");
        EXPECT_FALSE(window.isWindowModified());
    }
}

TEST_F(Window, PicturesAndVideosHaveTheSizeAndTheCaptionsThatWereChosen)
{
    open("arena");
    const auto choose = [&](int size, bool captions) {
        inDialog(
            [&](QWidget& dialog) {
                find<QComboBox>("size", &dialog).setCurrentIndex(size);
                find<QCheckBox>("legend", &dialog).setChecked(captions);
                find<QCheckBox>("clock", &dialog).setChecked(captions);
                qobject_cast<QDialog*>(&dialog)->accept();
            },
            [&] { trigger("captureSettings"); });
    };
    const auto picture = [&](const QString& name) {
        answer(folder.filePath(name), [&] {
            trigger("screenshot");
            until([&] { return QFile::exists(folder.filePath(name)); }, "the picture");
        });
        return QImage(folder.filePath(name));
    };
    choose(3, false);
    const QImage bare = picture("bare.png");
    choose(3, true);
    const QImage written = picture("written.png");
    EXPECT_EQ(bare.size(), QSize(3840, 2160));
    EXPECT_EQ(written.copy(0, 300, 3840, 1500), bare.copy(0, 300, 3840, 1500));
    EXPECT_NE(written.copy(3400, 0, 440, 200), bare.copy(3400, 0, 440, 200));
    EXPECT_NE(written.copy(0, 1960, 800, 200), bare.copy(0, 1960, 800, 200));

    choose(1, true);
    answer(folder.filePath("a.mp4"), [&] { trigger("record"); });
    trigger("record");
    until([&] { return QFile::exists(folder.filePath("a.mp4")); }, "the video");
    QProcess probe;
    probe.start("ffprobe", {"-v", "error", "-show_entries", "stream=width,height", "-of", "csv=p=0",
                            folder.filePath("a.mp4")});
    probe.waitForFinished();
    EXPECT_EQ(probe.readAllStandardOutput().trimmed(), "1280,720");
    CaptureSettings().store();
}

TEST_F(Window, AWorldsFirstChartsAreItsOwnAndExportAsFigures)
{
    open("swimmers");
    runTo(200);
    const auto charts = [&] {
        QStringList names;
        for (const TimeChart* chart : window.findChildren<TimeChart*>()) {
            names << chart->objectName();
        }
        return names;
    };
    until([&] { return charts().contains("swimmers.speed_mean"); }, "the charts");
    EXPECT_THAT(charts(), ElementsAre("population", "swimmers.count@", "swimmers.speed_mean",
                                      "swimmers.segments_mean", "swimmers.paired_share"));
    const std::string svg = exported(find<TimeChart>("swimmers.speed_mean"), "a.svg").toStdString();
    EXPECT_THAT(
        svg, testing::AllOf(HasSubstr("Simulated time (s)"), HasSubstr("Net speed, mean (u/s)")));
    EXPECT_GE(QByteArray::fromStdString(svg).count("<text"), 13);
}

TEST_F(Window, APresentationShowsTheLessonsPartsAndGivesTheWindowBack)
{
    open("pond");
    session.annotate([](Annotations& annotations) {
        annotations.lesson = {{{"fish.speed"}}, {{{"fish.hunger_mean"}}}};
    });
    runTo(20);
    const QRect before = arena().geometry();
    const int letters = find<QWidget>("legend").fontMetrics().height();
    press(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_TRUE(std::ranges::none_of(window.findChildren<QDockWidget*>(), &QWidget::isVisible));
    EXPECT_GT(find<QWidget>("legend").fontMetrics().height(), 1.3 * letters);
    auto& showcase = find<QWidget>("lessonSide");
    refreshPanels();
    find<TimeChart>("lesson.1");
    const double speed = frame().scenario->entry("fish.speed").value;
    QTest::keyClick(&find<QSlider>({}, &showcase), Qt::Key_PageUp);
    settle();
    EXPECT_GT(frame().scenario->entry("fish.speed").value, speed);
    press(Qt::Key_Period);
    EXPECT_EQ(frame().step, 21);

    press(Qt::Key_Escape);
    EXPECT_FALSE(showcase.isVisible());
    until([&] { return arena().geometry() == before; }, "the old layout");
    EXPECT_TRUE(find<QDockWidget>("inspector").isVisible());
}

TEST_F(Window, TheWelcomeIsWholeAndAnswersTheKeyboard)
{
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        applyTheme(theme);
        trigger("greet");
        auto& welcome = find<Welcome>("welcome");
        until([&] { return welcome.isVisible(); }, "the welcome");
        EXPECT_FALSE(Welcome::isDue());
        EXPECT_TRUE(arena().rect().contains(welcome.geometry()));
        EXPECT_EQ(window.size(), QSize(1366, 768));
        EXPECT_EQ(window.focusWidget()->objectName(), "takeTour");
        press(Qt::Key_Tab);
        press(Qt::Key_Tab);
        EXPECT_EQ(window.focusWidget()->objectName(), "justWatch");
        press(theme == Theme::Light ? Qt::Key_Return : Qt::Key_Escape);
        EXPECT_FALSE(welcome.isVisible());
        EXPECT_TRUE(session.tempo().running);
    }
}

} // namespace
} // namespace biotope
