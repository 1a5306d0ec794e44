#include "ui/session/population_box.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"

namespace biotope {

PopulationBox::PopulationBox(Session& session, std::function<bool(const KindSpec&)> suits)
{
    setAccessibleName(tr("Population"));
    setSizeAdjustPolicy(AdjustToContents);
    connect(&session, &Session::scenarioChanged, this,
            [this, suits = std::move(suits),
             shown = std::vector<std::pair<QString, Serial>>()](const Frame& frame) mutable {
                decltype(shown) names;
                for (const PopulationPlan& plan : frame.scenario->populations) {
                    if (suits(*plan.kind)) {
                        names.emplace_back(toQt(shownName(plan.name)), plan.serial);
                    }
                }
                if (std::exchange(shown, names) != names) {
                    const QVariant former = currentData();
                    clear();
                    for (const auto& [name, serial] : names) {
                        addItem(name, qulonglong(serial));
                    }
                    setCurrentIndex(std::max(findData(former), 0));
                }
                setEnabled(!names.empty());
            });
}

Serial PopulationBox::chosen() const
{
    return count() > 0 ? Serial(currentData().toULongLong()) : noPopulation;
}

} // namespace biotope
