#include "core/agents/rules_fault.h"

namespace biotope {

std::string RulesFault::headline(const std::string& populationName) const
{
    const std::string who = agent ? populationName + ' ' + toText(*agent) : populationName;
    return filled("%1:%2: %3: %4", file, line,
                  step ? filled(Text::tr("step %1, %2"), *step, who) : who, cause);
}

FaultError::FaultError(RulesFault fault, const std::string& populationName)
    : Error("%1\n    %2%3", fault.headline(populationName),
            firstLetters(trimmed(fault.lineText), 200),
            fault.values.empty() ? std::string()
                                 : "\n    # " + joined(slice(fault.values, 0, 20), ", ")),
      m_fault(std::move(fault))
{
}

void FaultLog::noteInDrawing(const void* source, const std::function<RulesFault()>& make)
{
    const std::scoped_lock lock(m_mutex);
    if (std::ranges::count(m_ofDrawing, source, &std::pair<const void*, RulesFault>::first) == 0) {
        m_ofDrawing.emplace_back(source, make());
    }
}

std::vector<RulesFault> FaultLog::ofDrawing() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<RulesFault> faults;
    std::ranges::transform(m_ofDrawing, std::back_inserter(faults),
                           &std::pair<const void*, RulesFault>::second);
    return faults;
}

void FaultLog::noteInStatistic(const std::function<RulesFault()>& make)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_ofStatistic) {
        m_ofStatistic = make();
    }
}

std::optional<RulesFault> FaultLog::takeOfStatistic()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_ofStatistic, std::nullopt);
}

void FaultLog::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_ofDrawing.clear();
    m_ofStatistic.reset();
}

} // namespace biotope
