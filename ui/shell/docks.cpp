#include "ui/shell/docks.h"

#include <QAction>
#include <QDockWidget>
#include <QGuiApplication>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QTabBar>
#include <QToolBar>

namespace biotope {

namespace {

constexpr double wideShare = 0.42;

/// Docks that share one place as tabs, with the first in front.
struct Pile {
    Qt::DockWidgetArea area;
    QStringList docks;
    double share;      ///< Of the window's width or, at the bottom, of its height.
    double height = 0; ///< Its share of the window's, if another pile is on the same side.
};

std::vector<Pile> pilesOf(Workspace arrangement)
{
    constexpr auto left = Qt::LeftDockWidgetArea;
    constexpr auto right = Qt::RightDockWidgetArea;
    constexpr auto bottom = Qt::BottomDockWidgetArea;
    switch (arrangement) {
    case Workspace::Inspect:
        return {{left, {"inspector", "parameters"}, 0.19},
                {right, {"network", "behaviour", "genes"}, 0.27},
                {bottom, {"family", "groups"}, 0.26}};
    case Workspace::Analyse:
        return {{left, {"experiments", "fit", "contest"}, 0.23},
                {right, {"genes", "parameters"}, 0.21},
                {bottom, {"muller", "charts", "branches", "groups"}, 0.26}};
    case Workspace::Write:
        return {{left, {"parameters", "world"}, 0.17},
                {right, {"rules", "inspector"}, wideShare},
                {bottom, {"charts"}, 0.25}};
    default:
        return {{left, {"notes"}, 0.21, 0.42},
                {left, {"parameters", "world", "appearance"}, 0.21, 0.51},
                {right, {"inspector", "behaviour", "network", "zones"}, 0.21, 0.64},
                {right, {"chronicle"}, 0.21, 0.26},
                {bottom, {"charts", "schedule", "branches", "groups", "family", "muller"}, 0.25}};
    }
}

} // namespace

QDockWidget* Docks::addPanel(const char* name, const QString& title, QWidget* panel)
{
    auto* dock = m_docks.emplace_back(new QDockWidget(title, &m_window));
    dock->setObjectName(name);
    dock->setWidget(panel);
    QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

QToolBar* Docks::addBar(const char* name, const QString& title)
{
    QToolBar* bar = m_bars.emplace_back(m_window.addToolBar(title));
    bar->setObjectName(name);
    bar->setIconSize({20, 20});
    return bar;
}

QDockWidget* Docks::named(const QString& name) const
{
    return *std::ranges::find(m_docks, name, &QObject::objectName);
}

void Docks::bringUp(const QStringList& names)
{
    for (const QString& name : names) {
        named(name)->show();
        named(name)->raise();
    }
}

bool Docks::isInView(const QString& name) const
{
    return !named(name)->visibleRegion().isEmpty();
}

void Docks::bringUpAsTab(const QString& name)
{
    QDockWidget* dock = named(name);
    const auto neighbour = std::ranges::find_if(m_docks, [&](QDockWidget* other) {
        return other != dock && !other->isHidden() && !other->isFloating() &&
               m_window.dockWidgetArea(other) == m_window.dockWidgetArea(dock);
    });
    if (!dock->isFloating() && neighbour != m_docks.end() &&
        m_window.tabifiedDockWidgets(dock).isEmpty()) {
        m_window.tabifyDockWidget(*neighbour, dock);
    }
    bringUp({name});
}

void Docks::bringUpWide(const QString& name)
{
    QDockWidget* dock = named(name);
    bringUpAsTab(name);
    m_window.layout()->activate();
    if (const auto wide = int(wideShare * m_window.width());
        !dock->isFloating() && dock->width() < wide) {
        m_window.resizeDocks({dock}, {wide}, Qt::Horizontal);
    }
}

void Docks::gatherStrays()
{
    const auto gather = [this](QWidget* widget) {
        if (widget->isWindow() &&
            QGuiApplication::screenAt(widget->pos() + QPoint(40, 10)) == nullptr) {
            widget->move(m_window.screen()->availableGeometry().center() - widget->rect().center());
        }
        if (widget->isWindow()) {
            fitOnScreen(*widget);
        }
    };
    std::ranges::for_each(m_docks, gather);
    std::ranges::for_each(m_bars, gather);
}

void Docks::arrange(Workspace arrangement)
{
    for (QToolBar* bar : m_bars) {
        m_window.removeToolBarBreak(bar);
        m_window.addToolBar(Qt::TopToolBarArea, bar);
        bar->show();
    }
    // Those that are closed come back on the right.
    for (QDockWidget* dock : m_docks) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
        m_window.addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->hide();
    }
    const std::vector<Pile> piles = pilesOf(arrangement);
    for (const Pile& pile : piles) {
        auto* front = named(pile.docks.front());
        m_window.addDockWidget(pile.area, front);
        for (const QString& name : pile.docks) {
            auto* dock = named(name);
            if (dock != front) {
                m_window.tabifyDockWidget(front, dock);
            }
            dock->show();
        }
        front->raise();
    }
    m_window.layout()->activate();
    for (const Pile& pile : piles) {
        const bool below = pile.area == Qt::BottomDockWidgetArea;
        m_window.resizeDocks({named(pile.docks.front())},
                             {int(pile.share * (below ? m_window.height() : m_window.width()))},
                             below ? Qt::Vertical : Qt::Horizontal);
    }
    QList<QDockWidget*> stacked;
    QList<int> heights;
    for (const Pile& pile : piles) {
        if (pile.height > 0) {
            stacked << named(pile.docks.front());
            heights << int(pile.height * m_window.height());
        }
    }
    m_window.resizeDocks(stacked, heights, Qt::Vertical);
}

void Docks::keepTitlesWhole()
{
    for (QTabBar* tabs : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (tabs->elideMode() != Qt::ElideNone) {
            tabs->setElideMode(Qt::ElideNone);
            tabs->setUsesScrollButtons(true);
        }
    }
}

void Docks::raiseFloating()
{
    const auto showAgain = [](QWidget* widget) {
        if (widget->isWindow() && widget->isVisible()) {
            widget->hide();
            widget->show();
        }
    };
    std::ranges::for_each(m_docks, showAgain);
    std::ranges::for_each(m_bars, showAgain);
}

void fitOnScreen(QWidget& window)
{
    constexpr QMargins frame(4, 32, 4, 8);
    const QScreen* screen = QGuiApplication::screenAt(window.geometry().center());
    const QRect available = (screen != nullptr ? screen : window.screen())->availableGeometry();
    if (window.isMaximized() || window.isFullScreen() || available.contains(window.geometry())) {
        return;
    }
    const QRect room = available - frame;
    QRect place(window.geometry().topLeft(), window.size().boundedTo(room.size()));
    place.moveRight(std::min(place.right(), room.right()));
    place.moveBottom(std::min(place.bottom(), room.bottom()));
    place.moveTopLeft({std::max(place.left(), room.left()), std::max(place.top(), room.top())});
    window.setGeometry(place);
}

} // namespace biotope
