"""What is minimised: h, J and ∇J. Begin with `linear_regression.py`."""
