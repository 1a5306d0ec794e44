#include "ui/analyse/lab/fit_panel.h"

#include "core/platform/files.h"
#include "ui/analyse/charts/time_chart.h"
#include "ui/analyse/lab/free_keys_table.h"
#include "ui/analyse/lab/present_world.h"
#include "ui/document/document.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/protected_files.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace biotope {

FitPanel::Result::Result(const Fit& fit) : SearchReport(fit), bands(fit.bands())
{
    QStringList lines;
    for (const Fit::Finding& finding : fit.findings()) {
        const Testbed::Key& key = fit.testbed().keys()[size_t(lines.size())];
        const auto text = [&](double value) {
            return key.parameter->type == ValueType::Real ? Text::number(value, 3)
                                                          : key.parameter->text(value);
        };
        lines << (finding.isIdentified
                      ? filled(FitPanel::tr("%1: %2 (90%: %3 to %4)"), key.title,
                               text(finding.median), text(finding.low), text(finding.high))
                      : filled(FitPanel::tr("%1: the data do not tell"), key.title));
    }
    findings = lines.join('\n');
    if (const auto trial = fit.best()) {
        best = fit.testbed().sourceOf(*trial);
    }
}

FitPanel::FitPanel(Session& session, Document& document)
    : m_session(session), m_document(document), m_file(hintLabel()),
      m_remove(iconButton("remove", tr("Remove the data"))), m_free(new FreeKeysTable(3)),
      m_runs(wholeBox(tr("Runs"), 20, 1000000, 1000)), m_bar(new JobBar(m_job, tr("Fit"))),
      m_findings(plainLabel()), m_remarks(hintLabel()), m_fitting(makeFitting())
{
    auto* choose = new QPushButton(tr("Load Data…"));
    choose->setObjectName("loadData");
    m_remove->setObjectName("removeData");
    auto* top = new QHBoxLayout;
    top->addWidget(m_file, 1);
    top->addWidget(m_remove, 0, Qt::AlignTop);
    top->addWidget(choose, 0, Qt::AlignTop);

    auto* content = new QWidget;
    auto* layout = panelLayout(content);
    layout->addLayout(top);
    layout->addWidget(m_fitting, 100);
    layout->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(250);

    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path =
                askForInputPath(this, tr("Load Data"), tr("Tables (*.csv *.tsv *.txt)"));
            !path.isEmpty()) {
            load(path);
        }
    });
    connect(m_remove, &QToolButton::clicked, this, [this] { adopt({}, {}); });
    connect(m_bar, &JobBar::startWanted, this, &FitPanel::start);
    connect(&session, &Session::scenarioChanged, this,
            [this](const Frame& frame) { m_free->adopt(*frame.scenario); });
    onFrames(session, this, 400, [this] {
        for (TimeChart* chart : findChildren<TimeChart*>()) {
            chart->plot(*m_session.frame());
        }
    });
    adopt({}, {});
}

QWidget* FitPanel::makeFitting()
{
    auto* open = new QPushButton(tr("Open the Best Run"));
    QToolButton* table = iconButton("table", tr("Save the sample as CSV…"));
    open->setObjectName("openBest");
    table->setObjectName("saveSample");
    m_actions = new QWidget;
    auto* actions = new QHBoxLayout(m_actions);
    actions->setContentsMargins(0, 0, 0, 0);
    actions->addWidget(open, 1);
    actions->addWidget(table);

    m_runs->setObjectName("runs");
    m_findings->setObjectName("findings");
    m_findings->setWordWrap(true);
    m_findings->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* running = new QHBoxLayout;
    running->addWidget(m_bar, 1);
    running->addWidget(plainLabel(tr("Runs")));
    running->addWidget(m_runs);

    auto* fitting = new QWidget;
    auto* layout = new QVBoxLayout(fitting);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_free);
    layout->addLayout(running);
    layout->addWidget(m_findings);
    layout->addWidget(m_remarks);
    layout->addWidget(m_actions);
    layout->addLayout(m_charts = new QVBoxLayout, 1);

    connect(open, &QPushButton::clicked, this, [this] {
        m_document.open(m_result.value().best.value(),
                        [this, last = m_target.value().observations.back().step] {
                            m_session.setTempo(&Tempo::pauseAtStep, last);
                            m_session.setTempo(&Tempo::running, last > 0);
                        });
    });
    connect(table, &QToolButton::clicked, this,
            [this] { m_result.value().save(this, tr("Save the Sample")); });
    return fitting;
}

bool FitPanel::load(const QString& path, const std::optional<StatisticName>& charted)
{
    const FramePointer frame = m_session.frame();
    return frame && reporting(this, [&] {
               const double dt = frame->scenario->world.value(worldParameter.dt);
               Target target = Target::parse(readFile(toStd(path), Target::maxBytes), toStd(path),
                                             {*frame->statisticNames, dt, 0, charted});
               ProtectedFiles::of(this)->add(toStd(path));
               m_secondsPerStep = dt;
               adopt(std::move(target), path);
           });
}

void FitPanel::adopt(std::optional<Target> target, const QString& path)
{
    m_job.stop();
    ++m_loads;
    m_target = std::move(target);
    m_path = path;
    m_result.reset();
    m_file->setText(m_target ? QFileInfo(path).fileName()
                             : tr("Drop a CSV file on a chart to see it over the run. It needs a "
                                  "column step or time, and one for each statistic."));
    m_remove->setVisible(m_target.has_value());
    m_fitting->setVisible(m_target.has_value());
    addCharts();
    showResult();
}

void FitPanel::addCharts()
{
    // The Charts panel shows any others.
    constexpr size_t mostCharts = 4;
    qDeleteAll(findChildren<TimeChart*>());
    for (size_t index = 0; m_target && index < std::min(m_target->statistics.size(), mostCharts);
         ++index) {
        const StatisticName& name = m_target->statistics[index];
        const Frame& frame = *m_session.frame();
        const Colour colour = m_session.request().scene.colourOf(
            {name.serial}, frame.scenario->plan(name.serial).kind->appearance.colour);
        const std::string title = shownName(name.population) + ": " + name.label;
        auto* chart =
            new TimeChart({"fit." + name.key(), title, name.label, {{title, colour, name}}});
        chart->keepToData();

        chart->plot(frame);
        m_charts->addWidget(chart, 1);
        connect(chart, &TimeChart::dataDropped, this, &FitPanel::load, Qt::QueuedConnection);
    }
}

void FitPanel::start()
{
    reporting(this, [this] {
        const FitPlan plan{
            {presentSource(*m_session.frame()), m_free->free(), std::uint64_t(m_runs->value())},
            toStd(m_path),
            m_target.value().text(),
            true};
        m_job.start([this, plan, loads = m_loads] {
            Fit fit(plan);
            runInBackground(fit, m_job, [&] {
                m_job.post([this, loads, result = Result(fit)] {
                    if (loads == m_loads) {
                        m_result = result;
                        m_bar->showProgress(result.done, result.runs);
                        showResult();
                    }
                });
            });
        });
    });
}

void FitPanel::showResult()
{
    const auto overlay = std::make_shared<std::map<std::string, ObservedSeries>>();
    const auto seriesOf = [&](size_t statistic) -> ObservedSeries& {
        return (*overlay)[m_target->statistics[statistic].key()];
    };
    for (const auto& [step, statistic, value] :
         m_target ? std::span(m_target->observations) : std::span<Target::Observation>()) {
        seriesOf(statistic).times << double(step) * m_secondsPerStep;
        seriesOf(statistic).values << value;
    }
    for (size_t statistic = 0; m_result && statistic < m_result->bands.size(); ++statistic) {
        const Fit::Band& band = m_result->bands[statistic];
        ObservedSeries& series = seriesOf(statistic);
        for (size_t sample = 0; sample < band.steps.size(); ++sample) {
            series.bandTimes << double(band.steps[sample]) * m_secondsPerStep;
            series.lows << band.values[sample].low;
            series.highs << band.values[sample].high;
        }
    }
    std::erase_if(*overlay, [](const auto& entry) { return entry.second.times.isEmpty(); });
    for (TimeChart* chart : findChildren<TimeChart*>()) {
        chart->showData(overlay);
    }
    Q_EMIT overlayChanged(overlay);

    m_findings->setText(m_result ? m_result->findings : QString());
    m_remarks->setText(m_result   ? m_result->remarks()
                       : m_target ? toQt(joined(m_target->warnings, '\n'))
                                  : QString());
    for (QLabel* label : {m_findings, m_remarks}) {
        label->setVisible(!label->text().isEmpty());
    }
    m_actions->setVisible(m_result && m_result->best);
}

} // namespace biotope
