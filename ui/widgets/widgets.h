#pragma once

#include <QAction>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QVBoxLayout;
class QScrollArea;
class QToolButton;

// Small pieces that the panels share.

namespace biotope {

/// Never read as rich text, whatever a user has put into a name.
QLabel* plainLabel(const QString& text = {});
/// Faint, wrapped text.
QLabel* hintLabel(const QString& text = {});
QFont boldOf(QFont font);
/// For a tooltip, which has no plain mode. It also makes long text wrap.
QString plainTip(const QString& text);
/// The engine writes a decimal point; this gives its numbers the user's mark.
QString withLocalDecimals(QString text);

/// Simulated time as "2:05" or "1:02:05".
QString clockText(double seconds);
/// For a menu or a button, where & would mark a shortcut.
QString plainCaption(QString text);

QToolButton* iconButton(const QString& iconName, const QString& name);
QPushButton* addButton(QBoxLayout* row, const QString& name, const QString& text,
                       const QString& tip, const std::function<void()>& onClick);
/// With the margins that the panels share.
QVBoxLayout* panelLayout(QWidget* panel);

/// Its longest item does not widen its dock.
QComboBox* narrowComboBox(const QString& name);

QSpinBox* wholeBox(const QString& name, int minimum, int maximum, int initial);

/// Scrolls up and down only.
QScrollArea* scrolling(QWidget* content);

/// Its shortcut works in floating docks too.
QAction* makeAction(QObject* owner, const QString& name, const QString& text,
                    const QKeySequence& shortcut = {}, const QString& iconName = {});

template <typename Owner, typename Slot>
QAction* makeAction(Owner* owner, const QString& name, const QString& text,
                    const QKeySequence& shortcut, const QString& iconName, Slot slot)
{
    QAction* action = makeAction(owner, name, text, shortcut, iconName);
    QObject::connect(action, &QAction::triggered, owner, slot);
    return action;
}

} // namespace biotope
