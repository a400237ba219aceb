"""Seeded cloud noise, for fire and nebulae."""

import numpy as np

from art.canvas import Field


def clouds(shape: tuple[int, ...], seed: int, feature_size: float, smoothness: float = 1.7) -> Field:
    """Noise of mean 0 and deviation 1 with features up to `feature_size` pixels. It tiles in both directions."""
    frequency = np.hypot(np.fft.fftfreq(shape[0])[:, None], np.fft.fftfreq(shape[1])[None, :])
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=shape))
    result = np.fft.ifft2(spectrum / (1 + (frequency * feature_size) ** 2) ** (smoothness / 2)).real
    return (result - result.mean()) / result.std()
