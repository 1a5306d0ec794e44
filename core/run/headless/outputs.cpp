#include "core/run/headless/outputs.h"
#include "core/io/codecs/png_file.h"
#include "core/io/export/agents_file.h"
#include "core/io/export/field_file.h"
#include "core/io/export/lineage_file.h"
#include "core/io/export/links_file.h"
#include "core/io/genome/genome_file.h"
#include "core/io/genome/vcf_file.h"
#include "core/run/offload.h"

namespace biotope {

Outputs::Outputs(const Run& run, const HeadlessPlan& plan, std::optional<Offload>& offload,
                 Report failed)
    : m_run(run), m_plan(plan), m_offload(offload), m_failed(std::move(failed)),
      m_width(plan.imageWidth), m_height(plan.imageHeight)
{
    if (m_width == 0) {
        std::tie(m_width, m_height) = Painter::sizeFor(run.world().arena(), 1600);
    }
    const std::vector<FileMark>& marks = run.branch().files;
    m_records = plan.records.open(run.world(), run.ancestry(), run.names(), marks);
    if (!plan.statistics.empty()) {
        m_statistics.emplace(run.world(), statisticNames(run.world(), run.extras()),
                             plan.statistics, findMark(marks, plan.statistics));
    }
    if (!plan.video.empty()) {
        m_video.emplace(plan.video, m_width, m_height);
    }
}

bool Outputs::attempt(const std::function<void()>& write) const
{
    try {
        write();
        return true;
    } catch (const AcceleratorFailed&) {
        throw;
    } catch (const Error& error) {
        m_failed(error.message());
    } catch (const std::bad_alloc&) {
        m_failed(Text::tr("there is not enough memory"));
    }
    return false;
}

template <typename File, typename Write>
void Outputs::withOpen(std::optional<File>& file, const Write& write)
{
    if (file && !attempt([&, &open = *file] { write(open); })) {
        file.reset();
    }
}

void Outputs::withRecords(void (Record::*write)(const World&))
{
    std::erase_if(m_records, [&](const auto& record) {
        return !attempt([&] { (*record.second.*write)(m_run.world()); });
    });
}

void Outputs::follow()
{
    withRecords(&Record::follow);
    if (m_plan.draws() && !m_plan.plain) {
        m_afterglow.observe(m_run.world());
    }
}

Image Outputs::picture()
{
    const ThreadPool::CancellationScope finishing(m_run.world().machine().pool, nullptr);
    const World& world = m_run.world();
    auto request = SceneRequest::ofWhole(world.arena(), world.scenario().looks, m_width, m_height);
    if (m_plan.view.width > 0) {
        request.camera.centre = m_plan.view.centre;
        request.camera.scale = float(m_width) / m_plan.view.width;
    }
    request.ornaments = m_plan.plain ? Ornaments::none() : Ornaments{.wakes = !m_plan.noWakes};
    if (m_offload) {
        try {
            return m_painter.picture(world, request, m_offload->picture(m_run, request));
        } catch (const AcceleratorFailed&) {
            // The processor can draw the step only if it has it.
            if (m_offload->lead() > 0) {
                throw;
            }
        }
    }
    return m_painter.picture(world, request);
}

std::uint64_t Outputs::steps() const
{
    return m_run.world().steps() + (m_offload ? m_offload->lead() : 0);
}

void Outputs::film()
{
    // Steps that a failed accelerator had taken are taken again.
    if (m_lastFrame && *m_lastFrame >= steps()) {
        return;
    }
    withOpen(m_video, [this](VideoFile& video) { video.add(picture()); });
    m_lastFrame = steps();
}

void Outputs::mark(const std::string& path)
{
    if (m_plan.snapshot.empty()) {
        return;
    }
    if (const auto mark =
            m_markers.try_emplace(path, path).first->second.mark(m_run.world().steps())) {
        m_marks[path] = *mark;
    }
}

void Outputs::saveSnapshot()
{
    attempt([this] {
        Snapshot snapshot = m_run.snapshot();
        std::vector<FileMark>& marks = snapshot.files;
        for (const auto& [path, mark] : m_marks) {
            marks.push_back(mark);
        }
        marks.erase(marks.begin(),
                    marks.end() - std::ptrdiff_t(std::min(marks.size(), Snapshot::maxFiles)));
        save(snapshot, m_plan.snapshot, m_run.world().machine().pool);
    });
}

void Outputs::observe()
{
    const World& world = m_run.world();
    const bool due = world.steps() % m_plan.records.every == 0;
    if (due || !m_lastFrame) {
        film();
    }
    if (due) {
        withOpen(m_statistics,
                 [&](StatisticsFile& file) { file.addRow(world, measure(world, m_run.extras())); });
        withRecords(&Record::sample);
    }
}

void Outputs::observeAhead()
{
    if (steps() % m_plan.records.every == 0) {
        film();
    }
}

// The tables go first, so that they reach as far as any snapshot that is found.
void Outputs::checkpoint()
{
    withOpen(m_statistics, [this](StatisticsFile& file) {
        file.publish();
        mark(m_plan.statistics);
    });
    std::erase_if(m_records, [this](const auto& record) {
        return !attempt([&] {
            if (record.second->checkpoint()) {
                mark(record.first);
            }
        });
    });
    saveSnapshot();
}

void Outputs::finish(const std::vector<double>& statistics, bool lastRow)
{
    const World& world = m_run.world();
    withOpen(m_statistics, [&](StatisticsFile& file) {
        if (lastRow) {
            file.addRow(world, statistics);
        }
        file.publish();
        mark(m_plan.statistics);
    });
    if (lastRow) {
        withRecords(&Record::sample);
    }
    withRecords(&Record::finish);
    for (const auto& [path, record] : m_records) {
        mark(path);
    }
    if (!m_plan.snapshot.empty()) {
        saveSnapshot();
    }
    for (const PopulationFile& file : m_plan.agents) {
        attempt([&] { writeAgents(world.population(file.population), file.path); });
    }
    for (const PopulationFile& file : m_plan.genomes) {
        attempt([&] { writeGenomes(world.population(file.population), m_run.names(), file.path); });
    }
    for (const PopulationFile& file : m_plan.variants) {
        attempt([&] { writeVcf(world.population(file.population), file.path); });
    }
    for (const PopulationFile& file : m_plan.lineages) {
        const AgentStore& population = world.population(file.population);
        attempt([&] {
            writeLineage(m_run.ancestry().of(population).lineage, m_run.names(),
                         population.serial(), world.steps(), file.path);
        });
    }
    for (const PopulationFile& file : m_plan.fields) {
        attempt([&] { writeField(world, file.population, file.path); });
    }
    for (const PopulationFile& file : m_plan.links) {
        attempt([&] { writeLinks(world, file.population, file.path); });
    }
    if (!m_plan.image.empty()) {
        attempt([this] { writePng(picture(), m_plan.image); });
    }
    if (lastRow) {
        film();
    }
    withOpen(m_video, [](VideoFile& video) { video.commit(); });
}

} // namespace biotope
