#include "ui/inspect/species/groups_model.h"
#include "ui/widgets/body_view.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QPainter>

namespace biotope {

namespace {

/// Its body in its colour, or only the colour.
QVariant emblemOf(const GroupList::Group& group)
{
    if (group.body.empty()) {
        return toQColor(group.colour);
    }
    const double ratio = qApp->devicePixelRatio();
    QPixmap picture(GroupsModel::bodySize * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(toQColor(groundColour));
    QPainter painter(&picture);
    paintBody(painter, QRectF({1, 1}, GroupsModel::bodySize - QSize(2, 2)), group.body,
              group.colour, 0.9);
    return picture;
}

} // namespace

void GroupsModel::setGroups(const GroupList& list)
{
    // Ids only grow, so within one run the survivors come first and the newcomers after them.
    const auto survives = [&](const GroupList::Group& group) {
        return std::ranges::binary_search(list.groups, group.id, {}, &GroupList::Group::id);
    };
    std::vector<GroupList::Group>& groups = m_list.groups;
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (!survives(groups[size_t(row)])) {
            beginRemoveRows({}, row, row);
            groups.erase(groups.begin() + row);
            endRemoveRows();
        }
    }
    if (list.population != m_list.population || list.headings != m_list.headings ||
        (!groups.empty() && groups.back().id != list.groups[groups.size() - 1].id)) {
        beginResetModel();
        m_list = list;
        endResetModel();
        return;
    }
    const int survivors = rowCount();
    // Announcing a name that has not changed would undo what the user is typing.
    std::vector<int> renamed;
    for (int row = 0; row < survivors; ++row) {
        if (groups[size_t(row)].name != list.groups[size_t(row)].name) {
            renamed.push_back(row);
        }
    }
    std::copy_n(list.groups.begin(), survivors, groups.begin());
    if (survivors > 0) {
        Q_EMIT dataChanged(index(0, 0), index(survivors - 1, nameColumn() - 1));
    }
    for (const int row : renamed) {
        Q_EMIT dataChanged(index(row, nameColumn()), index(row, nameColumn()));
    }
    if (list.groups.size() > groups.size()) {
        beginInsertRows({}, survivors, int(list.groups.size()) - 1);
        groups = list.groups;
        endInsertRows();
    }
}

QVariant GroupsModel::data(const QModelIndex& index, int role) const
{
    const GroupList::Group& group = m_list.groups[size_t(index.row())];
    if (index.column() == nameColumn()) {
        return role == Qt::DisplayRole || role == Qt::EditRole || role == sortRole
                   ? toQt(group.name)
                   : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return withLocalDecimals(toQt(group.texts[index.column()]));
    case sortRole:
        return group.numbers[size_t(index.column())];
    case Qt::DecorationRole:
        return index.column() == 0 ? emblemOf(group) : QVariant();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignRight | Qt::AlignVCenter);
    default:
        return {};
    }
}

Qt::ItemFlags GroupsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) |
           (index.column() == nameColumn() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool GroupsModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    Q_EMIT named(Names::ofGroup(m_list.population, m_list.groups[size_t(index.row())].id),
                 value.toString());
    return true;
}

QVariant GroupsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? toQt(m_list.headings).value(section, tr("Name"))
               : QVariant();
}

} // namespace biotope
