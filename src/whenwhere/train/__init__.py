"""Training, import and export: all that needs PyTorch."""
