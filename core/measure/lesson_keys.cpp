#include "core/measure/lesson_keys.h"

namespace biotope {

std::vector<ShownControl> ShownControl::buttonsOf(const Scenario& scenario)
{
    std::vector<ShownControl> buttons;
    for (const PopulationPlan& plan : scenario.populations) {
        for (const Tool& tool : plan.kind->tools) {
            if (tool.gesture == Tool::Gesture::Button) {
                buttons.push_back({.key = plan.name + '.' + after(tool.key, "button_"),
                                   .label = translated(tool.label),
                                   .help = translated(tool.help),
                                   .press = {plan.serial, tool.key}});
            }
        }
    }
    return buttons;
}

ShownControl ShownControl::of(const Scenario& scenario, const Lesson::Control& control)
{
    const std::vector<ShownControl> buttons = buttonsOf(scenario);
    const auto button = std::ranges::find_if(buttons, [&](const ShownControl& known) {
        return containsName({known.key, '@' + known.key, '@' + after(known.key, '.')}, control.key);
    });
    ShownControl shown;
    if (button != buttons.end()) {
        shown = *button;
    } else if (control.key.starts_with('@')) {
        Strings keys;
        std::ranges::transform(buttons, std::back_inserter(keys), &ShownControl::key);
        throw InputError(Text::tr("there is no button \"%1\"; %2"), control.key,
                         keys.empty() ? Text::tr("there are none")
                                      : suggestion(control.key.substr(1), keys));
    } else {
        const Scenario::Entry entry = scenario.entry(control.key);
        shown = {entry.key(), entry.title(), translated(entry.parameter->help), entry};
    }
    if (!control.label.empty()) {
        shown.label = translatedContent(control.label);
    }
    return shown;
}

Chartable::Chartable(const Scenario& scenario) : m_statistics(allStatisticNames(scenario))
{
    for (const PopulationPlan& plan : scenario.populations) {
        for (const HistogramSpec& histogram : plan.kind->histograms) {
            m_histograms.push_back({plan.serial, plan.name + '.' + histogram.key, histogram.label});
        }
    }
}

const StatisticName* Chartable::statistic(const std::string& key) const
{
    const auto found = std::ranges::find(m_statistics, key, &StatisticName::key);
    return found != m_statistics.end() ? &*found : nullptr;
}

const Chartable::Bars* Chartable::histogram(const std::string& key) const
{
    const auto found = std::ranges::find(m_histograms, key, &Bars::key);
    return found != m_histograms.end() && statistic(key) == nullptr ? &*found : nullptr;
}

std::string Chartable::checked(const std::string& key) const
{
    const std::string wanted = keyForm(key);
    const auto bars = std::ranges::find_if(
        m_histograms, [&](const Bars& each) { return sameName(each.key, wanted); });
    return bars != m_histograms.end() ? bars->key
                                      : m_statistics[statisticIndex(m_statistics, wanted)].key();
}

Lesson mended(Lesson lesson, const Scenario& scenario)
{
    std::erase_if(lesson.controls, [&](const Lesson::Control& control) {
        try {
            ShownControl::of(scenario, control);
            return false;
        } catch (const InputError&) {
            return true;
        }
    });
    if (!lesson.charts.empty()) {
        const Chartable chartable(scenario);
        for (Lesson::Chart& chart : lesson.charts) {
            const bool isAlone = chart.curves.size() == 1;
            std::erase_if(chart.curves, [&](const std::string& key) {
                return chartable.statistic(key) == nullptr &&
                       (!isAlone || chartable.histogram(key) == nullptr);
            });
        }
        std::erase_if(lesson.charts,
                      [](const Lesson::Chart& chart) { return chart.curves.empty(); });
    }
    return lesson;
}

} // namespace biotope
