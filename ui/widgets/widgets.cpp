#include "ui/widgets/widgets.h"
#include "core/text/text.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace biotope {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setObjectName("hint");
    label->setWordWrap(true);
    return label;
}

QFont boldOf(QFont font)
{
    font.setBold(true);
    return font;
}
QString plainTip(const QString& text)
{
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString withLocalDecimals(QString text)
{
    static const QRegularExpression point(R"((?<=\d)\.(?=\d))");
    return text.replace(point, QLocale().decimalPoint());
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

QToolButton* iconButton(const QString& iconName, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    return button;
}

QPushButton* addButton(QBoxLayout* row, const QString& name, const QString& text,
                       const QString& tip, const std::function<void()>& onClick)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip.isEmpty() ? QString() : plainTip(tip));
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    row->addWidget(button);
    return button;
}

QVBoxLayout* panelLayout(QWidget* panel)
{
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(6, 3, 4, 4);
    layout->setSpacing(4);
    return layout;
}

QComboBox* narrowComboBox(const QString& name)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(5);
    return box;
}

QSpinBox* wholeBox(const QString& name, int minimum, int maximum, int initial)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(minimum, maximum);
    box->setValue(initial);
    return box;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QAction* makeAction(QObject* owner, const QString& name, const QString& text,
                    const QKeySequence& shortcut, const QString& iconName)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::ApplicationShortcut);
    if (!iconName.isEmpty()) {
        action->setIcon(icon(iconName));
    }
    if (!shortcut.isEmpty()) {
        action->setToolTip(action->iconText() + " (" + shortcut.toString(QKeySequence::NativeText) +
                           ')');
    }
    return action;
}

QString clockText(double seconds)
{
    return toQt(clockOf(seconds));
}

} // namespace biotope
