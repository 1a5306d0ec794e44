#pragma once

#include <optional>
#include <string>

namespace biotope {

/// The bytes that this process can expect to use: the least of the physical memory and the limits
/// of the process and its control groups.
double memoryLimit();
/// What memoryLimit() is in a web page. Phones and small laptops give a tab little more.
inline constexpr double browserMemory = 1 << 30;
/// The cores that this process may use.
int coreLimit();
/// Asks for large pages for memory that is aligned to them.
void preferHugePages(void* memory, size_t bytes);

/// Lets the heap keep a little of what one step frees, which the next would have to ask the system
/// for again. It holds for the whole process, and so is for a program to call, and not a library.
void keepFreedMemory();

/// Makes the standard streams pass bytes as they are, and a terminal read them as UTF-8. A program
/// with a window gets the terminal that it was started from.
void prepareConsole();

/// This thread, and those that it starts, then give way to the process's others.
void lowerThreadPriority();

int processId();
/// The one that holds this program's file. Empty if the system does not say.
std::string programFolder();
std::optional<std::string> environmentVariable(const char* name);
/// It then stays loaded.
bool loadLibrary(const char* fileName);

} // namespace biotope
