#include "ui/analyse/charts/chart_marks.h"
#include "core/run/live/frame.h"
#include "core/scenario/keys.h"
#include "ui/session/mark_colour.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <qcustomplot.h>

namespace biotope {

namespace {

/// More would only be a smear.
constexpr size_t maxMarks = 100;
constexpr int maxSeasons = 40;

} // namespace

void ChartMarks::line(double step, const QPen& pen, double top) const
{
    auto* item = new QCPItemLine(&plot);
    item->setPen(pen);
    for (const auto& [end, height] : {std::pair{item->start, top}, {item->end, 1.0}}) {
        end->setTypeY(QCPItemPosition::ptAxisRectRatio);
        end->setCoords(step * secondsPerStep, height);
    }
}

void ChartMarks::shade(double fromStep, double toStep) const
{
    QColor colour = scheduleColour();
    colour.setAlpha(30);
    auto* band = new QCPItemRect(&plot);
    band->setLayer("background");
    band->setPen(Qt::NoPen);
    band->setBrush(colour);
    band->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
    band->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
    band->topLeft->setCoords(fromStep * secondsPerStep, 0);
    band->bottomRight->setCoords(toStep * secondsPerStep, 1);
}

void ChartMarks::markChanges(const Frame& frame) const
{
    const auto& marks = frame.journal->marks;
    for (const Timeline::Mark& mark : std::span(marks).last(std::min(marks.size(), maxMarks))) {
        line(double(mark.moment.step), QPen(markColour(mark.cause), 2), 0.9);
    }
}

void ChartMarks::markPresent(std::uint64_t step) const
{
    line(double(step), QPen(colours.text(), 1), 0);
}

void ChartMarks::markEvents(const Scenario& scenario, double lastStep) const
{
    constexpr int mostNames = 6;
    const Habitat& habitat = scenario.habitat;
    int names = 0;
    for (const Event& event :
         std::span(habitat.events).last(std::min(habitat.events.size(), maxMarks))) {
        line(event.at, QPen(scheduleColour(), 1, Qt::DotLine), 0);
        if (event.isUnderWayAt(event.at)) {
            shade(event.at, *event.until);
        }
        const QCPRange shown = plot.xAxis->range();
        const double begins = event.isUnderWayAt(shown.lower / secondsPerStep)
                                  ? shown.lower
                                  : event.at * secondsPerStep;
        if (shown.contains(begins) && names < mostNames) {
            const bool isLate = begins > shown.lower + 0.7 * shown.size();
            auto* name = new QCPItemText(&plot);
            name->setObjectName("event");
            name->setText(toQt(titleOf(scenario, event)));
            name->setFont(plot.yAxis->tickLabelFont());
            name->setColor(
                scheduleColour().darker(colours.base().color().lightness() > 128 ? 160 : 100));
            name->setPositionAlignment(Qt::AlignBottom | (isLate ? Qt::AlignRight : Qt::AlignLeft));
            name->setPadding({3, 0, 3, 3 + names++ % 3 * QFontMetrics(name->font()).height()});
            name->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
            name->position->setCoords(begins, 1);
        }
    }
    if (!habitat.cycles.empty()) {
        shadeHighSeasons(habitat.cycles.front(), lastStep);
    }
}

void ChartMarks::shadeHighSeasons(const Cycle& cycle, double lastStep) const
{
    const double seasons = lastStep / cycle.period + 2;
    for (int season = 0; seasons < maxSeasons && season < seasons; ++season) {
        const double begins = (season - cycle.phase) * cycle.period;
        shade(begins, begins + cycle.period / 2);
    }
}

void ChartMarks::markLimits(const std::vector<ChartPlan::Curve>& curves,
                            const History& history) const
{
    const std::vector<double>& steps = history.steps();
    // Nearer than this, two bars could not be told apart.
    const size_t gap = 1 + steps.size() / 100;
    const auto place = [this](QCPItemPosition& end, double step, double pixels) {
        end.setTypeY(QCPItemPosition::ptAbsolute);
        end.setCoords(step * secondsPerStep, pixels);
    };
    auto* top = new QCPItemTracer(&plot);
    top->setVisible(false);
    top->position->setType(QCPItemPosition::ptAxisRectRatio);
    int bars = 0;
    for (const ChartPlan::Curve& curve : curves) {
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
                bar = new QCPItemLine(&plot);
                bar->setObjectName("limit");
                bar->setPen(QPen(toQColor(curve.colour), 3));
                bar->start->setParentAnchorY(top->position);
                bar->end->setParentAnchorY(top->position);
                place(*bar->start, steps[sample - 1], 4 * bars - 2);
            }
            place(*bar->end, steps[sample], 4 * bars - 2);
            last = sample;
        }
    }
    if (bars > 0) {
        auto* note = new QCPItemText(&plot);
        note->setText(tr("Largest count reached"));
        note->setFont(plot.yAxis->tickLabelFont());
        note->setColor(colours.text().color());
        QColor backing = colours.base().color();
        backing.setAlpha(190);
        note->setBrush(backing);
        note->setPositionAlignment(Qt::AlignTop | Qt::AlignLeft);
        note->position->setParentAnchor(top->position);
        note->position->setCoords(3, 4 * bars + 1);
    }
    plot.setToolTip(bars > 0 ? plainTip(tr("Under a bar, the largest count refuses births. It "
                                           "then sets the numbers, and food and death do not."))
                             : QString());
}

} // namespace biotope
