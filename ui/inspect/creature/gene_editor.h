#pragma once

#include "core/agents/heredity.h"

#include <optional>
#include <vector>

class QWidget;

namespace biotope {

/// Shows a creature's genes in a dialog, and returns those that the user changed.
std::optional<Heredity> askForGenes(QWidget* parent, const std::vector<GeneSpec>& genes,
                                    const Heredity& present);

} // namespace biotope
