#pragma once

#include "app/arguments.h"

namespace biotope {

void declarePresets(const Arguments& program);
void declareParams(const Arguments& program);
void declareScenario(const Arguments& program);
void declareReference(const Arguments& program);
/// `words` are the program's arguments, which its summary repeats.
void declareRun(const Arguments& program, const Strings& words);
void declareExport(const Arguments& program);
void declareSweep(const Arguments& program);
void declareFit(const Arguments& program);
void declareExplore(const Arguments& program);
void declareRepeat(const Arguments& program);
void declareContest(const Arguments& program);
void declareBrain(const Arguments& program);

} // namespace biotope
