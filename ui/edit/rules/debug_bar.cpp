#include "ui/edit/rules/debug_bar.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace biotope {

DebugBar::DebugBar() : m_title(plainLabel()), m_turnRow(new QWidget)
{
    m_title->setObjectName("traced");
    m_title->setWordWrap(true);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    const auto addButton = [&](const char* name, Qt::ArrowType arrow, const QString& text,
                               void (DebugBar::*signal)()) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setArrowType(arrow);
        button->setAccessibleName(text);
        button->setToolTip(plainTip(text));
        connect(button, &QToolButton::clicked, this, signal);
        heading->addWidget(button);
    };
    addButton("traceBack", Qt::LeftArrow, tr("The step before"), &DebugBar::steppedBack);
    addButton("traceOn", Qt::RightArrow, tr("The next step"), &DebugBar::steppedOn);

    auto* turns = new QGridLayout(m_turnRow);
    turns->setContentsMargins({});
    constexpr int mostLoops = 6;
    for (int index = 0; index < mostLoops; ++index) {
        QSpinBox* box = m_boxes.emplace_back(new QSpinBox);
        box->setObjectName("turn" + QString::number(index));
        box->setAccessibleName(tr("Turn of a loop"));
        box->setToolTip(plainTip(tr("Goes through the turns of the loop on that line.")));
        turns->addWidget(box, index / 2, index % 2);
        connect(box, &QSpinBox::valueChanged, this,
                [this, index](int turn) { Q_EMIT turnChosen(m_loops[size_t(index)], turn); });
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(m_turnRow);
    hide();
}

void DebugBar::setView(const DebugView* view, const Trace::Choice& turns)
{
    setVisible(view != nullptr);
    m_title->setText(view != nullptr ? toQt(view->title).left(600) : QString());
    m_title->setFont(view != nullptr && view->fault ? boldOf(font()) : font());
    std::map<std::pair<int, int>, int> lengths;
    for (size_t index = 0; view != nullptr && view->trace && index < view->trace->loops.size();
         ++index) {
        if (const Trace::Loop& loop = view->trace->loops[index];
            loop.turns > 1 && view->trace->isChosen(loop.turn, turns)) {
            lengths[{loop.file, loop.line}] = std::max(lengths[{loop.file, loop.line}], loop.turns);
        }
    }
    m_loops.clear();
    auto loop = lengths.begin();
    for (QSpinBox* box : m_boxes) {
        const QSignalBlocker quiet(box);
        box->setVisible(loop != lengths.end());
        if (loop != lengths.end()) {
            m_loops.push_back(loop->first);
            const QString pattern =
                tr("Line %1: turn %3 of %2").arg(loop->first.second).arg(loop->second);
            box->setPrefix(pattern.section("%3", 0, 0));
            box->setSuffix(pattern.section("%3", 1));
            box->setRange(1, loop->second);
            box->setValue(turns.contains(loop->first) ? turns.at(loop->first) : 1);
            ++loop;
        }
    }
    m_turnRow->setVisible(!m_loops.empty());
}

} // namespace biotope
