#pragma once

#include "core/scenario/scenario.h"
#include "ui/edit/parameters/driven_rows.h"

#include <QWidget>

class QMenu;
class QScrollArea;

namespace biotope {

class Session;

/// A card for each event and each cycle.
class SchedulePanel : public QWidget {
    Q_OBJECT

public:
    explicit SchedulePanel(Session& session);

private:
    void resizeEvent(QResizeEvent* event) override;
    void refresh();
    void rebuild(const Frame& frame);
    void arrange();
    void showTimes();
    void fillEventMenu(QMenu& menu);
    void fillCycleMenu(QMenu& menu);
    QWidget* eventCard(const Scenario& scenario, size_t event);
    QWidget* cycleCard(const Scenario& scenario, size_t cycle);
    QWidget* eventName(const Event& event);
    QWidget* eventEnding(const Event& event);
    QWidget* makeCard(QWidget* heading, const QString& title,
                      const std::function<void(Habitat&)>& remove);
    ParameterRow* addRow(QWidget& card, const Scenario::Entry& entry, const QString& title = {});

    Session& m_session;
    QScrollArea* m_area;
    std::vector<QWidget*> m_cards;
    ParameterRows m_rows;
    QStringList m_outline; ///< Of what the cards were built for.
};

} // namespace biotope
