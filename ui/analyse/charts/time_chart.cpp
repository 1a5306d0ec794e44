#include "ui/analyse/charts/time_chart.h"
#include "core/history/history.h"
#include "core/io/codecs/csv.h"
#include "core/platform/paths.h"
#include "core/run/live/frame.h"
#include "ui/session/mark_colour.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QMimeData>
#include <QToolButton>
#include <qcustomplot.h>

namespace biotope {

namespace {

/// At powers of ten, and at three times them where there is room. QCustomPlot's own turn linear
/// over a short range, and leave the lower curves without a label.
QSharedPointer<QCPAxisTicker> logarithmicTicks(const QCPRange& range)
{
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    const double decades = std::log10(range.upper / range.lower);
    for (int decade = 0; decade <= decades; decade += 1 + int(decades / 5)) {
        const double power = range.lower * std::pow(10, decade);
        ticks->addTick(power, QString::number(power, 'g', 8));
        if (decades < 2) {
            ticks->addTick(3 * power, QString::number(3 * power, 'g', 8));
        }
    }
    return ticks;
}

} // namespace

TimeChart::TimeChart(ChartPlan plan) : m_plan(std::move(plan)), m_plot(new QCustomPlot)
{
    setObjectName(m_plan.id);
    setAccessibleName(m_plan.title);
    QString heading = "<b>" + m_plan.title.toHtmlEscaped() + "</b>";
    for (const ChartPlan::Curve& curve : m_plan.curves) {
        if (m_plan.curves.size() > 1) {
            heading += toQt(filled(" &nbsp;<span style='color:%1'>■</span>&nbsp;%2",
                                   toStd(curve.colour.name()), toStd(curve.label.toHtmlEscaped())));
        }
    }
    addGraphs();
    auto* title = new QLabel(heading);
    title->setTextFormat(Qt::RichText);
    title->setWordWrap(true);

    m_plot->yAxis->setNumberPrecision(8);
    auto clock = QSharedPointer<QCPAxisTickerTime>::create();
    clock->setTickCount(2);
    m_plot->xAxis->setTicker(clock);
    m_plot->axisRect()->setMinimumMargins({4, 6, 14, 4});
    m_plot->setMinimumSize(170, 80);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 0);
    layout->setSpacing(0);
    QToolButton* exportButton = makeExportButton();
    exportButton->setIconSize({12, 12});
    auto* top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(exportButton, 0, Qt::AlignTop);
    layout->addLayout(top);
    layout->addWidget(m_plot, 1);
    colourLikeTheTheme(*m_plot);
}

void TimeChart::addGraphs()
{
    // All the bands lie under all the lines.
    m_plot->addLayer("bands", m_plot->layer("main"), QCustomPlot::limBelow);
    for (const ChartPlan::Curve& curve : m_plan.curves) {
        QColor shade = curve.colour;
        shade.setAlpha(22);
        for (const auto& edges : curve.bands) {
            QCPGraph* low = m_plot->addGraph();
            QCPGraph* high = m_plot->addGraph();
            high->setBrush(shade);
            high->setChannelFillGraph(low);
            high->setLayer("bands");
            low->setPen(Qt::NoPen);
            high->setPen(Qt::NoPen);
            m_statistics.insert(m_statistics.end(), edges.begin(), edges.end());
            shade.setAlpha(60);
        }
        // Qt draws lines of one pixel many times faster than wider ones.
        QCPGraph* line = m_plot->addGraph();
        line->setPen(QPen(curve.colour, 1));
        line->setName(curve.label);
        line->setProperty("isCurve", true);
        m_statistics.push_back(curve.middle);
    }
    for (const ChartPlan::Curve& curve : m_plan.curves) {
        m_plot->addGraph()->setPen(QPen(curve.colour, 1, Qt::DashLine));
    }
}

void TimeChart::showData(DataOverlay overlay)
{
    setAcceptDrops(true);
    m_overlay = std::move(overlay);
    if (const auto frame = m_frame) {
        plot(*frame);
    }
}

void TimeChart::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> files = event->mimeData()->urls();
    if (files.size() == 1 &&
        contains({"csv", "tsv", "txt"}, extensionOf(toStd(files.front().toLocalFile())))) {
        event->acceptProposedAction();
    }
}

void TimeChart::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    Q_EMIT dataDropped(event->mimeData()->urls().value(0).toLocalFile(),
                       m_plan.curves.front().middle);
}

std::optional<QRectF> TimeChart::plotOverlay()
{
    while (size_t(m_plot->graphCount()) > m_statistics.size() + m_plan.curves.size()) {
        m_plot->removeGraph(m_plot->graphCount() - 1);
    }
    std::optional<QRectF> extent;
    for (const ChartPlan::Curve& curve : m_plan.curves) {
        if (!m_overlay || !m_overlay->contains(curve.middle.key())) {
            continue;
        }
        const ObservedSeries& series = m_overlay->at(curve.middle.key());
        const auto add = [this](const QList<double>& times, const QList<double>& values) {
            QCPGraph* graph = m_plot->addGraph();
            graph->setData(times, values, true);
            graph->setPen(Qt::NoPen);
            return graph;
        };
        QColor shade = curve.colour;
        shade.setAlpha(70);
        QCPGraph* low = add(series.bandTimes, series.lows);
        QCPGraph* high = add(series.bandTimes, series.highs);
        high->setObjectName("band");
        high->setBrush(shade);
        high->setChannelFillGraph(low);
        high->setLayer("bands");
        QCPGraph* dots = add(series.times, series.values);
        dots->setObjectName("data");
        dots->setScatterStyle({QCPScatterStyle::ssCircle, colours().text().color(), curve.colour,
                               isOnPaper() ? 7.0 : 5.0});

        // A wide band may leave the chart, which stays on the data while that closes in.
        const auto [least, most] = std::ranges::minmax(series.values);
        const double room = (most - least) / 4;
        const QRectF own(QPointF(0, least < 0 ? least - room : 0),
                         QPointF(series.times.back(), most + room));
        extent = extent ? extent->united(own) : own;
    }
    return extent;
}

std::unique_ptr<Figure> TimeChart::forPaper() const
{
    ChartPlan plan = m_plan;
    for (ChartPlan::Curve& curve : plan.curves) {
        curve.colour = QColor::fromHslF(curve.colour.hslHueF(), curve.colour.hslSaturationF(),
                                        std::min(curve.colour.lightnessF(), 0.42F));
    }
    auto copy = std::make_unique<TimeChart>(plan);
    copy->putOnPaper();
    copy->m_overlay = m_overlay;
    copy->m_keepsToData = m_keepsToData;
    if (m_frame) {
        copy->plot(*m_frame);
    }
    copy->dressForPaper();
    return copy;
}

void TimeChart::dressForPaper()
{
    m_plot->legend->clearItems();
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        if (QCPGraph* graph = m_plot->graph(index); graph->property("isCurve").toBool()) {
            graph->setPen(QPen(graph->pen().color(), 2));
            graph->addToLegend();
        }
    }
    m_plot->xAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
    m_plot->xAxis->setLabel(tr("Simulated time (s)"));
    m_plot->yAxis->setLabel(m_plan.axis);
    dressPlotForPaper(*m_plot, m_plan.title, m_plan.curves.size() > 1);
}

QString TimeChart::table() const
{
    // Scripts know the columns of the means and the extremes by their places.
    std::vector<StatisticName> columns = m_statistics;
    std::ranges::stable_partition(columns, [](const StatisticName& name) { return !name.extra; });
    const History* history = m_frame ? m_frame->history.get() : nullptr;
    QString text = "step,time";
    for (const StatisticName& statistic : columns) {
        text += toQt(',' + csvText(statistic.key()));
    }
    for (size_t sample = 0; history != nullptr && sample < history->steps().size() &&
                            history->steps()[sample] <= double(m_frame->step);
         ++sample) {
        const double step = history->steps()[sample];
        text += toQt(filled("\n%1,%2", step, step * m_secondsPerStep));
        for (const StatisticName& statistic : columns) {
            const auto series = history->series(statistic.address());
            text += toQt(',' + cellOf(series.empty() ? noValue : series[sample]));
        }
    }
    return text + '\n';
}

void TimeChart::markMoments(const Frame& frame)
{
    m_plot->clearItems();
    const auto line = [&](std::uint64_t step, const QPen& pen, double top) {
        auto* item = new QCPItemLine(m_plot);
        item->setPen(pen);
        for (const auto& [end, height] : {std::pair{item->start, top}, {item->end, 1.0}}) {
            end->setTypeY(QCPItemPosition::ptAxisRectRatio);
            end->setCoords(double(step) * m_secondsPerStep, height);
        }
    };
    // More would only be a smear.
    constexpr size_t maxMarks = 100;
    const auto& marks = frame.journal->marks;
    for (const Timeline::Mark& mark : std::span(marks).last(std::min(marks.size(), maxMarks))) {
        line(mark.moment.step, QPen(markColour(mark.cause), 2), 0.9);
    }
    const Habitat& habitat = frame.present->habitat;
    for (const Event& event :
         std::span(habitat.events).last(std::min(habitat.events.size(), maxMarks))) {
        line(std::uint64_t(event.at), QPen(scheduleColour(), 1, Qt::DotLine), 0);
    }
    if (!habitat.cycles.empty()) {
        shadeHighSeasons(habitat.cycles.front(), double(frame.lastStep));
    }
    markLimits(*frame.history);
    if (!isOnPaper()) {
        line(frame.step, QPen(palette().text(), 1), 0);
    }
}

void TimeChart::markLimits(const History& history)
{
    const std::vector<double>& steps = history.steps();
    // Nearer than this, two bars could not be told apart.
    const size_t gap = 1 + steps.size() / 100;
    const auto place = [this](QCPItemPosition& end, double step, double pixels) {
        end.setTypeY(QCPItemPosition::ptAbsolute);
        end.setCoords(step * m_secondsPerStep, pixels);
    };
    auto* top = new QCPItemTracer(m_plot);
    top->setVisible(false);
    top->position->setType(QCPItemPosition::ptAxisRectRatio);
    int bars = 0;
    for (const ChartPlan::Curve& curve : m_plan.curves) {
        const auto refused = curve.middle.name == "count"
                                 ? history.series({curve.middle.serial, refusedBirthsKey})
                                 : std::span<const double>();
        QCPItemLine* bar = nullptr;
        for (size_t sample = 1, last = 0; sample < refused.size(); ++sample) {
            if (!(refused[sample] > refused[sample - 1])) {
                continue;
            }
            bars += bar == nullptr ? 1 : 0;
            if (bar == nullptr || sample > last + gap) {
                bar = new QCPItemLine(m_plot);
                bar->setObjectName("limit");
                bar->setPen(QPen(curve.colour, 3));
                bar->start->setParentAnchorY(top->position);
                bar->end->setParentAnchorY(top->position);
                place(*bar->start, steps[sample - 1], 4 * bars - 2);
            }
            place(*bar->end, steps[sample], 4 * bars - 2);
            last = sample;
        }
    }
    if (bars > 0) {
        auto* note = new QCPItemText(m_plot);
        note->setText(tr("Largest count reached"));
        note->setFont(m_plot->yAxis->tickLabelFont());
        note->setColor(colours().text().color());
        QColor backing = colours().base().color();
        backing.setAlpha(190);
        note->setBrush(backing);
        note->setPositionAlignment(Qt::AlignTop | Qt::AlignLeft);
        note->position->setParentAnchor(top->position);
        note->position->setCoords(3, 4 * bars + 1);
    }
    m_plot->setToolTip(bars > 0 ? plainTip(tr("Under a bar, the largest count refuses births. It "
                                              "then sets the numbers, and food and death do not."))
                                : QString());
}

void TimeChart::shadeHighSeasons(const Cycle& cycle, double lastStep)
{
    // More would only be a smear.
    constexpr int maxSeasons = 40;
    const double seasons = lastStep / cycle.period + 2;
    QColor shade = scheduleColour();
    shade.setAlpha(30);
    for (int season = 0; seasons < maxSeasons && season < seasons; ++season) {
        const double begins = (season - cycle.phase) * cycle.period * m_secondsPerStep;
        auto* band = new QCPItemRect(m_plot);
        band->setLayer("background");
        band->setPen(Qt::NoPen);
        band->setBrush(shade);
        band->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
        band->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
        band->topLeft->setCoords(begins, 0);
        band->bottomRight->setCoords(begins + cycle.period * m_secondsPerStep / 2, 1);
    }
}

void TimeChart::plot(const Frame& frame)
{
    // Without its picture, which would be dear to copy or to hold back.
    m_frame = std::make_shared<Frame>();
    static_cast<Summary&>(*m_frame) = frame;
    m_frame->step = frame.step;
    m_frame->time = frame.time;
    m_frame->lastStep = frame.lastStep;
    m_secondsPerStep = frame.scenario->world.value(worldParameter.dt);
    const double secondsPerStep = m_secondsPerStep;
    double lastTime = frame.time;
    QCPRange values(0, 0);
    double least = std::numeric_limits<double>::infinity();
    double minPeak = least;
    const std::optional<QRectF> observed = plotOverlay();
    double end = std::numeric_limits<double>::infinity();
    if (observed) {
        end = m_keepsToData ? 1.02 * observed->right() : end;
        lastTime = std::max(lastTime, observed->right());
        values.expand({observed->top(), observed->bottom()});
    }
    for (int index = 0; size_t(index) < m_statistics.size() + m_plan.curves.size(); ++index) {
        const bool own = size_t(index) < m_statistics.size();
        const History* history = own ? frame.history.get() : frame.compared.get();
        if (history == nullptr) {
            m_plot->graph(index)->data()->clear();
            continue;
        }
        const std::vector<double>& steps = history->steps();
        const double dt = own ? secondsPerStep : frame.comparedDt;
        lastTime = std::max(lastTime, steps.empty() ? 0 : steps.back() * dt);
        const auto series =
            history->series((own ? m_statistics[size_t(index)]
                                 : m_plan.curves[size_t(index) - m_statistics.size()].middle)
                                .address());
        QVector<QCPGraphData> points;
        double peak = noValue;
        for (size_t sample = 0; sample < series.size(); ++sample) {
            // A point without a value breaks the line.
            points.append({steps[sample] * dt, series[sample]});
            if (hasValue(series[sample]) && steps[sample] * dt <= end) {
                peak = std::fmax(peak, series[sample]);
                values.expand(series[sample]);
                least = std::min(least, series[sample]);
            }
        }
        m_plot->graph(index)->data()->set(points, true);
        minPeak = std::fmin(minPeak, peak);
    }
    markMoments(frame);

    const std::vector<double>& steps = frame.history->steps();
    const double first = steps.empty() ? 0 : steps.front() * secondsPerStep;
    m_latest = steps.empty() ? 0 : steps.back() * secondsPerStep;
    lastTime = std::min(lastTime, end);
    m_plot->xAxis->setRange(first, std::max(lastTime, first + (observed ? secondsPerStep : 10)));
    m_plot->xAxis->ticker().staticCast<QCPAxisTickerTime>()->setTimeFormat(
        lastTime < 3600 ? "%m:%s" : "%h:%m:%s");
    // Thirty hawks would lie flat under twenty thousand starlings.
    const bool logarithmic = !observed && minPeak >= 1 && values.upper > 6 * minPeak;
    m_plot->yAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (logarithmic) {
        m_plot->yAxis->setRange(std::pow(10, std::floor(std::log10(std::max(least, 1.0)))),
                                1.5 * values.upper);
        m_plot->yAxis->setTicker(logarithmicTicks(m_plot->yAxis->range()));
    } else {
        m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
        m_plot->yAxis->ticker()->setTickCount(3);
        m_plot->yAxis->setRange(values.lower,
                                values.size() > 0 ? values.upper + 0.04 * values.size() : 1);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace biotope
