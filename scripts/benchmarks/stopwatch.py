"""Run `stopwatch.py OUTPUT PROGRAM ARGUMENT...` and print the program's seconds and peak bytes.

A child's peak memory starts at its parent's, so the parent must be a process as small as this one.
"""

import os
import sys
import time

if __name__ == "__main__":
    output, *program = sys.argv[1:]
    redirect = (os.POSIX_SPAWN_OPEN, 1, output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644)
    start = time.perf_counter()
    child = os.posix_spawn(program[0], program, os.environ, file_actions=[redirect])
    _, status, usage = os.wait4(child, 0)
    print(time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
    sys.exit(os.waitstatus_to_exitcode(status))
