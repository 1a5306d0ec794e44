#include "ui/analyse/charts/time_chart.h"
#include "core/history/history.h"
#include "core/io/codecs/csv.h"
#include "core/platform/paths.h"
#include "core/run/live/frame.h"
#include "ui/analyse/charts/chart_marks.h"
#include "ui/analyse/charts/trial_curves.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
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

TimeChart::TimeChart(ChartPlan plan)
    : m_plan(std::move(plan)), m_plot(new QCustomPlot), m_heading(new QLabel)
{
    setObjectName(toQt(m_plan.id));
    setAccessibleName(toQt(m_plan.title));
    m_heading->setObjectName("heading");
    m_heading->setTextFormat(Qt::RichText);
    m_heading->setWordWrap(true);
    m_heading->setContextMenuPolicy(Qt::NoContextMenu);
    connect(
        m_heading, &QLabel::linkActivated, this,
        [this](const QString& curve) { toggleCurve(curve.toUInt()); }, Qt::QueuedConnection);
    showHeading();

    // All the bands lie under all the lines.
    m_plot->addLayer("bands", m_plot->layer("main"), QCustomPlot::limBelow);
    m_plot->yAxis->setNumberPrecision(8);
    auto clock = QSharedPointer<QCPAxisTickerTime>::create();
    clock->setTickCount(2);
    m_plot->xAxis->setTicker(clock);
    m_plot->axisRect()->setMinimumMargins({4, 6, 14, 4});
    m_plot->setMinimumSize(leastPlotSize);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setSelectionRectMode(QCP::srmCustom);
    connect(m_plot->selectionRect(), &QCPSelectionRect::accepted, this,
            [this](const QRect& dragged) {
                const QCPRange time = m_plot->selectionRect()->range(m_plot->xAxis);
                if (std::abs(dragged.width()) > 8) {
                    zoomTo(Range{time.lower, time.upper});
                }
            });
    connect(m_plot, &QCustomPlot::mouseWheel, this, &TimeChart::wheelEvent);
    connect(
        m_plot, &QCustomPlot::mouseDoubleClick, this,
        [this] { isZoomed() ? zoomTo(std::nullopt) : enlarge(); }, Qt::QueuedConnection);

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(makeButtons(12), 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_plot, 1);
    colourLikeTheTheme(*m_plot);
}

void TimeChart::showHeading()
{
    QString text =
        "<b>" + (title().isEmpty() ? toQt(m_plan.title) : title()).toHtmlEscaped() + "</b>";
    for (size_t index = 0; m_plan.curves.size() > 1 && index < m_plan.curves.size(); ++index) {
        const ChartPlan::Curve& curve = m_plan.curves[index];
        text +=
            toQt(filled(" &nbsp;<a href='%1' style='text-decoration:none; color:%2'>"
                        "<span style='color:%3'>%4</span>&nbsp;%5</a>",
                        index, colours().text().color().name(), hexOf(curve.colour),
                        m_hidden.contains(index) ? "□" : "■", toQt(curve.label).toHtmlEscaped()));
    }
    m_heading->setText(text);
}

void TimeChart::addToMenu(QMenu& menu)
{
    const auto add = [&](const QString& name, const QString& text, bool on, const auto& slot) {
        QAction* action = menu.addAction(text, this, slot);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(on);
    };
    add("logarithmic", tr("&Logarithmic Axis"), m_isLogarithmic, [this](bool on) {
        m_isLogarithmic = on;
        redraw();
    });
    menu.addSeparator();
    for (size_t index = 0; m_plan.curves.size() > 1 && index < m_plan.curves.size(); ++index) {
        add(QString("curve.%1").arg(index), plainCaption(toQt(m_plan.curves[index].label)),
            !m_hidden.contains(index), [this, index] { toggleCurve(index); });
    }
}

void TimeChart::toggleCurve(size_t curve)
{
    if (m_hidden.erase(curve) == 0) {
        m_hidden.insert(curve);
    }
    redraw();
}

std::vector<ChartPlan::Curve> TimeChart::shownCurves() const
{
    std::vector<ChartPlan::Curve> curves;
    for (size_t index = 0; index < m_plan.curves.size(); ++index) {
        if (!m_hidden.contains(index)) {
            curves.push_back(m_plan.curves[index]);
        }
    }
    return curves;
}

void TimeChart::showData(DataOverlay overlay)
{
    setAcceptDrops(true);
    m_overlay = std::move(overlay);
    redraw();
}

void TimeChart::showTrials(std::vector<LessonTrial> trials, std::uint64_t lastStep)
{
    m_trials = std::move(trials);
    m_lastStep = lastStep;
    redraw();
}

void TimeChart::resizeEvent(QResizeEvent* /*event*/)
{
    if (!isOnPaper()) {
        m_plot->xAxis->ticker()->setTickCount(std::max(2, width() / 130));
        redraw();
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

std::optional<QRectF> TimeChart::plotOverlay(const std::vector<ChartPlan::Curve>& curves)
{
    std::optional<QRectF> extent;
    for (const ChartPlan::Curve& curve : curves) {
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
        QColor shade = toQColor(curve.colour);
        shade.setAlpha(70);
        QCPGraph* low = add(series.bandTimes, series.lows);
        QCPGraph* high = add(series.bandTimes, series.highs);
        high->setObjectName("band");
        high->setBrush(shade);
        high->setChannelFillGraph(low);
        high->setLayer("bands");
        QCPGraph* dots = add(series.times, series.values);
        dots->setObjectName("data");
        dots->setScatterStyle({QCPScatterStyle::ssCircle, colours().text().color(),
                               toQColor(curve.colour), isOnPaper() ? 7.0 : 5.0});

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
    plan.curves = shownCurves();
    for (ChartPlan::Curve& curve : plan.curves) {
        const QColor light = toQColor(curve.colour);
        curve.colour = toColour(QColor::fromHslF(light.hslHueF(), light.hslSaturationF(),
                                                 std::min(light.lightnessF(), 0.42F)));
    }
    auto copy = std::make_unique<TimeChart>(plan);
    copy->putOnPaper();
    copy->viewLike(*this);
    copy->m_frame = m_frame;
    copy->m_overlay = m_overlay;
    copy->m_keepsToData = m_keepsToData;
    copy->m_isLogarithmic = m_isLogarithmic;
    copy->showTrials(m_trials, 0);
    copy->dressForPaper();
    return copy;
}

void TimeChart::dressForPaper()
{
    m_plot->legend->clearItems();
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        if (QCPGraph* graph = m_plot->graph(index); graph->objectName() == "curve") {
            graph->addToLegend();
        }
    }
    m_plot->xAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
    m_plot->xAxis->setLabel(tr("Simulated time (s)"));
    m_plot->yAxis->setLabel(toQt(m_plan.axis));
    dressPlotForPaper(*m_plot, toQt(m_plan.title), m_plan.curves.size() > 1 || !m_trials.empty());
    for (const LessonTrial& trial : m_trials) {
        auto* key = new QCPTextElement(m_plot, toQt(trial.label()), font());
        key->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
        key->setMargins({66, 0, 8, &trial == &m_trials.back() ? 8 : 0});
        m_plot->plotLayout()->addElement(m_plot->plotLayout()->rowCount(), 0, key);
    }
}

QString TimeChart::table() const
{
    // Scripts know the columns of the means and the extremes by their places.
    StatisticNames columns;
    for (const ChartPlan::Curve& curve : m_plan.curves) {
        for (const auto& edges : curve.bands) {
            columns.insert(columns.end(), edges.begin(), edges.end());
        }
        columns.push_back(curve.middle);
    }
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

QCPGraph* TimeChart::addSeries(const History& history, const StatisticName& statistic,
                               double secondsPerStep)
{
    const auto series = history.series(statistic.address());
    QVector<QCPGraphData> points;
    for (size_t sample = 0; sample < series.size(); ++sample) {
        // A point without a value breaks the line.
        points.append({history.steps()[sample] * secondsPerStep, series[sample]});
    }
    QCPGraph* graph = m_plot->addGraph();
    graph->data()->set(points, true);
    graph->setPen(Qt::NoPen);
    return graph;
}

void TimeChart::plotCurve(const ChartPlan::Curve& curve)
{
    QColor shade = toQColor(curve.colour);
    shade.setAlpha(22);
    for (const auto& edges : curve.bands) {
        QCPGraph* low = addSeries(*m_frame->history, edges[0], m_secondsPerStep);
        QCPGraph* high = addSeries(*m_frame->history, edges[1], m_secondsPerStep);
        high->setBrush(shade);
        high->setChannelFillGraph(low);
        high->setLayer("bands");
        shade.setAlpha(60);
    }
    // Qt draws lines of one pixel many times faster than wider ones, which matters in a long run.
    const bool isWide = isOnPaper() || m_frame->history->steps().size() < 500;
    QCPGraph* line = addSeries(*m_frame->history, curve.middle, m_secondsPerStep);
    line->setPen(QPen(toQColor(curve.colour), isWide ? 2 : 1));
    line->setName(toQt(curve.label));
    line->setObjectName("curve");
    if (m_frame->compared) {
        QCPGraph* other = addSeries(*m_frame->compared, curve.middle, m_frame->comparedDt);
        other->setPen(QPen(toQColor(curve.colour), 1, Qt::DashLine));
        other->setObjectName("compared");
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
    redraw();
}

void TimeChart::redraw()
{
    showHeading();
    if (!m_frame) {
        return;
    }
    m_secondsPerStep = m_frame->scenario->world.value(worldParameter.dt);
    m_plot->clearGraphs();
    m_plot->clearItems();
    const std::vector<ChartPlan::Curve> curves = shownCurves();
    for (const ChartPlan::Curve& curve : curves) {
        plotCurve(curve);
    }
    plotTrials(*m_plot, m_trials, curves, m_secondsPerStep, isOnPaper() ? 1.5 : 1);

    const std::vector<double>& steps = m_frame->history->steps();
    const double first = steps.empty() ? 0 : steps.front() * m_secondsPerStep;
    m_latest = steps.empty() ? 0 : steps.back() * m_secondsPerStep;
    double last = std::max(m_frame->time, double(m_lastStep) * m_secondsPerStep);
    for (int index = 0; index < m_plot->graphCount(); ++index) {
        const auto data = m_plot->graph(index)->data();
        last = std::max(last, data->isEmpty() ? 0 : (data->constEnd() - 1)->key);
    }
    const int ownGraphs = m_plot->graphCount();
    const std::optional<QRectF> observed = plotOverlay(curves);
    if (observed) {
        last = m_keepsToData ? std::clamp(last, observed->right(), 1.02 * observed->right())
                             : std::max(last, observed->right());
    }
    // The trials' numbers stand after their ends.
    last += m_trials.empty() ? 0 : 0.08 * (last - first);
    m_wholeTime = Range{first, std::max(last, first + (observed ? m_secondsPerStep : 10))};
    const Range time = shownTime();
    m_plot->xAxis->setRange(time.low, time.high);
    m_plot->xAxis->ticker().staticCast<QCPAxisTickerTime>()->setTimeFormat(
        time.high - time.low < 3 ? "%m:%s.%z"
        : time.high < 3600       ? "%m:%s"
                                 : "%h:%m:%s");
    Range values = valuesWithin(time, ownGraphs);
    if (observed) {
        values = {std::min(values.low, observed->top()), std::max(values.high, observed->bottom())};
    }
    scaleValues(values);

    const ChartMarks marks{*m_plot, colours(), m_secondsPerStep};
    marks.markChanges(*m_frame);
    marks.markEvents(*m_frame->present, time.high / m_secondsPerStep);
    marks.markLimits(curves, *m_frame->history);
    if (!isOnPaper()) {
        marks.markPresent(m_frame->step);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

Range TimeChart::valuesWithin(Range time, int graphs) const
{
    Range values{m_isLogarithmic ? std::numeric_limits<double>::infinity() : 0, 0};
    for (int index = 0; index < graphs; ++index) {
        const auto data = m_plot->graph(index)->data();
        for (auto point = data->findBegin(time.low); point != data->findEnd(time.high, false);
             ++point) {
            if (hasValue(point->value) && (!m_isLogarithmic || point->value > 0)) {
                values = {std::min(values.low, point->value), std::max(values.high, point->value)};
            }
        }
    }
    return values;
}

void TimeChart::scaleValues(Range values)
{
    const bool logarithmic = m_isLogarithmic && values.low > 0 && values.low <= values.high;
    m_plot->yAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (logarithmic) {
        m_plot->yAxis->setRange(std::pow(10, std::floor(std::log10(values.low))),
                                1.5 * values.high);
        m_plot->yAxis->setTicker(logarithmicTicks(m_plot->yAxis->range()));
        return;
    }
    const double low = std::min(values.low, 0.0);
    m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
    m_plot->yAxis->ticker()->setTickCount(height() > 400 ? 6 : 3);
    m_plot->yAxis->setRange(low, values.high > low ? values.high + 0.06 * (values.high - low) : 1);
}

} // namespace biotope
