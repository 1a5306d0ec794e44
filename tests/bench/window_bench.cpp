// What a frame costs in the real window, and how soon the window answers. It needs a display.

#include "core/brain/genome.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"
#include "ui/arena/arena_view.h"
#include "ui/inspect/brain/network_view.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QEventLoop>
#include <benchmark/benchmark.h>

namespace biotope {
namespace {

void wait(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

struct Bench {
    Bench()
    {
        window.resize(1500, 900);
        window.show();
        session.setTempo(&Tempo::displayRate, 240);
    }

    void awaitFrame() const
    {
        QEventLoop loop;
        QObject::connect(&session, &Session::frameChanged, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void open(const QString& preset, const QStringList& assignments)
    {
        session.open({.name = toStd(preset), .assignments = toStd(assignments)});
        awaitFrame();
        wait(1500);
    }

    /// Of a paused world, in milliseconds: the window's thread alone, and with the workers' part.
    std::pair<double, double> frameCost()
    {
        std::vector<double> totals;
        for (int frame = 0; frame < 60; ++frame) {
            session.pin(std::nullopt);
            awaitFrame();
            wait(30);
            totals.push_back(1000 * (window.findChild<ArenaView*>()->frameSeconds() +
                                     session.frame()->composeSeconds));
        }
        return {1000 * window.findChild<ArenaView*>()->frameSeconds(), median(totals)};
    }

    DocumentSession session{ThreadPool::availableCores()};
    MainWindow window{session};
};

void millionOverEmpty(benchmark::State& state, const QString& preset, const QString& key,
                      bool openGl)
{
    Bench bench;
    bench.window.findChild<ArenaView*>()->useOpenGl(openGl);
    for ([[maybe_unused]] const auto round : state) {
        bench.open("murmuration", {"flock.count=0"});
        const auto [emptyDrawing, emptyTotal] = bench.frameCost();
        bench.open(preset, {key + "=1000000"});
        const auto [drawing, total] = bench.frameCost();
        state.counters["empty_ms"] = emptyTotal;
        state.counters["million_ms"] = total;
        state.counters["drawing_ratio"] = drawing / emptyDrawing;
        state.counters["with_composing_ratio"] = total / emptyTotal;
    }
}

/// Of the whole arena, and of a view four times as close.
void framesAtNormalSpeed(benchmark::State& state, const QString& preset)
{
    for ([[maybe_unused]] const auto round : state) {
        Bench bench;
        bench.session.setTempo(&Tempo::displayRate, Tempo().displayRate);
        bench.session.setTempo(&Tempo::running, true);
        bench.open(preset, {});
        const auto rate = [&] {
            int frames = 0;
            const QObject scope;
            QObject::connect(&bench.session, &Session::frameChanged, &scope,
                             [&frames] { ++frames; });
            const double seconds = secondsFor([] { wait(2000); });
            return frames / seconds;
        };
        state.counters["fps"] = rate();
        state.counters["compose_ms"] = 1000 * bench.session.frame()->composeSeconds;
        bench.window.findChild<ArenaView*>()->zoom(4);
        state.counters["close_fps"] = rate();
    }
}

void answersWhileFourMillionRun(benchmark::State& state)
{
    Bench bench;
    bench.open("murmuration", {"flock.count=4194304"});
    bench.session.setTempo(&Tempo::running, true);
    std::vector<double> delays;
    for ([[maybe_unused]] const auto round : state) {
        QElapsedTimer timer;
        timer.start();
        bench.session.apply(SetParameter{{Serial(0), "noise"}, double(delays.size() % 2) / 10});
        wait(10);
        delays.push_back(double(timer.nsecsElapsed()) / 1e6 - 10);
    }
    state.counters["median_delay_ms"] = median(delays);
    state.counters["worst_delay_ms"] = std::ranges::max(delays);
    state.counters["step_ms"] = 1000 * bench.session.frame()->stepSeconds;
}

/// 1,000 hidden neurons in ten layers, with 20,000 connections.
Genome largeGenome()
{
    Random random(1, 0, 0, "bench");
    Genome genome = Genome::fullyConnected(16, 2, random);
    for (NodeId hidden = 0; hidden < 1000; ++hidden) {
        genome.neurons.insert(genome.neurons.end() - 2, {.id = 100 + hidden});
        for (int source = 0; source < 22; ++source) {
            genome.connect({hidden < 100 ? NodeId(random.below(16))
                                         : hidden / 100 * 100 + NodeId(random.below(100)),
                            100 + hidden, random.between(-1, 1)});
        }
    }
    return genome;
}

void answersWhileALargeBrainAppears(benchmark::State& state)
{
    Bench bench;
    bench.window.findChild<QAction*>("inspect")->trigger();
    bench.open("arena", {});
    bench.session.apply(
        EditAgents{Serial(0), {{1, {.brain = std::make_shared<Genome>(largeGenome())}}}});
    bench.session.pin(AgentKey{Serial(0), 1});
    std::vector<double> delays;
    for ([[maybe_unused]] const auto round : state) {
        delays.push_back(1000 * secondsFor([] { wait(10); }) - 10);
    }
    if (bench.window.findChild<NetworkView*>()->drawing() == nullptr) {
        state.SkipWithError("nothing was drawn");
    }
    state.counters["worst_delay_ms"] = std::ranges::max(delays);
}

/// Both take the same steps of the same world, with the window in its usual layout.
void windowOverHeadless(benchmark::State& state, const QString& preset, std::uint64_t steps)
{
    Bench bench;
    bench.session.setTempo(&Tempo::displayRate, Tempo().displayRate);
    bench.session.setTempo(&Tempo::speed, 0.0);
    std::vector<double> ratios;
    for ([[maybe_unused]] const auto round : state) {
        bench.open(preset, {});
        bench.session.setTempo(&Tempo::pauseAtStep, steps);
        QEventLoop loop;
        QObject::connect(&bench.session, &Session::halted, &loop, &QEventLoop::quit);
        const double inWindow = secondsFor([&] {
            bench.session.setTempo(&Tempo::running, true);
            loop.exec();
        });
        wait(300);
        Contender headless({presetScenario(toStd(preset))}, ThreadPool::availableCores());
        ratios.push_back(secondsFor([&] {
                             while (headless.world().steps() < steps) {
                                 headless.world().step();
                             }
                         }) /
                         inWindow);
    }
    state.counters["ratio"] = median(ratios);
}

BENCHMARK_CAPTURE(windowOverHeadless, evolution, "evolution", 10000)->Iterations(9);
BENCHMARK_CAPTURE(windowOverHeadless, murmuration, "murmuration", 800)->Iterations(9);
BENCHMARK_CAPTURE(windowOverHeadless, slime, "slime", 1500)->Iterations(9);
BENCHMARK_CAPTURE(millionOverEmpty, flock, "murmuration", "flock.count", false)->Iterations(1);
BENCHMARK_CAPTURE(millionOverEmpty, slime, "slime", "slime.count", false)->Iterations(1);
BENCHMARK_CAPTURE(millionOverEmpty, flockOnOpenGl, "murmuration", "flock.count", true)
    ->Iterations(1);
BENCHMARK_CAPTURE(millionOverEmpty, slimeOnOpenGl, "slime", "slime.count", true)->Iterations(1);
BENCHMARK(answersWhileALargeBrainAppears)->Iterations(500);
BENCHMARK(answersWhileFourMillionRun)->Iterations(500);

} // namespace
} // namespace biotope

int main(int argc, char** argv)
{
    biotope::chooseOpenGlFormat();
    const QApplication application(argc, argv);
    biotope::applyTheme(biotope::Theme::Dark);
    for (const QString& preset : biotope::toQt(biotope::presetNames())) {
        benchmark::RegisterBenchmark(qPrintable("framesAtNormalSpeed/" + preset),
                                     biotope::framesAtNormalSpeed, preset)
            ->Iterations(1);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
