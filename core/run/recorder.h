#pragma once

#include "core/io/video_file.h"
#include "core/picture/painter.h"

namespace biotope {

/// Films what a view shows, so that the video plays at the speed that was chosen however slowly it
/// was made.
class Recorder {
public:
    /// The video is as large as the view is now.
    Recorder(const QString& path, const Camera& view)
        : m_path(path), m_width(view.width), m_height(view.height), m_file(path, m_width, m_height)
    {
    }

    const QString& path() const { return m_path; }

    /// After every step. `speed` is times real time.
    void stepped(const World& world, SceneRequest view, double speed)
    {
        m_framesDue +=
            VideoFile::framesPerSecond * world.scenario().world.value(worldParameter.dt) / speed;
        if (m_framesDue < 1) {
            return;
        }
        view.camera = {view.camera.centre,
                       view.camera.scale * float(m_width) / float(view.camera.width), m_width,
                       m_height};
        view.maxSprites = 0;
        m_painter.compose(world, view, m_scene);
        for (; m_framesDue >= 1; m_framesDue -= 1) {
            m_file.add(m_scene.image);
        }
    }

    void finish() { m_file.commit(); }

private:
    QString m_path;
    int m_width;
    int m_height;
    VideoFile m_file;
    Painter m_painter;
    Scene m_scene;
    double m_framesDue = 1;
};

} // namespace biotope
