#include "app/web/page_run.h"
#include "core/rules/kind/compile.h"
#include "core/run/queries/queries.h"

namespace biotope {

namespace {

/// Messages from the page are heard between slices.
constexpr double sliceSeconds = 0.008;

const Run& opened(Stepper& stepper, const WorldSource& source, Machine& machine)
{
    stepper.replace(std::make_unique<Run>(source, machine));
    return stepper.run();
}

} // namespace

PageRun::PageRun(const WorldSource& source)
    : m_pauseWatch([this](const std::string& reason) {
          pause(run().world().steps() == m_tempo.pauseAtStep ? std::string() : reason);
      }),
      m_annotations(Annotations::of(opened(m_stepper, source, m_machine).world().scenario())),
      m_trials(run().start(), m_annotations.lesson)
{
    m_stepper.add(m_selection);
    m_stepper.add(m_pauseWatch);
    m_stepper.add(m_publisher);
    setRequest({.scene = {.looks = run().world().scenario().looks}});
    setTempo({});
}

void PageRun::setTempo(const Tempo& tempo)
{
    m_tempo = tempo;
    if (tempo.running) {
        m_halt.clear();
    }
    m_pauseWatch.watch(tempo, run());
    m_pacer.setTempo(tempo, run().world().scenario().world.value(worldParameter.dt));
    m_pacer.hurryFrame();
}

void PageRun::pause(const std::string& reason)
{
    m_tempo.running = false;
    m_pacer.pause();
    m_pacer.hurryFrame();
    m_halt = reason;
}

void PageRun::setRequest(const FrameRequest& request)
{
    const bool measuresMore = request.extras != m_publisher.request().extras;
    m_publisher.setRequest(request);
    m_stepper.measureAlso(request.extras);
    // The first sample is to have them too.
    if (measuresMore && !hasRun() && m_trials.next().start->tables.empty() && run().isAtStart()) {
        restart();
    }
    m_pacer.hurryFrame();
}

void PageRun::pinAt(Vec2 pixel, float reach)
{
    const World& world = run().world();
    const SceneRequest view = m_publisher.viewOf(world);
    const Vec2 place = view.camera.toWorld(pixel);
    const auto agent = pick(world, view, place, reach / view.camera.scale);
    m_selection.pin(world, agent ? agent : pickCell(world, view, place));
    m_pacer.hurryFrame();
}

void PageRun::unpin()
{
    m_selection.pin(run().world(), std::nullopt);
    m_pacer.hurryFrame();
}

void PageRun::choosing(const std::function<void()>& change)
{
    const Trials former = m_trials;
    try {
        change();
    } catch (...) {
        m_trials = former;
        throw;
    }
    m_pacer.hurryFrame();
}

void PageRun::set(const std::string& key, const std::string& value)
{
    const Scenario::Entry entry = run().world().scenario().entry(key);
    const double number = entry.parameter->parse(entry.key(), value);
    choosing([&] {
        m_trials.choose(entry.key(), number, run().world().steps());
        if (!hasRun()) {
            restart();
        } else if (entry.parameter->effect == Effect::Live) {
            m_stepper.apply(SetParameter{entry.address(), number});
        }
    });
}

void PageRun::press(const std::string& key)
{
    choosing([&] {
        m_trials.press(key, run().world().steps());
        m_stepper.apply(ShownControl::of(run().world().scenario(), {key}).press);
    });
}

void PageRun::reseed(std::uint64_t seed)
{
    choosing([&] {
        m_trials.reseed(seed);
        startAgain();
    });
}

void PageRun::applyRules(const std::vector<RulesFile>& files)
{
    const SetRules command{rules::compile(files)};
    choosing([&] {
        m_trials.changeRules(command, m_machine);
        hasRun() ? void(m_stepper.apply(command)) : restart();
    });
    m_hasFaulted = false;
    m_halt.clear();
}

void PageRun::startAgain()
{
    choosing([&] {
        m_trials.finish(hasRun() ? std::make_shared<const History>(run().history()) : nullptr);
        restart();
    });
}

void PageRun::restart()
{
    m_trials.finish(nullptr);
    // A page has no timeline to go back by, so the former run is not kept.
    m_stepper.replace(std::make_unique<Run>(m_trials.next().state(m_machine), m_machine));
    FrameRequest request = m_publisher.request();
    request.scene.looks = run().world().scenario().looks;
    m_publisher.setRequest(request);
    unpin();
    m_hasFaulted = false;
    m_halt.clear();
    setTempo(Tempo(m_tempo));
}

void PageRun::repeat()
{
    m_repeated = m_trials.next();
    m_repeatsEnd = m_trials.endOfRepeats(m_tempo.pauseAtStep, run().world().steps());
    m_repeatedTrial = m_trials.beginRepeats();
    m_repeatsLeft = Trials::repeats;
    m_repeat.reset();
}

void PageRun::stopRepeating()
{
    m_repeatsLeft = 0;
    m_repeat.reset();
    m_pacer.hurryFrame();
}

void PageRun::forgetTrials()
{
    stopRepeating();
    m_trials.forget();
}

void PageRun::workOnRepeats()
{
    if (!m_repeat) {
        m_repeat = std::make_unique<TrialRun>(m_repeated.repeated(Trials::repeats - m_repeatsLeft),
                                              request().extras, m_repeatsEnd, m_machine);
    }
    for (const double end = m_pacer.now() + sliceSeconds; m_pacer.now() < end;) {
        if (!m_repeat->step()) {
            m_trials.addRepeat(m_repeatedTrial, std::exchange(m_repeat, nullptr)->history());
            --m_repeatsLeft;
            m_pacer.hurryFrame();
            return;
        }
    }
}

void PageRun::takeStep()
{
    const double began = m_pacer.now();
    try {
        m_stepper.step();
    } catch (const Error& error) {
        m_hasFaulted = true;
        pause(error.message());
        throw;
    }
    m_pacer.stepped(began);
}

std::uint64_t PageRun::step(std::uint64_t most)
{
    std::uint64_t taken = 0;
    for (const double end = m_pacer.now() + 5 * sliceSeconds;
         taken < most && (taken == 0 || m_pacer.now() < end); ++taken) {
        takeStep();
        if (run().world().isStopped()) {
            return most;
        }
    }
    return taken;
}

std::optional<double> PageRun::work()
{
    try {
        for (const double end = m_pacer.now() + sliceSeconds;
             m_pacer.stepIsDue() && m_pacer.now() < end;) {
            takeStep();
        }
        if (isRepeating()) {
            workOnRepeats();
        }
    } catch (...) {
        stopRepeating();
        pause(m_halt);
        throw;
    }
    return isRepeating() ? 0 : m_pacer.secondsToWait();
}

FramePointer PageRun::dueFrame()
{
    if (!m_pacer.frameIsDue()) {
        return nullptr;
    }
    try {
        return m_publisher.publish();
    } catch (...) {
        m_pacer.skipFrame();
        throw;
    }
}

} // namespace biotope
