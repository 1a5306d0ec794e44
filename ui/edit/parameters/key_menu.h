#pragma once

#include "core/scenario/keys.h"

class QMenu;

namespace biotope {

/// Adds an action for each entry, in a submenu for each thing that they are part of.
void addKeys(QMenu& menu, const Entries& entries,
             const std::function<void(const Scenario::Entry&)>& chosen);
/// Takes away its submenus too.
void emptyMenu(QMenu& menu);

} // namespace biotope
