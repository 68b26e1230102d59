import sys
from pathlib import Path

# The recipe's scripts import each other as siblings.
sys.path.append(str(Path(__file__).parents[2] / "recipes" / "bundled"))
