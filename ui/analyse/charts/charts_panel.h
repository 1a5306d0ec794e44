#pragma once

#include "ui/analyse/charts/chart_offers.h"

#include <map>
#include <memory>

class QGridLayout;
class QMenu;
class QScrollArea;

namespace biotope {

class BarChart;
class History;
class Session;
struct Frame;

/// Charts of the populations, of each gene, and of any statistic that the user adds.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(Session& session);

    QSize sizeHint() const override { return {600, 165}; }

    void showData(const DataOverlay& overlay);

Q_SIGNALS:
    void dataDropped(const QString& path, const biotope::StatisticName& charted);

private:
    bool wanted(const ChartOffer& offer) const;
    void resizeEvent(QResizeEvent* event) override;
    void refresh();
    /// Those statistics are measured only while a chart shows them.
    void askForExtras();
    void plotHistogram(BarChart& chart, const QString& key);
    void fillMenu();
    void arrange();

    Session& m_session;
    QMenu* m_menu;
    QScrollArea* m_area;
    QGridLayout* m_grid;
    std::map<QString, bool> m_chosen; ///< Where the user's choice differs from the usual.
    std::vector<ChartPlan> m_plans;
    std::vector<Figure*> m_charts;
    DataOverlay m_overlay;
    std::shared_ptr<const History> m_plotted;
    std::uint64_t m_plottedStep = 0;
};

} // namespace biotope
