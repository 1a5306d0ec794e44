#pragma once

#include <optional>
#include <string>

namespace biotope {

/// The bytes that this process can expect to use: the least of the physical memory and the limits
/// of the process and its control groups.
double memoryLimit();
/// The cores that this process may use.
int coreLimit();
/// Asks for large pages for memory that is aligned to them.
void preferHugePages(void* memory, size_t bytes);

int processId();
std::optional<std::string> environmentVariable(const char* name);
/// It then stays loaded.
bool loadLibrary(const char* fileName);

} // namespace biotope
