#pragma once

#include "core/agents/ids.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace biotope {

class Session;
struct JournalOutline;

/// Lists a run's branches, with the bookmarks of the present one, to go to, compare, rename or
/// delete.
class BranchesPanel : public QWidget {
    Q_OBJECT

public:
    explicit BranchesPanel(Session& session);

private:
    /// What a row stands for.
    struct Target {
        Id branch = 0; ///< 0 if no row is chosen.
        std::optional<std::uint64_t> bookmark;

        bool operator==(const Target&) const = default;
    };

    static Target targetOf(const QTreeWidgetItem* row);
    Target chosen() const;
    void refresh();
    void rebuild(const JournalOutline& journal);
    void showButtons();
    void go();
    void compare(bool on);
    void rename();
    void remove();

    Session& m_session;
    QTreeWidget* m_list;
    QPushButton* m_go;
    QPushButton* m_compare;
    QPushButton* m_rename;
    QPushButton* m_remove;
    std::shared_ptr<const JournalOutline> m_shown;
};

} // namespace biotope
