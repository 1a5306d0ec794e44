"""Signals, threads, forks and exits. Each case has an interpreter of its own."""

import subprocess
import sys
import textwrap

import pytest

PRELUDE = """
import os, signal, threading, time
import biotope

def interrupt_soon():
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()

signal.signal(signal.SIGINT, signal.default_int_handler)
"""


def python(code):
    script = PRELUDE + textwrap.dedent(code)
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    return done.stdout.decode().strip()


def test_ctrl_c_leaves_a_whole_world():
    # The timer's thread could not run if stepping kept the interpreter's lock.
    assert "True" == python("""
        world, twin = biotope.World("pond"), biotope.World("pond")
        interrupt_soon()
        try:
            world.step(10**12)
        except KeyboardInterrupt:
            twin.step(world.steps)
            print(world.steps > 0 and twin.hash == world.hash)
    """)


def test_ctrl_c_abandons_a_step_that_would_take_minutes():
    assert "True" == python("""
        world = biotope.World("murmuration", set={"flock.count": 1000000})
        world["flock"].update({"x": 500, "y": 500})
        before = world.hash
        interrupt_soon()
        try:
            world.step()
        except KeyboardInterrupt:
            print(world.hash == before)
    """)


@pytest.mark.parametrize(
    "call", ["world.step(10**12)", "biotope.sweep('pond', seeds=4, steps=10**12)"]
)
def test_a_handler_is_called_and_may_use_the_world(call):
    assert "2" == python(f"""
        world, calls = biotope.World("pond"), []
        def handle(*_):
            calls.append(world.hash)
            if len(calls) == 2:
                raise TimeoutError
            interrupt_soon()
        signal.signal(signal.SIGINT, handle)
        interrupt_soon()
        try:
            {call}
        except TimeoutError:
            print(len(calls))
    """)


def test_threads_take_turns_at_one_world():
    assert "True" == python("""
        world, twin = biotope.World("pond"), biotope.World("pond")
        def work():
            for _ in range(25):
                world.step(2)
                world["fish"].frame(), world.stats, world.image(20)
        threads = [threading.Thread(target=work) for _ in range(4)]
        [thread.start() for thread in threads]
        [thread.join() for thread in threads]
        twin.step(200)
        print(world.hash == twin.hash)
    """)


def test_a_forked_process_can_step_and_drop_a_world():
    assert "0" == python("""
        world, twin = biotope.World("pond", threads=3), biotope.World("pond")
        twin.step(20)
        if os.fork() == 0:
            world.step(20)
            same = world.hash == twin.hash
            del world
            os._exit(0 if same else 1)
        print(os.wait()[1])
    """)


def test_the_interpreter_can_end_while_a_thread_steps():
    assert "done" == python("""
        for _ in range(2):
            threading.Thread(target=biotope.World("pond").step, args=(10**12,), daemon=True).start()
        time.sleep(0.2)
        print("done")
    """)


def test_only_frames_need_pandas():
    assert "True" == python("""
        import sys
        sys.modules["pandas"] = None
        world = biotope.World("pond")
        try:
            world.history()
        except ImportError:
            print(len(world["fish"]["x"]) == world.stats["fish.count"])
    """)


def test_ctrl_c_passes_through_a_handler_that_takes_three_arguments():
    # As Polars does, this puts a handler of its own in front of Python's.
    assert "True" == python("""
        import ctypes
        libc = ctypes.CDLL(None)
        class Action(ctypes.Structure):
            _fields_ = [("handler", ctypes.c_void_p), ("mask", ctypes.c_char * 128),
                        ("flags", ctypes.c_int), ("restorer", ctypes.c_void_p)]
        SA_SIGINFO, action = 4, Action()
        libc.sigaction(signal.SIGINT, None, ctypes.byref(action))
        action.flags |= SA_SIGINFO
        libc.sigaction(signal.SIGINT, ctypes.byref(action), None)
        interrupt_soon()
        try:
            biotope.World("pond").step(10**12)
        except KeyboardInterrupt:
            after = Action()
            libc.sigaction(signal.SIGINT, None, ctypes.byref(after))
            print(after.handler == action.handler and after.flags & SA_SIGINFO != 0)
    """)


def test_idle_worlds_hold_no_threads_or_descriptors():
    assert "True" == python("""
        def held():
            return len(os.listdir("/proc/self/task")), len(os.listdir("/proc/self/fd"))
        before = held()
        worlds = [biotope.World(scenario="flock = {count = 600}", threads=16) for _ in range(100)]
        for world in worlds:
            world.step()
        for _ in range(600):
            if held() != before:
                time.sleep(0.1)
        print(held() == before and worlds[0].step() == 1)
    """)


def test_the_module_loads_no_qt():
    code = "import biotope; biotope.World('empty'); print(open('/proc/self/maps').read())"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"_core" in loaded
    assert b"libQt" not in loaded
