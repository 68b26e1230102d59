"""Words as a model's text graph takes them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from whenwhere.errors import InputError

TOKENIZER = "tokenizer.json"


def read_tokenizer(folder: Path) -> Tokenizer:
    try:
        return Tokenizer.from_file(str(folder / TOKENIZER))
    except Exception as error:  # The library raises nothing narrower.
        raise InputError(f"{folder / TOKENIZER}: missing or damaged") from error


def token_ids(tokenizer: Tokenizer, texts: Sequence[str]) -> NDArray[np.int64]:
    """A row for each text, padded to the model's length. A longer text is refused."""
    length, rows = (tokenizer.padding or {}).get("length", 0), []
    for text in texts:
        rows.append(tokenizer.encode(text.encode(errors="replace").decode()).ids)
        if len(rows[-1]) > length:
            raise InputError(
                f'"{text[:40]}...": is {len(rows[-1])} tokens long, and the model reads {length}'
            )
    return np.array(rows, np.int64)
