#pragma once

#include <QList>

class QDockWidget;
class QMainWindow;
class QToolBar;
class QWidget;

namespace biotope {

/// The layouts that come with Biotope.
enum class Workspace : std::uint8_t { Watch, Inspect, Analyse, Write };

/// A window's docks and toolbars. Stored layouts know them by name, so a name never changes.
class Docks {
public:
    explicit Docks(QMainWindow& window) : m_window(window) {}

    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel);
    QToolBar* addBar(const char* name, const QString& title);
    void arrange(Workspace arrangement);
    /// Shows these panels, each in front of its tabs.
    void bringUp(const QStringList& names);
    /// Whether it is open, and not behind another's tab.
    bool isInView(const QString& name) const;
    /// Shows one in front, and as a tab beside the others on its side if it had none.
    void bringUpAsTab(const QString& name);
    /// Shows a panel that needs room, as a tab beside the others on its side.
    void bringUpWide(const QString& name);
    /// Brings back those that float where there is no screen.
    void gatherStrays();
    /// For when the window has appeared: a window manager keeps in front only what comes after it.
    void raiseFloating();
    /// Tabs that do not fit scroll, and keep their whole titles.
    void keepTitlesWhole();

private:
    QDockWidget* named(const QString& name) const;

    QMainWindow& m_window;
    QList<QDockWidget*> m_docks;
    QList<QToolBar*> m_bars;
};

/// Shrinks and moves a window until all of it, and room for its frame, is on its screen.
void fitOnScreen(QWidget& window);

} // namespace biotope
