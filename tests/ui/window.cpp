#include "tests/ui/window.h"

#include "ui/arena/arena_view.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QMessageBox>
#include <QScreen>
#include <QSignalSpy>

namespace biotope {

Window::Window()
{
    window.setGeometry(0, 0, 1366, 768);
    window.show();
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window, 60000));
}

void Window::until(const std::function<bool()>& condition, const char* what)
{
    if (!QTest::qWaitFor(condition, 60000)) {
        throw Error("waited in vain for %1", what);
    }
}

void Window::settle()
{
    until([&] { return !session.busy(); }, "commands");
    // The pointer is echoed in frames, so it marks the first frame made after this moment.
    // A real pointer event may overwrite the mark, and is then what must be put back.
    constexpr Vec2 marker{-1e6, -1e6};
    std::optional<Vec2> pointer;
    until(
        [&] {
            session.changeRequest([&](FrameRequest& request) {
                if (request.pointer != marker) {
                    pointer = std::exchange(request.pointer, marker);
                }
            });
            return session.frame() && frame().pointer == marker;
        },
        "a marked frame");
    session.changeRequest([&](FrameRequest& request) { request.pointer = pointer; });
    until([&] { return frame().pointer == session.request().pointer; }, "a frame");
}

void Window::open(const QString& source, const QStringList& assignments)
{
    session.open({.name = source, .assignments = assignments});
    settle();
}

ArenaView& Window::arena()
{
    return find<ArenaView>("arena");
}

QPoint Window::pointAt(Vec2 place)
{
    const Vec2 pixel = arena().camera().toPixels(place);
    return arena().mapTo(&window,
                         (QPointF(pixel.x, pixel.y) / window.devicePixelRatioF()).toPoint());
}

void Window::hover(Vec2 place)
{
    QTest::mouseMove(window.windowHandle(), pointAt(place));
    settle();
}

void Window::click(Vec2 place)
{
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, pointAt(place));
    settle();
}

void Window::drag(Vec2 from, Vec2 to)
{
    const QPoint start = pointAt(from);
    const QPoint end = pointAt(to);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, start);
    for (int part = 1; part <= 4; ++part) {
        QTest::mouseMove(window.windowHandle(), start + (end - start) * part / 4);
    }
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, end);
    settle();
}

void Window::press(int key, Qt::KeyboardModifiers modifiers)
{
    window.activateWindow();
    until([&] { return QApplication::activeWindow() == &window; }, "the focus");
    QTest::keyClick(window.windowHandle(), Qt::Key(key), modifiers);
    settle();
}

void Window::trigger(const QString& action)
{
    find<QAction>(action).trigger();
    settle();
}

void Window::raise(const QString& dock)
{
    find<QDockWidget>(dock).show();
    find<QDockWidget>(dock).raise();
    settle();
}

void Window::type(QWidget& field, const QString& text)
{
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void Window::answer(const QString& text, const std::function<void()>& opening)
{
    QTimer typist;
    QObject::connect(&typist, &QTimer::timeout, [&] {
        if (const QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && dialog->focusWidget() != nullptr) {
            typist.stop();
            // Typing a path would open a list of completions, which swallows the Return.
            QWidget* field = dialog->focusWidget();
            for (QAbstractItemView* files : dialog->findChildren<QAbstractItemView*>()) {
                files->clearSelection();
            }
            field->setProperty("text", text);
            QTest::keyClick(field, Qt::Key_Return);
        }
    });
    typist.start(20);
    opening();
    settle();
}

std::string Window::problem()
{
    until(
        [&] {
            const auto* box = window.findChild<QMessageBox*>("problem");
            return box != nullptr && box->isVisible();
        },
        "a message");
    find<QMessageBox>("problem").accept();
    return find<QMessageBox>("problem").text().toStdString();
}

QString Window::fact(const QString& label)
{
    for (const QWidget* line : find<QDockWidget>("inspector").findChildren<QWidget*>()) {
        if (line->isVisible() && line->accessibleName() == label &&
            !line->accessibleDescription().isEmpty()) {
            return line->accessibleDescription();
        }
    }
    return {};
}

QImage Window::screenshot()
{
    QCoreApplication::processEvents();
    return window.screen()->grabWindow(window.winId()).toImage();
}

QColor Window::colourAt(Vec2 place)
{
    return screenshot().pixelColor(pointAt(place) * window.devicePixelRatioF());
}

QString Window::hash()
{
    const QSignalSpy saves(&session, &Session::saved);
    session.save(folder.filePath("hash.biotope"), SaveAs::Preset);
    until([&] { return !saves.empty(); }, "the save");
    Machine machine(1);
    return biotope::Run(Source{folder.filePath("hash.biotope")}, machine).world().hash();
}

} // namespace biotope
