#pragma once

#include "core/io/export/file_marks.h"
#include "core/io/export/statistics_file.h"
#include "core/io/export/video_file.h"
#include "core/picture/afterglow.h"
#include "core/picture/painter.h"
#include "core/run/headless/headless_plan.h"

namespace biotope {

class Offload;
class Run;

/// The files of a headless run. One that fails is given up, and the others are still written.
class Outputs {
public:
    using Report = std::function<void(const std::string& message)>;

    /// While there is an offload, its accelerator draws the pictures.
    Outputs(const Run& run, const HeadlessPlan& plan, std::optional<Offload>& offload,
            Report failed);

    /// After each step, and before observe().
    void follow();
    /// At the start, and after each step.
    void observe();
    /// After a step that only the accelerator has taken.
    void observeAhead();
    void checkpoint();
    /// Writes them all. With `lastRow`, the statistics, tracks and video end at the present step.
    void finish(const std::vector<double>& statistics, bool lastRow);

private:
    /// False if it has failed.
    bool attempt(const std::function<void()>& write) const;
    template <typename File, typename Write>
    void withOpen(std::optional<File>& file, const Write& write);
    void withRecords(void (Record::*write)(const World&));
    void film();
    /// For a table that is complete up to the present.
    void mark(const std::string& path);
    void saveSnapshot();
    Image picture();
    std::uint64_t steps() const;

    const Run& m_run;
    const HeadlessPlan& m_plan;
    std::optional<Offload>& m_offload;
    Report m_failed;
    int m_width;
    int m_height;
    Afterglow m_afterglow;
    Painter m_painter{&m_afterglow};
    std::optional<StatisticsFile> m_statistics;
    std::optional<VideoFile> m_video;
    std::multimap<std::string, std::unique_ptr<Record>> m_records;
    std::map<std::string, FileMarker> m_markers;
    std::map<std::string, FileMark> m_marks;
    std::optional<std::uint64_t> m_lastFrame;
};

} // namespace biotope
