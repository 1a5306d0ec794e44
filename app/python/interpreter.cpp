#include "app/python/interpreter.h"

#include <pybind11/pybind11.h>

#include <csignal>
#include <thread>
#include <unistd.h>

namespace biotope::python {
namespace {

// A signal handler and an exit handler can reach nothing but globals.
Interruption signalled;
Interruption exiting;
using SignalAction = struct sigaction;
SignalAction formerAction;
std::atomic<int> working = 0;
std::atomic<unsigned long> mainThread = 0;

// The former handler need not be Python's own: a library such as Polars puts one in front of it.
void onSignal(int signal, siginfo_t* facts, void* context)
{
    signalled.request();
    if ((formerAction.sa_flags & SA_SIGINFO) != 0) {
        formerAction.sa_sigaction(signal, facts, context);
    } else {
        formerAction.sa_handler(signal);
    }
}

/// Python only notes a signal until it next runs, which is too late for a long step.
class SignalWatch {
public:
    SignalWatch()
    {
        sigaction(SIGINT, nullptr, &formerAction);
        m_watching = formerAction.sa_handler != SIG_DFL && formerAction.sa_handler != SIG_IGN;
        if (m_watching) {
            SignalAction action = formerAction;
            action.sa_sigaction = onSignal;
            action.sa_flags |= SA_SIGINFO;
            sigaction(SIGINT, &action, nullptr);
        }
    }
    ~SignalWatch()
    {
        if (m_watching) {
            sigaction(SIGINT, &formerAction, nullptr);
        }
        while (signalled.requested()) {
            signalled.withdraw();
        }
    }
    SignalWatch(const SignalWatch&) = delete;
    SignalWatch& operator=(const SignalWatch&) = delete;

private:
    bool m_watching;
};

/// A daemon thread must be out of the engine before the engine's globals are destroyed.
void awaitWork()
{
    exiting.request();
    while (working > 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

void afterFork()
{
    working = 0;
    mainThread = PyThread_get_thread_ident();
}

} // namespace

void joinInterpreter()
{
    mainThread = pybind11::module_::import("threading")
                     .attr("main_thread")()
                     .attr("ident")
                     .cast<unsigned long>();
    Py_AtExit(awaitWork);
    pthread_atfork(nullptr, nullptr, afterFork);
}

void runUnlocked(const std::function<void()>& work)
{
    ++working;
    PyThreadState* thread = PyEval_SaveThread();
    std::exception_ptr failure;
    try {
        work();
    } catch (...) {
        failure = std::current_exception();
    }
    --working;
    try {
        PyEval_RestoreThread(thread);
    } catch (...) {
        // An interpreter that is ending unwinds its daemon threads here, and that would run
        // destructors that need its lock.
        while (true) {
            pause();
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void runInterruptibly(const std::function<void(const Interruption&)>& work)
{
    const bool onMain = PyThread_get_thread_ident() == mainThread;
    for (bool done = false; !done;) {
        try {
            std::optional<SignalWatch> watch;
            if (onMain) {
                watch.emplace();
            }
            runUnlocked([&] { work(onMain ? signalled : exiting); });
            done = true;
        } catch (const Abandoned&) {
            done = false;
        }
        if (PyErr_CheckSignals() != 0) {
            throw pybind11::error_already_set();
        }
    }
}

} // namespace biotope::python
