#pragma once

namespace biotope {

/// The release number and, in a build from git, the commit: "0.1.0+1a2b3c4".
const char* buildVersion();

} // namespace biotope
