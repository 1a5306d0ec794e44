#pragma once

#include "core/text/strings.h"

#include <optional>
#include <vector>

namespace biotope {

/// A device as EGL lists it.
struct ListedCard {
    bool isSoftware = false;
    std::optional<int> cudaIndex; ///< Among those that CUDA may see, if its driver says.
};

/// The indices of the devices to try, in order. `visible` is CUDA_VISIBLE_DEVICES, by which a batch
/// system shares out a node's cards, and `wanted` counts from 0 among those. An Error if none is
/// left.
std::vector<size_t> chooseCards(const std::vector<ListedCard>& cards,
                                const std::optional<std::string>& visible,
                                std::optional<size_t> wanted);

} // namespace biotope
