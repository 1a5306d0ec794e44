#include "ui/edit/parameters/driven_rows.h"
#include "core/run/live/frame.h"
#include "core/scenario/schedule.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/widgets/qt_text.h"

namespace biotope {

void showPresentValues(const ParameterRows& rows, const Frame& frame)
{
    for (const auto& [key, row] : rows) {
        const Scenario::Entry entry = frame.present->entry(toStd(key));
        const auto waiting = frame.onRestart.find(entry.address());
        row->setValue(waiting != frame.onRestart.end() ? waiting->second : entry.value);
        row->setDriven(frame.present->habitat.cycleOf(toStd(key)) != nullptr);
    }
    showDrivenValues(rows, frame);
}

void showDrivenValues(const ParameterRows& rows, const Frame& frame)
{
    for (const Cycle& cycle : frame.present->habitat.cycles) {
        if (const auto row = rows.find(toQt(cycle.key)); row != rows.end()) {
            const double value =
                valueAt(cycle, *frame.present->entry(cycle.key).parameter, frame.step);
            row->second->setValue(QString::number(value, 'g', 3).toDouble());
        }
    }
}

} // namespace biotope
