#include "ui/edit/rules/rules_debugger.h"

#include "core/rules/kind/tracer.h"
#include "ui/edit/rules/breakpoint_margin.h"
#include "ui/edit/rules/debug_bar.h"
#include "ui/edit/rules/line_overlay.h"
#include "ui/edit/rules/rules_page.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include <QEvent>

namespace biotope {
namespace {

using OverlayLines = std::map<int, LineOverlay::Line>;

/// A line that ran several times in the chosen turns shows its last time.
OverlayLines linesOfTrace(const Trace& trace, int file, const Trace::Choice& turns)
{
    OverlayLines lines;
    for (size_t index = 0; index < trace.entries.size(); ++index) {
        const Trace::Entry& entry = trace.entries[index];
        if (entry.file != file || !trace.isChosen(entry.turn, turns)) {
            continue;
        }
        for (int line = entry.line; line <= entry.lastLine; ++line) {
            lines[line] = {.ran = true};
        }
        auto& labels = lines[entry.line].labels;
        const QString text = toQt(entry.text);
        if (!text.isEmpty() && std::ranges::count(labels, text, &LineOverlay::Label::text) == 0) {
            labels.push_back(
                {text, text.contains(u'→') ? LineOverlay::Label::Result : LineOverlay::Label::Read,
                 entry.arrow || entry.place ? std::optional(index) : std::nullopt});
        }
    }
    return lines;
}

} // namespace

RulesDebugger::RulesDebugger(QWidget& panel, Session& session, DebugBar& bar,
                             std::function<QList<RulesPage*>()> pages)
    : QObject(&panel), m_panel(panel), m_session(session), m_bar(bar), m_pages(std::move(pages))
{
    panel.installEventFilter(this);
    connect(&session, &Session::frameChanged, this, &RulesDebugger::follow);
    connect(&session, &Session::tempoChanged, this, &RulesDebugger::refresh);
    connect(&bar, &DebugBar::turnChosen, this, [this](std::pair<int, int> loop, int turn) {
        m_turns[loop] = turn;
        refresh();
    });
    connect(&bar, &DebugBar::steppedOn, &session, &Session::stepOnce);
    connect(&bar, &DebugBar::steppedBack, this, [this] {
        // A step that has ended in a fault is one that the world has not taken.
        const std::uint64_t step = m_session.frame()->step;
        const bool isAhead = m_view && m_view->fault && m_view->fault->step > step;
        m_session.seek(isAhead || step == 0 ? step : step - 1);
    });
}

void RulesDebugger::adopt(RulesPage& page)
{
    connect(&page.margin(), &BreakpointMargin::changed, this, &RulesDebugger::refresh);
    connect(
        &page.overlay(), &LineOverlay::pointedAt, this,
        [this](std::optional<size_t> entry) {
            m_pointedAt = entry;
            refresh();
        },
        Qt::QueuedConnection);
}

bool RulesDebugger::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool comesOrGoes = event->type() == QEvent::Hide || event->type() == QEvent::Paint;
    if (comesOrGoes && isWatched() != m_session.request().debug.showsPinned) {
        QMetaObject::invokeMethod(this, &RulesDebugger::refresh, Qt::QueuedConnection);
    }
    return false;
}

void RulesDebugger::follow(const Frame& frame)
{
    std::vector<std::pair<std::string, int>> faults;
    for (const RulesFault& fault : frame.drawingFaults) {
        faults.emplace_back(fault.file, fault.line);
    }
    const bool hasNewFaults = std::exchange(m_drawingFaults, faults) != faults;
    const bool isNew = std::exchange(m_view, frame.debug) != frame.debug;
    if (!isNew && !hasNewFaults && m_rules == frame.scenario->rules &&
        isWatched() == m_session.request().debug.showsPinned) {
        return;
    }
    const auto pinned =
        m_view && m_view->trace && frame.pinned ? std::optional(frame.pinned->key) : std::nullopt;
    const bool isAnother = std::exchange(m_revealed, pinned) != pinned;
    const auto view = m_view;
    const bool hasStopped = isNew && view && (view->fault || view->hit);
    if (isAnother) {
        m_turns.clear();
    }
    if (hasStopped) {
        Q_EMIT stopped();
        // Whoever has stopped the world may be outside a view that is zoomed in.
        if (frame.pinned && !m_session.request().fit) {
            m_session.follow(true);
        }
    }
    if (hasStopped || (isAnother && pinned)) {
        reveal(*view);
    }
    refresh();
}

void RulesDebugger::reveal(const DebugView& view)
{
    std::string file = view.fault ? view.fault->file : view.hit ? view.hit->file : std::string();
    int line = view.fault ? view.fault->line : view.hit ? view.hit->line : 0;
    if (view.trace && !view.trace->entries.empty()) {
        const Trace& trace = *view.trace;
        m_turns = view.hit ? view.hit->turns
                           : trace.choiceOf(view.fault ? trace.entries.back().turn : Trace::noTurn);
        if (line == 0) {
            file = (*trace.files)[size_t(trace.entries.front().file)].name;
            line = trace.entries.front().line;
        }
    }
    for (RulesPage* page : m_pages()) {
        if (page->name() == toQt(file)) {
            Q_EMIT lineWanted(page, line);
        }
    }
}

QString RulesDebugger::problemOf(const Breakpoint& breakpoint)
{
    const auto known =
        std::ranges::find(m_problems, breakpoint, &std::pair<Breakpoint, QString>::first);
    if (known != m_problems.end() || !m_rules) {
        return m_rules ? known->second : QString();
    }
    return m_problems
        .emplace_back(breakpoint, toQt(rules::problemWith(breakpoint, *m_rules).value_or("")))
        .second;
}

void RulesDebugger::showOn(RulesPage& page)
{
    const RulesFile file = page.file();
    const Trace* trace = m_view ? m_view->trace.get() : nullptr;
    // Once the text is edited, its lines are no longer those that ran.
    const auto number = trace != nullptr
                            ? size_t(std::ranges::find(*trace->files, file) - trace->files->begin())
                            : 0;
    const bool isTraced = trace != nullptr && number < trace->files->size();
    OverlayLines lines = isTraced ? linesOfTrace(*trace, int(number), m_turns) : OverlayLines();
    const auto mark = [&](const std::string& name, int line) {
        if (name == file.name && (isTraced || page.isApplied())) {
            lines[line].isMarked = true;
        }
    };
    if (m_view && m_view->fault) {
        mark(m_view->fault->file, m_view->fault->line);
    } else if (m_view && m_view->hit) {
        mark(m_view->hit->file, m_view->hit->line);
    }
    for (const auto& [name, line] : m_drawingFaults) {
        mark(name, line);
    }
    for (const Breakpoint& breakpoint : page.margin().breakpoints()) {
        if (!breakpoint.condition.empty()) {
            lines[breakpoint.line].labels.push_back(
                {tr("pause if %1").arg(toQt(breakpoint.condition)), LineOverlay::Label::Condition});
        }
        if (const QString problem =
                page.isApplied() ? problemOf(breakpoint) : tr("waits for Apply");
            !problem.isEmpty()) {
            lines[breakpoint.line].labels.push_back({problem, LineOverlay::Label::Alarm});
        }
    }
    page.overlay().setLines(std::move(lines), isTraced);
}

void RulesDebugger::refresh()
{
    const FramePointer frame = m_session.frame();
    if (frame && std::exchange(m_rules, frame->scenario->rules) != frame->scenario->rules) {
        m_problems.clear();
    }
    DebugRequest request{isWatched()};
    for (RulesPage* page : m_pages()) {
        showOn(*page);
        std::ranges::copy_if(
            page->margin().breakpoints(), std::back_inserter(request.breakpoints),
            [&](const Breakpoint& each) { return page->isApplied() && problemOf(each).isEmpty(); });
    }
    m_bar.setView(m_view.get(), m_turns);
    // A running world has left the places of its trace behind.
    const bool marks = m_view && m_view->trace && request.showsPinned && !m_session.tempo().running;
    const auto entry =
        marks && m_pointedAt < m_view->trace->entries.size() ? m_pointedAt : std::nullopt;
    m_session.changeRequest([&](FrameRequest& wanted) {
        wanted.debug = request;
        wanted.traceMarks = marks ? TraceMarks{m_view->trace, m_turns, entry} : TraceMarks();
    });
}

} // namespace biotope
