#pragma once

#include <memory>

class QObject;

namespace biotope {

class Accelerator;

/// A graphics card whose textures the window can show. Call it on the window's thread; `owner` must
/// outlive the result.
std::shared_ptr<Accelerator> makeWindowAccelerator(QObject* owner);

} // namespace biotope
