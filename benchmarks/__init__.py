"""Times opsmith beside PyTorch and NumPy. Run it with `scripts/bench`."""
