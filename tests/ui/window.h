#pragma once

#include "tests/support/worlds.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/qt_text.h"

#include <QTest>

namespace biotope {

class ArenaView;

/// The real window, driven by input events and read from its widgets and the screen.
class Window : public testing::Test {
protected:
    Window();

    /// Waits for as long as a busy machine could need; an Error if it never comes true.
    static void until(const std::function<bool()>& condition, const char* what);
    /// Until a frame shows all that has been asked for so far.
    void settle();
    /// The same, and then every panel that waits for a timer to refresh itself has done so.
    void refreshPanels();
    /// Fires the timers that would fire once, and lays the widgets out.
    static void skipDelays(const QWidget& within);
    void open(const QString& source, const QStringList& assignments = {});

    template <typename T>
    T& find(const QString& name, const QObject* within = nullptr)
    {
        T* found = (within != nullptr ? within : &window)->findChild<T*>(name);
        if (found == nullptr) {
            throw Error("nothing is called \"%1\"", toStd(name));
        }
        return *found;
    }
    const Frame& frame() const { return *session.frame(); }
    ArenaView& arena();
    QPoint pointAt(Vec2 place);

    void hover(Vec2 place);
    void click(Vec2 place);
    void drag(Vec2 from, Vec2 to);
    void press(int key, Qt::KeyboardModifiers modifiers = {});
    void trigger(const QString& action);
    void raise(const QString& dock);
    void type(QWidget& field, const QString& text);
    /// Types into the dialog that `opening` opens.
    void answer(const QString& text, const std::function<void()>& opening);
    /// Calls `act` with the dialog that `opening` opens.
    void inDialog(const std::function<void(QWidget&)>& act, const std::function<void()>& opening);
    /// Opens a menu of the bar by its title, and clicks its way through the entries.
    void pickFromMenu(const QStringList& titles);
    void drop(const QString& path);
    /// Runs at full speed up to a step.
    void runTo(std::uint64_t step);
    /// Holds a short contest in its panel, and waits for that verdict.
    void beatNaiveBrains();
    /// Clicks a figure's export button, and returns what was written.
    QByteArray exported(const QWidget& within, const QString& name);
    /// Reads and dismisses the message.
    std::string problem();

    /// A value in the inspector.
    QString fact(const QString& label);
    /// From the screen, in its own pixels.
    QImage screenshot();
    QColor colourAt(Vec2 place);
    /// Of the world in the window, by way of a snapshot.
    QString hash();

    QTemporaryDir folder;
    DocumentSession session{2};
    MainWindow window{session};
};

} // namespace biotope
