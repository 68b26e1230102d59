"""The plain script of `search.py`: SigLIP in PyTorch on one whole frame a second.

python benchmarks/search_peer.py OUT VIDEO...
"""

import sys
from pathlib import Path

import av
import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import AutoImageProcessor, SiglipModel

NAME, BATCH = "google/siglip-base-patch16-224", 8

model = SiglipModel.from_pretrained(NAME).eval()
processor = AutoImageProcessor.from_pretrained(NAME)


@torch.inference_mode()
def embed_video(video, out):
    times, images = [], []
    with av.open(video) as container:
        container.streams.video[0].thread_type = "AUTO"
        for frame in container.decode(video=0):
            if frame.time >= len(times):
                times.append(frame.time)
                images.append(processor(frame.to_image(), return_tensors="pt").pixel_values)
    vectors = [model.vision_model(batch).pooler_output for batch in torch.cat(images).split(BATCH)]
    vectors = torch.nn.functional.normalize(torch.cat(vectors)).numpy()
    np.savez(Path(out, f"{Path(video).stem}.npz"), times=times, vectors=vectors)


@torch.inference_mode()
def embed_text(text):
    tokenizer = Tokenizer.from_pretrained(NAME)
    tokenizer.enable_padding(length=64, pad_id=1)
    return model.text_model(torch.tensor([tokenizer.encode(text).ids])).pooler_output[0].numpy()


if __name__ == "__main__":
    for video in sys.argv[2:]:
        embed_video(video, sys.argv[1])
