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

/// Lets the heap keep a little of what one step frees, which the next would have to ask the system
/// for again. It holds for the whole process, and so is for a program to call, and not a library.
void keepFreedMemory();

/// This thread, and those that it starts, then give way to the process's others.
void lowerThreadPriority();

int processId();
std::optional<std::string> environmentVariable(const char* name);
/// It then stays loaded.
bool loadLibrary(const char* fileName);

} // namespace biotope
