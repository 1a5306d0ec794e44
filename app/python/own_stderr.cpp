// Debian builds asmjit for programs only, so it cannot reach a `stderr` that lies outside this
// module. The linker's --wrap gives it this copy instead.

#ifdef __linux__
#include <cstdio>

extern FILE* const realStderr __asm__("__real_stderr");
[[gnu::used]] FILE* ownStderr __asm__("__wrap_stderr") = realStderr;
#endif
