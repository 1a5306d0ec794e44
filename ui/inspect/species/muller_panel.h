#pragma once

#include "core/agents/ids.h"

#include <QWidget>

class QLabel;

namespace biotope {

class MullerView;
class PopulationBox;
class Session;

/// A Muller plot of one population. Clicking a band picks out its members in the arena.
class MullerPanel : public QWidget {
    Q_OBJECT

public:
    explicit MullerPanel(Session& session);

private:
    void hideEvent(QHideEvent* event) override;
    void refresh();
    void select(Serial population, Id group);

    Session& m_session;
    PopulationBox* m_population;
    MullerView* m_view;
    QLabel* m_note;
    Id m_highlighted = 0;
};

} // namespace biotope
