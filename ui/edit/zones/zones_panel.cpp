#include "ui/edit/zones/zones_panel.h"
#include "core/io/codecs/png_file.h"
#include "core/picture/zone_tints.h"
#include "ui/edit/zones/islands.h"
#include "ui/edit/zones/zone_editor.h"
#include "ui/edit/zones/zone_input.h"
#include "ui/edit/zones/zone_overlay.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QToolButton>

namespace biotope {

using Mode = ZoneInput::Mode;

ZonesPanel::ZonesPanel(Session& session, ArenaView& view, ArenaInput& others)
    : m_session(session), m_input(new ZoneInput(session, view, others)),
      m_tools(new QButtonGroup(this)), m_list(new QListWidget), m_listRow(new QWidget),
      m_hint(hintLabel()), m_area(scrolling(new QWidget))
{
    new ZoneOverlay(session, view, *m_input);
    m_list->setObjectName("zoneList");
    m_list->setAccessibleName(tr("Zones, with the topmost first"));
    m_list->setFixedHeight(5 * fontMetrics().lineSpacing() + 16);
    auto* listRow = new QHBoxLayout(m_listRow);
    listRow->setContentsMargins(0, 0, 0, 0);
    listRow->setSpacing(0);
    listRow->addWidget(m_list);
    listRow->addLayout(makeListButtons());

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(makeTools());
    layout->addWidget(m_listRow);
    layout->addWidget(m_hint);
    layout->addWidget(m_area, 1);

    connect(m_list, &QListWidget::currentTextChanged, m_input, &ZoneInput::choose);
    connect(m_input, &ZoneInput::changed, this, &ZonesPanel::refresh);
    connect(&session, &Session::scenarioChanged, this, &ZonesPanel::refresh);
    // A refused edit leaves its value behind.
    connect(&session, &Session::failed, this, [this] {
        m_outline.clear();
        refresh();
    });
    onFrames(session, this, 100, [this] {
        if (m_editor != nullptr) {
            m_editor->showDrivenValues(*m_session.frame());
        }
    });
}

QLayout* ZonesPanel::makeTools()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    m_tools->setExclusive(false);
    const std::tuple<Mode, const char*, QString> tools[]{
        {Mode::Move, "move", tr("Move and reshape zones")},
        {Mode::Rect, "rect", tr("Draw a rectangle")},
        {Mode::Disc, "disc", tr("Draw a disc")},
        {Mode::Polygon, "polygon", tr("Draw a polygon")},
        {Mode::Paint, "paint", tr("Paint a zone")},
        {Mode::Erase, "erase", tr("Rub out part of a painted zone")}};
    for (const auto& [mode, name, help] : tools) {
        QToolButton* button = iconButton(name, help);
        button->setObjectName(QString("zoneTool.") + name);
        button->setCheckable(true);
        m_tools->addButton(button, int(mode));
        row->addWidget(button);
    }
    connect(m_tools, &QButtonGroup::idClicked, this, [this](int mode) {
        m_input->setMode(Mode(mode) == m_input->mode() ? Mode::Off : Mode(mode));
    });
    QToolButton* picture = iconButton("picture", tr("Add a zone from a picture…"));
    picture->setObjectName("zoneTool.picture");
    connect(picture, &QToolButton::clicked, this, [this] {
        addPicture(askForInputPath(this, tr("A Zone from a Picture"), tr("Pictures (*.png)")));
    });
    row->addWidget(picture);
    row->addStretch();
    return row;
}

QLayout* ZonesPanel::makeListButtons()
{
    auto* column = new QVBoxLayout;
    const auto add = [&](const char* name, const QString& help,
                         const std::function<void(Habitat&, size_t)>& change) {
        QToolButton* button = iconButton(name, help);
        button->setObjectName(QString("zone.") + name);
        connect(button, &QToolButton::clicked, this, [this, change] {
            if (const Zone* zone = m_input->chosen()) {
                m_session.editHabitat([change, chosen = zone->name](Scenario& scenario) {
                    if (const auto index = scenario.habitat.findZone(chosen)) {
                        const Scenario before = scenario;
                        change(scenario.habitat, *index);
                        openIslands(scenario, before);
                    }
                });
            }
        });
        column->addWidget(button);
    };
    add("raise", tr("Raise the zone. Where zones overlap, the higher one wins."),
        [](Habitat& habitat, size_t zone) {
            std::swap(habitat.zones[zone],
                      habitat.zones[std::min(zone + 1, habitat.zones.size() - 1)]);
        });
    add("expanded", tr("Lower the zone"), [](Habitat& habitat, size_t zone) {
        std::swap(habitat.zones[zone], habitat.zones[std::max<size_t>(zone, 1) - 1]);
    });
    add("remove", tr("Remove the zone, with its events and cycles"),
        [](Habitat& habitat, size_t zone) { habitat.renameZone(zone, {}); });
    return column;
}

void ZonesPanel::addPicture(const QString& path)
{
    if (!path.isEmpty()) {
        reporting(this, [&] {
            m_input->add({.form = Area::Form::Picture, .picture = readPicture(toStd(path))},
                         QFileInfo(path).baseName());
        });
    }
}

// The arena would otherwise stay in a mode that nothing shows.
void ZonesPanel::hideEvent(QHideEvent* /*event*/)
{
    m_input->setMode(Mode::Off);
}

void ZonesPanel::refresh()
{
    for (QAbstractButton* button : m_tools->buttons()) {
        button->setChecked(m_tools->id(button) == int(m_input->mode()));
    }
    if (!m_session.frame()) {
        return;
    }
    const Habitat& habitat = m_session.frame()->scenario->habitat;
    const QSignalBlocker quiet(m_list);
    // The items stay, for one of them may be in the middle of a click.
    while (size_t(m_list->count()) < habitat.zones.size()) {
        m_list->addItem(QString());
    }
    while (size_t(m_list->count()) > habitat.zones.size()) {
        delete m_list->takeItem(0);
    }
    m_list->setCurrentRow(-1);
    for (size_t zone = 0; zone < habitat.zones.size(); ++zone) {
        QListWidgetItem* item = m_list->item(int(habitat.zones.size() - 1 - zone));
        item->setText(toQt(shownName(habitat.zones[zone].name)));
        item->setIcon(swatch(colourOfZone(habitat, zone, m_session.request().scene.palette)));
        if (&habitat.zones[zone] == m_input->chosen()) {
            m_list->setCurrentItem(item);
        }
    }
    m_listRow->setVisible(!habitat.zones.empty());
    m_hint->setVisible(m_input->chosen() == nullptr);
    m_hint->setText(
        habitat.zones.empty()
            ? tr("A zone is a part of the arena with settings of its own: fertile ground, a wall "
                 "or a current. Choose a shape above, and draw it in the arena.")
            : tr("Choose a zone to edit it."));
    showEditor();
}

void ZonesPanel::showEditor()
{
    const Frame& frame = *m_session.frame();
    const Zone* chosen = m_input->chosen();
    const size_t zone =
        chosen != nullptr ? size_t(chosen - frame.scenario->habitat.zones.data()) : 0;
    const QStringList outline =
        chosen != nullptr ? ZoneEditor::outlineOf(frame, zone) : QStringList{QString()};
    if (std::exchange(m_outline, outline) != outline) {
        // One of its menus may be open.
        m_area->takeWidget()->deleteLater();
        m_editor = chosen != nullptr ? new ZoneEditor(m_session, *m_input, zone) : nullptr;
        m_area->setWidget(m_editor != nullptr ? m_editor : new QWidget);
    } else if (m_editor != nullptr && !m_session.busy()) {
        m_editor->showValues(frame);
    }
}

} // namespace biotope
