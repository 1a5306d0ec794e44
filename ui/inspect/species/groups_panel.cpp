#include "ui/inspect/species/groups_panel.h"
#include "ui/inspect/species/groups_model.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace biotope {

GroupsPanel::GroupsPanel(Session& session)
    : m_session(session), m_model(new GroupsModel(this)), m_sorted(new QSortFilterProxyModel(this)),
      m_population(new QComboBox), m_table(new QTableView),
      m_place(new QPushButton(tr("Place More"))), m_showAll(new QPushButton(tr("Show All"))),
      m_hint(hintLabel(tr("Nothing here lives in species, colonies or schools.")))
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(GroupsModel::sortRole);
    m_table->setAccessibleName(tr("Species"));
    m_table->setModel(m_sorted);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(1, Qt::DescendingOrder);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->verticalHeader()->hide();

    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_population->setAccessibleName(tr("Population"));

    auto* side = new QVBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{m_population, m_showAll, m_place}) {
        side->addWidget(control);
    }
    side->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_hint, 1);
    layout->addLayout(side);

    connect(m_population, &QComboBox::activated, this, &GroupsPanel::refresh);
    connect(m_model, &GroupsModel::named, &session, &Session::name);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GroupsPanel::highlight);
    // Qt would pass the selection on to a neighbour when its species dies out.
    connect(m_model, &GroupsModel::rowsAboutToBeRemoved, this, [this](const QModelIndex&, int row) {
        if (row == selectedRow()) {
            m_table->selectionModel()->clear();
        }
    });
    connect(m_showAll, &QPushButton::clicked, m_table->selectionModel(),
            &QItemSelectionModel::clear);
    connect(&session, &Session::opened, m_table->selectionModel(), &QItemSelectionModel::clear);
    connect(m_place, &QPushButton::clicked, this, [this] {
        Q_EMIT picked(m_model->list().population,
                      toQt(m_model->list().groups[size_t(selectedRow())].code));
    });
    onFrames(session, this, 300, [this] { refresh(); });
}

void GroupsPanel::showEvent(QShowEvent* /*event*/)
{
    m_session.changeRequest([](FrameRequest& request) { request.wantsGroups = true; });
}

void GroupsPanel::hideEvent(QHideEvent* /*event*/)
{
    m_table->selectionModel()->clear();
    m_session.changeRequest([](FrameRequest& request) { request.wantsGroups = false; });
}

void GroupsPanel::refresh()
{
    const FramePointer frame = m_session.frame();
    QStringList names;
    for (const GroupList& list : *frame->groups) {
        names << toQt(list.populationName);
    }
    if (m_population->property("names") != names) {
        m_population->setProperty("names", names);
        m_population->clear();
        m_population->addItems(names);
    }
    m_model->setGroups(names.isEmpty() ? GroupList()
                                       : (*frame->groups)[size_t(m_population->currentIndex())]);
    if (const auto& groups = m_model->list().groups;
        !groups.empty() && !groups.front().code.empty()) {
        m_table->horizontalHeader()->setSectionResizeMode(
            int(toQt(groups.front().texts).lastIndexOf(toQt(groups.front().code))),
            QHeaderView::ResizeToContents);
    }
    const bool hasBodies =
        !m_model->list().groups.empty() && !m_model->list().groups.front().body.empty();
    m_table->verticalHeader()->setDefaultSectionSize(hasBodies ? GroupsModel::bodySize.height() + 2
                                                               : fontMetrics().height() + 5);
    if (hasBodies) {
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    }
    m_table->setVisible(!names.isEmpty());
    m_hint->setVisible(names.isEmpty());
    highlight();
}

int GroupsPanel::selectedRow() const
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    return rows.isEmpty() ? -1 : m_sorted->mapToSource(rows.front()).row();
}

void GroupsPanel::highlight()
{
    const int row = selectedRow();
    const GroupList& list = m_model->list();
    m_showAll->setEnabled(row >= 0);
    m_place->setVisible(!list.groups.empty() && !list.groups.front().code.empty());
    m_place->setEnabled(row >= 0);
    // Without a selection of its own, it leaves the Muller plot's alone.
    if (!std::exchange(m_highlighting, row >= 0) && row < 0) {
        return;
    }
    m_session.changeRequest([&](FrameRequest& request) {
        request.scene.highlightedPopulation = list.population;
        request.scene.highlightedGroup = row >= 0 ? list.groups[size_t(row)].id : 0;
    });
}

} // namespace biotope
