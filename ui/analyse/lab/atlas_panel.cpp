#include "ui/analyse/lab/atlas_panel.h"

#include "core/run/run.h"
#include "ui/analyse/lab/atlas_form.h"
#include "ui/document/document.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QToolButton>

namespace biotope {

namespace {

constexpr size_t mostPages = 20;

} // namespace

AtlasPanel::Result::Result(const Exploration& exploration, const ExplorePlan& plan)
    : SearchReport(exploration)
{
    const Testbed& testbed = exploration.testbed();
    for (const auto& [bin, elite] : exploration.grid().elites()) {
        Strings lines;
        for (const Testbed::Key& key : testbed.keys()) {
            const double value = elite->trial.values[lines.size()];
            lines.push_back(key.title + ": " +
                            (key.parameter->type == ValueType::Real ? Text::number(value, 3)
                                                                    : key.parameter->text(value)));
        }
        tiles[bin] = {elite->run, elite->outcome.picture, toQt(joined(lines, '\n'))};

        Find& find =
            finds[elite->run] = {testbed.sourceOf(elite->trial), elite->outcome.step, plan};
        find.nearby.source = find.source;
        find.nearby.free = exploration.space().around(elite->trial);
        find.nearby.runs = std::min<std::uint64_t>(plan.runs, 400);
    }
}

AtlasPanel::AtlasPanel(Session& session, Document& document)
    : m_session(session), m_document(document), m_form(new AtlasForm(session)),
      m_bar(new JobBar(m_job, tr("Explore"))), m_wall(new TileWall), m_hint(hintLabel())
{
    auto* options = new QToolButton;
    options->setObjectName("options");
    options->setText(tr("Options"));
    options->setCheckable(true);
    auto* top = new QHBoxLayout;
    top->addWidget(m_bar, 1);
    top->addWidget(options);
    auto* bottom = new QHBoxLayout;
    m_hint->setObjectName("hint");
    bottom->addWidget(m_hint, 1);
    addActions(*bottom);

    auto* layout = panelLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_form);
    layout->addWidget(m_wall, 1);
    layout->addLayout(bottom);
    m_form->hide();

    connect(options, &QToolButton::toggled, m_form, &QWidget::setVisible);
    connect(m_bar, &JobBar::startWanted, this, [this] {
        if (m_session.frame()) {
            reporting(this, [this] { explore(m_form->plan(), m_form->axisTitles()); });
        }
    });
    connect(&m_job, &BackgroundJob::runningChanged, this, &AtlasPanel::beginWaiting,
            Qt::QueuedConnection);
    connect(&m_opening, &BackgroundJob::failed, this,
            [this](const QString& message) { showProblem(this, message); });
    connect(&m_opening, &BackgroundJob::runningChanged, this,
            [this](bool running) { running ? setCursor(Qt::BusyCursor) : unsetCursor(); });
    connect(m_wall, &TileWall::opened, this, &AtlasPanel::open);
    connect(m_wall, &TileWall::itemSelectionChanged, this, [this] {
        if (const auto run = m_wall->chosenRun()) {
            m_chosen = m_pages.back()->result.value().finds.at(*run);
            m_more->setEnabled(!m_chosen->nearby.free.empty());
        }
    });
    showPage();
}

void AtlasPanel::addActions(QBoxLayout& layout)
{
    m_back = makeAction(this, "atlasBack", tr("Back"), {}, {}, [this] {
        m_waiting = nullptr;
        m_job.stop();
        m_pages.pop_back();
        m_chosen.reset();
        showPage();
    });
    m_more = makeAction(this, "moreLikeThis", tr("More Like This"), {}, {},
                        [this] { explore(m_chosen.value().nearby, m_pages.back()->axes); });
    m_save = makeAction(this, "saveAtlas", tr("Save the atlas as CSV…"), {}, "table", [this] {
        m_pages.back()->result.value().save(this, tr("Save the Atlas"));
    });
    for (QAction* action : {m_back, m_more, m_save}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        layout.addWidget(button, 0, Qt::AlignTop);
    }
    m_wall->addAction(m_more);
    m_wall->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void AtlasPanel::explore(const ExplorePlan& plan, const std::array<QString, 2>& axes)
{
    std::erase_if(m_pages,
                  [](const auto& page) { return !page->result || page->result->tiles.empty(); });
    if (m_pages.size() == mostPages) {
        m_pages.erase(m_pages.begin());
    }
    m_waiting = [this, plan,
                 page = m_pages.emplace_back(std::make_shared<Page>(Page{plan.bins, axes}))] {
        Exploration exploration(plan);
        runInBackground(exploration, m_job, [&] {
            m_job.post([this, page, result = Result(exploration, plan)] {
                page->result = result;
                if (page == m_pages.back()) {
                    showPage();
                }
            });
        });
    };
    m_chosen.reset();
    m_job.stop();
    showPage();
    beginWaiting();
}

void AtlasPanel::beginWaiting()
{
    if (m_waiting && !m_job.running()) {
        m_job.start(std::exchange(m_waiting, nullptr));
    }
}

void AtlasPanel::showPage()
{
    const Page* page = m_pages.empty() ? nullptr : m_pages.back().get();
    const Result* result = page != nullptr && page->result ? &*page->result : nullptr;
    {
        const QSignalBlocker quiet(m_wall);
        m_wall->showTiles(page != nullptr ? page->bins : 6,
                          result != nullptr ? result->tiles : decltype(Result::tiles)());
    }
    QStringList lines{
        page == nullptr
            ? tr("Explore tries hundreds of settings, and keeps the worlds that look most unlike.")
            : filled(tr("Across: %1. Upward: %2. A click opens a world."), page->axes[0],
                     page->axes[1])};
    if (result != nullptr) {
        m_bar->showProgress(result->done, result->runs);
        lines << result->remarks();
    }
    m_hint->setText(lines.join('\n').trimmed());
    m_back->setEnabled(m_pages.size() > 1);
    m_more->setEnabled(m_chosen && !m_chosen->nearby.free.empty());
    m_save->setEnabled(result != nullptr && !result->tiles.empty());
}

// It opens as its tile shows it, with its past.
void AtlasPanel::open(size_t run)
{
    m_opening.start(
        [this, find = m_pages.back()->result.value().finds.at(run), click = ++m_clicks] {
            Machine machine(ThreadPool::availableCores());
            Run found(find.source, machine);
            found.keepTimeline(Journal::fileBudget);
            for (found.observe(); found.world().steps() < find.step; found.observe()) {
                if (click != m_clicks || m_opening.stopping()) {
                    return;
                }
                found.step();
            }
            m_opening.post([this, click, bytes = encodeSnapshot(found.snapshot(), machine.pool)] {
                if (click == m_clicks) {
                    m_document.open({.name = ":/atlas.biotope", .text = bytes},
                                    [this] { m_session.setTempo(&Tempo::running, true); });
                }
            });
        });
}

} // namespace biotope
