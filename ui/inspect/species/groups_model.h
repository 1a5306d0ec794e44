#pragma once

#include "core/run/live/frame.h"

#include <QAbstractTableModel>
#include <QSize>

namespace biotope {

/// A population's groups. A group keeps its row while it lives, so selections and sorting hold.
class GroupsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr QSize bodySize{72, 36};
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setGroups(const GroupList& list);
    const GroupList& list() const { return m_list; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_list.groups.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : nameColumn() + 1;
    }
    /// The last, which the user may type in.
    int nameColumn() const { return int(m_list.headings.size()); }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void named(const biotope::Names::Key& key, const QString& name);

private:
    GroupList m_list;
};

} // namespace biotope
