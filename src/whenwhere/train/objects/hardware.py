"""How large a batch the hardware takes, and how many processes prepare batches."""

import os
from dataclasses import dataclass
from typing import Self

import torch

CPU_BATCH_PIXELS = 4 * 256**2
GPU_BATCH_FRAMES = 32
# An estimate of what the backward pass keeps for each pixel of the input, on the generous side.
GPU_BYTES_PER_PIXEL = 1500
MOST_WORKERS = 16


@dataclass(frozen=True)
class Hardware:
    """What one training process has. `gpu_bytes` is 0 on a CPU."""

    cores: int
    gpu_bytes: int = 0

    @classmethod
    def of(cls, device: torch.device) -> Self:
        cores = max((os.cpu_count() or 1) // int(os.environ.get("LOCAL_WORLD_SIZE", 1)), 1)
        if device.type != "cuda":
            return cls(cores)
        # All of the memory and not what is free, so that a resumed run gets the same batches.
        return cls(cores, torch.cuda.get_device_properties(device).total_memory)

    def batch_frames(self, crop: int, wanted: int | None) -> int:
        """As many frames as fit, up to those `wanted`. A CPU gains nothing from a large batch."""
        if self.gpu_bytes:
            fitting = max(self.gpu_bytes // (GPU_BYTES_PER_PIXEL * crop**2), 2)
            return min(fitting, wanted or GPU_BATCH_FRAMES)
        fitting = min(max(CPU_BATCH_PIXELS // crop**2, 4), 16)
        return min(fitting, wanted or fitting)

    @property
    def workers(self) -> int:
        """A GPU needs one core to drive it. On a CPU, a loader is worth a core only among many."""
        return min(self.cores - 1 if self.gpu_bytes else self.cores // 8, MOST_WORKERS)
