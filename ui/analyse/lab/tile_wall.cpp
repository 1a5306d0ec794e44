#include "ui/analyse/lab/tile_wall.h"

#include "core/picture/scene.h"
#include "ui/widgets/images.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace biotope {

namespace {

constexpr int runRole = Qt::UserRole;

class TilePainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect room = option.rect.adjusted(1, 1, -1, -1);
        const auto picture = index.data(Qt::DecorationRole).value<QPixmap>();
        painter->fillRect(room, option.palette.alternateBase());
        if (picture.isNull()) {
            return;
        }
        // Its middle fills the tile.
        QRect part({}, room.size().scaled(picture.size(), Qt::KeepAspectRatio));
        part.moveCenter(picture.rect().center());
        painter->save();
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawPixmap(room, picture, part);
        if ((option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) != 0) {
            painter->setPen(QPen(option.palette.highlight(),
                                 option.state.testFlag(QStyle::State_Selected) ? 4 : 2));
            painter->drawRect(room.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }
};

} // namespace

TileWall::TileWall()
{
    setObjectName("tiles");
    setAccessibleName(tr("Worlds"));
    setItemDelegate(new TilePainter(this));
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(8);
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->hide();
    }
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setMinimumSize(220, 160);
    connect(this, &QTableWidget::itemClicked, this, [this](const QTableWidgetItem* tile) {
        Q_EMIT opened(tile->data(runRole).toULongLong());
    });
}

void TileWall::showTiles(int bins, const std::map<Bin, Tile>& tiles)
{
    const auto chosen = chosenRun();
    std::map<size_t, QVariant> known;
    for (int cell = 0; cell < rowCount() * columnCount(); ++cell) {
        if (const QTableWidgetItem* tile = item(cell / columnCount(), cell % columnCount())) {
            known[tile->data(runRole).toULongLong()] = tile->data(Qt::DecorationRole);
        }
    }
    setRowCount(bins);
    setColumnCount(bins);
    clearSelection();
    for (int cell = 0; cell < bins * bins; ++cell) {
        const int row = cell / bins;
        const int column = cell % bins;
        const auto found = tiles.find({column, bins - 1 - row});
        if (found == tiles.end()) {
            delete takeItem(row, column);
            continue;
        }
        // A tile that stays in its place is kept, so that a click on it is not lost.
        if (item(row, column) == nullptr) {
            setItem(row, column, new QTableWidgetItem);
        }
        const auto& [run, picture, description] = found->second;
        QTableWidgetItem& tile = *item(row, column);
        const bool isKnown = known.contains(run) && std::ranges::count(m_pictures, picture) > 0;
        tile.setData(runRole, qulonglong(run));
        tile.setData(Qt::DecorationRole,
                     isKnown ? known[run] : QPixmap::fromImage(viewOf(*picture).copy()));
        tile.setData(Qt::AccessibleTextRole, description);
        tile.setToolTip(plainTip(description));
        if (run == chosen && isKnown) {
            setCurrentItem(&tile);
        }
    }
    m_pictures.clear();
    for (const auto& [bin, tile] : tiles) {
        m_pictures.push_back(tile.picture);
    }
}

std::optional<size_t> TileWall::chosenRun() const
{
    const QList<QTableWidgetItem*> chosen = selectedItems();
    return chosen.isEmpty() ? std::nullopt
                            : std::optional<size_t>(chosen.front()->data(runRole).toULongLong());
}

void TileWall::keyPressEvent(QKeyEvent* event)
{
    if (const auto run = chosenRun();
        run && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT opened(*run);
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

} // namespace biotope
