#pragma once

#include "core/scenario/command.h"
#include "core/scenario/scenario.h"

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
    /// `plan` says what the command adds.
    void add(const Command& command, const PopulationPlan& plan, const Look& look);
    QWidget* addLinkButton();

    Session& m_session;
    Scenario m_scenario;
    Scenario m_present;
    QStringList m_outline; ///< Of what the rows were built for.
};

} // namespace biotope
