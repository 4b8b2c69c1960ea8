"""How it is minimised. Begin with `gradient_descent.py`."""
