#include "core/rules/vm/trace_recorder.h"
#include "core/scenario/scenario.h"

namespace biotope::rules {
namespace {

/// To six digits, which is enough to follow a rule, and still with its decimal point.
std::string shortText(Word bits)
{
    const double real = realOf(bits);
    return textOf(std::isfinite(real)
                      ? wordOf(parseNumber<double>(roundedText(real, 6)).value_or(real))
                      : bits,
                  RegisterType::Real);
}

} // namespace

TraceRecorder::TraceRecorder(const Binding& binding, Trace& trace)
    : m_binding(binding), m_trace(trace),
      m_room(Trace::maxEntries - std::min(Trace::maxEntries, trace.entries.size()))
{
    for (const RulesFile& file : *trace.files) {
        std::vector<int>& ends = m_lineEnds.emplace_back();
        for (size_t end = file.text.find('\n'); end != std::string::npos;
             end = file.text.find('\n', end + 1)) {
            ends.push_back(int(end));
        }
    }
}

int TraceRecorder::lineOf(int file, int offset) const
{
    const std::vector<int>& ends = m_lineEnds[size_t(file)];
    return int(std::ranges::lower_bound(ends, offset) - ends.begin()) + 1;
}

void TraceRecorder::note(size_t site, const Words& parts)
{
    const NoteSite& at = m_binding.program.noteSites[site];
    const auto depth = size_t(m_depth = at.loops);
    const bool isFull = m_notes.size() >= m_room ||
                        m_trace.turns.size() + m_trace.loops.size() >= Trace::maxEntries;
    if (isFull && !m_trace.isCut) {
        m_trace.isCut = true;
        m_room = m_notes.size();
    }
    if (isFull) {
        // Of the rest only the last line is kept, since that is where a fault is.
        m_turns.clear();
        m_notes.resize(at.form == NoteSite::Value ? m_notes.size()
                                                  : std::min(m_room, m_notes.size()));
    } else if (at.form == NoteSite::Loop) {
        m_loops.resize(depth + 1);
        m_loops[depth] = int(m_trace.loops.size());
        m_trace.loops.push_back(
            {at.pos.file, lineOf(at.pos.file, at.pos.offset), turnAt(at.loops)});
    } else if (at.form == NoteSite::Turn) {
        m_turns.resize(depth);
        m_turns.back() = int(m_trace.turns.size());
        m_trace.turns.push_back(
            {m_loops[depth - 1], ++m_trace.loops[size_t(m_loops[depth - 1])].turns});
    }
    if (at.form == NoteSite::Line || at.form == NoteSite::Value) {
        m_notes.push_back({site, parts, turnAt(at.loops)});
    }
}

void TraceRecorder::searched(const Search& search, std::span<const Found> found)
{
    if (m_trace.isCut || (m_found += found.size() + 1) > 20 * Trace::maxEntries) {
        return;
    }
    Trace::Search& made =
        m_trace.searches.emplace_back(Trace::Search{turnAt(m_depth), search.centre, search.radius});
    std::ranges::transform(found, std::back_inserter(made.found), &Found::offset);
}

void TraceRecorder::looked(const Ray& ray, Vec2 origin, const Binding::Group* met, Vec2 offset)
{
    constexpr size_t mostRays = 64;
    if (m_trace.rays.size() < mostRays) {
        m_trace.rays.push_back(
            {ray.heading(), ray.length(),
             met != nullptr ? std::min(length(offset), ray.length()) : ray.length(),
             met != nullptr ? shownName(met->plan->name) : std::string()});
    }
    const Found found{0, offset};
    searched({origin}, {&found, met != nullptr ? 1U : 0U});
}

void TraceRecorder::describe(const NoteSite& site, const Words& parts, Trace::Entry& entry) const
{
    std::string text = "None";
    switch (parts[3] != 0 ? Type::None : site.type) {
    case Type::Bool:
    case Type::Truth:
        text = textOf(parts[0], RegisterType::Truth);
        break;
    case Type::Whole:
        text = toText(parts[0]);
        break;
    case Type::Real:
    case Type::Either:
        text = site.type == Type::Either && parts[2] != 0 ? toText(parts[1]) : shortText(parts[0]);
        break;
    case Type::Vector:
        text = filled("vec(%1, %2)", shortText(parts[0]), shortText(parts[1]));
        (contains(site.name, "place ") ? entry.place : entry.arrow) = placeFrom(parts[0], parts[1]);
        break;
    case Type::Colour:
        text = filled("rgb(%1, %2, %3)", shortText(parts[0]), shortText(parts[1]),
                      shortText(parts[2]));
        break;
    case Type::Crowd:
        text = filled(Text::tr("%1 found"), parts[0]);
        break;
    case Type::Other:
        if (const Binding::Group* group = m_binding.groupOf(site.populationRef, parts[0])) {
            const auto row = size_t(parts[0] - group->first);
            text = group->plan->name + ' ' + toText(group->agents->steppedId(row));
            entry.place = group->agents->steppedPlace(row);
        }
        break;
    default:
        break;
    }
    entry.text = site.name + ' ' + text;
}

void TraceRecorder::finish()
{
    for (const Note& each : std::exchange(m_notes, {})) {
        const NoteSite& site = m_binding.program.noteSites[each.site];
        Trace::Entry entry{.file = site.pos.file,
                           .line = lineOf(site.pos.file, site.pos.offset),
                           .turn = each.turn};
        if (site.form == NoteSite::Line) {
            entry.lastLine = lineOf(site.pos.file, site.end - 1);
        } else {
            describe(site, each.parts, entry);
        }
        m_trace.entries.push_back(std::move(entry));
    }
}

} // namespace biotope::rules
