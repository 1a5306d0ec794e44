#include "tests/ui/window.h"
#include "ui/arena/arena_view.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QSignalSpy>
#include <QSpinBox>
#include <QToolButton>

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

void Window::skipDelays(const QWidget& within)
{
    for (const QPointer<QTimer> timer : within.findChildren<QTimer*>()) {
        if (timer && timer->isSingleShot() && timer->isActive()) {
            timer->stop();
            QMetaObject::invokeMethod(timer, "timeout");
        }
    }
    // Each pass lays out one more level of the widgets.
    for (int level = 0; level < 8; ++level) {
        QCoreApplication::sendPostedEvents();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Window::refreshPanels()
{
    // A panel that refreshes may ask the simulation a question.
    for (int round = 0; round < 2; ++round) {
        settle();
        skipDelays(window);
    }
}

void Window::open(const QString& source, const QStringList& assignments)
{
    session.open({.name = toStd(source), .assignments = toStd(assignments)});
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

void Window::inDialog(const std::function<void(QWidget&)>& act,
                      const std::function<void()>& opening)
{
    bool acted = false;
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            watcher.stop();
            acted = true;
            act(*dialog);
        }
    });
    watcher.start(20);
    opening();
    until([&] { return acted; }, "a dialog");
    settle();
}

void Window::pickFromMenu(const QStringList& titles)
{
    QWidget* menu = window.menuBar();
    for (const QString& title : titles) {
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find_if(
            actions, [&](const QAction* each) { return each->iconText() == title; });
        if (action == actions.end()) {
            throw Error("no menu has \"%1\"", toStd(title));
        }
        QMenu* next = (*action)->menu();
        const auto* popup = qobject_cast<QMenu*>(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          (popup != nullptr ? popup->actionGeometry(*action)
                                            : window.menuBar()->actionGeometry(*action))
                              .center());
        until([&] { return next == nullptr || next->isVisible(); }, "the menu");
        menu = next;
    }
    settle();
}

void Window::drop(const QString& path)
{
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent entering(window.rect().center(), Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent dropping(window.rect().center(), Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &entering);
    QApplication::sendEvent(window.windowHandle(), &dropping);
    QCoreApplication::processEvents();
    settle();
}

void Window::runTo(std::uint64_t step)
{
    session.setTempo(&Tempo::speed, 0.0);
    session.setTempo(&Tempo::pauseAtStep, step);
    session.setTempo(&Tempo::running, true);
    until([&] { return !session.tempo().running; }, "the steps");
    settle();
}

void Window::beatNaiveBrains()
{
    raise("contest");
    const auto& dock = find<QDockWidget>("contest");
    type(find<QSpinBox>("rounds", &dock), "4");
    type(find<QSpinBox>("steps", &dock), "1200");
    QTest::mouseClick(&find<QPushButton>("start", &dock), Qt::LeftButton);
    until([&] { return find<QLabel>("verdict").text() == "Better than naive brains."; },
          "a verdict");
}

QByteArray Window::exported(const QWidget& within, const QString& name)
{
    answer(folder.filePath(name), [&] {
        QTest::mouseClick(&find<QToolButton>("export", &within), Qt::LeftButton);
        until([&] { return QFile::exists(folder.filePath(name)); }, "the export");
    });
    return QByteArray::fromStdString(contentsOf(toStd(folder.filePath(name))));
}

std::string Window::problem()
{
    until(
        [&] {
            const auto* box = window.findChild<QMessageBox*>("problem");
            return box != nullptr && box->isVisible();
        },
        "a message");
    auto& box = find<QMessageBox>("problem");
    const std::string text = box.text().toStdString();
    box.accept();
    QCoreApplication::sendPostedEvents(&box, QEvent::DeferredDelete);
    return text;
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
    return toQt(
        biotope::Run(WorldSource{toStd(folder.filePath("hash.biotope"))}, machine).world().hash());
}

} // namespace biotope
