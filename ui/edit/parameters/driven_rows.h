#pragma once

#include <QString>
#include <map>

namespace biotope {

class ParameterRow;
struct Frame;

/// Rows by their keys.
using ParameterRows = std::map<QString, ParameterRow*>;

/// Shows the values that hold at the frame's step, and which of them cycles drive.
void showPresentValues(const ParameterRows& rows, const Frame& frame);
/// Only moves those that cycles drive, which is quick enough for every frame.
void showDrivenValues(const ParameterRows& rows, const Frame& frame);

} // namespace biotope
