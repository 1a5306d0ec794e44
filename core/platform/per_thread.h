#pragma once

#include <pthread.h>

namespace biotope {

/// The calling thread's own T. Use it in place of a thread_local that has a destructor, for MinGW
/// frees such a variable before it destroys it.
template <typename T>
T& perThread()
{
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        pthread_key_create(&made, [](void* own) { delete static_cast<T*>(own); });
        return made;
    }();
    void* own = pthread_getspecific(key);
    if (own == nullptr) {
        own = new T();
        pthread_setspecific(key, own);
    }
    return *static_cast<T*>(own);
}

} // namespace biotope
