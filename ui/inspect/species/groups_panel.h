#pragma once

#include "core/agents/ids.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSortFilterProxyModel;
class QTableView;

namespace biotope {

class GroupsModel;
class Session;

/// A sortable table of species, colonies or schools. Selecting one highlights its members.
class GroupsPanel : public QWidget {
    Q_OBJECT

public:
    explicit GroupsPanel(Session& session);

Q_SIGNALS:
    /// The user wants to place more of a group, which `code` describes to its population's tool.
    void picked(biotope::Serial population, const QString& code);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void refresh();
    void highlight();
    /// In the model; -1 for none.
    int selectedRow() const;

    Session& m_session;
    GroupsModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QComboBox* m_population;
    QTableView* m_table;
    QPushButton* m_place;
    QPushButton* m_showAll;
    QLabel* m_hint;
    bool m_highlighting = false;
};

} // namespace biotope
