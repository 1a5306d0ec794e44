#include "ui/edit/rules/breakpoint_margin.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QTimer>
#include <Qsci/qsciscintilla.h>

namespace biotope {
namespace {

constexpr int breakpointMark = 2;

} // namespace

BreakpointMargin::BreakpointMargin(QsciScintilla& editor, std::string file)
    : QObject(&editor), m_editor(editor), m_file(std::move(file))
{
    editor.markerDefine(QsciScintilla::Circle, breakpointMark);
    editor.setMarkerBackgroundColor(QColor(0xf0a030), breakpointMark);
    editor.setMarkerForegroundColor(QColor(0xf0a030), breakpointMark);
    editor.setMarginSensitivity(0, true);
    editor.setMarginSensitivity(1, true);
    editor.SendScintilla(QsciScintilla::SCI_USEPOPUP, QsciScintilla::SC_POPUP_TEXT);
    // The editor must see the button come up before a dialog opens.
    const auto askSoon = [this](int line) {
        QTimer::singleShot(0, this, [this, line] { askForCondition(line); });
    };
    connect(&editor, &QsciScintilla::marginClicked, this,
            [this, askSoon](int, int line, Qt::KeyboardModifiers held) {
                held == Qt::NoModifier ? toggle(line + 1) : askSoon(line + 1);
            });
    connect(&editor, &QsciScintilla::marginRightClicked, this,
            [askSoon](int, int line, Qt::KeyboardModifiers) { askSoon(line + 1); });

    const auto cursorLine = [this] {
        int line = 0;
        int index = 0;
        m_editor.getCursorPosition(&line, &index);
        return line + 1;
    };
    for (QAction* action :
         {makeAction(this, "toggleBreakpoint", tr("Set or Remove a Breakpoint"),
                     Qt::CTRL | Qt::Key_F8, {}, [this, cursorLine] { toggle(cursorLine()); }),
          makeAction(this, "breakpointCondition", tr("Breakpoint with a Condition…"),
                     Qt::SHIFT | Qt::Key_F8, {},
                     [this, cursorLine] { askForCondition(cursorLine()); })}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        editor.addAction(action);
    }
}

std::optional<int> BreakpointMargin::markerAt(int line) const
{
    for (const auto& [marker, condition] : m_conditions) {
        if (m_editor.markerLine(marker) == line - 1) {
            return marker;
        }
    }
    return std::nullopt;
}

std::vector<Breakpoint> BreakpointMargin::breakpoints() const
{
    std::vector<Breakpoint> all;
    for (const auto& [marker, condition] : m_conditions) {
        if (const int line = m_editor.markerLine(marker) + 1; line > 0) {
            all.push_back({m_file, line, toStd(condition)});
        }
    }
    return all;
}

void BreakpointMargin::toggle(int line)
{
    if (!markerAt(line)) {
        set(line, {});
        return;
    }
    // Lines that are joined bring their markers together.
    while (const auto marker = markerAt(line)) {
        m_editor.markerDeleteHandle(*marker);
        m_conditions.erase(*marker);
    }
    Q_EMIT changed();
}

void BreakpointMargin::set(int line, const QString& condition)
{
    const auto marker = markerAt(line);
    m_conditions[marker ? *marker : m_editor.markerAdd(line - 1, breakpointMark)] =
        condition.trimmed();
    Q_EMIT changed();
}

void BreakpointMargin::askForCondition(int line)
{
    const auto marker = markerAt(line);
    if (const auto condition =
            askForText(&m_editor, tr("Breakpoint"),
                       tr("Pause at line %1 only if this holds, such as self.id == 3:").arg(line),
                       marker ? m_conditions.at(*marker) : QString())) {
        set(line, *condition);
    }
}

} // namespace biotope
