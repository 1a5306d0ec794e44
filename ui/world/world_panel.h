#pragma once

#include "core/world/scenario.h"

#include <QScrollArea>

class QVBoxLayout;

namespace biotope {

class Session;

/// Adds, removes, renames and hides populations, and edits the links between them.
class WorldPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit WorldPanel(Session& session);

Q_SIGNALS:
    void saveWanted();

private:
    void rebuild();
    QWidget* populationRow(const PopulationPlan& plan);
    QWidget* linkRow(size_t index);
    QWidget* addPopulationButton();
    void addPopulation(const KindPointer& kind);
    QWidget* addLinkButton();

    Session& m_session;
    Scenario m_scenario;
    QStringList m_outline; ///< Of what the rows were built for.
};

} // namespace biotope
