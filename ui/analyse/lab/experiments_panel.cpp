#include "ui/analyse/lab/experiments_panel.h"
#include "core/lab/sweep_file.h"
#include "core/platform/files.h"
#include "ui/analyse/lab/sweep_form.h"
#include "ui/document/document.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>
#include <nlohmann/json.hpp>

namespace biotope {

ExperimentsPanel::ExperimentsPanel(Session& session, Document& document)
    : m_session(session), m_document(document), m_form(new SweepForm(session)),
      m_bar(new JobBar(m_job, tr("Run"))), m_statistic(narrowComboBox(tr("Statistic"))),
      m_chart(new SweepChart), m_run(wholeBox(tr("Number of the run"), 0, 0, 0)),
      m_runNote(hintLabel()), m_command(new QLineEdit), m_formerWorld(hintLabel()),
      m_outcome(makeResults())
{
    auto* content = new QWidget;
    auto* layout = panelLayout(content);
    layout->addWidget(m_form);
    layout->addWidget(m_bar);
    layout->addWidget(m_outcome, 100);
    QLabel* hint = hintLabel(tr(
        "Runs this world's settings afresh for every value and seed, and plots where they end."));
    layout->addWidget(hint);
    layout->addStretch(1);
    m_outcome->hide();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(250);

    m_replot.setSingleShot(true);
    m_replot.setInterval(250);
    connect(&m_replot, &QTimer::timeout, this, &ExperimentsPanel::showResults);
    connect(&session, &Session::opened, this, [this](const Opened& world) {
        m_formerWorld->setVisible(!m_formerWorld->isHidden() || !world.restarted);
    });
    connect(m_bar, &JobBar::startWanted, this, &ExperimentsPanel::start);
    connect(&m_job, &BackgroundJob::runningChanged, hint, &QWidget::hide);
}

QWidget* ExperimentsPanel::makeResults()
{
    auto* open = new QPushButton(tr("Open This Run"));
    open->setObjectName("openRun");
    QToolButton* copy = iconButton("copy", tr("Copy the command"));
    QToolButton* table = iconButton("table", tr("Save every run as CSV…"));
    table->setObjectName("saveRuns");
    m_statistic->setObjectName("statistic");
    m_run->setObjectName("run");
    m_runNote->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_runNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_command->setObjectName("command");
    m_command->setReadOnly(true);
    m_command->setAccessibleName(tr("The same sweep as a command"));

    auto* outcome = new QWidget;
    auto* layout = new QVBoxLayout(outcome);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    const auto addRow = [layout](std::initializer_list<QWidget*> widgets) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets) {
            row->addWidget(widget, widget == *widgets.begin() ? 1 : 0);
        }
        layout->addLayout(row);
    };
    m_formerWorld->setObjectName("formerWorld");
    layout->addWidget(m_formerWorld);
    addRow({m_statistic, table, m_chart->makeButtons()});
    layout->addWidget(m_chart, 1);
    addRow({m_run, open});
    layout->addWidget(m_runNote);
    addRow({m_command, copy});

    connect(m_statistic, &QComboBox::activated, this, &ExperimentsPanel::showResults);
    connect(m_run, &QSpinBox::valueChanged, &m_replot, qOverload<>(&QTimer::start));
    connect(m_chart, &SweepChart::chosen, this, [this](size_t run) { m_run->setValue(int(run)); });
    connect(open, &QPushButton::clicked, this, &ExperimentsPanel::openRun);
    connect(table, &QToolButton::clicked, this, &ExperimentsPanel::saveTable);
    connect(copy, &QToolButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_command->text()); });
    return outcome;
}

void ExperimentsPanel::start()
{
    if (!m_session.frame()) {
        return;
    }
    reporting(this, [this] {
        m_job.start([this, plan = m_form->plan()] {
            const auto sweep = std::make_shared<const Sweep>(plan);
            m_job.post([this, sweep] { adopt(sweep); });
            sweep->perform(
                sweep->runs(), std::identity(), ThreadPool::availableCores(),
                [this](const Sweep::Rows& rows) {
                    m_job.post([this, row = rows.back()] {
                        m_results.rows[row.run] = row;
                        m_bar->showProgress(m_results.rows.size(), m_results.sweep->runs());
                        if (!m_replot.isActive()) {
                            m_replot.start();
                        }
                    });
                },
                [this](size_t) { return !m_job.stopping(); });
        });
        m_formerWorld->hide();
    });
}

void ExperimentsPanel::adopt(const std::shared_ptr<const Sweep>& sweep)
{
    m_results = {sweep};
    m_formerWorld->setText(tr("These results are of the world that was open before: %1.")
                               .arg(QFileInfo(toQt(sweep->plan().source.name)).fileName()));
    const QString statistic = m_statistic->currentText();
    m_statistic->clear();
    for (const StatisticName& name : sweep->statisticNames()) {
        m_statistic->addItem(toQt(shownName(name.population) + ": " + name.label));
    }
    m_statistic->setCurrentText(statistic);
    m_run->setMaximum(int(sweep->runs()) - 1);
    m_command->setText(toQt(sweep->commandLine("sweep.csv")));
    m_command->setCursorPosition(0);
    m_command->setToolTip(plainTip(m_command->text()));
    m_bar->showProgress(0, sweep->runs());
    m_outcome->setVisible(m_statistic->count() > 0);
    showResults();
}

void ExperimentsPanel::showResults()
{
    if (m_statistic->count() == 0) {
        return;
    }
    const auto statistic = size_t(m_statistic->currentIndex());
    m_chart->plot(m_results, statistic);
    const auto run = size_t(m_run->value());
    const Sweep& sweep = *m_results.sweep;
    QStringList parts{toQt(sweep.describe(run))};
    if (const auto row = m_results.rows.find(run); row != m_results.rows.end()) {
        parts << filled(tr("result %1, hash %2"), roughly(row->second.statistics[statistic]),
                        toQt(row->second.hash).left(12) + "…");
    }
    m_runNote->setText(parts.join(", "));
}

void ExperimentsPanel::openRun()
{
    m_document.open(m_results.sweep->sourceOf(size_t(m_run->value())),
                    [this, last = m_results.sweep->lastStep()] {
                        m_formerWorld->hide();
                        m_session.setTempo(&Tempo::pauseAtStep, last);
                        m_session.setTempo(&Tempo::running, last > 0);
                    });
}

void ExperimentsPanel::saveTable()
{
    if (const QString path = askForSavePath(this, tr("Save the Runs"), "CSV (*.csv)");
        !path.isEmpty()) {
        reporting(this, [&] {
            OutputFile file(toStd(path));
            file.write(m_results.sweep->header());
            HashChain hashes;
            for (const auto& [run, row] : m_results.rows) {
                file.write(m_results.sweep->lines({row}));
                Sweep::addHashes({row}, hashes);
            }
            file.commit();
            Json note = m_results.sweep->note(toStd(QFileInfo(path).fileName()));
            if (m_results.rows.size() == m_results.sweep->runs()) {
                note[HashChain::noteKey] = hashes.digest();
            }
            writeNote(note, toStd(path));
        });
    }
}

} // namespace biotope
