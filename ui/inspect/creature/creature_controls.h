#pragma once

#include "core/run/queries/queries.h"
#include "ui/widgets/user_folder.h"

#include <QObject>

class QAction;
class QKeySequence;
class QMenu;

namespace biotope {

class ArenaInput;
class Session;

/// What can be done with the pinned creature, and the library of kept ones.
class CreatureControls : public QObject {
    Q_OBJECT

public:
    CreatureControls(Session& session, ArenaInput& input, QMenu& menu);

    /// Reads a genome file, and asks where its creature is to go.
    void release(const QString& path);
    /// Gives the pinned creature a brain from a file.
    void importBrain(const QString& path);

private:
    /// What an action needs of the pinned creature. One that has died can still be kept.
    enum Need : std::uint8_t {
        Anyone = 0,
        Life = 1,
        Genes = 2,
        Brain = 4,
        Group = 8,
        Limbs = 16,
        AnyHeredity = 32
    };

    void add(const char* name, const QString& text, const QKeySequence& shortcut, int needs,
             const std::function<void(const Inspection&)>& act);
    void addEditing();
    void addKeeping();
    void enableActions();
    void fillLibrary(QMenu& menu);
    void askForName(const Names::Key& key);
    void jumpTo(Extreme wanted);
    void keep(const Inspection& creature, const QString& name, const QString& path);
    QString nameOf(const Inspection& creature) const;

    Session& m_session;
    ArenaInput& m_input;
    QMenu& m_menu;
    QWidget* m_window;
    UserFolder m_library{"genomes", ".genome"};
    std::vector<std::pair<QAction*, int>> m_needs;
};

} // namespace biotope
