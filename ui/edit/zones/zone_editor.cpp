#include "ui/edit/zones/zone_editor.h"
#include "core/picture/zone_tints.h"
#include "ui/edit/parameters/key_menu.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/edit/zones/islands.h"
#include "ui/edit/zones/zone_input.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace biotope {

namespace {

const Parameter softEdge{.key = "edge",
                         .label = Text::mark("Soft edge"),
                         .help = Text::mark("How far beyond its border the zone fades out."),
                         .unit = "u",
                         .slider = {0, 300},
                         .allowed = {0, Area::farthest}};

} // namespace

ZoneEditor::ZoneEditor(Session& session, ZoneInput& input, size_t zone)
    : m_session(session), m_input(input),
      m_name(toQt(session.frame()->scenario->habitat.zones[zone].name)),
      m_layout(new QVBoxLayout(this))
{
    const Frame& frame = *session.frame();
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(3);
    m_layout->addWidget(nameRow(frame, zone));
    addEdgeRow(frame.scenario->habitat.zones[zone]);
    addValueRows(frame, zone);
    addStarts(*frame.scenario, zone);
    m_layout->addStretch();
    showValues(frame);
}

QStringList ZoneEditor::outlineOf(const Frame& frame, size_t zone)
{
    const Zone& described = frame.present->habitat.zones[zone];
    QStringList outline{toQt(described.name), toQt(toText(zone)),
                        toQt(hexOf(described.colour.value_or(Colour())))};
    for (const auto& [key, value] : described.values) {
        outline << toQt(key);
    }
    for (const Scenario::Entry& start : startEntries(*frame.scenario)) {
        outline << toQt(start.key()) << toQt(toText(start.value));
    }
    return outline;
}

void ZoneEditor::showValues(const Frame& frame)
{
    showPresentValues(m_rows, frame);
    if (inheritsSolid(*frame.present, frame.present->habitat.indexOfZone(toStd(m_name)))) {
        m_rows.at(toQt(solidKey + '@') + m_name)->setValue(1);
    }
    const Habitat& habitat = frame.scenario->habitat;
    m_edge->setValue(habitat.zones[habitat.indexOfZone(toStd(m_name))].area.edge);
}

void ZoneEditor::edit(const std::function<void(Habitat&, size_t)>& change)
{
    m_session.editHabitat([change, name = m_name](Scenario& scenario) {
        change(scenario.habitat, scenario.habitat.indexOfZone(toStd(name)));
    });
}

QWidget* ZoneEditor::nameRow(const Frame& frame, size_t zone)
{
    auto* row = new QWidget;
    auto* name = new QLineEdit(toQt(spacedName(toStd(m_name))));
    name->setObjectName("zoneName");
    name->setAccessibleName(tr("Name of the zone"));
    connect(name, &QLineEdit::editingFinished, this, [this, name] {
        const QString wanted = toQt(keyForm(toStd(name->text())));
        // Whatever comes of it, a new editor shows it.
        name->setText(toQt(spacedName(toStd(m_name))));
        if (!wanted.isEmpty() && wanted != m_name) {
            m_session.editHabitat(
                [former = m_name, wanted](Scenario& scenario) {
                    scenario.habitat.renameZone(scenario.habitat.indexOfZone(toStd(former)),
                                                toStd(wanted));
                },
                [&input = m_input, wanted] { input.choose(wanted); });
        }
    });
    const Colour colour =
        colourOfZone(frame.scenario->habitat, zone, m_session.request().scene.palette);
    QToolButton* paint = iconButton("menu", tr("Colour of the zone"));
    paint->setIcon(swatch(colour));
    connect(paint, &QToolButton::clicked, this, [&session = m_session, name = m_name, colour] {
        // The editor may be replaced while the dialog is open.
        if (const QColor chosen =
                QColorDialog::getColor(toQColor(colour), QApplication::activeWindow());
            chosen.isValid()) {
            session.editHabitat([name, chosen](Scenario& scenario) {
                scenario.habitat.zones[scenario.habitat.indexOfZone(toStd(name))].colour =
                    toColour(chosen);
            });
        }
    });
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(paint);
    layout->addWidget(name);
    return row;
}

// A new edge remakes the map, so a drag is sent only when it ends.
void ZoneEditor::addEdgeRow(const Zone& zone)
{
    m_edge = new ParameterRow({noPopulation, "zone", softEdge.key,
                               std::make_shared<const Parameter>(softEdge), zone.area.edge},
                              0);
    const auto edge = std::make_shared<float>(zone.area.edge);
    const auto send = [this, edge] {
        if (!m_draggingEdge) {
            edit([width = *edge](Habitat& habitat, size_t index) {
                habitat.zones[index].area.edge = width;
            });
        }
    };
    connect(m_edge, &ParameterRow::edited, this, [edge, send](double value) {
        *edge = float(value);
        send();
    });
    connect(m_edge, &ParameterRow::dragging, this, [this, send](bool begun) {
        m_draggingEdge = begun;
        send();
    });
    m_layout->addWidget(m_edge);
}

void ZoneEditor::setSolid(const Address& address, double solid)
{
    m_session.beginGesture();
    m_session.apply(SetParameter{address, solid});
    m_session.editHabitat([before = m_session.frame()->scenario](Scenario& scenario) {
        openIslands(scenario, *before);
    });
    m_session.endGesture();
}

void ZoneEditor::addValueRows(const Frame& frame, size_t zone)
{
    const Zone& present = frame.present->habitat.zones[zone];
    Entries unset;
    for (Scenario::Entry entry : zoneEntries(*frame.present, zone)) {
        const QString key = toQt(withoutZone(entry.key()));
        // Here the zone goes without saying.
        entry.subject =
            toStd(entry.population == noPopulation ? tr("Ground") : toQt(shownName(entry.owner)));
        if (key != toQt(solidKey) && !present.values.contains(toStd(key))) {
            unset.push_back(entry);
            continue;
        }
        auto* row = m_rows[toQt(entry.key())] =
            new ParameterRow(entry, std::nullopt,
                             entry.population == noPopulation ? QString() : toQt(entry.title()));
        if (key == toQt(solidKey)) {
            connect(row, &ParameterRow::edited, this,
                    [this, address = entry.address()](double solid) { setSolid(address, solid); });
        } else {
            row->connectTo(m_session);
        }
        if (!present.values.contains(toStd(key))) {
            row->setPermanent();
        }
        connect(row, &ParameterRow::removeWanted, this, [this, key, zoned = entry.key()] {
            edit([key, zoned](Habitat& habitat, size_t index) {
                habitat.zones[index].values.erase(toStd(key));
                habitat.rewriteKeys([&](const std::string& other) {
                    return other == zoned ? std::string() : other;
                });
            });
        });
        m_layout->addWidget(row);
    }
    auto* button = new QPushButton(tr("Add a Setting"));
    button->setObjectName("addSetting");
    button->setMenu(new QMenu(button));
    if (!present.values.contains(solidKey) && zone > 0) {
        button->menu()
            ->addAction(tr("Open Ground, Even over Solid Zones"), this,
                        [this] {
                            edit([](Habitat& habitat, size_t index) {
                                habitat.zones[index].values[solidKey] = 0;
                            });
                        })
            ->setObjectName("openGround");
    }
    addKeys(*button->menu(), unset, [this](const Scenario::Entry& entry) {
        m_session.apply(SetParameter{entry.address(), entry.value});
    });
    m_layout->addWidget(button);
}

void ZoneEditor::addStarts(const Scenario& scenario, size_t zone)
{
    for (const Scenario::Entry& entry : startEntries(scenario)) {
        auto* box =
            new QCheckBox(plainCaption(tr("Start %1 here").arg(toQt(shownName(entry.owner)))));
        box->setObjectName(toQt(entry.key()));
        box->setChecked(entry.value == double(zone + 1));
        box->setToolTip(plainTip(tr("In a world that has begun, this takes effect on a restart.")));
        box->setMinimumWidth(60);
        connect(box, &QCheckBox::clicked, this, [this, address = entry.address(), zone](bool on) {
            m_session.apply(SetParameter{address, on ? double(zone + 1) : 0});
        });
        m_layout->addWidget(box);
    }
}

} // namespace biotope
