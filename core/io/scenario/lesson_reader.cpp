#include "core/io/scenario/lesson_reader.h"
#include "core/measure/lesson_keys.h"
#include "core/scenario/keys.h"

namespace biotope {

namespace {

std::string limitedText(const toml::node& node, const std::string& key, size_t mostLetters)
{
    const std::string text = replaced(textOf(node, key), "\r\n", "\n");
    if (letterCount(text) > mostLetters) {
        throw InputError(Text::tr("\"%1\" may have at most %2 letters"), key, mostLetters);
    }
    return text;
}

class LessonReader {
public:
    LessonReader(TomlWalker& walker, const Scenario& scenario, bool isStored)
        : m_walker(walker), m_scenario(scenario), m_chartable(scenario), m_isStored(isStored)
    {
    }

    Lesson read(const toml::node& table)
    {
        Lesson lesson;
        m_walker.forEntries(table, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "controls")) {
                forItems(node, key, Lesson::maxControls, [&](const auto& item) {
                    lesson.controls.push_back(readControl(item, lesson));
                });
            } else if (sameName(key, "charts")) {
                forItems(node, key, Lesson::maxCharts,
                         [&](const auto& item) { lesson.charts.push_back(readChart(item)); });
            } else if (sameName(key, "pages")) {
                forItems(node, key, Lesson::maxPages,
                         [&](const auto& item) { lesson.pages.push_back(readPage(item)); });
            } else {
                refuseKey(key, lessonParts);
            }
        });
        return lesson;
    }

private:
    void forItems(const toml::node& node, const std::string& key, size_t most,
                  const std::function<void(const toml::node&)>& visit)
    {
        if (listOf(node, key).size() > most) {
            throw InputError(Text::tr("\"%1\" may list at most %2"), key, most);
        }
        m_walker.forItems(listOf(node, key), visit);
    }

    Lesson::Control readControl(const toml::node& item, const Lesson& lesson)
    {
        Lesson::Control control;
        const auto readKey = [&](const toml::node& node) {
            control.key = textOf(node, "key");
            control.key = m_isStored ? control.key : ShownControl::of(m_scenario, control).key;
            if (std::ranges::count(lesson.controls, control.key, &Lesson::Control::key) > 0) {
                throw InputError(Text::tr("\"%1\" appears twice"), control.key);
            }
        };
        if (!item.is_table()) {
            readKey(item);
            return control;
        }
        m_walker.forEntries(item, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "key")) {
                readKey(node);
            } else if (sameName(key, "label")) {
                control.label = limitedText(node, key, Lesson::maxTitleLetters);
            } else {
                refuseKey(key, {"key", "label"});
            }
        });
        if (control.key.empty()) {
            throw InputError(Text::tr("a control needs a key, as in {key = \"fish.speed\"}"));
        }
        return control;
    }

    Lesson::Chart readChart(const toml::node& item)
    {
        Lesson::Chart chart;
        if (!item.is_table()) {
            chart.curves = readCurves(item);
        } else {
            m_walker.forEntries(item, [&](const std::string& key, const toml::node& node) {
                if (sameName(key, "curves")) {
                    chart.curves = readCurves(node);
                } else if (sameName(key, "title")) {
                    chart.title = limitedText(node, key, Lesson::maxTitleLetters);
                } else {
                    refuseKey(key, {"curves", "title"});
                }
            });
        }
        if (chart.curves.empty()) {
            throw InputError(Text::tr("a chart needs a statistic, as in [\"fish.count\"]"));
        }
        return chart;
    }

    Strings readCurves(const toml::node& node)
    {
        Strings curves;
        const auto add = [&](const toml::node& curve) {
            const std::string key = textOf(curve, "charts");
            curves.push_back(m_isStored ? key : m_chartable.checked(key));
        };
        node.is_array() ? forItems(node, "curves", Lesson::maxCurves, add) : add(node);
        removeDuplicates(curves);
        for (const std::string& key : curves) {
            if (curves.size() > 1 && m_chartable.histogram(key) != nullptr) {
                throw InputError(Text::tr("%1 is a histogram, and needs a chart of its own"), key);
            }
        }
        return curves;
    }

    Lesson::Page readPage(const toml::node& item)
    {
        Lesson::Page page;
        m_walker.forEntries(item, [&](const std::string& key, const toml::node& node) {
            if (sameName(key, "title")) {
                page.title = limitedText(node, key, Lesson::maxTitleLetters);
            } else if (sameName(key, "text")) {
                page.text = limitedText(node, key, Lesson::maxTextLetters);
            } else if (sameName(key, "until")) {
                page.until = std::uint64_t(eventEnd.parse(key, writtenValue(node, key)));
            } else {
                refuseKey(key, {"title", "text", "until"});
            }
        });
        return page;
    }

    TomlWalker& m_walker;
    const Scenario& m_scenario;
    Chartable m_chartable;
    bool m_isStored;
};

} // namespace

Lesson readLesson(TomlWalker& walker, const toml::node& table, const Scenario& scenario,
                  bool isStored)
{
    return LessonReader(walker, scenario, isStored).read(table);
}

} // namespace biotope
