#pragma once

#include <memory>

namespace biotope {

struct KindSpec;
using KindPointer = std::shared_ptr<const KindSpec>;

} // namespace biotope
