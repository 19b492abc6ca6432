"""Timing two things side by side. CPU time is used, so a busy machine matters little."""

import statistics
import time
from pathlib import Path


def cpu_seconds(*jobs, rounds=7):
    """The median CPU time of each job. They take turns, so that drift touches all alike."""
    times = [[] for _ in jobs]
    for job in jobs:
        job()
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = time.process_time()
            job()
            taken.append(time.process_time() - start)
    return [statistics.median(taken) for taken in times]


def report(name, ours, baseline, unit="ms", scale=1000):
    figures = f"{ours * scale:,.3f} {unit} against {baseline * scale:,.3f} {unit}"
    print(f"{name}: {figures}, ratio {ours / baseline:.2f}")


def megabytes(field):
    """Linux only. `VmRSS` is the process's resident memory, and `VmHWM` the most it has been."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 / 1e6
