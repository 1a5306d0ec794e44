#pragma once

#include "core/io/export/video_file.h"
#include "core/picture/painter.h"
#include "core/run/film.h"
#include "core/run/live/observer.h"

namespace biotope {

/// Films what a view shows, so that the video plays at the speed that was chosen however slowly it
/// was made.
class Recorder final : public Observer {
public:
    using View = std::function<SceneRequest(const World&, int width, int height)>;

    /// A failure while filming ends the video, but not the run.
    Recorder(View view, Afterglow* afterglow, std::function<void(const std::exception&)> failed)
        : m_view(std::move(view)), m_failed(std::move(failed)), m_painter(afterglow)
    {
    }

    /// Unless the film has a size, the video is as large as the view is now.
    void start(const std::string& path, const Run& run, const Film& film = {});
    /// Returns the video's path, or nothing if there was none.
    std::string finish();
    bool recording() const { return m_file != nullptr; }
    /// As in a Tempo.
    void setSpeed(double speed) { m_speed = speed; }

    void stepped(const Run& run, StepReport report) override;
    bool needsStep(std::uint64_t /*step*/) const override { return recording(); }

private:
    void film(const Run& run);

    View m_view;
    std::function<void(const std::exception&)> m_failed;
    double m_speed = 1;
    std::string m_path;
    Film m_film;
    std::unique_ptr<VideoFile> m_file;
    Painter m_painter;
    double m_framesDue = 0;
};

} // namespace biotope
