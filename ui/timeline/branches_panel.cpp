#include "ui/timeline/branches_panel.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/timeline/journal_controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace biotope {

namespace {

constexpr int branchRole = Qt::UserRole;
constexpr int bookmarkRole = Qt::UserRole + 1;

} // namespace

BranchesPanel::BranchesPanel(Session& session)
    : m_session(session), m_list(new QTreeWidget), m_go(new QPushButton(tr("Go There"))),
      m_compare(new QPushButton(tr("Compare"))), m_rename(new QPushButton(tr("Rename…"))),
      m_remove(new QPushButton(tr("Delete…")))
{
    m_list->setAccessibleName(tr("Branches"));
    m_list->setHeaderLabels({tr("Name"), tr("Begins"), tr("Ends")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setRootIsDecorated(false);
    m_compare->setCheckable(true);
    m_compare->setToolTip(plainTip(tr("Draws this branch in the charts, as dashed lines.")));
    auto* bookmark = new QPushButton(tr("Bookmark…"));

    auto* buttons = new QGridLayout;
    int place = 0;
    for (const auto& [button, name] : {std::pair{m_go, "goThere"},
                                       {m_compare, "compare"},
                                       {m_rename, "renameBranch"},
                                       {m_remove, "deleteBranch"},
                                       {bookmark, "addBookmark"}}) {
        button->setObjectName(name);
        buttons->addWidget(button, place / 2, place % 2);
        ++place;
    }
    buttons->setRowStretch(3, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &BranchesPanel::showButtons);
    connect(m_list, &QTreeWidget::itemActivated, this, &BranchesPanel::go);
    connect(m_go, &QPushButton::clicked, this, &BranchesPanel::go);
    connect(m_compare, &QPushButton::clicked, this, &BranchesPanel::compare);
    connect(m_rename, &QPushButton::clicked, this, &BranchesPanel::rename);
    connect(m_remove, &QPushButton::clicked, this, &BranchesPanel::remove);
    connect(bookmark, &QPushButton::clicked, this,
            [this] { JournalControls::addBookmark(m_session, this); });
    onFrames(session, this, 250, [this] { refresh(); });
    showButtons();
}

BranchesPanel::Target BranchesPanel::targetOf(const QTreeWidgetItem* row)
{
    if (row == nullptr) {
        return {};
    }
    const QVariant step = row->data(0, bookmarkRole);
    return {row->data(0, branchRole).toULongLong(),
            step.isValid() ? std::optional<std::uint64_t>(step.toULongLong()) : std::nullopt};
}

BranchesPanel::Target BranchesPanel::chosen() const
{
    return targetOf(m_list->currentItem());
}

void BranchesPanel::refresh()
{
    const Frame& frame = *m_session.frame();
    if (std::exchange(m_shown, frame.journal) != frame.journal) {
        rebuild(*frame.journal);
    }
    const JournalOutline::Line* present = m_shown->find(m_shown->present);
    m_list->topLevelItem(int(present - m_shown->branches.data()))
        ->setText(2, clockText(double(frame.lastStep) * present->dt));
    showButtons();
}

void BranchesPanel::rebuild(const JournalOutline& journal)
{
    const Target former = chosen();
    m_list->clear();
    const auto add = [&](auto* parent, const QStringList& texts, const Target& target) {
        auto* row = new QTreeWidgetItem(parent, texts);
        row->setData(0, branchRole, qulonglong(target.branch));
        row->setData(0, bookmarkRole,
                     target.bookmark ? QVariant(qulonglong(*target.bookmark)) : QVariant());
        if (target == former) {
            m_list->setCurrentItem(row);
        }
        return row;
    };
    for (const JournalOutline::Line& line : journal.branches) {
        const JournalOutline::Line* parent = journal.find(line.parent);
        const QString fork = clockText(double(line.fork) * line.dt);
        const QString begins = parent != nullptr  ? filled(tr("at %1 of %2"), fork, parent->title)
                               : line.parent != 0 ? fork
                                                  : tr("with a start");
        QTreeWidgetItem* row = add(
            m_list, {toQt(line.title), begins, clockText(double(line.last) * line.dt)}, {line.id});
        if (line.id == journal.present) {
            row->setFont(0, boldOf(font()));
            for (const auto& [step, name] : journal.bookmarks) {
                add(row, {toQt(name), clockText(double(step) * line.dt)}, {line.id, step})
                    ->setForeground(0, palette().link());
            }
            row->setExpanded(true);
        }
    }
}

void BranchesPanel::showButtons()
{
    const Target target = chosen();
    m_go->setEnabled(target.branch != 0);
    m_rename->setEnabled(target.branch != 0);
    m_remove->setEnabled(target.bookmark || (target.branch != 0 && m_shown->branches.size() > 1));
    m_compare->setEnabled(target.branch != 0 && target.branch != m_shown->present);
    m_compare->setChecked(m_compare->isEnabled() &&
                          target.branch == m_session.request().comparedBranch);
}

void BranchesPanel::go()
{
    if (const Target target = chosen(); target.branch != 0) {
        m_session.seek(target.bookmark.value_or(UINT64_MAX), target.branch);
    }
}

void BranchesPanel::compare(bool on)
{
    m_session.changeRequest(
        [&](FrameRequest& request) { request.comparedBranch = on ? chosen().branch : 0; });
}

void BranchesPanel::rename()
{
    const Target target = chosen();
    if (const auto name =
            askForText(this, tr("Rename"), tr("Name:"), m_list->currentItem()->text(0))) {
        m_session.editJournal([target, name](Journal& journal) {
            target.bookmark ? journal.bookmark(target.branch, *target.bookmark, toStd(*name))
                            : journal.rename(target.branch, toStd(*name));
        });
    }
}

void BranchesPanel::remove()
{
    const Target target = chosen();
    const QString name = m_list->currentItem()->text(0);
    if (target.bookmark) {
        if (confirm(this, tr("Delete"), tr("Delete the bookmark “%1”?").arg(name))) {
            m_session.editJournal([target](Journal& journal) {
                journal.bookmark(target.branch, *target.bookmark, {});
            });
        }
    } else if (confirm(this, tr("Delete"),
                       filled(tr("Delete “%1”, which ends at %2? The steps that no other branch "
                                 "shares are lost, and this cannot be undone."),
                              name, m_list->currentItem()->text(2)))) {
        m_session.removeBranch(target.branch);
    }
}

} // namespace biotope
