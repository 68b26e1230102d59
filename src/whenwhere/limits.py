"""How large labels may be: far above what people make, and low enough to keep a bad file cheap."""

MAX_BYTES = 1 << 30
MAX_YAML_BYTES = 1 << 20
MAX_DEPTH = 64
MAX_ROWS = 10_000_000  # Of a table, or boxes in a data set.
MAX_FRAMES = 10_000_000
MAX_PIXELS = 1_000_000
MAX_SECONDS = 1e8
MAX_CLASSES = 50_000
MAX_NAME_LENGTH = 200
