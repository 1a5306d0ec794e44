#pragma once

#include "core/io/snapshot/snapshot.h"

namespace biotope {

class Run;

/// The engine and the page's own code, as one script. scripts/build-web makes it.
struct WebPlayer {
    std::string script;
    std::string address; ///< If it has one, pages load it from there and do not hold it.

    /// From BIOTOPE_PLAYER, one of `folders` or the program's own files. An Error that says how to
    /// build it, if there is none.
    static WebPlayer find(const Strings& folders = {});
};

/// An InputError, which names settings that would do, if the world is too large for a browser.
void checkFitsInBrowser(const Scenario& scenario);

/// What a page begins with: the run as it stands, or the start of its lesson. It has none of the
/// run's branches, and nothing about the files of this computer.
Snapshot snapshotForPage(const Run& run, const Looks& looks, const Annotations& annotations);

/// One HTML file.
std::string webPage(const Snapshot& snapshot, const WebPlayer& player, ThreadPool& pool);

} // namespace biotope
