#include "core/run/live/frame_publisher.h"
#include "core/measure/inspect.h"
#include "core/run/live/debugger.h"
#include "core/run/live/marks.h"
#include "core/run/live/pacer.h"
#include "core/run/live/selection.h"
#include "core/run/live/stepper.h"
#include "core/run/queries/queries.h"

namespace biotope {

namespace {

std::shared_ptr<const JournalOutline> outlineOf(const Run& run, const UndoStack& undoStack)
{
    JournalOutline outline{{},
                           run.branch().id,
                           run.timeline()->marks,
                           run.branch().bookmarks,
                           undoStack.undoText(run),
                           undoStack.redoText(run)};
    for (const Branch& branch : run.journal().branches) {
        outline.branches.push_back({branch.id, branch.parent, branch.title(), branch.fork,
                                    branch.timeline.last,
                                    branch.start->scenario.world.value(worldParameter.dt)});
    }
    return std::make_shared<const JournalOutline>(std::move(outline));
}

} // namespace

void FramePublisher::setRequest(const FrameRequest& request)
{
    m_selection.setFollowed(request.follow);
    m_debugger.setRequest(request.debug);
    if (std::exchange(m_request, request).comparedBranch != request.comparedBranch) {
        m_shared = {};
    }
}

void FramePublisher::stepped(const Run& run, StepReport report)
{
    m_afterglow.observe(run.world());
    if (report.sampled) {
        m_shared.history.reset();
    }
}

void FramePublisher::jumped(const Run& run)
{
    m_afterglow.clear();
    changed(run);
}

SceneRequest FramePublisher::viewOf(const World& world, int width, int height)
{
    if (m_request.follow) {
        m_selection.refresh(world, 0);
    }
    SceneRequest view = viewAround(world, m_selection.inspection());
    const Camera shown = view.camera;
    if (width == 0 || (width == shown.width && height == shown.height)) {
        return view;
    }
    view.camera = {shown.centre,
                   shown.scale * std::min(float(width) / float(shown.width),
                                          float(height) / float(shown.height)),
                   width, height};
    if (m_request.fit) {
        view.camera = view.camera.fitted(world.arena(), 0);
    }
    view.pixelRatio = SceneRequest::pixelRatioOf(width, height);
    return view;
}

SceneRequest FramePublisher::viewAround(const World& world,
                                        const std::optional<Inspection>& pinned) const
{
    SceneRequest view = m_request.scene;
    if (m_request.fit) {
        view.camera = view.camera.fitted(world.arena(), 8 * view.pixelRatio);
    } else if (m_request.follow && pinned) {
        view.camera.centre = view.shownPlace(pinned->key, pinned->sprite.place);
    }
    return view;
}

FramePointer FramePublisher::publish()
{
    const double began = m_pacer.now();
    const std::shared_ptr<Frame> frame = m_frames->take();
    frame->obituary = m_selection.obituary();
    frame->handover = m_selection.handover();
    frame->pointer = m_request.pointer;

    // The processor paints a paused world. An accelerator still loads it, so that it refuses an
    // unfit one before it is played.
    const bool resting =
        !m_pacer.running() && m_stepper.steps() == m_stepper.lastFetched().world().steps();
    const bool accelerated = m_stepper.withAccelerator([&](Accelerator& accelerator) {
        if (!resting) {
            paintAccelerated(*frame, accelerator);
        }
    });
    if (resting || !accelerated) {
        paint(*frame);
    }
    summarise(*frame);
    m_pacer.frameSent(began);
    frame->composeSeconds = m_pacer.composeSeconds();
    return frame;
}

void FramePublisher::paint(Frame& frame)
{
    const World& world = m_stepper.lastFetched().world();
    const float lag = float(m_pacer.lag()) * world.scenario().world[worldParameter.dt];
    m_selection.refresh(world, lag);
    frame.pinned = m_selection.inspection();
    SceneRequest view = viewAround(world, frame.pinned);
    view.lag = lag;
    const auto hovered = m_request.pointer
                             ? pick(world, view, view.camera.toWorld(*m_request.pointer),
                                    m_request.reach() / view.camera.scale)
                             : std::nullopt;
    frame.hovered = hovered ? inspect(world, *hovered, lag) : std::nullopt;
    for (std::optional<Inspection>* agent : {&frame.pinned, &frame.hovered}) {
        if (*agent) {
            (*agent)->sprite.place = view.shownPlace((*agent)->key, (*agent)->sprite.place);
        }
    }
    m_painter.compose(world, view, frame.scene, marksOf(frame, m_request, view.camera));
    frame.scene.texture.reset();
    frame.nameTags = nameTagsOf(m_stepper.lastFetched(), view);
}

// The world here is some steps old, so nobody is found under the pointer.
void FramePublisher::paintAccelerated(Frame& frame, Accelerator& accelerator)
{
    const World& world = m_stepper.lastFetched().world();
    m_selection.refresh(world, 0);
    frame.pinned = m_selection.inspection();
    frame.hovered.reset();
    frame.nameTags.clear();
    if (const auto key = m_selection.living()) {
        frame.pinned->sprite.place =
            accelerator.placeOf(*world.population(key->population).rowOf(key->id));
    }
    const SceneRequest view = viewAround(world, frame.pinned);
    frame.scene = Painter::backdrop(world, view);
    std::ranges::move(marksOf(frame, m_request, view.camera),
                      std::back_inserter(frame.scene.layers));
    frame.scene.texture = accelerator.draw(view);
}

void FramePublisher::summarise(Frame& frame)
{
    const Run& run = m_stepper.lastFetched();
    const World& world = run.world();
    if (!m_shared.scenario) {
        m_shared.scenario = std::make_shared<Scenario>(world.scenario());
        m_shared.present = std::make_shared<Scenario>(world.present());
        m_shared.names = std::make_shared<Names>(run.names());
        m_shared.journal = outlineOf(run, m_stepper.undoStack());
        if (const Branch* other = run.journal().find(m_request.comparedBranch);
            other != nullptr && other != &run.branch()) {
            m_shared.compared = std::make_shared<History>(other->history);
            m_shared.comparedDt = other->start->scenario.world.value(worldParameter.dt);
        }
        m_shared.statisticNames =
            std::make_shared<std::vector<StatisticName>>(allStatisticNames(world));
    }
    if (!m_shared.history) {
        m_shared.history = std::make_shared<History>(run.history());
    }
    const double secondsBetweenLists = std::max(0.25, 5 * m_pacer.stepSeconds());
    if (!m_shared.groups || !m_pacer.running() ||
        m_pacer.now() - m_lastSummary > secondsBetweenLists) {
        m_shared.groups = std::make_shared<std::vector<GroupList>>(
            m_request.wantsGroups ? listGroups(world, run.names(), m_request.scene.palette)
                                  : std::vector<GroupList>());
        m_shared.statistics = m_request.wantsDiagnostics ? measure(world) : std::vector<double>();
        m_lastSummary = m_pacer.now();
    }
    static_cast<Summary&>(frame) = m_shared;

    frame.step = m_stepper.steps();
    frame.time = double(frame.step) * world.scenario().world.value(worldParameter.dt);
    frame.firstStep = run.timeline()->first();
    frame.lastStep = std::max(run.timeline()->last, frame.step);
    frame.stepsTaken = run.stepsTaken() + (frame.step - world.steps());
    frame.counts.clear();
    for (size_t index = 0; index < world.populationCount(); ++index) {
        frame.counts.push_back(world.population(index).headcount());
    }
    frame.faults = faultsOf(world);
    frame.drawingFaults = drawingFaultsOf(world);
    frame.debug = m_debugger.view(run, m_selection.pinned(), m_pacer.running());
    frame.onRestart = run.onRestart();
    frame.story = m_selection.story(run);
    frame.stepsPerSecond = m_pacer.stepsPerSecond();
    frame.stepSeconds = m_pacer.stepSeconds();
    frame.gpuSeconds = m_stepper.acceleratorSeconds();
}

} // namespace biotope
