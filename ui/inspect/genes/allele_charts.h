#pragma once

#include "ui/analyse/charts/time_chart.h"

class QBoxLayout;

namespace biotope {

class BarChart;
class Session;

/// How common the allele 1 is along a chromosome, and how that has changed.
class AlleleCharts : public QWidget {
    Q_OBJECT

public:
    explicit AlleleCharts(Session& session);

    void plot(Serial population, size_t chromosome);

private:
    void resizeEvent(QResizeEvent* event) override;

    Session& m_session;
    QBoxLayout* m_layout;
    ChartPlan m_plan;
    BarChart* m_along = nullptr;
    TimeChart* m_overTime = nullptr;
};

} // namespace biotope
