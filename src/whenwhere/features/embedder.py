"""Pictures and words as vectors of one space."""

from functools import cached_property
from pathlib import Path

from tokenizers import Tokenizer

from whenwhere.features.views import squared
from whenwhere.models.embeddings import IMAGE_GRAPH, TEXT_GRAPH, EmbeddingConfig
from whenwhere.models.runtime import Graph
from whenwhere.models.text import read_tokenizer, token_ids
from whenwhere.records import Floats, Pixels


class Embedder:
    """Each graph is loaded when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.config = folder, EmbeddingConfig.read(folder)

    def picture(self, rgb: Pixels) -> Floats:
        """It is stretched to a square, as the model's training pictures were."""
        size = self.config.size
        return self._image({"image": squared(rgb, size)[None]})["embedding"].ravel()

    def words(self, text: str) -> Floats:
        tokens = token_ids(self._tokenizer, [text])
        return self._text({"tokens": tokens})["embedding"].ravel()

    @cached_property
    def _image(self) -> Graph:
        return Graph(self._folder / IMAGE_GRAPH)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return read_tokenizer(self._folder)

    @cached_property
    def _text(self) -> Graph:
        return Graph(self._folder / TEXT_GRAPH)
