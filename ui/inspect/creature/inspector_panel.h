#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QScrollArea;
class QToolButton;

namespace biotope {

class BodyView;
class FactList;
class NotablesList;
class Session;
struct Obituary;

/// The agent under the pointer, or else the pinned one, or else some that are worth a look.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    /// `actions` are what can be done to a creature.
    InspectorPanel(Session& session, QMenu& actions);

    QSize sizeHint() const override { return {260, 400}; }

private:
    void refresh();

    static QString describe(const Obituary& obituary);

    Session& m_session;
    QLabel* m_title;
    QLabel* m_status;
    QToolButton* m_follow;
    QToolButton* m_unpin;
    BodyView* m_body;
    FactList* m_facts;
    QScrollArea* m_factsArea;
    NotablesList* m_notables;
};

} // namespace biotope
