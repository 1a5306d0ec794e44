#pragma once

#include "core/scenario/scenario.h"
#include "ui/arena/controls/arena_input.h"

class QAction;
class QActionGroup;
class QComboBox;
class QLineEdit;
class QMenu;
class QSlider;
class QToolBar;

namespace biotope {

struct Frame;

/// The pointer's tools: the common ones, and those that the world's kinds declare.
class ToolControls : public QObject {
    Q_OBJECT

public:
    ToolControls(Session& session, ArenaInput& input, QMenu& menu, QToolBar& toolBar);

    /// Chooses a population's tool that takes an argument, and fills that in.
    void offerArgument(Serial population, const QString& text);

private:
    struct Entry {
        const Tool* tool;
        KindPointer kind; ///< Null for the common tools.
    };

    QAction* addTool(const Entry& entry, const QString& name, const QString& help,
                     const QKeySequence& shortcut);
    void adopt(const Frame& frame);
    void trigger(QAction* action);
    void announce();
    ToolChoice choiceOf(const Entry& entry) const;

    Session& m_session;
    ArenaInput& m_input;
    QMenu& m_menu;
    QToolBar& m_toolBar;
    QActionGroup* m_group;
    QAction* m_select;
    QAction* m_current;
    QAction* m_endOfTools;
    QComboBox* m_population;
    QSlider* m_radius;
    QLineEdit* m_argument;
    QAction* m_argumentItem;
    std::map<QAction*, Entry> m_entries;
    std::vector<PopulationPlan> m_populations;
};

} // namespace biotope
