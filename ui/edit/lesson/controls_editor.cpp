#include "ui/edit/lesson/controls_editor.h"
#include "core/measure/lesson_keys.h"
#include "core/scenario/keys.h"
#include "ui/edit/parameters/key_menu.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace biotope {

ControlsEditor::ControlsEditor(Session& session)
    : LessonEditor(session), m_rows(new QVBoxLayout), m_add(new QPushButton(tr("Add a Control")))
{
    m_add->setObjectName("addControl");
    m_add->setMenu(new QMenu(m_add));
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(hintLabel(
        tr("Pupils can change only these. Any setting will do, also a zone's or an event's.")));
    layout->addLayout(m_rows);
    layout->addWidget(m_add);
    layout->addStretch();
    connect(m_add->menu(), &QMenu::aboutToShow, this, [this] { fillMenu(*m_add->menu()); });
    connect(&session, &Session::opened, this, [this] { m_keys = {std::string()}; });
}

void ControlsEditor::fillMenu(QMenu& menu)
{
    emptyMenu(menu);
    if (!session().frame()) {
        return;
    }
    const Scenario& scenario = *session().frame()->scenario;
    const auto add = [this](const std::string& key) {
        edit([&](Lesson& changed) { changed.controls.push_back({key}); });
    };
    Entries entries = allEntries(scenario);
    Strings listed;
    std::ranges::transform(entries, std::back_inserter(listed), &Scenario::Entry::key);
    for (size_t zone = 0; zone < scenario.habitat.zones.size(); ++zone) {
        std::ranges::copy_if(
            zoneEntries(scenario, zone), std::back_inserter(entries),
            [&](const Scenario::Entry& entry) { return !contains(listed, entry.key()); });
    }
    std::erase_if(entries, [&](const Scenario::Entry& entry) {
        return contains(m_keys, entry.key()) || scenario.habitat.cycleOf(entry.key()) != nullptr;
    });
    addKeys(menu, entries, [add](const Scenario::Entry& entry) { add(entry.key()); });
    menu.addSeparator();
    for (const ShownControl& button : ShownControl::buttonsOf(scenario)) {
        if (!contains(m_keys, button.key)) {
            menu.addAction(plainCaption(tr("Button: %1").arg(toQt(button.label))), this,
                           [add, key = button.key] { add(key); })
                ->setObjectName(toQt(button.key));
        }
    }
}

QWidget* ControlsEditor::makeRow(const Lesson::Control& control, size_t index)
{
    const QString usual = toQt(ShownControl::of(*session().frame()->scenario, {control.key}).label);
    auto* label = new QLineEdit(toQt(translatedContent(control.label)));
    label->setPlaceholderText(tr("Your own words for it"));
    label->setAccessibleName(tr("Label of %1").arg(usual));
    label->setMaxLength(int(Lesson::maxTitleLetters));
    QToolButton* raise = iconButton("raise", tr("Move %1 up").arg(usual));
    raise->setEnabled(index > 0);
    QToolButton* remove = iconButton("remove", tr("Remove %1").arg(usual));
    remove->setObjectName("remove");
    connect(label, &QLineEdit::textEdited, this, [this, index](const QString& text) {
        edit([&](Lesson& changed) { changed.controls.at(index).label = toStd(text); });
    });
    connect(raise, &QToolButton::clicked, this, [this, index] {
        edit([&](Lesson& changed) {
            std::swap(changed.controls.at(index), changed.controls.at(index - 1));
        });
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        edit([&](Lesson& changed) {
            changed.controls.erase(changed.controls.begin() + std::ptrdiff_t(index));
        });
    });

    QLabel* name = plainLabel(usual);
    name->setWordWrap(true);
    auto* row = new QWidget;
    row->setObjectName(toQt("control." + control.key));
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(2);
    layout->addWidget(name, 0, 0, 1, 3);
    layout->addWidget(label, 1, 0);
    layout->addWidget(raise, 1, 1);
    layout->addWidget(remove, 1, 2);
    return row;
}

void ControlsEditor::refresh()
{
    const std::vector<Lesson::Control> controls = lesson().controls;
    Strings keys;
    std::ranges::transform(controls, std::back_inserter(keys), &Lesson::Control::key);
    m_add->setEnabled(controls.size() < Lesson::maxControls);
    if (std::exchange(m_keys, keys) != keys) {
        empty(*m_rows);
        for (size_t index = 0; index < controls.size(); ++index) {
            m_rows->addWidget(makeRow(controls[index], index));
        }
    }
}

} // namespace biotope
