#pragma once

#include "core/lab/search/exploration.h"
#include "ui/analyse/lab/search_in_background.h"
#include "ui/analyse/lab/tile_wall.h"

class QBoxLayout;
class QLabel;

namespace biotope {

class AtlasForm;
class Document;
class JobBar;
class Session;

/// Fills a wall with unlike worlds that the open one's rules can make, in the background.
class AtlasPanel : public QWidget {
    Q_OBJECT

public:
    AtlasPanel(Session& session, Document& document);

private:
    /// One tile's world.
    struct Find {
        WorldSource source;
        std::uint64_t step;
        ExplorePlan nearby;
    };
    struct Result : SearchReport {
        Result(const Exploration& exploration, const ExplorePlan& plan);

        std::map<TileWall::Bin, TileWall::Tile> tiles;
        std::map<size_t, Find> finds; ///< By their runs.
    };
    struct Page {
        int bins;
        std::array<QString, 2> axes;
        std::optional<Result> result;
    };

    void addActions(QBoxLayout& layout);
    /// It replaces any search that is under way.
    void explore(const ExplorePlan& plan, const std::array<QString, 2>& axes);
    void beginWaiting();
    void showPage();
    void open(size_t run);

    Session& m_session;
    Document& m_document;
    std::vector<std::shared_ptr<Page>> m_pages; ///< Back leads from the last to the first.
    std::function<void()> m_waiting;            ///< Work for when the job has stopped.
    std::optional<Find> m_chosen;               ///< It stays when a better run takes its tile.
    std::atomic<size_t> m_clicks = 0;           ///< Only the latest opens its world.
    BackgroundJob m_job;
    BackgroundJob m_opening;

    AtlasForm* m_form;
    JobBar* m_bar;
    TileWall* m_wall;
    QLabel* m_hint;
    QAction* m_more = nullptr;
    QAction* m_back = nullptr;
    QAction* m_save = nullptr;
};

} // namespace biotope
