#pragma once

#include "core/guide/chart_offers.h"
#include "ui/analyse/charts/data_overlay.h"

#include <QWidget>

class QMenu;

namespace biotope {

class ChartGrid;
class Session;

/// Charts of the populations, of each gene, and of any statistic that the user adds.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(Session& session);

    QSize sizeHint() const override { return {600, 200}; }
    void showData(const DataOverlay& overlay);

Q_SIGNALS:
    void dataDropped(const QString& path, const biotope::StatisticName& charted);

private:
    bool wanted(const ChartOffer& offer) const;
    std::vector<ChartPlan> plans() const;
    void fillMenu();

    Session& m_session;
    QMenu* m_menu;
    ChartGrid* m_grid;
    std::map<std::string, bool> m_chosen; ///< Where the user's choice differs from the usual.
};

} // namespace biotope
