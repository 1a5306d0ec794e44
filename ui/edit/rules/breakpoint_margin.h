#pragma once

#include "core/trace/trace.h"

#include <QObject>

class QsciScintilla;

namespace biotope {

/// The breakpoints of one editor. They move with their lines.
class BreakpointMargin : public QObject {
    Q_OBJECT

public:
    BreakpointMargin(QsciScintilla& editor, std::string file);

    std::vector<Breakpoint> breakpoints() const;
    /// Lines count from 1.
    void toggle(int line);
    void set(int line, const QString& condition);

Q_SIGNALS:
    void changed();

private:
    void askForCondition(int line);
    /// The editor's handle of the line's marker.
    std::optional<int> markerAt(int line) const;

    QsciScintilla& m_editor;
    std::string m_file;
    std::map<int, QString> m_conditions; ///< By the markers' handles.
};

} // namespace biotope
