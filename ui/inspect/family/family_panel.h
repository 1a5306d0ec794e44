#pragma once

#include <QWidget>

class QLabel;

namespace biotope {

class FamilyView;
class Session;

/// The pinned creature's ancestors and living relatives.
class FamilyPanel : public QWidget {
    Q_OBJECT

public:
    explicit FamilyPanel(Session& session);

private:
    void refresh();

    Session& m_session;
    FamilyView* m_view;
    QLabel* m_note;
};

} // namespace biotope
