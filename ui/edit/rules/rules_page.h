#pragma once

#include "core/scenario/rulebook.h"
#include "ui/edit/rules/rules_editor.h"
#include "ui/widgets/qt_text.h"

class QFileSystemWatcher;

namespace biotope {

class BreakpointMargin;
class LineOverlay;

/// One file of rules in three places: the editor, the running world, and perhaps the disk.
class RulesPage : public RulesEditor {
    Q_OBJECT

public:
    explicit RulesPage(const RulesFile& file);

    const QString& name() const { return m_name; }
    RulesFile file() const;
    /// That of its file on the disk. Empty if it has none.
    QString folder() const;
    BreakpointMargin& margin() const { return *m_margin; }
    LineOverlay& overlay() const { return *m_overlay; }
    bool isApplied() const { return m_running == toQt(file().text); }
    /// Whether its text is nowhere else.
    bool holdsWork() const { return !isApplied() && m_onDisk != toQt(file().text); }

    /// What the world now has under its name. The editor follows, unless it has changes.
    void setRunning(const std::optional<QString>& running);
    void revert();
    /// Follows the file from now on, if it has this text.
    void attach(const QString& path);
    /// Asks for a path if there is none.
    void save(bool elsewhere);

Q_SIGNALS:
    /// Another program has changed the file.
    void reloaded();

private:
    void follow(const QString& path);
    void reload();

    QString m_name;
    QString m_path;
    std::optional<QString> m_running;
    std::optional<QString> m_onDisk;
    QFileSystemWatcher* m_watcher;
    BreakpointMargin* m_margin;
    LineOverlay* m_overlay;
};

} // namespace biotope
