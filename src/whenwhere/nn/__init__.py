"""The papers' layers and networks as PyTorch modules, usable without the rest."""
