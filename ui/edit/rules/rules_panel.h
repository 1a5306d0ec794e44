#pragma once

#include "core/rules/syntax/compile_error.h"
#include "core/scenario/command.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QTabWidget;
class QTimer;

namespace biotope {

class Document;
class RulesDebugger;
class RulesPage;
class Session;
struct Opened;

/// Edits the world's files of rules, checks them as one types, and applies them.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    RulesPanel(Session& session, Document& document);

private:
    QLayout* buttons();
    void fillTraits(QMenu& menu);
    QList<RulesPage*> pages() const;
    RulesPage* page(const QString& name) const;
    RulesPage* current() const;
    RulesPage* addPage(const RulesFile& file);

    void noteOpened(const Opened& world);
    void followWorld();
    void restoreDrafts();
    void noteDrafts();
    void addKind(const QString& base, const QString& name);
    void addFile();
    void removeFile();
    /// Shows what is wrong. If nothing is, it gives the command that would apply the files.
    std::optional<SetRules> check();
    void apply();
    void showState();
    void showHelp(const QString& name);

    Session& m_session;
    Document& m_document;
    QTabWidget* m_tabs;
    QLabel* m_welcome;
    QLabel* m_state;
    QLabel* m_help;
    QPushButton* m_apply = nullptr;
    QTimer* m_typing;
    RulesDebugger* m_debugger = nullptr;
    std::shared_ptr<const Rulebook> m_running;
    QString m_folder;       ///< Of the file that the world came from.
    bool m_opening = false; ///< The pages do not yet show the world that has been opened.
    QString m_problem;
    std::optional<rules::Location> m_mistake;
    QStringList m_faults;
};

} // namespace biotope
