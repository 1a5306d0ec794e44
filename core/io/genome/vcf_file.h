#pragma once

#include <string>

namespace biotope {

class AgentStore;

/// An InputError unless they have chromosomes.
void checkHasLoci(const AgentStore& population, const std::string& name);
/// The living's chromosomes in the Variant Call Format 4.2, phased, with their ids as samples.
void writeVcf(const AgentStore& population, const std::string& path);

} // namespace biotope
