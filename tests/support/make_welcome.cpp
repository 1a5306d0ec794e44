// Saves the world that the welcome opens. It can be rewound like any other, but holds no state
// between its start and its end, which keeps it small.

#include "core/measure/statistics.h"
#include "core/run/run.h"

#include <iostream>

int main(int argc, char** argv)
{
    using namespace biotope;
    if (argc != 2) {
        std::cerr << "usage: biotope-make-welcome FILE\n";
        return 2;
    }
    Machine machine;
    Run run(WorldSource{"evolution"}, machine);
    run.measureAlso(extrasAmong(run.world(), {"hunters.size_q1", "hunters.size_q3"}));
    run.keepTimeline(Journal::fileBudget);
    run.observe();
    constexpr double seconds = 300;
    while (run.world().time() < seconds) {
        run.step();
        run.observe();
    }
    Snapshot snapshot = run.snapshot();
    snapshot.journal.fit(snapshot.journal.bytes(true), run.branch().id);
    save(snapshot, argv[1], machine.pool);
}
