#pragma once

#include "ui/analyse/charts/time_chart.h"
#include "ui/edit/parameters/driven_rows.h"

#include <QFrame>

class QLabel;
class QMenu;
class QVBoxLayout;

namespace biotope {

class Session;

/// What stands beside the arena in a presentation: the world's title, its clock, and the sliders
/// and the chart that the user has picked for worlds of that title.
class Showcase : public QFrame {
    Q_OBJECT

public:
    static constexpr qsizetype maxSliders = 4;

    explicit Showcase(Session& session);

Q_SIGNALS:
    void leaveWanted();

private:
    /// The keys of the parameters, and the chart's id.
    struct Picks {
        QStringList sliders;
        QString chart;
    };

    QString preferenceKey() const;
    Picks picks() const;
    void pick(const Picks& picks);
    void fillMenu();
    void refresh();
    void showSliders(const QStringList& keys);
    void showChart(const QString& id);

    Session& m_session;
    QLabel* m_title;
    QLabel* m_clock;
    QMenu* m_menu;
    QVBoxLayout* m_sliders;
    QVBoxLayout* m_chartPlace;
    ParameterRows m_rows;
    std::vector<std::pair<Serial, QString>> m_rowKeys;
    ChartPlan m_plan;
    TimeChart* m_chart = nullptr;
};

} // namespace biotope
