"""Samples as the bytes of WAV and Ogg Vorbis files, the same on every run."""

import io
import zlib

import numpy as np
import soundfile

from sound.synthesiser import RATE

COMPRESSION = 0.72  # About 95 kbit/s, which keeps a minute under 800 kB.
SERIAL, CHECKSUM, SEGMENT_COUNT = slice(14, 18), slice(22, 26), 26  # Places in an Ogg page's header.
MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def wav(samples: np.ndarray) -> bytes:
    buffer = io.BytesIO()
    soundfile.write(buffer, samples, RATE, format="WAV", subtype="PCM_16")
    return buffer.getvalue()


def ogg(channels: np.ndarray) -> bytes:
    """Encode samples of shape (2, count)."""
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 2, format="OGG", compression_level=COMPRESSION) as file:
        # libvorbis puts each block on the stack, which a whole tune would overflow.
        for start in range(0, channels.shape[1], RATE):
            file.write(channels[:, start : start + RATE].T)
    return without_serial(buffer.getvalue())


def without_serial(stream: bytes) -> bytes:
    """Zero the stream's serial number, which libsndfile draws at random."""
    pages, start = [], 0
    while start < len(stream):
        table = start + SEGMENT_COUNT + 1
        body = table + stream[start + SEGMENT_COUNT]
        page = bytearray(stream[start : body + sum(stream[table:body])])
        page[SERIAL] = page[CHECKSUM] = bytes(4)
        page[CHECKSUM] = checksum(page)
        pages.append(page)
        start += len(page)
    return b"".join(pages)


def checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and neither end inverted."""
    mirrored = zlib.crc32(page.translate(MIRRORED_BYTES), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(MIRRORED_BYTES)
