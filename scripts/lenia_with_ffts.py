"""Prints the seconds of one step of Lenia in NumPy, from a field that a file holds.

usage: lenia_with_ffts.py FIELD.npy STEPS
"""

import sys
import time

import numpy as np


def main(path: str, steps: int) -> None:
    mass = np.load(path)
    down, across = (np.fft.fftfreq(size, 1 / size) for size in mass.shape)
    r = np.minimum(np.hypot(down[:, None], across) / 13, 1)
    ring = (4 * r * (1 - r)) ** 4
    spectrum = np.fft.rfft2(ring / ring.sum())
    began = time.perf_counter()
    for _ in range(steps):
        miss = (np.fft.irfft2(np.fft.rfft2(mass) * spectrum) - 0.15) * (1 / 0.045)
        # Squaring twice is much quicker than NumPy's power.
        fit = np.square(np.square(np.maximum(0, 1 - miss * miss)))
        mass = np.clip(mass + (0.2 * fit - 0.1), 0, 1)
    print((time.perf_counter() - began) / steps)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
