#pragma once

#include "core/lab/search/settings_search.h"

namespace biotope {

/// The fit or the exploration that has made a note, before its first run.
std::unique_ptr<SettingsSearch> searchIn(const Json& note);

/// Runs a sweep or a search again, and says whether every hash agrees with its note. Nothing if
/// `proceed`, which is told how many of how many runs are done, has stopped it.
std::optional<bool> repeatStudy(const Json& note, int threads,
                                const std::function<bool(size_t done, size_t total)>& proceed);

} // namespace biotope
