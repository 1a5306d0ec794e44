#pragma once

#include <Qsci/qsciscintilla.h>

namespace biotope {

/// The text of one file of rules, with highlighting, completion and a mark for a mistake.
class RulesEditor : public QsciScintilla {
    Q_OBJECT

public:
    RulesEditor();

    /// As one step that the editor's own undo takes back.
    void replaceText(const QString& whole);
    /// These count from 1, in letters. A line of 0 removes the mark.
    void markMistake(int line, int column);
    void goTo(int line, int column);
    /// It leaves the cursor and the focus where they are.
    void scrollTo(int line);

Q_SIGNALS:
    /// The name that the cursor is in, or that the pointer rests on.
    void pointedAt(const QString& name);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void followTheme();

    bool m_browsedList = false; ///< The last key moved through the list of completions.
};

} // namespace biotope
