#include "core/run/live/recorder.h"
#include "core/run/run.h"

namespace biotope {

void Recorder::start(const std::string& path, const Run& run, const Film& film)
{
    const Camera first = m_view(run.world(), film.width, film.height).camera;
    m_film = {first.width, first.height, film.write};
    m_file = std::make_unique<VideoFile>(path, first.width, first.height);
    m_path = path;
    m_framesDue = 1;
    stepped(run, {});
}

std::string Recorder::finish()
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
            film(run);
        }
    } catch (const std::exception& error) {
        m_file.reset();
        m_failed(error);
    }
}

void Recorder::film(const Run& run)
{
    const World& world = run.world();
    constexpr double speedOfUnlimited = 20;
    m_framesDue += VideoFile::framesPerSecond * world.scenario().world.value(worldParameter.dt) /
                   (m_speed > 0 ? m_speed : speedOfUnlimited);
    if (m_framesDue < 1) {
        return;
    }
    const Image image = m_film.shoot(m_painter, run, m_view(world, m_film.width, m_film.height));
    for (; m_framesDue >= 1; m_framesDue -= 1) {
        m_file->add(image);
    }
}

} // namespace biotope
