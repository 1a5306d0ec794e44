#include "ui/analyse/charts/trial_curves.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <qcustomplot.h>

namespace biotope {

void plotTrials(QCustomPlot& plot, const std::vector<LessonTrial>& trials,
                const std::vector<ChartPlan::Curve>& curves, double secondsPerStep,
                double lineWidth)
{
    for (const LessonTrial& trial : trials) {
        for (const ChartPlan::Curve& curve : curves) {
            const LessonTrial::Band band = trial.bandOf(curve.middle.address());
            const auto add = [&](const std::vector<double>& values) {
                QCPGraph* graph = plot.addGraph();
                for (size_t sample = 0; sample < values.size(); ++sample) {
                    graph->addData(band.steps[sample] * secondsPerStep, values[sample]);
                }
                graph->setPen(Qt::NoPen);
                graph->setLayer("bands");
                return graph;
            };
            if (trial.isRepeated) {
                QCPGraph* low = add(band.low);
                QCPGraph* high = add(band.high);
                high->setObjectName("repeats");
                high->setBrush(toQColor(curve.colour.withOpacity(0.2F)));
                high->setChannelFillGraph(low);
            }
            QCPGraph* line = add(band.mean);
            line->setObjectName("trial");
            line->setPen(QPen(toQColor(curve.colour.withOpacity(0.45F)), lineWidth));

            const auto last = std::find_if(band.mean.rbegin(), band.mean.rend(),
                                           [](double value) { return hasValue(value); });
            if (last != band.mean.rend()) {
                auto* tag = new QCPItemText(&plot);
                tag->setText(QString::number(trial.number));
                tag->setFont(boldOf(plot.yAxis->tickLabelFont()));
                tag->setColor(toQColor(curve.colour));
                tag->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
                // Numbers that end in one place stand side by side.
                tag->setPadding({2 + 7 * int(&trial - trials.data()) % 21, 0, 0, 0});
                tag->position->setCoords(
                    band.steps[size_t(band.mean.rend() - last) - 1] * secondsPerStep, *last);
            }
        }
    }
}

} // namespace biotope
