#include "core/run/recorder.h"

#include "core/run/run.h"

namespace biotope {

void Recorder::start(const QString& path, const Run& run)
{
    m_firstCamera = m_view(run.world()).camera;
    m_file = std::make_unique<VideoFile>(path, m_firstCamera.width, m_firstCamera.height);
    m_path = path;
    m_framesDue = 1;
    stepped(run, {});
}

QString Recorder::finish()
{
    const auto file = std::exchange(m_file, nullptr);
    if (!file) {
        return {};
    }
    file->commit();
    return m_path;
}

void Recorder::stepped(const Run& run, StepReport /*report*/)
{
    try {
        if (recording()) {
            film(run.world());
        }
    } catch (const std::exception& error) {
        m_file.reset();
        m_failed(error);
    }
}

void Recorder::film(const World& world)
{
    const ThreadPool::Heeding finishing(world.machine().pool, nullptr);
    constexpr double speedOfUnlimited = 20;
    m_framesDue += VideoFile::framesPerSecond * world.scenario().world.value(worldParameter.dt) /
                   (m_speed > 0 ? m_speed : speedOfUnlimited);
    if (m_framesDue < 1) {
        return;
    }
    SceneRequest view = m_view(world);
    view.camera = {view.camera.centre,
                   view.camera.scale * float(m_firstCamera.width) / float(view.camera.width),
                   m_firstCamera.width, m_firstCamera.height};
    view.maxSprites = 0;
    m_painter.compose(world, view, m_scene);
    for (; m_framesDue >= 1; m_framesDue -= 1) {
        m_file->add(m_scene.image);
    }
}

} // namespace biotope
