#pragma once

#include <QTableWidget>

namespace biotope {

struct Image;

/// A square grid of pictures that fills its room, with the first axis to the right and the second
/// upward.
class TileWall : public QTableWidget {
    Q_OBJECT

public:
    using Bin = std::array<int, 2>;
    struct Tile {
        size_t run;
        std::shared_ptr<const Image> picture;
        QString description;
    };

    TileWall();

    /// The choice follows its run to another bin, and ends when that is replaced.
    void showTiles(int bins, const std::map<Bin, Tile>& tiles);
    std::optional<size_t> chosenRun() const;

Q_SIGNALS:
    /// By a click, or by Return.
    void opened(size_t run);

private:
    void keyPressEvent(QKeyEvent* event) override;

    std::vector<std::shared_ptr<const Image>> m_pictures; ///< Those that are shown.
};

} // namespace biotope
