"""The config of a model that embeds pictures and words alike, and the contract of its graphs.

image graph   image   (1, size, size, 3) uint8, RGB   ->   embedding   (1, width), of length 1
text graph    tokens  (1, length) int64               ->   embedding   (1, width), of length 1 or so
"""

from typing import Literal

from pydantic import Field, PositiveInt

from whenwhere.models.folder import FolderConfig

DEFAULT_EMBEDDER = "hf://google/siglip-base-patch16-224"
IMAGE_GRAPH, TEXT_GRAPH = "image.xml", "text.xml"


class EmbeddingConfig(FolderConfig):
    """The product of two embeddings, times `scale`, is in the model's own logits.

    `checksum` is of the weights, and tells whose vectors can be compared.
    """

    task: Literal["embeddings"] = "embeddings"
    checksum: str
    size: int = Field(ge=8, le=1024)
    width: PositiveInt
    scale: float
