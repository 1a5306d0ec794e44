#include "ui/analyse/lab/contest_panel.h"
#include "core/history/packed_state.h"
#include "core/run/run.h"
#include "ui/session/population_box.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace biotope {

namespace {

enum class Against : std::uint8_t {
    Naive,
    ReplayableRun,
    File,
    NoHidden, ///< One for each sense follows.
};

/// Those that a kind can meet, in that order.
QStringList rivalsOf(const KindSpec& kind)
{
    const bool thinks = kind.genetics.brain.has_value();
    QStringList rivals{thinks ? ContestPanel::tr("naive brains") : ContestPanel::tr("new founders"),
                       ContestPanel::tr("its own past"), ContestPanel::tr("a saved world")};
    if (thinks) {
        rivals << ContestPanel::tr("itself without hidden neurons");
    }
    if (thinks && !kind.written) {
        return rivals << ContestPanel::tr("itself blind to food")
                      << ContestPanel::tr("itself blind to prey")
                      << ContestPanel::tr("itself blind to threats");
    }
    for (const std::string& sense : kind.genetics.senses) {
        rivals << filled(ContestPanel::tr("itself blind to “%1”"), sense);
    }
    return rivals;
}

} // namespace

/// A contest whose rivals have still to be fetched, from one of these two if from anywhere.
struct ContestPanel::Entry {
    Contest contest;
    std::optional<WorldState> past;
    QString file;
    QString rivals; ///< For the verdict.
};

ContestPanel::ContestPanel(Session& session)
    : m_session(session),
      m_population(new PopulationBox(
          session, [](const KindSpec& kind) { return !kind.genetics.sourcesOfNovelty.empty(); })),
      m_against(narrowComboBox(tr("Against"))),
      m_pastStep(wholeBox(tr("At step"), 0, 2000000000, 0)),
      m_rounds(wholeBox(tr("Rounds"), 2, int(Contest::maxRounds), 10)),
      m_steps(wholeBox(tr("Steps"), 1, 100000000, 3600)),
      m_keepOthers(new QCheckBox(tr("Keep the others evolved"))),
      m_bar(new JobBar(m_job, tr("Run"))), m_verdict(plainLabel()), m_figures(new FactList)
{
    m_against->setObjectName("against");
    const auto offerRivals = [this, shown = std::make_shared<QStringList>()] {
        const FramePointer frame = m_session.frame();
        const PopulationPlan* plan =
            frame ? frame->scenario->find(m_population->chosen()) : nullptr;
        if (const QStringList rivals = plan != nullptr ? rivalsOf(*plan->kind) : QStringList();
            std::exchange(*shown, rivals) != rivals) {
            m_against->clear();
            m_against->addItems(rivals);
        }
    };
    offerRivals();
    connect(&session, &Session::scenarioChanged, this, offerRivals);
    connect(m_population, &QComboBox::activated, this, offerRivals);
    m_rounds->setObjectName("rounds");
    m_steps->setObjectName("steps");
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_pastStep->setEnabled(false);
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_population, m_against, m_pastStep, m_rounds, m_steps}) {
        form->addRow(field->accessibleName(), field);
    }
    auto* layout = panelLayout(this);
    layout->addLayout(form);
    m_keepOthers->setObjectName("keepOthers");
    m_keepOthers->setToolTip(plainTip(tr(
        "Other populations start from the genomes that they have now, and not from random ones.")));
    layout->addWidget(m_keepOthers);
    layout->addWidget(m_bar);
    layout->addWidget(m_verdict);
    layout->addWidget(m_figures);
    layout->addWidget(
        hintLabel(tr("Each round starts this world afresh with half of today's creatures and half "
                     "rivals, and without mutation. A share of 0.5 is a draw.")));
    layout->addStretch(1);
    connect(m_against, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_pastStep->setEnabled(Against(index) == Against::ReplayableRun);
    });
    connect(m_bar, &JobBar::startWanted, this, &ContestPanel::start);
}

void ContestPanel::start()
{
    if (m_population->count() == 0) {
        showProblem(this, tr("Nothing here has a brain."));
        return;
    }
    const auto against = Against(m_against->currentIndex());
    Entry asked{{.population = m_session.frame()->scenario->plan(m_population->chosen()).name,
                 .rounds = size_t(m_rounds->value()),
                 .steps = std::uint64_t(m_steps->value())}};
    asked.rivals = m_against->currentText();
    asked.contest.handicap =
        against == Against::NoHidden ? Contest::Handicap::NoHidden : Contest::Handicap::Naive;
    asked.contest.blind = Blindness(std::max(int(against) - int(Against::NoHidden), 0));
    if (against == Against::File) {
        asked.file = QFileDialog::getOpenFileName(this, tr("Choose the Rivals"), {},
                                                  tr("Worlds (*.biotope)"));
        if (asked.file.isEmpty()) {
            return;
        }
    }
    m_session.ask(
        this,
        [asked, against, keep = m_keepOthers->isChecked(),
         step = std::uint64_t(m_pastStep->value())](const Run& run) {
            Entry entry = asked;
            entry.contest.scenario = run.world().present();
            entry.contest.champions = contestantsOf(run.world(), entry.contest.population);
            if (keep) {
                entry.contest.keepOthers(run.world());
            }
            if (against == Against::ReplayableRun) {
                entry.past = step < run.timeline()->first()
                                 ? run.start()
                                 : unpacked(*run.timeline()
                                                 ->keyframeBefore(run.timeline()->momentOf(step))
                                                 .state);
            }
            return entry;
        },
        [this](const Entry& entry) {
            if (!m_job.running()) {
                m_job.start([this, entry] { hold(entry); });
            }
        });
}

// In the background.
void ContestPanel::hold(Entry entry)
{
    Contest& contest = entry.contest;
    QString rivals = entry.rivals;
    Machine machine(1);
    if (entry.past) {
        contest.rivals = contestantsOf(World(*entry.past, machine), contest.population);
        rivals = tr("its ancestors at step %1").arg(entry.past->step);
    } else if (!entry.file.isEmpty()) {
        const Run run(WorldSource{toStd(entry.file)}, machine);
        contest.rivals =
            at(toStd(entry.file), [&] { return contestantsOf(run.world(), contest.population); });
        rivals = QFileInfo(entry.file).fileName();
    }
    const Contest::Result result = contest.hold(ThreadPool::availableCores(), [&](size_t done) {
        m_job.post([this, done, total = contest.rounds] { m_bar->showProgress(done, total); });
        return !m_job.stopping();
    });
    m_job.post([this, result, rivals, total = contest.rounds] {
        m_bar->showProgress(result.rounds, total);
        if (result.rounds > 0) {
            present(result, rivals);
        }
    });
}

void ContestPanel::present(const Contest::Result& result, const QString& rivals)
{
    const auto [share, low, high, deviation] = result.share;
    m_verdict->setText(filled(low > 0.5    ? tr("Better than %1.")
                              : high < 0.5 ? tr("Worse than %1.")
                                           : tr("No clear difference from %1."),
                              rivals));
    m_figures->setLines({{{toStd(tr("Share of the living")),
                           toStd(withLocalDecimals(toQt(roughly(share)))), float(share)}},
                         {{toStd(tr("95% interval")),
                           toStd(withLocalDecimals(toQt(roughly(low) + " – " + roughly(high))))}},
                         {{toStd(tr("Rounds")), toText(result.rounds)}},
                         {{toStd(tr("Both died out")), toText(result.draws)}}});
}

} // namespace biotope
