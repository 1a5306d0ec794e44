// Times the graphics card's steps and frames, whole and by pass, and prints Markdown tables.
// usage: biotope-gpu-bench [MOST AGENTS]

#include "core/gpu/gpu_accelerator.h"
#include "core/run/accelerator.h"
#include "tests/bench/contender.h"
#include "tests/bench/worlds.h"

#include <iostream>

namespace biotope {
namespace {

/// In seconds, in the order in which they first came.
struct Times {
    void add(const std::string& name, double seconds)
    {
        if (!contains(names, name)) {
            names.push_back(name);
        }
        sums[name] += seconds;
    }

    Strings names;
    std::map<std::string, double> sums;
};

void printRow(const Strings& cells)
{
    std::cout << "| " << joined(cells, " | ") << " |\n" << std::flush;
}

/// Repeats the work for about that long, and returns how often.
int repeatFor(double seconds, int most, const std::function<void()>& work)
{
    int rounds = 0;
    for (double spent = 0; spent < seconds && rounds < most; ++rounds) {
        spent += secondsFor(work);
    }
    return rounds;
}

Times timesOf(const World& start, const SceneRequest& view, Machine& machine)
{
    Times times;
    const auto card = makeGpuAccelerator(makeEglContext());
    // Reading a place waits for all the steps before it.
    const auto meanOf = [&](const std::function<void()>& work) {
        int rounds = 0;
        const double seconds = secondsFor([&] {
            rounds = repeatFor(1, 200, work);
            card->placeOf(0);
        });
        return seconds / rounds;
    };
    card->load(start);
    card->draw(view);
    const int settling = repeatFor(3, 600, [&] { card->step(); });
    std::optional<World> settled;
    const double copying = secondsFor([&] {
        settled.emplace(card->fetch(), machine);
        card->load(*settled);
    });
    times.add("Steps before", settling / 1e3);
    times.add("Step", meanOf([&] { card->step(); }));
    times.add("Frame", meanOf([&] { card->draw(view); }));
    times.add("Copy", copying);

    Times passes;
    const auto timed = makeGpuAccelerator(
        makeEglContext(),
        {.timePass = [&](const std::string& pass, double seconds) { passes.add(pass, seconds); }});
    const auto stepAndDraw = [&] {
        timed->step();
        timed->draw(view);
    };
    timed->load(settled.value());
    stepAndDraw();
    passes = {};
    const int rounds = repeatFor(1, 50, stepAndDraw);
    for (const std::string& pass : passes.names) {
        times.add('`' + pass + '`', passes.sums[pass] / rounds);
    }
    return times;
}

void measure(const char* preset, int most)
{
    Machine machine(ThreadPool::availableCores());
    Strings headings;
    for (int agents = 65536; agents <= most; agents *= 4) {
        const World world(scaledWorld(preset, agents), machine);
        Times times =
            timesOf(world, SceneRequest::ofWhole(world.arena(), world.scenario().looks, 1920, 1080),
                    machine);
        if (headings.empty()) {
            headings = times.names;
            std::cout << '\n';
            printRow(concatenated({filled("`%1`", preset)}, headings));
            printRow(Strings(headings.size() + 1, "---"));
        }
        Strings cells{toText(agents)};
        for (const std::string& name : headings) {
            cells.push_back(fixedText(1e3 * times.sums[name], name == headings.front() ? 0 : 3));
        }
        printRow(cells);
    }
}

} // namespace
} // namespace biotope

int main(int argc, char** argv)
try {
    using namespace biotope;
    const int most = argc > 1 ? parseNumber<int>(std::string(argv[1])).value_or(0) : 4194304;
    std::cout << makeGpuAccelerator(makeEglContext())->name()
              << ": milliseconds, with frames of 1920 × 1080\n";
    measure("murmuration", most);
    measure("slime", most);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
